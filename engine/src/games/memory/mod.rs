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
    state::{BoardLayout, FoundPairs, Step},
};

pub fn set_up(world: &mut World, rules: &CardRules, seed: &Seed) -> Systems {
    world.insert(BoardLayout { grid: Grid::for_pairs(rules.pairs), opening_move: Expects::Flip });
    world.insert(rules.clone());
    if rules.pairs_stay {
        world.insert(FoundPairs::default());
    }
    let has_sides = rules.deck.is_some() || rules.split;
    if has_sides || rules.pairs_stay || rules.duplicate {
        world.register::<Side>();
    }
    let cards = seed.cards(rules).into_iter().map(|(face, side)| (Card(face), Side(side)));
    for (cell, (face, side)) in cards.clone().enumerate() {
        // On a duplicate deal a card is blank until it is turned, but for what its back shows.
        let (face, side) = match rules.duplicate {
            true => (None, rules.split.then_some(side)),
            false => (Some(face), has_sides.then_some(side)),
        };
        let card = world.create_entity().with(Position(cell)).maybe_with(face).maybe_with(side);
        card.maybe_with(rules.look_seconds.map(|_| FaceUp::ForLook)).build();
    }
    if rules.duplicate {
        world.insert(Undealt(cards.collect()));
    }
    run
}

pub fn run(world: &World) {
    if world.fetch::<CardRules>().split {
        flip::RequireOtherSide.run_now(world);
        if world.fetch::<Step>().refusal.is_some() {
            return;
        }
    }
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
