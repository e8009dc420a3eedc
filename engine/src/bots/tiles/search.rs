//! Expectimax on a fixed budget of positions, so that neither its result nor its cost depends on
//! how busy the machine is.

use flipshift_protocol::Direction;

use super::{
    line::MAX_TABLE_LENGTH,
    position::{Position, Shifted},
};

/// The most shifts that are tried for one move, and the same on boards too large for a table.
const BUDGET: u32 = 30_000;
const LARGE_BOARD_BUDGET: u32 = 1_000;

/// One more level costs at least this many times the last, so with less left it is not begun.
const GROWTH: u32 = 12;

/// The exponent of each new tile, and its odds.
const NEW_TILES: [(u32, f32); 2] = [(1, 0.9), (2, 0.1)];

/// What a locked board costs a player alone, on the scale of a position's heuristic.
const LOCKING: f32 = -1_600_000.0;

#[derive(Clone, Copy)]
pub enum Objective {
    /// Alone, the score follows from keeping the board playable.
    Survive,
    /// The lead in points over the others, who are taken to play as one and as well.
    Outscore { again_on_merge: bool },
}

pub struct Search {
    objective: Objective,
    budget: u32,
}

impl Search {
    /// The best of `open`, by the deepest search up to `max_depth` that fits the budget.
    pub fn best(
        objective: Objective,
        position: &Position,
        open: &[Direction],
        max_depth: u8,
    ) -> Option<Direction> {
        let budget = if position.lines.length <= MAX_TABLE_LENGTH { BUDGET } else { LARGE_BOARD_BUDGET };
        let (mut search, mut best) = (Self { objective, budget }, None);
        for depth in 0..=max_depth {
            let before = search.budget;
            let rate = |&dir| Some((search.after_shift(&position.shifted(dir), depth)?, dir));
            let Some(rated) = open.iter().map(rate).collect::<Option<Vec<_>>>() else { break };
            best = rated.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, dir)| dir);
            if (before - search.budget) * GROWTH > search.budget {
                break;
            }
        }
        best
    }

    /// What a shift is worth to its mover. Every step of the search gives `None` once the budget is spent.
    fn after_shift(&mut self, shifted: &Shifted, depth: u8) -> Option<f32> {
        let to_come = match (depth.checked_sub(1), self.objective) {
            (Some(depth), _) => self.before_tile(&shifted.position, depth)?,
            (None, Objective::Survive) => shifted.position.heuristic(),
            (None, Objective::Outscore { .. }) => 0.0,
        };
        Some(match self.objective {
            Objective::Survive => to_come,
            Objective::Outscore { again_on_merge: true } if shifted.gain > 0 => shifted.gain as f32 + to_come,
            Objective::Outscore { .. } => shifted.gain as f32 - to_come,
        })
    }

    fn before_tile(&mut self, position: &Position, depth: u8) -> Option<f32> {
        let (mut total, mut cells) = (0.0, 0_u8);
        for (row, col) in position.empty_cells() {
            for (rank, odds) in NEW_TILES {
                let mut next = *position;
                next.put(row, col, rank);
                total += odds * self.before_shift(&next, depth)?;
            }
            cells += 1;
        }
        Some(total / f32::from(cells.max(1)))
    }

    fn before_shift(&mut self, position: &Position, depth: u8) -> Option<f32> {
        let mut best: Option<f32> = None;
        for dir in Direction::ALL {
            self.budget = self.budget.checked_sub(1)?;
            let shifted = position.shifted(dir);
            if shifted.moved {
                let value = self.after_shift(&shifted, depth)?;
                best = Some(best.map_or(value, |best| best.max(value)));
            }
        }
        Some(best.unwrap_or_else(|| match self.objective {
            Objective::Survive => position.heuristic() + LOCKING,
            Objective::Outscore { .. } => 0.0,
        }))
    }
}
