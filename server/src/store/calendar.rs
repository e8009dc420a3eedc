//! How old rooms are. Only time that a server has seen pass counts, so a wrong clock ages nothing.
//!
//! Visits are stamped with the clock. When that is not where it should be, the store moves every
//! stamp along with it, and only then believes it. Times are milliseconds since 1970.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use tracing::warn;

use crate::{config::Lifetimes, lock};

const HOUR_MS: i64 = 60 * 60 * 1000;

/// A restart or a correction within this is not worth rewriting every room for.
const BELIEVED_WITHIN_MS: i64 = HOUR_MS;

pub struct Calendar {
    lifetimes: Lifetimes,
    /// The last time that was believed, and when that was.
    believed: Mutex<Option<(i64, Instant)>>,
}

/// The clock is this far ahead of where it should be, or behind if negative.
#[derive(Clone, Copy)]
pub struct Leap(i64);

impl Leap {
    /// What to add to each visit. None may end up after the present.
    pub fn forwards_ms(self) -> i64 {
        self.0.max(0)
    }

    pub fn report(self) {
        let (hours, way) = (self.0.abs() / HOUR_MS, if self.0 > 0 { "ahead of" } else { "behind" });
        warn!(
            "the clock is {hours} h {way} the last time that the store knows, so it is wrong, was wrong, \
             or no server ran; no room has aged by that"
        );
    }
}

impl Calendar {
    /// At a start, the latest visit is all that is known of the time.
    pub fn new(lifetimes: Lifetimes, latest_visit: Option<i64>) -> Self {
        Self { lifetimes, believed: Mutex::new(latest_visit.map(|at| (at, Instant::now()))) }
    }

    fn expected(&self) -> Option<i64> {
        lock(&self.believed).map(|(at, since)| at.saturating_add(millis(since.elapsed())))
    }

    pub fn leap_to(&self, now: i64) -> Option<Leap> {
        let leap = now.saturating_sub(self.expected()?);
        (leap.saturating_abs() > BELIEVED_WITHIN_MS).then_some(Leap(leap))
    }

    /// Once the visits have followed any leap.
    pub fn believe(&self, now: i64) {
        *lock(&self.believed) = Some((now, Instant::now()));
    }

    /// A room that never started has expired if its last visit is before the first, and any other
    /// if it is before the second.
    pub fn cutoffs(&self, now: i64) -> [i64; 2] {
        let now = self.expected().map_or(now, |expected| expected.min(now));
        [self.lifetimes.never_started, self.lifetimes.started].map(|life| now.saturating_sub(millis(life)))
    }
}

pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}
