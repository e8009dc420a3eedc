//! A room's games: starting one, moving in it, and agreeing on the next.

mod bots;
mod current_game;
mod series;
mod stopwatch;
mod team_bests;

use flipshift_protocol::{Event, GameId, HostAction, Level, Phase, Problem, SeatIndex, Setup, Snapshot};

pub use bots::{BotMove, BotTurn, bot_deadline};
pub use current_game::CurrentGame;
pub use series::with_latest_deck;

use self::series::Series;
use super::{
    outcome::{Call, PendingOutcome, Result},
    seats::Seats,
};
use crate::{
    context::Moment,
    games::Action,
    record::{Absences, ChallengeRecord, RoomRecord, StoredGame},
};

/// A game ends by its scores after this many actions, which bounds what waking it can cost.
pub const MAX_ACTIONS: u64 = 200_000;

pub struct Play {
    pub series: Series,
    /// The game that is running or has just finished. A waiting room has none.
    game: Option<CurrentGame>,
}

impl Play {
    pub fn load(record: &RoomRecord, game: Option<CurrentGame>) -> Self {
        Self { series: Series::load(record), game }
    }

    /// A record with the series and the game, and no seats.
    pub fn to_record(&self) -> RoomRecord {
        let mut record = self.series.to_record();
        self.game.iter().for_each(|game| game.save(&mut record));
        record
    }

    pub fn game(&self) -> Option<&CurrentGame> {
        self.game.as_ref()
    }

    pub fn game_id(&self) -> Option<GameId> {
        self.game().map(|game| game.record().id)
    }

    pub fn running_game(&self) -> Option<&CurrentGame> {
        self.game().filter(|game| game.is_running())
    }

    pub fn running_game_mut(&mut self) -> Option<&mut CurrentGame> {
        self.game.as_mut().filter(|game| game.is_running())
    }

    pub fn is_running(&self) -> bool {
        self.running_game().is_some()
    }

    pub fn phase(&self) -> Phase {
        match &self.game {
            None => Phase::Waiting,
            Some(game) if game.is_running() => Phase::Playing,
            Some(_) => Phase::Finished,
        }
    }

    /// The moves accepted in this room, across its games.
    fn ply(&self) -> u64 {
        self.series.earlier_moves + self.game().map_or(0, |game| game.rules().moves())
    }

    /// Fills in what a snapshot says of the game. The `view` has its seats already.
    pub fn show(&self, view: &mut Snapshot, seats: &Seats, hide_seed: bool, now: Moment) {
        (view.phase, view.round, view.ply) = (self.phase(), self.series.round, self.ply());
        let Some(game) = self.game() else { return };
        let (record, rules) = (game.record(), game.rules());
        for (index, seat) in view.seats.iter_mut().enumerate() {
            let Some(seat) = seat else { continue };
            seat.rematch = self.offers_rematch(index, seats);
            if let Some(standing) = rules.standing(index).filter(|_| seats.is_in_game(index)) {
                (seat.score, seat.won, seat.resigned) = (standing.score, standing.won, standing.resigned);
                seat.unseen = game.is_unseen(index);
            }
        }
        game.show(view, now);
        view.to_beat = team_bests::to_beat(&self.series.team_bests, record);
        view.lineup.iter_mut().for_each(|player| player.left = !seats.is_in_game(player.seat));
        if let Some(result) = &record.result {
            // These are indexes into `seats`, so they leave out whoever has gone. The lineup has everyone.
            view.winners = Some(result.winners.iter().copied().filter(|&it| seats.is_in_game(it)).collect());
            (view.reason, view.duration_ms) = (Some(result.reason), Some(result.duration_ms));
            if !hide_seed {
                (view.game_id, view.seed) = (Some(record.id), Some(record.seed.reveal()));
            }
        }
    }

    /// Plays an action in the current game, and counts the wins if it ends the game.
    pub fn apply(&mut self, action: Action, seats: &mut Seats, call: &mut Call) -> Result {
        let game = self.game.as_mut().ok_or(Problem::GameOver)?;
        game.play(action, call)?;
        if game.is_running() && game.position().1 >= MAX_ACTIONS {
            game.play(Action::TooLong, call)?;
        }
        let winners = game.record().result.as_ref().map_or(&[][..], |result| &result.winners);
        for &winner in winners {
            let (occupant, settings) = (seats.edit(winner, &mut call.out), self.series.settings());
            let is_tie = settings.is_tie(winners.len());
            occupant.wins += 1;
            occupant.ties += u32::from(is_tie);
            occupant.match_wins += u8::from(settings.first_to.is_some() && !is_tie);
        }
        if matches!(action, Action::Resign(_) | Action::TimeOut) && game.is_running() {
            for seat in 0..seats.count() {
                let has_resigned = game.rules().standing(seat).is_some_and(|it| it.resigned);
                if has_resigned && seats.get(seat).is_some_and(|it| !it.out) {
                    seats.edit(seat, &mut call.out).out = true;
                }
            }
        }
        Ok(())
    }

