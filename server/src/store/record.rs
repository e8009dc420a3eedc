//! What is stored. The JSON of these types is part of the stored format.

use flipshift_protocol::{
    EndReason, GameId, Level, PlayerResult, Points, RoomCode, RoomOptions, SeatIndex, Seed, Settings, Token,
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::games::TimedAction;

/// Random, so that ids from different servers never clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(#[serde(with = "hex")] pub u128);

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
}

/// What a room holds apart from its game. A move that does not end the game leaves it alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRecord {
    pub settings: Settings,
    pub seats: Vec<Option<Occupant>>,
    pub host: SeatIndex,
    pub options: RoomOptions,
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
    /// The bot that plays this seat until its owner returns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<Level>,
}

impl Occupant {
    pub fn new(player: Player) -> Self {
        Self { player, wins: 0, in_game: false, wants_rematch: false, stand_in: None }
    }

    /// The bot that makes this seat's moves, if one does.
    pub fn played_by(&self) -> Option<Level> {
        self.player.bot.or(self.stand_in)
    }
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

impl GameResult {
    /// What others may be told of the game's `players`, which leaves out their ids.
    pub fn of_players(&self, players: &[Option<Player>]) -> Vec<PlayerResult> {
        let result = |seat: SeatIndex| {
            let Player { name, bot, .. } = players[seat].clone()?;
            Some(PlayerResult { seat, name, score: (*self.scores.get(seat)?)?, bot })
        };
        (0..players.len()).filter_map(result).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub record: GameRecord,
    pub actions: Vec<TimedAction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub game: StoredGame,
    pub result: GameResult,
    /// In seconds since 1970.
    pub ended_at: u64,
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
