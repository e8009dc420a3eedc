//! Ends the game when the last pair has left the board.

use flipshift_protocol::EndReason;
use specs::{ReadStorage, System, WriteExpect};

use crate::games::{
    components::Position,
    step::{Next, Step},
};

pub struct EndWhenCleared;

impl<'a> System<'a> for EndWhenCleared {
    type SystemData = (WriteExpect<'a, Step>, ReadStorage<'a, Position>);

    fn run(&mut self, (mut step, positions): Self::SystemData) {
        if positions.is_empty() {
            step.next = Some(Next::End(EndReason::Cleared));
        }
    }
}
