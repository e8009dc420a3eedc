//! The duplicate deal: a card gets its face as it is first turned, so the luck is the same wherever one looks.

use std::collections::VecDeque;

use specs::{Entities, Join, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use crate::games::{
    Action,
    components::{Card, Position, Side},
    step::Step,
};

/// The faces that no card has yet, in the order of the deal.
pub struct Undealt(pub VecDeque<(Card, Side)>);

pub struct DealOnFlip;

impl<'a> System<'a> for DealOnFlip {
    type SystemData = (
        Entities<'a>,
        ReadExpect<'a, Step>,
        WriteExpect<'a, Undealt>,
        ReadStorage<'a, Position>,
        WriteStorage<'a, Card>,
        WriteStorage<'a, Side>,
    );

    // A card with no face is on the board and down, so its flip cannot be refused after this.
    fn run(&mut self, (entities, step, mut undealt, positions, mut cards, mut sides): Self::SystemData) {
        let Action::Flip(cell) = step.action else { return };
        let blank = (&entities, &positions, !&cards).join().find(|(_, at, ())| at.0 == cell);
        let Some((card, ..)) = blank else { return };
        let (face, side) = undealt.0.pop_front().expect("there is a face for every card");
        cards.insert(card, face).expect("a card on the board is alive");
        sides.insert(card, side).expect("a card on the board is alive");
    }
}
