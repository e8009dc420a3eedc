//! Memory: flip two cards, and keep them if they match.

mod cleared;
mod compare;
mod flip;

use flipshift_protocol::{CardRules, Expects, Grid, Seed};
use specs::{Builder, RunNow, World, WorldExt};

use super::{
    Systems,
    components::{Card, Position},
    state::Layout,
};

pub fn set_up(world: &mut World, rules: &CardRules, seed: &Seed) -> Systems {
    world.insert(Layout { grid: Grid::for_pairs(rules.pairs), opening_move: Expects::Flip });
    world.insert(rules.clone());
    for (cell, face) in seed.deal(rules.pairs).into_iter().enumerate() {
        world.create_entity().with(Position(cell)).with(Card(face)).build();
    }
    run
}

pub fn run(world: &World) {
    flip::Flip.run_now(world);
    compare::Compare.run_now(world);
    cleared::EndWhenCleared.run_now(world);
}
