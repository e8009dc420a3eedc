//! The player's moves, queued so that quick hands lose none, and sent one at a time.

use std::collections::VecDeque;

use bevy::prelude::*;
use flipshift_link::Play;
use flipshift_protocol::{CellIndex, Direction, Expects, Piece, Rules, SeatIndex};

use super::{Geometry, Replay, Stage};
use crate::net::Session;

#[derive(Resource, Default)]
pub struct Moves(VecDeque<(SeatIndex, Play)>);

impl Moves {
    /// The cards that were clicked and are not yet answered.
    pub fn pending_flips(&self, session: &Session) -> Vec<CellIndex> {
        let plays = session.status().in_flight.into_iter().chain(self.0.iter().map(|&(_, play)| play));
        plays.filter_map(|play| if let Play::Flip(cell) = play { Some(cell) } else { None }).collect()
    }
}

/// The local seat from which the server wants a move of this kind.
pub fn mover(session: &Session, kind: Expects) -> Option<SeatIndex> {
    let view = session.view().filter(|view| view.expects == Some(kind))?;
    view.turn.filter(|&seat| session.is_local(seat))
}

/// The cards that a click would turn now.
pub fn flippable(world: &World) -> Vec<CellIndex> {
    let Some(session) = world.get_resource::<Session>() else { return Vec::new() };
    // A game can be running behind a replay.
    let is_current =
        world.get_resource::<Stage>().is_some_and(Stage::is_current) && !world.contains_resource::<Replay>();
    let open = mover(session, Expects::Flip).is_some() && is_current;
    let Some(board) = session.view().and_then(|view| view.board.as_ref()).filter(|_| open) else {
        return Vec::new();
    };
    let pending = world.resource::<Moves>().pending_flips(session);
    let is_down = |(cell, piece): &(CellIndex, Piece)| *piece == Piece::FaceDown && !pending.contains(cell);
    let (down, taken): (Vec<_>, Vec<_>) = board.pieces().partition(is_down);
    down.into_iter().filter(|_| taken.len() < 2).map(|(cell, _)| cell).collect()
}

pub fn flip(world: &mut World, cell: CellIndex) {
    if flippable(world).contains(&cell) {
        enqueue(world, Expects::Flip, Play::Flip(cell));
    }
}

/// Shifts towards a side of the screen. `held` marks the repeats of a key that is held down.
pub fn shift_on_screen(world: &mut World, dir: Direction, held: bool) {
    let (Some(geometry), Some(session)) = (world.get_resource::<Geometry>(), world.get_resource::<Session>())
    else {
        return;
    };
    let is_2048 = session.view().is_some_and(|view| matches!(view.game.rules, Rules::Twenty48(_)));
    // Repeats must not pile up, nor slide cards for someone who was only moving the focus.
    if !held || is_2048 && world.resource::<Moves>().0.is_empty() {
        enqueue(world, Expects::Shift, Play::Shift(geometry.turn(dir)));
    }
}

fn enqueue(world: &mut World, kind: Expects, play: Play) {
    if let Some(seat) = mover(world.resource::<Session>(), kind) {
        world.resource_mut::<Moves>().0.push_back((seat, play));
    }
}

pub(super) fn send(
    mut moves: ResMut<Moves>,
    mut session: ResMut<Session>,
    mut stage: ResMut<Stage>,
    geometry: Option<Res<Geometry>>,
) {
    while let Some(&(seat, play)) = moves.0.front().filter(|_| session.status().in_flight.is_none()) {
        let board = session.view().and_then(|view| view.board.as_ref());
        match play {
            Play::Flip(_) if mover(&session, Expects::Flip) != Some(seat) => {}
            Play::Shift(_) if mover(&session, Expects::Shift) != Some(seat) => {}
            Play::Shift(dir) if board.is_some_and(|board| board.preview(dir).moves.is_empty()) => {
                stage.nudge(geometry.as_ref().map_or(dir, |geometry| geometry.turn(dir)));
            }
            _ if session.play(seat, play) => {}
            // News is on its way, and brings another frame.
            _ => return,
        }
        moves.0.pop_front();
    }
}
