//! A game together with its record. Playing, waking, publishing and verifying all go through it.

use flipshift_protocol::{
    Contestant, EndReason, Event, Exit, Phase, Problem, RoomCode, Seat, SeatIndex, Snapshot, Step,
};

use super::{Absences, GameRecord, GameResult, Player};
use crate::games::{Action, Game, Played, RulesVersion, TimedAction};

/// A game at some point of its record.
pub struct Playback {
    game: Game,
    record: GameRecord,
    actions: u64,
    absences: Absences,
    exits: Vec<(SeatIndex, Exit)>,
    /// The seats that a bot plays for their owners.
    stood_in: Vec<SeatIndex>,
}

/// A stored game that cannot be played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecord {
    #[error("the game has version {0} of the rules, which this server lacks")]
    RulesVersion(u32),
    #[error("the game has an unknown mode, or a first mover who does not play")]
    Setup,
    // Which action it is and why it fails could tell a reader of the log about the deal.
    #[error("action {0} of the game is against the rules")]
    Action(u64),
}

impl Playback {
    /// The game before its first action, under the version of the rules that it began with.
    pub fn open(record: GameRecord) -> Result<Self, BadRecord> {
        let GameRecord { rules_version, ref settings, first_mover, ref seed, .. } = record;
        let version = RulesVersion::numbered(rules_version).ok_or(BadRecord::RulesVersion(rules_version))?;
        let playing: Vec<bool> = record.players.iter().map(Option::is_some).collect();
        let game = Game::new(version, settings, &playing, first_mover, seed).ok_or(BadRecord::Setup)?;
        let absences = record.result.as_ref().map(GameResult::absences).unwrap_or_default();
        Ok(Self { game, record, actions: 0, absences, exits: Vec::new(), stood_in: Vec::new() })
    }

    /// Says who is missing from a running game. A game that has ended has this in its result.
    pub fn set_absences(&mut self, absences: &Absences) {
        if self.record.result.is_none() {
            self.absences.clone_from(absences);
        }
    }

    /// Whether someone who is still in the game has never been connected to it.
    pub fn awaits_someone(&self) -> bool {
        self.awaited().next().is_some()
    }

    /// Whether a player who has never been connected to the game has no bot in their place.
    pub fn look_must_wait(&self) -> bool {
        self.awaited().any(|seat| !self.stood_in.contains(&seat))
    }

    fn awaited(&self) -> impl Iterator<Item = SeatIndex> {
        let is_in = |&seat: &SeatIndex| self.game.standing(seat).is_some_and(|it| !it.resigned);
        self.absences.unseen.iter().copied().filter(is_in)
    }

    /// Plays the next action. The one that ends the game also gives the record its result.
    pub fn play(&mut self, timed: TimedAction) -> Result<Played, Problem> {
        let counts = !self.awaits_someone();
        let mut played = self.game.play(timed)?;
        self.actions += 1;
        self.note_exit(&played.events);
        if let Action::StandIn(seat, level) = timed.action {
            self.stood_in.retain(|&other| other != seat);
            self.stood_in.extend(level.map(|_| seat));
        }
        if let Some(Event::Finished { winners, reason, duration_ms }) = played.events.last_mut() {
            if !counts {
                (*winners, *reason) = (Vec::new(), EndReason::CalledOff);
            }
            let score = |seat| self.game.standing(seat).map(|standing| standing.score);
            self.record.result = Some(GameResult {
                winners: winners.clone(),
                reason: *reason,
                scores: (0..self.record.players.len()).map(score).collect(),
                turns: self.game.turns(),
                duration_ms: *duration_ms,
                exits: self.exits.clone(),
                unseen: self.absences.unseen.clone(),
                on_device: false,
            });
            played.events.push(Event::Revealed { game: self.record.id, seed: self.record.seed.reveal() });
        }
        Ok(played)
    }

    fn note_exit(&mut self, events: &[Event]) {
        let is_bot = |seat: SeatIndex| self.record.players[seat].as_ref().is_some_and(|it| it.bot.is_some());
        let was_removed = |seat| is_bot(seat) || self.absences.removed.contains(&seat);
        self.exits.extend(match *events {
            [Event::TimedOut { seat }, Event::Resigned { .. }, ..] => Some((seat, Exit::TimedOut)),
            [Event::Resigned { seat }, ..] if was_removed(seat) => Some((seat, Exit::Removed)),
            [Event::Resigned { seat }, ..] => Some((seat, Exit::Resigned)),
            _ => None,
        });
    }

    /// Plays stored actions, and hands `each` what every one of them caused.
    pub fn replay(&mut self, actions: &[TimedAction], mut each: impl FnMut(Step)) -> Result<(), BadRecord> {
        actions.iter().try_for_each(|&timed| {
            let Played { events, .. } = self.play(timed).map_err(|_| BadRecord::Action(self.actions))?;
            each(Step { at_ms: timed.at_ms, events });
            Ok(())
        })
    }

    /// Its players as they stand, whoever has their seats by now.
    pub fn lineup(&self) -> Vec<Contestant> {
        let contestant = |(seat, player): (SeatIndex, &Player)| {
            let mut it = Contestant::new(seat, player.name.clone(), player.bot);
            it.picture = player.picture;
            it.score = self.game.standing(seat).map_or(0, |standing| standing.score);
            it.winner = self.record.result.as_ref().is_some_and(|result| result.winners.contains(&seat));
            it.set_exit(self.exits.iter().find(|(out, _)| *out == seat).map(|&(_, exit)| exit));
            it
        };
        self.record.seated().map(contestant).collect()
    }

    /// Fills in what `view` says of the board, the turn and the deal.
    pub(crate) fn show(&self, view: &mut Snapshot) {
        self.game.show(view);
        (view.faces, view.commitment) = (self.record.faces.clone(), Some(self.record.seed.commitment()));
    }

    /// The view before the first action. It says nothing about the game's room.
    pub(super) fn opening(&self) -> Snapshot {
        let GameRecord { settings, players, .. } = &self.record;
        let mut view = Snapshot::new(RoomCode::default(), settings.clone(), players.len());
        for Contestant { seat, name, picture, score, bot, .. } in self.lineup() {
            view.seats[seat] = Some(Seat { picture, bot, score, ..Seat::new(name) });
        }
        self.show(&mut view);
        let host = players.iter().position(Option::is_some).unwrap_or_default();
        Snapshot { phase: Phase::Playing, round: 1, host, to_beat: self.record.team_par(), ..view }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is stored of it, apart from its actions.
    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    /// Changes who plays a seat, which the rules know nothing of.
    pub(crate) fn set_player(&mut self, seat: SeatIndex, player: Player) {
        self.record.players[seat] = Some(player);
    }

    /// How many actions have been played.
    pub fn actions(&self) -> u64 {
        self.actions
    }
}
