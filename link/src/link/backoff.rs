//! Growing waits with jitter, so that the clients of a restarted server do not all come back at once.

use std::time::Duration;

use crate::LinkTiming;

pub(super) struct Backoff {
    timing: LinkTiming,
    failures: u32,
    jitter: fastrand::Rng,
}

impl Backoff {
    pub fn new(timing: LinkTiming, seed: u64) -> Self {
        Self { timing, failures: 0, jitter: fastrand::Rng::with_seed(seed) }
    }

    /// Counts a failure. The wait is between half and all of a ceiling that doubles with each one.
    pub fn next_try(&mut self, now: Duration) -> Duration {
        let ceiling = self.timing.first_retry.saturating_mul(2u32.saturating_pow(self.failures));
        self.failures = self.failures.saturating_add(1);
        now + ceiling.min(self.timing.longest_retry).mul_f64(0.5 + self.jitter.f64() / 2.0)
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    /// Goes back to the short waits that follow a first failure.
    pub fn shorten(&mut self) {
        self.failures = self.failures.min(1);
    }

    pub fn reset(&mut self) {
        self.failures = 0;
    }
}
