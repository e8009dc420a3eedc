//! What a snapshot or an event does to the view and its sprites, once its turn has come.

use std::time::Duration;

use flipshift_protocol::{Event, Move, Phase, Piece, Rules, Snapshot};

use super::{BoardAnimator, prediction::Tiles, runs::Runs};
use crate::board::{
    BoardEvent, last_move,
    sprite::{Look, Motion, Path, Sprite},
};

/// The time from the first card dealt to the last.
const DEAL_SECONDS: f32 = 0.6;
/// Even with no reveal time, both cards have to be turned and seen.
const SHORTEST_REVEAL: Duration = Duration::from_millis(700);
/// Turning more cards than this at once would stutter on a phone.
const MAX_TURNING_AT_ONCE: usize = 24;

impl BoardAnimator {
    pub(super) fn replace_view(
        &mut self,
        snapshot: Snapshot,
        arrived: Duration,
        shown: &mut Vec<BoardEvent>,
    ) {
        let last = std::mem::replace(&mut self.view, snapshot);
        for (seat, before) in last.seats.iter().enumerate() {
            if let (Some(player), None) | (None, Some(player)) = (before.as_ref(), self.view.seat(seat)) {
                shown.push(BoardEvent::Seating { name: player.name.clone(), joined: before.is_none() });
            }
        }
        self.start_clock(arrived);
        self.finished_at = self.finished_at.filter(|_| self.view.phase == Phase::Finished);
        let is_new = last.round != self.view.round || last.board.is_none();
        let deals = self.view.phase == Phase::Playing && is_new;
        let is_undone = !deals && self.view.turns < last.turns && self.view.game.allows_undo();
        shown.extend(is_undone.then_some(BoardEvent::Undone));
        if !deals && last.board == self.view.board {
            return;
        }
        self.lay_out(deals);
        shown.extend(deals.then_some(BoardEvent::Deal));
    }

    fn lay_out(&mut self, deals: bool) {
        self.sprites.clear();
        (self.last_move, self.runs) = (None, Runs::default());
        // The ids jump far ahead, because the tiles count on from here by themselves.
        self.next_id = self.next_id.wrapping_add(1 << 32);
        let tiles = self.view.board.as_ref().filter(|_| self.has_tiles());
        self.tiles = tiles.map(|board| Tiles::new(board, self.next_id));
        let pieces: Vec<_> = self.view.board.iter().flat_map(|board| board.pieces()).collect();
        let path = if self.has_tiles() { Path::Appear } else { Path::Deal };
        for (index, &(cell, piece)) in pieces.iter().enumerate() {
            let motion = self.motion(path, DEAL_SECONDS * index as f32 / pieces.len() as f32);
            let look = match piece {
                Piece::Tile(points) => Look::Tile(points),
                Piece::FaceUp(face) => Look::Card { face: Some(face), turned: 1.0 },
                _ => Look::Card { face: None, turned: 0.0 },
            };
            self.next_id += 1;
            let (id, side) = (self.next_id, self.view.side(cell));
            self.sprites.push(Sprite { id, cell, look, side, motion: motion.filter(|_| deals) });
        }
    }

    fn start_clock(&mut self, arrived: Duration) {
        self.turn_ends = self.view.time_left_ms.map(|ms| arrived.saturating_add(Duration::from_millis(ms)));
    }

    pub(super) fn show_event(&mut self, event: &Event, arrived: Duration) {
        // The link has already checked that the event fits the view.
        _ = self.view.apply_event(event);
        last_move::follow(&mut self.last_move, event);
        self.runs.follow(event, &self.view.game, !self.reduced_motion);
        match *event {
            Event::Flipped { cell, face: shown, .. } => {
                // The next flip waits at least for the next frame, by when this card's clip is known.
                self.clip_heard = self.clip_heard.map(|it| it.max(self.now + Duration::from_millis(1)));
                if let Some(Sprite { look: Look::Card { face, .. }, .. }) = self.sprite_at(cell) {
                    *face = Some(shown);
                }
                if let Rules::Memory(rules) | Rules::Shift(rules) = &self.view.game.rules {
                    self.reveal_ends =
                        self.now + Duration::from_millis(rules.reveal_ms.into()).max(SHORTEST_REVEAL);
                }
            }
            Event::Side { cell, side } if let Some(sprite) = self.sprite_at(cell) => sprite.side = Some(side),
            Event::Matched { seat, cells } => self.start_motion(&cells, Path::Collect(seat)),
            Event::Missed { cells, .. } => self.start_motion(&cells, Path::Shake),
            Event::Shifted { seat, dir, .. } if self.tiles.is_some() => {
                if !self.is_local(seat) {
                    self.settle();
                }
                self.tiles.iter_mut().for_each(|tiles| tiles.shift(dir));
            }
            Event::Shifted { ref moves, .. } => self.slide_cards(moves),
            Event::Spawned { cell, points } => self.tiles.iter_mut().for_each(|it| it.spawn(cell, points)),
            Event::Turn { .. } => self.start_clock(arrived),
            Event::LookEnded if self.sprites.len() > MAX_TURNING_AT_ONCE => self.settle(),
            Event::Undone { .. } => self.lay_out(false),
            Event::Finished { .. } => self.finished_at = Some(self.now),
            _ => {}
        }
    }

    fn slide_cards(&mut self, moves: &[Move]) {
        self.settle();
        for sprite in &mut self.sprites {
            if let Some(&Move { from, to }) = moves.iter().find(|step| step.from == sprite.cell) {
                // Cards slide even with reduced motion, because players need to follow them.
                sprite.motion = Some(Motion { path: Path::CardSlide { from }, elapsed: 0.0 });
                sprite.cell = to;
            }
        }
    }
}
