//! The way from a client to its server, which a test can break.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

use tokio::{
    io::{self, AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
    task::{JoinHandle, JoinSet},
};

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Up,
    /// The server hears the client, and its answers are lost.
    OneWay,
    /// Every connection is closed, and so is each new one.
    Down,
}

pub struct Line {
    pub address: SocketAddr,
    state: watch::Sender<State>,
    /// How many connections are open, and how many there have been.
    calls: Arc<watch::Sender<(usize, usize)>>,
    task: JoinHandle<()>,
}

impl Line {
    pub async fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let (address, (state, states)) = (listener.local_addr().unwrap(), watch::channel(State::Up));
        let calls = Arc::new(watch::Sender::new((0, 0)));
        let counts = calls.clone();
        let task = tokio::spawn(async move {
            let mut carriers = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                let (states, counts) = (states.clone(), counts.clone());
                if *states.borrow() != State::Down {
                    counts.send_modify(|(open, all)| (*open, *all) = (*open + 1, *all + 1));
                    carriers.spawn(async move {
                        _ = carry(client, server, states).await;
                        counts.send_modify(|(open, _)| *open -= 1);
                    });
                }
            }
        });
        Self { address, state, calls, task }
    }

    pub fn set(&self, state: State) {
        self.state.send_replace(state);
    }

    /// Takes the line down, and waits until its connections have closed.
    pub async fn cut(&self) {
        self.set(State::Down);
        self.calls.subscribe().wait_for(|&(open, _)| open == 0).await.unwrap();
    }

    pub fn open_calls(&self) -> usize {
        self.calls.borrow().0
    }

    pub fn calls_made(&self) -> usize {
        self.calls.borrow().1
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn carry(
    mut client: TcpStream,
    server: SocketAddr,
    mut state: watch::Receiver<State>,
) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
        (client.split(), server.split());
    let current = state.clone();
    let answers = async {
        let mut bytes = [0; 4096];
        while let count @ 1.. = from_server.read(&mut bytes).await? {
            if *current.borrow() == State::Up {
                to_client.write_all(&bytes[..count]).await?;
            }
        }
        Ok(())
    };
    tokio::select! {
        end = answers => end,
        end = io::copy(&mut from_client, &mut to_server) => end.map(drop),
        _ = state.wait_for(|&state| state == State::Down) => Ok(()),
    }
}
