//! A room: its seats, clocks and rematches as a state machine, and the task that drives it.
//!
//! A [`Room`] does no I/O. It takes a command and the time, and returns what to store and what to
//! say. The driver stores first and speaks after.

mod attendance;
mod audience;
mod bot_seats;
mod claims;
mod command;
mod driver;
mod lobby;
mod matchmaker;
mod play;
mod refusals;
mod registry;
mod seating;
mod sitting;
mod view;

use std::time::Instant;

use flipshift_protocol::{ErrorCode, Refusal, RoomCode, RoomOptions, SeatIndex, Settings};

pub use attendance::Attendance;
pub use bot_seats::{BotMove, BotTurn};
pub use command::{Arrival, Command, ConnectionId, Notice, Outcome, Remark, Request};
pub use driver::{Errand, Letter, Order};
pub use lobby::Subscription;
pub use matchmaker::{Loan, Matchmaker, Ticket};
pub use refusals::{
    bad_settings, chat_refused, no_lobby, no_seat, no_such_room, not_allowed, room_moving,
    storage_unavailable,
};
pub use registry::{Guest, Rooms, Visit};
pub use sitting::BadRecord;

use self::{command::Draft, sitting::Sitting};
use crate::{
    chance::Chance,
    config::Timing,
    store::{Occupant, Player, RoomRecord, RoomWrite, StoredRoom},
};

pub struct Room {
    code: RoomCode,
    record: RoomRecord,
    /// The game that `record` names.
    sitting: Option<Sitting>,
    attendance: Attendance,
    draft: Draft,
}

/// All that a room takes from outside, apart from its commands.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Instant,
    pub chance: &'a dyn Chance,
    pub timing: Timing,
    /// Whether the server has a lobby to be listed in.
    pub lobby: bool,
}

impl Room {
    /// A room that nobody has joined. It is stored when someone does.
    pub fn new(code: RoomCode, settings: Settings, seats: usize) -> Self {
        let seats = vec![None; seats];
        let record = RoomRecord {
            settings,
            seats,
            host: 0,
            options: RoomOptions::default(),
            round: 0,
            earlier_moves: 0,
            first_mover: None,
            game: None,
        };
        Self { code, record, sitting: None, attendance: Attendance::default(), draft: Draft::default() }
    }

    /// Seats the first players of a new room, all in one write.
    pub fn found(&mut self, players: Vec<(ConnectionId, Player)>, cx: Context) -> Result<Outcome, Refusal> {
        players.into_iter().try_for_each(|(from, player)| self.join(from, player.into(), cx))?;
        Ok(self.conclude(cx))
    }

    /// Rebuilds a room by replaying its record. `attendance` is who was there when it was last in
    /// order, and the outcome tells them where it stands now.
    pub fn wake(
        code: RoomCode,
        stored: StoredRoom,
        attendance: Attendance,
        cx: Context,
    ) -> Result<(Self, Outcome), BadRecord> {
        let sitting = stored.game.map(Sitting::replay).transpose()?;
        let mut room = Self { code, record: stored.record, sitting, attendance, draft: Draft::default() };
        room.reconcile_attendance(cx);
        room.draft.snapshot_for_all = true;
        let outcome = room.conclude(cx);
        Ok((room, outcome))
    }

    /// A refusal changes nothing.
    pub fn handle(&mut self, from: ConnectionId, command: Command, cx: Context) -> Result<Outcome, Refusal> {
        match command {
            Command::Join(arrival) => self.join(from, arrival, cx)?,
            Command::Claim { player, seat } => self.claim(from, player, seat)?,
            Command::Leave => self.leave(from, cx)?,
            Command::Disconnect => self.disconnect(from, cx),
            Command::Sync if self.attendance.audience().any(|it| it == from) => {
                self.draft.snapshot_for = Some(from)
            }
            Command::Sync => return Err(no_seat()),
            Command::Say(remark) => self.say(from, remark)?,
            Command::Seated(request) => {
                let seat = self.attendance.seat_of(from).ok_or_else(no_seat)?;
                self.grant(seat, request, cx)?;
            }
        }
        Ok(self.conclude(cx))
    }

