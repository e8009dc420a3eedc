//! A game at the table: its rules, its record and its clock.

use std::{mem, time::Duration};

use flipshift_protocol::{Contestant, GameId, SeatIndex};

use super::{Moment, command::Draft};
use crate::{
    bots::Sightings,
    games::{Action, Game, Illegal, Stage, TimedAction},
    record::{Absences, Append, BadRecord, GameRecord, Playback, Player, StoredGame},
};

pub struct Sitting {
    playback: Playback,
    /// All that bots know beyond the view. It is rebuilt with the game, from the same events.
    pub sightings: Sightings,
    /// The time played before `clock` last started.
    played: Duration,
    /// `None` while nobody is connected.
    clock: Option<Clock>,
}

struct Clock {
    started: Moment,
    stage_began: Moment,
    last_action: Moment,
    /// Whether the turn's clock waits for someone who has not seen the game.
    held: bool,
}

impl Sitting {
    /// The game after all of its actions, with its clock stopped.
    pub fn replay(
        StoredGame { record, actions }: StoredGame,
        absences: &Absences,
    ) -> Result<Self, BadRecord> {
        let (mut playback, mut sightings) = (Playback::open(record)?, Sightings::default());
        playback.note(absences);
        playback.replay(&actions, |step| step.events.iter().for_each(|event| sightings.see(event)))?;
        let played = Duration::from_millis(actions.last().map_or(0, |last| last.at_ms));
        Ok(Self { playback, sightings, played, clock: None })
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

    /// Stops the clock when the last player goes. When one returns, the turn or reveal starts afresh.
    pub fn set_attended(&mut self, attended: bool, now: Moment) {
        if attended {
            let held = self.playback.awaits_someone() && matches!(self.game().stage(), Stage::Move { .. });
            let clock =
                self.clock.get_or_insert(Clock { started: now, stage_began: now, last_action: now, held });
            if mem::replace(&mut clock.held, held) && !held {
                clock.stage_began = now;
            }
        } else {
            self.played = self.played_by(now);
            self.clock = None;
        }
    }

    /// When the present stage runs out, and the action that then ends it.
    pub fn deadline(&self) -> Option<(Moment, Action)> {
        let (limit, action) = self.game().time_limit()?;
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
        draft.actions.push(Append { game, index, timed });
        if let Some(clock) = &mut self.clock {
            clock.last_action = now;
            if played.new_stage {
                clock.stage_began = now;
            }
        }
        played.events.iter().for_each(|event| self.sightings.see(event));
        draft.events.extend(played.events);
        if !self.is_running() {
            draft.game = Some(Box::new(self.record().clone()));
        }
        match self.game().time_limit() {
            Some((Duration::ZERO, at_once)) => self.play(at_once, now, draft),
            _ => Ok(()),
        }
    }

    fn played_by(&self, now: Moment) -> Duration {
        self.played + self.clock.as_ref().map_or(Duration::ZERO, |clock| now - clock.started)
    }
}
