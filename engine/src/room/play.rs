//! Starting games, moving in them, and asking for the next.

use flipshift_protocol::{Event, SeatIndex, Setup};

use super::{Context, Denial, Moment, Privilege, Room, Unfit, sitting::Sitting};
use crate::{
    games::{Action, Illegal, RulesVersion},
    record::{Absences, GameRecord, StoredGame},
};

/// A game ends by its scores after this many actions, which bounds what waking it can cost.
pub const MAX_ACTIONS: u64 = 200_000;

/// Friends can ask each other to move. Strangers who have set no clock get this one.
const STRANGERS_TURN_SECONDS: u16 = 30;

impl Room {
    /// The moves accepted in this room, across its games.
    pub(super) fn ply(&self) -> u64 {
        self.record.earlier_moves + self.sitting.as_ref().map_or(0, |sitting| sitting.game().moves())
    }

    pub(super) fn make_move(
        &mut self,
        seat: SeatIndex,
        action: Action,
        ply: Option<u64>,
        cx: Context,
    ) -> Result<(), Denial> {
        if ply.is_some_and(|ply| ply != self.ply()) {
            return Err(Denial::Stale(self.ply()));
        }
        let Some(mover) = self.sitting.as_ref().and_then(|sitting| sitting.game().stage().mover()) else {
            return Err(Denial::NoGameToMoveIn);
        };
        if mover != seat {
            return Err(Denial::NotYourTurn(self.name_of(mover).to_owned()));
        }
        self.play(action, cx).map_err(Denial::IllegalMove)?;
        if action == Action::Undo {
            self.draft.events.clear();
            self.draft.snapshot_for_all = true;
        }
        Ok(())
    }

    pub(super) fn undo(
        &mut self,
        seat: SeatIndex,
        ply: Option<u64>,
        turns: u64,
        cx: Context,
    ) -> Result<(), Denial> {
        match self.sitting.as_ref().map(|sitting| sitting.game().turns()) {
            Some(had) if had != turns => Err(Denial::StaleUndo(had)),
            _ => self.make_move(seat, Action::Undo, ply, cx),
        }
    }

    /// A look goes on from where it was, also after the room has slept.
    pub(super) fn keep_look_time(&mut self, now: Moment) {
        let paused = self.sitting.as_ref().filter(|_| !self.attendance.has_players());
        let looked_ms = paused.and_then(|sitting| sitting.looked(now)).map(|time| time.as_millis() as u64);
        if let Some(looked_ms) = looked_ms.filter(|&it| it != self.record.looked_ms) {
            self.edit().looked_ms = looked_ms;
        }
    }

    pub(super) fn resign(&mut self, seat: SeatIndex, cx: Context) -> Result<(), Denial> {
        if !self.is_running() {
            return Err(Unfit::NoGame.into());
        }
        // Whoever stops at a locked board has played it to the end.
        if self.record.settings.allows_undo() && self.play(Action::Finish, cx).is_ok() {
            return Ok(());
        }
        self.play(Action::Resign(seat), cx).map_err(|why| Unfit::Illegal(why).into())
    }

    pub(super) fn run_out_clock(&mut self, cx: Context) {
        let due = self.sitting.as_ref().and_then(Sitting::deadline).filter(|&(at, _)| at <= cx.now);
        if let Some((_, action)) = due {
            self.play(action, cx).expect("a game admits the action that it names for its time limit");
        }
    }

    pub(super) fn play(&mut self, action: Action, cx: Context) -> Result<(), Illegal> {
        let sitting = self.sitting.as_mut().ok_or(Illegal::Over)?;
        sitting.play(action, cx.now, &mut self.draft)?;
        if sitting.is_running() && sitting.point().1 >= MAX_ACTIONS {
            sitting.play(Action::TooLong, cx.now, &mut self.draft)?;
        }
        let winners = sitting.record().result.as_ref().map(|it| it.winners.clone()).unwrap_or_default();
        let is_tie = self.record.settings.is_tie(winners.len());
        for winner in winners {
            let occupant = self.edit_occupant(winner);
            (occupant.wins, occupant.ties) = (occupant.wins + 1, occupant.ties + u32::from(is_tie));
        }
        Ok(())
    }

    pub(super) fn start(&mut self, seat: SeatIndex, cx: Context) -> Result<(), Denial> {
        self.require_host(seat, Privilege::Start)?;
        match &self.sitting {
            Some(sitting) if sitting.is_running() => Err(Unfit::Started.into()),
            Some(_) => Err(Unfit::RematchWanted.into()),
            None => {
                self.start_game(cx);
                Ok(())
            }
        }
    }

