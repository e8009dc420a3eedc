//! Announces the first merge that makes 2048.

use flipshift_protocol::{Event, Points};
use specs::{System, WriteExpect};

use crate::games::step::Step;

const GOAL: Points = 2048;

pub struct Announced(pub bool);

pub struct Announce;

impl<'a> System<'a> for Announce {
    type SystemData = (WriteExpect<'a, Step>, WriteExpect<'a, Announced>);

    fn run(&mut self, (mut step, mut announced): Self::SystemData) {
        let reached = step.shifted().is_some_and(|merges| merges.iter().any(|merge| merge.points == GOAL));
        if reached && !announced.0 {
            announced.0 = true;
            let seat = step.mover;
            step.events.push(Event::Reached { seat, points: GOAL });
        }
    }
}
