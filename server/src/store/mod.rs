//! Where players, rooms and games are kept.

mod history;
mod postgres;
mod record;
mod sqlite;
mod transfer;
mod trouble;

use std::time::Duration;

use flipshift_protocol::{GameId, History, RoomCode};
use futures_util::future::BoxFuture;

pub use postgres::{DatabaseUrl, DatabaseUrlError, Directory, Node, PostgresStore};
pub use record::{
    Append, FinishedGame, GameRecord, GameResult, Occupant, Player, PlayerId, RoomRecord, RoomWrite,
    StoredGame, StoredRoom, TokenHash,
};
pub use sqlite::{DatabaseError, SqliteStore, back_up};
pub use transfer::{TransferError, export, import};

use self::trouble::Trouble;

pub type Pending<'a, T> = BoxFuture<'a, Result<T, StoreError>>;

/// A write is whole or absent, and is confirmed only once a power cut could not undo it. One that
/// fails may still have happened, so the writer must read again to find out.
pub trait Store: Send + Sync {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>>;

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()>;

    /// The room with its present game, unless there is none or it has expired. A store that several
    /// servers share also gives the room to this one, until [`release`](Self::release).
    fn load_room(&self, code: RoomCode) -> Pending<'_, Option<StoredRoom>>;

    /// `None` for a game that is unknown or has not ended.
    fn finished_game(&self, id: GameId) -> Pending<'_, Option<FinishedGame>>;

    /// Takes the same time however many games there are.
    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, History>;

    /// Repeating a write is harmless. A different action at an index that is taken is a conflict.
    fn write(&self, write: RoomWrite) -> Pending<'_, ()>;

    /// Notes that these rooms have a visitor now. Nothing waits for it: at worst, a room expires early.
    fn touch(&self, rooms: Vec<RoomCode>);

    /// Notes that the room's last visitor has gone.
    fn release(&self, code: RoomCode) {
        self.touch(vec![code]);
    }

    /// Deletes the rooms that have expired. The records of their games stay.
    fn sweep(&self) -> Pending<'_, ()>;

    /// Why writes are failing, while they are.
    fn trouble(&self) -> Option<StoreError>;

    /// Finishes the writes that were asked for, and lets go of the database.
    fn close(&self) -> BoxFuture<'_, ()>;
}

/// How long a room is kept after its last visitor.
#[derive(Clone, Copy, Debug)]
pub struct Lifetimes {
    pub never_started: Duration,
    pub started: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("an action does not continue its game's record")]
    Conflict,
    #[error("another node runs the room")]
    Elsewhere,
    #[error("the store is closed")]
    Closed,
    #[error("{0}")]
    Failed(String),
}
