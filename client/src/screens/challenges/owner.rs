//! What only a challenge's owner has: its start and close, its results, and the pairs that were missed.

use flipshift_protocol::MissCount;

use super::{PageView, results};
use crate::screens::prelude::*;

const MAX_MISSED_SHOWN: usize = 10;

pub fn ask(message: ChallengeMessage) -> Action {
    action(move |query: Res<ServerQuery>| query.request(message.clone().into()))
}

fn is_sent(query: &ServerQuery, message: &ChallengeMessage) -> bool {
    query.pending_requests().contains(&message.clone().into())
}

pub fn offer_to_close(query: &ServerQuery, challenge: &Challenge) -> Option<Action> {
    let close = ChallengeMessage::CloseChallenge { challenge: challenge.code.into() };
    (!is_sent(query, &close)).then(|| dialog::open(confirm_close))
}

pub fn start(query: &ServerQuery, challenge: &Challenge) -> Option<El> {
    let start = ChallengeMessage::StartChallenge { challenge: challenge.code.into() };
    let start = (!is_sent(query, &start)).then(|| ask(start));
    (challenge.yours && challenge.held)
        .then(|| button(Tone::Primary, Some(icons::FLAG), t!("start-everyone"), start))
}

pub(super) fn controls(view: &PageView, challenge: &Challenge) -> El {
    let plain = |symbol, label: String, act| button(Tone::Plain, symbol, label, act).pad(6.0, 0.0).stretch();
    let project = route::to(ChallengePage { projected: true, ..view.page.clone() });
    let close = plain(None, t!("close-now"), offer_to_close(&view.query, challenge));
    let save = view.fetching.is_none().then(|| results::save(&view.page.place, challenge.code));
    let others = row(8.0)
        .child(view.viewport.is_wide().then(|| plain(Some(icons::SCREEN), t!("projector"), Some(project))))
        .child(plain(Some(icons::FILE), t!("spreadsheet"), save))
        .child(challenge.open.then(|| close.spoken_as(t!("close-challenge"))));
    column(8.0).child(start(&view.query, challenge)).child(others)
}

fn confirm_close(query: Res<ServerQuery>) -> Option<(String, El)> {
    let challenge = query.challenge()?;
    let close = ask(ChallengeMessage::CloseChallenge { challenge: challenge.code.into() });
    let unfinished =
        challenge.standings.iter().filter(|it| !it.finished && !it.gave_up && !it.struck).count();
    let cut_short = match (unfinished, challenge.game.rules.cards()) {
        (0, _) => None,
        (count, Some(_)) => Some(t!("cuts-short-cards", count = count)),
        (count, None) => Some(t!("cuts-short-tiles", count = count)),
    };
    let words = sentences([Some(t!("close-challenge-detail")), cut_short]);
    Some((t!("close-challenge-title"), confirm::stay_or(words, t!("close-it"), both(dialog::close(), close))))
}

/// Makes up as much of an attempt's snapshot as is needed to draw its cards.
fn cards_of(challenge: &Challenge) -> Snapshot {
    let mut view = Snapshot::new(challenge.code, challenge.game.clone(), 1);
    (view.commitment, view.faces) = (Some(challenge.commitment), challenge.faces.clone());
    view
}

pub fn fetch_missed_cards(query: Res<ServerQuery>, mut cache: ResMut<DeckCache>) {
    let Some(challenge) = query.challenge() else { return };
    let Some(deck) = challenge.game.deck().and_then(|id| cache.want_deck(&query.place, id)) else { return };
    let pair = |it: &MissCount| deck.pairs.get(usize::from(*challenge.faces.get(usize::from(it.face))?));
    let pairs = challenge.missed.iter().take(MAX_MISSED_SHOWN).filter_map(pair);
    cache.want_photos(&query.place, pairs.flat_map(Pair::pictures));
}

pub(super) fn missed(view: &PageView, challenge: &Challenge, width: f32) -> Option<El> {
    let cards = cards_of(challenge);
    let faces = CardFaces::new(&view.prefs, &view.cache, &cards);
    let line = |missed: &MissCount| {
        let pair = faces.mention(missed.face);
        let how_often =
            t!("missed-by", missed = missed.entrants, count = challenge.entrants, times = missed.times);
        let size = if faces.has_deck() { Vec2::new(44.0, 54.0) } else { Vec2::splat(36.0) };
        let room = width - 34.0 - size.x;
        entry()
            .key(missed.face)
            .child(faces.art(missed.face, None).card(&view.viewport, size))
            .child(name_and_note(&pair, &how_often, room))
            .means(Role::Text, labelled(pair, how_often))
    };
    let list = panel()
        .gap(6.0)
        .child(heading(t!("missed-most"), BODY))
        .child(note(t!("missed-most-detail")))
        .children(challenge.missed.iter().take(MAX_MISSED_SHOWN).map(line));
    (!challenge.missed.is_empty()).then_some(list)
}
