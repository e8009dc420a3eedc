//! Where players, rooms and games are kept.

mod calendar;
pub(crate) mod challenges;
mod decks;
pub(crate) mod dump;
mod history;
mod lanes;
mod new_file;
mod operator;
mod postgres;
pub(crate) mod sqlite;
pub(crate) mod statements;
mod sweeping;
mod transfer;
mod trouble;

use flipshift_engine::{
    games::Stock,
    record::{FinishedGame, PlayerId, RoomWrite, StoredRoom},
};
use flipshift_protocol::{DeckId, GameId, Results, RoomCode, Token};
use futures_util::{FutureExt, future::BoxFuture};
use sha2::{Digest, Sha256};

pub use challenges::{Challenges, Day, Occasion, StoredChallenge};
pub use decks::{Decks, NewVersion, ShownDeck, StoredDeck, picture_at, picture_path};
pub use new_file::NewFile;
pub use operator::{DeckCommandError, DeckSize, largest_decks, remove_deck};
pub use postgres::{Directory, Node, PostgresStore};
pub use sqlite::{DatabaseError, SqliteStore, back_up};
pub use transfer::{TransferError, export, import};

pub type Pending<'a, T> = BoxFuture<'a, Result<T, StoreError>>;

/// The number of the stored format, in a database of either kind and in an export.
const FORMAT: u64 = 4;

const NOT_MIGRATED: &str = "the store has an earlier format; start this version's server on it first";

/// A game with more actions is long. It is read and played again where it holds up no shorter one.
pub const USUAL_ACTIONS: u64 = 10_000;

/// All that is kept of a token. A token is 256 random bits, so its hash needs no salt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &Token) -> Self {
        Self(Sha256::digest(token.expose()).into())
    }
}

/// A write is whole or absent, and is confirmed only once a power cut could not undo it. One that
/// fails may still have happened, so the writer must read again to find out.
pub trait Store: Send + Sync {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>>;

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()>;

    /// The room with its present game, unless there is none or it has expired. A store that several
    /// servers share also gives the room to this one, until [`release`](Self::release).
    ///
    /// This and the next refuse a game of over `most_actions` without loading it.
    fn load_room(&self, code: RoomCode, most_actions: u64) -> Pending<'_, Option<StoredRoom>>;

    /// `None` for a game that is unknown or has not ended.
    fn finished_game(&self, id: GameId, most_actions: u64) -> Pending<'_, Option<FinishedGame>>;

    /// Takes the same time however many games there are.
    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, Results>;

    /// Repeating a write is harmless. A different action at an index that is taken is a conflict. A room or
    /// a new game takes up only the latest version of a deck, and any other is [`StoreError::DeckChanged`].
    fn write(&self, write: RoomWrite) -> Pending<'_, ()>;

    /// Notes that these rooms have a visitor now. Nothing waits for it: at worst, a room expires early.
    fn touch(&self, rooms: Vec<RoomCode>);

    /// Notes that the room's last visitor has gone.
    fn release(&self, code: RoomCode) {
        self.touch(vec![code]);
    }

    /// Deletes the rooms that have expired, each with its unfinished game, then the challenges that have, and
    /// what is left of decks. Finished games stay.
    fn sweep(&self) -> Pending<'_, ()>;

    fn decks(&self) -> Result<Decks<'_>, StoreError>;

    /// The version that new games get, of the deck that has or had this id.
    fn latest_deck(&self, id: DeckId) -> Pending<'_, Option<(DeckId, Stock)>> {
        async move { self.decks()?.latest(id).await }.boxed()
    }

    fn challenges(&self) -> Result<Challenges<'_>, StoreError>;

    /// Why writes are failing, while they are.
    fn trouble(&self) -> Option<StoreError>;

    /// Finishes the writes that were asked for, and lets go of the database.
    fn close(&self) -> BoxFuture<'_, ()>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("an action does not continue its game's record")]
    Conflict,
    #[error("another node runs the room")]
    Elsewhere,
    #[error("the game has more actions than were asked for")]
    TooLong,
    #[error("the deck has been changed or deleted meanwhile")]
    DeckChanged,
    #[error("a row is damaged")]
    Damaged,
    #[error("the store is closed")]
    Closed,
    #[error("{0}")]
    Failed(String),
}
