//! Growing waits with jitter, so that a restarted server is not met by everyone at once.

use std::time::Duration;

use crate::Timing;

pub(crate) struct Backoff {
    failures: u32,
    jitter: fastrand::Rng,
}

impl Backoff {
    pub fn new(seed: u64) -> Self {
        Self { failures: 0, jitter: fastrand::Rng::with_seed(seed) }
    }

    /// Between half and all of a ceiling that doubles with each failure.
    pub fn next_wait(&mut self, timing: &Timing) -> Duration {
        let ceiling = timing.first_retry.saturating_mul(2u32.saturating_pow(self.failures));
        self.failures = self.failures.saturating_add(1);
        ceiling.min(timing.longest_retry).mul_f64(0.5 + self.jitter.f64() / 2.0)
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    /// Short waits again, as after the first failure.
    pub fn restart(&mut self) {
        self.failures = self.failures.min(1);
    }

    pub fn reset(&mut self) {
        self.failures = 0;
    }
}
