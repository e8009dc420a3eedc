//! A plain file server, which logs every request and which a test can make misbehave.

use std::{
    fs,
    future::pending,
    net::Ipv4Addr,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use tokio::{
    io::{self, AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
    task::{JoinHandle, JoinSet},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Serving {
    Files,
    /// A file with these letters in its path ends halfway.
    Cut(&'static str),
    /// Every path gets a page that asks for a login.
    CaptivePortal,
    BadGateway,
    /// Requests are taken and never answered.
    Stalled,
}

/// It knows no type for WebAssembly, compresses nothing, and stops when dropped.
pub struct FileServer {
    /// Such as `http://127.0.0.1:4000/`.
    pub url: String,
    shared: Arc<Shared>,
    task: JoinHandle<()>,
}

struct Shared {
    root: PathBuf,
    serving: Mutex<Serving>,
    requests: Mutex<Vec<String>>,
}

impl FileServer {
    pub async fn of(root: &Path) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let shared = Arc::new(Shared {
            root: root.into(),
            serving: Serving::Files.into(),
            requests: Mutex::default(),
        });
        let for_task = shared.clone();
        let task = tokio::spawn(async move {
            let mut answers = JoinSet::new();
            while let Ok((stream, _)) = listener.accept().await {
                answers.spawn(answer(stream, for_task.clone()));
            }
        });
        Self { url, shared, task }
    }

    pub fn set(&self, serving: Serving) {
        *self.shared.serving.lock().unwrap() = serving;
    }

    /// The path of each request so far, in order.
    pub fn requests(&self) -> Vec<String> {
        self.shared.requests.lock().unwrap().clone()
    }
}

impl Drop for FileServer {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn answer(mut stream: TcpStream, shared: Arc<Shared>) -> io::Result<()> {
    let mut lines = BufReader::new(&mut stream).lines();
    let Some(first) = lines.next_line().await? else { return Ok(()) };
    while lines.next_line().await?.is_some_and(|line| !line.is_empty()) {}
    let path = first.split([' ', '?']).nth(1).unwrap_or_default();
    shared.requests.lock().unwrap().push(path.into());

    let name = if path.ends_with('/') { format!(".{path}index.html") } else { format!(".{path}") };
    let serving = *shared.serving.lock().unwrap();
    let (status, media_type, body) = match (serving, fs::read(shared.root.join(&name))) {
        (Serving::Stalled, _) => pending().await,
        (Serving::CaptivePortal, _) => (200, "text/html", b"<html>Log in</html>".into()),
        (Serving::BadGateway, _) => (502, "text/html", b"<html>Bad gateway</html>".into()),
        (_, Ok(file)) => (200, media_type(&name), file),
        (_, Err(_)) => (404, "text/html", b"<html>Not found</html>".into()),
    };
    let head = format!(
        "HTTP/1.1 {status} \r\ncontent-type: {media_type}\r\ncontent-length: {}\r\nconnection: close\r\n\r\n",
        body.len()
    );
    let sent = match serving {
        _ if first.starts_with("HEAD ") => 0,
        Serving::Cut(part) if path.contains(part) => body.len() / 2,
        _ => body.len(),
    };
    stream.write_all(&[head.as_bytes(), &body[..sent]].concat()).await
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
