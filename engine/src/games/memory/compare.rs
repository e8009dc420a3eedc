//! Ends a reveal: a match leaves the board and scores, and a miss passes the turn.

use flipshift_protocol::{CardRules, Event, Expects};
use specs::{Entities, Join, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use crate::games::{
    Action,
    components::{Card, FaceUp, Position},
    state::Scoreboard,
    step::{Next, Step},
};

pub struct Compare;

impl<'a> System<'a> for Compare {
    type SystemData = (
        Entities<'a>,
        ReadExpect<'a, CardRules>,
        WriteExpect<'a, Step>,
        WriteExpect<'a, Scoreboard>,
        WriteStorage<'a, Position>,
        ReadStorage<'a, Card>,
        ReadStorage<'a, FaceUp>,
    );

    fn run(&mut self, data: Self::SystemData) {
        let (entities, rules, mut step, mut scoreboard, mut positions, cards, face_up) = data;
        if step.action != Action::EndReveal {
            return;
        }
        let [(first, first_cell, face), (second, second_cell, other_face)] = [FaceUp::First, FaceUp::Second]
            .map(|place| {
                let shown = (&entities, &positions, &cards, &face_up).join().find(|(.., up)| **up == place);
                let (card, position, face, _) = shown.expect("a reveal shows two cards");
                (card, position.0, face.0)
            });
        let (seat, cells) = (step.mover, [first_cell, second_cell]);
        scoreboard.turns += 1;
        if face != other_face {
            step.events.push(Event::Missed { seat, cells });
            step.next = Some(Next::Pass);
            return;
        }

        positions.remove(first);
        positions.remove(second);
        scoreboard.of(seat).won.push(face);
        let score = scoreboard.award(seat, 1);
        step.events.extend([Event::Matched { seat, cells }, Event::Scored { seat, score }]);
        step.next = Some(if rules.again_on_match { Next::Again(Expects::Flip) } else { Next::Pass });
    }
}
