//! A board of tiles, in the form that the search copies thousands of times.

use flipshift_protocol::{Board, Direction, Piece, TileRules};

use super::line::{Line, Lines, MAX_RANK, rank_at, single_tile};

const MAX_LINES: usize = *TileRules::SIZE.end() as usize;

/// Every tile is in both its row and its column. Swapping the two mirrors the board, which changes
/// nothing about how good it is.
#[derive(Clone, Copy)]
pub struct Position {
    pub lines: Lines,
    rows: [Line; MAX_LINES],
    cols: [Line; MAX_LINES],
}

pub struct Shifted {
    /// Mirrored, after a shift up or down.
    pub position: Position,
    pub gain: u32,
    pub moved: bool,
}

impl Position {
    pub fn of(board: &Board) -> Self {
        let size = usize::from(board.grid().cols);
        let mut position = Self::empty(Lines::of_length(size));
        for (cell, piece) in board.pieces() {
            if let Piece::Tile(points) = piece {
                position.put(cell / size, cell % size, points.trailing_zeros().min(MAX_RANK));
            }
        }
        position
    }

    fn empty(lines: Lines) -> Self {
        Self { lines, rows: [0; MAX_LINES], cols: [0; MAX_LINES] }
    }

    /// The cell must be empty.
    pub fn put(&mut self, row: usize, col: usize, rank: u32) {
        self.rows[row] |= single_tile(rank, col);
        self.cols[col] |= single_tile(rank, row);
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let size = self.lines.length;
        let cells = (0..size).flat_map(move |row| (0..size).map(move |col| (row, col)));
        cells.filter(|&(row, col)| rank_at(self.rows[row], col) == 0)
    }

    pub fn shifted(&self, dir: Direction) -> Shifted {
        let (before, end) = match dir {
            Direction::Left => (&self.rows, 0),
            Direction::Right => (&self.rows, 1),
            Direction::Up => (&self.cols, 0),
            Direction::Down => (&self.cols, 1),
        };
        let size = self.lines.length;
        let mut after = Shifted { position: Self::empty(self.lines), gain: 0, moved: false };
        for (row, &line) in before[..size].iter().enumerate() {
            let info = self.lines.info(line);
            after.gain += info.gain;
            after.moved |= info.shifted[end] != line;
            for col in 0..size {
                after.position.put(row, col, rank_at(info.shifted[end], col));
            }
        }
        after
    }

    pub fn heuristic(&self) -> f32 {
        let heuristic = |line| self.lines.info(line).heuristic;
        (0..self.lines.length).map(|index| heuristic(self.rows[index]) + heuristic(self.cols[index])).sum()
    }
}
