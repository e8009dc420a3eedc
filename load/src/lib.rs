//! A player without a window, for the load tool and this workspace's tests: the client's link on a real socket.

use std::{future::pending, net::SocketAddr, time::Duration};

use flipshift_link::{End, Goal, Link, LinkTiming, Output};
use flipshift_protocol::{ClientMessage, Snapshot, Token};
use futures_util::{FutureExt, SinkExt, StreamExt, future::LocalBoxFuture};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};

/// The default would take gigabytes for thousands of sockets.
const READ_BUFFER_BYTES: usize = 2048;

type Socket = WebSocketStream<TcpStream>;

enum Connection {
    Down,
    Dialling(LocalBoxFuture<'static, Result<Socket, Error>>),
    Up(Box<Socket>),
}

pub struct LoadClient {
    pub link: Link,
    pub token: Option<Token>,
    /// How many refusals have come, with those that the link retries silently.
    pub refusals: u64,
    connection: Connection,
    born: Instant,
    /// Each attempt takes the next one, as a load balancer would.
    servers: Vec<SocketAddr>,
}

impl LoadClient {
    pub fn new(goal: Goal, token: Option<Token>, servers: Vec<SocketAddr>, timing: LinkTiming) -> Self {
        let link = Link::new("Load".into(), token, goal, timing, fastrand::u64(..), Duration::ZERO);
        Self { link, token: None, refusals: 0, connection: Connection::Down, born: Instant::now(), servers }
    }

    /// Waits for the first seat.
    pub async fn seated(mut self) -> Result<Self, End> {
        loop {
            while let Some(output) = self.next_event().await {
                if let Output::Ended(end) = output {
                    return Err(end);
                }
            }
            if self.view().is_some() {
                return Ok(self);
            }
            self.listen().await;
        }
    }

    pub fn now(&self) -> Duration {
        self.born.elapsed()
    }

    /// The room, while this player is in it.
    pub fn view(&self) -> Option<&Snapshot> {
        self.link.view().filter(|_| self.link.is_seated())
    }

    /// Waits for one thing to happen, and tells the link. It can be cancelled.
    pub async fn listen(&mut self) {
        let Self { link, connection, born, refusals, .. } = self;
        let Some(deadline) = link.deadline() else { return pending().await };
        let hear = async {
            match connection {
                Connection::Down => pending().await,
                Connection::Dialling(dialling) => *connection = Connection::Up(Box::new(dialling.await?)),
                Connection::Up(socket) => {
                    return socket.next().await.ok_or(Error::ConnectionClosed)?.map(Some);
                }
            }
            Ok(None)
        };
        tokio::select! {
            biased;
            heard = hear => match heard {
                Ok(None) => link.opened(born.elapsed()),
                Ok(Some(Message::Text(text))) => {
                    *refusals += u64::from(text.starts_with(r#"{"type":"error""#));
                    link.received(&text, born.elapsed());
                }
                Ok(Some(_)) => {}
                Err(cause) => link.closed(&cause.to_string(), born.elapsed()),
            },
            () = sleep_until(*born + deadline) => link.tick(born.elapsed()),
        }
    }

    pub fn request(&mut self, message: impl Into<ClientMessage>) {
        self.link.request(message, self.now());
    }

    /// Does what the link asks of its socket, until it has something else to say.
    pub async fn next_event(&mut self) -> Option<Output> {
        loop {
            match (self.link.next_output()?, &mut self.connection) {
                (Output::Connect, connection) => {
                    *connection = Connection::Dialling(dial(self.servers[0]).boxed_local());
                    self.servers.rotate_left(1);
                }
                (Output::Disconnect, connection) => *connection = Connection::Down,
                // A failure also shows in the next read.
                (Output::Send(message), Connection::Up(socket)) => {
                    drop(socket.send(message.to_json().into()).await)
                }
                (Output::Send(_), _) => {}
                (Output::Welcomed(welcome), _) => self.token = Some(welcome.token),
                (output, _) => return Some(output),
            }
        }
    }
}

async fn dial(server: SocketAddr) -> Result<Socket, Error> {
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    // Closed ports would otherwise be held for a minute, and run out.
    stream.set_zero_linger()?;
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    Ok(client_async_with_config(format!("ws://{server}/ws"), stream, Some(config)).await?.0)
}