    pub(super) fn configure(&mut self, seat: SeatIndex, setup: &Setup) -> Result<(), Denial> {
        self.require_host(seat, Privilege::Configure)?;
        if self.is_running() {
            return Err(Unfit::SettingsInUse.into());
        }
        let (settings, seats) = setup.check().map_err(Denial::BadSettings)?;
        self.require_deck(&settings)?;
        if let Some((_, lost)) = self.occupants().find(|&(seat, _)| seat >= seats) {
            return Err(Unfit::SeatInUse(lost.player.name.clone()).into());
        }
        self.clear_table();
        let record = self.edit();
        record.settings = settings;
        record.seats.resize(seats, None);
        Ok(())
    }

    pub(super) fn ask_for_rematch(&mut self, seat: SeatIndex, cx: Context) -> Result<(), Denial> {
        let finished = self.record.game.filter(|_| !self.is_running()).ok_or(Unfit::NothingToRematch)?;
        if self.offers_rematch(seat) {
            return Err(Unfit::AskedAlready.into());
        }
        if self.occupants().count() < 2 {
            self.require_more_than_a_match()?;
        }
        self.attendance.set_offer(seat, finished);
        if !self.rematch_if_agreed(cx) {
            self.draft.events.push(Event::Rematch { seat });
        }
        Ok(())
    }

    pub(super) fn offers_rematch(&self, seat: SeatIndex) -> bool {
        self.record.game.is_some() && self.attendance.offer(seat) == self.record.game
    }

    /// Moves on from a finished game once nobody seated is left to ask, and says whether it did.
    pub(super) fn rematch_if_agreed(&mut self, cx: Context) -> bool {
        let asked =
            self.people().any(|(seat, _)| self.offers_rematch(seat)) || self.people().next().is_none();
        // A bot agrees to whatever a person asks for.
        let willing =
            self.occupants().all(|(seat, it)| self.offers_rematch(seat) || it.played_by().is_some());
        let agreed = self.sitting.is_some() && asked && willing;
        if agreed && self.occupants().count() >= self.record.seats.len().min(2) {
            self.start_game(cx);
        } else if agreed && !self.record.match_only {
            self.clear_table();
        }
        agreed
    }

    pub(super) fn start_game(&mut self, cx: Context) {
        self.clear_table();
        if self.people().count() > 1
            && (self.record.options.listed || self.people().any(|(_, it)| it.stranger))
        {
            self.edit().settings.turn_seconds.get_or_insert(STRANGERS_TURN_SECONDS);
        }
        let offline = self.people().filter(|&(seat, _)| self.attendance.connection(seat).is_none());
        self.edit().absences.unseen = offline.map(|(seat, _)| seat).collect();
        self.attendance.game_began = Some(cx.now);
        let seated: Vec<SeatIndex> = self.occupants().map(|(seat, _)| seat).collect();
        // The settings promise no head start that nobody gets.
        self.edit().settings.head_start.take_if(|it| seated.len() < 2 || !seated.contains(&it.seat));
        let first_mover = match self.record.first_mover {
            Some(last) => seated.iter().find(|&&seat| seat > last).or(seated.first()).copied(),
            None => cx.chance.pick(&seated),
        };
        let id = cx.chance.game_id();
        let (faces, seed, rules_version) = match self.contest().map(|contest| &contest.record) {
            Some(set) => (set.terms.faces.clone(), set.seed.clone(), set.terms.rules_version),
            None => {
                let seed = cx.chance.seed();
                (self.draw_faces(&seed), seed, RulesVersion::NEWEST.number())
            }
        };
        let game = GameRecord {
            id,
            faces,
            rules_version,
            challenge: self.record.challenge,
            settings: self.record.settings.clone(),
            players: self.record.seats.iter().map(|seat| Some(seat.as_ref()?.player.clone())).collect(),
            first_mover: first_mover.expect("a game starts at the wish of someone seated"),
            seed,
            result: None,
        };
        let record = self.edit();
        record.round += 1;
        record.first_mover = first_mover;
        record.game = Some(game.id);
        for occupant in record.seats.iter_mut().flatten() {
            occupant.in_game = true;
        }
        self.draft.game = Some(Box::new(game.clone()));
        let unplayed = StoredGame { record: game, actions: Vec::new() };
        self.sitting = Some(Sitting::replay(unplayed, &self.record).expect("checked settings make a game"));
        self.record_stand_ins(cx);
    }

    /// Goes back to waiting. The seats and the series stay.
    fn clear_table(&mut self) {
        self.keep_team_best();
        let moves = self.ply();
        self.sitting = None;
        self.draft.snapshot_for_all = true;
        let record = self.edit();
        // A head start is its player's, and does not pass to whoever has the seat by now.
        let is_kept = |seat: SeatIndex| record.seats[seat].as_ref().is_some_and(|it| it.in_game);
        record.settings.head_start.take_if(|it| record.game.is_some() && !is_kept(it.seat));
        (record.earlier_moves, record.looked_ms) = (moves, 0);
        record.game = None;
        record.absences = Absences::default();
        for occupant in record.seats.iter_mut().flatten() {
            occupant.in_game = false;
        }
    }
}
