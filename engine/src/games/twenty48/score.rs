//! Gives the mover the points of the tiles that merged, and with them another turn.

use flipshift_protocol::{Event, Expects, TileRules};
use specs::{ReadExpect, System, WriteExpect};

use crate::games::{
    state::Scoreboard,
    step::{Next, Step},
};

pub struct Score;

impl<'a> System<'a> for Score {
    type SystemData = (ReadExpect<'a, TileRules>, WriteExpect<'a, Step>, WriteExpect<'a, Scoreboard>);

    fn run(&mut self, (rules, mut step, mut scoreboard): Self::SystemData) {
        let Some(merges) = step.shifted() else { return };
        scoreboard.turns += 1;
        if merges.is_empty() {
            return;
        }
        let seat = step.mover;
        let score = scoreboard.award(seat, merges.iter().map(|merge| merge.points).sum());
        step.events.push(Event::Scored { seat, score });
        if rules.again_on_merge {
            step.next = Some(Next::Again(Expects::Shift));
        }
    }
}
