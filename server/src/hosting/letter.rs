//! What a room's task is sent, and the visit through which a connection sends it.

use std::sync::Arc;

use flipshift_engine::{
    record::Player,
    room::{Command, ConnectionId},
};
use flipshift_protocol::{RoomCode, Settings};
use tokio::sync::{mpsc, oneshot};

use super::{Board, Outbox, Refused};

pub type Mailbox = mpsc::UnboundedSender<Letter>;

pub enum Letter {
    Arrive(ConnectionId, Outbox),
    /// Boxed, because every room's mailbox keeps space for dozens of letters.
    Order(Box<Errand>),
    Depart(ConnectionId),
    /// Another node may have run the room in the meantime.
    Reload,
    /// This node cannot run the room, and another can.
    Abandon,
}

pub struct Errand {
    pub from: ConnectionId,
    pub order: Order,
    pub reply: oneshot::Sender<Result<(), Refused>>,
}

#[derive(Clone)]
pub enum Order {
    /// The settings, the number of seats and the first players of a new room.
    Found(Box<(Settings, usize, Vec<(ConnectionId, Player)>)>),
    /// The entrant of a new attempt at this challenge.
    Attempt(Box<(Arc<Board>, Player)>),
    Command(Command),
}

/// Keeps a room awake. Dropping it tells the room that the connection has gone.
///
/// Each command is awaited before the next, so the mailbox needs no bound of its own.
pub struct Visit {
    pub(super) code: RoomCode,
    pub(super) connection: ConnectionId,
    pub(super) mailbox: Mailbox,
}

impl Visit {
    /// A visit whose letters the caller takes to a room on another node.
    pub fn by_relay(code: RoomCode, connection: ConnectionId) -> (Self, mpsc::UnboundedReceiver<Letter>) {
        let (mailbox, letters) = mpsc::unbounded_channel();
        (Self { code, connection, mailbox }, letters)
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    /// Returns once what the command caused is stored and in everyone's outbox.
    pub async fn send(&self, command: Command) -> Result<(), Refused> {
        self.order(Order::Command(command)).await
    }

    pub(super) async fn order(&self, order: Order) -> Result<(), Refused> {
        let (reply, answer) = oneshot::channel();
        self.mailbox.send(Letter::Order(Box::new(Errand { from: self.connection, order, reply }))).ok();
        answer.await.unwrap_or(Err(Refused::Storage))
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.mailbox.send(Letter::Depart(self.connection)).ok();
    }
}
