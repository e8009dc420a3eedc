//! A game at the table: its rules, its record and its clock.

use std::{mem, time::Duration};

use flipshift_protocol::{Contestant, Event, GameId, SeatIndex};

use super::{Moment, command::Draft, misses::Misses, stopwatch::Stopwatch};
use crate::{
    bots::Sightings,
    games::{Action, Game, Illegal, Stage, TimedAction},
    record::{Absences, Append, BadRecord, GameRecord, Playback, Player, RoomRecord, StoredGame},
};

pub struct Sitting {
    playback: Playback,
    /// All that bots know beyond the view. It is rebuilt with the game, from the same events.
    pub sightings: Sightings,
    /// In an attempt with cards.
    pub misses: Option<Box<Misses>>,
    /// It runs while a player is connected, or in an attempt, from the first move on.
    played: Stopwatch,
    /// It runs while the cards of a look are shown to everyone.
    look: Stopwatch,
    /// `None` while nobody is connected.
    clock: Option<Clock>,
}

struct Clock {
    stage_began: Moment,
    last_action: Moment,
    /// Whether the turn's clock waits for someone who has not seen the game.
    held: bool,
}

impl Sitting {
    /// The game after all of its actions, with its clock stopped.
    pub fn replay(StoredGame { record, actions }: StoredGame, room: &RoomRecord) -> Result<Self, BadRecord> {
        let (mut playback, mut sightings) = (Playback::open(record)?, Sightings::default());
        playback.note(&room.absences);
        if matches!(playback.game().stage(), Stage::Look { .. }) {
            sightings.see_look(&playback.game().board());
        }
        let cards = playback.record().challenge.and(playback.record().settings.rules.cards());
        let mut misses = cards.map(|cards| Box::new(Misses::new(cards.pairs)));
        playback.replay(&actions, |step| observe(&step.events, &mut sightings, &mut misses))?;
        let played = Duration::from_millis(actions.last().map_or(0, |last| last.at_ms));
        let look = Stopwatch::stopped_at(Duration::from_millis(room.looked_ms));
        Ok(Self { playback, sightings, misses, look, played: Stopwatch::stopped_at(played), clock: None })
    }

    /// Has an attempt that slept carry on from the time that has `run` since its first move.
    pub fn resume(&mut self, run: Duration, now: Moment) {
        if self.game().moves() > 0 {
            self.played = Stopwatch::stopped_at(self.played.read(now).max(run));
            self.played.start(now);
        }
    }

    fn is_attempt(&self) -> bool {
        self.record().challenge.is_some()
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn record(&self) -> &GameRecord {
        self.playback.record()
    }

    pub fn lineup(&self) -> Vec<Contestant> {
        self.playback.lineup()
    }

    pub fn note(&mut self, absences: &Absences) {
        self.playback.note(absences);
    }

    pub fn change_player(&mut self, seat: SeatIndex, player: Player, draft: &mut Draft) {
        self.playback.record_mut().players[seat] = Some(player);
        draft.game = Some(Box::new(self.record().clone()));
    }

    pub fn is_running(&self) -> bool {
        self.record().result.is_none()
    }

    /// How much of the look has passed, while it lasts.
    pub fn looked(&self, now: Moment) -> Option<Duration> {
        matches!(self.game().stage(), Stage::Look { .. }).then(|| self.look.read(now))
    }

    /// Stops the clock when the last player goes. When one returns, the turn or reveal starts afresh, and a look
    /// goes on.
    pub fn set_attended(&mut self, attended: bool, now: Moment) {
        match attended {
            _ if self.playback.awaits_a_look() => self.look = Stopwatch::stopped_at(Duration::ZERO),
            true => self.look.start(now),
            false => self.look.stop(now),
        }
        match attended {
            _ if self.is_attempt() => {}
            true => self.played.start(now),
            false => self.played.stop(now),
        }
        if attended {
            let held = self.playback.awaits_someone() && matches!(self.game().stage(), Stage::Move { .. });
            let clock = self.clock.get_or_insert(Clock { stage_began: now, last_action: now, held });
            if mem::replace(&mut clock.held, held) && !held {
                clock.stage_began = now;
            }
        } else {
            self.clock = None;
        }
    }

    /// When the stage or the whole game runs out, and the action that then ends it.
    pub fn deadline(&self) -> Option<(Moment, Action)> {
        let allowed = self.record().settings.time_allowed().filter(|_| self.is_running());
        let time_up = allowed.and_then(|time| self.played.reaches(time)).map(|at| (at, Action::TimeUp));
        self.stage_deadline().into_iter().chain(time_up).min_by_key(|&(at, _)| at)
    }

    pub fn stage_deadline(&self) -> Option<(Moment, Action)> {
        let (limit, action) = self.game().time_limit()?;
        if action == Action::EndLook {
            return Some((self.look.reaches(limit)?, action));
        }
        Some((self.clock.as_ref().filter(|clock| !clock.held)?.stage_began + limit, action))
    }

    /// Since when nothing has happened, unless the clock is stopped.
    pub fn quiet_since(&self) -> Option<Moment> {
        self.clock.as_ref().map(|clock| clock.last_action)
    }

    /// Differs after every action, and between games.
    pub fn point(&self) -> (GameId, u64) {
        (self.record().id, self.playback.actions())
    }

    /// Plays `action`, and drafts its events and its place in the record.
    pub fn play(&mut self, action: Action, now: Moment, draft: &mut Draft) -> Result<(), Illegal> {
        let timed = TimedAction { at_ms: self.played_by(now).as_millis() as u64, action };
        let (game, index) = self.point();
        let played = self.playback.play(timed)?;
        if self.is_attempt() {
            self.played.start(now);
        }
        draft.actions.push(Append { game, index, timed });
        if let Some(clock) = &mut self.clock {
            clock.last_action = now;
            if played.new_stage {
                clock.stage_began = now;
            }
        }
        observe(&played.events, &mut self.sightings, &mut self.misses);
        draft.events.extend(played.events);
        if !self.is_running() {
            draft.game = Some(Box::new(self.record().clone()));
        }
        match self.game().time_limit() {
            Some((Duration::ZERO, at_once)) => self.play(at_once, now, draft),
            // An attempt's time ends with its last move, even if its player goes at once.
            Some((_, Action::EndReveal))
                if self.is_attempt() && self.game().board().pieces().count() == 2 =>
            {
                self.play(Action::EndReveal, now, draft)
            }
            _ => Ok(()),
        }
    }

    pub fn played_by(&self, now: Moment) -> Duration {
        self.played.read(now).min(self.record().settings.time_allowed().unwrap_or(Duration::MAX))
    }
}

fn observe(events: &[Event], sightings: &mut Sightings, misses: &mut Option<Box<Misses>>) {
    for event in events {
        sightings.see(event);
        misses.iter_mut().for_each(|misses| misses.see(event));
    }
}
