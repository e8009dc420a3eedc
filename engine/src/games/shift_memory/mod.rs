//! Shift Memory: Memory in which whoever misses must slide the face-down cards.

mod owe_slide;

use flipshift_protocol::{CardRules, Seed};
use specs::{RunNow, World};

use super::{Systems, memory, slide::Slide};

pub fn set_up(world: &mut World, rules: &CardRules, seed: &Seed) -> Systems {
    memory::set_up(world, rules, seed);
    run
}

fn run(world: &World) {
    memory::run(world);
    owe_slide::OweSlide.run_now(world);
    Slide.run_now(world);
}
