//! Draws cards, the places that they lie on, and what a click on each would do.

use std::f32::consts::PI;

use flipshift_protocol::{CellIndex, Face, FoundPair, Piece, Rules, Side, Snapshot};

use super::{
    direction_pad, hidden_faces, moves,
    prelude::*,
    speech::SayAgain,
    sprite::{Look, Path, Pose, Sprite},
};
use crate::theme::card_flip::{SHADOW_REACH, TURNING_ROOM};

/// The player wants a closer look at a card that is up.
#[derive(Message, Clone)]
pub struct EnlargeCard(pub CardArt);

pub fn card(
    scene: &BoardView,
    geometry: &Geometry,
    sprite: &Sprite,
    face: Option<Face>,
    turned: f32,
    pose: Pose,
) -> El {
    let (size, angle) = (geometry.piece, EaseFunction::SineInOut.sample_clamped(turned) * PI);
    let card = row(0.0).centered().at(pose.rect).child(shadow(&scene.viewport, size, angle));
    let card = card.transform(pose.offset, Vec2::splat(pose.scale), pose.radians);
    let art = face.filter(|_| turned > 0.5).map(|face| scene.faces().art(face, sprite.side));
    if turned > 0.0 && turned < 1.0 {
        let (side, angle) = art.map_or((Picture::CardBack, angle), |art| (art.front(size), angle - PI));
        let side = Picture::Turning(Box::new(side), (1000.0 * angle) as i32);
        // It rises towards the eye as it turns.
        let rise = Vec2::splat(1.0 + 0.06 * angle.sin().abs());
        let side = picture(side, size * TURNING_ROOM).key("turning");
        return card.child(side.transform(Vec2::ZERO, rise, 0.0));
    }
    let Some((face, art)) = face.zip(art) else { return card.child(picture(Picture::CardBack, size)) };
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
fn shadow(viewport: &Viewport, size: Vec2, angle: f32) -> El {
    let area = Rect::from_corners(Vec2::ZERO, size).inflate(viewport.snap(size * SHADOW_REACH).x);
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

/// The empty places, which keep the grid readable as cards leave it, and the pairs that stay on them.
pub fn slots(scene: &BoardView, geometry: &Geometry) -> El {
    let (view, faces) = (scene.animator.view(), scene.faces());
    let dealt = match &view.game.rules {
        Rules::Memory(rules) => 2 * usize::from(rules.pairs),
        _ => usize::MAX,
    };
    let slot = |cell| geometry.outline(cell).fill(palette::slot());
    let found = |(pair, cell, side): (&FoundPair, CellIndex, Option<Side>)| {
        let width = (geometry.piece.x * 0.06).max(2.0);
        let rim = layer().round(geometry.radius()).border(width, palette::seat(pair.seat));
        let card = faces.art(pair.face, side).card(&scene.viewport, geometry.piece);
        card.key(cell).at(geometry.rect(cell)).child(rim)
    };
    let slots = (0..geometry.grid.cell_count().min(dealt)).map(slot);
    layer().children(slots).children(found_cards(view, geometry).map(found))
}

fn found_cards<'a>(
    view: &'a Snapshot,
    geometry: &Geometry,
) -> impl Iterator<Item = (&'a FoundPair, CellIndex, Option<Side>)> + use<'a> {
    let cells = geometry.grid.cell_count();
    let cards = view.found.iter().flat_map(|pair| pair.cards().map(|(cell, side)| (pair, cell, side)));
    cards.filter(move |it| it.1 < cells)
}

/// Rings a card, and shows on its back the `face` that it hides.
fn pointed_out(scene: &BoardView, target: El, geometry: &Geometry, face: Option<Face>) -> El {
    let size = geometry.piece.x;
    let small = scene.viewport.snap(geometry.piece * 0.72);
    let badge = face.map(|face| scene.faces().art(face, None).card(&scene.viewport, small));
    target.centered().border((size * 0.06).max(3.0), palette::accent()).child(badge)
}

/// One control on each card, which stays put while the card moves, and the preview of a slide.
pub fn targets(scene: &BoardView, geometry: &Geometry) -> Option<El> {
    let (animator, faces) = (&scene.animator, scene.faces());
    let view = animator.view();
    let board = view.board.as_ref()?;
    let pointed = scene.replay.as_ref().and_then(|replay| replay.pointed(view));
    let flippable = moves::flippable(scene);
    let target = |cell: CellIndex| {
        let at = |card: &str| t!("card-at", card = card, place = geometry.describe(cell));
        let target = geometry.outline(cell).key(cell);
        if let Some((pair, _, side)) = found_cards(view, geometry).find(|it| it.1 == cell) {
            let label = at(&t!("card-found", card = faces.art(pair.face, side).name));
            return Some(target.means(Role::Cell, label).on(send(SayAgain(pair.face, side))));
        }
        let art = match board.piece(cell)? {
            Piece::FaceUp(face) => Some(faces.art(face, view.side(cell))),
            _ => None,
        };
        if let Some((missed, _)) = pointed.filter(|(_, cells)| cells.contains(&cell)) {
            let name = faces.art(missed.face, None).name;
            let label = t!("missed-pair-at", card = name, place = geometry.describe(cell));
            let hidden = (board.piece(cell) == Some(Piece::FaceDown)).then_some(missed.face);
            return Some(pointed_out(scene, target, geometry, hidden).means(Role::Cell, label));
        }
        let flip = flippable.contains(&cell).then(|| moves::flip(cell));
        let hidden =
            animator.sprites().iter().filter(|_| animator.shows_all).find_map(|sprite| match sprite.look {
                Look::Card { face, .. } if sprite.cell == cell => Some(faces.art(face?, sprite.side).name),
                _ => None,
            });
        let down = hidden.map_or_else(|| t!("face-down"), |name| t!("card-face-down", card = name));
        let label = at(art.as_ref().map_or(&down, |art| &art.name));
        // A card can be enlarged only once it has turned, or a double tap would open it.
        let has_turned = |it: &Sprite| it.cell == cell && matches!(it.look, Look::Card { turned: 1.0, .. });
        let enlargeable = art.filter(|_| faces.has_deck() && animator.sprites().iter().any(has_turned));
        let enlarge = enlargeable.map(|art| send(EnlargeCard(art)));
        Some(target.means(Role::Cell, label).on(flip.or(enlarge)))
    };
    let preview = direction_pad::previewed(scene, geometry).map(|dir| {
        let slide = board.preview(geometry.turn(dir));
        let size = geometry.piece.x;
        let mark = |cell| row(0.0).centered().at(geometry.rect(cell)).round(geometry.radius());
        let icon = || widgets::icon(icons::arrow(dir), (size * 0.34).round(), palette::on_accent());
        let arrow =
            || row(0.0).pad(size * 0.06, size * 0.06).round(size).fill(palette::accent()).child(icon());
        let landing = |cell| mark(cell).border((size * 0.04).max(2.0), palette::accent());
        let landings = slide.moves.iter().map(|step| landing(step.to));
        layer().children(landings).children(slide.moves.iter().map(|step| mark(step.from).child(arrow())))
    });
    Some(layer().child(preview).children(geometry.reading_order().into_iter().filter_map(target)))
}
