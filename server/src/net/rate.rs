//! A rate limit that needs no timer: it remembers only when its debt will be paid off.

use std::time::Duration;

use tokio::time::Instant;

#[derive(Clone, Copy)]
pub struct Rate {
    cost: Duration,
    credit: Duration,
}

impl Rate {
    /// `count` in each `period`, of which `burst` worth may come at once.
    pub fn new(count: u32, period: Duration, burst: Duration) -> Self {
        Self { cost: period.checked_div(count).unwrap_or(Duration::MAX), credit: burst }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Allowance {
    paid_off_at: Option<Instant>,
}

impl Allowance {
    pub fn has_room(self, rate: Rate, now: Instant) -> bool {
        self.debt(now).saturating_add(rate.cost) <= rate.credit
    }

    /// Uses up one, if there is one left.
    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let allowed = self.has_room(rate, now);
        if allowed {
            self.paid_off_at = Some(now + self.debt(now) + rate.cost);
        }
        allowed
    }

    pub fn debt(self, now: Instant) -> Duration {
        self.paid_off_at.map_or(Duration::ZERO, |at| at - now)
    }
}