    pub fn make_move(
        &mut self,
        seat: SeatIndex,
        action: Action,
        ply: Option<u64>,
        seats: &mut Seats,
        call: &mut Call,
    ) -> Result {
        if ply.is_some_and(|ply| ply != self.ply()) {
            return Err(Problem::Stale { ply: self.ply() });
        }
        let mover =
            self.game().and_then(|game| game.rules().stage().mover()).ok_or(Problem::NoGameToMoveIn)?;
        if mover != seat {
            return Err(Problem::NotYourTurn { name: seats.name_of(mover) });
        }
        self.apply(action, seats, call)?;
        if action == Action::Undo {
            call.out.replace_events_with_snapshot();
        }
        Ok(())
    }

    pub fn resign(&mut self, seat: SeatIndex, seats: &mut Seats, call: &mut Call) -> Result {
        self.running_game().ok_or(Problem::NoGame)?;
        // Whoever stops at a locked board has played it to the end.
        if self.series.settings().allows_undo() && self.apply(Action::Finish, seats, call).is_ok() {
            return Ok(());
        }
        self.apply(Action::Resign(seat), seats, call)
    }

    /// Does nothing if no game is running, or the seat is already out of it.
    pub fn resign_if_playing(&mut self, seat: SeatIndex, seats: &mut Seats, call: &mut Call) {
        self.resign(seat, seats, call).ok();
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.game()?.deadline().map(|(at, _)| at)
    }

    /// Ends a turn, a reveal, a look or a game whose time is up.
    pub fn handle_deadline(&mut self, seats: &mut Seats, call: &mut Call) {
        let due = self.game().and_then(CurrentGame::deadline).filter(|&(at, _)| at <= call.cx.now);
        if let Some((_, action)) = due {
            self.apply(action, seats, call).expect("a game admits the action that ends its time");
        }
    }

    /// Runs the clocks while a player is connected, and stops them while none is.
    pub fn set_attended(&mut self, attended: bool, call: &mut Call) {
        self.game.iter_mut().for_each(|game| game.set_attended(attended, call));
    }

    /// Has a bot play for someone who is absent.
    pub fn stand_in(&mut self, seat: SeatIndex, level: Level, seats: &mut Seats, call: &mut Call) -> Result {
        if !seats.connections.is_absent(seat) {
            return Err(Problem::NotAbsent);
        }
        if seats.get(seat).is_some_and(|occupant| occupant.stand_in.is_some()) {
            return Err(Problem::StoodInFor { name: seats.name_of(seat) });
        }
        self.set_stand_in(seat, Some(level), seats, call);
        self.rematch_if_agreed(seats, call);
        Ok(())
    }

    fn set_stand_in(&mut self, seat: SeatIndex, level: Option<Level>, seats: &mut Seats, call: &mut Call) {
        if seats.get(seat).is_some_and(|occupant| occupant.stand_in != level) {
            seats.edit(seat, &mut call.out).stand_in = level;
            // A game that the seat is in records and announces this. Otherwise only the room changes.
            if self.apply(Action::StandIn(seat, level), seats, call).is_err() {
                call.out.announce(Event::StandIn { seat, level });
            }
        }
    }

    /// A seat's player is back, so they have seen the game, and no bot plays for them.
    pub fn welcome_back(&mut self, seat: SeatIndex, seats: &mut Seats, call: &mut Call) {
        if let Some(game) = self.running_game_mut().filter(|_| seats.is_in_game(seat)) {
            game.mark_seen(seat, &mut call.out);
        }
        self.set_stand_in(seat, None, seats, call);
    }

    /// Takes a seat out of the game, and frees it.
    pub fn free_seat(&mut self, seat: SeatIndex, seats: &mut Seats, call: &mut Call) {
        self.resign_if_playing(seat, seats, call);
        // The current game keeps its settings until it is cleared away.
        if self.game.is_none() {
            self.series.drop_head_start(|of| of == seat, &mut call.out);
        }
        seats.free(seat, &mut call.out);
        // A match that is won stays so until the next game, even if its loser goes at once.
        if !seats.is_match_won(self.series.settings().first_to) {
            seats.begin_match(&mut call.out);
        }
    }

