//! What SQLite and PostgreSQL each provide to the shared queries.

use std::borrow::Cow;

use async_trait::async_trait;
use flipshift_engine::record::{Append, PlayerId};
use flipshift_host::store::{Result, StoreError};
use flipshift_protocol::{GameId, RoomCode};

use super::values::{EncodedAction, Row, SqlValue};

/// SQL in PostgreSQL's spelling, with its values. [`sql!`] makes one.
pub struct Statement {
    pub sql: Cow<'static, str>,
    pub values: Vec<SqlValue>,
    pub if_no_row: IfNoRow,
}

/// What becomes of a list of statements if one of them neither finds nor changes a row.
pub enum IfNoRow {
    Continue,
    /// The statements after it are skipped.
    Stop,
    /// The whole commit is undone, with [`StoreError::Conflict`].
    Conflict,
    /// The whole commit is undone, with [`StoreError::DeckChanged`].
    DeckChanged,
}

macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::database::Statement {
            sql: std::borrow::Cow::Borrowed($sql),
            values: vec![$($crate::store::values::SqlValue::from($value)),*],
            if_no_row: $crate::store::database::IfNoRow::Continue,
        }
    };
}
pub(super) use sql;

/// Counts the rows that the game `$1` has in the table `actions`, without reading them.
macro_rules! count_actions {
    () => {
        "SELECT coalesce(max(number) + 1, 0) FROM actions WHERE game = $1"
    };
}
pub(super) use count_actions;

/// Matches a player's id against those in the JSON array that is the value `$ids`.
macro_rules! is_among {
    ($ids:literal) => {
        concat!(
            " = ANY (ARRAY(SELECT decode(value, 'hex') FROM json_array_elements_text(CAST(",
            $ids,
            " AS json)))) "
        )
    };
}
pub(super) use is_among;

impl Statement {
    pub fn or_else(self, if_no_row: IfNoRow) -> Self {
        Self { if_no_row, ..self }
    }
}

/// Each kind of reading has connections of its own, so that it waits for no other kind.
#[derive(Clone, Copy)]
pub enum ReadPool {
    /// Finds players, and wakes the rooms whose games are of a usual length.
    Play,
    LongRooms,
    /// Reads histories, decks, their media and challenges.
    General,
    /// Reads finished games, and whatever a sweep needs.
    Records,
}

/// One `T` for each [`ReadPool`].
pub struct ReadPools<T>(pub [T; 4]);

impl<T> ReadPools<T> {
    /// `other` makes each of the pools that no move waits for.
    pub fn new<E>(play: T, mut other: impl FnMut() -> Result<T, E>) -> Result<Self, E> {
        Ok(Self([play, other()?, other()?, other()?]))
    }

    pub fn get(&self, pool: ReadPool) -> &T {
        &self.0[pool as usize]
    }
}

/// Runs the shared SQL.
#[async_trait]
pub trait Database: Send + Sync {
    async fn query_on(&self, pool: ReadPool, query: Statement) -> Result<Vec<Row>>;

    /// Commits one change, and gives the rows that it returns. It must break no constraint, or it would fail the
    /// moves that share its commit.
    async fn execute(&self, change: Statement) -> Result<Vec<Row>>;

    /// Changes one player's decks, wholly or not at all, and says whether no statement stopped the rest. The
    /// changes of one player take turns, on all nodes. They must break no constraint.
    async fn change_decks(&self, owner: PlayerId, changes: Vec<Statement>) -> Result<bool>;

    /// Commits a step of an erasure, wholly or not at all and apart from any room's writes. After it, these
    /// `games` have no row.
    async fn erase(&self, changes: Vec<Statement>, _games: Vec<GameId>) -> Result<()> {
        self.change_decks(PlayerId::FORMER, changes).await.map(drop)
    }

    async fn query(&self, query: Statement) -> Result<Vec<Row>> {
        self.query_on(ReadPool::General, query).await
    }

    /// Runs a query that gives at most one row.
    async fn query_opt(&self, query: Statement) -> Result<Option<Row>> {
        Ok(self.query(query).await?.pop())
    }
}

/// All that one write of a room changes. A flip that ends nothing has only an action.
pub struct RoomCommit {
    pub code: RoomCode,
    /// Whether the statements write the room's own row, as the first write of a new room must.
    pub may_create: bool,
    pub statements: Vec<Statement>,
    /// Each must follow its game's last action, or be the very one that is stored at its index.
    pub actions: Vec<Append>,
    pub ended: Option<GameId>,
}

/// What the two databases do differently. Each commits whatever has queued up during its last commit together.
#[async_trait]
pub trait Backend: Send + Sync {
    /// Commits small changes, wholly or not at all.
    async fn commit(&self, changes: Vec<Statement>) -> Result<()>;

    /// Commits only if this server still runs the room.
    async fn commit_room(&self, commit: RoomCommit) -> Result<()>;

    /// Commits `changes`, after which these games have no row, and forgets any of their actions that it holds apart.
    async fn delete_games(&self, changes: Vec<Statement>, games: Vec<GameId>) -> Result<()>;

    /// Gives the game's latest actions with their numbers, if they may not be in the table `actions` yet.
    fn journaled_actions(&self, _game: GameId) -> Vec<(u64, EncodedAction)> {
        Vec::new()
    }

    /// Makes this server the one that runs the room. Says no if it finds that there is no such room.
    async fn take_room(&self, _pool: ReadPool, _code: RoomCode) -> Result<bool> {
        Ok(true)
    }

    fn touch(&self, rooms: &[RoomCode]);

    fn release(&self, code: RoomCode) {
        self.touch(&[code]);
    }

    /// Deletes what has expired in the tables that only this database has.
    async fn sweep(&self) -> Result<()> {
        Ok(())
    }

    fn write_failure(&self) -> Option<StoreError>;

    async fn close(&self);
}

/// Gathers changes into commits that are each so small that no move waits long for one.
pub fn in_batches<T>(changes: impl IntoIterator<Item = (T, u64)>, cost_per_batch: u64) -> Vec<Vec<T>> {
    let (mut batches, mut spent) = (Vec::<Vec<T>>::new(), cost_per_batch);
    for (change, cost) in changes {
        if spent >= cost_per_batch {
            batches.push(Vec::new());
            spent = 0;
        }
        batches.last_mut().expect("the first change begins a batch").push(change);
        spent += cost;
    }
    batches
}
