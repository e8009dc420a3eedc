//! One WebSocket: reading, writing, the heartbeat and the goodbye, all in one task.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Body,
    extract::Request,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use futures_util::{
    SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use socket2::SockRef;
use tokio::{
    task::coop::consume_budget,
    time::{Instant, timeout, timeout_at},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        error::ProtocolError,
        handshake::server::create_response_with_body,
        protocol::{Role, WebSocketConfig},
    },
};
use tokio_util::sync::CancellationToken;

use super::{
    Hub,
    gate::Throttle,
    heartbeat::Heartbeat,
    peer::Peer,
    stream::{self, LINGER, hang_up},
};
use crate::hosting::{Goodbye, Outbox};

/// Every socket keeps a buffer of this size, and nearly every message is far smaller.
const READ_BUFFER_BYTES: usize = 256;

/// The kernel would otherwise hold megabytes for a client that has stopped reading.
const KERNEL_SEND_BUFFER_BYTES: usize = 64 << 10;

/// Far above any frame of ours. It bounds the pongs owed to a client that pings and never reads.
const MOST_UNSENT_BYTES: usize = 64 << 10;

type Socket = WebSocketStream<stream::Stream>;
type Sink = SplitSink<Socket, Message>;
type Stream = SplitStream<Socket>;

/// What a socket is for.
pub trait Conversation: Send + 'static {
    const MOST_MESSAGE_BYTES: usize;

    fn outbox(&self) -> &Outbox;

    /// Until it is, the socket has only a short time to live.
    fn is_greeted(&self) -> bool;

    /// Takes a text frame, or `None` for a binary one. Its answer is queued when this returns, so
    /// answers keep the order of their questions.
    fn receive(&mut self, text: Option<&str>) -> impl Future<Output = ()> + Send;

    /// The socket is given up, because nothing has come from it for so long.
    fn vanish(&mut self, _silent_for: Duration) -> impl Future<Output = ()> + Send {
        async {}
    }
}

/// Holds the conversation on the request's socket until `leaving`, and keeps `counted` for as long.
pub fn accept<C: Conversation>(
    mut request: Request,
    conversation: C,
    counted: impl Send + 'static,
    leaving: CancellationToken,
    hub: Arc<Hub>,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        let help = "This is the game's WebSocket. A proxy must pass on the Upgrade and Connection headers.\n";
        return (StatusCode::BAD_REQUEST, help).into_response();
    };
    // Another node applies the limits to the players whom it relays.
    let is_client = conversation.outbox().requester().address().is_some();
    let peer = request.extensions().get::<Arc<Peer>>();
    let throttle = peer.filter(|_| is_client).and_then(|peer| peer.throttle());
    // Boxed, or each level of the task would keep space for a copy.
    let (upgrade, conversation) = (hyper::upgrade::on(&mut request), Box::new(conversation));
    hub.tasks.clone().spawn(async move {
        let _counted = (counted, hub.sockets.token());
        let Some((sink, stream)) = Box::pin(open(upgrade, C::MOST_MESSAGE_BYTES)).await else { return };
        converse(sink, stream, conversation, throttle, leaving, hub).await;
    });
    response
}

/// Takes the bare stream back from hyper, whose buffers would otherwise live as long as the socket.
async fn open(upgrade: OnUpgrade, most_message_bytes: usize) -> Option<(Sink, Stream)> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<stream::Stream>>().ok()?;
    let stream = parts.io.into_inner();
    if let stream::Stream::Left(own) = &stream {
        SockRef::from(own).set_send_buffer_size(KERNEL_SEND_BUFFER_BYTES).ok();
    }
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(MOST_UNSENT_BYTES / 8)
        .max_write_buffer_size(MOST_UNSENT_BYTES)
        .max_frame_size(Some(most_message_bytes))
        .max_message_size(Some(most_message_bytes));
    Some(
        Socket::from_partially_read(stream, parts.read_buf.to_vec(), Role::Server, Some(config))
            .await
            .split(),
    )
}

