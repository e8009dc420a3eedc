//! Ends the game when the board is full and no two neighbours are equal.

use flipshift_protocol::EndReason;
use specs::{Join, LendJoin, ReadExpect, ReadStorage, System, WriteExpect};

use crate::games::{
    components::{Points, Position},
    slide::can_shift,
    state::Layout,
    step::{Next, Step},
};

pub struct EndWhenLocked;

impl<'a> System<'a> for EndWhenLocked {
    type SystemData =
        (ReadExpect<'a, Layout>, WriteExpect<'a, Step>, ReadStorage<'a, Position>, ReadStorage<'a, Points>);

    fn run(&mut self, (layout, mut step, positions, points): Self::SystemData) {
        let full = positions.count() == layout.grid.cell_count();
        if full && !can_shift(layout.grid, (&positions, (&points).maybe()).join()) {
            step.next = Some(Next::End(EndReason::Locked));
        }
    }
}
