//! Says cards, turns and the result aloud, for those who cannot read them or are learning their words.

use flipshift_protocol::{Event, Face, SeatIndex, Side};

use super::prelude::*;
use crate::{
    language,
    platform::{Utterance, Voices},
};

/// The player has tapped a card that stays up.
#[derive(Message, Clone)]
pub struct SayAgain(pub Face, pub Option<Side>);

pub(super) fn speak(
    (mut shown, mut tapped): (MessageReader<BoardEvent>, MessageReader<SayAgain>),
    (animator, prefs, cache, voices): (Res<BoardAnimator>, Res<Prefs>, Res<DeckCache>, Res<Voices>),
    mut last_mover: Local<Option<SeatIndex>>,
) {
    let (view, shown, tapped) = (animator.view(), shown.read().collect::<Vec<_>>(), tapped.read().last());
    if prefs.me.muted || !prefs.me.speaks_in(Some(&view.game)) {
        return;
    }
    let utter = |utterance: Utterance| {
        let is_online = voices.best(&utterance.language).flatten().is_some_and(|voice| voice.is_online);
        if !is_online || prefs.me.uses_online_voices() {
            voices.say(utterance);
        }
    };
    let say = |words| utter(Utterance { words, language: language::tag(), interrupts: false });
    let name = |face, side, interrupts| {
        if let Some((words, language)) = CardFaces::new(&prefs, &cache, view).spoken(face, side) {
            utter(Utterance { words, language, interrupts });
        }
    };
    let mut pass_to = |seat: Option<SeatIndex>| {
        let is_news = std::mem::replace(&mut *last_mover, seat) != seat && view.seated().count() > 1;
        seat.filter(|_| is_news).into_iter().for_each(|seat| say(animator.whose_turn(seat)));
    };
    for (index, item) in shown.iter().enumerate() {
        match **item {
            BoardEvent::Deal => {
                pass_to(None);
                pass_to(view.turn);
                view.looking.into_iter().for_each(|_| say(t!("look-now")));
            }
            BoardEvent::Event(Event::Flipped { face, .. }) => {
                // A turn's first card cuts off what is left of the last turn, so that the voice keeps up.
                name(face, BoardEvent::side_after(&shown, index), view.turn.is_some());
            }
            BoardEvent::Event(Event::Turn { seat, .. }) => pass_to(Some(seat)),
            BoardEvent::Event(Event::Finished { .. }) => say(animator.outcome().spoken()),
            _ => {}
        }
    }
    tapped.into_iter().for_each(|&SayAgain(face, side)| name(face, side, true));
}
