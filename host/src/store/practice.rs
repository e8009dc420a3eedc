//! The storage of people's answers, and of homework with its pupils.

use async_trait::async_trait;
use flipshift_engine::{practice::PupilReport, record::PlayerId};
use flipshift_protocol::{
    AnswerLog, Day, DeckId, DeckLink, Effort, ListedHomework, PracticeAnswer, PupilNumber, RoomCode,
};

use super::{error::Result, players::Page};

#[async_trait]
pub trait PracticeStore: Send + Sync {
    /// Lists the decks that the player has practised, the latest first.
    async fn logs(&self, player: PlayerId) -> Result<Vec<AnswerLog>>;

    /// They are in no order.
    async fn answers(&self, player: PlayerId, deck: DeckLink) -> Result<Vec<PracticeAnswer>>;

    /// Adds those whose ids are new, unless the player has been erased. The same write makes the player's reports
    /// for homework with this deck stale.
    async fn add_answers(&self, player: PlayerId, deck: DeckLink, answers: &[PracticeAnswer]) -> Result<()>;

    /// Deletes the player's answers for a deck that is gone.
    async fn forget(&self, player: PlayerId, deck: DeckLink) -> Result<()>;

    /// The `at` of the player's latest answer.
    async fn last_at(&self, player: PlayerId) -> Result<Option<u64>> {
        Ok(self.logs(player).await?.first().map(|log| log.last_at))
    }
}

#[derive(Clone, PartialEq)]
pub struct StoredHomework {
    pub code: RoomCode,
    pub owner: PlayerId,
    pub title: String,
    pub deck: DeckLink,
    pub from: Day,
    pub until: Day,
}

impl StoredHomework {
    /// `name` is the one under which the reader has joined.
    pub fn listed(&self, reader: PlayerId, name: Option<String>) -> ListedHomework {
        let Self { code, owner, ref title, deck, from, until } = *self;
        ListedHomework { code, title: title.clone(), deck, from, until, yours: owner == reader, name }
    }
}

/// A pupil, with a report that is kept so that a teacher's sheet reads no answers.
#[derive(Clone)]
pub struct StoredPupil {
    pub player: PlayerId,
    pub number: PupilNumber,
    pub name: String,
    /// The version of the deck that the report is for. It is `None` while the report is stale.
    pub version: Option<DeckId>,
    /// This grows whenever the report becomes stale.
    pub changes: u64,
    pub report: PupilReport,
}

/// Which of a homework's pupils to read.
#[derive(Clone, Copy)]
pub enum PupilQuery {
    One(PlayerId),
    All,
    /// Everyone, with only the [`Effort`] of each report.
    Efforts,
}

/// A challenge or a piece of homework that someone has set.
pub struct LessonRef {
    pub code: RoomCode,
    pub is_homework: bool,
    /// It is in milliseconds since 1970.
    pub set_at: u64,
}

#[async_trait]
pub trait HomeworkStore: Send + Sync {
    /// Does nothing if its code or its request is taken, or its owner has been erased. Read it back to find out.
    async fn add(&self, homework: &StoredHomework, request: Option<&str>) -> Result<()>;

    async fn find(&self, code: RoomCode) -> Result<Option<StoredHomework>>;

    async fn find_by_request(&self, owner: PlayerId, request: &str) -> Result<Option<StoredHomework>>;

    /// Also makes every report stale.
    async fn set_until(&self, code: RoomCode, until: Day) -> Result<()>;

    /// Erases it with its pupils' names and reports.
    async fn delete(&self, code: RoomCode) -> Result<()>;

    /// Lists what the player has set or joined, the latest first, with the [`Effort`] of those joined.
    async fn of_player(&self, player: PlayerId, page: Page) -> Result<Vec<(ListedHomework, Option<Effort>)>>;

    /// Lists the homework with this deck that the player has joined.
    async fn joined(&self, player: PlayerId, deck: DeckLink) -> Result<Vec<StoredHomework>>;

    /// Adds a pupil or renames one. It adds nobody to homework that is full or gone. Read it back to find out.
    async fn join(&self, code: RoomCode, player: PlayerId, name: &str) -> Result<()>;

    /// Lists them in the order of their numbers.
    async fn pupils(&self, code: RoomCode, which: PupilQuery) -> Result<Vec<StoredPupil>>;

    /// Passes over each pupil whose `changes` have grown meanwhile.
    async fn save_reports(&self, code: RoomCode, pupils: &[StoredPupil]) -> Result<()>;

    async fn remove_pupil(&self, code: RoomCode, number: PupilNumber) -> Result<()>;

    /// Lists the latest first.
    async fn lessons(&self, owner: PlayerId, most: usize) -> Result<Vec<LessonRef>>;
}
