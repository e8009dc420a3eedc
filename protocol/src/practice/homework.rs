//! Homework: a link to practise a deck until a date, and what its teacher sees of each pupil.

use serde::{Deserialize, Serialize};

use crate::{Day, DeckId, DeckLink, PairIndex, RoomCode, Token};

/// A pupil's place in the order of joining, from 1.
pub type PupilNumber = u32;

/// The unchecked body of `POST /api/homework`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewHomework {
    /// The deck's link, or any of its ids.
    pub deck: DeckId,
    /// If it is blank, the homework is named after its deck.
    #[serde(default)]
    pub title: String,
    /// The last day that counts.
    pub until: Day,
    /// The teacher's date, which is the first day that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub today: Option<Day>,
    /// An id in ASCII that the sender chooses. Sending it again gives the same homework.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Token>,
}

/// The body of `PUT /api/homework/CODE/until`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HomeworkDate {
    pub until: Day,
}

/// The unchecked body of `PUT /api/homework/CODE/name`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PupilName {
    pub name: String,
}

/// What each of a person's devices lists of their homework.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedHomework {
    pub code: RoomCode,
    pub title: String,
    pub deck: DeckLink,
    pub from: Day,
    pub until: Day,
    /// The reader is its teacher.
    pub yours: bool,
    /// The name under which the reader has joined, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

/// Homework as one reader may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    #[serde(flatten)]
    pub listed: ListedHomework,
    /// Its last day has yet to end somewhere on Earth.
    pub open: bool,
    /// The deck's latest version, unless the deck has been deleted.
    pub version: Option<DeckId>,
    /// The teacher gets everyone, by name. A pupil gets only their own row.
    pub pupils: Vec<Pupil>,
    /// For the teacher: the pairs that are most often wrong, the hardest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<WrongPair>,
    /// For the teacher: as many of those as one board takes, for the setting `only`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hardest: Vec<PairIndex>,
}

impl Homework {
    pub const MAX_DAYS: Day = 366;
    pub const MAX_PUPILS: usize = 1000;
    pub const MAX_NAME_CHARACTERS: usize = 60;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub number: PupilNumber,
    pub name: String,
    #[serde(flatten)]
    pub effort: Effort,
    /// The reader is this pupil.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub you: bool,
}

/// What a pupil has done, up to the homework's last day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// On how many days they have practised.
    pub days: usize,
    pub known: usize,
    /// How many pairs the deck had when `known` was counted.
    pub pairs: usize,
    pub last_day: Option<Day>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongPair {
    pub pair: PairIndex,
    /// How many pupils have got it wrong, and do not know it yet.
    pub pupils: usize,
    /// How many wrong answers it has had.
    pub times: u64,
}
