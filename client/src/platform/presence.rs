//! Whether the player and the network are there.

use std::sync::LazyLock;

use bevy::prelude::*;
use tokio::sync::watch;

static RETURNS: LazyLock<watch::Sender<()>> = LazyLock::new(|| watch::Sender::new(()));

/// Whether a phone's screen should stay on, although nobody touches it.
#[derive(Resource, Default)]
pub struct KeepAwake(pub bool);

/// Changes whenever the player or the network comes back, after which a connection may be dead.
pub fn returns() -> watch::Receiver<()> {
    RETURNS.subscribe()
}

pub(super) fn note_return() {
    RETURNS.send_replace(());
}
