//! What a host needs from its storage, as traits that say nothing of how it is stored.

pub mod challenges;
pub mod decks;
pub mod device_games;
mod error;
pub mod friends;
pub mod history;
mod memory;
mod paths;
pub mod players;
mod practice;
#[cfg(feature = "uploads")]
pub(crate) mod ready;

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{FinishedGame, PlayerId, RoomWrite, StoredRoom},
};
pub use flipshift_protocol::Day;
use flipshift_protocol::{DeckId, GameId, Results, RoomCode};
use futures_util::future::BoxFuture;

pub use self::{
    challenges::{ChallengeKind, ChallengeStore, NewEntry, StoredChallenge},
    decks::{DeckStore, DeckUsage, NewVersion, PreparedSave, ShownDeck, StoredDeck},
    device_games::DeviceGameStore,
    error::{Result, StoreError},
    friends::{FriendStore, StoredFriend},
    memory::{MemoryStore, Merged, key},
    paths::{media_at, media_path},
    players::{
        Account, NewDevice, Notice, PairingSide, PlayerStore, SignIn, StoredDevice, StoredPairing,
        StoredPersona, TokenHash, Voucher,
    },
    practice::{HomeworkStore, LessonRef, PracticeStore, PupilQuery, StoredHomework, StoredPupil},
};

/// The future that a store's methods return.
pub type Pending<'a, T> = BoxFuture<'a, Result<T>>;

/// A game with more actions than this is loaded and replayed apart, so that it holds up no shorter one.
pub const LONG_GAME_ACTIONS: u64 = 10_000;

/// Holds players, rooms, games and histories, and leads to devices, friends, decks and challenges.
///
/// A write is whole or absent. A store on disk confirms it only once a power cut could not undo it. A write that
/// fails may still have happened, so the writer must read again to find out.
#[async_trait]
pub trait Store: Send + Sync {
    /// Finds nobody for a borrowed token whose time is up.
    async fn find_player(&self, token: TokenHash) -> Result<Option<SignIn>>;

    async fn add_player(&self, id: PlayerId, persona: &StoredPersona, first: &NewDevice) -> Result<()>;

    /// Loads a room with its current game, unless the room is unknown or has expired. A game of over
    /// `max_actions` is refused without being read. Whoever has been erased is a former player in both.
    ///
    /// A store that several servers share also gives the room to this one, until [`release`](Self::release).
    async fn load_room(&self, code: RoomCode, max_actions: u64) -> Result<Option<StoredRoom>>;

    /// Loads a game that has ended. A game of over `max_actions` is refused without being read.
    async fn finished_game(&self, id: GameId, max_actions: u64) -> Result<Option<FinishedGame>>;

    /// Reads one page of a player's history, in the same time however many games there are.
    async fn history(&self, player: PlayerId, page: usize) -> Result<Results>;

    /// Stores what one command changed. Repeating a write is harmless, but a different action at an index that is
    /// taken is a [`StoreError::Conflict`]. A room or a new game can choose only a ready deck or a deck's latest version, and
    /// any other is [`StoreError::DeckChanged`]. A room or a game that names an erased player, or is an erased
    /// entry's, is a conflict too.
    async fn write(&self, write: RoomWrite) -> Result<()>;

    /// Notes that these rooms have a visitor now. Nothing waits for it, because at worst a room expires early.
    fn touch(&self, rooms: Vec<RoomCode>);

    /// Notes that the room's last visitor has gone.
    fn release(&self, code: RoomCode) {
        self.touch(vec![code]);
    }

    /// Deletes expired rooms with their unfinished games, expired challenges and homework, and the unused parts of decks.
    /// Finished games stay. It also finishes any erasure that was cut short.
    async fn sweep(&self) -> Result<()>;

    /// Finds the version that new games get, of the deck that has or had this id.
    async fn latest_deck(&self, id: DeckId) -> Result<Option<(DeckId, Lookalikes)>>;

    fn players(&self) -> &dyn PlayerStore;

    fn friends(&self) -> &dyn FriendStore;

    fn decks(&self) -> &dyn DeckStore;

    fn challenges(&self) -> &dyn ChallengeStore;

    /// Gives `None` for a store that takes no games from devices, such as a device's own.
    fn device_games(&self) -> Option<&dyn DeviceGameStore> {
        None
    }

    /// Gives `None` for a store that keeps no answers.
    fn practice(&self) -> Option<&dyn PracticeStore> {
        None
    }

    /// Gives `None` for a store that no pupil could reach, such as a device's own.
    fn homework(&self) -> Option<&dyn HomeworkStore> {
        None
    }

    /// Says why writes are failing, for as long as they are.
    fn write_failure(&self) -> Option<StoreError>;

    /// Finishes the writes that were asked for, and lets go of the storage.
    async fn close(&self);
}
