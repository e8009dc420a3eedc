//! The players of a device. Each has one token, and none can be paired or recovered.

use async_trait::async_trait;
use flipshift_engine::record::PlayerId;
use flipshift_host::store::{
    Account, NewDevice, Notice, PairingSide, PlayerStore, Result, StoreError, StoredPairing, StoredPersona,
    TokenHash, Voucher, key, players::Page,
};
use flipshift_protocol::{DeviceId, EntrantNumber, GameSummary, ListedChallenge, RoomCode, UnfinishedGame};

use super::{DeviceStore, keys, ready};

fn needs_a_server<T>() -> Result<T> {
    Err(StoreError::Failed("only a server has other devices".into()))
}

#[async_trait]
impl PlayerStore for DeviceStore {
    async fn account(&self, player: PlayerId) -> Result<Option<Account>> {
        self.read(&[&key::history(player), key::DECKS], |it| ready(it.account(player))).await
    }

    async fn set_persona(&self, player: PlayerId, persona: &StoredPersona) -> Result<()> {
        self.change(&[], |it| ready(it.set_persona(player, persona))).await
    }

    async fn add_device(&self, _: PlayerId, _: &NewDevice, _: Voucher) -> Result<()> {
        needs_a_server()
    }

    async fn revoke(&self, _: PlayerId, _: DeviceId) -> Result<()> {
        needs_a_server()
    }

    async fn set_recovery_key(&self, _: PlayerId, _: TokenHash, _: DeviceId) -> Result<()> {
        needs_a_server()
    }

    async fn find_by_recovery_key(&self, _: TokenHash) -> Result<Option<PlayerId>> {
        Ok(None)
    }

    async fn open_pairing(&self, _: TokenHash, _: PlayerId) -> Result<bool> {
        needs_a_server()
    }

    async fn request_pairing(&self, _: TokenHash, _: &str, _: TokenHash) -> Result<bool> {
        Ok(false)
    }

    async fn pairing(&self, _: TokenHash) -> Result<Option<StoredPairing>> {
        Ok(None)
    }

    async fn touch_pairing(&self, _: TokenHash, _: PairingSide) -> Result<()> {
        Ok(())
    }

    async fn end_pairing(&self, _: TokenHash) -> Result<()> {
        Ok(())
    }

    async fn notices(&self, read_at: Option<u64>) -> Result<(u64, Vec<Notice>)> {
        self.read(&[], |it| ready(it.notices(read_at))).await
    }

    async fn unfinished_games(&self, player: PlayerId, most: usize) -> Result<Vec<UnfinishedGame>> {
        let needed = [key::ROOMS, key::RUNNING_GAMES, key::OPEN_CHALLENGES];
        self.read(&needed, |it| ready(it.unfinished_games(player, most))).await
    }

    async fn challenges_of(
        &self,
        player: PlayerId,
        with_daily: bool,
        page: Page,
    ) -> Result<Vec<ListedChallenge>> {
        self.read(&[key::CHALLENGES], |it| ready(it.challenges_of(player, with_daily, page))).await
    }

    async fn finished_games(&self, player: PlayerId, page: Page) -> Result<Vec<Option<GameSummary>>> {
        self.with(|view| {
            let games = view.load(&key::history(player)).memory()?.games_of(player);
            ready(view.load_all(page.of(games).map(key::game)).memory()?.finished_games(player, page))
        })
        .await
    }

    /// What is known of their decks on the server goes too, so that none is deleted there for being gone here.
    async fn begin_erasure(&self, player: PlayerId) -> Result<()> {
        self.with(|view| {
            view.rows.remove(&keys::sync_of(player));
            super::answers::erase(view.rows, player);
            view.load_everything().change(|it| ready(it.begin_erasure(player)))
        })
        .await
    }

    async fn finish_erasure(&self, player: PlayerId) -> Result<()> {
        self.change(&[], |it| ready(it.finish_erasure(player))).await
    }

    async fn erase_entry(&self, challenge: RoomCode, number: EntrantNumber) -> Result<()> {
        self.with(|view| view.load_everything().change(|it| ready(it.erase_entry(challenge, number)))).await
    }
}
