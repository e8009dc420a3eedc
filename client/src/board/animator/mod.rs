//! What is on screen, which trails the room by however long its events take to show.
//!
//! Events are shown in order, each once the motions that it must follow have ended. The time is an
//! argument, so tests step it by hand.

mod motions;
mod prediction;
mod runs;
#[cfg(test)]
mod tests;
mod updates;

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use flipshift_link::Play;
use flipshift_protocol::{CellIndex, Direction, Event, Rules, Seat, SeatIndex, Snapshot};

use self::{prediction::Tiles, runs::Runs};
use super::{
    BoardEvent,
    hidden_faces::HiddenFaces,
    last_move::LastMove,
    sprite::{Look, Path, Sprite},
};
use crate::{
    net::RoomUpdate,
    words::{Outcome, games},
};

/// Beyond about three turns' worth of events, as after a hidden tab, the oldest are not acted out.
const MAX_BACKLOG: usize = 14;
const MAX_BACKLOG_WITH_SIDES: usize = 20;
/// The answers to keys that were sent ahead can come all at once.
const MAX_BACKLOG_WITH_TILES: usize = 128;
/// The longest that a clip keeps the next flip from being shown.
const MAX_WAIT_FOR_CLIP: Duration = Duration::from_millis(2500);

#[derive(Resource)]
pub struct BoardAnimator {
    /// Reduced motion: only the slide of cards, which players need to follow, still moves.
    pub reduced_motion: bool,
    /// The seats played from this device. A spectator and a replay have none.
    pub local_seats: Vec<SeatIndex>,
    /// Several players share this device, even if not all of them are back in their seats yet.
    pub shared: bool,
    /// Every card whose face is known is drawn up.
    pub shows_all: bool,
    pub last_move: Option<LastMove>,
    pub runs: Runs,
    view: Snapshot,
    /// The updates that are yet to be shown, each with the time at which it arrived.
    backlog: VecDeque<(RoomUpdate, Duration)>,
    sprites: Vec<Sprite>,
    /// Only 2048 has tiles.
    tiles: Option<Tiles>,
    /// A key that was pressed since the last frame.
    pressed: Option<Direction>,
    next_id: u64,
    /// The cards that were clicked and await the server's answer.
    pending: Vec<CellIndex>,
    /// A shift that would move nothing, still to be shown.
    blocked: Option<Direction>,
    now: Duration,
    reveal_ends: Duration,
    /// When enough has been heard of the last clip, once there has been one.
    clip_heard: Option<Duration>,
    turn_ends: Option<Duration>,
    finished_at: Option<Duration>,
}

impl BoardAnimator {
    pub fn new(snapshot: Snapshot, now: Duration) -> Self {
        Self {
            reduced_motion: false,
            local_seats: Vec::new(),
            shared: false,
            shows_all: false,
            last_move: None,
            runs: Runs::default(),
            view: Snapshot::new(snapshot.room, snapshot.game.clone(), 0),
            backlog: VecDeque::from([(RoomUpdate::Snapshot(Box::new(snapshot)), now)]),
            sprites: Vec::new(),
            tiles: None,
            pressed: None,
            next_id: 0,
            pending: Vec::new(),
            blocked: None,
            now,
            reveal_ends: now,
            clip_heard: None,
            turn_ends: None,
            finished_at: None,
        }
    }

    /// Shows the snapshot at once, without a deal.
    pub fn showing(snapshot: Snapshot, now: Duration) -> Self {
        let mut animator = Self::new(snapshot, now);
        animator.advance(now, &[]);
        animator.settle();
        animator
    }

    pub fn is_local(&self, seat: SeatIndex) -> bool {
        self.local_seats.contains(&seat)
    }

    pub fn local_players(&self) -> impl Iterator<Item = (SeatIndex, &Seat)> {
        self.view.seated().filter(|&(seat, _)| self.is_local(seat))
    }

