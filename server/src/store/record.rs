//! What is stored. The JSON of these types is part of the stored format.

use flipshift_protocol::{EndReason, Points, RoomCode, SeatIndex, Seed, Settings, Token};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::games::TimedAction;

/// Random, so that ids from different servers never clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(#[serde(with = "hex")] pub u128);

/// Random, so that it can stand in a link that cannot be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(#[serde(with = "hex")] pub u128);

/// All that is kept of a token. A token is 256 random bits, so its hash needs no salt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &Token) -> Self {
        Self(Sha256::digest(token.expose()).into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

/// What a room holds apart from its game. A move that does not end the game leaves it alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRecord {
    pub settings: Settings,
    pub seats: Vec<Option<Occupant>>,
    pub host: SeatIndex,
    /// How many games have started.
    pub round: u32,
    /// The moves of the games before the present one.
    pub earlier_moves: u64,
    /// Who moved first in the latest game.
    pub first_mover: Option<SeatIndex>,
    /// The game that is running or has just finished. A waiting room has none.
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub player: Player,
    /// The series score.
    pub wins: u32,
    /// False for someone who sat down after the present game.
    pub in_game: bool,
    pub wants_rematch: bool,
}

/// With its actions, all that it takes to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub id: GameId,
    pub rules_version: u32,
    pub settings: Settings,
    /// By seat, with `None` for one that was free.
    pub players: Vec<Option<Player>>,
    pub first_mover: SeatIndex,
    pub seed: Seed,
    pub result: Option<GameResult>,
}

/// Follows from the actions, and is kept so that listing games replays none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub winners: Vec<SeatIndex>,
    pub reason: EndReason,
    pub scores: Vec<Option<Points>>,
    pub turns: u64,
    pub duration_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub record: GameRecord,
    pub actions: Vec<TimedAction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub record: RoomRecord,
    pub game: Option<StoredGame>,
}

/// All that one command changed in one room. The records are boxed because most writes have neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomWrite {
    pub code: RoomCode,
    pub room: Option<Box<RoomRecord>>,
    pub game: Option<Box<GameRecord>>,
    pub actions: Vec<Append>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Append {
    pub game: GameId,
    /// How many actions the game had before this one.
    pub index: u64,
    pub timed: TimedAction,
}

/// Ids are 32 hexadecimal digits, because few readers of JSON hold a number of 128 bits.
mod hex {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(id: &u128, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&format_args!("{id:032x}"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<u128, D::Error> {
        u128::from_str_radix(&String::deserialize(input)?, 16).map_err(D::Error::custom)
    }
}
