//! The byte stream of a connection, and how to close it.

use std::{io, time::Duration};

use russh::{ChannelStream, client::Msg};
use tokio::{io::AsyncWriteExt, net::TcpStream};
use tokio_util::either::Either;

/// A client that is being disconnected gets this long to read why.
pub const LINGER: Duration = Duration::from_secs(1);

/// A TCP connection, or a channel of an SSH tunnel.
pub type Stream = Either<TcpStream, Box<Tunnelled>>;

pub type Tunnelled = ChannelStream<Msg>;

/// Closing with input unread resets the connection, and the client may lose what was sent last.
pub async fn hang_up(stream: &mut Stream) -> io::Result<()> {
    stream.shutdown().await?;
    tokio::io::copy(stream, &mut tokio::io::sink()).await.map(drop)
}
