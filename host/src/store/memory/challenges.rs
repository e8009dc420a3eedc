//! The challenges of the store in memory.

use std::{cmp::Reverse, time::Duration};

use async_trait::async_trait;
use flipshift_engine::record::{ChallengeRecord, Entry, EntryStage, PlayerId, Progress, ProgressReport};
use flipshift_protocol::{EntrantNumber, ListedChallenge, RoomCode};
use serde::{Deserialize, Serialize};

use super::{
    MemoryStore, State,
    forms::{ChallengeForm, EntryForm, ScheduleForm},
};
use crate::store::{
    ChallengeKind, ChallengeStore, Day, NewEntry, Result, StoredChallenge,
    challenges::{ChallengeKey, Entries, MAX_UPTIME_STEP_MS, Schedule, UPTIME_READ_AHEAD_MS, millis},
};

#[derive(Serialize, Deserialize)]
pub struct MemoryChallenge {
    #[serde(with = "ChallengeForm")]
    pub record: ChallengeRecord,
    pub owner: Option<PlayerId>,
    #[serde(with = "ScheduleForm")]
    pub schedule: Schedule,
    request: Option<String>,
    day: Option<Day>,
    /// The uptime at its close, once it has closed.
    closed_up_ms: Option<i64>,
    created_at: u64,
    entries: Vec<MemoryEntry>,
    /// The highest number that an entry has had.
    entrants: EntrantNumber,
    changes: u64,
}

#[derive(Serialize, Deserialize)]
struct MemoryEntry {
    #[serde(with = "EntryForm")]
    entry: Entry,
    streak: u32,
    /// The uptime at its first move.
    began: Option<i64>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Uptime {
    up_ms: i64,
    seen_at: i64,
}

impl Uptime {
    /// Gives the uptime at `time`, if hosts have run for at most `max_ms` since it was last advanced.
    fn at(&self, time: i64, max_ms: i64) -> i64 {
        self.up_ms + (time - self.seen_at).min(max_ms)
    }

    fn advance(&mut self, now: i64, max_ms: i64) -> i64 {
        (self.up_ms, self.seen_at) = (self.at(now, max_ms).max(self.up_ms), now);
        self.up_ms
    }
}

impl MemoryChallenge {
    pub fn is_running(&self, now: i64) -> bool {
        self.closed_up_ms.is_none() && self.schedule.closes_at > now
    }

    /// Takes an entry out. Its number is never given again.
    pub fn remove_entry(&mut self, is_it: impl Fn(&Entry) -> bool) -> Option<Entry> {
        let removed = self.entries.extract_if(.., |kept| is_it(&kept.entry)).next()?;
        self.changes += 1;
        Some(removed.entry)
    }

    pub fn has_closed(&self) -> bool {
        self.closed_up_ms.is_some()
    }

    pub fn has_attempt_in(&self, room: RoomCode) -> bool {
        self.entries.iter().any(|it| it.entry.room == room)
    }

    pub fn is_daily(&self) -> bool {
        self.day.is_some()
    }

    /// Lists it for its owner or an entrant, with the time at which they came to it.
    pub fn listed_for(&self, player: PlayerId, now: i64) -> Option<(u64, ListedChallenge)> {
        let (yours, terms) = (self.owner == Some(player), &self.record.terms);
        let entered_at =
            self.entries.iter().find(|it| it.entry.player == player).and_then(|it| it.entry.named_at);
        let listed = ListedChallenge {
            code: self.record.code,
            title: terms.title.clone(),
            game: terms.settings.clone(),
            yours,
            open: self.is_running(now),
            closes_at: self.schedule.closes_at.unsigned_abs() / 1000,
        };
        Some((entered_at.max(yours.then_some(self.created_at))?, listed))
    }

    fn close(&mut self, now: i64, uptime: &Uptime) {
        if self.closed_up_ms.is_none() {
            self.schedule.closes_at = self.schedule.closes_at.min(now);
            self.closed_up_ms = Some(uptime.at(self.schedule.closes_at, MAX_UPTIME_STEP_MS));
        }
    }
}

impl State {
    pub(super) fn save_report(&mut self, ProgressReport { challenge, player, progress }: ProgressReport) {
        let (now, mut uptime) = (self.now, std::mem::take(&mut self.uptime));
        if let Some(kept) = self.change_entry(challenge, |entry| entry.player == player) {
            if progress.stage != EntryStage::Entered {
                kept.began.get_or_insert_with(|| uptime.advance(now, MAX_UPTIME_STEP_MS));
            } else if progress != kept.entry.progress {
                kept.entry.named_at = Some(now.unsigned_abs());
            }
            kept.entry.progress = progress;
        }
        self.uptime = uptime;
    }

