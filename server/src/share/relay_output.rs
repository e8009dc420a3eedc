//! Finds the addresses in what a relay prints.

use std::{collections::VecDeque, future::pending, mem};

use anstream::adapter::strip_str;
use flipshift_protocol::ServerUrl;
use russh::{Channel, ChannelMsg, client::Msg};
use url::Url;

use super::detail::one_short_line;

/// The rest of a longer line is dropped.
const MAX_LINE_BYTES: usize = 2048;

pub struct RelayOutput {
    channel: Option<Channel<Msg>>,
    line: Vec<u8>,
    found: VecDeque<ServerUrl>,
    /// The last line printed, which may say why there is no address.
    pub last_line: Option<String>,
}

impl RelayOutput {
    pub fn new(channel: Option<Channel<Msg>>) -> Self {
        Self { channel, line: Vec::new(), found: VecDeque::new(), last_line: None }
    }

    /// Waits forever if the relay prints no more. It can be cancelled without loss.
    pub async fn next_address(&mut self) -> ServerUrl {
        loop {
            if let Some(address) = self.found.pop_front() {
                return address;
            }
            let Some(channel) = &mut self.channel else { return pending().await };
            match channel.wait().await {
                Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. }) => self.feed(&data),
                Some(_) => {}
                None => {
                    self.channel = None;
                    self.feed(b"\n");
                }
            }
        }
    }

    fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if byte == b'\n' {
                let line = strip_str(&String::from_utf8_lossy(&mem::take(&mut self.line))).to_string();
                self.found.extend(addresses_in(&line));
                let shown = Some(one_short_line(&line)).filter(|line| !line.is_empty());
                self.last_line = shown.or(self.last_line.take());
            } else if self.line.len() < MAX_LINE_BYTES {
                self.line.push(byte);
            }
        }
    }
}

/// A tunnel's address is a whole site. A link with a path leads to the relay's manual or the like.
fn addresses_in(line: &str) -> impl Iterator<Item = ServerUrl> {
    let words = line.split(|it: char| it.is_whitespace() || ",;\"'<>()".contains(it));
    let links = words.filter_map(|word| Url::parse(word.trim_end_matches(['.', '!'])).ok());
    let is_site =
        |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/" && url.query().is_none();
    links.filter(is_site).filter_map(|url| url.as_str().parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(chunks: &[&[u8]]) -> (Vec<String>, Option<String>) {
        let mut output = RelayOutput::new(None);
        chunks.iter().for_each(|chunk| output.feed(chunk));
        (output.found.into_iter().map(String::from).collect(), output.last_line)
    }

    #[test]
    fn each_relays_way_of_saying_it_is_understood() {
        let srv_us = read(&[b"80: https://qp55", b"6m.srv.us/, https://me--80.gh.srv.us/\r\n"]);
        assert_eq!(srv_us.0, ["https://qp556m.srv.us", "https://me--80.gh.srv.us"]);
        let sandhole =
            b"\x1b[1;32mStarting HTTPS\x1b[0m on \x1b[4mhttps://a1.example.org:8443\x1b[0m for me\r\n";
        assert_eq!(read(&[sandhole]).0, ["https://a1.example.org:8443"]);
        let among_links = b"Follow us at https://social.example/relay (ssh://relay.example).\n\
            4f2.example.life tunneled with tls termination, https://4f2.example.life.\n";
        assert_eq!(read(&[among_links]).0, ["https://4f2.example.life"]);
    }

    #[test]
    fn nonsense_gives_no_address_and_one_harmless_line() {
        let endless = vec![b'x'; 1 << 20];
        let (found, line) =
            read(&[b"\xff\x1b[2J\x07javascript:alert(1) https://me:pw@a.example ", &endless, b"\n\n"]);
        assert_eq!(found, Vec::<String>::new());
        let line = line.unwrap();
        assert!(line.starts_with("javascript:alert(1) ") && line.len() == 160, "{line}");
    }
}
