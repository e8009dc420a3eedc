//! Draws cards, and the places that they lie on.

use std::f32::consts::PI;

use flipshift_protocol::{CellIndex, Face, FoundPair, Piece, Rules, Side, Snapshot};

use super::{
    hidden_faces,
    prelude::*,
    sprite::{Look, Path, Pose, Sprite},
};
use crate::theme::{
    card_back,
    card_flip::{SHADOW_REACH, TURNING_ROOM},
};

pub fn card(
    scene: &BoardView,
    geometry: &Geometry,
    sprite: &Sprite,
    face: Option<Face>,
    turned: f32,
    pose: Pose,
) -> El {
    let (size, angle) = (geometry.piece, EaseFunction::SineInOut.sample_clamped(turned) * PI);
    let card = row(0.0).centered().at(pose.rect).child(shadow(
        &scene.viewport,
        Rect::from_corners(Vec2::ZERO, size),
        angle,
    ));
    let card = card.transform(pose.offset, Vec2::splat(pose.scale), pose.radians);
    let art = face.filter(|_| turned > 0.5).map(|face| scene.faces().art(face, sprite.side));
    let back = card_back(scene.animator.view().back(sprite.cell));
    if turned > 0.0 && turned < 1.0 {
        let (side, angle) = art.map_or((back, angle), |art| (art.front(size), angle - PI));
        let side = Picture::Turning(Box::new(side), (1000.0 * angle) as i32);
        // It rises towards the eye as it turns.
        let rise = Vec2::splat(1.0 + 0.06 * angle.sin().abs());
        let side = picture(side, size * TURNING_ROOM).key("turning");
        return card.child(side.transform(Vec2::ZERO, rise, 0.0));
    }
    let Some((face, art)) = face.zip(art) else { return card.child(picture(back, size)) };
    let board = scene.animator.view().board.as_ref();
    let twins = board.iter().flat_map(|it| it.pieces()).filter(|&(_, piece)| piece == Piece::FaceUp(face));
    let piece = board.and_then(|board| board.piece(sprite.cell));
    let is_looking = scene.animator.view().looking.is_some();
    let is_match = twins.count() == 2 && !is_looking || matches!(sprite.path(), Some(Path::Collect(_)));
    // In a replay that shows them all, those that the players could see stand out.
    let is_hidden = piece == Some(Piece::FaceDown) && sprite.motion.is_none_or(|it| it.path != Path::Shake);
    let veil = || layer().round(geometry.radius()).fill(palette::veil());
    // The rim is drawn over the picture, which may reach to the edge.
    let rim = || layer().round(geometry.radius()).border((size.x * 0.05).max(2.0), palette::good());
    card.child(art.card(&scene.viewport, size))
        .child(is_match.then(rim))
        .child((is_hidden && scene.animator.shows_all).then(veil))
        .child(art.magnifier(size))
}

/// The light comes from above and a little to the left, so a card that stands up throws it further.
fn shadow(viewport: &Viewport, card: Rect, angle: f32) -> El {
    let size = card.size();
    let area = card.inflate(viewport.snap(size * SHADOW_REACH).x);
    let thrown = Vec2::Y * (size.x * 0.03).min(6.0) + Vec2::new(0.2, 0.07) * size.x * angle.sin();
    let squeeze = Vec2::new(angle.cos().abs().max(0.45 * angle.sin()), 1.0);
    picture(Picture::Shadow, area.size()).at(area).transform(thrown, squeeze, 0.0)
}

/// A game of cards that is over, with every card face up where it was dealt. Once cards have slid, that stands
/// only for a board that is empty.
pub fn as_dealt(scene: &BoardView, geometry: &Geometry) -> Option<El> {
    let (view, faces) = (scene.animator.view(), scene.faces());
    let is_in_place =
        matches!(view.game.rules, Rules::Memory(_)) || view.board.as_ref()?.pieces().count() == 0;
    let dealt = hidden_faces::dealt(view, &view.seed?.into());
    let card = |cell: CellIndex| {
        let art = dealt.get(&cell).map(|&(face, side)| faces.art(face, side))?;
        let label = t!("card-at", card = &art.name, place = geometry.describe(cell));
        Some(art.card(&scene.viewport, geometry.piece).at(geometry.rect(cell)).means(Role::Text, label))
    };
    let cards = geometry.reading_order().into_iter().filter_map(card);
    (is_in_place && !dealt.is_empty()).then(|| layer().key("as dealt").children(cards))
}

