//! A card or a tile as it is drawn, and the ways that it can move.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use flipshift_protocol::{CellIndex, Direction, Face, Grid, Points, SeatIndex, Side};

use super::Geometry;
use crate::ui::vector;

#[derive(Clone, Debug)]
pub struct Sprite {
    pub id: u64,
    /// The cell that it is on, or is moving to.
    pub cell: CellIndex,
    pub look: Look,
    /// In a game with a deck, the side becomes known with the face.
    pub side: Option<Side>,
    pub motion: Option<Motion>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// `turned` runs from 0, face down, to 1. The face is known only once the server has shown it,
    /// or the game is over.
    Card {
        face: Option<Face>,
        turned: f32,
    },
    Tile(Points),
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub path: Path,
    /// The time in seconds, which is negative until the motion starts.
    pub elapsed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Path {
    Deal,
    Shake,
    /// The card flies to a player's panel, and is gone.
    Collect(SeatIndex),
    /// A card's slide, slow enough to follow.
    CardSlide {
        from: CellIndex,
    },
    /// A tile's slide, from a [`spot`](Sprite::spot).
    TileSlide {
        from: Vec2,
    },
    /// A tile's slide into a merge, and gone.
    TileMerge {
        from: Vec2,
    },
    Pop,
    Appear,
    /// The piece moves a little towards a side of the screen, and back.
    Nudge(Direction),
}

impl Path {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Deal => 0.4,
            Self::Shake => 0.35,
            Self::Collect(_) => 0.65,
            Self::CardSlide { .. } => 0.9,
            Self::TileSlide { .. } | Self::TileMerge { .. } => 0.11,
            Self::Pop | Self::Appear => 0.16,
            Self::Nudge(_) => 0.22,
        }
    }

    pub fn is_slide(self) -> bool {
        matches!(self, Self::TileSlide { .. } | Self::TileMerge { .. })
    }

    pub fn leaves_board(self) -> bool {
        matches!(self, Self::Collect(_) | Self::TileMerge { .. })
    }
}

/// Where and how to draw a sprite in this frame.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub rect: Rect,
    pub offset: Vec2,
    pub scale: f32,
    pub radians: f32,
    pub z: i32,
}

impl Sprite {
    pub fn path(&self) -> Option<Path> {
        self.motion.map(|motion| motion.path)
    }

    /// The board's column and row at which a tile is drawn just now.
    pub fn spot(&self, grid: Grid) -> Vec2 {
        let cols = usize::from(grid.cols);
        let goal = Vec2::new((self.cell % cols) as f32, (self.cell / cols) as f32);
        match self.motion {
            Some(Motion { path: path @ (Path::TileSlide { from } | Path::TileMerge { from }), elapsed }) => {
                from.lerp(goal, EaseFunction::QuadraticOut.sample_clamped(elapsed / path.seconds()))
            }
            _ => goal,
        }
    }

    /// `None` while it has yet to come into sight.
    pub fn pose(&self, geometry: &Geometry, home_of: impl Fn(SeatIndex) -> Vec2) -> Option<Pose> {
        let rect = geometry.rect(self.cell);
        let is_turning = matches!(self.look, Look::Card { turned, .. } if turned.fract() != 0.0);
        let still = Pose { rect, offset: Vec2::ZERO, scale: 1.0, radians: 0.0, z: is_turning.into() };
        let Some(Motion { path, elapsed }) = self.motion else { return Some(still) };
        if elapsed < 0.0 {
            return None;
        }
        let time = elapsed / path.seconds();
        let ease = |curve: EaseFunction| curve.sample_clamped(time);
        let swell = (time * PI).sin();
        Some(match path {
            Path::Deal => {
                let left = 1.0 - ease(EaseFunction::CubicOut);
                let dealer = Vec2::new(geometry.bounds().center().x, geometry.bounds().max.y);
                let offset = (dealer - rect.center()) * left;
                Pose { offset, scale: 1.0 - 0.8 * left, radians: -0.6 * left, z: 1, rect }
            }
            Path::Shake => {
                let sway = (time * 2.5 * TAU).sin() * swell;
                Pose { offset: Vec2::X * sway * rect.width() * 0.05, radians: sway * 0.03, z: 1, ..still }
            }
            Path::Collect(seat) => {
                let flown = ease(EaseFunction::CubicIn);
                let scale = (1.0 + 0.12 * swell).lerp(16.0 / rect.width(), flown);
                let offset = (home_of(seat) - rect.center()) * flown;
                Pose { offset, scale, radians: -0.3 * flown, z: 2, rect }
            }
            Path::TileSlide { .. } | Path::TileMerge { .. } => {
                Pose { offset: geometry.corner(self.spot(geometry.grid)) - rect.min, ..still }
            }
            Path::CardSlide { from } => {
                let left = 1.0 - ease(EaseFunction::SineInOut);
                Pose { offset: (geometry.rect(from).min - rect.min) * left, ..still }
            }
            Path::Pop => Pose { scale: 1.0 + 0.16 * swell, z: 1, ..still },
            Path::Appear => Pose { scale: ease(EaseFunction::CubicOut).max(0.05), ..still },
            Path::Nudge(dir) => Pose { offset: vector(dir) * swell * geometry.gap.max(6.0), ..still },
        })
    }
}
