//! The game that a room is playing or has just finished: its rules, its record and its clocks.

use std::{mem, time::Duration};

use flipshift_protocol::{
    CellIndex, EndReason, Event, GameId, PerfectMemory, Piece, Recall, SeatIndex, Snapshot,
};

use super::stopwatch::Stopwatch;
use crate::{
    bots::Sightings,
    context::Moment,
    games::{Action, Game, Stage, TimedAction},
    record::{
        Absences, Append, BadRecord, EntryStage, GameRecord, Playback, Player, Progress, RoomRecord,
        StoredGame,
    },
    room::outcome::{Call, PendingOutcome, Result},
};

pub struct CurrentGame {
    playback: Playback,
    absences: Absences,
    /// All that bots know beyond the view. It is rebuilt with the game, from the same events.
    pub sightings: Sightings,
    /// Only a challenge's game with cards counts these.
    misses: Option<Box<Misses>>,
    /// It runs while a player is connected. In a challenge it runs from the first move to the last, even while its player is away.
    played: Stopwatch,
    /// It runs while the cards of a look are shown to everyone.
    look: Stopwatch,
    /// How much of the look had passed when the last player went. It is stored.
    looked_ms: u64,
    /// `None` while nobody is connected.
    clock: Option<StageClock>,
}

/// The pairs that an entrant has missed, counted as a review would.
struct Misses {
    memory: PerfectMemory,
    by_face: Vec<u32>,
}

struct StageClock {
    stage_began: Moment,
    last_action: Moment,
    /// Whether the turn's clock waits for someone who has not seen the game.
    held: bool,
}

impl CurrentGame {
    /// The game after all of its actions, with its clocks stopped.
    pub fn replay(
        StoredGame { record, actions }: StoredGame,
        absences: Absences,
        looked_ms: u64,
    ) -> std::result::Result<Self, BadRecord> {
        let mut misses = record.challenge.and(record.settings.rules.cards()).map(|cards| {
            Box::new(Misses { memory: PerfectMemory::new(cards), by_face: vec![0; cards.pairs.into()] })
        });
        let (mut playback, mut sightings) = (Playback::open(record)?, Sightings::default());
        playback.set_absences(&absences);
        if matches!(playback.game().stage(), Stage::Look { .. }) {
            sightings.see_look(&playback.game().board());
        }
        playback.replay(&actions, |step| observe(&step.events, &mut sightings, &mut misses))?;
        let played =
            Stopwatch::stopped_at(Duration::from_millis(actions.last().map_or(0, |last| last.at_ms)));
        let look = Stopwatch::stopped_at(Duration::from_millis(looked_ms));
        Ok(Self { playback, absences, sightings, misses, played, look, looked_ms, clock: None })
    }

    pub fn save(&self, room: &mut RoomRecord) {
        (room.game, room.absences, room.looked_ms) =
            (Some(self.record().id), self.absences.clone(), self.looked_ms);
    }

    /// Restarts the time of a challenge's game that slept, from the `uptime` since its first move.
    pub fn resume(&mut self, uptime: Duration, now: Moment) {
        if self.has_moves() {
            self.played = Stopwatch::stopped_at(self.played.read(now).max(uptime));
            self.played.set_running(true, now);
        }
    }

    pub fn rules(&self) -> &Game {
        self.playback.game()
    }

    pub fn record(&self) -> &GameRecord {
        self.playback.record()
    }

    /// Fills in the board, the stage with its clock, and the lineup.
    pub fn show(&self, view: &mut Snapshot, now: Moment) {
        self.playback.show(view);
        view.lineup = self.playback.lineup();
        if view.revealing.is_none() {
            view.time_left_ms = self.stage_deadline().map(|(at, _)| (at - now).as_millis() as u64);
        }
    }

    pub fn is_running(&self) -> bool {
        self.record().result.is_none()
    }

    pub fn has_moves(&self) -> bool {
        self.rules().moves() > 0
    }

    /// The game's id and its number of actions, which differ after every action and between games.
    pub fn position(&self) -> (GameId, u64) {
        (self.record().id, self.playback.actions())
    }

    /// Whether it is the seat's turn, and a card lies on the cell.
    pub fn may_point(&self, seat: SeatIndex, cell: CellIndex) -> bool {
        matches!(self.rules().stage(), Stage::Move { seat: mover, .. } if mover == seat)
            && matches!(self.rules().board().piece(cell), Some(Piece::FaceDown | Piece::FaceUp(_)))
    }

    /// How far the seat is, for a challenge's standings. The name and the picture are left empty.
    pub fn progress(&self, seat: SeatIndex) -> Progress {
        let result = self.record().result.as_ref();
        let stage = match result.map(|result| result.reason) {
            None if self.has_moves() => EntryStage::Playing,
            None => EntryStage::Entered,
            Some(EndReason::Resigned | EndReason::Closed | EndReason::CalledOff) => EntryStage::GaveUp,
            // Cards that reach the limit on length are not all found.
            Some(EndReason::TooLong) if self.misses.is_some() => EntryStage::GaveUp,
            Some(_) => EntryStage::Finished,
        };
        // Before the first move only the name may change, because the store takes any change for a new name.
        let misses = self.misses.as_ref().filter(|_| self.has_moves());
        Progress {
            name: String::new(),
            picture: None,
            stage,
            turns: self.rules().turns(),
            score: self.rules().standing(seat).map_or(0, |standing| standing.score),
            duration_ms: result.map(|result| result.duration_ms),
            missed: misses.map(|misses| misses.by_face.clone()).unwrap_or_default(),
        }
    }

