//! The bytes of a connection, and how to part from it.

use std::{io, time::Duration};

use russh::{ChannelStream, client::Msg};
use tokio::{io::AsyncWriteExt, net::TcpStream};
use tokio_util::either::Either;

/// How long a client that is being sent away gets to read why.
pub const LINGER: Duration = Duration::from_secs(1);

/// A connection of its own, or one of a tunnel's.
pub type Stream = Either<TcpStream, Box<Tunnelled>>;

pub type Tunnelled = ChannelStream<Msg>;

/// Closing with input unread resets the connection, and the client may lose our last words.
pub async fn hang_up(stream: &mut Stream) -> io::Result<()> {
    stream.shutdown().await?;
    tokio::io::copy(stream, &mut tokio::io::sink()).await.map(drop)
}