    /// The seat is this device's only one, so the screen can call it "you".
    pub fn is_you(&self, seat: SeatIndex) -> bool {
        self.local_seats == [seat] && !self.shared
    }

    pub fn name(&self, seat: SeatIndex) -> String {
        games::player_name(&self.view, seat)
    }

    pub fn whose_turn(&self, seat: SeatIndex) -> String {
        if self.is_you(seat) { t!("your-turn") } else { t!("turn-of", name = self.name(seat)) }
    }

    /// The game's end, as this device's player reads it.
    pub fn outcome(&self) -> Outcome {
        Outcome::of_room(&self.view, self.local_seats.first().copied().filter(|&seat| self.is_you(seat)))
    }

    pub fn end_reveal(&mut self) {
        (self.reveal_ends, self.clip_heard) = (self.now, None);
    }

    /// Notes that the clip of the card that has just turned takes this long.
    pub fn leave_time_for_clip(&mut self, length: Duration) {
        self.clip_heard = Some(self.now + length.min(MAX_WAIT_FOR_CLIP));
    }

    /// Until when a flip waits for the last clip. Players decide for themselves how long to listen, so only a bot's
    /// flips wait, and those that are watched or replayed. None does against a turn clock, or a turn behind.
    fn flip_waits_until(&self, seat: SeatIndex) -> Duration {
        let may_wait = self.local_seats.is_empty() || self.view.seat(seat).is_some_and(|it| it.bot.is_some());
        let has_time = self.view.game.turn_seconds.is_none() && self.turns_waiting() <= 1;
        self.clip_heard.filter(|_| may_wait && has_time).unwrap_or_default()
    }

    fn turns_waiting(&self) -> usize {
        self.backlog.iter().filter(|it| matches!(it.0, RoomUpdate::Event(Event::Turn { .. }))).count()
    }

