//! The grid, and the one sliding routine that cards and tiles share.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::CellIndex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub cols: u8,
    pub rows: u8,
}

/// One piece's move in a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub from: CellIndex,
    pub to: CellIndex,
}

/// The outcome of sliding every piece one way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    /// Only what moved, line by line, starting at the far edge.
    pub moves: Vec<Move>,
    /// The cells on which two pieces met.
    pub merged: Vec<CellIndex>,
}

impl Grid {
    pub fn square(size: u8) -> Self {
        Self { cols: size, rows: size }
    }

    /// The nearly square grid that holds `pairs` pairs of cards.
    pub fn for_pairs(pairs: u8) -> Self {
        let cards = 2.0 * f32::from(pairs.max(1));
        let cols = cards.sqrt().round();
        Self { cols: cols as u8, rows: (cards / cols).ceil() as u8 }
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    /// Slides every piece as far as it goes. Two neighbours that `merges` accepts become one, the
    /// pair nearest the far edge first, and the result does not merge again.
    pub fn slide<T>(self, cells: &[Option<T>], dir: Direction, merges: impl Fn(&T, &T) -> bool) -> Slide {
        let (cols, rows) = (usize::from(self.cols), usize::from(self.rows));
        let (lines, length) = match dir {
            Direction::Left | Direction::Right => (rows, cols),
            Direction::Up | Direction::Down => (cols, rows),
        };
        let mut slide = Slide::default();
        for line in 0..lines {
            let cell_at = |from_edge: usize| match dir {
                Direction::Left => line * cols + from_edge,
                Direction::Right => line * cols + (cols - 1 - from_edge),
                Direction::Up => from_edge * cols + line,
                Direction::Down => (rows - 1 - from_edge) * cols + line,
            };
            let mut settled = 0;
            let mut may_merge: Option<&T> = None;
            for from in (0..length).map(cell_at) {
                let Some(Some(piece)) = cells.get(from) else { continue };
                if may_merge.take().is_some_and(|ahead| merges(ahead, piece)) {
                    slide.merged.push(cell_at(settled - 1));
                } else {
                    may_merge = Some(piece);
                    settled += 1;
                }
                let to = cell_at(settled - 1);
                if to != from {
                    slide.moves.push(Move { from, to });
                }
            }
        }
        slide
    }
}

/// Moves each entry of `by_cell` to the cell that its piece has moved to.
pub(crate) fn follow_moves<T>(by_cell: &mut BTreeMap<CellIndex, T>, moves: &[Move]) {
    // Everything moves at once, so all entries are lifted before any is put down.
    let lifted: Vec<_> =
        moves.iter().filter_map(|moved| Some((moved.to, by_cell.remove(&moved.from)?))).collect();
    by_cell.extend(lifted);
}
