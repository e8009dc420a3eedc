//! The player's moves, queued so that quick hands lose none. Only in 2048 alone are several on their way at once.

use std::collections::VecDeque;

use flipshift_link::Play;
use flipshift_protocol::{CellIndex, Direction, Expects, Piece, Rules, SeatIndex};

use super::prelude::*;

/// Beyond this, as while the connection is lost, a key would be played blind.
const MAX_WAITING: usize = 16;
const MAX_REPEATS: usize = 2;

#[derive(Resource, Default)]
pub struct MoveQueue(VecDeque<(SeatIndex, Play)>);

impl MoveQueue {
    /// Returns whether the move was queued, which takes a local seat that is to make a move of this kind.
    fn push(&mut self, session: &RoomSession, kind: Expects, play: Play) -> bool {
        mover(session, kind).inspect(|&seat| self.0.push_back((seat, play))).is_some()
    }

    /// The moves that are not yet answered, as far as they are sure to be played next.
    pub fn pending(&self, session: &RoomSession) -> Vec<Play> {
        let status = session.status();
        let sent = status.in_flight.into_iter().chain(status.keys_behind.iter().copied().map(Play::Shift));
        let is_sure = |play: &Play| matches!(play, Play::Flip(_)) || is_2048_alone(session);
        let all = sent.chain(self.0.iter().map(|&(_, play)| play).filter(is_sure));
        // Nobody knows yet what an undo brings back.
        all.take_while(|play| *play != Play::Undo).collect()
    }
}

fn is_2048_alone(session: &RoomSession) -> bool {
    session.view().is_some_and(|it| matches!(it.game.rules, Rules::Twenty48(_)) && it.seated().count() == 1)
}

/// The local seat from which the server wants a move of this kind.
pub fn mover(session: &RoomSession, kind: Expects) -> Option<SeatIndex> {
    let view = session.view().filter(|view| view.expects == Some(kind))?;
    view.turn.filter(|&seat| session.is_local(seat))
}

/// The cards that a click would turn now.
pub fn flippable(board: &BoardView) -> Vec<CellIndex> {
    // A game can be running behind a replay.
    let session = board.session.as_ref().filter(|_| board.replay.is_none() && board.animator.is_current());
    let Some(session) = session.filter(|it| mover(it, Expects::Flip).is_some()) else { return Vec::new() };
    let pending = board.moves.pending(session);
    let is_down = |&(cell, piece): &(_, _)| piece == Piece::FaceDown && !pending.contains(&Play::Flip(cell));
    let pieces = session.view().into_iter().flat_map(|view| &view.board).flat_map(|board| board.pieces());
    let (down, taken): (Vec<_>, Vec<_>) = pieces.partition(is_down);
    let back = |cell| session.view()?.back(cell);
    let is_allowed = |&cell: &CellIndex| match taken[..] {
        [] => true,
        [(first, _)] => back(first).is_none() || back(first) != back(cell),
        _ => false,
    };
    down.into_iter().map(|(cell, _)| cell).filter(is_allowed).collect()
}

pub fn flip(cell: CellIndex) -> Action {
    action(move |mut parts: ParamSet<(BoardView, ResMut<MoveQueue>)>, session: Res<RoomSession>| {
        if flippable(&parts.p0()).contains(&cell) {
            parts.p1().push(&session, Expects::Flip, Play::Flip(cell));
        }
    })
}

/// Shifts towards a side of the screen. `held` marks the repeats of a key that is held down.
pub fn shift_on_screen(dir: Direction, held: bool) -> Action {
    action(
        move |geometry: Res<Geometry>,
              session: Res<RoomSession>,
              mut moves: ResMut<MoveQueue>,
              mut animator: ResMut<BoardAnimator>| {
            let is_2048 = session.view().is_some_and(|view| matches!(view.game.rules, Rules::Twenty48(_)));
            // Repeats must not pile up, nor slide cards for someone who was only moving the focus.
            let limit = match held {
                true if is_2048 => MAX_REPEATS,
                true => 0,
                false => MAX_WAITING,
            };
            let waiting = moves.0.len() + session.status().keys_behind.len();
            let dir = geometry.turn(dir);
            if waiting < limit && moves.push(&session, Expects::Shift, Play::Shift(dir)) {
                animator.press(dir);
            }
        },
    )
}

pub fn undo() -> Action {
    action(|session: Res<RoomSession>, mut moves: ResMut<MoveQueue>| {
        if moves.0.len() < MAX_WAITING {
            moves.push(&session, Expects::Shift, Play::Undo);
        }
    })
}

pub(super) fn send(
    mut moves: ResMut<MoveQueue>,
    mut session: ResMut<RoomSession>,
    mut animator: ResMut<BoardAnimator>,
    geometry: Option<Res<Geometry>>,
) {
    while let Some(&(seat, play)) = moves.0.front() {
        let is_busy = session.status().in_flight.is_some();
        let goes_ahead = is_2048_alone(&session) && play != Play::Undo;
        let board = session.view().and_then(|view| view.board.as_ref());
        match play {
            _ if is_busy && !goes_ahead => return,
            Play::Flip(_) if mover(&session, Expects::Flip) != Some(seat) => {}
            Play::Shift(_) | Play::Undo if mover(&session, Expects::Shift) != Some(seat) => {}
            Play::Undo if session.view().is_some_and(|view| view.undoable == 0) => {}
            Play::Shift(dir) if !is_busy && board.is_some_and(|it| it.preview(dir).moves.is_empty()) => {
                animator.nudge(geometry.as_ref().map_or(dir, |geometry| geometry.turn(dir)));
            }
            Play::Shift(dir) if goes_ahead && session.press(seat, dir) => {}
            _ if !goes_ahead && session.play(seat, play) => {}
            // An update is on its way, and brings another frame.
            _ => return,
        }
        moves.0.pop_front();
    }
}
