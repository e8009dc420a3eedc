//! Practice on a deck: the answers that a person has given, the progress that follows from them, and a round.

mod homework;
mod sheet;

use std::ops::RangeInclusive;

pub use homework::*;
use serde::{Deserialize, Serialize};
pub use sheet::*;

use crate::{DeckId, DeckLink, PairIndex, Side, Token};

/// A date, as days since 1970.
pub type Day = i64;

/// A hash of what a pair means. It stays the same while its deck is edited around it.
pub type PairKey = u64;

/// One try at recalling a pair. A person's progress follows from these alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeAnswer {
    /// It is random, so an answer that arrives twice counts once.
    pub id: u64,
    pub pair: PairKey,
    /// Orders the answers. It is the time in milliseconds since 1970, but always after the answers that were known then.
    pub at: u64,
    /// The player's own date.
    pub day: Day,
    pub right: bool,
    /// The server's estimate of the date, where the device's clock was wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server_day: Option<Day>,
}

impl PracticeAnswer {
    /// The largest `id`, `pair` and `at`, which every reader of JSON can hold.
    pub const MAX_NUMBER: u64 = (1 << 53) - 1;
    /// These are the years 1 to 9999.
    pub const DAYS: RangeInclusive<Day> = -719_162..=2_932_896;
    pub const MAX_AT_ONCE: usize = 500;

    pub fn is_in_range(&self) -> bool {
        self.id.max(self.pair).max(self.at) <= Self::MAX_NUMBER && Self::DAYS.contains(&self.day)
    }
}

/// The body of `GET` and `POST /api/answers/DECK`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeAnswers {
    pub answers: Vec<PracticeAnswer>,
    /// The sender's date now, which shows whether its clock is wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub today: Option<Day>,
    /// The server's create key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Token>,
}

/// Enough about one deck's answers to tell whether two hosts have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerLog {
    pub deck: DeckLink,
    pub answers: usize,
    /// The sum of the ids, each modulo [`MODULUS`](Self::MODULUS).
    pub checksum: u64,
    pub last_at: u64,
}

impl AnswerLog {
    pub const MODULUS: u64 = 1 << 32;

    pub fn of<'a>(deck: DeckLink, answers: impl IntoIterator<Item = &'a PracticeAnswer>) -> Self {
        answers.into_iter().fold(Self { deck, ..Self::default() }, |log, it| Self {
            deck,
            answers: log.answers + 1,
            checksum: log.checksum + it.id % Self::MODULUS,
            last_at: log.last_at.max(it.at),
        })
    }
}

/// The answer to `GET /api/answers`. The deck that was practised last is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AnswerLogs {
    pub decks: Vec<AnswerLog>,
}

/// How far a person is with one deck.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckProgress {
    pub link: DeckLink,
    pub title: String,
    /// A pair that the deck has twice counts once.
    pub pairs: usize,
    /// How many have been asked at least once.
    pub met: usize,
    pub known: usize,
    pub due: usize,
    /// The first day on which a pair is due.
    pub next_day: Option<Day>,
    /// Nothing is due, and enough new pairs have been met today.
    pub is_done: bool,
}

/// The answer to `GET /api/practice`. The deck that was practised last is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeList {
    pub decks: Vec<DeckProgress>,
}

/// The answer to `GET /api/practice/DECK`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    #[serde(flatten)]
    pub progress: DeckProgress,
    /// Each pair's box, or `None` if it has not been met.
    pub boxes: Vec<Option<u8>>,
    /// The days on which the deck was practised, in order.
    pub days: Vec<Day>,
    pub round: Round,
}

impl Practice {
    /// A pair in this box or a later one has been recalled on two days, and not missed since.
    pub const KNOWN_FROM_BOX: u8 = 2;
}

/// What to practise next. Its indexes are into the version `deck`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub deck: DeckId,
    /// The pairs to meet face up.
    pub new: Vec<PairIndex>,
    /// One for each pair of the round. Those pairs can lie on one board.
    pub questions: Vec<Question>,
}

impl Round {
    pub fn pairs(&self) -> Vec<PairIndex> {
        self.questions.iter().map(|it| it.pair).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub pair: PairIndex,
    /// The side that is shown. The choices are other sides.
    pub shown: Side,
    /// Only `pair` among them is right.
    pub choices: Vec<PairIndex>,
    /// What to send once it is answered, with `right` and `day` filled in.
    pub answer: PracticeAnswer,
}
