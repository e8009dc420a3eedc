//! The settings of a game, with every default filled in.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{DeckId, PairIndex, Points, SeatIndex};

/// The `game` of a snapshot. A server takes one only from [`Setup::check`](crate::Setup::check).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    pub rules: Rules,
    /// The time for each turn or step. There is no clock without it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub head_start: Option<HeadStart>,
    /// The room plays a match, which ends when someone has won this many games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_to: Option<u8>,
}

/// The score that one seat begins with, if it has someone to play against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadStart {
    pub seat: SeatIndex,
    pub score: Points,
}

impl HeadStart {
    /// The largest head start in 2048. With cards, it is one less than the number of pairs.
    pub const MAX_POINTS: Points = 10_000;
}

impl Settings {
    pub const TURN_SECONDS: RangeInclusive<u16> = 5..=600;
    pub const FIRST_TO: [u8; 3] = [2, 3, 5];

    /// These rules with no clock.
    pub fn new(rules: Rules) -> Self {
        Self { rules, turn_seconds: None, head_start: None, first_to: None }
    }

    pub fn deck(&self) -> Option<DeckId> {
        self.rules.cards()?.deck
    }

    /// How long the whole game may take.
    pub fn time_allowed(&self) -> Option<Duration> {
        let Rules::Twenty48(tiles) = &self.rules else { return None };
        tiles.minutes.map(|minutes| Duration::from_secs(60 * u64::from(minutes)))
    }

    /// Whether these settings are a challenge's. No other room can have such settings.
    pub fn is_for_challenge(&self) -> bool {
        self.time_allowed().is_some() || self.rules.cards().is_some_and(|it| it.duplicate && !it.together)
    }

    /// Whether everyone is one team.
    pub fn is_together(&self) -> bool {
        self.rules.cards().is_some_and(|cards| cards.together)
    }

    /// Whether a game that ends with this many winners is a tie.
    pub fn is_tie(&self, winners: usize) -> bool {
        winners > 1 && !self.is_together()
    }

    pub fn allows_undo(&self) -> bool {
        matches!(&self.rules, Rules::Twenty48(tiles) if tiles.undo)
    }

    /// Whether it has any of the rules that are meant for small children.
    pub fn is_gentle(&self) -> bool {
        let has_any = |cards: &CardRules| cards.look_seconds.is_some() || cards.pairs_stay || cards.together;
        self.head_start.is_some() || self.rules.cards().is_some_and(has_any)
    }

    /// The scores that a head start may be.
    pub fn head_starts(&self) -> RangeInclusive<Points> {
        let pairs = self.rules.cards().map(|cards| Points::from(cards.pairs));
        1..=pairs.map_or(HeadStart::MAX_POINTS, |pairs| pairs.saturating_sub(1))
    }

    /// Drops the settings that a room with this many seats would refuse.
    pub fn for_seats(mut self, seats: usize) -> Self {
        let (is_contest, max) = (seats > 1 && !self.is_together(), *self.head_starts().end());
        let kept = self.head_start.filter(|it| is_contest && it.seat < seats);
        self.head_start = kept.map(|it| HeadStart { score: it.score.min(max), ..it });
        self.first_to = self.first_to.filter(|_| is_contest);
        match &mut self.rules {
            Rules::Twenty48(tiles) => tiles.undo &= seats == 1,
            Rules::Shift(cards) => cards.pairs_stay = false,
            _ => {}
        }
        self
    }

    /// Drops the settings that a challenge would refuse, or that its form does not show.
    pub fn for_challenge(mut self) -> Self {
        (self.turn_seconds, self.head_start, self.first_to) = (None, None, None);
        match &mut self.rules {
            Rules::Memory(cards) | Rules::Shift(cards) => {
                (cards.look_seconds, cards.together) = (None, false);
                (cards.pairs_stay, cards.again_on_match) = (false, true);
            }
            Rules::Twenty48(tiles) => (tiles.undo, tiles.start, tiles.again_on_merge) = (false, None, true),
            Rules::Unknown => {}
        }
        self
    }

