//! Signals that the player or the network is back, and keeps a phone's screen on.

use std::sync::LazyLock;

use bevy::prelude::*;
use tokio::sync::watch;

static RESUMED: LazyLock<watch::Sender<()>> = LazyLock::new(|| watch::Sender::new(()));

/// Whether a phone's screen should stay on, although nobody touches it.
#[derive(Resource, Default)]
pub struct KeepAwake(pub bool);

/// The receiver changes whenever the player or the network comes back, after which a connection may be dead.
pub fn resume_signal() -> watch::Receiver<()> {
    RESUMED.subscribe()
}

pub(super) fn signal_resume() {
    RESUMED.send_replace(());
}
