//! The storage of players and their devices. Times are by the store's clock, in milliseconds since 1970.

use std::time::Duration;

use async_trait::async_trait;
use flipshift_engine::record::{PlayerId, RoomRecord};
use flipshift_protocol::{
    DeviceId, EntrantNumber, GameSummary, ListedChallenge, Persona, RoomCode, Token, UnfinishedGame,
};
use sha2::{Digest, Sha256};

use super::error::Result;

/// A host also reads the notices from this long before its last read. So it misses none that was slow to commit,
/// and no connection that signed in just before its notice.
pub const NOTICE_OVERLAP: Duration = Duration::from_secs(45);

/// A notice, and a pairing that nobody has ended, is deleted after this.
pub const NOTICE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// All that is stored of a token, a recovery key or a pairing code. They are random, so their hashes need no salt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &Token) -> Self {
        Self(Sha256::digest(token.expose()).into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredPersona {
    pub persona: Persona,
    /// The last `chosen_at` that lay in the future. It has been counted, as the time at which it came.
    pub claimed_at: Option<u64>,
}

/// What a token leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignIn {
    pub player: PlayerId,
    pub device: DeviceId,
    /// Only a borrowed device has an end.
    pub ends_at: Option<u64>,
    pub persona: StoredPersona,
    pub now: u64,
}

pub struct NewDevice {
    pub id: DeviceId,
    pub token: TokenHash,
    pub name: String,
    /// How long its token works, if it is borrowed.
    pub lifetime: Option<Duration>,
}

#[derive(Clone)]
pub struct StoredDevice {
    pub id: DeviceId,
    pub name: String,
    pub added_at: u64,
    pub ends_at: Option<u64>,
}

pub struct Account {
    pub persona: Persona,
    pub created_at: u64,
    /// Those whose tokens work, the oldest first.
    pub devices: Vec<StoredDevice>,
    /// The device that made the recovery key, if there is one.
    pub key_maker: Option<DeviceId>,
    pub finished_games: u64,
    pub decks: usize,
}

/// What entitles a new device to a player. It is checked in the write that adds the device.
#[derive(Clone, Copy)]
pub enum Voucher {
    RecoveryKey(TokenHash),
    /// The pairing with this code, which that write ends, and the device that said yes to it.
    Pairing {
        code: TokenHash,
        by: DeviceId,
    },
}

#[derive(Clone, Copy)]
pub enum PairingSide {
    Showing,
    Asking,
}

pub struct StoredPairing {
    /// Once a device has typed the code: its name, and the hash of the token that it would use.
    pub request: Option<(String, TokenHash)>,
    /// For how long the side that has been quiet for longer has not shown that it is there.
    pub silence: Duration,
}

/// Something that every host must act on, whichever process has done it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notice {
    /// The device was revoked, or its time is up.
    SignedOut(PlayerId, DeviceId),
    /// The player's erasure has begun.
    Erasing(PlayerId),
    Erased(PlayerId),
    /// The player's entry was erased, with the room of its attempt.
    EntryErased(PlayerId, RoomCode),
}

#[async_trait]
pub trait PlayerStore: Send + Sync {
    async fn account(&self, player: PlayerId) -> Result<Option<Account>>;

    /// Does nothing if a persona that was chosen later has been stored meanwhile.
    async fn set_persona(&self, player: PlayerId, persona: &StoredPersona) -> Result<()>;

    /// Does nothing unless the voucher holds. Look the token up to find out.
    async fn add_device(&self, player: PlayerId, device: &NewDevice, voucher: Voucher) -> Result<()>;

    /// Also voids the recovery key, if this device made it.
    async fn revoke(&self, player: PlayerId, device: DeviceId) -> Result<()>;

    /// Replaces the player's key, unless the device that made the new one has been revoked meanwhile.
    async fn set_recovery_key(&self, player: PlayerId, key: TokenHash, by: DeviceId) -> Result<()>;

    async fn find_by_recovery_key(&self, key: TokenHash) -> Result<Option<PlayerId>>;

    /// Says no if the code is in use.
    async fn open_pairing(&self, code: TokenHash, player: PlayerId) -> Result<bool>;

    /// Uses the code up. Says no if it is unknown, used or too old.
    async fn request_pairing(&self, code: TokenHash, device: &str, token: TokenHash) -> Result<bool>;

    async fn pairing(&self, code: TokenHash) -> Result<Option<StoredPairing>>;

    /// Notes that one side of a pairing is still there.
    async fn touch_pairing(&self, code: TokenHash, side: PairingSide) -> Result<()>;

    async fn end_pairing(&self, code: TokenHash) -> Result<()>;

    /// Gives the present time, and the notices from [`NOTICE_OVERLAP`] before the time `read_at` on. A borrowed
    /// device has one as soon as its time is up. The work does not depend on how many players there are.
    async fn notices(&self, read_at: Option<u64>) -> Result<(u64, Vec<Notice>)>;

    /// Lists the running games that the player is still in, the last visited first.
    async fn unfinished_games(&self, player: PlayerId, most: usize) -> Result<Vec<UnfinishedGame>>;

    /// Lists the challenges that the player has made or entered, the latest first.
    async fn challenges_of(
        &self,
        player: PlayerId,
        with_daily: bool,
        page: Page,
    ) -> Result<Vec<ListedChallenge>>;

    /// Lists games of the player's history, the oldest first. A game whose row is damaged is `None`.
    async fn finished_games(&self, player: PlayerId, page: Page) -> Result<Vec<Option<GameSummary>>>;

    /// Takes the player's tokens and key, and from then on stores nothing more of theirs.
    async fn begin_erasure(&self, player: PlayerId) -> Result<()>;

    /// Erases all else of a player whose erasure has begun. If it is cut short, a sweep does the rest.
    async fn finish_erasure(&self, player: PlayerId) -> Result<()>;

    /// Erases an entry with its room and its game, wholly or not at all. Does nothing if it is gone already.
    async fn erase_entry(&self, challenge: RoomCode, number: EntrantNumber) -> Result<()>;
}

/// A part of a list.
#[derive(Clone, Copy)]
pub struct Page {
    pub skip: usize,
    pub most: usize,
}

impl Page {
    pub fn first(most: usize) -> Self {
        Self { skip: 0, most }
    }

    pub fn of<T>(self, all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        all.into_iter().skip(self.skip).take(self.most)
    }
}

/// Describes a running game to one of its players. An attempt needs the `title` of a challenge that is still open.
pub fn unfinished_game(
    room: RoomCode,
    record: &RoomRecord,
    player: PlayerId,
    title: Option<String>,
) -> Option<UnfinishedGame> {
    let others = record.seated().filter(|it| it.id != player).map(|it| it.name.clone()).collect();
    let (game, challenge) = (record.settings.clone(), record.challenge);
    (challenge.is_some() == title.is_some()).then_some(UnfinishedGame {
        room,
        game,
        others,
        challenge,
        title,
    })
}

/// Whether the erased player is the only person who has a seat in a room, which then goes with them.
pub fn is_deleted_with(record: &RoomRecord, erased: PlayerId) -> bool {
    let mut people = record.seated().filter(|it| it.is_person()).peekable();
    people.peek().is_some() && people.all(|it| it.id == erased)
}
