//! What both platforms share of playing and recording sound.

use std::{
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use bevy::prelude::*;

use super::{AudioClip, lock};

/// How often a platform looks at a microphone that is open.
pub const METER_STEP: Duration = Duration::from_millis(50);

/// Write this message to end the track that is playing, and to start another if there is one. A track is heard
/// even where a phone's switch silences mere effects.
#[derive(Message)]
pub struct Track(pub Option<AudioClip>);

impl AudioClip {
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.samples.len() as u64) / self.rate.max(1)
    }
}

/// The largest magnitude among the samples.
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a browser gives some of these"))]
pub enum MicrophoneFault {
    /// The page came by plain HTTP.
    Insecure,
    Missing,
    Refused,
    Failed,
}

#[derive(Clone)]
pub enum Capture {
    /// The person may be deciding whether to allow it.
    Opening,
    /// `level` is the latest peak, from 0 to 1.
    Recording {
        level: f32,
        elapsed: Duration,
    },
    Stopping,
    Ended(Result<AudioClip, MicrophoneFault>),
}

/// One recording. The microphone is released when that ends, or when the last clone of this is dropped.
#[derive(Clone)]
pub struct Microphone(Arc<Mutex<Capture>>);

/// The platform's end of a [`Microphone`].
pub struct CaptureReport(Weak<Mutex<Capture>>);

impl Microphone {
    /// `capture` starts the platform's work.
    pub(super) fn new(capture: impl FnOnce(CaptureReport)) -> Self {
        let state = Arc::new(Mutex::new(Capture::Opening));
        capture(CaptureReport(Arc::downgrade(&state)));
        Self(state)
    }

    pub fn state(&self) -> Capture {
        lock(&self.0).clone()
    }

    pub fn stop(&self) {
        let mut state = lock(&self.0);
        if matches!(*state, Capture::Recording { .. }) {
            *state = Capture::Stopping;
        }
    }
}

impl CaptureReport {
    /// Returns whether to go on recording.
    pub(super) fn progress(&self, level: f32, elapsed: Duration) -> bool {
        let Some(state) = self.0.upgrade() else { return false };
        let mut state = lock(&state);
        let goes_on = !matches!(*state, Capture::Stopping);
        if goes_on {
            *state = Capture::Recording { level, elapsed };
        }
        goes_on
    }

    pub(super) fn end(self, outcome: Result<AudioClip, MicrophoneFault>) {
        if let Some(state) = self.0.upgrade() {
            *lock(&state) = Capture::Ended(outcome);
        }
    }
}
