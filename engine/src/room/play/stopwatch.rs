//! A stopwatch that is given the time.

use std::time::Duration;

use crate::context::Moment;

pub struct Stopwatch {
    /// What it showed when it last stopped.
    before: Duration,
    running_since: Option<Moment>,
}

impl Stopwatch {
    pub fn stopped_at(before: Duration) -> Self {
        Self { before, running_since: None }
    }

    pub fn read(&self, now: Moment) -> Duration {
        self.before + self.running_since.map_or(Duration::ZERO, |since| now - since)
    }

    /// From then on, it shows no less than it does `now`, even for an earlier moment.
    pub fn set_running(&mut self, running: bool, now: Moment) {
        *self = Self { before: self.read(now), running_since: running.then_some(now) };
    }

    /// When it will show `time`, if it is running.
    pub fn reaches(&self, time: Duration) -> Option<Moment> {
        Some(self.running_since? + time.saturating_sub(self.before))
    }
}
