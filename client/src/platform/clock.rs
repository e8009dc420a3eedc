//! The time, and a way to ask for a frame from outside the frame loop.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

/// The time since launch. Bevy's `Time` lags a frame, which can be an hour here.
pub fn now() -> Duration {
    static LAUNCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    LAUNCH.elapsed()
}

#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop = (**world.resource::<EventLoopProxyWrapper>()).clone();
        // It fails only once the window has closed.
        Self(Arc::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp)))
    }
}
