//! The queue of frames on their way to one client. Putting one in never waits, so a slow client
//! delays nobody else.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use flipshift_protocol::{ErrorCode, ServerMessage};
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::{Message, protocol::CloseFrame, protocol::frame::coding::CloseCode};

use crate::lock;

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
    Stopping,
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
            Goodbye::Stopping => (CloseCode::Away, "the server is stopping"),
        };
        Self { code, reason: reason.into() }
    }
}

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

struct Shared {
    queue: Mutex<Queue>,
    most_bytes: usize,
    filled: Notify,
    closed: Notify,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Message>,
    bytes: usize,
    goodbye: Option<Goodbye>,
}

impl Outbox {
    pub fn new(most_bytes: usize) -> Self {
        let (filled, closed) = (Notify::new(), Notify::new());
        Self(Arc::new(Shared { queue: Mutex::default(), most_bytes, filled, closed }))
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

    /// Queues a frame, or gives the client up if too much is waiting for it already.
    pub fn push(&self, frame: Message) {
        let mut queue = lock(&self.0.queue);
        if queue.goodbye.is_some() {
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
    fn close(&self, goodbye: Goodbye) {
        lock(&self.0.queue).goodbye.get_or_insert(goodbye);
        self.0.closed.notify_one();
    }

    pub fn goodbye(&self) -> Option<Goodbye> {
        lock(&self.0.queue).goodbye
    }

    pub fn pop(&self) -> Option<Message> {
        let mut queue = lock(&self.0.queue);
        let frame = queue.frames.pop_front()?;
        queue.bytes -= frame.len();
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
