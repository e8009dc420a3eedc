//! Memory: flip two cards, and keep them if they match.

mod flip;
mod par;
mod reveal;

use flipshift_protocol::{CardRules, Expects, Grid, Seed};
use specs::{Builder, RunNow, World, WorldExt};

pub use par::par;

use self::flip::Undealt;
use super::{
    Systems,
    components::{Card, FaceUp, Position, Side},
    state::{BoardLayout, FoundPairs},
};

pub fn set_up(world: &mut World, rules: &CardRules, seed: &Seed) -> Systems {
    world.insert(BoardLayout { grid: Grid::for_pairs(rules.pairs), opening_move: Expects::Flip });
    world.insert(rules.clone());
    if rules.pairs_stay {
        world.insert(FoundPairs::default());
        world.register::<Side>();
    }
    if rules.duplicate {
        lay_out_blanks(world, rules, seed);
        return run;
    }
    let sides = rules.deck.map(|_| seed.sides(rules.pairs));
    for (cell, face) in seed.deal(rules.pairs).into_iter().enumerate() {
        let side = sides.as_ref().map(|sides| Side(sides[cell]));
        let card = world.create_entity().with(Position(cell)).with(Card(face)).maybe_with(side);
        card.maybe_with(rules.look_seconds.map(|_| FaceUp::ForLook)).build();
    }
    run
}

fn lay_out_blanks(world: &mut World, rules: &CardRules, seed: &Seed) {
    let (faces, sides) = (seed.deal(rules.pairs), seed.sides(rules.pairs));
    for cell in 0..faces.len() {
        world.create_entity().with(Position(cell)).build();
    }
    world.register::<Side>();
    world.insert(Undealt(faces.into_iter().map(Card).zip(sides.into_iter().map(Side)).collect()));
}

pub fn run(world: &World) {
    if world.fetch::<CardRules>().duplicate {
        flip::DealOnFlip.run_now(world);
    }
    reveal::EndLook.run_now(world);
    flip::Flip.run_now(world);
    if world.fetch::<CardRules>().deck.is_some() {
        flip::ShowSide.run_now(world);
    }
    reveal::Compare.run_now(world);
    if world.fetch::<CardRules>().pairs_stay {
        reveal::KeepPair.run_now(world);
    }
}
