//! One control on each card, which stays put while the card moves, and the preview of a slide.

use flipshift_protocol::{CellIndex, Face, Piece, Side};

use super::{cards, direction_pad, moves, prelude::*, speech::SayAgain, sprite::Look};

/// The player wants a closer look at a card that is up. The action, if it has one, lets it be heard.
#[derive(Message, Clone)]
pub struct EnlargeCard(pub CardArt, pub Option<Action>);

/// What the control on a card says and does.
#[derive(PartialEq)]
enum Target {
    /// The name is known in a replay that shows every card.
    Down {
        name: Option<String>,
        back: Option<Side>,
        can_flip: bool,
    },
    Up {
        art: CardArt,
        can_enlarge: bool,
        audible: Option<(Face, Option<Side>)>,
    },
    Found {
        name: String,
        face: Face,
        side: Option<Side>,
    },
    /// A replay points out a pair that was missed.
    Missed {
        art: CardArt,
        is_down: bool,
    },
}

pub fn view(scene: &BoardView, geometry: &Geometry) -> Option<El> {
    let inputs = (*geometry, *scene.viewport, of_cells(scene, geometry)?);
    let controls = lazy(inputs, |(geometry, viewport, targets)| {
        let control =
            |cell| Some(control(targets.get(cell).and_then(Option::as_ref)?, cell, geometry, viewport));
        layer().children(geometry.reading_order().into_iter().filter_map(control))
    });
    Some(layer().child(preview(scene, geometry)).child(controls))
}

fn of_cells(scene: &BoardView, geometry: &Geometry) -> Option<Vec<Option<Target>>> {
    let (animator, faces) = (&scene.animator, scene.faces());
    let view = animator.view();
    let board = view.board.as_ref()?;
    let of_piece = |(cell, piece): (CellIndex, &Option<Piece>)| {
        Some(match (*piece)? {
            Piece::FaceUp(face) => {
                let (side, can_enlarge) = (view.side(cell), false);
                let audible = faces.can_hear(face, side).then_some((face, side));
                Target::Up { art: faces.art(face, side), can_enlarge, audible }
            }
            _ => Target::Down { name: None, back: view.back(cell), can_flip: false },
        })
    };
    let mut targets: Vec<_> = board.cells().iter().enumerate().map(of_piece).collect();
    for cell in moves::flippable(scene) {
        if let Some(Some(Target::Down { can_flip, .. })) = targets.get_mut(cell) {
            *can_flip = true;
        }
    }
    for sprite in animator.sprites() {
        match (targets.get_mut(sprite.cell), sprite.look) {
            (Some(Some(Target::Down { name, .. })), Look::Card { face: Some(face), .. })
                if animator.shows_all =>
            {
                name.get_or_insert_with(|| faces.art(face, sprite.side).name);
            }
            // A card can be enlarged only once it has turned, or a double tap would open it.
            (Some(Some(Target::Up { can_enlarge, .. })), Look::Card { turned: 1.0, .. }) => {
                *can_enlarge = faces.has_deck();
            }
            _ => {}
        }
    }
    if let Some((missed, cells)) = scene.replay.as_ref().and_then(|replay| replay.pointed(view)) {
        for &cell in cells {
            if let Some(Some(target)) = targets.get_mut(cell) {
                let is_down = matches!(target, Target::Down { .. });
                *target = Target::Missed { art: faces.art(missed.face, None), is_down };
            }
        }
    }
    for (pair, cell, side) in cards::found_cards(view, geometry) {
        if let Some(target) = targets.get_mut(cell) {
            *target = Some(Target::Found { name: faces.art(pair.face, side).name, face: pair.face, side });
        }
    }
    Some(targets)
}

fn control(target: &Target, cell: CellIndex, geometry: &Geometry, viewport: &Viewport) -> El {
    let (outline, place) = (geometry.outline(cell).key(cell), geometry.describe(cell));
    let (card, action) = match target {
        Target::Down { name, back, can_flip } => {
            let card = match (name, back) {
                (Some(name), _) => t!("card-face-down", card = name),
                (None, Some(Side::A)) => t!("face-down-question"),
                (None, Some(Side::B)) => t!("face-down-answer"),
                (None, None) => t!("face-down"),
            };
            (card, can_flip.then(|| moves::flip(cell)))
        }
        Target::Up { art, can_enlarge, audible } => {
            let say = audible.map(|(face, side)| send(SayAgain(face, side)));
            (art.name.clone(), can_enlarge.then(|| send(EnlargeCard(art.clone(), say))))
        }
        Target::Found { name, face, side } => {
            (t!("card-found", card = name), Some(send(SayAgain(*face, *side))))
        }
        Target::Missed { art, is_down } => {
            let badge = is_down.then(|| art.card(viewport, viewport.snap(geometry.piece * 0.72)));
            let ring = outline.centered().border((geometry.piece.x * 0.06).max(3.0), palette::accent());
            return ring
                .child(badge)
                .means(Role::Cell, t!("missed-pair-at", card = &art.name, place = place));
        }
    };
    outline.means(Role::Cell, t!("card-at", card = card, place = place)).on(action)
}

fn preview(scene: &BoardView, geometry: &Geometry) -> Option<El> {
    let dir = direction_pad::previewed(scene, geometry)?;
    let slide = scene.animator.view().board.as_ref()?.preview(geometry.turn(dir));
    let size = geometry.piece.x;
    let mark = |cell| row(0.0).centered().at(geometry.rect(cell)).round(geometry.radius());
    let icon = || widgets::icon(icons::arrow(dir), (size * 0.34).round(), palette::on_accent());
    let arrow = || row(0.0).pad(size * 0.06, size * 0.06).round(size).fill(palette::accent()).child(icon());
    let landing = |cell| mark(cell).border((size * 0.04).max(2.0), palette::accent());
    let landings = slide.moves.iter().map(|step| landing(step.to));
    Some(layer().children(landings).children(slide.moves.iter().map(|step| mark(step.from).child(arrow()))))
}