    /// Adds another store's challenge, or the entries of it that this store lacks. `uptime` is that store's.
    pub(super) fn merge_challenge(&mut self, mut new: MemoryChallenge, uptime: Uptime) {
        let (entries, seed) = (std::mem::take(&mut new.entries), new.record.seed.clone());
        let ahead_ms = self.uptime.up_ms.saturating_sub(uptime.up_ms);
        let moved = |up_ms: i64| up_ms.saturating_add(ahead_ms);
        (new.entrants, new.closed_up_ms) = (0, new.closed_up_ms.map(moved));
        let own = self.challenges.entry(new.record.code).or_insert(new);
        for MemoryEntry { entry, streak, began } in entries {
            if own.record.seed == seed
                && own.entries.iter().all(|it| it.entry.player != entry.player)
                && let Some(number) = own.entrants.checked_add(1)
            {
                (own.entrants, own.changes) = (number, own.changes + 1);
                let entry = Entry { number, ..entry };
                own.entries.push(MemoryEntry { entry, streak, began: began.map(moved) });
            }
        }
    }

    fn change_entry(&mut self, code: RoomCode, is_it: impl Fn(&Entry) -> bool) -> Option<&mut MemoryEntry> {
        let challenge = self.challenges.get_mut(&code)?;
        challenge.changes += 1;
        challenge.entries.iter_mut().find(|kept| is_it(&kept.entry))
    }

    fn timed_entries(&self, code: RoomCode) -> impl Iterator<Item = Entry> {
        let up_ms = self.uptime.at(self.now, UPTIME_READ_AHEAD_MS).max(self.uptime.up_ms);
        self.challenges.get(&code).into_iter().flat_map(move |challenge| {
            let ran_ms = move |began: i64| (challenge.closed_up_ms.unwrap_or(up_ms) - began).max(0) as u64;
            challenge.entries.iter().map(move |it| Entry { ran_ms: it.began.map(ran_ms), ..it.entry.clone() })
        })
    }

    fn find_by_key(&self, key @ (_, request, day): ChallengeKey) -> Option<RoomCode> {
        let mut challenges = self.challenges.values().filter(|_| request.is_some() || day.is_some());
        challenges.find(|it| (it.owner, it.request.as_deref(), it.day) == key).map(|it| it.record.code)
    }
}

#[async_trait]
impl ChallengeStore for MemoryStore {
    async fn add(&self, record: &ChallengeRecord, kind: ChallengeKind<'_>) -> Result<()> {
        let (mut state, key @ (owner, request, day)) = (self.state()?, kind.key());
        let (schedule, request) = (kind.schedule(state.now), request.map(String::from));
        let is_erased = owner.is_some_and(|owner| state.erased_players.contains(&owner));
        let is_wanted = !is_erased && state.find_by_key(key).is_none();
        if is_wanted && record.terms.settings.deck().is_none_or(|deck| state.is_latest(deck)) {
            let (record, (closed_up_ms, entries, entrants, changes)) = (record.clone(), Default::default());
            let created_at = state.now.unsigned_abs();
            let new = MemoryChallenge {
                record,
                owner,
                schedule,
                request,
                day,
                closed_up_ms,
                created_at,
                entries,
                entrants,
                changes,
            };
            state.challenges.entry(new.record.code).or_insert(new);
        }
        Ok(())
    }

    async fn find(&self, code: RoomCode) -> Result<Option<StoredChallenge>> {
        self.close_overdue().await?;
        let state = self.state()?;
        Ok(state.challenges.get(&code).map(|challenge| StoredChallenge {
            record: challenge.record.clone(),
            owner: challenge.owner,
            day: challenge.day,
            starts_in_ms: challenge.schedule.starts_at.map(|at| at - state.now),
            closes_at: challenge.schedule.closes_at.unsigned_abs(),
            closes_in_ms: challenge.schedule.closes_at - state.now,
            open: challenge.closed_up_ms.is_none(),
            entrants: challenge.entrants,
            changes: challenge.changes,
            uptime_ms: state.uptime.up_ms.unsigned_abs(),
        }))
    }

