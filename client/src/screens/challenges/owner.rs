//! What only a challenge's owner has: its start and close, its results, and the pairs that were missed.

use bevy::prelude::*;
use flipshift_protocol::{Challenge, ChallengeMessage, ClientMessage, MissCount, Snapshot};

use super::results;
use crate::{
    board::CardFaces,
    net::{DeckCache, ServerQuery},
    screens::{
        dialog::{self, Dialog},
        leaving::confirm,
        route::{self, ChallengePage, Screen},
    },
    theme::icons,
    ui::{Action, El, Role, Viewport, action, column, row, text, widgets::*},
    words::{labelled, sentences},
};

const MOST_MISSED_SHOWN: usize = 10;

pub fn ask(message: impl Into<ClientMessage>) -> Action {
    let message = message.into();
    action(move |world| {
        world.get_resource::<ServerQuery>().into_iter().for_each(|it| it.request(message.clone()))
    })
}

/// `act`, unless `wish` is on its way already.
fn unless_sent(world: &World, wish: &ClientMessage, act: Action) -> Option<Action> {
    world
        .get_resource::<ServerQuery>()
        .is_none_or(|query| !query.pending_requests().contains(wish))
        .then_some(act)
}

pub fn offer_to_close(world: &World, challenge: &Challenge) -> Option<Action> {
    let close =
        ClientMessage::Challenge(ChallengeMessage::CloseChallenge { challenge: challenge.code.into() });
    unless_sent(world, &close, dialog::open(Dialog::CloseChallenge))
}

pub fn start(world: &World, challenge: &Challenge) -> Option<El> {
    let start =
        ClientMessage::Challenge(ChallengeMessage::StartChallenge { challenge: challenge.code.into() });
    let start = unless_sent(world, &start, ask(start.clone()));
    (challenge.yours && challenge.held)
        .then(|| button(Tone::Primary, Some(icons::FLAG), t!("start-everyone"), start))
}

pub fn controls(world: &World, shown: &ChallengePage, challenge: &Challenge) -> El {
    let plain = |symbol, label: String, act: Option<Action>| {
        button(Tone::Plain, symbol, label, act).pad(6.0, 0.0).style(|node| node.flex_grow = 1.0)
    };
    let project = route::to(Screen::Challenge(ChallengePage { projected: true, ..shown.clone() }));
    let close =
        plain(None, t!("close-now"), offer_to_close(world, challenge)).spoken_as(t!("close-challenge"));
    let others = row(8.0)
        .child(
            world
                .resource::<Viewport>()
                .is_wide()
                .then(|| plain(Some(icons::SCREEN), t!("projector"), Some(project))),
        )
        .child(plain(
            Some(icons::FILE),
            t!("spreadsheet"),
            results::save(world, &shown.place, challenge.code),
        ))
        .child(challenge.open.then_some(close));
    column(8.0).child(start(world, challenge)).child(others)
}

pub fn close_question(challenge: &Challenge) -> El {
    let close = ask(ChallengeMessage::CloseChallenge { challenge: challenge.code.into() });
    let unfinished =
        challenge.standings.iter().filter(|it| !it.finished && !it.gave_up && !it.struck).count();
    let cut_short = match (unfinished, challenge.game.rules.cards()) {
        (0, _) => None,
        (count, Some(_)) => Some(t!("cuts-short-cards", count = count)),
        (count, None) => Some(t!("cuts-short-tiles", count = count)),
    };
    let words = sentences([Some(t!("close-challenge-detail")), cut_short]);
    let close = action(move |world| {
        dialog::close(world);
        close(world);
    });
    confirm(words, t!("close-it"), close)
}

/// As much of an attempt's view as says what its cards show.
fn cards_of(challenge: &Challenge) -> Snapshot {
    let mut view = Snapshot::new(challenge.code, challenge.game.clone(), 1);
    (view.commitment, view.faces) = (Some(challenge.commitment), challenge.faces.clone());
    view
}

pub fn fetch_missed_cards(world: &mut World) {
    let Some(query) = world.get_resource::<ServerQuery>() else { return };
    let Some((challenge, id)) = query.challenge().and_then(|it| Some((it, it.game.deck()?))) else {
        return;
    };
    let deck = world.resource::<DeckCache>().deck(id).and_then(|deck| deck.as_ref().ok());
    let pair =
        |missed: &MissCount| deck?.pairs.get(usize::from(*challenge.faces.get(usize::from(missed.face))?));
    let pairs = challenge.missed.iter().take(MOST_MISSED_SHOWN).filter_map(pair);
    let (pictures, place): (Vec<String>, _) =
        (pairs.flat_map(|it| it.pictures().cloned()).collect(), query.place.clone());
    DeckCache::want_deck(world, &place, id.to_string());
    pictures.iter().for_each(|path| DeckCache::want_photo(world, &place, path));
}

pub fn missed(world: &World, challenge: &Challenge, width: f32) -> Option<El> {
    let cards = cards_of(challenge);
    let faces = CardFaces::of(world, &cards);
    let line = |missed: &MissCount| {
        let pair = faces.mention(missed.face);
        let how_often =
            t!("missed-by", missed = missed.entrants, count = challenge.entrants, times = missed.times);
        let size = if faces.has_deck() { Vec2::new(44.0, 54.0) } else { Vec2::splat(36.0) };
        let room = width - 34.0 - size.x;
        entry()
            .key(missed.face)
            .child(faces.art(missed.face, None).card(world.resource(), size))
            .child(
                column(0.0)
                    .grow()
                    .child(text(&pair, BODY).bold().fit_width(room))
                    .child(note(&how_often).fit_in(Vec2::new(room, TWO_NOTES))),
            )
            .means(Role::Text, labelled(pair, how_often))
    };
    let list = panel()
        .style(|node| node.row_gap = px(6))
        .child(heading(t!("missed-most"), BODY))
        .child(note(t!("missed-most-detail")))
        .children(challenge.missed.iter().take(MOST_MISSED_SHOWN).map(line));
    (!challenge.missed.is_empty()).then_some(list)
}