    pub fn configure(&mut self, by: SeatIndex, setup: &Setup, seats: &mut Seats, call: &mut Call) -> Result {
        seats.require_not_match_only()?;
        seats.require_host(by, HostAction::Configure)?;
        if self.is_running() {
            return Err(Problem::SettingsInUse);
        }
        let (settings, count) = setup.check()?;
        self.series.require_deck(&settings)?;
        seats.resize(count, &mut call.out)?;
        self.clear_game(seats, &mut call.out);
        if settings.first_to != self.series.settings().first_to {
            seats.begin_match(&mut call.out);
        }
        self.series.set_settings(settings, &mut call.out);
        Ok(())
    }

    /// Starts the first game with the seats that are filled so far.
    pub fn start(&mut self, by: SeatIndex, seats: &mut Seats, call: &mut Call) -> Result {
        seats.require_host(by, HostAction::Start)?;
        if let Some(game) = &self.game {
            return Err(if game.is_running() { Problem::Started } else { Problem::RematchWanted });
        }
        self.start_game(None, seats, call);
        Ok(())
    }

    /// Starts a game if a waiting room is full, or if everyone has asked for a rematch.
    pub fn start_if_ready(&mut self, seats: &mut Seats, call: &mut Call) {
        if self.game.is_some() {
            self.rematch_if_agreed(seats, call);
        } else if seats.occupants().count() == seats.count() {
            self.start_game(None, seats, call);
        }
    }

    pub fn ask_for_rematch(&mut self, seat: SeatIndex, seats: &mut Seats, call: &mut Call) -> Result {
        if self.phase() != Phase::Finished {
            return Err(Problem::NothingToRematch);
        } else if self.offers_rematch(seat, seats) {
            return Err(Problem::AskedAlready);
        } else if seats.occupants().count() < 2 {
            seats.require_not_match_only()?;
        }
        self.note_rematch_offer(seat, seats);
        if !self.rematch_if_agreed(seats, call) {
            call.out.announce(Event::Rematch { seat });
        }
        Ok(())
    }

    pub fn note_rematch_offer(&self, seat: SeatIndex, seats: &mut Seats) {
        self.game_id().into_iter().for_each(|game| seats.connections.offer_rematch(seat, game));
    }

    pub fn offers_rematch(&self, seat: SeatIndex, seats: &Seats) -> bool {
        self.game.is_some() && seats.connections.rematch_of(seat) == self.game_id()
    }

    /// Moves on from a finished game once nobody seated is left to ask, and says whether it did.
    pub fn rematch_if_agreed(&mut self, seats: &mut Seats, call: &mut Call) -> bool {
        let offers = |seat| self.offers_rematch(seat, seats);
        let asked = seats.people().any(|(seat, _)| offers(seat)) || seats.people().next().is_none();
        // A bot agrees to whatever a person asks for.
        let willing = seats.occupants().all(|(seat, it)| offers(seat) || it.played_by().is_some());
        let agreed = self.game.is_some() && asked && willing;
        if agreed && seats.occupants().count() >= seats.count().min(2) {
            self.start_game(None, seats, call);
        } else if agreed && seats.require_not_match_only().is_ok() {
            self.clear_game(seats, &mut call.out);
        }
        agreed
    }

    /// Starts a game for everyone seated, on a new deal unless a challenge has `preset` one.
    pub fn start_game(&mut self, preset: Option<&ChallengeRecord>, seats: &mut Seats, call: &mut Call) {
        self.clear_game(seats, &mut call.out);
        let record = self.series.next_game(preset, seats, call);
        call.out.store_game(&record);
        seats.note_pair(record.pair(), &mut call.out);
        seats.set_in_game(true, &mut call.out);
        seats.connections.game_began = Some(call.cx.now);
        let unseen = seats.held(false).iter().map(|offline| offline.seat).collect();
        let unplayed = StoredGame { record, actions: Vec::new() };
        let absences = Absences { unseen, removed: Vec::new() };
        self.game = Some(CurrentGame::replay(unplayed, absences, 0).expect("checked settings make a game"));
        // The record opens with the bots that are still standing in from the game before.
        for seat in 0..seats.count() {
            if let Some(level) = seats.get(seat).and_then(|occupant| occupant.stand_in) {
                self.apply(Action::StandIn(seat, Some(level)), seats, call)
                    .expect("everyone seated is in a new game");
            }
        }
    }

    /// Goes back to waiting. The seats and the series stay.
    fn clear_game(&mut self, seats: &mut Seats, out: &mut PendingOutcome) {
        if let Some(game) = self.game.take() {
            self.series.add_game(game.record(), game.rules().moves(), out);
            // A head start is its player's, and does not pass to whoever has the seat by now.
            self.series.drop_head_start(|seat| !seats.is_in_game(seat), out);
        }
        if seats.is_match_won(self.series.settings().first_to) {
            seats.begin_match(out);
        }
        seats.set_in_game(false, out);
        out.snapshot_for_all();
    }
}
