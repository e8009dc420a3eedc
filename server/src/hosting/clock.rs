//! Between tokio's time and the engine's.

use flipshift_engine::room::Moment;
use tokio::time::Instant;

#[derive(Clone, Copy)]
pub struct Clock(Instant);

impl Clock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn now(self) -> Moment {
        Moment::START + self.0.elapsed()
    }

    pub fn instant(self, moment: Moment) -> Instant {
        self.0 + (moment - Moment::START)
    }
}
