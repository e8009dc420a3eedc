//! The middle of a round: an ordinary game of Memory, alone, with just the round's pairs.

use std::sync::Arc;

use super::round::RoundScreen;
use crate::{
    prefs::RoundInPlay,
    screens::{prelude::*, setup},
};

/// The page that the round was started from, while its board is played.
#[derive(Resource)]
struct StartedFrom(PracticePage);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(FrameStep::React).run_if(resource_exists::<InRoom>));
}

pub fn start(prefs: &Prefs, deck: &Deck, page: &PracticePage) -> Action {
    let Some(RoundInPlay { host, round, .. }) = &prefs.me.practice.round else { return route::back() };
    let mut cards = CardRules::default();
    setup::cards::use_deck(&mut cards, deck.id, deck.most_pairs, deck.has_words());
    (cards.only, cards.split) = (round.pairs(), deck.sides_differ());
    cards.pairs = cards.only.len() as u8;
    let goal = Goal::Create(plans::setup(&Settings::new(Rules::Memory(cards)), 1));
    enter(plans::new(prefs, host.clone(), goal), page)
}

fn enter(plan: Plan, page: &PracticePage) -> Action {
    let (connect, page) = (route::to(Connecting { plan, from: page.clone().into() }), page.clone());
    both(Arc::new(move |world| world.insert_resource(StartedFrom(page.clone()))), connect)
}

/// Goes back to the round's board if that is unfinished, and otherwise to its cards.
pub fn resume(page: Res<PracticePage>, prefs: Res<Prefs>, mut commands: Commands) {
    let page = PracticePage { score: None, ..page.clone() };
    let board = prefs.me.practice.round.as_ref().and_then(|it| prefs.me.saved_game(&it.host, it.room?));
    commands.run(match board {
        Some(game) => enter(plans::resume(&prefs, game), &page),
        None => route::to(RoundScreen(page)),
    });
}

/// The questions take the place of the game's result, since a miss on the board says nothing about a word.
fn follow(
    animator: If<Res<BoardAnimator>>,
    session: If<Res<RoomSession>>,
    from: Option<Res<StartedFrom>>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let view = animator.view();
    if !view.game.is_practice(view.seats.len()) || view.you.is_none() {
        return;
    }
    let is_its_board = |it: &&mut RoundInPlay| {
        it.host == session.plan().place
            && view.game.rules.cards().is_some_and(|cards| cards.only == it.round.pairs())
    };
    let page = prefs.me.practice.round.as_mut().filter(is_its_board).map(|round| {
        round.room = Some(view.room);
        let from = from.map(|it| it.0.clone()).filter(|it| it.place == round.place);
        from.unwrap_or_else(|| PracticePage::new(round.place.clone(), round.link))
    });
    if view.phase == Phase::Finished {
        commands.remove_resource::<StartedFrom>();
        let next = page.map_or_else(route::home, |page| route::to(RoundScreen(page)));
        commands.run(both(Arc::new(RoomSession::leave), next));
    }
}
