//! The queue of frames on their way to one client. Putting one in never waits, so a slow client
//! delays nobody else.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use flipshift_protocol::{ErrorCode, ServerMessage};
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::{
    Bytes, Message,
    protocol::{
        CloseFrame,
        frame::{
            Frame,
            coding::{CloseCode, Data, OpCode},
        },
    },
};

use crate::{limits::Requester, lock};

/// A long message goes out in pieces of this size, which fit a socket's write buffer.
const FRAGMENT_BYTES: usize = 16 << 10;

/// Chat and hands are left out once the queue is an eighth full, so that they are never why a player is dropped.
const CHATS_SHARE: usize = 8;

/// Why the server ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goodbye {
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
}

impl Goodbye {
    /// Two errors end the connection that they are sent on.
    fn after(message: &ServerMessage) -> Option<Self> {
        let ServerMessage::Error(refusal) = message else { return None };
        match refusal.code {
            ErrorCode::Replaced => Some(Self::Replaced),
            ErrorCode::UnsupportedProtocol => Some(Self::UnsupportedProtocol),
            _ => None,
        }
    }
}

impl From<Goodbye> for CloseFrame {
    fn from(goodbye: Goodbye) -> Self {
        let (code, reason) = match goodbye {
            Goodbye::Replaced => (CloseCode::Normal, "the seat is open elsewhere"),
            Goodbye::UnsupportedProtocol => (CloseCode::Protocol, "unsupported protocol"),
            Goodbye::NoHello => (CloseCode::Policy, "no hello in time"),
            Goodbye::TooBig => (CloseCode::Size, "the message is too long"),
            Goodbye::NotText => (CloseCode::Invalid, "the text is not UTF-8"),
            Goodbye::Garbled => (CloseCode::Protocol, "the frame is not valid"),
            Goodbye::NotReading => (CloseCode::Policy, "too many messages were left unread"),
            Goodbye::Silent => (CloseCode::Away, "pings went unanswered"),
            Goodbye::Idle => (CloseCode::Again, "the server is nearly full, and this connection was idle"),
            Goodbye::Stopping => (CloseCode::Away, "the server is stopping"),
            Goodbye::Moved => (CloseCode::Restart, "the room has moved; connect again"),
        };
        Self { code, reason: reason.into() }
    }
}

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

struct Shared {
    queue: Mutex<Queue>,
    requester: Mutex<Requester>,
    most_bytes: usize,
    filled: Notify,
    closed: Notify,
    fragments_gone: Notify,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Message>,
    /// Without the fragments, so that a long message does not look like a client that has stopped reading.
    bytes: usize,
    fragments: usize,
    goodbye: Option<Goodbye>,
}

impl Outbox {
    pub fn new(most_bytes: usize) -> Self {
        let [filled, closed, fragments_gone] = Default::default();
        Self(Arc::new(Shared {
            queue: Mutex::default(),
            requester: Mutex::default(),
            most_bytes,
            filled,
            closed,
            fragments_gone,
        }))
    }

    /// Whom the work that a room does for this client counts against.
    pub fn requester(&self) -> Requester {
        *lock(&self.0.requester)
    }

    pub fn set_requester(&self, requester: Requester) {
        *lock(&self.0.requester) = requester;
    }

    pub fn send(&self, message: &ServerMessage) {
        Self::send_to_all([self], message);
    }

    /// Serialises the message once. The frames share its text.
    pub fn send_to_all<'a>(outboxes: impl IntoIterator<Item = &'a Self>, message: &ServerMessage) {
        let frame = Message::text(message.to_json());
        for outbox in outboxes {
            outbox.push(frame.clone());
            if let Some(goodbye) = Goodbye::after(message) {
                outbox.close(goodbye);
            }
        }
    }

    /// Sends the JSON that `parts` make up, of any length and without copying it, and returns once the
    /// socket has taken it. So a connection that waits for this has one long message at a time.
    pub async fn send_long(&self, parts: &[Bytes]) {
        if parts.iter().map(Bytes::len).sum::<usize>() <= FRAGMENT_BYTES {
            return self.push(Message::text(String::from_utf8(parts.concat()).expect("JSON is UTF-8")));
        }
        self.push_fragments(parts);
        loop {
            // Made before the look, so that it misses nothing. A challenge's feed may be waiting too.
            let gone = self.0.fragments_gone.notified();
            if lock(&self.0.queue).fragments == 0 {
                return;
            }
            gone.await;
        }
    }

    fn push_fragments(&self, parts: &[Bytes]) {
        let mut queue = lock(&self.0.queue);
        let pieces = parts.iter().flat_map(|part| part.chunks(FRAGMENT_BYTES).map(|it| part.slice_ref(it)));
        let (mut pieces, mut kind) = (pieces.peekable(), Data::Text);
        while let Some(piece) = pieces.next().filter(|_| queue.goodbye.is_none()) {
            let fragment = Frame::message(piece, OpCode::Data(kind), pieces.peek().is_none());
            queue.frames.push_back(Message::Frame(fragment));
            queue.fragments += 1;
            kind = Data::Continue;
        }
        self.0.filled.notify_one();
    }

    /// Queues a frame, or gives the client up if too much is waiting for it already.
    pub fn push(&self, frame: Message) {
        let mut queue = lock(&self.0.queue);
        if queue.goodbye.is_some() || queue.bytes > self.0.most_bytes / CHATS_SHARE && is_chat(&frame) {
            return;
        }
        if queue.bytes > self.0.most_bytes {
            *queue = Queue { goodbye: Some(Goodbye::NotReading), ..Queue::default() };
            return self.0.closed.notify_one();
        }
        queue.bytes += frame.len();
        queue.frames.push_back(frame);
        self.0.filled.notify_one();
    }

    /// Takes no more frames. Those that are queued still go out.
    pub fn close(&self, goodbye: Goodbye) {
        lock(&self.0.queue).goodbye.get_or_insert(goodbye);
        self.0.closed.notify_one();
    }

    pub fn goodbye(&self) -> Option<Goodbye> {
        lock(&self.0.queue).goodbye
    }

    pub fn pop(&self) -> Option<Message> {
        let mut queue = lock(&self.0.queue);
        let frame = queue.frames.pop_front()?;
        if let Message::Frame(fragment) = &frame {
            queue.fragments -= 1;
            if fragment.header().is_final {
                self.0.fragments_gone.notify_waiters();
            }
        } else {
            queue.bytes -= frame.len();
        }
        Some(frame)
    }

    /// Waits until a frame has been pushed since the last wait. Only the socket's task may call it.
    pub async fn filled(&self) {
        self.0.filled.notified().await;
    }

    /// Waits until the outbox is closed. Only the socket's task may call it.
    pub async fn closed(&self) {
        self.0.closed.notified().await;
    }
}

/// By its text, because that is all that a node has of a frame which it relays.
fn is_chat(frame: &Message) -> bool {
    let heads = [r#"{"type":"chat","#, r#"{"type":"reaction","#, r#"{"type":"pointing","#];
    matches!(frame, Message::Text(text) if heads.iter().any(|head| text.starts_with(head)))
}
