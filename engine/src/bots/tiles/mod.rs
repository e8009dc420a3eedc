//! Choosing shifts in 2048.

mod line;
mod position;
mod search;

use fastrand::Rng;
use flipshift_protocol::{Board, Direction, Level, TileRules};

use self::{
    position::Position,
    search::{Objective, Search},
};
use super::open_directions;

/// How many new tiles each level looks past, as far as its budget goes.
const HARD_DEPTH: u8 = 1;
const EXPERT_DEPTH: u8 = 6;

pub fn shift(
    level: Level,
    board: &Board,
    rules: &TileRules,
    contenders: usize,
    rng: &mut Rng,
) -> Option<Direction> {
    let (open, position) = (open_directions(board, rng), Position::of(board));
    let TileRules { again_on_merge, .. } = *rules;
    let objective = if contenders > 1 { Objective::Outscore { again_on_merge } } else { Objective::Survive };
    match level {
        Level::Easy => open.first().copied(),
        Level::Medium => open.into_iter().max_by_key(|&dir| position.shifted(dir).gain),
        Level::Hard => Search::best(objective, &position, &open, HARD_DEPTH),
        _ => Search::best(objective, &position, &open, EXPERT_DEPTH),
    }
}
