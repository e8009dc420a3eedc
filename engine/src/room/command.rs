//! What goes into a room, as plain data. The JSON of a command passes between nodes.

use std::{ops::Range, time::Duration};

use flipshift_protocol::{CellIndex, ChatLine, Level, Reaction, RequestId, RoomOptions, SeatIndex, Setup};
use serde::{Deserialize, Serialize};

use crate::{
    games::Action,
    record::{Player, PlayerId},
};

/// One client's connection. A later one has a higher number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

/// What a connection asks of a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Takes a seat, returns to one, or watches.
    Join(JoinRequest),
    /// Asks for an offline seat.
    Claim { player: Player, seat: SeatIndex },
    /// Asks for a seat, whether or not it is offline.
    TakeOver { player: Player, seat: SeatIndex },
    /// Gives up the seat, stops watching, or withdraws the claim.
    Leave,
    /// Gives up this player's seat without coming back to it.
    Withdraw(Player),
    /// The player or spectator wants this name and picture.
    Rename(Player),
    /// Carries out the command inside, unless it has been carried out under this number already.
    Numbered(RequestId, Box<Command>),
    /// The connection is gone. Its seat stays held.
    Disconnect,
    /// The connection was given up because nothing came from it. Its seat stays held.
    TimedOut { silent_for: Duration },
    /// Asks for the whole view.
    Sync,
    /// Sends a line or a reaction to everyone in the room.
    Say(ChatPost),
    /// A request that is refused unless the connection has a seat.
    Seated(SeatRequest),
    /// Asks whose room it is, on the way there.
    Knock,
    /// Shows the others which card the mover points at.
    Point(CellIndex),
}

impl Command {
    /// The seated player's request in this command, if it has one.
    pub fn request(&self) -> Option<&SeatRequest> {
        match self {
            Self::Seated(request) => Some(request),
            Self::Numbered(_, command) => command.request(),
            _ => None,
        }
    }
}

/// What someone can post in a room's chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChatPost {
    Line(ChatLine),
    Reaction(Reaction),
}

/// A request to take a seat, return to one, or watch.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct JoinRequest {
    /// Who asks, under the name of their `hello`.
    pub player: Player,
    /// Asks only to watch. A player who has a seat gets it back all the same.
    pub to_watch: bool,
    /// Turns away a player who has no seat in the room.
    pub returning_only: bool,
    /// Takes no new seat while one is offline.
    pub asks_first: bool,
    /// Asks for the next game with this friend. A room that is not the table of the two refuses, as if it were gone.
    pub friend: Option<PlayerId>,
    /// The number of a request that the player has sent, and has heard nothing of.
    pub unconfirmed: Option<u64>,
    /// The connections that opened while this one waited for its welcome. If one of them has the
    /// seat, the client has given up on this one, whose late join must not replace it.
    #[serde(skip)]
    pub overtaken_by: Range<ConnectionId>,
}

impl From<Player> for JoinRequest {
    fn from(player: Player) -> Self {
        Self { player, ..Self::default() }
    }
}

/// What only a seated player can ask for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatRequest {
    /// A flip or a shift. With a `ply`, it counts only while the room is at that ply.
    Move { action: Action, ply: Option<u64> },
    /// Takes the last shift back, if the room is at the `ply` and the game at the `turns` that the sender saw.
    Undo { ply: Option<u64>, turns: u64 },
    /// Goes out of the game, and keeps the seat.
    Resign,
    /// Starts a game with the seats filled so far.
    Start,
    /// Offers or accepts a rematch.
    Rematch,
    /// Changes the settings and the number of seats.
    Configure(Setup),
    /// Frees another seat.
    Remove(SeatIndex),
    /// Lifts the ban on the player of this name, or with no name, every ban.
    Readmit(Option<String>),
    /// Answers whoever asks for a seat.
    AnswerClaim { seat: SeatIndex, accept: bool },
    /// Sets the room's options.
    Options(RoomOptions),
    /// Gives a bot the next free seat.
    AddBot(Level),
    /// Has a bot play for someone who is absent.
    StandIn { seat: SeatIndex, level: Level },
}

impl SeatRequest {
    /// Whether a player could repeat it without end, each time at the cost of a write or of snapshots.
    pub(super) fn is_rate_limited(&self) -> bool {
        matches!(self, Self::Configure(_) | Self::Options(_) | Self::AddBot(_) | Self::AnswerClaim { .. })
    }
}
