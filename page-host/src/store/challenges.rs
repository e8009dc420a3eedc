//! The challenges of a device. Its deal of the day follows from the date, so every device has the same.

use std::time::Duration;

use async_trait::async_trait;
use flipshift_engine::record::{ChallengeRecord, Entry, PlayerId};
use flipshift_host::store::{
    ChallengeKind, ChallengeStore, Day, NewEntry, Result, StoredChallenge,
    challenges::{ChallengeKey, Entries},
    key,
};
use flipshift_protocol::{EntrantNumber, RoomCode, Seed};
use sha2::{Digest, Sha256};

use super::{DeviceStore, ready};

/// Changing this would give people who compare results different deals.
const DEAL_OF_THE_DAY: &[u8] = b"flipshift/1/day";

#[async_trait]
impl ChallengeStore for DeviceStore {
    async fn add(&self, record: &ChallengeRecord, kind: ChallengeKind<'_>) -> Result<()> {
        let mut record = record.clone();
        if let ChallengeKind::Daily(day) = kind {
            let hash: [u8; 32] =
                Sha256::new_with_prefix(DEAL_OF_THE_DAY).chain_update(day.to_be_bytes()).finalize().into();
            record.code = RoomCode::from_random(u64::from_be_bytes(std::array::from_fn(|at| hash[at])));
            record.seed = Seed::new(hash);
        }
        self.with(|view| {
            view.load(key::CHALLENGES).load_all(record.terms.settings.deck().map(key::deck_named));
            view.change(|it| ready(it.add(&record, kind)))
        })
        .await
    }

    async fn find(&self, code: RoomCode) -> Result<Option<StoredChallenge>> {
        self.change(&[&key::challenge(code)], |it| ready(it.find(code))).await
    }

    async fn find_by_key(&self, key: ChallengeKey<'_>) -> Result<Option<RoomCode>> {
        self.read(&[key::CHALLENGES], |it| ready(it.find_by_key(key))).await
    }

    async fn start(&self, code: RoomCode, countdown: Duration) -> Result<()> {
        self.change(&[&key::challenge(code)], |it| ready(it.start(code, countdown))).await
    }

    async fn close(&self, code: RoomCode) -> Result<()> {
        self.change(&[&key::challenge(code)], |it| ready(it.close(code))).await
    }

    async fn close_overdue(&self) -> Result<()> {
        self.change(&[key::OPEN_CHALLENGES], |it| ready(it.close_overdue())).await
    }

    async fn add_entry(&self, code: RoomCode, new: NewEntry<'_>) -> Result<()> {
        self.change(&[&key::challenge(code)], |it| ready(it.add_entry(code, NewEntry { ..new }))).await
    }

    async fn move_entry(&self, code: RoomCode, entry: &Entry, room: RoomCode) -> Result<()> {
        self.change(&[&key::challenge(code)], |it| ready(it.move_entry(code, entry, room))).await
    }

    async fn strike(&self, code: RoomCode, number: EntrantNumber, entry: bool, name: bool) -> Result<()> {
        self.change(&[&key::challenge(code)], |it| ready(it.strike(code, number, entry, name))).await
    }

    async fn entry(&self, code: RoomCode, player: PlayerId) -> Result<Option<Entry>> {
        self.read(&[&key::challenge(code)], |it| ready(it.entry(code, player))).await
    }

    async fn entries(&self, code: RoomCode) -> Result<Entries> {
        self.read(&[&key::challenge(code)], |it| ready(it.entries(code))).await
    }

    async fn any_playing(&self) -> Result<bool> {
        self.read(&[key::OPEN_CHALLENGES], |it| ready(it.any_playing())).await
    }

    async fn advance_uptime(&self, seen: Duration) -> Result<()> {
        self.change(&[], |it| ready(it.advance_uptime(seen))).await
    }

    async fn now(&self) -> Result<i64> {
        Ok((self.clock)())
    }

    async fn finished_days(&self, player: PlayerId, last: Day) -> Result<Vec<(Day, u32)>> {
        self.read(&[key::CHALLENGES], |it| ready(it.finished_days(player, last))).await
    }
}
