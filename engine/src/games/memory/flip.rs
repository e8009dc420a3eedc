//! The systems that turn a card face up.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{CardRules, Event, Problem};
use specs::{Entities, Join, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use crate::games::{
    Action,
    components::{Card, FaceUp, Position, Side},
    state::{BoardLayout, Next, Step},
};

/// With two backs, refuses a second card of the side that is already up.
pub struct RequireOtherSide;

impl<'a> System<'a> for RequireOtherSide {
    type SystemData =
        (WriteExpect<'a, Step>, ReadStorage<'a, Position>, ReadStorage<'a, Side>, ReadStorage<'a, FaceUp>);

    fn run(&mut self, (mut step, positions, sides, face_up): Self::SystemData) {
        let Action::Flip(cell) = step.action else { return };
        let Some((taken, _)) = (&sides, &face_up).join().next() else { return };
        if (&positions, &sides, !&face_up).join().any(|(at, side, ())| at.0 == cell && side == taken) {
            step.refuse(Problem::SameSide);
        }
    }
}

/// The faces that no card has yet, in the order of the deal.
pub struct Undealt(pub VecDeque<(Card, Side)>);

/// The duplicate deal: a card gets its face as it is first turned, so the luck is the same wherever one looks.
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
        let next = undealt.0.iter().position(|(_, side)| sides.get(card).is_none_or(|back| back == side));
        let (face, side) = next.and_then(|it| undealt.0.remove(it)).expect("there is a face for every card");
        cards.insert(card, face).expect("a card on the board is alive");
        sides.insert(card, side).expect("a card on the board is alive");
    }
}

/// Turns a card face up. The second of a turn begins the reveal.
pub struct Flip;

impl<'a> System<'a> for Flip {
    type SystemData = (
        Entities<'a>,
        ReadExpect<'a, BoardLayout>,
        ReadExpect<'a, CardRules>,
        WriteExpect<'a, Step>,
        ReadStorage<'a, Position>,
        ReadStorage<'a, Card>,
        WriteStorage<'a, FaceUp>,
    );

    fn run(&mut self, (entities, layout, rules, mut step, positions, cards, mut face_up): Self::SystemData) {
        let Action::Flip(cell) = step.action else { return };
        if cell >= layout.grid.cell_count() {
            return step.refuse(Problem::OffTheBoard);
        }
        let chosen = (&entities, &positions, &cards).join().find(|(_, at, _)| at.0 == cell);
        let Some((card, _, &Card(face))) = chosen else { return step.refuse(Problem::NoCard) };
        if face_up.contains(card) {
            return step.refuse(Problem::AlreadyUp);
        }

        let place = if face_up.is_empty() { FaceUp::First } else { FaceUp::Second };
        face_up.insert(card, place).expect("a card on the board is alive");
        let seat = step.mover;
        step.events.push(Event::Flipped { seat, cell, face });
        if place == FaceUp::Second {
            step.next = Some(Next::Reveal(Duration::from_millis(rules.reveal_ms.into())));
        }
    }
}

/// In a game with a deck, says which of its pair the card is that has just been turned.
pub struct ShowSide;

impl<'a> System<'a> for ShowSide {
    type SystemData = (WriteExpect<'a, Step>, ReadStorage<'a, Position>, ReadStorage<'a, Side>);

    fn run(&mut self, (mut step, positions, sides): Self::SystemData) {
        let Some(&Event::Flipped { cell, .. }) = step.events.last() else { return };
        let turned = (&positions, &sides).join().find(|(at, _)| at.0 == cell);
        step.events.extend(turned.map(|(_, &Side(side))| Event::Side { cell, side }));
    }
}
