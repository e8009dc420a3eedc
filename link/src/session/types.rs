//! What a session asks of its driver, and what it tells the player.

use std::sync::Arc;

use flipshift_protocol::{
    ClientMessage, DealMismatch, Direction, Envelope, Event, Features, Record, Refusal, SeatIndex,
    ServerMessage, ServerUrl, Snapshot,
};

use crate::{End, LocalPlayer, Plan, Play, PlayerSlot, ServerRef};

/// Identifies the socket of one player's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(pub(crate) u64);

/// What a session asks its driver to do.
#[derive(Clone, Debug, PartialEq)]
pub enum DriverCommand {
    /// Open a socket, and report `opened` or `closed`. With `hosted`, first open the server to friends.
    Dial { socket: SocketId, place: ServerRef, hosted: bool },
    /// Send the message as one text frame.
    Send(SocketId, Envelope),
    /// Drop the socket, and report nothing more from it.
    HangUp(SocketId),
}

/// Why a socket closed, or never opened.
#[derive(Clone, Debug, PartialEq)]
pub enum CloseCause {
    /// The server said that it is stopping.
    Stopping,
    /// The cause, in words that finish "It could not be reached: …".
    Failed(String),
}

/// What a session has to tell the player.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionEvent {
    /// The view was replaced.
    Snapshot(Box<Snapshot>),
    /// This event was applied to the view.
    Event(Event),
    /// Something that leaves the view alone: chat, the lobby, history or a record.
    Message(ServerMessage),
    /// The leader's claim was granted, and the seat has this name.
    Claimed(String),
    /// A player asked for one name, and the room knows them by another.
    Called { asked: String, given: String },
    /// A move was refused, and the session goes on.
    Refused(Refusal),
    /// A request was refused, or its link ended before it was confirmed.
    NotDone { message: ClientMessage, refusal: Refusal },
    /// One of several players is out, and the others go on.
    Lost { name: String, end: End },
    /// Nobody is left. The plan still names everyone who could come back.
    Ended(End),
}

/// How the connection to the server is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Healthy,
    /// The server has asked to try a move again later.
    RetryingMove,
    Reconnecting,
    /// The session is reconnecting to a server that said it was stopping.
    ServerStopped,
}

/// A session at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// The plan that would bring this device's players back to their seats.
    pub plan: Plan,
    /// The room as the leading player last heard of it.
    pub view: Option<Snapshot>,
    /// The seats played from this device.
    pub seats: Vec<SeatIndex>,
    /// Who plays each of the `seats`, in the same order.
    pub slots: Vec<PlayerSlot>,
    pub in_flight: Option<Play>,
    /// The keys that were pressed after the move in flight.
    pub keys_behind: Vec<Direction>,
    /// The requests that are not yet confirmed, each player's in their order.
    pub pending_requests: Vec<ClientMessage>,
    /// Those who are giving up their seats, and whose server has not confirmed it.
    pub departing: Vec<LocalPlayer>,
    pub health: Health,
    /// It is `None` until the server's `welcome` has come.
    pub features: Option<Features>,
    pub public_url: Option<ServerUrl>,
    /// The server lets this device use its links, but make no room.
    pub invited_only: bool,
    /// The server lets this device make decks.
    pub decks: bool,
    /// Whether the deal was fair, once the game has ended.
    pub deal: Option<Result<usize, DealMismatch>>,
    /// The record of the last game that ended here, kept in case its server goes away.
    pub record: Option<Arc<Record>>,
}

impl Status {
    pub fn seat_of(&self, slot: PlayerSlot) -> Option<SeatIndex> {
        self.slots.iter().zip(&self.seats).find(|(it, _)| **it == slot).map(|(_, &seat)| seat)
    }

    /// The person on this device who plays `seat`.
    pub fn slot_at(&self, seat: SeatIndex) -> Option<PlayerSlot> {
        self.slots.iter().zip(&self.seats).find(|(_, it)| **it == seat).map(|(&slot, _)| slot)
    }

    /// Whether a player on this device is to move, or is being shown their turn, while others wait.
    pub fn is_awaited_by_others(&self) -> bool {
        self.view.as_ref().is_some_and(|view| {
            view.turn.or(view.revealing).is_some_and(|seat| self.seats.contains(&seat))
                && view.seated().any(|(seat, _)| !self.seats.contains(&seat))
        })
    }
}
