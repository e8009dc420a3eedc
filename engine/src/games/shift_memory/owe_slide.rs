//! Asks for a slide after a miss, unless no direction would move a card.

use flipshift_protocol::{Event, Expects};
use specs::{Join, ReadExpect, ReadStorage, System, WriteExpect};

use crate::games::{
    components::Position,
    slide::can_shift,
    state::BoardLayout,
    step::{Next, Step},
};

pub struct OweSlide;

impl<'a> System<'a> for OweSlide {
    type SystemData = (ReadExpect<'a, BoardLayout>, WriteExpect<'a, Step>, ReadStorage<'a, Position>);

    fn run(&mut self, (layout, mut step, positions): Self::SystemData) {
        let missed = step.events.iter().any(|event| matches!(event, Event::Missed { .. }));
        if missed && can_shift(layout.grid, positions.join().map(|position| (position, None))) {
            step.next = Some(Next::Again(Expects::Shift));
        }
    }
}
