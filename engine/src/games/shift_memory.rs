//! Shift Memory: Memory in which whoever misses must slide the face-down cards.

use flipshift_protocol::{CardRules, Event, Expects, Seed};
use specs::{Join, ReadExpect, ReadStorage, RunNow, System, World, WriteExpect};

use super::{
    Systems,
    components::Position,
    memory,
    slide::{Slide, can_shift},
    state::{BoardLayout, Next, Step},
};

pub fn set_up(world: &mut World, rules: &CardRules, seed: &Seed) -> Systems {
    memory::set_up(world, rules, seed);
    run
}

fn run(world: &World) {
    memory::run(world);
    RequireSlide.run_now(world);
    Slide.run_now(world);
}

/// Asks for a slide after a miss, unless no direction would move a card.
struct RequireSlide;

impl<'a> System<'a> for RequireSlide {
    type SystemData = (ReadExpect<'a, BoardLayout>, WriteExpect<'a, Step>, ReadStorage<'a, Position>);

    fn run(&mut self, (layout, mut step, positions): Self::SystemData) {
        let missed = step.events.iter().any(|event| matches!(event, Event::Missed { .. }));
        if missed && can_shift(layout.grid, positions.join().map(|position| (position, None))) {
            step.next = Some(Next::Again(Expects::Shift));
        }
    }
}
