//! A rate limit that needs no timer: it remembers only when its debt will be paid off.

use std::time::Duration;

use super::time::Moment;

/// How often something may be done.
#[derive(Clone, Copy)]
pub struct Rate {
    cost: Duration,
    credit: Duration,
}

impl Rate {
    /// `count` in each `period`, of which `burst` worth may come at once.
    pub const fn new(count: u32, period: Duration, burst: Duration) -> Self {
        let cost = if let Some(cost) = period.checked_div(count) { cost } else { Duration::MAX };
        Self { cost, credit: burst }
    }

    /// The rate of something that counts `amount` times. It never costs more than a whole burst, so it can be had.
    pub fn times(self, amount: u32) -> Self {
        Self { cost: self.cost.saturating_mul(amount).min(self.credit).max(self.cost), ..self }
    }
}

/// How much of a [`Rate`] someone has used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    paid_off_at: Moment,
}

impl Allowance {
    /// Whether the rate allows one more now.
    pub fn has_room(self, rate: Rate, now: Moment) -> bool {
        self.debt(now).saturating_add(rate.cost) <= rate.credit
    }

    /// Counts one more if the rate allows it, and says whether it did.
    pub fn take(&mut self, rate: Rate, now: Moment) -> bool {
        let allowed = self.has_room(rate, now);
        if allowed {
            self.paid_off_at = now + self.debt(now) + rate.cost;
        }
        allowed
    }

    /// How long until it is as if nothing had been used.
    pub fn debt(self, now: Moment) -> Duration {
        self.paid_off_at - now
    }
}
