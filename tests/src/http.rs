//! An HTTP client that follows no redirect, tidies no path and decodes no body.

use std::net::SocketAddr;

use http_body_util::{BodyExt, Full};
use hyper::{HeaderMap, Request, body::Bytes, client::conn::http1};
use hyper_util::rt::TokioIo;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    time::timeout,
};

use crate::{PATIENCE, client::Transport};

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
    pub bytes: Vec<u8>,
    pub headers: HeaderMap,
}

impl Reply {
    pub fn json(&self) -> serde_json::Value {
        self.parse()
    }

    pub fn parse<T: serde::de::DeserializeOwned>(&self) -> T {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("no JSON: {} {}", self.status, self.body))
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().expect("a header is text"))
    }
}

pub async fn get(server: SocketAddr, path: &str, headers: &[&str]) -> Reply {
    request(server, "GET", path, headers, "").await
}

pub async fn get_over(stream: impl Transport, host: &str, path: &str, headers: &[&str]) -> Reply {
    exchange(stream, host, "GET", path, headers, b"").await
}

/// Each header is written as `name: value`.
pub async fn request(
    server: SocketAddr,
    method: &str,
    path: &str,
    headers: &[&str],
    body: impl AsRef<[u8]>,
) -> Reply {
    let stream = TcpStream::connect(server).await.expect("the server takes a connection");
    exchange(stream, &server.to_string(), method, path, headers, body.as_ref()).await
}

async fn exchange(
    stream: impl Transport,
    host: &str,
    method: &str,
    path: &str,
    headers: &[&str],
    body: &[u8],
) -> Reply {
    let request = Request::builder().method(method).uri(path).header("host", host);
    let headers = headers.iter().map(|header| header.split_once(": ").expect("a header has a value"));
    let request = headers.fold(request, |request, (name, value)| request.header(name, value));
    let request = request.body(Full::new(Bytes::copy_from_slice(body))).expect("the request is valid");
    let (mut sender, connection) = http1::handshake(TokioIo::new(stream)).await.expect("it is open");
    let reply = async move {
        let (head, body) = sender.send_request(request).await.expect("a reply comes").into_parts();
        let bytes = body.collect().await.expect("the reply is whole").to_bytes().to_vec();
        let body = String::from_utf8_lossy(&bytes).into();
        Reply { status: head.status.as_u16(), body, bytes, headers: head.headers }
    };
    // The connection ends when `sender` is dropped, and its errors show in the reply.
    timeout(PATIENCE, async { tokio::join!(reply, connection).0 }).await.expect("a reply comes in time")
}

/// Starts an upload that is never finished, which no real HTTP client would do.
pub async fn begin_upload(server: SocketAddr, token: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server).await.expect("the server takes a connection");
    let head = format!(
        "POST /api/decks HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {token}\r\ncontent-length: 99999999\r\n\
         content-type: multipart/form-data; boundary=edge\r\n\r\n\
         --edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.csv\"\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).await.expect("the connection is open");
    stream
}

/// Starts a download, and leaves all but its status unread. It is written by hand, since hyper would read ahead.
pub async fn begin_download(server: SocketAddr, path: &str, headers: &[&str]) -> (u16, TcpStream) {
    let socket = TcpSocket::new_v4().expect("a socket can be made");
    socket.set_recv_buffer_size(4096).expect("its buffer can be set");
    let mut stream = socket.connect(server).await.expect("the server takes a connection");
    let request =
        [&[&*format!("GET {path} HTTP/1.1"), "host: test"], headers, &["\r\n"]].concat().join("\r\n");
    stream.write_all(request.as_bytes()).await.expect("the connection is open");
    (status_from(&mut stream).await, stream)
}

/// Reads a reply as far as its status.
pub async fn status_from(stream: &mut (impl AsyncReadExt + Unpin)) -> u16 {
    let mut line = *b"HTTP/1.1 200";
    timeout(PATIENCE, stream.read_exact(&mut line)).await.expect("a reply comes").expect("it has a status");
    String::from_utf8_lossy(&line[9..]).parse().expect("a status is a number")
}
