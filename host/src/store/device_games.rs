//! The storage of the games that devices hand over.

use async_trait::async_trait;
use flipshift_engine::record::StoredGame;
use flipshift_protocol::{GameId, Seed};

use super::error::Result;

/// The SHA-256 of a game's actions, without their times.
pub type ActionsHash = [u8; 32];

/// What a store already has with some seed.
pub enum KnownDeal {
    Challenge,
    /// A game that the server dealt, which may still be running.
    ServerGame,
    DeviceGame {
        id: GameId,
        actions: ActionsHash,
        is_erased: bool,
    },
}

pub struct NewDeviceGame {
    /// It has its result.
    pub game: StoredGame,
    pub actions: ActionsHash,
    /// In milliseconds since 1970.
    pub ended_at: u64,
    /// Whether its deck, if it has one, was read as the latest version.
    pub has_latest_deck: bool,
}

#[async_trait]
pub trait DeviceGameStore: Send + Sync {
    async fn find_deal(&self, seed: &Seed) -> Result<Option<KnownDeal>>;

    /// Adds a game, and credits its people as of the time that it ended. It is a conflict if a device's game has
    /// the same seed, or if one of its people has been erased. Its deck must not have changed since it was read.
    async fn add(&self, new: &NewDeviceGame) -> Result<()>;
}
