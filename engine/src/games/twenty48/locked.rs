//! Ends the game when the board is full and no two neighbours are equal. With undo, its player must accept that first.

use flipshift_protocol::{EndReason, Problem, TileRules};
use specs::{Join, LendJoin, ReadExpect, ReadStorage, System, WriteExpect};

use crate::games::{
    Action,
    components::{Points, Position},
    slide::can_shift,
    state::BoardLayout,
    step::{Next, Step},
};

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
