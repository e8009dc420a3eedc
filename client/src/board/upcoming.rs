//! Paints a game's faces while it is dealt, so that no flip waits for one.

use flipshift_protocol::Side;

use super::prelude::*;
use crate::{
    platform::pictures::{Texture, Textures},
    theme::PictureCache,
};

/// Fifty pairs are painted in less time than their deal takes.
const PAIRS_IN_A_FRAME: usize = 2;

#[derive(Default)]
pub struct Upcoming {
    /// The first face, its size and the look stand for all that the faces depend on.
    purpose: Option<(Picture, Vec2, Color)>,
    /// Both sides of each pair, in the order of their numbers, which says nothing of where they lie.
    painted: Vec<[Texture; 2]>,
}

pub fn paint_faces(
    mut upcoming: Local<Upcoming>,
    animator: Option<Res<BoardAnimator>>,
    geometry: Option<Res<Geometry>>,
    prefs: Res<Prefs>,
    decks: Res<DeckCache>,
    viewport: Res<Viewport>,
    mut pictures: ResMut<PictureCache>,
    mut textures: ResMut<Textures>,
    mut pacer: ResMut<FramePacer>,
) {
    let view = animator.as_ref().map(|animator| animator.view()).filter(|view| view.board.is_some());
    let rules = view.and_then(|view| view.game.rules.cards());
    let (Some(view), Some(rules), Some(geometry)) = (view, rules, geometry) else {
        *upcoming = default();
        return;
    };
    let faces = CardFaces::new(&prefs, &decks, view);
    let picture = |face, side| {
        let (picture, size) = faces.art(face, Some(side)).picture(geometry.piece);
        (picture, size * viewport.pixel_ratio)
    };
    let (first, size) = picture(0, Side::A);
    let purpose = Some((first, size, palette::table()));
    if upcoming.purpose != purpose {
        *upcoming = Upcoming { purpose, painted: Vec::new() };
    }
    for face in (0..rules.pairs).skip(upcoming.painted.len()).take(PAIRS_IN_A_FRAME) {
        let sides = Side::BOTH.map(|side| picture(face, side));
        upcoming.painted.push(sides.map(|(picture, size)| pictures.prepare(&picture, size, &mut textures)));
        pacer.draw_again();
    }
}
