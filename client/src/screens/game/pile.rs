//! The pairs that a player has won: on their panel, and spread out in a dialog.

use flipshift_protocol::Face;

use crate::{screens::prelude::*, theme::card_flip::CORNER};

const GAP: f32 = 3.0;
/// A card's width over its height.
const SHAPE: f32 = 0.86;
const TALLEST: f32 = 64.0;
/// The least that shows of a card under the next.
const CLOSEST: f32 = 5.0;

/// Lays the pairs in rows that overlap more as they fill, the latest on top.
pub fn stacked(faces: CardFaces, viewport: &Viewport, won: &[Face], area: Vec2) -> El {
    let size = viewport.snap(Vec2::new(SHAPE, 1.0) * area.y.min(TALLEST));
    let (rows, spare) = ((((area.y + GAP) / (size.y + GAP)) as usize).max(1), (area.x - size.x).max(0.0));
    let won = &won[won.len().saturating_sub(rows * ((spare / CLOSEST) as usize + 1))..];
    let across = won.len().div_ceil(rows).max((spare / (size.x + GAP)) as usize + 1);
    let step = Vec2::new((spare / (across as f32 - 1.0).max(1.0)).min(size.x + GAP), size.y + GAP);
    let card = |(index, &face)| {
        let corner = viewport.snap(step * Vec2::new((index % across) as f32, (index / across) as f32));
        let edge =
            row(0.0).centered().at(Rect::from_corners(corner, corner + size)).round(size.x * CORNER + 1.0);
        edge.fill(palette::raised()).child(faces.art(face, None).card(viewport, size - 2.0))
    };
    // An empty pile shows where the first pair will go.
    let slot = || El::default().size(size).round(size.x * CORNER).fill(palette::well().with_alpha(0.22));
    El::default().size(area).child(won.is_empty().then(slot)).children(won.iter().enumerate().map(card))
}

pub fn spread(faces: CardFaces, viewport: &Viewport, won: &[Face]) -> El {
    const ACROSS: f32 = 3.0;
    const APART: f32 = 8.0;
    let side = ((frame::panel_width(viewport) + APART) / ACROSS - APART - 1.0).floor();
    let size = Vec2::new(side, side / SHAPE);
    let card = |&it: &Face| faces.art(it, None).card(viewport, size).means(Role::Text, faces.mention(it));
    row(APART).style(|node| node.flex_wrap = FlexWrap::Wrap).children(won.iter().map(card))
}