    fn grant(&mut self, seat: SeatIndex, request: Request, cx: Context) -> Result<(), Refusal> {
        match request {
            Request::Move { action, ply } => self.make_move(seat, action, ply, cx),
            Request::Resign => self.resign(seat, cx),
            Request::Start => self.start(seat, cx),
            Request::Rematch => self.ask_for_rematch(seat, cx),
            Request::Configure(setup) => self.configure(seat, &setup),
            Request::Remove(target) => self.remove(seat, target, cx),
            Request::AnswerClaim { seat: claimed, accept } => self.answer_claim(claimed, accept, cx),
            Request::Options(options) => self.set_options(seat, options, cx),
            Request::AddBot(level) => self.add_bot(seat, level, cx),
            Request::StandIn { seat: absent, level } => self.stand_in(absent, level, cx),
        }
    }

    /// When [`Room::handle_deadline`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        let game = self.sitting.as_ref().and_then(Sitting::deadline).map(|(at, _)| at);
        game.into_iter().chain(self.attendance.next_absence()).min()
    }

    pub fn handle_deadline(&mut self, cx: Context) -> Outcome {
        self.attendance.mark_absent(cx.now, &mut self.draft.events);
        self.run_out_clock(cx);
        self.conclude(cx)
    }

    pub fn attendance(&self) -> &Attendance {
        &self.attendance
    }

    /// Turns the draft of the command that has just been carried out into its outcome.
    fn conclude(&mut self, cx: Context) -> Outcome {
        if let Some(sitting) = &mut self.sitting {
            sitting.set_attended(self.attendance.has_players(), cx.now);
        }
        self.drop_unanswerable_claims();
        let write = self.take_write();
        Outcome { write, notices: self.take_notices(cx.now) }
    }

    fn take_write(&mut self) -> Option<RoomWrite> {
        let room = std::mem::take(&mut self.draft.save_room).then(|| Box::new(self.record.clone()));
        let (game, actions) = (self.draft.game.take(), std::mem::take(&mut self.draft.actions));
        let changed = room.is_some() || game.is_some() || !actions.is_empty();
        changed.then_some(RoomWrite { code: self.code, room, game, actions })
    }

    fn is_running(&self) -> bool {
        self.sitting.as_ref().is_some_and(Sitting::is_running)
    }

    fn occupant(&self, seat: SeatIndex) -> Option<&Occupant> {
        self.record.seats.get(seat)?.as_ref()
    }

    fn occupants(&self) -> impl Iterator<Item = (SeatIndex, &Occupant)> {
        self.record.seats.iter().enumerate().filter_map(|(seat, taken)| Some((seat, taken.as_ref()?)))
    }

    /// The occupants who are not bots.
    fn people(&self) -> impl Iterator<Item = (SeatIndex, &Occupant)> {
        self.occupants().filter(|(_, occupant)| occupant.player.bot.is_none())
    }

    fn is_bot(&self, seat: SeatIndex) -> bool {
        self.occupant(seat).is_some_and(|occupant| occupant.player.bot.is_some())
    }

    fn name_of(&self, seat: SeatIndex) -> &str {
        self.occupant(seat).map_or("another player", |occupant| &occupant.player.name)
    }

    /// The only way to change the record, so that no change goes unstored.
    fn edit(&mut self) -> &mut RoomRecord {
        self.draft.save_room = true;
        &mut self.record
    }

    fn edit_occupant(&mut self, seat: SeatIndex) -> &mut Occupant {
        self.edit().seats[seat].as_mut().expect("the caller has checked that the seat is taken")
    }

    fn require_host(&self, seat: SeatIndex, wish: &str) -> Result<(), Refusal> {
        if seat == self.record.host {
            return Ok(());
        }
        let host = self.name_of(self.record.host);
        Err(Refusal::new(ErrorCode::NotHost, format!("Only the host, {host}, can {wish}.")))
    }
}