/// Whether it lies face down and still, as most cards do in most frames.
pub fn is_resting(sprite: &Sprite) -> bool {
    sprite.motion.is_none() && matches!(sprite.look, Look::Card { turned: 0.0, .. })
}

/// The cards that are at rest, and the empty places, which keep the grid readable as cards leave it.
pub fn resting(scene: &BoardView, geometry: &Geometry) -> El {
    let dealt = match &scene.animator.view().game.rules {
        Rules::Memory(rules) => 2 * usize::from(rules.pairs),
        _ => usize::MAX,
    };
    let mut has_card = vec![false; geometry.grid.cell_count().min(dealt)];
    for sprite in scene.animator.sprites() {
        if let Some(has_card) = has_card.get_mut(sprite.cell) {
            *has_card |= is_resting(sprite);
        }
    }
    let view = scene.animator.view();
    lazy((*geometry, *scene.viewport, has_card, view.backs.clone(), side_taken(view)), |inputs| {
        let (geometry, viewport, has_card, backs, taken) = inputs;
        let side = |cell: CellIndex| backs.get(cell).copied().flatten();
        let cells = |wanted| (0..has_card.len()).filter(move |&cell| has_card[cell] == wanted);
        let slot = |cell| geometry.outline(cell).key(cell).fill(palette::slot());
        let shade = |cell| shadow(viewport, geometry.rect(cell), 0.0).key(cell);
        let back = |cell| picture(card_back(side(cell)), geometry.piece).at(geometry.rect(cell)).key(cell);
        let dimmed = cells(true).filter(|&cell| taken.is_some() && side(cell) == *taken);
        let dim = |cell| geometry.outline(cell).key(cell).fill(palette::table().with_alpha(0.55));
        layer()
            .child(layer().children(cells(false).map(slot)))
            .child(layer().children(cells(true).map(shade)))
            .child(layer().children(cells(true).map(back)))
            .child(layer().children(dimmed.map(dim)))
    })
}

/// With two backs: the side of the turn's first card, while the second is being chosen.
fn side_taken(view: &Snapshot) -> Option<Side> {
    view.turn.and(view.sides.first()).and_then(|up| view.back(up.cell))
}

/// The pairs that stay on the board once they are found.
pub fn found(scene: &BoardView, geometry: &Geometry) -> El {
    let faces = scene.faces();
    let cards = found_cards(scene.animator.view(), geometry);
    let cards: Vec<_> =
        cards.map(|(pair, cell, side)| (cell, pair.seat, faces.art(pair.face, side))).collect();
    lazy(
        (*geometry, *scene.viewport, cards, crate::platform::hyphens::revision()),
        |(geometry, viewport, cards, _)| {
            let width = (geometry.piece.x * 0.06).max(2.0);
            layer().children(cards.iter().map(|&(cell, seat, ref art)| {
                let rim = layer().round(geometry.radius()).border(width, palette::seat(seat));
                art.card(viewport, geometry.piece).key(cell).at(geometry.rect(cell)).child(rim)
            }))
        },
    )
}

pub fn found_cards<'a>(
    view: &'a Snapshot,
    geometry: &Geometry,
) -> impl Iterator<Item = (&'a FoundPair, CellIndex, Option<Side>)> + use<'a> {
    let cells = geometry.grid.cell_count();
    let cards = view.found.iter().flat_map(|pair| pair.cards().map(|(cell, side)| (pair, cell, side)));
    cards.filter(move |it| it.1 < cells)
}
