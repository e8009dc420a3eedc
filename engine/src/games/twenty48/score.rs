//! The systems that judge a shift: what it scores, and whether it ends the game.

use flipshift_protocol::{self as protocol, EndReason, Event, Expects, Problem, TileRules};
use specs::{Join, LendJoin, ReadExpect, ReadStorage, System, WriteExpect};

use crate::games::{
    Action,
    components::{Points, Position},
    slide::can_shift,
    state::{BoardLayout, Next, Scoreboard, Step},
};

const GOAL: protocol::Points = 2048;

/// Whether a merge has made 2048 in this game.
pub struct GoalReached(pub bool);

/// Gives the mover the points of the merged tiles and another turn, and announces the first 2048.
pub struct Score;

impl<'a> System<'a> for Score {
    type SystemData = (
        ReadExpect<'a, TileRules>,
        WriteExpect<'a, Step>,
        WriteExpect<'a, Scoreboard>,
        WriteExpect<'a, GoalReached>,
    );

    fn run(&mut self, (rules, mut step, mut scoreboard, mut reached): Self::SystemData) {
        let Some(merges) = step.shifted() else { return };
        scoreboard.turns += 1;
        if merges.is_empty() {
            return;
        }
        let (seat, makes_goal) = (step.mover, merges.iter().any(|merge| merge.points == GOAL));
        let score = scoreboard.award(seat, merges.iter().map(|merge| merge.points).sum());
        step.events.push(Event::Scored { seat, score });
        if makes_goal && !std::mem::replace(&mut reached.0, true) {
            step.events.push(Event::Reached { seat, points: GOAL });
        }
        if rules.again_on_merge {
            step.next = Some(Next::Again(Expects::Shift));
        }
    }
}

/// Ends the game when the board is full and no two neighbours are equal. With undo, its player must accept that first.
pub struct EndWhenLocked;

impl<'a> System<'a> for EndWhenLocked {
    type SystemData = (
        ReadExpect<'a, BoardLayout>,
        ReadExpect<'a, TileRules>,
        WriteExpect<'a, Step>,
        ReadStorage<'a, Position>,
        ReadStorage<'a, Points>,
    );

    fn run(&mut self, (layout, rules, mut step, positions, points): Self::SystemData) {
        if rules.undo && step.action != Action::Finish {
            return;
        }
        let full = positions.count() == layout.grid.cell_count();
        if full && !can_shift(layout.grid, (&positions, (&points).maybe()).join()) {
            step.next = Some(Next::End(EndReason::Locked));
        } else if rules.undo {
            step.refuse(Problem::NotLocked);
        }
    }
}
