//! What all the rooms count together.

use std::{collections::BTreeMap, time::Duration};

use hdrhistogram::Histogram;
use serde::Serialize;
use tokio::time::Instant;

#[derive(Default)]
pub struct Stats {
    pub flips: Delays,
    pub flips_this_second: Delays,
    /// Flips that are due, and that not both players have seen.
    pub backlog: u64,
    pub joins: Delays,
    pub histories: Delays,
    pub refusals: u64,
    pub drops: u64,
    pub away: u64,
    pub last_return: Option<Instant>,
    /// How often each wrong thing happened.
    pub faults: BTreeMap<String, u64>,
}

impl Stats {
    pub fn fault(&mut self, what: &str) {
        *self.faults.entry(what.to_owned()).or_default() += 1;
    }

    pub fn note_flip(&mut self, delay: Duration) {
        self.backlog -= 1;
        self.flips.add(delay);
        self.flips_this_second.add(delay);
    }

    pub fn note_presence(&mut self, seated: bool) {
        if seated {
            self.away -= 1;
            self.last_return = Some(Instant::now());
        } else {
            self.away += 1;
            self.drops += 1;
        }
    }
}

/// A histogram of delays, in microseconds.
pub struct Delays(Histogram<u64>);

/// A summary of delays, in milliseconds.
#[derive(Clone, Copy, Serialize)]
pub struct Percentiles {
    pub count: u64,
    pub p50: f64,
    pub p90: f64,
    pub p99: f64,
    pub p999: f64,
    pub max: f64,
}

impl Default for Delays {
    fn default() -> Self {
        Self(Histogram::new(3).expect("three digits are within its range"))
    }
}

impl Delays {
    pub fn add(&mut self, delay: Duration) {
        self.0.record(delay.as_micros() as u64).expect("it grows to fit");
    }

    pub fn count(&self) -> u64 {
        self.0.len()
    }

    /// Sums up what has been added, and starts again.
    pub fn take(&mut self) -> Percentiles {
        let [p50, p90, p99, p999, max] =
            [0.5, 0.9, 0.99, 0.999, 1.0].map(|share| self.0.value_at_quantile(share) as f64 / 1000.0);
        let count = self.count();
        self.0.reset();
        Percentiles { count, p50, p90, p99, p999, max }
    }
}