    pub fn view(&self) -> &Snapshot {
        &self.view
    }

    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }

    /// What is left of the turn's clock, or of the look.
    pub fn time_left(&self) -> Option<Duration> {
        self.view.time_left_ms.and(self.turn_ends).map(|end| end.saturating_sub(self.now))
    }

    /// How long ago the game was seen to end, if it was.
    pub fn since_finish(&self) -> Option<Duration> {
        self.finished_at.map(|at| self.now.saturating_sub(at))
    }

    /// The cards lie where the server has them, so a click means the card that it hits.
    pub fn is_current(&self) -> bool {
        let is_flip = |event: &Event| matches!(event, Event::Flipped { .. } | Event::Side { .. });
        self.backlog.iter().all(|(update, _)| matches!(update, RoomUpdate::Event(event) if is_flip(event)))
    }

    pub fn is_caught_up(&self) -> bool {
        self.backlog.is_empty()
    }

    pub fn queue(&mut self, update: RoomUpdate, now: Duration) {
        self.backlog.push_back((update, now));
    }

    /// Shows that a shift is blocked. The motion starts with the next [`advance`](Self::advance).
    pub fn nudge(&mut self, dir: Direction) {
        self.blocked = Some(dir);
    }

    /// Notes a key that slides tiles. The slide starts with the next [`advance`](Self::advance).
    pub fn press(&mut self, dir: Direction) {
        self.pressed = Some(dir);
    }

    /// Gives the cards of a finished game their hidden faces.
    pub fn learn(&mut self, hidden_faces: &HiddenFaces) {
        for sprite in &mut self.sprites {
            if let Look::Card { face, .. } = &mut sprite.look
                && let Some(&(hidden, side)) = hidden_faces.get(&sprite.cell)
            {
                (*face, sprite.side) = (Some(hidden), side);
            }
        }
    }

    /// Sets every card as it is to lie, with no turning.
    pub fn settle(&mut self) {
        self.animate(f32::MAX);
    }

    /// `pending` are this device's moves that the server has yet to answer.
    pub fn advance(&mut self, now: Duration, pending: &[Play]) -> Vec<BoardEvent> {
        let speed = 1.0 + 0.75 * self.turns_waiting().saturating_sub(1) as f32;
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.animate(elapsed.as_secs_f32() * speed);

        let mut shown = Vec::new();
        if let Some(dir) = self.blocked.take() {
            let nudge = self.motion(Path::Nudge(dir), 0.0);
            self.sprites.iter_mut().for_each(|sprite| sprite.motion = sprite.motion.or(nudge));
            shown.push(BoardEvent::Blocked(dir));
        }
        // Tiles never wait: the last slide's motions are cut short instead.
        if self.pressed.take().zip(self.tiles.as_ref()).is_some_and(|(dir, tiles)| tiles.would_move(dir)) {
            self.settle();
            shown.push(BoardEvent::Predicted);
        }
        while let Some((update, arrived)) = self.backlog.pop_front() {
            let most = if self.view.faces.is_empty() { MAX_BACKLOG } else { MAX_BACKLOG_WITH_SIDES };
            let stale = self.backlog.len() > if self.tiles.is_some() { MAX_BACKLOG_WITH_TILES } else { most };
            // The last tile must be seen to come before the result does.
            if matches!(update, RoomUpdate::Event(Event::Finished { .. })) {
                self.predict(&[]);
            }
            if !stale && !self.is_ready_for(&update) {
                self.backlog.push_front((update, arrived));
                break;
            }
            match update {
                RoomUpdate::Snapshot(snapshot) => self.replace_view(*snapshot, arrived, &mut shown),
                RoomUpdate::Event(event) => {
                    self.show_event(&event, arrived);
                    shown.extend((!stale).then_some(BoardEvent::Event(event)));
                }
            }
            if stale {
                self.settle();
            }
        }
        self.predict(pending);
        // A flip that is answered but not yet shown is still under way.
        let answered = self.backlog.iter().map_while(|(update, _)| match update {
            RoomUpdate::Event(Event::Flipped { cell, .. } | Event::Side { cell, .. }) => Some(cell),
            _ => None,
        });
        let asked = pending.iter().filter_map(|it| if let Play::Flip(cell) = it { Some(cell) } else { None });
        self.pending = answered.chain(asked).copied().collect();
        if self.reduced_motion {
            self.animate(0.0);
        }
        shown
    }

    fn predict(&mut self, pending: &[Play]) {
        let Some(tiles) = &mut self.tiles else { return };
        let keys = pending.iter().filter_map(|&it| if let Play::Shift(dir) = it { Some(dir) } else { None });
        tiles.predict(&keys.collect::<Vec<_>>(), &mut self.sprites);
        if self.reduced_motion {
            self.settle();
        }
    }

    /// When the picture next differs, if that is not up to the server.
    pub fn next_change(&self) -> Option<Duration> {
        if self.is_moving() || self.runs.latest.is_some() {
            return Some(self.now);
        }
        Some(match self.backlog.front()?.0 {
            RoomUpdate::Event(Event::Flipped { seat, .. }) => self.flip_waits_until(seat),
            _ => self.reveal_ends,
        })
    }

    fn is_ready_for(&self, update: &RoomUpdate) -> bool {
        let any = |wanted: fn(Path) -> bool| self.sprites.iter().filter_map(Sprite::path).any(wanted);
        match update {
            RoomUpdate::Event(Event::Flipped { seat, .. }) => {
                self.now >= self.flip_waits_until(*seat)
                    && !any(|path| matches!(path, Path::Deal | Path::CardSlide { .. }))
            }
            RoomUpdate::Event(Event::Matched { .. } | Event::Missed { .. }) => self.now >= self.reveal_ends,
            RoomUpdate::Event(Event::Shifted { .. }) => self.has_tiles() || !self.is_moving(),
            RoomUpdate::Event(Event::Finished { .. }) => !self.is_moving(),
            _ => true,
        }
    }

    pub fn has_tiles(&self) -> bool {
        matches!(self.view.game.rules, Rules::Twenty48(_))
    }
}
