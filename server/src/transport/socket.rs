//! One WebSocket: reading, writing, the heartbeat and the close, all in one task.

use std::{
    future::poll_fn,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    body::Body,
    extract::Request,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use flipshift_host::{
    Host, lock,
    outbox::{CloseReason, Outbox},
};
use futures_util::{SinkExt, StreamExt};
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
        protocol::{CloseFrame, Role, WebSocketConfig, frame::coding::CloseCode},
    },
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    frame_writer::{FrameWriter, poll_send},
    heartbeat::Heartbeat,
    stream::{self, LINGER, hang_up},
};
use crate::{
    config::Config,
    limits::{Limiter, Throttle},
};

/// Every socket keeps a buffer of this size, and nearly every message is far smaller.
const READ_BUFFER_BYTES: usize = 256;

/// The kernel would otherwise hold megabytes for a client that has stopped reading.
const KERNEL_SEND_BUFFER_BYTES: usize = 64 << 10;

/// This bounds the pongs owed to a client that pings and never reads.
const MAX_UNSENT_BYTES: usize = 64 << 10;

type Socket = WebSocketStream<FrameWriter<stream::Stream>>;

/// What a socket carries: a session of a client, or a player whom another node relays.
pub trait SocketHandler: Send + 'static {
    const MAX_MESSAGE_BYTES: usize;

    fn outbox(&self) -> &Outbox;

    /// A socket that is not greeted in time is closed.
    fn is_greeted(&self) -> bool;

    /// Takes a text frame, or `None` for a binary one. Its answer is queued when this returns, so
    /// answers keep the order of their questions.
    fn receive(&mut self, text: Option<&str>) -> impl Future<Output = ()> + Send;

    /// Hears that the socket is being dropped, because nothing has come from it for so long.
    fn time_out(&mut self, _silent_for: Duration) -> impl Future<Output = ()> + Send {
        async {}
    }
}

/// All the WebSockets of a server.
pub struct Sockets {
    config: Config,
    host: Arc<Host>,
    limiter: Arc<Limiter>,
    tasks: TaskTracker,
    /// Holds a token for each open socket.
    open: TaskTracker,
}

impl Sockets {
    pub fn new(config: &Config, host: &Arc<Host>, limiter: &Arc<Limiter>, tasks: &TaskTracker) -> Arc<Self> {
        let (host, limiter, tasks) = (Arc::clone(host), Arc::clone(limiter), tasks.clone());
        Arc::new(Self { config: config.clone(), host, limiter, tasks, open: TaskTracker::new() })
    }

    pub fn count(&self) -> usize {
        self.open.len()
    }

    /// Runs the handler on the request's socket until `disconnect`, and keeps `counted` for as long.
    pub fn accept<C: SocketHandler>(
        self: &Arc<Self>,
        mut request: Request,
        handler: C,
        counted: impl Send + 'static,
        throttle: Option<Throttle>,
        disconnect: CancellationToken,
    ) -> Response {
        let Ok(response) = create_response_with_body(&request, Body::empty) else {
            let help =
                "This is the game's WebSocket. A proxy must pass on the Upgrade and Connection headers.\n";
            return (StatusCode::BAD_REQUEST, help).into_response();
        };
        // The handler is boxed, or each level of the task would keep space for a copy.
        let (upgrade, handler, sockets) =
            (hyper::upgrade::on(&mut request), Box::new(handler), Arc::clone(self));
        self.tasks.spawn(async move {
            let _counted = (counted, sockets.open.token());
            let Some(socket) = Box::pin(open(upgrade, C::MAX_MESSAGE_BYTES)).await else { return };
            run_socket(socket, handler, throttle, disconnect, &sockets).await;
        });
        response
    }

    /// Whether connections or rooms are so nearly used up that idle clients should make way.
    fn is_nearly_full(&self) -> bool {
        let nearly = |used: usize, total: usize| used >= total - total / 8;
        nearly(self.limiter.connections(), self.limiter.max_connections)
            || nearly(self.host.rooms.awake_count(), self.config.limits.rooms)
    }
}

/// Takes the bare stream back from hyper, whose buffers would otherwise live as long as the socket.
async fn open(upgrade: OnUpgrade, max_message_bytes: usize) -> Option<Box<Mutex<Socket>>> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<stream::Stream>>().ok()?;
    let stream = parts.io.into_inner();
    if let stream::Stream::Left(own) = &stream {
        SockRef::from(own).set_send_buffer_size(KERNEL_SEND_BUFFER_BYTES).ok();
    }
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(MAX_UNSENT_BYTES / 8)
        .max_write_buffer_size(MAX_UNSENT_BYTES)
        .max_frame_size(Some(max_message_bytes))
        .max_message_size(Some(max_message_bytes));
    let (stream, read) = (FrameWriter::new(stream), parts.read_buf.to_vec());
    Some(Box::new(Socket::from_partially_read(stream, read, Role::Server, Some(config)).await.into()))
}

