//! Ways to take a rectangle apart.

use bevy::prelude::*;

pub const GAP: f32 = 6.0;

/// Takes a strip, and a gap, off the side of `rest` that `side` points to.
pub fn cut(rest: &mut Rect, side: Vec2, thickness: f32) -> Rect {
    let (mut strip, axis) = (*rest, side.abs());
    if side == axis {
        strip.min += axis * (rest.size() - thickness);
        rest.max -= axis * (thickness + GAP);
    } else {
        strip.max -= axis * (rest.size() - thickness);
        rest.min += axis * (thickness + GAP);
    }
    strip
}

/// The part of `rect` that is at most `widest`, and as near to `middle` as it can be.
pub fn narrowed(rect: Rect, widest: f32, middle: f32) -> Rect {
    let width = rect.width().min(widest.floor());
    let left = (middle - width / 2.0).floor().min(rect.max.x - width).max(rect.min.x);
    Rect::new(left, rect.min.y, left + width, rect.max.y)
}

/// Takes `count` equal cells off the top of `rest`, in rows of `cols`. A short last row is centred.
pub fn cut_cells(rest: &mut Rect, height: f32, cols: usize, count: usize) -> Vec<Rect> {
    let top = cut(rest, Vec2::NEG_Y, count.div_ceil(cols) as f32 * (height + GAP) - GAP);
    let size = Vec2::new((top.width() + GAP) / cols as f32 - GAP, height);
    let cell = |index: usize| {
        let spare = if index / cols == count / cols { cols - count % cols } else { 0 };
        let place = Vec2::new((index % cols) as f32 + spare as f32 / 2.0, (index / cols) as f32);
        let corner = (top.min + place * (size + GAP)).floor();
        Rect::from_corners(corner, corner + size.floor())
    };
    (0..count).map(cell).collect()
}