async fn converse(
    mut sink: Sink,
    mut stream: Stream,
    mut session: Box<impl Conversation>,
    throttle: Option<Throttle>,
    leaving: CancellationToken,
    hub: Arc<Hub>,
) {
    let outbox = session.outbox().clone();
    let heartbeat = Heartbeat::new(hub.config.timing.ping_after);
    let goodbye = tokio::select! {
        biased;
        () = outbox.closed() => outbox.goodbye(),
        () = leaving.cancelled() => Some(Goodbye::Stopping),
        _ = write(&mut sink, &outbox) => None,
        goodbye = read(&mut stream, &mut *session, &heartbeat, throttle, &hub) => goodbye,
        () = heartbeat.until_silent(&outbox) => Some(Goodbye::Silent),
    };
    if goodbye == Some(Goodbye::Silent) {
        Box::pin(timeout(LINGER, session.vanish(heartbeat.longest_silence()))).await.ok();
    }
    // First, so that the room knows at once.
    drop(session);
    if let Ok(socket) = sink.reunite(stream) {
        Box::pin(timeout(LINGER, part(socket, &outbox, goodbye))).await.ok();
    }
}

/// Gives `None` when it is the client that ends the connection.
async fn read(
    stream: &mut Stream,
    session: &mut impl Conversation,
    heartbeat: &Heartbeat,
    throttle: Option<Throttle>,
    hub: &Hub,
) -> Option<Goodbye> {
    let mut used_at = Instant::now();
    let hello_by = used_at + hub.config.limits.handshake_timeout;
    loop {
        let frame = if session.is_greeted() {
            stream.next().await?
        } else {
            match Box::pin(timeout_at(hello_by, stream.next())).await {
                Ok(frame) if Instant::now() <= hello_by => frame?,
                _ => return Some(Goodbye::NoHello),
            }
        };
        heartbeat.heard();
        if let Some(throttle) = &throttle {
            if matches!(&frame, Ok(Message::Text(text)) if !text.contains(r#""ping""#)) {
                used_at = Instant::now();
            } else if used_at.elapsed() > hub.config.timing.idle_after && hub.is_nearly_full() {
                return Some(Goodbye::Idle);
            }
            throttle.count_message().await;
        }
        match frame {
            // Boxed, so that a socket has the space for an answer only while it waits for one.
            Ok(Message::Text(text)) => Box::pin(session.receive(Some(&text))).await,
            Ok(Message::Binary(_)) => Box::pin(session.receive(None)).await,
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => {}
            Ok(Message::Close(_)) | Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => {
                return None;
            }
            Err(Error::Capacity(_)) => return Some(Goodbye::TooBig),
            Err(Error::Utf8(_)) => return Some(Goodbye::NotText),
            Err(Error::Protocol(_)) => return Some(Goodbye::Garbled),
            Err(_) => return None,
        }
        if let Some(goodbye) = session.outbox().goodbye() {
            return Some(goodbye);
        }
        // A flood is read from the buffer without waiting, and must still let its answers out.
        consume_budget().await;
    }
}

/// Ends only if the socket fails.
async fn write(sink: &mut Sink, outbox: &Outbox) -> Result<(), Error> {
    loop {
        outbox.filled().await;
        while let Some(frame) = outbox.pop() {
            sink.feed(frame).await?;
        }
        sink.flush().await?;
    }
}

/// Sends what is still queued, and then the close frame or the answer to the client's.
async fn part(mut socket: Socket, outbox: &Outbox, goodbye: Option<Goodbye>) -> Result<(), Error> {
    let Some(goodbye) = goodbye else { return socket.flush().await };
    while let Some(frame) = outbox.pop() {
        socket.feed(frame).await?;
    }
    socket.close(Some(goodbye.into())).await?;
    Ok(hang_up(socket.get_mut()).await?)
}
