//! Plays a finished game's record on the animator, in place of a room's events.

use std::time::Duration;

use flipshift_protocol::{
    CellIndex, Contestant, DealCheck, DealMismatch, Event, MissedPair, Record, Review, Snapshot, Transcript,
};

use super::{
    hidden_faces::{self, HiddenFaces},
    last_move,
    prelude::*,
};

/// Pauses are kept within these bounds, so that a replay neither drags nor races.
const LONGEST_PAUSE: Duration = Duration::from_millis(900);
const SHORTEST_PAUSE: Duration = Duration::from_millis(150);

#[derive(Resource)]
pub struct Replay {
    pub record: Transcript,
    pub lineup: Vec<Contestant>,
    pub review: Option<Review>,
    /// Whether the deal was fair. That cannot be checked without the seed.
    pub verdict: Option<Result<usize, DealMismatch>>,
    /// Cards that are face down are shown too.
    pub shows_all: bool,
    dealt: HiddenFaces,
    /// How many steps have been put on the animator.
    position: usize,
    /// The animator must be set afresh at `position`.
    jumped: bool,
    /// When the next step is due, while it is playing.
    next_at: Option<Duration>,
    /// How many steps the player has asked for that are not yet shown.
    steps_due: usize,
    /// The missed pair that was last jumped to, and where its cards lay then.
    pointed: Option<(MissedPair, Vec<CellIndex>)>,
}

impl Replay {
    pub fn new(record: Record) -> Self {
        let dealt = hidden_faces::dealt(&record.opening, &record.seed.into());
        Self { verdict: DealCheck::of(&record).verdict(), dealt, ..Self::unchecked(record.into()) }
    }

    pub fn unchecked(record: Transcript) -> Self {
        Self {
            review: Review::of_steps(&record.opening, &record.steps),
            lineup: record.lineup(),
            record,
            verdict: None,
            shows_all: false,
            dealt: HiddenFaces::new(),
            position: 0,
            jumped: true,
            next_at: None,
            steps_due: 0,
            pointed: None,
        }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.record.steps.len()
    }

    pub fn is_playing(&self) -> bool {
        self.next_at.is_some()
    }

    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.length());
        self.jumped |= position != self.position;
        (self.position, self.next_at, self.steps_due) = (position, None, 0);
    }

    /// Stops at the start of the turn in which a pair was missed.
    pub fn point_out(&mut self, missed: MissedPair) {
        let looked_at = self.record.opening.board.iter().flat_map(|board| board.faces());
        let mut cells: Vec<CellIndex> = looked_at.filter(|it| it.1 == missed.face).map(|it| it.0).collect();
        // The turn's own first flip may be the first sight of one of the two.
        for event in self.record.steps.iter().take(missed.step + 1).flat_map(|step| &step.events) {
            match event {
                Event::Flipped { cell, face, .. } if *face == missed.face && !cells.contains(cell) => {
                    cells.push(*cell)
                }
                Event::Shifted { moves, .. } => {
                    for cell in &mut cells {
                        *cell = moves.iter().find(|way| way.from == *cell).map_or(*cell, |way| way.to);
                    }
                }
                _ => {}
            }
        }
        self.seek(missed.step);
        self.pointed = Some((missed, cells));
    }

    /// The pair that was pointed out and its cells, for as long as `view` shows that turn.
    pub fn pointed(&self, view: &Snapshot) -> Option<&(MissedPair, Vec<CellIndex>)> {
        let is_shown =
            |missed: &MissedPair| self.position >= missed.step && view.turns.saturating_add(1) == missed.turn;
        self.pointed.as_ref().filter(|(missed, _)| is_shown(missed))
    }

    /// Backwards it jumps, and forwards it acts the step out.
    pub fn step(&mut self, forwards: bool) {
        if forwards {
            (self.next_at, self.steps_due) = (None, self.steps_due + 1);
        } else {
            self.seek(self.position.saturating_sub(1));
        }
    }

    pub fn play(&mut self) {
        if self.position == self.length() {
            self.seek(0);
        }
        self.next_at = Some(now() + LONGEST_PAUSE / 2);
    }

    pub fn pause(&mut self) {
        self.next_at = None;
    }

    fn animator_at_position(&self) -> BoardAnimator {
        let Transcript { opening, steps, .. } = &self.record;
        let events_from = |first: usize| steps[first..self.position].iter().flat_map(|step| &step.events);
        let mut view = opening.clone();
        // A record that does not add up is shown as far as it does.
        _ = events_from(0).try_for_each(|event| view.apply_event(event));
        view.time_left_ms = None;
        view.game.turn_seconds = None;
        let mut animator = BoardAnimator::showing(view, now());
        let latest = events_from(self.position.saturating_sub(2));
        latest.for_each(|event| last_move::follow(&mut animator.last_move, event));
        if opening.game.rules.cards().is_some() {
            events_from(0).for_each(|event| animator.runs.follow(event, &opening.game, false));
            animator.learn(&hidden_faces::after(self.position, steps, opening, &self.dealt));
        }
        animator.shows_all = self.shows_all;
        animator.settle();
        animator
    }

    fn put_next_step(&mut self, animator: &mut BoardAnimator) {
        let Some((step, later)) = self.record.steps[self.position..].split_first() else {
            return self.pause();
        };
        step.events.iter().for_each(|event| animator.queue(RoomUpdate::Event(event.clone()), now()));
        let pause = later.first().map(|next| Duration::from_millis(next.at_ms.saturating_sub(step.at_ms)));
        self.next_at = self.next_at.and(pause).map(|it| now() + it.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        self.position += 1;
    }
}

pub(super) fn feed_animator(world: &mut World) {
    // The room's updates can be dropped, because its snapshot is sent again once the replay has closed.
    world.get_resource_mut::<RoomSession>().into_iter().for_each(|mut session| session.updates.clear());
    world.resource_scope(|world, mut replay: Mut<Replay>| {
        if std::mem::take(&mut replay.jumped) {
            world.insert_resource(replay.animator_at_position());
        }
        let mut animator = world.resource_mut::<BoardAnimator>();
        // The cards change at once, as a whole board that turned would be slow on a phone.
        if std::mem::replace(&mut animator.shows_all, replay.shows_all) != replay.shows_all {
            animator.settle();
        }
        for _ in 0..std::mem::take(&mut replay.steps_due) {
            animator.end_reveal();
            replay.put_next_step(&mut animator);
        }
        if replay.next_at.is_some_and(|due| due <= now()) && animator.is_current() {
            replay.put_next_step(&mut animator);
        }
        // While the animator is behind, it asks for the frames.
        if let Some(due) = replay.next_at.filter(|&due| due > now() || animator.is_current()) {
            world.resource_mut::<FramePacer>().draw_at(due);
        }
    });
}
