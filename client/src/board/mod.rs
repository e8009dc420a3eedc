//! The board: shows the room's events one after another, and turns clicks and keys into moves.
//!
//! `cards` and `tiles` draw the two kinds of piece. Everything else here serves both.

mod animator;
mod cards;
mod direction_pad;
mod faces;
mod geometry;
mod hand;
mod hidden_faces;
mod last_move;
mod moves;
mod narration;
mod prelude;
mod replay;
mod speaker;
mod speech;
mod sprite;
mod targets;
mod tiles;
mod upcoming;

pub use animator::BoardAnimator;
use bevy::{ecs::system::SystemParam, prelude::*};
pub use cards::as_dealt;
pub use direction_pad::pad;
pub use faces::CardFaces;
use flipshift_protocol::{Board, Direction, Event, Expects, Rules, SeatIndex, Side, Snapshot};
pub use geometry::Geometry;
use moves::MoveQueue;
pub use moves::{shift_on_screen, undo};
use prelude::layer;
pub use replay::Replay;
pub use speaker::{Speaker, decode_clip};
pub use speech::{SayPair, Unheard};
use sprite::Look;
pub use targets::EnlargeCard;

use crate::{
    net::{DeckCache, RoomSession, RoomUpdate},
    platform::{FramePacer, FrameStep, now},
    prefs::Prefs,
    ui::{El, Focus, Outline, Pointer, Viewport},
};

/// This message is written at the moment that the player sees the event happen.
#[derive(Message, Debug, PartialEq)]
pub enum BoardEvent {
    /// A game began, or this device joined one.
    Deal,
    Event(Event),
    /// The tiles slide for a key, ahead of the server.
    Predicted,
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

impl BoardEvent {
    /// With a deck, a card's side comes right after its flip.
    fn side_after(all: &[&Self], flip: usize) -> Option<Side> {
        if let Some(Self::Event(Event::Side { side, .. })) = all.get(flip + 1) { Some(*side) } else { None }
    }
}

pub fn plugin(app: &mut App) {
    let has_animator = resource_exists::<BoardAnimator>;
    let shows_hands = is_live.and_then(resource_exists::<Geometry>).and_then(resource_exists::<RoomSession>);
    let animate = (take_updates, moves::send.run_if(is_live), advance.run_if(has_animator)).chain();
    let react = (narration::narrate, speech::speak, tiles::store_best).distributive_run_if(has_animator);
    app.init_resource::<MoveQueue>()
        .init_resource::<hand::Hand>()
        .add_message::<BoardEvent>()
        .add_message::<EnlargeCard>()
        .add_message::<speech::SayAgain>()
        .add_message::<SayPair>()
        .add_message::<Unheard>()
        .add_plugins(speaker::plugin)
        .add_systems(Update, (hand::tell, hand::follow).in_set(FrameStep::React).run_if(shows_hands))
        .add_systems(Update, upcoming::paint_faces.in_set(FrameStep::Draw))
        .add_systems(Update, (animate.in_set(FrameStep::Animate), react.in_set(FrameStep::React)));
}

/// The animator shows the session's room, and not a replay.
fn is_live(animator: Option<Res<BoardAnimator>>, replay: Option<Res<Replay>>) -> bool {
    animator.is_some() && replay.is_none()
}

fn take_updates(world: &mut World) {
    if world.contains_resource::<Replay>() {
        return replay::feed_animator(world);
    }
    let session = world.get_resource_mut::<RoomSession>().filter(|session| session.view().is_some());
    let Some(updates) = session.map(|mut session| std::mem::take(&mut session.updates)) else {
        world.remove_resource::<BoardAnimator>();
        return world.insert_resource(MoveQueue::default());
    };
    for item in updates {
        match (world.get_resource_mut::<BoardAnimator>(), item) {
            (Some(mut animator), item) => animator.queue(item, now()),
            (None, RoomUpdate::Snapshot(view)) => world.insert_resource(BoardAnimator::new(*view, now())),
            (None, RoomUpdate::Event(_)) => {}
        }
    }
    let session = world.resource::<RoomSession>();
    let seating = (session.local_seats().collect(), session.plan().players.len() > 1);
    if let Some(mut animator) = world.get_resource_mut::<BoardAnimator>() {
        (animator.local_seats, animator.shared) = seating;
    }
}

fn advance(
    mut animator: ResMut<BoardAnimator>,
    session: Option<Res<RoomSession>>,
    replay: Option<Res<Replay>>,
    moves: Res<MoveQueue>,
    prefs: Res<Prefs>,
    mut shown: MessageWriter<BoardEvent>,
    mut pacer: ResMut<FramePacer>,
) {
    animator.reduced_motion = prefs.me.reduced_motion;
    let pending = session.filter(|_| replay.is_none()).map(|it| moves.pending(&it)).unwrap_or_default();
    shown.write_batch(animator.advance(now(), &pending));
    if let Some(time) = animator.next_change() {
        pacer.draw_at(time);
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
pub fn is_board_full(view: &Snapshot) -> bool {
    let is_full = |board: &Board| board.cells().iter().all(Option::is_some);
    matches!(view.game.rules, Rules::Shift(_)) && view.board.as_ref().is_some_and(is_full)
}

/// Whether arrows and swipes shift the board now, instead of moving the focus.
pub fn wants_direction(animator: &BoardAnimator) -> bool {
    let view = animator.view();
    let ours = view.expects == Some(Expects::Shift) && view.turn.is_some_and(|seat| animator.is_local(seat));
    ours || animator.has_tiles()
}

/// What the board is drawn from.
#[derive(SystemParam)]
pub struct BoardView<'w> {
    pub animator: Res<'w, BoardAnimator>,
    session: Option<Res<'w, RoomSession>>,
    pub replay: Option<Res<'w, Replay>>,
    moves: Res<'w, MoveQueue>,
    hand: Res<'w, hand::Hand>,
    pub prefs: Res<'w, Prefs>,
    cache: Res<'w, DeckCache>,
    pub viewport: Res<'w, Viewport>,
    focus: Res<'w, Focus>,
    pointer: Res<'w, Pointer>,
    outline: Res<'w, Outline>,
}

impl BoardView<'_> {
    pub fn faces(&self) -> CardFaces<'_> {
        CardFaces::new(&self.prefs, &self.cache, self.animator.view())
    }

