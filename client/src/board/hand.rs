//! The mover's hand: tells the room where this player's is, and draws that of anyone else.

use std::time::Duration;

use flipshift_protocol::{CellIndex, Event, Expects, GameMessage, SeatIndex};
use twemoji_assets::svg_twemoji_asset;

use super::{moves, prelude::*};
use crate::ui::{Focus, Outline, Pointer};

/// Pointing is sent a little less often than a room passes it on.
const TELL_EVERY: Duration = Duration::from_millis(125);
const TRAVEL_SECONDS: f32 = 0.22;

#[derive(Resource, Default)]
pub struct Hand(Option<Gesture>);

#[derive(Clone, Copy)]
struct Gesture {
    seat: SeatIndex,
    cell: CellIndex,
    /// The column and row that it left, as drawn.
    from: Vec2,
    since: Duration,
}

impl Gesture {
    fn progress(self) -> f32 {
        (now() - self.since).as_secs_f32() / TRAVEL_SECONDS
    }

    fn place(self, geometry: &Geometry) -> Vec2 {
        self.from.lerp(geometry.place(self.cell), EaseFunction::QuadraticOut.sample_clamped(self.progress()))
    }
}

pub(super) fn tell(
    session: Res<RoomSession>,
    prefs: Res<Prefs>,
    geometry: Res<Geometry>,
    (pointer, focus, outline): (Res<Pointer>, Res<Focus>, Res<Outline>),
    mut told: Local<(Option<(CellIndex, u64)>, Duration)>,
    mut pacer: ResMut<FramePacer>,
) {
    let view = session.view().filter(|_| prefs.me.hands && session.has_remote_people());
    let Some((seat, view)) = moves::mover(&session, Expects::Flip).zip(view) else { return };
    let focused = outline.get(focus.entity).filter(|_| focus.visible);
    let card = focused.or_else(|| outline.control_at(pointer.position()?)).filter(|item| item.is_cell());
    let cell = card.and_then(|card| geometry.cell_at(card.rect.center()));
    let Some(cell) = cell.filter(|&cell| told.0 != Some((cell, view.turns))) else { return };
    if now() < told.1 {
        return pacer.draw_at(told.1);
    }
    *told = (Some((cell, view.turns)), now() + TELL_EVERY);
    session.request(seat, GameMessage::Point { cell });
}

/// The hand also goes to each card that is turned, which is all that a bot or a quick finger shows of it.
pub(super) fn follow(
    mut session: ResMut<RoomSession>,
    mut shown: MessageReader<BoardEvent>,
    (prefs, geometry, animator): (Res<Prefs>, Res<Geometry>, Res<BoardAnimator>),
    mut hand: ResMut<Hand>,
    mut pacer: ResMut<FramePacer>,
) {
    let mut wanted = hand.0.map(|it| (it.seat, it.cell));
    for item in shown.read() {
        match *item {
            BoardEvent::Event(Event::Flipped { seat, cell, .. }) => wanted = Some((seat, cell)),
            BoardEvent::Event(Event::Turn { seat, .. }) => _ = wanted.take_if(|it| it.0 != seat),
            BoardEvent::Deal | BoardEvent::Event(Event::Finished { .. }) => wanted = None,
            _ => {}
        }
    }
    let is_shown = |&(seat, cell): &(SeatIndex, CellIndex), session: &RoomSession| {
        prefs.me.hands && !session.is_local(seat) && cell < geometry.cells
    };
    // Pointing waits for the animator, or an earlier flip would take the hand back.
    let pointing = session.pointing.take_if(|_| animator.is_caught_up());
    hand.0 = pointing.or(wanted).filter(|it| is_shown(it, &session)).map(|(seat, cell)| {
        let from = match hand.0.filter(|last| last.seat == seat) {
            Some(last) if last.cell == cell => return last,
            Some(last) if !prefs.me.reduced_motion => last.place(&geometry),
            _ => geometry.place(cell),
        };
        Gesture { seat, cell, from, since: now() }
    });
    if hand.0.is_some_and(|it| it.progress() < 1.0) {
        pacer.draw_again();
    }
}

/// The hand points from a card's lower corner, where it hides little of the face, and lifts while two are compared.
pub fn view(scene: &BoardView, geometry: &Geometry) -> Option<El> {
    let (gesture, view) = (scene.hand.0?, scene.animator.view());
    let mover = view.seat(gesture.seat).filter(|it| it.online && view.turn == Some(gesture.seat))?;
    let size = scene.viewport.snap(Vec2::splat((geometry.piece.x * 0.5).clamp(22.0, 52.0)));
    let (card, rim) = (geometry.rect(gesture.cell), palette::seat(gesture.seat));
    let tip = card.min + geometry.piece * Vec2::new(0.8, 0.74);
    let behind = (gesture.place(geometry) - geometry.place(gesture.cell)) * (geometry.piece + geometry.gap);
    let finger = picture(Picture::emoji(svg_twemoji_asset!("👆")), size)
        .at(Rect::from_center_size(tip + size * 0.3, size))
        .transform(behind, Vec2::ONE, -0.45);
    let is_there = gesture.progress() >= 1.0 && view.board.as_ref()?.piece(gesture.cell).is_some();
    let ring = geometry.outline(gesture.cell).border(2.5, rim);
    let words = t!("points-at", name = &mover.name, place = geometry.describe(gesture.cell));
    let label = El::default().at(Rect::from_corners(card.min, card.min + 1.0)).means(Role::Text, words);
    Some(layer().child(is_there.then_some(ring)).child(finger).child(label))
}
