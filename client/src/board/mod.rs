//! The board: shows the room's events one after another, and turns clicks and keys into moves.
//!
//! `cards` and `tiles` draw the two kinds of piece. Everything else here serves both.

mod cards;
mod faces;
mod foresight;
mod geometry;
mod hand;
mod last_move;
mod moves;
mod narration;
mod pad;
mod replay;
mod secrets;
mod sounds;
mod speech;
mod sprite;
mod stage;
#[cfg(test)]
mod stage_tests;
mod tiles;

use bevy::prelude::*;
pub use cards::{Enlarge, as_dealt};
pub use faces::Faces;
use flipshift_protocol::{Board, Direction, Event, Expects, Rules, SeatIndex, Side, Snapshot};
pub use geometry::Geometry;
use moves::Moves;
pub use moves::{can_undo, shift_on_screen, undo};
pub use pad::pad;
pub use replay::Replay;
use sprite::Look;
pub use stage::Stage;

use crate::{
    net::{News, Session},
    platform::{Pace, Step, now},
    prefs::Prefs,
    ui::El,
};

/// Written at the moment that the player sees it happen.
#[derive(Message, Debug, PartialEq)]
pub enum Shown {
    /// A game began, or this device joined one.
    Deal,
    Event(Event),
    /// The tiles slide for a key, ahead of the server.
    Foreseen,
    /// A snapshot has brought an earlier board back.
    Undone,
    /// A shift towards this side of the screen would move nothing.
    Blocked(Direction),
    /// Someone took a seat or gave one up.
    Seating {
        name: String,
        joined: bool,
    },
}

impl Shown {
    /// With a deck, a card's side comes right after its flip.
    fn side_after(all: &[&Self], flip: usize) -> Option<Side> {
        if let Some(Self::Event(Event::Side { side, .. })) = all.get(flip + 1) { Some(*side) } else { None }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Moves>()
        .init_resource::<hand::Hand>()
        .add_message::<Shown>()
        .add_systems(
            Update,
            (hand::tell, hand::follow)
                .in_set(Step::React)
                .run_if(is_live.and_then(resource_exists::<Geometry>).and_then(resource_exists::<Session>)),
        )
        .add_message::<Enlarge>()
        .add_message::<speech::SayAgain>()
        .add_systems(Update, sounds::play.after(Step::React))
        .add_systems(
            Update,
            (take_news, moves::send.run_if(is_live), advance.run_if(resource_exists::<Stage>))
                .chain()
                .in_set(Step::Animate),
        )
        .add_systems(
            Update,
            (narration::narrate, speech::speak, tiles::keep_best)
                .in_set(Step::React)
                .distributive_run_if(resource_exists::<Stage>),
        );
}

/// The stage shows the session's room, and not a replay.
fn is_live(stage: Option<Res<Stage>>, replay: Option<Res<Replay>>) -> bool {
    stage.is_some() && replay.is_none()
}

fn take_news(world: &mut World) {
    if world.contains_resource::<Replay>() {
        return replay::feed_stage(world);
    }
    let session = world.get_resource_mut::<Session>().filter(|session| session.view().is_some());
    let Some(news) = session.map(|mut session| std::mem::take(&mut session.news)) else {
        world.remove_resource::<Stage>();
        return world.insert_resource(Moves::default());
    };
    for item in news {
        match (world.get_resource_mut::<Stage>(), item) {
            (Some(mut stage), item) => stage.queue(item, now()),
            (None, News::Snapshot(snapshot)) => world.insert_resource(Stage::new(*snapshot, now())),
            (None, News::Event(_)) => {}
        }
    }
    let session = world.resource::<Session>();
    let seating = (session.local_seats().collect(), session.plan().players.len() > 1);
    if let Some(mut stage) = world.get_resource_mut::<Stage>() {
        (stage.local_seats, stage.shared) = seating;
    }
}

fn advance(
    mut stage: ResMut<Stage>,
    session: Option<Res<Session>>,
    replay: Option<Res<Replay>>,
    moves: Res<Moves>,
    prefs: Res<Prefs>,
    mut shown: MessageWriter<Shown>,
    mut pace: ResMut<Pace>,
) {
    stage.calm = prefs.reduced_motion;
    let pending = session.filter(|_| replay.is_none()).map(|it| moves.pending(&it)).unwrap_or_default();
    shown.write_batch(stage.advance(now(), &pending));
    if let Some(time) = stage.next_change() {
        pace.draw_at(time);
    }
}

/// Whose move or reveal it is.
pub fn active_seat(view: &Snapshot) -> Option<SeatIndex> {
    view.turn.or(view.revealing)
}

/// Whether the game ever wants a direction, and so needs room for the pad.
pub fn has_shifts(rules: &Rules) -> bool {
    matches!(rules, Rules::Shift(_) | Rules::Twenty48(_))
}

/// Whether this is Shift Memory with no gap for the cards to slide into.
pub fn is_packed(view: &Snapshot) -> bool {
    let is_full = |board: &Board| board.cells().iter().all(Option::is_some);
    matches!(view.game.rules, Rules::Shift(_)) && view.board.as_ref().is_some_and(is_full)
}

/// Whether arrows and swipes shift the board now, instead of moving the focus.
pub fn wants_direction(stage: &Stage) -> bool {
    let view = stage.view();
    let ours = view.expects == Some(Expects::Shift) && view.turn.is_some_and(|seat| stage.is_local(seat));
    ours || matches!(view.game.rules, Rules::Twenty48(_))
}

/// The board, in the window's coordinates. `home_of` says where a seat's won cards fly to.
pub fn board(world: &World, geometry: &Geometry, home_of: impl Fn(SeatIndex) -> Vec2) -> El {
    let stage = world.resource::<Stage>();
    let pieces = stage.sprites().iter().filter_map(|sprite| {
        let pose = sprite.pose(geometry, &home_of)?;
        let piece = match sprite.look {
            Look::Card { face, turned } => cards::card(world, geometry, sprite, face, turned, pose),
            Look::Tile(points) => tiles::tile(geometry, points, pose),
        };
        Some(piece.key(sprite.id).z(pose.z))
    });
    let (under, over) = match stage.view().game.rules {
        Rules::Twenty48(_) => (tiles::tray(geometry), tiles::labels(stage, geometry)),
        _ => (cards::slots(world, geometry), cards::targets(world, geometry)),
    };
    // Alone, nobody else has slid the tiles.
    let is_own = stage.view().seats.len() == 1 && matches!(stage.view().game.rules, Rules::Twenty48(_));
    let last = stage.last_move.as_ref().filter(|_| !is_own || world.contains_resource::<Replay>());
    El::default()
        .cover()
        .child(under)
        .child(El::default().cover().children(pieces))
        .child(last.filter(|_| !stage.is_collecting()).map(|last| last_move::marks(last, geometry)))
        .child(over)
        .child(hand::view(world, geometry).filter(|_| !world.contains_resource::<Replay>()))
}
