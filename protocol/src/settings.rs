//! The settings of a game, with every default filled in.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{DeckId, Points};

/// The `game` of a snapshot. A server takes one only from [`Setup::check`](crate::Setup::check).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    #[serde(flatten)]
    pub rules: Rules,
    /// The time for each turn or step. There is no clock without it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u16>,
}

impl Settings {
    pub const TURN_SECONDS: RangeInclusive<u16> = 5..=600;

    /// These rules with no clock.
    pub fn new(rules: Rules) -> Self {
        Self { rules, turn_seconds: None }
    }

    pub fn deck(&self) -> Option<DeckId> {
        self.rules.cards()?.deck
    }

    /// How long the whole game may take.
    pub fn time_allowed(&self) -> Option<Duration> {
        let Rules::Twenty48(tiles) = &self.rules else { return None };
        tiles.minutes.map(|minutes| Duration::from_secs(60 * u64::from(minutes)))
    }

    /// Whether these are a challenge's, which no other room can have.
    pub fn is_for_challenge(&self) -> bool {
        self.time_allowed().is_some() || self.rules.cards().is_some_and(|cards| cards.duplicate)
    }

    /// The same game with the pictures that every client has.
    pub fn without_deck(mut self) -> Self {
        self.rules.cards_mut().into_iter().for_each(|cards| cards.deck = None);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rules {
    Memory(CardRules),
    Shift(CardRules),
    #[serde(rename = "2048")]
    Twenty48(TileRules),
    /// A mode from a later version.
    #[serde(other)]
    Unknown,
}

impl Rules {
    /// The `mode` on the wire.
    pub fn mode(&self) -> &'static str {
        match self {
            Self::Memory(_) => "memory",
            Self::Shift(_) => "shift",
            Self::Twenty48(_) => "2048",
            Self::Unknown => "unknown",
        }
    }

    /// The name that players know the game by.
    pub fn title(&self) -> &'static str {
        match self {
            Self::Memory(_) => "Memory",
            Self::Shift(_) => "Shift Memory",
            Self::Twenty48(_) => "2048",
            Self::Unknown => "A newer game",
        }
    }

    /// `None` for a game without cards.
    pub fn cards(&self) -> Option<&CardRules> {
        if let Self::Memory(cards) | Self::Shift(cards) = self { Some(cards) } else { None }
    }

    pub fn cards_mut(&mut self) -> Option<&mut CardRules> {
        if let Self::Memory(cards) | Self::Shift(cards) = self { Some(cards) } else { None }
    }

    pub fn seats(&self) -> RangeInclusive<usize> {
        match self {
            Self::Twenty48(_) => 1..=4,
            _ => 1..=6,
        }
    }
}

/// The settings of Memory and Shift Memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct CardRules {
    pub pairs: u8,
    /// How long the two cards of a turn stay up.
    pub reveal_ms: u16,
    pub again_on_match: bool,
    /// Without one, each client shows pictures of its own choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<DeckId>,
    /// In a challenge: the n-th new card that is turned has the deal's n-th face, wherever it lies.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub duplicate: bool,
}

impl CardRules {
    pub const PAIRS: RangeInclusive<u8> = 2..=50;
    pub const REVEAL_MS: RangeInclusive<u16> = 0..=10_000;
}

impl Default for CardRules {
    fn default() -> Self {
        Self { pairs: 10, reveal_ms: 1200, again_on_match: true, deck: None, duplicate: false }
    }
}

/// The settings of 2048.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TileRules {
    pub size: u8,
    pub again_on_merge: bool,
    /// The opening position, row by row, with 0 for an empty cell. Otherwise two random tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Vec<Points>>,
    /// In a challenge: the game ends this long after its first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u8>,
}

impl TileRules {
    pub const SIZE: RangeInclusive<u8> = 3..=8;
    /// How many random tiles a game without a `start` opens with.
    pub const OPENING_TILES: u64 = 2;
    pub const MINUTES: RangeInclusive<u8> = 1..=30;
    pub const USUAL_MINUTES: u8 = 3;
    pub const START_POINTS: RangeInclusive<Points> = 2..=65_536;
}

impl Default for TileRules {
    fn default() -> Self {
        Self { size: 4, again_on_merge: true, start: None, minutes: None }
    }
}
