//! Pictures of a game under way, for the room that a laptop has beside a menu. They mean nothing to a screen reader.

use crate::{
    screens::prelude::*,
    theme::{FaceSet, card_back, card_flip::CORNER},
    ui::CardImage,
};

/// A card's width and height, with the space around it.
const CELL: Vec2 = Vec2::new(1.14, 1.39);

/// `count` cards that lie a little askew. A pair and a single card show their `faces`, if those are known.
pub fn cards(viewport: &Viewport, faces: Option<FaceSet>, count: u8, room: Vec2) -> El {
    let width_in =
        |columns: u8| (room / CELL / Vec2::new(columns.into(), count.div_ceil(columns).into())).min_element();
    // A full grid is worth slightly smaller cards.
    let merit =
        |&columns: &u8| (width_in(columns) * if count.is_multiple_of(columns) { 13.0 } else { 10.0 }) as u32;
    let columns = (1..=count).max_by_key(merit).unwrap_or(1);
    let width = width_in(columns).min(140.0).floor();
    let size = viewport.snap(Vec2::new(width, width * 1.25));
    let card = |index: u8| {
        let is_paired = index == 1 || index + 2 == count;
        let is_up = is_paired || (count >= 12 && index == count / 2 + 1);
        let side = match faces.filter(|_| is_up).map(|set| set.face(usize::from(!is_paired))) {
            Some(art) => CardArt {
                language: None,
                name: String::new(),
                image: Some(CardImage::Drawing(art.picture())),
            }
            .card(viewport, size),
            None => picture(card_back(None), size),
        };
        let askew = (f32::from(index) * 2.4).sin() * if is_up { 0.08 } else { 0.035 };
        let shadow = column(0.0).size(size + Vec2::Y * width * 0.04).round(width * CORNER);
        shadow.fill(palette::shadow().with_alpha(0.4)).transform(Vec2::ZERO, Vec2::ONE, askew).child(side)
    };
    let line =
        |first: u8| row((width * 0.14).floor()).children((first..count.min(first + columns)).map(card));
    column((width * 0.1).floor()).centered().size(room).children((0..count).step_by(columns.into()).map(line))
}

/// A board of 2048 with `side` cells along each edge, and tiles gathered in a corner.
pub fn tiles(side: u8, room: Vec2) -> El {
    let pitch = (room.min_element().min(480.0) / f32::from(side + 1) * 1.1).floor();
    let (gap, [tray, empty]) = ((pitch * 0.1).round(), palette::tray());
    let cell = |x: u8, y: u8| {
        let cell = row(0.0).centered().size(Vec2::splat(pitch - gap)).round(gap);
        let Some(power) = (2 * y).checked_sub(x).filter(|&power| power > 0) else { return cell.fill(empty) };
        let points = 1u64 << power.min(11);
        let (fill, ink) = palette::tile(points);
        cell.embossed(fill)
            .child(text(points.to_string(), (pitch * 0.3).round()).bold().color(ink).one_line().decorative())
    };
    let lines = (0..side).map(|y| row(gap).children((0..side).map(|x| cell(x, y))));
    row(0.0)
        .centered()
        .size(room)
        .child(column(gap).pad(gap, gap).round(2.0 * gap).fill(tray).children(lines))
}