    /// The same game with the built-in pictures.
    pub fn without_deck(mut self) -> Self {
        self.rules.cards_mut().into_iter().for_each(|cards| (cards.deck, cards.split) = (None, false));
        self.with_whole_deck()
    }

    /// The same game, dealt from all the pairs of its deck.
    pub fn with_whole_deck(mut self) -> Self {
        self.rules.cards_mut().into_iter().for_each(|cards| cards.only.clear());
        self
    }

    /// Whether a game with these settings and this many seats is the board of a round of practice.
    pub fn is_practice(&self, seats: usize) -> bool {
        seats == 1 && !self.is_for_challenge() && self.rules.cards().is_some_and(|it| !it.only.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Rules {
    Memory(CardRules),
    Shift(CardRules),
    #[serde(rename = "2048")]
    Twenty48(TileRules),
    #[serde(other)]
    Unknown,
}

impl Default for Rules {
    fn default() -> Self {
        Self::Memory(CardRules::default())
    }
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

    /// Gives `None` for a game without cards.
    pub fn cards(&self) -> Option<&CardRules> {
        if let Self::Memory(cards) | Self::Shift(cards) = self { Some(cards) } else { None }
    }

    pub fn cards_mut(&mut self) -> Option<&mut CardRules> {
        if let Self::Memory(cards) | Self::Shift(cards) = self { Some(cards) } else { None }
    }

    pub fn seats(&self) -> RangeInclusive<usize> {
        if matches!(self, Self::Twenty48(_)) { 1..=4 } else { 1..=6 }
    }
}

/// The settings of Memory and Shift Memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CardRules {
    pub pairs: u8,
    /// How long the two cards of a turn stay up.
    pub reveal_ms: u16,
    pub again_on_match: bool,
    /// Without a deck, each client shows pictures of its own choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<DeckId>,
    /// The n-th new card that is turned has the deal's n-th face, wherever it lies, so that luck is the same for
    /// everyone. It is set in a challenge, and for a team with no look.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub duplicate: bool,
    /// How long all cards lie face up before the first turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look_seconds: Option<u8>,
    /// In Memory: the view keeps the pairs that were `found`, to be shown where they lay.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pairs_stay: bool,
    /// Everyone is one team, and wins when the board is cleared.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub together: bool,
    /// Each side of the deck has its own back and half of the cells, and a turn is one card of each.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub split: bool,
    /// The pairs of `deck` to deal from, if not all of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub only: Vec<PairIndex>,
}

impl CardRules {
    pub const PAIRS: RangeInclusive<u8> = 2..=50;
    pub const REVEAL_MS: RangeInclusive<u16> = 0..=10_000;
    pub const LOOK_SECONDS: RangeInclusive<u8> = 1..=60;
}

impl Default for CardRules {
    fn default() -> Self {
        Self {
            pairs: 10,
            reveal_ms: 1200,
            again_on_match: true,
            deck: None,
            duplicate: false,
            look_seconds: None,
            pairs_stay: false,
            together: false,
            split: false,
            only: Vec::new(),
        }
    }
}

/// The settings of 2048.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TileRules {
    pub size: u8,
    pub again_on_merge: bool,
    /// The opening position, row by row, with 0 for an empty cell. Without it, two random tiles open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Vec<Points>>,
    /// In a challenge: the game ends this long after its first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u8>,
    /// With one seat: moves can be taken back, so a board that locks does not end the game by itself.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub undo: bool,
}

impl TileRules {
    pub const SIZE: RangeInclusive<u8> = 3..=8;
    /// How many random tiles a game without a `start` opens with.
    pub const OPENING_TILES: u64 = 2;
    pub const MINUTES: RangeInclusive<u8> = 1..=30;
    pub const DEFAULT_MINUTES: u8 = 3;
    /// How many moves in a row can be taken back.
    pub const MAX_UNDOS: usize = 100;
    pub const START_POINTS: RangeInclusive<Points> = 2..=65_536;
}

impl Default for TileRules {
    fn default() -> Self {
        Self { size: 4, again_on_merge: true, start: None, minutes: None, undo: false }
    }
}
