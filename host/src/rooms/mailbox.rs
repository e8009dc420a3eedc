//! What a room's driver is sent, and the handle through which a connection sends it.

use std::sync::Arc;

use flipshift_engine::{
    record::{Player, PlayerId},
    room::{Command, ConnectionId},
};
use flipshift_protocol::{Problem, RoomCode, Settings};
use futures_channel::mpsc;
use serde::{Deserialize, Serialize};
use tokio::sync::{oneshot, watch};

use super::Connection;
use crate::challenges::LiveChallenge;

pub type Mailbox = mpsc::UnboundedSender<Mail>;
pub type Inbox = mpsc::UnboundedReceiver<Mail>;

/// Tokio's channel would cost every room over a kilobyte, even while it is empty.
pub fn mailbox() -> (Mailbox, Inbox) {
    mpsc::unbounded()
}

pub enum Mail {
    Connected(Connection),
    /// It is boxed, because every room's task keeps space for an item.
    Request(Box<RoomRequest>),
    Disconnected(ConnectionId),
    Reload,
    Abandon,
    /// This player has been erased. The receiver is dropped once the room holds nothing of them.
    Forget(Box<(PlayerId, watch::Receiver<()>)>),
    /// Asks whether the friend is waiting for the player here.
    IsWaiting(Box<(SharedTable, oneshot::Sender<bool>)>),
}

/// The room at which a player and a friend last met, as the player asks about it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SharedTable {
    pub room: RoomCode,
    pub player: PlayerId,
    pub friend: PlayerId,
}

pub struct RoomRequest {
    pub from: ConnectionId,
    pub op: RoomOp,
    pub reply: oneshot::Sender<Result<(), Problem>>,
}

#[derive(Clone)]
pub enum RoomOp {
    /// Holds the settings, the number of seats and the first players of a new room.
    Create(Box<(Settings, usize, Vec<(ConnectionId, Player)>)>),
    CreateAttempt(Box<(Arc<LiveChallenge>, Player)>),
    Command(Command),
}

/// Keeps a room awake. Dropping it tells the room that the connection has gone.
///
/// Each command is awaited before the next is sent, so the mailbox needs no bound of its own.
pub struct RoomHandle {
    pub code: RoomCode,
    pub connection: ConnectionId,
    /// Whoever reads the other end acts as the room. A cluster relays the mail to another node.
    pub mailbox: Mailbox,
}

impl RoomHandle {
    /// Returns once what the command caused is stored and in everyone's outbox.
    pub async fn send(&self, command: Command) -> Result<(), Problem> {
        self.request(RoomOp::Command(command)).await
    }

    pub(super) async fn request(&self, op: RoomOp) -> Result<(), Problem> {
        let (reply, answer) = oneshot::channel();
        self.mailbox
            .unbounded_send(Mail::Request(Box::new(RoomRequest { from: self.connection, op, reply })))
            .ok();
        answer.await.unwrap_or(Err(Problem::Storage))
    }
}

impl Drop for RoomHandle {
    fn drop(&mut self) {
        self.mailbox.unbounded_send(Mail::Disconnected(self.connection)).ok();
    }
}
