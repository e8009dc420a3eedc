//! The clock by which rooms, challenges and homework expire. Only time that a server has seen pass counts, so a wrong clock
//! ages nothing.
//!
//! Visits are stamped with the database's clock. When that jumps, the store moves every stamp along with it, and
//! only then trusts it. Times are milliseconds since 1970.

use std::{sync::Mutex, time::Instant};

use flipshift_host::{lock, store::challenges::millis};
use tracing::warn;

use super::{
    database::{Statement, sql},
    values::Row,
};
use crate::config::Lifetimes;

const HOUR_MS: i64 = 60 * 60 * 1000;

/// A restart or a correction within this is not worth rewriting every room for.
const TRUSTED_WITHIN_MS: i64 = HOUR_MS;

/// Matches the rooms that have expired, given [`ExpiryClock::limits`] as `$1` to `$3`.
macro_rules! room_expired {
    () => {
        "(started = 0 AND visited_at < least($1, now_ms()) - $2
          OR started = 1 AND visited_at < least($1, now_ms()) - $3)"
    };
}
pub(super) use room_expired;

pub struct ExpiryClock {
    lifetimes: Lifetimes,
    /// The last time that was trusted, and when that was.
    trusted: Mutex<Option<(i64, Instant)>>,
}

impl ExpiryClock {
    /// Gives the latest visit and the present time. It looks at each half of the index, which is then not scanned.
    pub fn first_query() -> Statement {
        sql!(
            "SELECT max(latest), now_ms() FROM (SELECT max(visited_at) AS latest FROM rooms WHERE started = 0
                UNION ALL SELECT max(visited_at) FROM rooms WHERE started = 1) AS halves"
        )
    }

    /// Takes the row of [`first_query`](Self::first_query). At a start, the latest visit is all that can be trusted.
    pub fn new(lifetimes: Lifetimes, first: &Row) -> Self {
        Self { lifetimes, trusted: Mutex::new(first.number_or_null(0).map(|at| (at, Instant::now()))) }
    }

    fn expected(&self) -> Option<i64> {
        lock(&self.trusted).map(|(at, since)| at.saturating_add(millis(since.elapsed())))
    }

    pub fn jump_to(&self, now: i64) -> Option<ClockJump> {
        let jump = now.saturating_sub(self.expected()?);
        (jump.saturating_abs() > TRUSTED_WITHIN_MS).then_some(ClockJump(jump))
    }

    /// Call this only once the stamps have followed any jump.
    pub fn trust(&self, now: i64) {
        *lock(&self.trusted) = Some((now, Instant::now()));
    }

    /// Gives the latest that the time can be, the lifetime of a room that never started, and that of any other.
    pub fn limits(&self) -> [i64; 3] {
        let Lifetimes { never_started, started, .. } = self.lifetimes;
        [self.expected().unwrap_or(i64::MAX), millis(never_started), millis(started)]
    }

    /// Gives the latest that the time can be, and how long a challenge or homework is kept after its end.
    pub fn limits_for_results(&self) -> [i64; 2] {
        [self.expected().unwrap_or(i64::MAX), millis(self.lifetimes.results)]
    }
}

/// The clock is this far ahead of where it should be, or behind if negative.
#[derive(Clone, Copy)]
pub struct ClockJump(i64);

impl ClockJump {
    /// Moves the stamps along with the clock, so that none ends up after the present. They must commit together.
    pub fn move_stamps(self) -> [Statement; 3] {
        [
            "UPDATE rooms SET visited_at = least(visited_at + $1, now_ms()) WHERE $1 > 0 OR visited_at > now_ms()",
            "UPDATE challenges SET closed_at = least(closed_at + $1, now_ms()) WHERE closed_at IS NOT NULL",
            "UPDATE homework SET ends_at = least(ends_at + $1, now_ms()) WHERE $1 > 0 AND ends_at < now_ms()",
        ]
        .map(|update| sql!(update, self.0.max(0)))
    }

    pub fn log(self) {
        let (hours, way) = (self.0.abs() / HOUR_MS, if self.0 > 0 { "ahead of" } else { "behind" });
        warn!(
            "the clock is {hours} h {way} the last time that the store knows, so it is wrong, was wrong, \
             or no server ran; no room has aged by that"
        );
    }
}
