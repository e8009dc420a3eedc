//! Draws cards, the places that they lie on, and what a click on each would do.

use std::f32::consts::PI;

use bevy::prelude::*;
use flipshift_protocol::{CellIndex, Face, Piece, Rules};

use super::{
    Faces, Geometry, Replay, Stage, moves, pad,
    sprite::{Look, Pose, Sprite},
};
use crate::{
    theme::{Picture, icons, palette},
    ui::{Art, El, Role, Viewport, action, picture, row, widgets},
};

/// A card that is edge-on still shows as a sliver.
const EDGE: f32 = 0.035;

/// The player wants a closer look at a card that is up.
#[derive(Message)]
pub struct Enlarge(pub Art);

fn faces(world: &World) -> Faces<'_> {
    Faces::of(world, world.resource::<Stage>().view())
}

pub fn card(
    world: &World,
    geometry: &Geometry,
    sprite: &Sprite,
    face: Option<Face>,
    turned: f32,
    pose: Pose,
) -> El {
    let angle = EaseFunction::SineInOut.sample_clamped(turned) * PI;
    // It rises towards the eye as it turns.
    let scale = Vec2::new(angle.cos().abs().max(EDGE), 1.0 + 0.1 * angle.sin()) * pose.scale;
    let size = geometry.piece;
    let card =
        row(0.0).centered().at(pose.rect).round(geometry.radius()).lift((size.x * 0.03).clamp(1.5, 6.0));
    let card = card.transform(pose.offset, scale, pose.radians);
    let Some(face) = face.filter(|_| turned > 0.5) else {
        return card.child(picture(Picture::CardBack, size));
    };
    let board = world.resource::<Stage>().view().board.as_ref();
    let twins =
        board.iter().flat_map(|board| board.pieces()).filter(|&(_, piece)| piece == Piece::FaceUp(face));
    let is_match = twins.count() == 2 || board.is_some_and(|board| board.piece(sprite.cell).is_none());
    let art = faces(world).art(face, sprite.side);
    // Over the picture, which may reach to the edge.
    let rim =
        || El::default().cover().round(geometry.radius()).border((size.x * 0.05).max(2.0), palette::GOOD);
    card.child(art.card(world.resource(), size))
        .child((is_match && turned == 1.0).then(rim))
        .child(art.magnifier(size).filter(|_| turned == 1.0))
}

/// The empty places, which keep the grid readable as cards leave it.
pub fn slots(stage: &Stage, geometry: &Geometry) -> El {
    let dealt = match &stage.view().game.rules {
        Rules::Memory(rules) => 2 * usize::from(rules.pairs),
        _ => usize::MAX,
    };
    let slot = |cell| El::default().at(geometry.rect(cell)).round(geometry.radius()).fill(palette::SLOT);
    El::default().cover().children((0..geometry.grid.cell_count().min(dealt)).map(slot))
}

/// Rings a card, and shows on its back the `face` that it hides.
fn pointed_out(world: &World, target: El, geometry: &Geometry, face: Option<Face>) -> El {
    let size = geometry.piece.x;
    let small = world.resource::<Viewport>().snap(geometry.piece * 0.72);
    let badge = face.map(|face| faces(world).art(face, None).card(world.resource(), small));
    target.centered().border((size * 0.06).max(3.0), palette::ACCENT).child(badge)
}

/// One control on each card, which stays put while the card moves, and the preview of a slide.
pub fn targets(world: &World, geometry: &Geometry) -> Option<El> {
    let (stage, faces) = (world.resource::<Stage>(), faces(world));
    let view = stage.view();
    let board = view.board.as_ref()?;
    let pointed = world.get_resource::<Replay>().and_then(|replay| replay.pointed(view));
    let flippable = moves::flippable(world);
    let target = |cell: CellIndex| {
        let art = match board.piece(cell)? {
            Piece::FaceUp(face) => Some(faces.art(face, view.side(cell))),
            _ => None,
        };
        let target = El::default().key(cell).at(geometry.rect(cell)).round(geometry.radius());
        if let Some((missed, _)) = pointed.filter(|(_, cells)| cells.contains(&cell)) {
            let label =
                format!("Missed pair: {}, {}", faces.art(missed.face, None).name, geometry.describe(cell));
            let is_down = board.piece(cell) == Some(Piece::FaceDown);
            return Some(
                pointed_out(world, target, geometry, is_down.then_some(missed.face)).means(Role::Cell, label),
            );
        }
        let flip = flippable.contains(&cell).then(|| action(move |world| moves::flip(world, cell)));
        let label =
            format!("{}, {}", art.as_ref().map_or("Face down", |art| &art.name), geometry.describe(cell));
        // Only once it has turned, or a double tap would open it.
        let has_turned = |it: &Sprite| it.cell == cell && matches!(it.look, Look::Card { turned: 1.0, .. });
        let enlargeable = art.filter(|_| faces.has_deck() && stage.sprites().iter().any(has_turned));
        let enlarge =
            enlargeable.map(|art| action(move |world| _ = world.write_message(Enlarge(art.clone()))));
        Some(target.means(Role::Cell, label).on(flip.or(enlarge)))
    };
    let preview = pad::previewed(world).map(|dir| {
        let slide = board.preview(geometry.turn(dir));
        let size = geometry.piece.x;
        let mark = |cell| row(0.0).centered().at(geometry.rect(cell)).round(geometry.radius());
        let arrow = || {
            row(0.0).pad(size * 0.06, size * 0.06).round(size).fill(palette::ACCENT).child(widgets::icon(
                icons::arrow(dir),
                (size * 0.34).round(),
                palette::INK,
            ))
        };
        let landings =
            slide.moves.iter().map(|step| mark(step.to).border((size * 0.04).max(2.0), palette::ACCENT));
        El::default()
            .cover()
            .children(landings)
            .children(slide.moves.iter().map(|step| mark(step.from).child(arrow())))
    });
    Some(
        El::default()
            .cover()
            .child(preview)
            .children(geometry.reading_order().into_iter().filter_map(target)),
    )
}
