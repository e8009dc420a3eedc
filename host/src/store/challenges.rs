//! The storage of challenges and their entries. Times are by the store's clock, in milliseconds since 1970.
//!
//! An attempt is timed by the store's *uptime*: a second clock, which runs only while some host does.

use std::{ops::RangeInclusive, time::Duration};

use async_trait::async_trait;
use flipshift_engine::record::{ChallengeRecord, Entry, Player, PlayerId};
use flipshift_protocol::{Day, EntrantNumber, NewChallenge, RoomCode};

use super::error::Result;

const HOUR_MS: i64 = 60 * 60 * 1000;
pub const DAY_MS: i64 = 24 * HOUR_MS;

/// A date begins in UTC+14, and ends in UTC−12.
const FURTHEST_AHEAD_MS: i64 = 14 * HOUR_MS;
const FURTHEST_BEHIND_MS: i64 = 12 * HOUR_MS;

/// A daily deal stays open this long after its date has ended everywhere, for the attempts that have begun.
const GRACE_MS: i64 = HOUR_MS;

/// A challenge that is never started closes after this.
const MAX_HOLD_MS: i64 = *NewChallenge::OPEN_SECONDS.end() * 1000;

/// A first move or a close advances the uptime by this much at most. A longer gap means that no host ran.
pub const MAX_UPTIME_STEP_MS: i64 = 15_000;

/// A read counts the uptime on for this long after its last advance, which comes each second while it matters.
pub const UPTIME_READ_AHEAD_MS: i64 = 1000;

/// Whose a new challenge is, and how long it runs.
#[derive(Clone, Copy)]
pub enum ChallengeKind<'a> {
    Owned { owner: PlayerId, held: bool, open_for: Duration, request: Option<&'a str> },
    Daily(Day),
}

/// A challenge's owner, the owner's id for the request that made it, and its day. If it has a request or a day,
/// no other challenge has the same key.
pub type ChallengeKey<'a> = (Option<PlayerId>, Option<&'a str>, Option<Day>);

/// When a challenge starts and closes.
pub struct Schedule {
    /// This is `None` while the start is held.
    pub starts_at: Option<i64>,
    pub closes_at: i64,
    /// A held challenge stays open this long from its start.
    pub open_ms: Option<i64>,
}

impl<'a> ChallengeKind<'a> {
    pub fn schedule(self, now: i64) -> Schedule {
        let (closes_at, open_ms) = match self {
            Self::Owned { held: true, open_for, .. } => (now + MAX_HOLD_MS, Some(millis(open_for))),
            Self::Owned { open_for, .. } => (now + millis(open_for), None),
            Self::Daily(day) => ((day + 1) * DAY_MS + FURTHEST_BEHIND_MS + GRACE_MS, None),
        };
        Schedule { starts_at: open_ms.is_none().then_some(0), closes_at, open_ms }
    }

    pub fn key(self) -> ChallengeKey<'a> {
        match self {
            Self::Owned { owner, request, .. } => (Some(owner), request, None),
            Self::Daily(day) => (None, None, Some(day)),
        }
    }
}

#[derive(Clone)]
pub struct StoredChallenge {
    pub record: ChallengeRecord,
    /// A daily deal has a `day` instead.
    pub owner: Option<PlayerId>,
    pub day: Option<Day>,
    /// This is `None` while the start is held, and negative once it has started.
    pub starts_in_ms: Option<i64>,
    pub closes_at: u64,
    /// This is negative once it has closed.
    pub closes_in_ms: i64,
    pub open: bool,
    /// The highest number so far, so it counts those who are struck out or erased too.
    pub entrants: EntrantNumber,
    /// This grows with every change to an entry.
    pub changes: u64,
    pub uptime_ms: u64,
}

impl StoredChallenge {
    /// Says whether it takes new entrants.
    pub fn admits(&self) -> bool {
        self.open && (self.day.is_none() || self.closes_in_ms > GRACE_MS)
    }
}

pub struct NewEntry<'a> {
    pub player: &'a Player,
    pub room: RoomCode,
    /// The player's streak before this deal.
    pub streak: u32,
    /// The challenge is full once it has this many entries.
    pub most: EntrantNumber,
}

