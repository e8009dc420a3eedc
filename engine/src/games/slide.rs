//! Shifts the board. Cards and tiles slide alike, and pieces with equal points merge.

use flipshift_protocol::{Direction, Event, Grid, Merge, Problem};
use specs::{Entities, Entity, Join, LendJoin, ReadExpect, System, WriteExpect, WriteStorage};

use super::{
    Action,
    components::{Points, Position},
    state::{BoardLayout, Next, Step},
};

pub struct Slide;

impl<'a> System<'a> for Slide {
    type SystemData = (
        Entities<'a>,
        ReadExpect<'a, BoardLayout>,
        WriteExpect<'a, Step>,
        WriteStorage<'a, Position>,
        WriteStorage<'a, Points>,
    );

    fn run(&mut self, (entities, layout, mut step, mut positions, mut points): Self::SystemData) {
        let Action::Shift(dir) = step.action else { return };
        let pieces = (&positions, (&entities, (&points).maybe())).join();
        let mut cells = by_cell(layout.grid, pieces.map(|(at, (piece, tile))| (at, (piece, tile.copied()))));
        let slide = layout.grid.slide(&cells, dir, |(_, a), (_, b)| a.is_some() && a == b);
        if slide.moves.is_empty() {
            return step.refuse(Problem::NothingMoves);
        }

        // Moves start at the far edge, so a piece that lands on another one is merging with it.
        let mut merges = Vec::with_capacity(slide.merged.len());
        for moved in &slide.moves {
            let piece: (Entity, _) = cells[moved.from].take().expect("a move starts on a piece");
            if let Some(ahead) = cells[moved.to].and_then(|(ahead, _)| points.get_mut(ahead)) {
                // No tile outgrows the sum of all tiles, and that grows by at most 4 a move.
                ahead.0 *= 2;
                merges.push(Merge { cell: moved.to, points: ahead.0 });
                positions.remove(piece.0);
            } else {
                positions.get_mut(piece.0).expect("a piece on the board has a position").0 = moved.to;
                cells[moved.to] = Some(piece);
            }
        }
        let seat = step.mover;
        step.events.push(Event::Shifted { seat, dir, moves: slide.moves, merges });
        step.next = Some(Next::Pass);
    }
}

/// Whether some direction would move one of these pieces, each given with its points if it has any.
pub fn can_shift<'a>(grid: Grid, pieces: impl Iterator<Item = (&'a Position, Option<&'a Points>)>) -> bool {
    let cells = by_cell(grid, pieces);
    Direction::ALL.iter().any(|&dir| !grid.slide(&cells, dir, |a, b| a.is_some() && a == b).moves.is_empty())
}

/// One entry for each cell of the grid.
pub fn by_cell<'a, T: Clone>(grid: Grid, pieces: impl Iterator<Item = (&'a Position, T)>) -> Vec<Option<T>> {
    let mut cells = vec![None; grid.cell_count()];
    for (position, piece) in pieces {
        cells[position.0] = Some(piece);
    }
    cells
}