    /// Whether there is a move to take back, or will be by the time that an undo is played.
    pub fn can_undo(&self) -> bool {
        self.session.as_ref().is_some_and(|session| {
            session.view().is_some_and(|view| view.undoable > 0) || !self.moves.pending(session).is_empty()
        })
    }

    /// The board, in the window's coordinates. `home_of` says where a seat's won cards fly to.
    pub fn board(&self, geometry: &Geometry, home_of: impl Fn(SeatIndex) -> Vec2) -> El {
        let animator = &self.animator;
        let pieces = animator.sprites().iter().filter(|it| !cards::is_resting(it)).filter_map(|sprite| {
            let pose = sprite.pose(geometry, &home_of)?;
            let piece = match sprite.look {
                Look::Card { face, turned } => cards::card(self, geometry, sprite, face, turned, pose),
                Look::Tile(points) => tiles::tile(geometry, points, pose),
            };
            Some(piece.key(sprite.id).z(pose.z))
        });
        let (under, over) = match animator.view().game.rules {
            Rules::Twenty48(_) => (tiles::tray(geometry), tiles::labels(animator, geometry)),
            _ => {
                let under = layer().child(cards::resting(self, geometry)).child(cards::found(self, geometry));
                (under, targets::view(self, geometry))
            }
        };
        // Alone, nobody else has slid the tiles.
        let is_own = animator.view().seats.len() == 1 && animator.has_tiles();
        let last = animator.last_move.as_ref().filter(|_| !is_own || self.replay.is_some());
        layer()
            .child(under)
            .child(layer().children(pieces))
            .child(last.filter(|_| !animator.is_collecting()).map(|last| last_move::marks(last, geometry)))
            .child(over)
            .child(hand::view(self, geometry).filter(|_| self.replay.is_none()))
    }
}
