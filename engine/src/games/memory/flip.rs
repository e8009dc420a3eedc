//! Turns a card face up. The second of a turn begins the reveal.

use std::time::Duration;

use flipshift_protocol::{CardRules, Event, Problem};
use specs::{Entities, Join, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use crate::games::{
    Action,
    components::{Card, FaceUp, Position},
    state::BoardLayout,
    step::{Next, Step},
};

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
        let Some((card, _, &Card(face))) =
            (&entities, &positions, &cards).join().find(|(_, at, _)| at.0 == cell)
        else {
            return step.refuse(Problem::NoCard);
        };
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
