//! Fetches the person's progress with the deck that is shown, and has the deck copied to the device for practice.

use flipshift_page_messages::SyncReport;
use flipshift_protocol::{ConnectionMessage, Day, Practice, Token};

use super::answers::AnswerQueue;
use crate::{
    net::{DeckSource, DeviceSync, Fetched, Reach},
    screens::prelude::*,
};

/// The host's token for the person, the date, and how many exchanges and batches of answers have ended.
type Key = (Token, Day, u64, u64);

#[derive(Resource, Default)]
pub struct PracticeStatus {
    pub(super) fetched: Fetched<Key, Practice>,
    /// The device has been asked to copy the deck.
    has_asked: bool,
    /// It has no space for the deck, or the server has none to give, so the server is asked instead.
    uses_server: bool,
}

impl PracticeStatus {
    pub fn practice(&self) -> Option<&Practice> {
        self.fetched.value()
    }

    /// Where the person practises a deck of the server at `place`.
    pub(super) fn host(&self, prefs: &Prefs, place: &ServerRef) -> ServerRef {
        if self.uses_server { place.clone() } else { DeckSource::for_person(prefs, place).first() }
    }

    /// Whether the deck is not on the device yet.
    pub(super) fn awaits_copy(&self, prefs: &Prefs, place: &ServerRef) -> bool {
        let is_missing = matches!(&self.fetched.answer, Some(Err(it)) if it.code == ErrorCode::NoSuchDeck);
        is_missing && self.host(prefs, place) != *place
    }
}

pub fn plugin(app: &mut App) {
    let forget = |mut status: ResMut<PracticeStatus>| *status = default();
    app.init_resource::<PracticeStatus>()
        .add_systems(Update, (fetch, copy_deck).chain().in_set(FrameStep::React));
    app.screen::<DeckPage>().on_enter(forget);
    // Another device may have answers that this one lacks.
    app.screen::<PracticePage>().on_enter(forget).on_enter(|mut sync: ResMut<DeviceSync>| sync.request());
}

fn fetch(
    (page, deck_page): (Option<Res<PracticePage>>, Option<Res<DeckPage>>),
    (sync, queue): (Res<DeviceSync>, Res<AnswerQueue>),
    mut status: ResMut<PracticeStatus>,
    mut http: Http,
    mut commands: Commands,
) {
    let of_deck_page = || deck_page.and_then(|page| Some((page.place.clone(), page.link()?)));
    let Some((place, deck)) = page.map(|page| (page.place.clone(), page.deck)).or_else(of_deck_page) else {
        return;
    };
    let host = status.host(&http.prefs, &place);
    let Some(token) = http.prefs.token(&host) else { return };
    let ask = || Request::new(&host, move |api| async move { api.practice(deck).await });
    if status.fetched.follow((token, platform::today(), sync.runs(), queue.settled), &mut http, ask)
        && let Some(progress) = status.practice().map(|it| it.progress.clone())
    {
        commands.run(edit(move |prefs: &mut Prefs| prefs.me.practice.keep_progress(&place, &progress)));
    }
}

fn copy_deck(
    page: If<Res<PracticePage>>,
    reach: Res<Reach>,
    mut status: ResMut<PracticeStatus>,
    mut sync: ResMut<DeviceSync>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    if !status.awaits_copy(&prefs, &page.place) {
        return;
    }
    if reach.is_offline(&page.place) {
        status.has_asked = false;
    } else if !std::mem::replace(&mut status.has_asked, true) {
        prefs.me.note_played_deck(page.deck.into());
        sync.request_thorough();
    } else if !sync.is_busy() && status.fetched.is_current() && sync.report().is_none_or(has_ended) {
        *status = PracticeStatus { uses_server: true, ..default() };
        commands.run(ServerQuery::ask(page.place.clone(), ConnectionMessage::Ping));
    }
}

/// A run that was cut short is tried again by itself.
fn has_ended(report: &SyncReport) -> bool {
    report.stopped.as_ref().is_none_or(|refusal| !refusal.code.is_temporary())
}
