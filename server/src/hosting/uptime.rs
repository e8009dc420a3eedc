//! Advances the store's uptime, by which an attempt's time runs on while its room sleeps, but not while no server runs.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::Mutex,
    time::{Instant, sleep},
};

use crate::store::{Store, StoreError};

/// While a challenge is in use here. Between two beats, the store goes by its clock.
const BEAT_EVERY: Duration = Duration::from_secs(1);
/// Otherwise only one beat in this many is made, as abandoned attempts can run for weeks.
const IDLE_BEATS: u32 = 10;
/// A longer gap means that this process was suspended, or that its store was failing. An attempt's first move
/// advances the uptime by as much at most.
const LONGEST_GAP: Duration = Duration::from_secs(15);
/// One beat can take this much longer than the last to reach the store, and no time is lost.
const JITTER: Duration = Duration::from_secs(2);

pub struct Uptime {
    store: Arc<dyn Store>,
    started: Instant,
    last_beat: Mutex<Option<Instant>>,
}

impl Uptime {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, started: Instant::now(), last_beat: Mutex::default() }
    }

    /// Brings it up to date. Many rooms that wake together share one write.
    pub async fn beat(&self) -> Result<(), StoreError> {
        let (mut last_beat, challenges) = (self.last_beat.lock().await, self.store.challenges()?);
        let seen = match last_beat.map(|at| at.elapsed()) {
            Some(gap) if gap < BEAT_EVERY / 4 => return Ok(()),
            Some(gap) => gap + JITTER,
            None => self.started.elapsed(),
        };
        let now = Instant::now();
        challenges.beat(seen.min(LONGEST_GAP)).await?;
        *last_beat = Some(now);
        Ok(())
    }

    /// Writes nothing while no attempt's time is running. A challenge is closed soon after it falls due, and before
    /// the next beat, because the uptime of that moment can only be told while no gap lies between.
    pub async fn keep(&self, is_busy: impl Fn() -> bool) {
        let Ok(challenges) = self.store.challenges() else { return };
        for beat in (0..IDLE_BEATS).cycle() {
            if (beat == 0 || is_busy())
                && challenges.close_overdue().await.is_ok()
                && challenges.any_playing().await == Ok(true)
            {
                self.beat().await.ok();
            }
            sleep(BEAT_EVERY).await;
        }
    }
}
