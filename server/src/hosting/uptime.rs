//! Winds the store's uptime, by which an attempt's time runs on while its room sleeps, but not while no server runs.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::Mutex,
    time::{Instant, sleep},
};

use crate::store::{Store, StoreError};

/// While a challenge is in use here. It bounds the error in the time of an attempt that has slept.
const BEAT_EVERY: Duration = Duration::from_secs(1);
/// Otherwise only one beat in this many is made, as abandoned attempts can run for weeks.
const IDLE_BEATS: u32 = 10;
/// A longer gap means that this process was suspended, or that its store was failing.
const LONGEST_GAP: Duration = Duration::from_secs(15);

pub struct Uptime {
    store: Arc<dyn Store>,
    /// Up to when this node has accounted for the time.
    counted_to: Mutex<Instant>,
}

impl Uptime {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, counted_to: Mutex::new(Instant::now()) }
    }

    /// Brings it up to date. Many rooms that wake together share one write.
    pub async fn beat(&self) -> Result<(), StoreError> {
        let mut counted_to = self.counted_to.lock().await;
        let now = Instant::now();
        if now - *counted_to > BEAT_EVERY / 4 {
            self.store.challenges()?.beat(LONGEST_GAP.min(now - *counted_to)).await?;
            *counted_to = now;
        }
        Ok(())
    }

    /// Writes nothing while no attempt's time is running.
    pub async fn keep(&self, is_busy: impl Fn() -> bool) {
        let Ok(challenges) = self.store.challenges() else { return };
        let mut was_playing = false;
        for beat in (0..IDLE_BEATS).cycle() {
            let asleep_at = Instant::now();
            sleep(BEAT_EVERY).await;
            if beat > 0 && !is_busy() {
                continue;
            }
            let Ok(is_playing) = challenges.any_playing().await else { continue };
            if !std::mem::replace(&mut was_playing, is_playing) {
                // What went before the first attempt began must not be charged to it.
                let mut counted_to = self.counted_to.lock().await;
                *counted_to = asleep_at.max(*counted_to);
            }
            if is_playing {
                self.beat().await.ok();
            }
        }
    }
}