/// Reading and writing share the socket, but never at the same moment.
async fn run_socket(
    socket: Box<Mutex<Socket>>,
    mut handler: Box<impl SocketHandler>,
    throttle: Option<Throttle>,
    disconnect: CancellationToken,
    sockets: &Sockets,
) {
    let outbox = handler.outbox().clone();
    let heartbeat = Heartbeat::new(sockets.config.timing.ping_after);
    let reason = tokio::select! {
        biased;
        () = outbox.closed() => outbox.close_reason(),
        () = disconnect.cancelled() => Some(CloseReason::Stopping),
        _ = write(&socket, &outbox) => None,
        reason = read(&socket, &mut *handler, &heartbeat, throttle, sockets) => reason,
        () = heartbeat.until_silent(&outbox) => Some(CloseReason::Silent),
    };
    if reason == Some(CloseReason::Silent) {
        Box::pin(timeout(LINGER, handler.time_out(heartbeat.longest_silence()))).await.ok();
    }
    // The handler is dropped first, so that its room knows at once.
    drop(handler);
    Box::pin(timeout(LINGER, close(socket, &outbox, reason))).await.ok();
}

/// Gives `None` when it is the client that ends the connection.
async fn read(
    socket: &Mutex<Socket>,
    handler: &mut impl SocketHandler,
    heartbeat: &Heartbeat,
    throttle: Option<Throttle>,
    sockets: &Sockets,
) -> Option<CloseReason> {
    let mut used_at = Instant::now();
    let hello_by = used_at + sockets.config.limits.handshake_timeout;
    let next = || poll_fn(|cx| lock(socket).poll_next_unpin(cx));
    loop {
        let frame = if handler.is_greeted() {
            next().await?
        } else {
            match Box::pin(timeout_at(hello_by, next())).await {
                Ok(frame) if Instant::now() <= hello_by => frame?,
                _ => return Some(CloseReason::NoHello),
            }
        };
        heartbeat.heard();
        if let Some(throttle) = &throttle {
            if matches!(&frame, Ok(Message::Text(text)) if !text.contains(r#""ping""#)) {
                used_at = Instant::now();
            } else if used_at.elapsed() > sockets.config.timing.idle_after && sockets.is_nearly_full() {
                return Some(CloseReason::Idle);
            }
            throttle.count_message().await;
        }
        match frame {
            // This is boxed, so that a socket has the space for an answer only while it waits for one.
            Ok(Message::Text(text)) => Box::pin(handler.receive(Some(&text))).await,
            Ok(Message::Binary(_)) => Box::pin(handler.receive(None)).await,
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => {}
            Ok(Message::Close(_)) | Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => {
                return None;
            }
            Err(Error::Capacity(_)) => return Some(CloseReason::TooBig),
            Err(Error::Utf8(_)) => return Some(CloseReason::NotText),
            Err(Error::Protocol(_)) => return Some(CloseReason::Garbled),
            Err(_) => return None,
        }
        if let Some(reason) = handler.outbox().close_reason() {
            return Some(reason);
        }
        // A flood is read from the buffer without waiting, and must still let its answers out.
        consume_budget().await;
    }
}

/// Ends only if the socket fails.
async fn write(socket: &Mutex<Socket>, outbox: &Outbox) -> Result<(), Error> {
    loop {
        outbox.filled().await;
        poll_fn(|cx| poll_send(&mut lock(socket), outbox, cx)).await?;
    }
}

/// Sends what is still queued and then the close frame, or else the answer to the client's close frame.
async fn close(
    socket: Box<Mutex<Socket>>,
    outbox: &Outbox,
    reason: Option<CloseReason>,
) -> Result<(), Error> {
    let mut socket = socket.into_inner().expect("a panic would have ended this task");
    let Some(reason) = reason else { return socket.flush().await };
    poll_fn(|cx| poll_send(&mut socket, outbox, cx)).await?;
    socket.close(Some(close_frame(reason))).await?;
    Ok(hang_up(&mut socket.get_mut().stream).await?)
}

fn close_frame(reason: CloseReason) -> CloseFrame {
    let (code, reason) = match reason {
        CloseReason::Replaced => (CloseCode::Normal, "the seat is open elsewhere"),
        CloseReason::UnsupportedProtocol => (CloseCode::Protocol, "unsupported protocol"),
        CloseReason::NoHello => (CloseCode::Policy, "no hello in time"),
        CloseReason::TooBig => (CloseCode::Size, "the message is too long"),
        CloseReason::NotText => (CloseCode::Invalid, "the text is not UTF-8"),
        CloseReason::Garbled => (CloseCode::Protocol, "the frame is not valid"),
        CloseReason::NotReading => (CloseCode::Policy, "too many messages were left unread"),
        CloseReason::Silent => (CloseCode::Away, "pings went unanswered"),
        CloseReason::Idle => (CloseCode::Again, "the server is nearly full, and this connection was idle"),
        CloseReason::Stopping => (CloseCode::Away, "the server is stopping"),
        CloseReason::SignedOut => (CloseCode::Policy, "the token no longer works"),
        CloseReason::Moved => (CloseCode::Restart, "the room has moved; connect again"),
    };
    CloseFrame { code, reason: reason.into() }
}
