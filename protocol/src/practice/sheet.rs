//! A teacher's sheet: pupils down the side, and challenges and homework along the top.

use serde::{Deserialize, Serialize};

use crate::{Effort, Points, RoomCode};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// The oldest is first.
    pub lessons: Vec<Lesson>,
    /// These are in the order of their names.
    pub pupils: Vec<SheetRow>,
    /// Older lessons have been left out, because of a limit.
    pub is_cut: bool,
}

impl Sheet {
    pub const MAX_LESSONS: usize = 400;
    pub const MAX_PUPILS: usize = 5000;
    pub const MAX_RESULTS: usize = 100_000;
}

/// A challenge or a piece of homework.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub code: RoomCode,
    pub title: String,
    pub kind: LessonKind,
    /// When it was set, in seconds since 1970.
    pub set_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonKind {
    Homework,
    /// A challenge in which the fewest turns win.
    Cards,
    /// A challenge in which the most points win.
    Tiles,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetRow {
    pub name: String,
    /// Set if the teacher has hidden every name of theirs. `name` is then a placeholder in English with this number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nameless: Option<usize>,
    /// Each has its lesson's index, and they are in that order.
    pub results: Vec<(usize, LessonResult)>,
}

impl SheetRow {
    pub fn result(&self, lesson: usize) -> Option<LessonResult> {
        let place = self.results.binary_search_by_key(&lesson, |it| it.0).ok()?;
        Some(self.results[place].1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonResult {
    Homework(Effort),
    Turns(u64),
    Points(Points),
    /// They entered the challenge, and have no result.
    Unfinished,
}
