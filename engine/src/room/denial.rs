//! Why a room does not do what it is asked. Each reason's comment is the sentence that people read.

use displaydoc::Display;
use flipshift_protocol::{ErrorCode, HeldSeat, RoomCode, SetupError};

use crate::games::Illegal;

/// A command that is denied changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum Denial {
    /// You have no seat. Create a room or join one first.
    NoSeat,
    /// You have no seat in that room any more.
    NoSeatToReturnTo,
    /// The host has removed you from this room.
    Barred,
    /// You are changing things in this room too fast: at most 2 times a second. Wait a moment.
    TooManyChanges,
    /// Too many people are coming into this room at once: at most 10 a second. Wait a moment.
    TooManyNewcomers,
    /// This seat is now open in another window.
    Replaced,
    /// {0}
    Full(Full),
    /// {0} people are watching already.
    TooManyWatchers(usize),
    /// Only the host, {0}, can {1}.
    NotHost(String, Privilege),
    /// That move is out of date: the room is at ply {0}.
    Stale(u64),
    /// That undo is out of date: the game has had {0} turns.
    StaleUndo(u64),
    /// No game is running.
    NoGameToMoveIn,
    /// It is {0}'s turn.
    NotYourTurn(String),
    /// {0}
    IllegalMove(Illegal),
    /// {0}
    BadSettings(SetupError),
    /// That deck is not on this server. It may have been changed or deleted; choose the cards again.
    NoSuchDeck,
    /// pairs is too many for that deck, which fills a board of at most {0} with no two cards alike.
    DeckTooSmall(u8),
    /// {0}
    Unfit(Unfit),
    /// {0}
    Claim(ClaimDenial),
    /// {0}
    Chat(ChatDenial),
}

/// No seat is to be had, and what the asker can do instead.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[displaydoc("{why}")]
pub struct Full {
    pub(super) why: Unfit,
    pub(super) offline: Vec<HeldSeat>,
    pub(super) online: Vec<HeldSeat>,
    pub(super) can_watch: bool,
}

/// What only the host may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Privilege {
    /// start the game
    Start,
    /// change the settings
    Configure,
    /// change the room's options
    SetOptions,
    /// add a bot
    AddBot,
    /// remove a player
    Remove,
    /// let someone in again
    Readmit,
}

/// A request that does not fit the state of the room.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum Unfit {
    /// No game is running.
    NoGame,
    /// The game has already started.
    Started,
    /// Every seat is taken.
    SeatsTaken,
    /// Someone who has a seat is offline. Ask for that seat if it is yours, or else join as someone new.
    SeatsOffline,
    /// This room is only for the quick match that made it.
    MatchOnly,
    /// That was meant for the game before this one.
    EarlierRound,
    /// While a seat is online, only its own player can let it move.
    OwnerDecides,
    /// {0}
    Illegal(Illegal),
    /// The next game starts when everyone has asked for a rematch.
    RematchWanted,
    /// A rematch follows a finished game.
    NothingToRematch,
    /// You have already asked for a rematch.
    AskedAlready,
    /// The settings cannot change during a game.
    SettingsInUse,
    /// That would take away {0}'s seat.
    SeatInUse(String),
    /// During a game, only a player who is absent can be removed.
    StillPlaying,
    /// To give up your own seat, leave the room.
    OwnSeat,
    /// Nobody has that seat.
    FreeSeat,
    /// A bot can only stand in for a player who is absent.
    NotAbsent,
    /// A bot is already playing for {0}.
    StoodInFor(String),
    /// You already have a seat in this room. Join it.
    SeatedAlready,
    /// Nobody is asking for that seat.
    NoClaim,
    /// The room has already agreed. The seat changes hands in a moment.
    AgreedAlready,
    /// Nobody of that name is kept out of this room.
    NotBarred,
    /// The host has turned off watching.
    WatchingOff,
    /// This server has no lobby and no quick match.
    NoLobby,
    /// That is someone's attempt at a challenge, which nobody else can join or watch.
    PrivateAttempt(RoomCode),
    /// An attempt at a challenge is played once, alone, and as it was set.
    OneAttempt,
}

/// Why someone does not get the seat that they ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum ClaimDenial {
    /// Nobody has that seat.
    FreeSeat,
    /// That seat's player is online.
    Online,
    /// Nobody is in the room to agree. Ask again when another player is back.
    NobodyToAgree,
    /// Someone else is already asking for that seat.
    Contested,
    /// The room did not agree.
    NotAgreed,
    /// The seat's player is back.
    OwnerBack,
    /// The seat has been given up.
    GivenUp,
    /// You have asked again from another window.
    AskedAgain,
}

/// Why a line or a reaction goes to nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum ChatDenial {
    /// Only players and spectators can chat.
    Outsider,
    /// The host has turned off chat.
    Off,
    /// You are chatting too fast. Wait a moment.
    TooFast,
    /// The spectators together are chatting too fast. Wait a moment.
    SpectatorsTooFast,
    /// The connection was lost, so that may not have arrived.
    InDoubt,
}

impl Denial {
    /// What a program goes by.
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::NoSeat | Self::NoSeatToReturnTo | Self::NoGameToMoveIn => ErrorCode::NotPlaying,
            Self::Barred => ErrorCode::Removed,
            Self::TooManyChanges | Self::TooManyNewcomers => ErrorCode::RateLimited,
            Self::Replaced => ErrorCode::Replaced,
            Self::Full(_) | Self::TooManyWatchers(_) => ErrorCode::RoomFull,
            Self::NotHost(..) => ErrorCode::NotHost,
            Self::Stale(_) | Self::StaleUndo(_) => ErrorCode::Stale,
            Self::NotYourTurn(_) => ErrorCode::NotYourTurn,
            Self::IllegalMove(_) => ErrorCode::IllegalMove,
            Self::BadSettings(_) | Self::NoSuchDeck | Self::DeckTooSmall(_) => ErrorCode::BadSettings,
            Self::Unfit(_) => ErrorCode::NotAllowed,
            Self::Claim(_) => ErrorCode::ClaimRefused,
            Self::Chat(_) => ErrorCode::ChatRefused,
        }
    }
}

impl From<Unfit> for Denial {
    fn from(why: Unfit) -> Self {
        Self::Unfit(why)
    }
}
