//! A game at the table: its rules, its record and its clock.

use std::time::{Duration, Instant};

use flipshift_protocol::{Event, GameId};

use super::command::Draft;
use crate::{
    bots::Sightings,
    games::{Action, Game, Illegal, RULES_VERSION, Stage, TimedAction},
    store::{Append, GameRecord, GameResult, StoredGame},
};

pub struct Sitting {
    pub game: Game,
    pub record: GameRecord,
    /// All that bots know beyond the view. It is rebuilt with the game, from the same events.
    pub sightings: Sightings,
    actions: u64,
    /// The time played before `clock` last started.
    played: Duration,
    /// `None` while nobody is connected.
    clock: Option<Clock>,
}

struct Clock {
    started: Instant,
    stage_began: Instant,
    last_action: Instant,
}

/// A stored game that cannot be played again.
#[derive(Debug, thiserror::Error)]
pub enum BadRecord {
    #[error("the game has version {0} of the rules, which this server lacks")]
    RulesVersion(u32),
    #[error("the game has an unknown mode, or a first mover who does not play")]
    Setup,
    // Which action it is and why it fails could tell a reader of the log about the deal.
    #[error("action {0} of the game is against the rules")]
    Action(u64),
}

impl Sitting {
    /// The game after all of its actions, with its clock stopped.
    pub fn replay(StoredGame { record, actions }: StoredGame) -> Result<Self, BadRecord> {
        if record.rules_version != RULES_VERSION {
            return Err(BadRecord::RulesVersion(record.rules_version));
        }
        let playing: Vec<bool> = record.players.iter().map(Option::is_some).collect();
        let mut game = Game::new(&record.settings, &playing, record.first_mover, &record.seed)
            .ok_or(BadRecord::Setup)?;
        let mut sightings = Sightings::default();
        for (index, &timed) in (0..).zip(&actions) {
            let played = game.play(timed).map_err(|_| BadRecord::Action(index))?;
            played.events.iter().for_each(|event| sightings.see(event));
        }
        let played = Duration::from_millis(actions.last().map_or(0, |last| last.at_ms));
        Ok(Self { game, record, sightings, actions: actions.len() as u64, played, clock: None })
    }

    pub fn is_running(&self) -> bool {
        self.record.result.is_none()
    }

    /// Stops the clock when the last player goes. When one returns, the turn or reveal starts afresh.
    pub fn set_attended(&mut self, attended: bool, now: Instant) {
        if attended {
            self.clock.get_or_insert(Clock { started: now, stage_began: now, last_action: now });
        } else {
            self.played = self.played_by(now);
            self.clock = None;
        }
    }

    /// When the present stage runs out, and the action that then ends it.
    pub fn deadline(&self) -> Option<(Instant, Action)> {
        let (limit, action) = self.game.time_limit()?;
        Some((self.clock.as_ref()?.stage_began + limit, action))
    }

    /// Since when nothing has happened, unless the clock is stopped.
    pub fn quiet_since(&self) -> Option<Instant> {
        self.clock.as_ref().map(|clock| clock.last_action)
    }

    /// Differs after every action, and between games.
    pub fn moment(&self) -> (GameId, u64) {
        (self.record.id, self.actions)
    }

    /// Plays `action`, and drafts its events and its place in the record.
    pub fn play(&mut self, action: Action, now: Instant, draft: &mut Draft) -> Result<(), Illegal> {
        let timed = TimedAction { at_ms: self.played_by(now).as_millis() as u64, action };
        let played = self.game.play(timed)?;
        draft.actions.push(Append { game: self.record.id, index: self.actions, timed });
        self.actions += 1;
        if let Some(clock) = &mut self.clock {
            clock.last_action = now;
            if played.new_stage {
                clock.stage_began = now;
            }
        }
        played.events.iter().for_each(|event| self.sightings.see(event));
        draft.events.extend(played.events);
        if let Some(result) = self.result() {
            self.record.result = Some(result);
            draft.game = Some(Box::new(self.record.clone()));
            draft.events.push(Event::Revealed { game: self.record.id, seed: self.record.seed.reveal() });
        }
        match self.game.time_limit() {
            Some((Duration::ZERO, at_once)) => self.play(at_once, now, draft),
            _ => Ok(()),
        }
    }

    fn result(&self) -> Option<GameResult> {
        let Stage::Over { winners, reason, duration_ms } = self.game.stage() else { return None };
        let score = |seat| self.game.standing(seat).map(|standing| standing.score);
        let scores = (0..self.record.players.len()).map(score).collect();
        Some(GameResult { winners, reason, scores, turns: self.game.turns(), duration_ms })
    }

    fn played_by(&self, now: Instant) -> Duration {
        self.played + self.clock.as_ref().map_or(Duration::ZERO, |clock| now - clock.started)
    }
}
