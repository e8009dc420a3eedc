//! What a session asks of its driver, and what it tells the player.

use std::sync::Arc;

use flipshift_protocol::{
    ClientMessage, DealMismatch, Direction, Envelope, Event, Features, Record, Refusal, SeatIndex,
    ServerMessage, ServerUrl, Snapshot,
};

use crate::{End, Identity, LocalPlayer, Place, Plan, Play};

/// Names the socket of one player's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wire(pub(crate) u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Open a socket, and report `opened` or `closed`. With `hosted`, first open the server to friends.
    Dial {
        wire: Wire,
        place: Place,
        hosted: bool,
    },
    Send(Wire, Envelope),
    /// Drop the socket, and report nothing more from it.
    HangUp(Wire),
    /// Store it at once: without it, the seat is lost with the window.
    Keep(Identity),
}

/// Why a socket closed, or never opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Closure {
    /// The server said that it is stopping.
    Stopping,
    /// In words that finish "It could not be reached: …".
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The view was replaced.
    Snapshot(Box<Snapshot>),
    /// This event was applied to the view.
    Event(Event),
    /// Something that leaves the view alone: chat, the lobby, history or a record.
    Message(ServerMessage),
    /// The owner's claim was granted, and the seat has this name.
    Claimed(String),
    /// A player asked for one name, and the table knows them by another.
    Called { asked: String, given: String },
    /// A move was refused, and the session goes on.
    Refused(Refusal),
    /// A request was refused, or could not be seen through.
    NotDone { message: ClientMessage, refusal: Refusal },
    /// One of several players is out, and the others go on.
    Lost { name: String, end: End },
    /// Nobody is left. The plan still names everyone who could come back.
    Ended(End),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Sound,
    /// The server has asked to try a move again later.
    RetryingMove,
    Reconnecting,
    /// Reconnecting, to a server that said it was stopping.
    ServerStopped,
}

/// A session at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// What would bring everyone here back.
    pub plan: Plan,
    /// The room as the leading player last heard of it.
    pub view: Option<Snapshot>,
    /// The seats played from this device.
    pub seats: Vec<SeatIndex>,
    pub in_flight: Option<Play>,
    /// The keys that were pressed after that.
    pub keys_behind: Vec<Direction>,
    /// The requests that are not yet confirmed, each player's in their order.
    pub wishes: Vec<ClientMessage>,
    /// Those who are giving up their seats, and whose server has not confirmed it.
    pub departing: Vec<LocalPlayer>,
    pub health: Health,
    /// Known from the server's `welcome`.
    pub features: Option<Features>,
    pub public_url: Option<ServerUrl>,
    /// The server lets this device use its links, but make no room.
    pub invited_only: bool,
    /// The server lets this device make decks.
    pub decks: bool,
    /// Whether the deal was fair, once the game has ended.
    pub deal: Option<Result<usize, DealMismatch>>,
    /// The last game that ended here, fetched while its server could be asked.
    pub record: Option<Arc<Record>>,
}

impl Status {
    /// Whether a player on this device is to move, or is being shown their turn, while others wait.
    pub fn has_turn_in_company(&self) -> bool {
        self.view.as_ref().is_some_and(|view| {
            view.turn.or(view.revealing).is_some_and(|seat| self.seats.contains(&seat))
                && view.seated().any(|(seat, _)| !self.seats.contains(&seat))
        })
    }
}
