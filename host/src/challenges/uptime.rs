//! Advances the store's uptime. By that clock an attempt's time runs while its room sleeps, but not while no
//! host runs.

use std::{sync::Arc, time::Duration};

use flipshift_engine::room::Moment;
use tokio::sync::Mutex;

use crate::{
    Services,
    store::{StoreError, challenges::MAX_UPTIME_STEP_MS},
};

/// The uptime is advanced this often while a challenge is in use here. In between, the store goes by its clock.
const ADVANCE_EVERY: Duration = Duration::from_secs(1);
/// With no challenge in use it is advanced this many times less often, as abandoned attempts can run for weeks.
const IDLE_SLOWDOWN: u32 = 10;
/// A longer gap means that this process was suspended, or that its store was failing.
const MAX_GAP: Duration = Duration::from_millis(MAX_UPTIME_STEP_MS as u64);
/// One write can take this much longer than the last to reach the store, and no time is lost.
const JITTER: Duration = Duration::from_secs(2);

pub struct Uptime {
    services: Arc<Services>,
    started: Moment,
    advanced_at: Mutex<Option<Moment>>,
}

impl Uptime {
    pub fn new(services: &Arc<Services>) -> Self {
        Self { services: Arc::clone(services), started: services.now(), advanced_at: Mutex::default() }
    }

    /// Brings the uptime up to date. Many rooms that wake together share one write.
    pub async fn advance(&self) -> Result<(), StoreError> {
        let (mut advanced_at, now) = (self.advanced_at.lock().await, self.services.now());
        let seen = match advanced_at.map(|at| now - at) {
            Some(gap) if gap < ADVANCE_EVERY / 4 => return Ok(()),
            Some(gap) => gap + JITTER,
            None => now - self.started,
        };
        self.services.store.challenges().advance_uptime(seen.min(MAX_GAP)).await?;
        *advanced_at = Some(now);
        Ok(())
    }

    /// Writes nothing while no attempt's time is running. Overdue challenges are closed first, because the uptime
    /// at their closing can only be worked out while no gap lies between.
    pub async fn advance_regularly(&self, is_busy: impl Fn() -> bool) {
        let challenges = self.services.store.challenges();
        for round in (0..IDLE_SLOWDOWN).cycle() {
            if (round == 0 || is_busy())
                && challenges.close_overdue().await.is_ok()
                && challenges.any_playing().await == Ok(true)
            {
                self.advance().await.ok();
            }
            self.services.runtime.sleep(ADVANCE_EVERY).await;
        }
    }
}
