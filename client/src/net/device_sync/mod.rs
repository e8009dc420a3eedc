//! Has the host in the page exchange decks and finished games with the server, whenever there may be something to do.

mod greetings;
mod runs;
mod triggers;

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::PlayerSlot;
use flipshift_page_messages::{PersonReport, SyncReport};
use flipshift_protocol::{GameId, Refusal};

use crate::{platform, prefs::Prefs};

#[derive(Resource, Default)]
pub struct DeviceSync {
    /// Until then nothing here starts the host, whose download would hold up an invited guest's board.
    has_begun: bool,
    is_requested: bool,
    is_thorough: bool,
    is_running: bool,
    /// When to run again after a run that was cut short, and how long that wait is.
    retry: Option<(Duration, Duration)>,
    /// Who has said whether what is held back may be sent.
    answers: Vec<(PlayerSlot, bool)>,
    runs: u64,
    games_sent: usize,
    /// The last outcome, and whom each of its reports is about.
    last: Option<(SyncReport, Vec<PlayerSlot>)>,
    /// Why the server has refused some of the games that people await.
    refusals: Vec<(GameId, Refusal)>,
}

impl DeviceSync {
    /// Lets it run from now on.
    pub fn begin(&mut self) {
        self.has_begun = true;
    }

    /// Asks for a run soon. If one is under way, another follows it.
    pub fn request(&mut self) {
        self.is_requested = platform::IN_BROWSER && !platform::is_static_site();
    }

    /// Asks for a run that also tries again what was refused, and checks every copy of a deck.
    pub fn request_thorough(&mut self) {
        self.is_thorough = true;
        self.request();
    }

    /// Passes on whether the current person agrees that what is held back be sent.
    pub fn answer(&mut self, prefs: &Prefs, agrees: bool) {
        self.answers.push((prefs.me.slot, agrees));
        self.request();
    }

    /// Whether a run is under way, or has been asked for.
    pub fn is_busy(&self) -> bool {
        self.is_running || self.is_requested
    }

    pub fn report(&self) -> Option<&SyncReport> {
        self.last.as_ref().map(|(report, _)| report)
    }

    /// What the last run said of the current person.
    pub fn mine(&self, prefs: &Prefs) -> Option<&PersonReport> {
        self.report_on(prefs.me.slot)
    }

    pub fn report_on(&self, slot: PlayerSlot) -> Option<&PersonReport> {
        let (report, slots) = self.last.as_ref()?;
        report.people.get(slots.iter().position(|&it| it == slot)?)
    }

    /// How many runs have ended, however they went.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// How many games all runs together have handed over.
    pub fn games_sent(&self) -> usize {
        self.games_sent
    }

    pub fn refusal_of(&self, game: GameId) -> Option<&Refusal> {
        self.refusals.iter().find(|(id, _)| *id == game).map(|(_, refusal)| refusal)
    }
}

pub(super) fn plugin(app: &mut App) {
    let follow = (triggers::follow, runs::erase_people, runs::start, greetings::follow).chain();
    let has_begun = |sync: Res<DeviceSync>| platform::IN_BROWSER && sync.has_begun;
    app.init_resource::<DeviceSync>()
        .add_systems(PostUpdate, follow.run_if(has_begun).after(super::lists::ask));
}
