//! The systems that run when cards have been shown for long enough: after a reveal, or after the opening look.

use flipshift_protocol::{CardRules, EndReason, Event, Expects, FoundPair};
use specs::{Entities, Join, LendJoin, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use crate::games::{
    Action,
    components::{Card, FaceUp, Position, Side},
    state::{FoundPairs, Next, Scoreboard, Step},
};

/// Ends the look that some games begin with.
pub struct EndLook;

impl<'a> System<'a> for EndLook {
    type SystemData = WriteExpect<'a, Step>;

    fn run(&mut self, mut step: Self::SystemData) {
        if step.action == Action::EndLook {
            step.events.push(Event::LookEnded);
            step.next = Some(Next::Again(Expects::Flip));
        }
    }
}

/// Ends a reveal: a match leaves the board and scores, and a miss passes the turn. The last match ends the game.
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
        let next = if rules.again_on_match { Next::Again(Expects::Flip) } else { Next::Pass };
        step.next = Some(if positions.is_empty() { Next::End(EndReason::Cleared) } else { next });
    }
}

/// In a game whose pairs stay on the board, notes where each pair lay when it was found.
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
