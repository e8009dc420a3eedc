//! A TCP proxy between a client and its server, which a test can slow down or break.

use std::{net::Ipv4Addr, sync::Arc};

use tokio::{
    io::{self, AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::{mpsc, watch},
    task::{JoinHandle, JoinSet},
    time::{Instant, sleep_until},
};

use crate::prelude::*;

pub const SLOW: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq)]
pub enum Traffic {
    Up,
    /// The server hears the client, and its answers are lost.
    AnswersLost,
    /// Every connection is closed, and so is each new one.
    Down,
}

pub struct Proxy {
    pub address: SocketAddr,
    state: watch::Sender<Traffic>,
    /// How many connections are open, and how many there have been.
    connections: Arc<watch::Sender<(usize, usize)>>,
    task: JoinHandle<()>,
}

impl Proxy {
    pub async fn to(server: SocketAddr) -> Self {
        Self::delayed(server, Duration::ZERO).await
    }

    /// Every answer is held back for the whole `round_trip`.
    pub async fn delayed(server: SocketAddr, round_trip: Duration) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let (address, (state, states)) = (listener.local_addr().unwrap(), watch::channel(Traffic::Up));
        let connections = Arc::new(watch::Sender::new((0, 0)));
        let counts = connections.clone();
        let task = tokio::spawn(async move {
            let mut carriers = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                let (states, counts) = (states.clone(), counts.clone());
                if *states.borrow() != Traffic::Down {
                    counts.send_modify(|(open, all)| (*open, *all) = (*open + 1, *all + 1));
                    carriers.spawn(async move {
                        _ = carry(client, server, round_trip, states).await;
                        counts.send_modify(|(open, _)| *open -= 1);
                    });
                }
            }
        });
        Self { address, state, connections, task }
    }

    pub fn set(&self, state: Traffic) {
        self.state.send_replace(state);
    }

    /// Stops all traffic, and waits until its connections have closed.
    pub async fn cut(&self) {
        self.set(Traffic::Down);
        self.connections.subscribe().wait_for(|&(open, _)| open == 0).await.unwrap();
    }

    pub fn open_connections(&self) -> usize {
        self.connections.borrow().0
    }

    pub fn connections_made(&self) -> usize {
        self.connections.borrow().1
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn carry(
    mut client: TcpStream,
    server: SocketAddr,
    round_trip: Duration,
    mut state: watch::Receiver<Traffic>,
) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true).and(server.set_nodelay(true))?;
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
        (client.split(), server.split());
    let current = state.clone();
    let (hold, mut held) = mpsc::unbounded_channel();
    let hear = async move {
        let mut bytes = [0; 4096];
        while let count @ 1.. = from_server.read(&mut bytes).await? {
            if *current.borrow() == Traffic::Up {
                hold.send((Instant::now() + round_trip, bytes[..count].to_vec())).ok();
            }
        }
        io::Result::Ok(())
    };
    let pass_on = async {
        while let Some((due, bytes)) = held.recv().await {
            if due > Instant::now() {
                sleep_until(due).await;
            }
            to_client.write_all(&bytes).await?;
        }
        Ok(())
    };
    let answers = async { tokio::try_join!(hear, pass_on).map(drop) };
    tokio::select! {
        end = answers => end,
        end = io::copy(&mut from_client, &mut to_server) => end.map(drop),
        _ = state.wait_for(|&state| state == Traffic::Down) => Ok(()),
    }
}