/// Entries that are parsed only as they are taken, so that the caller chooses the thread for that work.
pub type Entries = Box<dyn Iterator<Item = Result<Entry>> + Send>;

#[async_trait]
pub trait ChallengeStore: Send + Sync {
    /// Does nothing if its code, day or request is taken, or its deck has just changed. Read it back to find out.
    async fn add(&self, record: &ChallengeRecord, kind: ChallengeKind<'_>) -> Result<()>;

    /// Closes an overdue challenge first, so that no change of the clock can open it again after its seed is out.
    async fn find(&self, code: RoomCode) -> Result<Option<StoredChallenge>>;

    /// Finds the deal of this day, or the challenge that this request of this owner has made.
    async fn find_by_key(&self, key: ChallengeKey<'_>) -> Result<Option<RoomCode>>;

    /// Starts a held challenge at the end of the countdown. Does nothing to one that has started or closed.
    async fn start(&self, code: RoomCode, countdown: Duration) -> Result<()>;

    /// Stops the time of its attempts now, or at the moment that it fell due if that was earlier.
    async fn close(&self, code: RoomCode) -> Result<()>;

    async fn close_overdue(&self) -> Result<()>;

    /// Does nothing if the player has an entry, the challenge has closed or is full, or another node has just taken
    /// the same number.
    async fn add_entry(&self, code: RoomCode, new: NewEntry<'_>) -> Result<()>;

    /// Gives another room to an entry that has not begun, because the code of its own turned out to be taken.
    async fn move_entry(&self, code: RoomCode, entry: &Entry, room: RoomCode) -> Result<()>;

    /// Sets whether an entry is struck out of the standings, and whether its name is hidden.
    async fn strike(&self, code: RoomCode, number: EntrantNumber, entry: bool, name: bool) -> Result<()>;

    async fn entry(&self, code: RoomCode, player: PlayerId) -> Result<Option<Entry>>;

    /// Lists the entries in the order of their numbers.
    async fn entries(&self, code: RoomCode) -> Result<Entries>;

    /// Says whether the time of any attempt is running.
    async fn any_playing(&self) -> Result<bool>;

    /// Advances the uptime to the present, by no more than this host has `seen` pass since it last did so.
    async fn advance_uptime(&self, seen: Duration) -> Result<()>;

    async fn now(&self) -> Result<i64>;

    /// Lists the days up to `last` whose deals the player has finished, latest first, each with the streak before it.
    async fn finished_days(&self, player: PlayerId, last: Day) -> Result<Vec<(Day, u32)>>;

    /// Gives today's date in UTC, and all the dates that it is somewhere on Earth.
    async fn days(&self) -> Result<(Day, RangeInclusive<Day>)> {
        self.now().await.map(|now| (now / DAY_MS, days_at(now)))
    }

    /// Counts on how many days in a row, ending with `day`, the player has finished the daily deal.
    ///
    /// Several dates are open at once and can be finished in any order, so the days are counted. The streak that is
    /// stored with each entry stands in for the deals that have expired.
    async fn streak(&self, player: PlayerId, day: Day) -> Result<u32> {
        let finished = (0..).zip(self.finished_days(player, day).await?);
        let in_a_row = finished.take_while(|&(back, (finished, _))| finished == day - Day::from(back));
        Ok(in_a_row.map(|(back, (_, before)): (u32, _)| back + 1 + before).max().unwrap_or(0))
    }
}

/// The dates that it is somewhere on Earth.
pub fn days_at(now: i64) -> RangeInclusive<Day> {
    (now - FURTHEST_BEHIND_MS) / DAY_MS..=(now + FURTHEST_AHEAD_MS) / DAY_MS
}

pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_open_from_its_first_moment_on_earth_to_its_last_and_closes_an_hour_later() {
        let (day, midnight) = (20_000, 20_000 * DAY_MS);
        let (first, last) = (midnight - 14 * HOUR_MS, midnight + 36 * HOUR_MS - 1);
        let is_open = [first - 1, first, last, last + 1].map(|now| days_at(now).contains(&day));
        assert_eq!(is_open, [false, true, true, false]);
        assert_eq!(ChallengeKind::Daily(day).schedule(midnight).closes_at, last + 1 + HOUR_MS);
        assert_eq!(days_at(midnight + 11 * HOUR_MS), day - 1..=day + 1);
    }
}