    async fn find_by_key(&self, key: ChallengeKey<'_>) -> Result<Option<RoomCode>> {
        Ok(self.state()?.find_by_key(key))
    }

    async fn start(&self, code: RoomCode, countdown: Duration) -> Result<()> {
        let State { now, challenges, .. } = &mut *self.state()?;
        if let Some(challenge) = challenges.get_mut(&code).filter(|challenge| challenge.is_running(*now))
            && let Some(open_ms) = challenge.schedule.open_ms
        {
            let at = *now + millis(countdown);
            challenge.schedule = Schedule { starts_at: Some(at), closes_at: at + open_ms, open_ms: None };
        }
        Ok(())
    }

    async fn close(&self, code: RoomCode) -> Result<()> {
        let State { now, challenges, uptime, .. } = &mut *self.state()?;
        challenges.entry(code).and_modify(|challenge| challenge.close(*now, uptime));
        Ok(())
    }

    async fn close_overdue(&self) -> Result<()> {
        let State { now, challenges, uptime, .. } = &mut *self.state()?;
        challenges.values_mut().filter(|it| !it.is_running(*now)).for_each(|it| it.close(*now, uptime));
        Ok(())
    }

    async fn add_entry(&self, code: RoomCode, new: NewEntry<'_>) -> Result<()> {
        let NewEntry { player, room, streak, most } = new;
        let State { now, challenges, erased_players, .. } = &mut *self.state()?;
        if let Some(MemoryChallenge { closed_up_ms: None, entries, entrants, changes, .. }) =
            challenges.get_mut(&code)
            && *entrants < most
            && !erased_players.contains(&player.id)
            && entries.iter().all(|kept| kept.entry.player != player.id)
        {
            *entrants += 1;
            let entry = Entry {
                player: player.id,
                number: *entrants,
                room,
                struck: false,
                name_struck: false,
                named_at: entries.last().and_then(|last| last.entry.named_at).max(Some(now.unsigned_abs())),
                ran_ms: None,
                progress: Progress::of(player),
            };
            entries.push(MemoryEntry { entry, streak, began: None });
            *changes += 1;
        }
        Ok(())
    }

    async fn move_entry(&self, code: RoomCode, entry: &Entry, room: RoomCode) -> Result<()> {
        let is_it = |it: &Entry| {
            (it.player, it.room, it.progress.stage) == (entry.player, entry.room, EntryStage::Entered)
        };
        if let Some(kept) = self.state()?.change_entry(code, is_it) {
            kept.entry.room = room;
        }
        Ok(())
    }

    async fn strike(&self, code: RoomCode, number: EntrantNumber, entry: bool, name: bool) -> Result<()> {
        if let Some(kept) = self.state()?.change_entry(code, |entry| entry.number == number) {
            (kept.entry.struck, kept.entry.name_struck) = (entry, name);
        }
        Ok(())
    }

    async fn entry(&self, code: RoomCode, player: PlayerId) -> Result<Option<Entry>> {
        Ok(self.state()?.timed_entries(code).find(|entry| entry.player == player))
    }

    async fn entries(&self, code: RoomCode) -> Result<Entries> {
        Ok(Box::new(self.state()?.timed_entries(code).map(Ok).collect::<Vec<_>>().into_iter()))
    }

    async fn any_playing(&self) -> Result<bool> {
        let state = self.state()?;
        let mut entries =
            state.challenges.values().filter(|it| it.is_running(state.now)).flat_map(|it| &it.entries);
        Ok(entries.any(|kept| kept.entry.progress.stage == EntryStage::Playing))
    }

    async fn advance_uptime(&self, seen: Duration) -> Result<()> {
        let State { now, uptime, .. } = &mut *self.state()?;
        uptime.advance(*now, millis(seen));
        Ok(())
    }

    async fn now(&self) -> Result<i64> {
        Ok(self.state()?.now)
    }

    async fn finished_days(&self, player: PlayerId, last: Day) -> Result<Vec<(Day, u32)>> {
        let has_finished =
            |it: &&MemoryEntry| (it.entry.player, it.entry.progress.stage) == (player, EntryStage::Finished);
        let finished = |it: &MemoryChallenge| {
            Some((it.day.filter(|&day| day <= last)?, it.entries.iter().find(has_finished)?.streak))
        };
        let mut days: Vec<_> = self.state()?.challenges.values().filter_map(finished).collect();
        days.sort_by_key(|&(day, _)| Reverse(day));
        Ok(days)
    }
}
