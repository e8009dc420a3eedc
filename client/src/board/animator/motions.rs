//! Starts the sprites' motions, and moves them on as time passes.

use flipshift_protocol::{CellIndex, Piece};

use super::BoardAnimator;
use crate::board::sprite::{Look, Motion, Path, Sprite};

const FLIP_SECONDS: f32 = 0.3;

impl BoardAnimator {
    /// The cards of the last turn are still on their way.
    pub fn is_collecting(&self) -> bool {
        self.sprites.iter().any(|sprite| matches!(sprite.path(), Some(Path::Collect(_) | Path::Shake)))
    }

    pub(super) fn is_moving(&self) -> bool {
        let is_turning =
            |it: &Sprite| matches!(it.look, Look::Card { turned, .. } if turned != self.wanted_turn(it));
        self.sprites.iter().any(|sprite| sprite.motion.is_some() || is_turning(sprite))
    }

    /// A clicked card waits edge-on for its face.
    fn wanted_turn(&self, sprite: &Sprite) -> f32 {
        let piece = self.view.board.as_ref().and_then(|board| board.piece(sprite.cell));
        match sprite.path() {
            Some(Path::Shake | Path::Collect(_)) => 1.0,
            _ if matches!(piece, Some(Piece::FaceUp(_))) => 1.0,
            _ if self.shows_all && matches!(sprite.look, Look::Card { face: Some(_), .. }) => 1.0,
            _ if self.pending.contains(&sprite.cell) && !self.reduced_motion => 0.5,
            _ => 0.0,
        }
    }

    pub(super) fn animate(&mut self, seconds: f32) {
        let step = if self.reduced_motion { 1.0 } else { seconds / FLIP_SECONDS };
        let mut sprites = std::mem::take(&mut self.sprites);
        sprites.retain_mut(|sprite| {
            let wanted = self.wanted_turn(sprite);
            if let Look::Card { turned, .. } = &mut sprite.look {
                *turned = wanted.clamp(*turned - step, *turned + step);
            }
            let ended = sprite.motion.take_if(|motion| {
                // A nudge ends where it began, so one slow frame would hide all of it.
                let is_brief = matches!(motion.path, Path::Nudge(_)) && seconds < f32::MAX;
                motion.elapsed += if is_brief { seconds.min(motion.path.seconds() / 2.0) } else { seconds };
                motion.elapsed >= motion.path.seconds()
            });
            ended.is_none_or(|motion| !motion.path.leaves_board())
        });
        self.sprites = sprites;
        self.runs.animate(seconds);
    }

    pub(super) fn motion(&self, path: Path, delay: f32) -> Option<Motion> {
        Some(Motion { path, elapsed: if self.reduced_motion { path.seconds() } else { -delay } })
    }

    pub(super) fn sprite_at(&mut self, cell: CellIndex) -> Option<&mut Sprite> {
        self.sprites.iter_mut().find(|it| it.cell == cell && !it.path().is_some_and(Path::leaves_board))
    }

    pub(super) fn start_motion(&mut self, cells: &[CellIndex], path: Path) {
        let motion = self.motion(path, 0.0);
        for &cell in cells {
            self.sprite_at(cell).into_iter().for_each(|sprite| sprite.motion = motion);
        }
    }
}
