//! Takes moves back. Their tiles return to the supply, so the same move brings the same tile again.

use flipshift_protocol::{self as protocol, Board, Event, Expects, Piece, TileRules};
use specs::{Entities, Join, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use super::spawn::TileSupply;
use crate::games::{
    Action, Illegal,
    components::{Points, Position},
    slide::by_cell,
    state::{Earlier, Layout, Scoreboard},
    step::{Next, Step},
};

/// Runs before the slide.
pub struct Remember;

impl<'a> System<'a> for Remember {
    type SystemData = (
        ReadExpect<'a, Layout>,
        ReadExpect<'a, Step>,
        WriteExpect<'a, Scoreboard>,
        WriteExpect<'a, Earlier>,
        ReadStorage<'a, Position>,
        ReadStorage<'a, Points>,
    );

    fn run(&mut self, (layout, step, mut scoreboard, mut earlier, positions, points): Self::SystemData) {
        let Action::Shift(dir) = step.action else { return };
        let tiles = by_cell(layout.grid, (&positions, &points).join().map(|(at, tile)| (at, tile.0)));
        if !layout.grid.slide(&tiles, dir, protocol::Points::eq).moves.is_empty() {
            if earlier.0.len() == TileRules::MOST_UNDOS {
                earlier.0.pop_front();
            }
            earlier.0.push_back((tiles, scoreboard.of(step.mover).score));
        }
    }
}

pub struct TakeBack;

impl<'a> System<'a> for TakeBack {
    type SystemData = (
        Entities<'a>,
        ReadExpect<'a, Layout>,
        WriteExpect<'a, Step>,
        WriteExpect<'a, Scoreboard>,
        WriteExpect<'a, Earlier>,
        WriteExpect<'a, TileSupply>,
        WriteStorage<'a, Position>,
        WriteStorage<'a, Points>,
    );

    fn run(&mut self, data: Self::SystemData) {
        let (entities, layout, mut step, mut scoreboard, mut earlier, mut supply, mut positions, mut points) =
            data;
        if step.action != Action::Undo {
            return;
        }
        let Some((tiles, score)) = earlier.0.pop_back() else { return step.refuse(Illegal::NothingToUndo) };
        let (mut board, seat) = (Board::empty(layout.grid), step.mover);
        positions.clear();
        for (cell, tile) in tiles.into_iter().enumerate().filter_map(|(cell, tile)| Some((cell, tile?))) {
            entities
                .build_entity()
                .with(Position(cell), &mut positions)
                .with(Points(tile), &mut points)
                .build();
            board.cells_mut()[cell] = Some(Piece::Tile(tile));
        }
        supply.put_back();
        scoreboard.turns -= 1;
        scoreboard.of(seat).score = score;
        step.events.extend([Event::Undone { seat, board }, Event::Scored { seat, score }]);
        step.next = Some(Next::Again(Expects::Shift));
    }
}
