//! One row or column of tiles, packed into a number so that what it does can be looked up.

use std::sync::OnceLock;

use flipshift_protocol::{Direction, Grid};

/// Four bits for each cell, from the lowest: 0 if it is empty, or else the exponent of its tile.
pub type Line = u32;

const BITS_PER_CELL: usize = 4;

/// Tiles beyond 32,768 are thought of as that, which costs a little skill and no legality.
pub const MAX_RANK: u32 = 15;

/// There are 65,536 lines of this length. Longer ones are worked out each time, which is far slower.
pub const MAX_TABLE_LENGTH: usize = 4;

// The shape of the evaluation and its weights are those of Robert Xiao's 2048-ai.
const EMPTY_CELL: f32 = 270.0;
const EQUAL_NEIGHBOUR: f32 = 700.0;
const DISORDER: f32 = -47.0;
const BULK: f32 = -11.0;

pub fn rank_at(line: Line, cell: usize) -> u32 {
    line >> (BITS_PER_CELL * cell) & MAX_RANK
}

/// A line with nothing but this one tile.
pub fn single_tile(rank: u32, cell: usize) -> Line {
    rank << (BITS_PER_CELL * cell)
}

#[derive(Clone, Copy)]
pub struct LineInfo {
    /// The line after a shift towards its first cell, and after one towards its last.
    pub shifted: [Line; 2],
    /// The points that either shift scores.
    pub gain: u32,
    /// Higher for a line that is likely to stay playable.
    pub heuristic: f32,
}

/// The precomputed results for the lines of one length.
#[derive(Clone, Copy)]
pub struct Lines {
    pub length: usize,
    table: &'static [LineInfo],
}

impl Lines {
    pub fn of_length(length: usize) -> Self {
        static TABLES: [OnceLock<Vec<LineInfo>>; MAX_TABLE_LENGTH + 1] = [const { OnceLock::new() }; _];
        let every_line = || (0..single_tile(1, length)).map(|line| compute_info(line, length)).collect();
        Self { length, table: TABLES.get(length).map_or(&[], |table| table.get_or_init(every_line)) }
    }

    #[inline]
    pub fn info(self, line: Line) -> LineInfo {
        self.table.get(line as usize).copied().unwrap_or_else(|| compute_info(line, self.length))
    }
}

fn compute_info(line: Line, length: usize) -> LineInfo {
    let ranks: Vec<u32> = (0..length).map(|cell| rank_at(line, cell)).collect();
    let [(to_first, gain), (to_last, _)] = [Direction::Left, Direction::Right].map(|dir| shift(&ranks, dir));
    LineInfo { shifted: [to_first, to_last], gain, heuristic: evaluate(&ranks) }
}

/// Goes through the game's own sliding routine, so that the bots have no rules of their own.
fn shift(ranks: &[u32], dir: Direction) -> (Line, u32) {
    let mut tiles: Vec<Option<u32>> = ranks.iter().map(|&rank| (rank > 0).then_some(rank)).collect();
    let slide = Grid { cols: ranks.len() as u8, rows: 1 }.slide(&tiles, dir, u32::eq);
    for moved in slide.moves {
        tiles[moved.to] = tiles[moved.from].take();
    }
    let mut gain = 0;
    for cell in slide.merged {
        gain += tiles[cell].map_or(0, |rank| 2 << rank);
        tiles[cell] = tiles[cell].map(|rank| MAX_RANK.min(rank + 1));
    }
    (tiles.iter().enumerate().map(|(cell, rank)| single_tile(rank.unwrap_or(0), cell)).sum(), gain)
}

/// Favours room, tiles that can merge, large tiles in order, and few tiles in all.
fn evaluate(ranks: &[u32]) -> f32 {
    let tiles: Vec<u32> = ranks.iter().copied().filter(|&rank| rank > 0).collect();
    let mergeable: usize = tiles.chunk_by(u32::eq).map(<[_]>::len).filter(|&run| run > 1).sum();
    let bulk: f32 = tiles.iter().map(|&rank| (rank as f32).powf(3.5)).sum();
    let (mut rises, mut falls) = (0, 0);
    for pair in ranks.windows(2) {
        let (near, far) = (pair[0].pow(4), pair[1].pow(4));
        rises += far.saturating_sub(near);
        falls += near.saturating_sub(far);
    }
    EMPTY_CELL * (ranks.len() - tiles.len()) as f32
        + EQUAL_NEIGHBOUR * mergeable as f32
        + DISORDER * rises.min(falls) as f32
        + BULK * bulk
}
