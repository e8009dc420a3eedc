//! Memory: flip two cards, and keep them if they match.

mod cleared;
mod compare;
mod flip;
mod show_side;

use flipshift_protocol::{CardRules, Expects, Grid, Seed};
use specs::{Builder, RunNow, World, WorldExt};

use super::{
    Systems,
    components::{Card, Position, Side},
    state::Layout,
};

pub fn set_up(world: &mut World, rules: &CardRules, seed: &Seed) -> Systems {
    world.insert(Layout { grid: Grid::for_pairs(rules.pairs), opening_move: Expects::Flip });
    world.insert(rules.clone());
    let sides = rules.deck.map(|_| seed.sides(rules.pairs));
    for (cell, face) in seed.deal(rules.pairs).into_iter().enumerate() {
        let side = sides.as_ref().map(|sides| Side(sides[cell]));
        world.create_entity().with(Position(cell)).with(Card(face)).maybe_with(side).build();
    }
    run
}

pub fn run(world: &World) {
    flip::Flip.run_now(world);
    if world.fetch::<CardRules>().deck.is_some() {
        show_side::ShowSide.run_now(world);
    }
    compare::Compare.run_now(world);
    cleared::EndWhenCleared.run_now(world);
}
