//! A mark on what the last move touched, for whoever looked away.

use bevy::prelude::*;
use flipshift_protocol::{CellIndex, Direction, Event, SeatIndex};

use super::Geometry;
use crate::{
    theme::palette,
    ui::{El, vector},
};

#[derive(Clone, Debug, PartialEq)]
pub struct LastMove {
    pub seat: SeatIndex,
    /// The two cards, or the new tile.
    pub cells: Vec<CellIndex>,
    pub dir: Option<Direction>,
}

pub fn follow(last: &mut Option<LastMove>, event: &Event) {
    match *event {
        Event::Matched { seat, cells } | Event::Missed { seat, cells } => {
            *last = Some(LastMove { seat, cells: cells.into(), dir: None });
        }
        Event::Shifted { seat, dir, .. } => {
            *last = Some(LastMove { seat, cells: Vec::new(), dir: Some(dir) })
        }
        Event::Spawned { cell, .. } => last.iter_mut().for_each(|last| last.cells.push(cell)),
        _ => {}
    }
}

/// Draws a dot on each cell of the move, and a bar along the edge that it slid towards.
pub fn marks(last: &LastMove, geometry: &Geometry) -> El {
    let (color, side) = (palette::seat(last.seat), (geometry.piece.x * 0.2).clamp(9.0, 22.0).round());
    let dot = |&cell: &CellIndex| {
        let corner = geometry.rect(cell).min + side * 0.25;
        let dot = El::default().at(Rect::from_corners(corner, corner + side)).round(side);
        dot.fill(color).border((side * 0.14).max(1.5), palette::on_accent())
    };
    let bar = last.dir.map(|dir| {
        let (board, towards) = (geometry.bounds(), vector(geometry.turn(dir)));
        let thickness = (geometry.gap * 0.55).clamp(3.0, 6.0);
        let middle = board.center() + towards * (board.size() - thickness) / 2.0;
        let size = (board.size() * 0.5 * towards.perp().abs()).max(Vec2::splat(thickness));
        El::default().at(Rect::from_center_size(middle, size)).round(thickness).fill(color)
    });
    El::default().cover().child(bar).children(last.cells.iter().map(dot))
}
