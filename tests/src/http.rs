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
    head: String,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

pub async fn get(server: SocketAddr, path: &str, headers: &[&str]) -> Reply {
    request(server, "GET", path, headers, "").await
}

pub async fn get_over(stream: impl Transport, host: &str, path: &str, headers: &[&str]) -> Reply {
    exchange(stream, host, &format!("GET {path}"), headers, "").await
}

pub async fn request(server: SocketAddr, method: &str, path: &str, headers: &[&str], body: &str) -> Reply {
    let stream = TcpStream::connect(server).await.expect("the server takes a connection");
    exchange(stream, &server.to_string(), &format!("{method} {path}"), headers, body).await
}

async fn exchange(mut stream: impl Transport, host: &str, ask: &str, headers: &[&str], body: &str) -> Reply {
    let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
    let request =
        format!("{ask} HTTP/1.0\r\nhost: {host}\r\ncontent-length: {}\r\n{headers}\r\n{body}", body.len());
    stream.write_all(request.as_bytes()).await.expect("the connection is open");
    let mut reply = String::new();
    timeout(PATIENCE, stream.read_to_string(&mut reply)).await.expect("a reply comes").expect("it is text");
    let (head, body) = reply.split_once("\r\n\r\n").expect("a reply has a head");
    let status = head.split(' ').nth(1).and_then(|status| status.parse().ok()).expect("it has a status");
    Reply { status, body: body.into(), head: head.into() }
}
