//! Shares the window out in a game: a header, the panels, the pad, a footer, and the board the rest.

use bevy::prelude::*;

use super::hint;
use crate::{
    board::{self, Geometry, Replay, Stage},
    platform::Step,
    prefs::Prefs,
    ui::Viewport,
};

const MARGIN: f32 = 8.0;
const GAP: f32 = 6.0;
const HEADER: f32 = 44.0;
const PAD: f32 = 54.0;
const FOOTER: f32 = 62.0;

#[derive(Resource, Default)]
pub struct Layout {
    pub header: Rect,
    /// One for each player, in order.
    pub panels: Vec<Rect>,
    pad: Option<Rect>,
    /// For the first game's hint, or a replay's controls.
    pub footer: Option<Rect>,
    pub board: Rect,
    /// Where the middle of the board should be, as far as it has room.
    pub centre: Vec2,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Update, arrange.in_set(Step::Arrange).run_if(resource_exists::<Stage>));
}

/// Nothing that can happen unasked in a game counts here, or the cards would move under a finger.
fn arrange(
    stage: Res<Stage>,
    viewport: Res<Viewport>,
    prefs: Res<Prefs>,
    replay: Option<Res<Replay>>,
    mut layout: ResMut<Layout>,
    mut commands: Commands,
) {
    let view = stage.view();
    let has_pad = board::has_shifts(&view.game.rules) && view.you.is_some();
    let has_footer = replay.is_some() || hint::is_due(&stage, &prefs);
    *layout = Layout::new(&viewport, view.contestants().len(), has_pad, has_footer);
    if let Some(grid) = view.board.as_ref().map(|board| board.grid()) {
        commands.insert_resource(Geometry::fit(
            grid,
            &view.game.rules,
            layout.board,
            layout.centre,
            &viewport,
        ));
    }
}

impl Layout {
    fn new(viewport: &Viewport, players: usize, has_pad: bool, has_footer: bool) -> Self {
        let mut rest = Rect::from_corners(Vec2::ZERO, viewport.size.floor()).inflate(-MARGIN);
        let header = cut(&mut rest, Vec2::NEG_Y, HEADER);
        let count = players.max(1) as f32;
        let middle = viewport.size.x / 2.0;
        let cut_footer =
            |rest: &mut Rect| has_footer.then(|| narrowed(cut(rest, Vec2::Y, FOOTER), 680.0, middle));
        let (panels, pad, footer);
        if viewport.is_wide() {
            let side = cut(&mut rest, Vec2::NEG_X, (viewport.size.x * 0.2).clamp(156.0, 250.0).floor());
            let height = ((side.height() + GAP) / count - GAP).min(92.0);
            panels = tile(side.min, Vec2::new(side.width(), height), 1, players);
            // First, as an upright pad moves sideways to meet the board.
            footer = cut_footer(&mut rest);
            let strip =
                has_pad.then(|| cut(&mut rest, Vec2::X, if viewport.is_short() { 76.0 } else { 104.0 }));
            pad = strip
                .map(|strip| Rect::from_center_size(strip.center(), strip.size().min(Vec2::splat(330.0))));
        } else {
            let cols = if players == 3 || players > 4 { 3 } else { players.clamp(1, 2) };
            let rows = (count / cols as f32).ceil();
            let height = if rows > 1.0 { 48.0 } else { 62.0 };
            let top = cut(&mut rest, Vec2::NEG_Y, rows * (height + GAP) - GAP);
            panels = tile(top.min, Vec2::new((top.width() + GAP) / cols as f32 - GAP, height), cols, players);
            pad = has_pad.then(|| narrowed(cut(&mut rest, Vec2::Y, PAD), 440.0, middle));
            footer = cut_footer(&mut rest);
        }
        Self { header, panels, pad, footer, board: rest, centre: rest.center().with_x(middle) }
    }

    /// Where a banner goes: in the header, beside its first button. In a narrow window, one with
    /// buttons takes the panels' place too, which the flag says.
    pub fn banner(&self, has_buttons: bool) -> (Rect, bool) {
        let mut area = self.header;
        area.min.x += HEADER + GAP;
        let takes_panels = has_buttons && !self.has_wide_header();
        if takes_panels {
            area.max.y = self.board.min.y - GAP;
        } else if has_buttons {
            area = Rect { min: area.min - Vec2::Y * 4.0, max: area.max + Vec2::Y * 4.0 };
        }
        (area, takes_panels)
    }

    pub fn has_wide_header(&self) -> bool {
        self.header.width() >= 600.0
    }

    /// An upright pad moves up to the board. One that lies below it stays under the thumbs.
    pub fn pad_beside(&self, board: Rect) -> Option<Rect> {
        let pad = self.pad?;
        let spare = (pad.min.x - board.max.x - 3.0 * MARGIN).max(0.0).floor() * Vec2::X;
        Some(Rect { min: pad.min - spare, max: pad.max - spare })
    }
}

/// Takes a strip, and a gap, off the side of `rest` that `side` points to.
fn cut(rest: &mut Rect, side: Vec2, thickness: f32) -> Rect {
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
fn narrowed(rect: Rect, widest: f32, middle: f32) -> Rect {
    let width = rect.width().min(widest);
    let left = (middle - width / 2.0).min(rect.max.x - width).max(rect.min.x);
    Rect::new(left, rect.min.y, left + width, rect.max.y)
}

fn tile(origin: Vec2, size: Vec2, cols: usize, count: usize) -> Vec<Rect> {
    let corner = |index: usize| {
        (origin + Vec2::new((index % cols) as f32, (index / cols) as f32) * (size + GAP)).floor()
    };
    (0..count).map(|index| Rect::from_corners(corner(index), corner(index) + size.floor())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_leaves_the_window() {
        for size in
            [(360.0, 640.0), (640.0, 360.0), (340.0, 340.0), (1280.0, 720.0), (768.0, 1024.0)].map(Vec2::from)
        {
            for players in 1..=6 {
                let layout = Layout::new(&Viewport { size, pixel_ratio: 1.0 }, players, true, true);
                for (banner, _) in [true, false].map(|has_buttons| layout.banner(has_buttons)) {
                    assert!(banner.height() >= HEADER && banner.intersect(layout.board).is_empty(), "{size}");
                }
                let mut parts = layout.panels;
                parts.extend([layout.header, layout.board, layout.pad.unwrap(), layout.footer.unwrap()]);
                for (index, part) in parts.iter().enumerate() {
                    assert!(
                        !part.is_empty() && part.min.cmpge(Vec2::ZERO).all() && part.max.cmple(size).all(),
                        "{size} {part:?}"
                    );
                    assert!(
                        parts[..index].iter().all(|other| other.intersect(*part).is_empty()),
                        "{size} {part:?}"
                    );
                }
            }
        }
    }
}
