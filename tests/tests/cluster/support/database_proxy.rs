//! A proxy between a node and the database. While it is paused it holds what the node sends, which arrives late.

use std::{io, net::SocketAddr};

use flipshift_tests::eventually;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
    task::{JoinHandle, JoinSet},
};

const WHOLE_STATEMENT_BYTES: usize = 64 << 10;

#[derive(Default)]
struct State {
    is_paused: bool,
    held: String,
    /// Counts the connections with bytes that were held, and that the database has not answered yet.
    unanswered: usize,
}

pub struct DatabaseProxy {
    pub address: SocketAddr,
    state: watch::Sender<State>,
    accepting: JoinHandle<()>,
}

impl DatabaseProxy {
    pub async fn to(database: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, state) = (listener.local_addr().unwrap(), watch::Sender::default());
        let shared = state.clone();
        let accepting = tokio::spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((node, _)) = listener.accept().await {
                connections.spawn(forward(node, database, shared.clone()));
            }
        });
        Self { address, state, accepting }
    }

    pub fn pause(&self) {
        self.state.send_modify(|state| state.is_paused = true);
    }

    pub async fn until_it_holds(&self, text: &str) {
        eventually("the proxy holds it", async || self.state.borrow().held.contains(text)).await;
    }

    /// Returns once the database has dealt with what was held.
    pub async fn resume(&self) {
        self.state.send_modify(|state| state.is_paused = false);
        eventually("the database answers", async || self.state.borrow().unanswered == 0).await;
    }
}

impl Drop for DatabaseProxy {
    fn drop(&mut self) {
        self.accepting.abort();
    }
}

async fn forward(mut node: TcpStream, database: SocketAddr, state: watch::Sender<State>) -> io::Result<()> {
    let mut database = TcpStream::connect(database).await?;
    node.set_nodelay(true).and(database.set_nodelay(true))?;
    let [mut up, mut down] = [WHOLE_STATEMENT_BYTES; 2].map(Vec::with_capacity);
    loop {
        let read = tokio::select! {
            read = node.read_buf(&mut up) => read?,
            read = database.read_buf(&mut down) => read?,
        };
        if read == 0 {
            return Ok(());
        }
        if state.borrow().is_paused && !up.is_empty() {
            state.send_modify(|state| {
                state.held += &String::from_utf8_lossy(&up);
                state.unanswered += 1;
            });
            state.subscribe().wait_for(|state| !state.is_paused).await.unwrap();
            // The rest of a long statement may still be with us, and the node may have given up.
            while node.try_read_buf(&mut up).is_ok_and(|read| read > 0) {}
            let answered =
                async { database.write_all(&up).await.and(database.read_buf(&mut down).await) }.await;
            state.send_modify(|state| state.unanswered -= 1);
            answered?;
        } else {
            database.write_all(&up).await?;
        }
        node.write_all(&down).await?;
        up.clear();
        down.clear();
    }
}