    pub fn change_player(&mut self, seat: SeatIndex, player: Player, out: &mut PendingOutcome) {
        self.playback.set_player(seat, player);
        out.store_game(self.record());
    }

    /// Whether the game waits for the seat's player to see it, or was called off because they never did.
    pub fn is_unseen(&self, seat: SeatIndex) -> bool {
        self.absences.unseen.contains(&seat) && self.rules().standing(seat).is_some_and(|it| !it.resigned)
    }

    pub fn mark_seen(&mut self, seat: SeatIndex, out: &mut PendingOutcome) {
        if self.is_unseen(seat) {
            self.edit_absences(out, |absences| absences.unseen.retain(|&unseen| unseen != seat));
        }
    }

    /// The game does not count, and no clock runs, until the seat's player has seen it.
    pub fn mark_unseen(&mut self, seat: SeatIndex, out: &mut PendingOutcome) {
        if !self.absences.unseen.contains(&seat) {
            self.edit_absences(out, |absences| absences.unseen.push(seat));
        }
    }

    pub fn mark_removed(&mut self, seat: SeatIndex, out: &mut PendingOutcome) {
        self.edit_absences(out, |absences| absences.removed.push(seat));
    }

    fn edit_absences(&mut self, out: &mut PendingOutcome, edit: impl FnOnce(&mut Absences)) {
        edit(&mut self.absences);
        self.playback.set_absences(&self.absences);
        out.store_room();
        out.snapshot_for_all();
    }

    /// Stops the clocks when the last player goes. When one returns, a turn or a reveal starts
    /// afresh, and a look goes on from where it was, also after the room has slept.
    pub fn set_attended(&mut self, attended: bool, call: &mut Call) {
        let (now, stage) = (call.cx.now, self.rules().stage());
        if self.playback.look_must_wait() {
            self.look = Stopwatch::stopped_at(Duration::ZERO);
        } else {
            self.look.set_running(attended, now);
        }
        if self.record().challenge.is_none() {
            self.played.set_running(attended, now);
        }
        if attended {
            let held = self.playback.awaits_someone() && matches!(stage, Stage::Move { .. });
            let clock = self.clock.get_or_insert(StageClock { stage_began: now, last_action: now, held });
            if mem::replace(&mut clock.held, held) && !held {
                clock.stage_began = now;
            }
        } else {
            self.clock = None;
            // It is rounded up, so that coming back never lengthens the look.
            let looked_ms = self.look.read(now).as_nanos().div_ceil(1_000_000) as u64;
            if matches!(stage, Stage::Look { .. }) && self.looked_ms != looked_ms {
                self.looked_ms = looked_ms;
                call.out.store_room();
            }
        }
    }

    /// When the stage or the whole game runs out, and the action that then ends it.
    pub fn deadline(&self) -> Option<(Moment, Action)> {
        let allowed = self.record().settings.time_allowed().filter(|_| self.is_running());
        let time_up = allowed.and_then(|time| self.played.reaches(time)).map(|at| (at, Action::TimeUp));
        self.stage_deadline().into_iter().chain(time_up).min_by_key(|&(at, _)| at)
    }

    fn stage_deadline(&self) -> Option<(Moment, Action)> {
        let (limit, action) = self.rules().time_limit()?;
        if action == Action::EndLook {
            return Some((self.look.reaches(limit)?, action));
        }
        Some((self.clock.as_ref().filter(|clock| !clock.held)?.stage_began + limit, action))
    }

    /// Since when nothing has happened, unless the clocks are stopped.
    pub fn quiet_since(&self) -> Option<Moment> {
        self.clock.as_ref().map(|clock| clock.last_action)
    }

    pub fn time_played(&self, now: Moment) -> Duration {
        self.played.read(now).min(self.record().settings.time_allowed().unwrap_or(Duration::MAX))
    }

    /// Plays `action`, stores it, and announces its events.
    pub fn play(&mut self, action: Action, call: &mut Call) -> Result {
        let (now, is_challenge) = (call.cx.now, self.record().challenge.is_some());
        let timed = TimedAction { at_ms: self.time_played(now).as_millis() as u64, action };
        let (game, index) = self.position();
        let played = self.playback.play(timed)?;
        if is_challenge {
            self.played.set_running(true, now);
        }
        call.out.actions.push(Append { game, index, timed });
        if let Some(clock) = &mut self.clock {
            clock.last_action = now;
            if played.new_stage {
                clock.stage_began = now;
            }
        }
        observe(&played.events, &mut self.sightings, &mut self.misses);
        call.out.events.extend(played.events);
        if !self.is_running() {
            call.out.store_game(self.record());
        }
        match self.rules().time_limit() {
            Some((Duration::ZERO, at_once)) => self.play(at_once, call),
            // A challenge's game ends with its last move, even if its player goes at once.
            Some((_, Action::EndReveal)) if is_challenge && self.rules().board().pieces().count() == 2 => {
                self.play(Action::EndReveal, call)
            }
            _ => Ok(()),
        }
    }
}

fn observe(events: &[Event], sightings: &mut Sightings, misses: &mut Option<Box<Misses>>) {
    for event in events {
        sightings.see(event);
        if let Some(misses) = misses
            && let Some(Recall::Missed(face)) = misses.memory.see(event)
        {
            misses.by_face[usize::from(face)] += 1;
        }
    }
}
