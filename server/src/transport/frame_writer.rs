//! Writes an outbox's frames to a WebSocket, through a buffer that exists only until they are sent.
//!
//! The WebSocket's own buffer never shrinks, so every socket would keep room for its longest message.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, ready},
};

use flipshift_host::outbox::{self, Outbox};
use futures_util::SinkExt;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error,
        protocol::frame::{
            Frame,
            coding::{Data, OpCode},
        },
    },
};

/// Frames are gathered into one write until there are this many bytes.
const BATCH_BYTES: usize = 8 << 10;

/// The stream under a WebSocket. What the WebSocket writes by itself, such as a pong, waits for the unsent frames.
pub struct FrameWriter<S> {
    pub stream: S,
    unsent: Vec<u8>,
}

impl<S: AsyncWrite + Unpin> FrameWriter<S> {
    pub fn new(stream: S) -> Self {
        Self { stream, unsent: Vec::new() }
    }

    fn poll_unsent(&mut self, cx: &mut Context) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            match ready!(Pin::new(&mut self.stream).poll_write(cx, &self.unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                written => _ = self.unsent.drain(..written),
            }
        }
        self.unsent = Vec::new();
        Poll::Ready(Ok(()))
    }
}

/// Is ready once the outbox is empty and all is sent. It can be given up without loss, because a frame that has left
/// the outbox is kept by the socket.
pub fn poll_send<S: AsyncRead + AsyncWrite + Unpin>(
    socket: &mut WebSocketStream<FrameWriter<S>>,
    outbox: &Outbox,
    cx: &mut Context,
) -> Poll<Result<(), Error>> {
    loop {
        // No frame may begin in the middle of another.
        ready!(socket.poll_flush_unpin(cx))?;
        let mut batch = Vec::new();
        while batch.len() < BATCH_BYTES
            && let Some(frame) = outbox.pop().map(for_the_wire)
        {
            batch.reserve(frame.len());
            frame.format(&mut batch)?;
        }
        if batch.is_empty() {
            return Poll::Ready(Ok(()));
        }
        socket.get_mut().unsent = batch;
    }
}

fn for_the_wire(frame: outbox::Frame) -> Frame {
    let (bytes, kind, is_last) = match frame {
        outbox::Frame::Text(bytes) => (bytes, Data::Text, true),
        outbox::Frame::Fragment { bytes, is_first, is_last } => {
            (bytes, if is_first { Data::Text } else { Data::Continue }, is_last)
        }
        outbox::Frame::Binary(bytes) => (bytes, Data::Binary, true),
        outbox::Frame::Ping => return Frame::ping(Vec::new()),
    };
    Frame::message(bytes, OpCode::Data(kind), is_last)
}

impl<S: AsyncRead + Unpin> AsyncRead for FrameWriter<S> {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, into: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(cx, into)
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for FrameWriter<S> {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        ready!(self.poll_unsent(cx))?;
        Pin::new(&mut self.stream).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        ready!(self.poll_unsent(cx))?;
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        ready!(self.poll_unsent(cx))?;
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use futures_util::{FutureExt, StreamExt};
    use tokio_tungstenite::tungstenite::{Message, protocol::Role};

    use super::*;

    #[tokio::test]
    async fn a_write_that_is_given_up_in_mid_frame_loses_nothing_and_a_pong_waits_for_it() {
        let (near, far) = tokio::io::duplex(16);
        let mut server = WebSocketStream::from_raw_socket(FrameWriter::new(near), Role::Server, None).await;
        let mut client = WebSocketStream::from_raw_socket(far, Role::Client, None).await;
        let (outbox, long) = (Outbox::new(usize::MAX), "long".repeat(BATCH_BYTES));
        for text in [&long, "next"] {
            outbox.push(outbox::Frame::Text(text.to_owned().into()));
        }
        assert!(poll_fn(|cx| poll_send(&mut server, &outbox, cx)).now_or_never().is_none());
        client.send(Message::Ping("?".into())).await.unwrap();
        assert!(server.next().await.unwrap().unwrap().is_ping());

        let receive = client.by_ref().take(3).map(Result::unwrap).collect::<Vec<_>>();
        let (sent, received) = tokio::join!(poll_fn(|cx| poll_send(&mut server, &outbox, cx)), receive);
        sent.unwrap();
        assert_eq!(received, [Message::text(long), Message::Pong("?".into()), Message::text("next")]);
        assert!(server.get_ref().unsent.is_empty());
    }
}
