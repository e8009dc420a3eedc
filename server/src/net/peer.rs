//! The other end of a TCP connection, and how to part from it.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::{io::AsyncWriteExt, net::TcpStream, sync::OwnedSemaphorePermit};

use super::gate::Pass;

/// How long a client that is being sent away gets to read why.
pub const LINGER: Duration = Duration::from_secs(1);

/// A connection's standing with the limits. A WebSocket takes it over from its HTTP request.
pub struct Peer {
    pub address: SocketAddr,
    /// `None` for a trusted proxy, whose clients are counted once a request names them.
    pub pass: Option<Pass>,
    pub place: Arc<OwnedSemaphorePermit>,
}

/// Closing with input unread resets the connection, and the client may lose our last words.
pub async fn hang_up(stream: &mut TcpStream) -> io::Result<()> {
    stream.shutdown().await?;
    tokio::io::copy(stream, &mut tokio::io::sink()).await.map(drop)
}
