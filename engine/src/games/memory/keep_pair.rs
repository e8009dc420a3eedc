//! Where found pairs stay, notes how each lay as it left the game.

use flipshift_protocol::{CardRules, Event, FoundPair};
use specs::{Join, LendJoin, ReadExpect, ReadStorage, System, WriteExpect};

use crate::games::{
    components::{Card, FaceUp, Side},
    state::FoundPairs,
    step::Step,
};

pub struct KeepPair;

impl<'a> System<'a> for KeepPair {
    type SystemData = (
        ReadExpect<'a, Step>,
        ReadExpect<'a, CardRules>,
        WriteExpect<'a, FoundPairs>,
        ReadStorage<'a, Card>,
        ReadStorage<'a, Side>,
        ReadStorage<'a, FaceUp>,
    );

    fn run(&mut self, (step, rules, mut found, cards, sides, face_up): Self::SystemData) {
        let Some(&Event::Matched { seat, cells }) = step.events.first() else { return };
        let first = (&cards, (&sides).maybe(), &face_up).join().find(|(.., up)| **up == FaceUp::First);
        let (&Card(face), side, _) = first.expect("a match shows two cards");
        found.0.push(FoundPair { seat, face, cells, side: rules.deck.and(side).map(|side| side.0) });
    }
}
