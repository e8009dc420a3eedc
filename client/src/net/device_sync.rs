//! Has the host in the page exchange decks and finished games with the server, whenever there may be something to do.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::{PlayerSlot, ServerRef};
use flipshift_page_messages::{PersonReport, SyncPerson, SyncReport, SyncRequest};

use super::Tasks;
use crate::{
    platform::{self, DeviceHost, OwnServer},
    prefs::Prefs,
};

#[derive(Resource, Default)]
pub struct DeviceSync {
    due: Option<Duration>,
    is_thorough: bool,
    is_running: bool,
    runs: u64,
    /// The last outcome, and whom each of its reports is about.
    last: Option<(SyncReport, Vec<PlayerSlot>)>,
}

impl DeviceSync {
    /// Asks for a run soon. If one is under way, another follows it.
    pub fn request(&mut self) {
        self.due = Some(Duration::ZERO);
    }

    /// Asks for a run that also tries again what was refused, and checks every copy of a deck.
    pub fn request_thorough(&mut self) {
        self.is_thorough = true;
        self.request();
    }

    /// Whether a run is under way, or has been asked for.
    pub fn is_busy(&self) -> bool {
        self.is_running || self.due.is_some()
    }

    pub fn report(&self) -> Option<&SyncReport> {
        self.last.as_ref().map(|(report, _)| report)
    }

    /// What the last run said of the current person.
    pub fn mine(&self, prefs: &Prefs) -> Option<&PersonReport> {
        let (report, slots) = self.last.as_ref()?;
        report.people.get(slots.iter().position(|&slot| slot == prefs.me.slot)?)
    }

    /// How many runs have ended, however they went.
    pub fn runs(&self) -> u64 {
        self.runs
    }
}

pub(super) fn run(
    mut sync: ResMut<DeviceSync>,
    prefs: Res<Prefs>,
    server: Res<OwnServer>,
    tasks: Res<Tasks>,
) {
    if sync.is_running || sync.due.take().is_none() || !platform::IN_BROWSER || platform::is_static_site() {
        return;
    }
    let people = prefs.people().filter_map(|it| {
        let token = |place| prefs.identities.token(&place, it.slot);
        let (device_key, played_decks) = (token(ServerRef::Device)?, it.played_decks.clone());
        Some((it.slot, SyncPerson { device_key, token: token(ServerRef::Own), played_decks, agrees: None }))
    });
    let (slots, people): (Vec<_>, _) = people.unzip();
    let (server, key) = (server.clone(), prefs.create_key(&ServerRef::Own).cloned());
    let is_thorough = std::mem::take(&mut sync.is_thorough);
    let work = async move {
        let server = server.address(false).await.ok()?;
        Some((DeviceHost::sync(&SyncRequest { server, key, people, is_thorough }).await.ok()?, slots))
    };
    sync.is_running = true;
    tasks.run(
        work,
        |In(outcome): In<Option<(SyncReport, Vec<PlayerSlot>)>>, mut sync: ResMut<DeviceSync>| {
            (sync.is_running, sync.runs, sync.last) = (false, sync.runs + 1, outcome.or(sync.last.take()));
        },
    );
}
