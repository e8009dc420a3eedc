//! The storage of whom each player has played with. It is kept as games end, so that no read scans the games.

use async_trait::async_trait;
use flipshift_engine::record::{Player, PlayerId, RoomRecord};
use flipshift_protocol::{Friend, ModeTally, RoomCode, Settings, SharedGame, SharedOutcome, Tally};

use super::{error::Result, players::Page};

pub struct StoredFriend {
    /// It has their present name and picture, and is never `waiting`.
    pub friend: Friend,
    /// They have hidden the player who asks.
    pub has_hidden: bool,
    pub streak: i32,
    /// The room of the two's latest game alone, or the one made for them since. It may be gone, or others' by now.
    pub table: Option<RoomCode>,
}

#[async_trait]
pub trait FriendStore: Send + Sync {
    /// Lists those who are hidden, or those who are not. The one who was last played with comes first.
    async fn list(&self, player: PlayerId, hidden: bool, page: Page) -> Result<Vec<StoredFriend>>;

    async fn find(&self, player: PlayerId, friend: PlayerId) -> Result<Option<StoredFriend>>;

    /// Gives the two's score by mode, in the order of the modes' names, and their last games, the latest first.
    async fn games(&self, player: PlayerId, friend: PlayerId) -> Result<(Vec<ModeTally>, Vec<SharedGame>)>;

    /// Gives the settings and the players of the two's last game, unless it cannot be read.
    async fn last_game(
        &self,
        player: PlayerId,
        friend: PlayerId,
    ) -> Result<Option<(Settings, Vec<Option<Player>>)>>;

    async fn hide(&self, player: PlayerId, friend: PlayerId, hidden: bool) -> Result<()>;

    /// Stores a new room as the table of its `pair`. It does nothing if their table is no longer `earlier`, if the
    /// code is taken, or if the deck has just changed. Read the table back to find out.
    async fn open_table(&self, earlier: Option<RoomCode>, code: RoomCode, room: RoomRecord) -> Result<()>;
}

/// What one game adds to a tally.
pub fn tally_of(outcome: SharedOutcome) -> Tally {
    use SharedOutcome::{Lost, Tied, Together, Won};
    let [won, lost, tied, together] = [Won, Lost, Tied, Together].map(|it| u32::from(it == outcome));
    Tally { won, lost, tied, together }
}
