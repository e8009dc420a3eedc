//! The time, and a way to ask for a frame from outside the frame loop.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};

/// The time since launch. Bevy's `Time` lags a frame, which can be an hour here.
pub fn now() -> Duration {
    static LAUNCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    LAUNCH.elapsed()
}

#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub(super) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}
