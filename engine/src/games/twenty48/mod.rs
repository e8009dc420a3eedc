//! 2048: shift the tiles, and score those that merge.

mod score;
mod spawn;
mod undo;

use flipshift_protocol::{Expects, Grid, Seed, TileRules};
use specs::{Builder, RunNow, World, WorldExt};

use super::{
    Systems,
    components::{Points, Position},
    slide::Slide,
    state::{BoardLayout, UndoHistory},
};

pub fn set_up(world: &mut World, rules: &TileRules, seed: &Seed) -> Systems {
    let grid = Grid::square(rules.size);
    let mut supply = spawn::TileSupply { seed: seed.clone(), drawn: 0 };
    if let Some(start) = &rules.start {
        for (cell, &points) in start.iter().enumerate().filter(|&(_, &points)| points > 0) {
            world.create_entity().with(Position(cell)).with(Points(points)).build();
        }
    } else {
        for _ in 0..TileRules::OPENING_TILES {
            supply.place(grid, &world.entities(), &mut world.write_storage(), &mut world.write_storage());
        }
        world.maintain();
    }
    world.insert(BoardLayout { grid, opening_move: Expects::Shift });
    world.insert(rules.clone());
    world.insert(supply);
    world.insert(score::GoalReached(false));
    if rules.undo {
        world.insert(UndoHistory::default());
        return run_with_undo;
    }
    run
}

fn run_with_undo(world: &World) {
    undo::SaveForUndo.run_now(world);
    undo::Undo.run_now(world);
    run(world);
}

fn run(world: &World) {
    Slide.run_now(world);
    spawn::Spawn.run_now(world);
    score::Score.run_now(world);
    score::EndWhenLocked.run_now(world);
}
