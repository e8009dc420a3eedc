//! HTTP with nothing in between: no redirect is followed, no path tidied and no body decoded.

use std::net::SocketAddr;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use crate::{PATIENCE, client::Transport};

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
    pub bytes: Vec<u8>,
    head: String,
}

impl Reply {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("no JSON: {} {}", self.status, self.body))
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

pub async fn get(server: SocketAddr, path: &str, headers: &[&str]) -> Reply {
    request(server, "GET", path, headers, "").await
}

pub async fn get_over(stream: impl Transport, host: &str, path: &str, headers: &[&str]) -> Reply {
    exchange(stream, host, &format!("GET {path}"), headers, b"").await
}

pub async fn request(
    server: SocketAddr,
    method: &str,
    path: &str,
    headers: &[&str],
    body: impl AsRef<[u8]>,
) -> Reply {
    let stream = TcpStream::connect(server).await.expect("the server takes a connection");
    exchange(stream, &server.to_string(), &format!("{method} {path}"), headers, body.as_ref()).await
}

async fn exchange(mut stream: impl Transport, host: &str, ask: &str, headers: &[&str], body: &[u8]) -> Reply {
    let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
    let request =
        format!("{ask} HTTP/1.0\r\nhost: {host}\r\ncontent-length: {}\r\n{headers}\r\n", body.len());
    stream.write_all(&[request.as_bytes(), body].concat()).await.expect("the connection is open");
    let mut reply = Vec::new();
    timeout(PATIENCE, stream.read_to_end(&mut reply)).await.expect("a reply comes").expect("it is whole");
    let gap = reply.windows(4).position(|it| it == b"\r\n\r\n").expect("a reply has a head");
    let (head, bytes) = (String::from_utf8_lossy(&reply[..gap]), reply[gap + 4..].to_vec());
    let status = head.split(' ').nth(1).and_then(|status| status.parse().ok()).expect("it has a status");
    Reply { status, body: String::from_utf8_lossy(&bytes).into(), bytes, head: head.into() }
}
