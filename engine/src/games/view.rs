//! The one way from a `World` to the board that players see.

use flipshift_protocol::{self as protocol, Board, CardRules, Piece, ShownSide};
use specs::{Join, LendJoin, World, WorldExt};

use super::{
    components::{Card, FaceUp, Points, Position, Side},
    slide::by_cell,
    state::BoardLayout,
};

pub fn board(world: &World) -> Board {
    let (positions, points) = (world.read_storage::<Position>(), world.read_storage::<Points>());
    let (cards, face_up) = (world.read_storage::<Card>(), world.read_storage::<FaceUp>());
    let mut board = Board::empty(world.fetch::<BoardLayout>().grid);
    // The join yields a card only together with its `FaceUp`, so a hidden face is never in reach.
    for (position, tile, shown) in (&positions, (&points).maybe(), (&cards, &face_up).maybe()).join() {
        board.cells_mut()[position.0] = Some(match (tile, shown) {
            (Some(&Points(points)), _) => Piece::Tile(points),
            (None, Some((&Card(face), _))) => Piece::FaceUp(face),
            (None, None) => Piece::FaceDown,
        });
    }
    board
}

pub fn sides(world: &World) -> Vec<ShownSide> {
    if world.try_fetch::<CardRules>().is_none_or(|rules| rules.deck.is_none()) {
        return Vec::new();
    }
    let (positions, sides) = (world.read_storage::<Position>(), world.read_storage::<Side>());
    let face_up = world.read_storage::<FaceUp>();
    let up = (&positions, &sides, &face_up).join();
    let mut shown: Vec<_> = up.map(|(&Position(cell), &Side(side), _)| ShownSide { cell, side }).collect();
    shown.sort_by_key(|it| it.cell);
    shown
}

pub fn backs(world: &World) -> Vec<Option<protocol::Side>> {
    if world.try_fetch::<CardRules>().is_none_or(|rules| !rules.split) {
        return Vec::new();
    }
    let (positions, sides) = (world.read_storage::<Position>(), world.read_storage::<Side>());
    by_cell(world.fetch::<BoardLayout>().grid, (&positions, &sides).join().map(|(at, side)| (at, side.0)))
}
