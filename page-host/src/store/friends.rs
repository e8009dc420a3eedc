//! Who has played with whom on a device.

use async_trait::async_trait;
use flipshift_engine::record::{Player, PlayerId, RoomRecord};
use flipshift_host::store::{FriendStore, Result, StoredFriend, key, players::Page};
use flipshift_protocol::{ModeTally, RoomCode, Settings, SharedGame};

use super::{DeviceStore, ready};

#[async_trait]
impl FriendStore for DeviceStore {
    async fn list(&self, player: PlayerId, hidden: bool, page: Page) -> Result<Vec<StoredFriend>> {
        self.read(&[key::HISTORIES], |it| ready(it.list(player, hidden, page))).await
    }

    async fn find(&self, player: PlayerId, friend: PlayerId) -> Result<Option<StoredFriend>> {
        self.read(&[&key::history(player), &key::history(friend)], |it| ready(it.find(player, friend))).await
    }

    async fn games(&self, player: PlayerId, friend: PlayerId) -> Result<(Vec<ModeTally>, Vec<SharedGame>)> {
        self.read(&[&key::history(player)], |it| ready(it.games(player, friend))).await
    }

    async fn last_game(
        &self,
        player: PlayerId,
        friend: PlayerId,
    ) -> Result<Option<(Settings, Vec<Option<Player>>)>> {
        self.with(|view| {
            let (_, last) = ready(view.load(&key::history(player)).memory()?.games(player, friend))?;
            ready(view.load_all(last.first().map(|it| key::game(it.id))).memory()?.last_game(player, friend))
        })
        .await
    }

    async fn hide(&self, player: PlayerId, friend: PlayerId, hidden: bool) -> Result<()> {
        self.change(&[&key::history(player)], |it| ready(it.hide(player, friend, hidden))).await
    }

    async fn open_table(&self, earlier: Option<RoomCode>, code: RoomCode, room: RoomRecord) -> Result<()> {
        self.with(|view| {
            view.load(&key::room(code)).load_all(room.chosen_deck().map(key::deck_named));
            view.change(|it| ready(it.open_table(earlier, code, room.clone())))
        })
        .await
    }
}
