//! The queue of frames on their way to one client. Adding one never waits, so a slow client delays nobody else.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use bytes::Bytes;
use flipshift_protocol::{ErrorCode, ServerMessage};
use tokio::sync::Notify;

use crate::{limits::Requester, lock};

/// A long message goes out in fragments of this size, which fit a socket's write buffer.
const FRAGMENT_BYTES: usize = 16 << 10;

/// Chat and pointing are dropped once the queue is an eighth full, so that they never get a player disconnected.
const CHAT_SHARE_DIVISOR: usize = 8;

pub enum Frame {
    /// A whole message, as JSON.
    Text(Bytes),
    /// A piece of a long message. Nothing else is queued between the pieces.
    Fragment { bytes: Bytes, is_first: bool, is_last: bool },
    /// Only a transport queues this, to keep its own data in order with the messages.
    Binary(Bytes),
    /// Only a transport queues this, to check that the client is still there.
    Ping,
}

/// Why the server ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Replaced,
    UnsupportedProtocol,
    NoHello,
    TooBig,
    NotText,
    Garbled,
    NotReading,
    Silent,
    Idle,
    Stopping,
    /// The room has gone to another node.
    Moved,
    /// The connection's token has been revoked or has expired, or its player has been erased.
    SignedOut,
}

impl Frame {
    /// Leaves fragments out, so that a long message does not look like a client that has stopped reading.
    fn counted_bytes(&self) -> usize {
        match self {
            Self::Text(bytes) | Self::Binary(bytes) => bytes.len(),
            Self::Fragment { .. } | Self::Ping => 0,
        }
    }

    /// Goes by the text, because that is all that a node has of a message which it relays.
    fn is_chat(&self) -> bool {
        let heads = [r#"{"type":"chat","#, r#"{"type":"reaction","#, r#"{"type":"pointing","#];
        matches!(self, Self::Text(text) if heads.iter().any(|head| text.starts_with(head.as_bytes())))
    }
}

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

struct Shared {
    queue: Mutex<Queue>,
    requester: Mutex<Requester>,
    max_bytes: usize,
    filled: Notify,
    closed: Notify,
    long_message_sent: Notify,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Frame>,
    bytes: usize,
    long_messages: usize,
    close_reason: Option<CloseReason>,
}

impl Outbox {
    pub fn new(max_bytes: usize) -> Self {
        let (queue, requester, [filled, closed, long_message_sent]) = Default::default();
        Self(Arc::new(Shared { queue, requester, max_bytes, filled, closed, long_message_sent }))
    }

    /// Whom the work that a room does for this client counts against.
    pub fn requester(&self) -> Requester {
        *lock(&self.0.requester)
    }

    pub(crate) fn set_requester(&self, requester: Requester) {
        *lock(&self.0.requester) = requester;
    }

    pub fn send(&self, message: &ServerMessage) {
        Self::send_to_all([self], message);
    }

    /// Serialises the message once. The frames share its text.
    pub(crate) fn send_to_all<'a>(outboxes: impl IntoIterator<Item = &'a Self>, message: &ServerMessage) {
        let json = Bytes::from(message.to_json());
        // These errors end the connection that they are sent on.
        let close_reason = match message {
            ServerMessage::Error(it) if it.code == ErrorCode::Replaced => Some(CloseReason::Replaced),
            ServerMessage::Error(it) if it.code == ErrorCode::UnsupportedProtocol => {
                Some(CloseReason::UnsupportedProtocol)
            }
            ServerMessage::Error(it) if it.code == ErrorCode::UnknownToken => Some(CloseReason::SignedOut),
            _ => None,
        };
        for outbox in outboxes {
            outbox.push(Frame::Text(json.clone()));
            if let Some(reason) = close_reason {
                outbox.close(reason);
            }
        }
    }

    /// Sends the JSON that `parts` make up, of any length and without copying it. It returns once the transport
    /// has taken a long message, so a connection has only one of those in memory at a time.
    pub(crate) async fn send_long(&self, parts: &[Bytes]) {
        if parts.iter().map(Bytes::len).sum::<usize>() <= FRAGMENT_BYTES {
            return self.push(Frame::Text(parts.concat().into()));
        }
        self.push_fragments(parts);
        loop {
            // This is made before the check, so that it misses no notification.
            let sent = self.0.long_message_sent.notified();
            if lock(&self.0.queue).long_messages == 0 {
                return;
            }
            sent.await;
        }
    }

    fn push_fragments(&self, parts: &[Bytes]) {
        let mut queue = lock(&self.0.queue);
        if queue.close_reason.is_some() {
            return;
        }
        let pieces = parts.iter().flat_map(|part| part.chunks(FRAGMENT_BYTES).map(|it| part.slice_ref(it)));
        let mut pieces = pieces.enumerate().peekable();
        while let Some((index, bytes)) = pieces.next() {
            let (is_first, is_last) = (index == 0, pieces.peek().is_none());
            queue.frames.push_back(Frame::Fragment { bytes, is_first, is_last });
        }
        queue.long_messages += 1;
        self.0.filled.notify_one();
    }

    /// Queues a frame, or closes the outbox if too much is waiting in it already.
    pub fn push(&self, frame: Frame) {
        let mut queue = lock(&self.0.queue);
        if queue.close_reason.is_some()
            || queue.bytes > self.0.max_bytes / CHAT_SHARE_DIVISOR && frame.is_chat()
        {
            return;
        }
        if queue.bytes > self.0.max_bytes {
            *queue = Queue { close_reason: Some(CloseReason::NotReading), ..Queue::default() };
            return self.0.closed.notify_one();
        }
        queue.bytes += frame.counted_bytes();
        queue.frames.push_back(frame);
        self.0.filled.notify_one();
    }

    /// Takes no more frames. Those that are queued still go out.
    pub fn close(&self, reason: CloseReason) {
        lock(&self.0.queue).close_reason.get_or_insert(reason);
        self.0.closed.notify_one();
    }

    pub fn close_reason(&self) -> Option<CloseReason> {
        lock(&self.0.queue).close_reason
    }

    pub fn pop(&self) -> Option<Frame> {
        let mut queue = lock(&self.0.queue);
        let frame = queue.frames.pop_front()?;
        queue.bytes -= frame.counted_bytes();
        if let Frame::Fragment { is_last: true, .. } = frame {
            queue.long_messages -= 1;
            self.0.long_message_sent.notify_waiters();
        }
        Some(frame)
    }

    /// Takes the next whole message, for a transport that has no frames.
    pub fn pop_text(&self) -> Option<String> {
        let mut text = Vec::new();
        loop {
            match self.pop()? {
                Frame::Fragment { bytes, is_last: false, .. } => text.extend_from_slice(&bytes),
                Frame::Text(bytes) | Frame::Fragment { bytes, .. } => {
                    text.extend_from_slice(&bytes);
                    return Some(String::from_utf8(text).expect("JSON is UTF-8"));
                }
                Frame::Binary(_) | Frame::Ping => {}
            }
        }
    }

    /// Waits until a frame has been pushed since the last wait. Only one task may call it.
    pub async fn filled(&self) {
        self.0.filled.notified().await;
    }

    /// Waits until the outbox is closed. Only one task may call it.
    pub async fn closed(&self) {
        self.0.closed.notified().await;
    }
}
