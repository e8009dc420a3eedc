//! The four direction buttons. With cards, each shows where the slide would leave them.

use flipshift_protocol::{Board, Direction, Expects, Rules};
use twemoji_assets::svg_twemoji_asset;

use super::{is_board_full, moves, prelude::*};
use crate::words;

const ORDER: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
const GAP: f32 = 6.0;

fn is_wanted(scene: &BoardView) -> bool {
    scene.session.as_ref().is_some_and(|session| moves::mover(session, Expects::Shift).is_some())
}

/// Whether a local player could shift this way on the screen now.
fn is_open(scene: &BoardView, geometry: &Geometry, dir: Direction) -> bool {
    let view = scene.animator.view();
    let moves_any = |board: &Board| !board.preview(geometry.turn(dir)).moves.is_empty();
    is_wanted(scene) && view.expects == Some(Expects::Shift) && view.board.as_ref().is_some_and(moves_any)
}

/// The direction whose button is hovered, touched once, or under the focus ring.
pub fn previewed(scene: &BoardView, geometry: &Geometry) -> Option<Direction> {
    let focus = &scene.focus;
    let pointed = if focus.visible { focus.entity } else { scene.pointer.hovered };
    ORDER.into_iter().find(|&dir| scene.outline.has_key(pointed, dir) && is_open(scene, geometry, dir))
}

impl BoardView<'_> {
    /// The direction whose button a finger has tapped once, and must tap again to slide.
    pub fn tapped_once(&self) -> Option<Direction> {
        let is_by_finger = self.pointer.position().is_none() && !self.focus.visible;
        let button = self.outline.get(self.pointer.hovered).filter(|it| is_by_finger && it.is_enabled())?;
        ORDER.into_iter().find(|&dir| self.outline.has_key(Some(button.entity), dir))
    }
}

/// Fills `area`, as a row or a column according to its shape.
pub fn pad(scene: &BoardView, geometry: &Geometry, area: Rect) -> El {
    let view = scene.animator.view();
    if is_board_full(view) {
        let why = widgets::note(t!("board-is-full")).centered().fit_height(area.height());
        return column(0.0).centered().at(area).pad(6.0, 0.0).round(12.0).fill(palette::slot()).child(why);
    }
    let cards = view.board.as_ref().filter(|_| matches!(view.game.rules, Rules::Shift(_)));
    let along = if area.width() > area.height() { Vec2::X } else { Vec2::Y };
    let size = area.size() * along.yx() + (area.size() - 3.0 * GAP) / 4.0 * along;
    let button = |(index, dir): (usize, Direction)| {
        // In 2048 a blocked direction stays lit and nudges, or the pad would flicker with each move.
        let open = match cards {
            Some(_) => is_open(scene, geometry, dir),
            None => is_wanted(scene),
        };
        let tone = if cards.is_some() { widgets::Tone::Primary } else { widgets::Tone::Plain };
        let (fill, ink) = tone.colors(open);
        let ink = if open { ink } else { palette::muted().with_alpha(0.4) };
        let corner = area.min + (size + GAP) * along * index as f32;
        let is_armed = scene.tapped_once() == Some(dir);
        let outcome = cards.filter(|_| open).map(|board| match is_armed {
            true => picture(Picture::emoji(svg_twemoji_asset!("👆")), Vec2::splat(28.0)),
            false => miniature(board, geometry, dir, size),
        });
        row(2.0)
            .key(dir)
            .centered()
            .at(Rect::from_corners(corner, corner + size))
            .round(12.0)
            .fill(fill)
            .when(open, |it| it.embossed(if is_armed { palette::good() } else { fill }))
            .child(widgets::icon(icons::arrow(dir), 26.0, ink))
            .child(outcome)
            .means(Role::Button, t!("slide-towards", direction = words::direction(dir)))
            .on(open.then(|| moves::shift_on_screen(dir, false)))
            .when(cards.is_some(), El::previews)
    };
    layer().children(ORDER.into_iter().enumerate().map(button))
}

/// The board after a slide, in dots.
fn miniature(board: &Board, geometry: &Geometry, dir: Direction, button: Vec2) -> El {
    let moves = board.preview(geometry.turn(dir)).moves;
    let spacing = ((button - Vec2::new(36.0, 10.0)) / geometry.counts()).min_element().floor().max(2.0);
    let dot = |cell| {
        let stays = board.piece(cell).is_some() && moves.iter().all(|step| step.from != cell);
        let filled = stays || moves.iter().any(|step| step.to == cell);
        let corner = geometry.place(cell) * spacing;
        let rect = Rect::from_corners(corner, corner + (spacing * 0.8).floor());
        El::default().at(rect).round(1.0).fill(palette::on_accent().with_alpha(if filled {
            1.0
        } else {
            0.25
        }))
    };
    El::default().size(geometry.counts() * spacing).children((0..geometry.grid.cell_count()).map(dot))
}
