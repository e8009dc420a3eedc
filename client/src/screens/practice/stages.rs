//! Starts a round, fetches its cards, and leads from one stage to the next.

use flipshift_protocol::{PairIndex, Round};

use super::{
    PracticeStatus, address, board, meet, recall,
    round::{RoundDeck, RoundScreen},
    voice,
};
use crate::{
    net::DeckSource,
    prefs::RoundInPlay,
    screens::{pending, prelude::*},
};

pub fn plugin(app: &mut App) {
    let follow = (fetch, go_on, voice::follow, recall::advance).chain();
    app.add_systems(
        Update,
        follow.in_set(FrameStep::React).distributive_run_if(resource_exists::<RoundScreen>),
    )
    .init_resource::<voice::Said>()
    .init_resource::<recall::AdvanceAt>()
    .screen::<RoundScreen>()
    .view(meet::view)
    .view(recall::view)
    .view(loading)
    .on_exit(|mut commands: Commands| commands.remove_resource::<RoundDeck>())
    .on_exit(voice::hush)
    .address(|screen: Res<RoundScreen>| address(screen.0.deck));
}

pub fn start(host: ServerRef, has_board: bool) -> Action {
    action(
        move |page: Res<PracticePage>,
              status: Res<PracticeStatus>,
              mut prefs: ResMut<Prefs>,
              mut commands: Commands| {
            let Some(practice) = status.practice() else { return };
            let (round, has_board) =
                (practice.round.clone(), has_board && practice.round.questions.len() > 1);
            prefs.me.is_new = false;
            prefs.me.practice.round = Some(RoundInPlay {
                place: page.place.clone(),
                host: host.clone(),
                link: practice.progress.link,
                day: platform::today(),
                met: 0,
                has_board,
                room: None,
                order: (0..round.questions.len()).collect(),
                asked: 0,
                chosen: None,
                right: 0,
                round,
            });
            commands.run(route::to(RoundScreen(PracticePage { score: None, ..page.clone() })));
        },
    )
}

fn pairs_shown(round: &Round) -> impl Iterator<Item = &PairIndex> {
    round.new.iter().chain(round.questions.iter().flat_map(|it| it.choices.iter().chain([&it.pair])))
}

/// A picture that is missing would show its description, which may be the answer. So all of them come first.
fn fetch(
    screen: Res<RoundScreen>,
    loaded: Option<Res<RoundDeck>>,
    mut prefs: ResMut<Prefs>,
    mut cache: ResMut<DeckCache>,
    mut commands: Commands,
) {
    // Another tab may have finished the round, or begun another.
    let Some(RoundInPlay { host, round, .. }) = &prefs.me.practice.round else {
        return commands.run(route::back());
    };
    let source = DeckSource::from(host);
    let deck = cache.want_deck(&source, round.deck);
    let fits = |deck: &Deck| {
        deck.id == round.deck
            && deck.latest.is_none()
            && pairs_shown(round).all(|&it| usize::from(it) < deck.pairs.len())
    };
    let held = loaded.map(|it| it.0.clone());
    let is_gone = cache.is_deleted(round.deck) || deck.as_ref().is_some_and(|deck| !fits(deck));
    if held.as_ref().map_or(is_gone, |held| !fits(held)) {
        prefs.me.practice.round.take_if(|_| held.is_none());
        commands.toast(t!("round-deck-changed"));
        return commands.run(route::to(screen.0.clone()));
    }
    let Some(deck) = held.clone().or(deck) else { return };
    let pairs = || pairs_shown(round).map(|&index| &deck.pairs[usize::from(index)]);
    cache.want_photos(&source, pairs().flat_map(Pair::pictures));
    cache.want_clips(&source, pairs().flat_map(Pair::sounds));
    let has_all = pairs().flat_map(Pair::pictures).all(|path| cache.is_photo_settled(path))
        && pairs().flat_map(Pair::sounds).all(|path| cache.clip(path).is_some());
    if has_all && held.is_none() {
        commands.insert_resource(RoundDeck(deck));
    }
}

/// Starts the board once the new pairs have been met, and ends the round after its last question.
fn go_on(
    screen: Res<RoundScreen>,
    deck: If<Res<RoundDeck>>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let Some(round) = prefs.me.practice.round.as_mut().filter(|it| it.met >= it.round.new.len()) else {
        return;
    };
    if std::mem::take(&mut round.has_board) {
        commands.run(board::start(&prefs, &deck.0.0, &screen.0));
    } else if round.asked >= round.order.len() {
        let score = Some([round.right, round.round.questions.len()]);
        prefs.me.practice.round = None;
        commands.write_message(Sound::Match);
        commands.run(route::to(PracticePage { score, ..screen.0.clone() }));
    }
}

fn loading(prefs: Res<Prefs>, cache: Res<DeckCache>, viewport: Res<Viewport>) -> El {
    let failure = prefs.me.practice.round.as_ref().and_then(|it| cache.deck(it.round.deck)?.as_ref().err());
    let body =
        pending::view(None, t!("fetching-deck")).child(failure.map(|it| problem(refused(it)).centered()));
    frame::titled_page(&viewport, t!("practice"), route::back(), body)
}
