//! Whether a page's server can be reached. The desktop's own server always can, and it tries any other when asked.

use std::{future::poll_fn, time::Duration};

use bevy::prelude::*;
use flipshift_link::ServerRef;
use tokio::sync::watch;

use super::Tasks;
use crate::platform::{self, FramePacer, OwnServer, Socket, SocketEvent, now};

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Resource)]
pub struct Reach {
    is_down: bool,
    returns: u64,
    /// When to try the server, while there is reason to.
    probe_at: Option<Duration>,
    is_probing: bool,
    wait: Duration,
    resumed: watch::Receiver<()>,
}

impl Default for Reach {
    fn default() -> Self {
        let resumed = platform::resume_signal();
        Self { is_down: false, returns: 0, probe_at: None, is_probing: false, wait: FIRST_WAIT, resumed }
    }
}

impl Reach {
    /// Whether the server is known to be out of reach. That ends by itself once it is back.
    pub fn is_offline(&self, place: &ServerRef) -> bool {
        *place == ServerRef::Own && (self.is_down || platform::is_static_site())
    }

    /// How often the server has come back.
    pub fn returns(&self) -> u64 {
        self.returns
    }

    pub(super) fn confirm(&mut self, place: &ServerRef) {
        if *place == ServerRef::Own {
            self.note_probe(true);
        }
    }

    /// One lost socket says little about the server, so it is only a reason to try another.
    pub(super) fn doubt(&mut self, place: &ServerRef) {
        if *place == ServerRef::Own {
            self.probe_at.get_or_insert_default();
        }
    }

    fn note_probe(&mut self, is_up: bool) {
        self.returns += u64::from(self.is_down && is_up);
        self.is_down = !is_up;
        // The wait has jitter, so that a whole class does not come back at once.
        self.probe_at = (!is_up).then(|| now() + self.wait.mul_f32(0.5 + fastrand::f32() / 2.0));
        self.wait = if is_up { FIRST_WAIT } else { LONGEST_WAIT.min(self.wait * 2) };
    }
}

pub(super) fn probe(
    mut had_network: Local<bool>,
    mut reach: ResMut<Reach>,
    server: Res<OwnServer>,
    tasks: Res<Tasks>,
    mut pacer: ResMut<FramePacer>,
) {
    if !platform::IN_BROWSER || platform::is_static_site() || platform::is_hidden() || reach.is_probing {
        return;
    }
    // An open socket may not notice for a long time that the network has gone.
    if std::mem::replace(&mut *had_network, platform::has_network()) && !*had_network {
        reach.doubt(&ServerRef::Own);
    }
    let has_resumed = reach.resumed.borrow_and_update().has_changed();
    match reach.probe_at {
        Some(at) if at <= now() || has_resumed => {
            reach.is_probing = true;
            tasks.run(answers(server.clone()), |In(is_up), mut reach: ResMut<Reach>| {
                reach.is_probing = false;
                reach.note_probe(is_up);
            });
        }
        Some(at) => pacer.draw_at(at),
        None => {}
    }
}

/// It sends no `hello`, so the server learns of nobody.
async fn answers(server: OwnServer) -> bool {
    let Ok(url) = server.address(false).await else { return false };
    let mut socket = Socket::open(url.socket());
    tokio::select! {
        biased;
        event = poll_fn(|context| socket.poll_next(context)) => matches!(event, SocketEvent::Opened),
        () = platform::sleep(TIMEOUT) => false,
    }
}
