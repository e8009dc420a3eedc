//! In a game with a deck, says which of its pair the card is that has just been turned.

use flipshift_protocol::Event;
use specs::{Join, ReadStorage, System, WriteExpect};

use crate::games::{
    components::{Position, Side},
    step::Step,
};

pub struct ShowSide;

impl<'a> System<'a> for ShowSide {
    type SystemData = (WriteExpect<'a, Step>, ReadStorage<'a, Position>, ReadStorage<'a, Side>);

    fn run(&mut self, (mut step, positions, sides): Self::SystemData) {
        let Some(&Event::Flipped { cell, .. }) = step.events.last() else { return };
        let turned = (&positions, &sides).join().find(|(at, _)| at.0 == cell);
        step.events.extend(turned.map(|(_, &Side(side))| Event::Side { cell, side }));
    }
}
