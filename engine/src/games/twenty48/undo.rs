//! Takes moves back. Their tiles return to the supply, so the same move brings the same tile again.

use flipshift_protocol::{self as protocol, Board, Event, Expects, Piece, Problem, TileRules};
use specs::{Entities, Join, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use super::spawn::TileSupply;
use crate::games::{
    Action,
    components::{Points, Position},
    slide::by_cell,
    state::{BoardLayout, Next, Scoreboard, Step, UndoHistory},
};

/// Saves the tiles and the score before a slide.
pub struct SaveForUndo;

impl<'a> System<'a> for SaveForUndo {
    type SystemData = (
        ReadExpect<'a, BoardLayout>,
        ReadExpect<'a, Step>,
        WriteExpect<'a, Scoreboard>,
        WriteExpect<'a, UndoHistory>,
        ReadStorage<'a, Position>,
        ReadStorage<'a, Points>,
    );

    fn run(&mut self, (layout, step, mut scoreboard, mut history, positions, points): Self::SystemData) {
        let Action::Shift(dir) = step.action else { return };
        let tiles = by_cell(layout.grid, (&positions, &points).join().map(|(at, tile)| (at, tile.0)));
        if !layout.grid.slide(&tiles, dir, protocol::Points::eq).moves.is_empty() {
            if history.0.len() == TileRules::MAX_UNDOS {
                history.0.pop_front();
            }
            history.0.push_back((tiles, scoreboard.of(step.mover).score));
        }
    }
}

pub struct Undo;

impl<'a> System<'a> for Undo {
    type SystemData = (
        Entities<'a>,
        ReadExpect<'a, BoardLayout>,
        WriteExpect<'a, Step>,
        WriteExpect<'a, Scoreboard>,
        WriteExpect<'a, UndoHistory>,
        WriteExpect<'a, TileSupply>,
        WriteStorage<'a, Position>,
        WriteStorage<'a, Points>,
    );

    fn run(&mut self, data: Self::SystemData) {
        let (entities, layout, mut step, mut scoreboard, mut history, mut supply, mut positions, mut points) =
            data;
        if step.action != Action::Undo {
            return;
        }
        let Some((tiles, score)) = history.0.pop_back() else { return step.refuse(Problem::NothingToUndo) };
        let (mut board, seat) = (Board::empty(layout.grid), step.mover);
        positions.clear();
        for (cell, tile) in tiles.into_iter().enumerate().filter_map(|(cell, tile)| Some((cell, tile?))) {
            let entity = entities.build_entity().with(Position(cell), &mut positions);
            entity.with(Points(tile), &mut points).build();
            board.cells_mut()[cell] = Some(Piece::Tile(tile));
        }
        supply.put_back();
        scoreboard.turns -= 1;
        scoreboard.of(seat).score = score;
        step.events.extend([Event::Undone { seat, board }, Event::Scored { seat, score }]);
        step.next = Some(Next::Again(Expects::Shift));
    }
}
