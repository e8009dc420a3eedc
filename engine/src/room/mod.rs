//! A room: its seats, clocks and rematches as a state machine.
//!
//! A [`Room`] does no I/O. It takes a command and the time, and returns what to store and what to
//! say. Whoever drives it stores first and speaks after.

mod attendance;
mod audience;
mod bot_seats;
mod chance;
mod claims;
mod command;
mod context;
mod denial;
mod play;
mod rate;
mod seating;
mod sitting;
mod time;
mod view;

use flipshift_protocol::{RoomCode, RoomOptions, SeatIndex, Settings};

pub use attendance::Attendance;
pub use bot_seats::{BotMove, BotTurn};
pub use chance::Chance;
pub use command::{Arrival, Command, ConnectionId, Notice, Outcome, Remark, Request};
pub use context::{Context, Policy};
pub use denial::{ChatDenial, ClaimDenial, Denial, Full, Privilege, Unfit};
pub use rate::{Allowance, Rate};
pub use time::Moment;

use self::{command::Draft, sitting::Sitting};
use crate::record::{BadRecord, Occupant, Player, RoomRecord, RoomWrite, StoredRoom};

/// One table, with whoever is connected to it.
pub struct Room {
    code: RoomCode,
    record: RoomRecord,
    /// The game that `record` names.
    sitting: Option<Sitting>,
    attendance: Attendance,
    draft: Draft,
}

/// A stored room whose game has been played again. That takes as long as the game is, and needs no
/// [`Context`], so it can be done on another thread.
pub struct Replayed {
    record: RoomRecord,
    sitting: Option<Sitting>,
}

impl TryFrom<StoredRoom> for Replayed {
    type Error = BadRecord;

    fn try_from(StoredRoom { record, game }: StoredRoom) -> Result<Self, BadRecord> {
        Ok(Self { record, sitting: game.map(Sitting::replay).transpose()? })
    }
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
    pub fn found(&mut self, players: Vec<(ConnectionId, Player)>, cx: Context) -> Result<Outcome, Denial> {
        cx.require_known(&self.record.settings)?;
        players.into_iter().try_for_each(|(from, player)| self.join(from, player.into(), cx))?;
        Ok(self.conclude(cx))
    }

    /// Carries on from a stored room. `attendance` is who was there when it was last in order, and
    /// the outcome tells them where it stands now.
    pub fn wake(code: RoomCode, stored: Replayed, attendance: Attendance, cx: Context) -> (Self, Outcome) {
        let Replayed { record, sitting } = stored;
        let mut room = Self { code, record, sitting, attendance, draft: Draft::default() };
        room.reconcile_attendance(cx);
        room.draft.snapshot_for_all = true;
        let outcome = room.conclude(cx);
        (room, outcome)
    }

    /// Carries out one command. A denial changes nothing.
    pub fn handle(&mut self, from: ConnectionId, command: Command, cx: Context) -> Result<Outcome, Denial> {
        match command {
            Command::Join(arrival) => self.join(from, arrival, cx)?,
            Command::Claim { player, seat } => self.claim(from, player, seat)?,
            Command::Leave => self.leave(from, cx)?,
            Command::Disconnect => self.disconnect(from, cx),
            Command::Sync if self.attendance.audience().any(|it| it == from) => {
                self.draft.snapshot_for = Some(from)
            }
            Command::Sync => return Err(Denial::NoSeat),
            Command::Say(remark) => self.say(from, remark)?,
            Command::Seated(request) => {
                let seat = self.attendance.seat_of(from).ok_or(Denial::NoSeat)?;
                self.grant(seat, request, cx)?;
            }
        }
        Ok(self.conclude(cx))
    }

    fn grant(&mut self, seat: SeatIndex, request: Request, cx: Context) -> Result<(), Denial> {
        match request {
            Request::Move { action, ply } => self.make_move(seat, action, ply, cx),
            Request::Resign => self.resign(seat, cx),
            Request::Start => self.start(seat, cx),
            Request::Rematch => self.ask_for_rematch(seat, cx),
            Request::Configure(setup) => self.configure(seat, &setup, cx),
            Request::Remove(target) => self.remove(seat, target, cx),
            Request::AnswerClaim { seat: claimed, accept } => self.answer_claim(claimed, accept, cx),
            Request::Options(options) => self.set_options(seat, options, cx),
            Request::AddBot(level) => self.add_bot(seat, level, cx),
            Request::StandIn { seat: absent, level } => self.stand_in(absent, level, cx),
        }
    }

    /// When [`Room::handle_deadline`] next has something to do.
    pub fn deadline(&self) -> Option<Moment> {
        let game = self.sitting.as_ref().and_then(Sitting::deadline).map(|(at, _)| at);
        game.into_iter().chain(self.attendance.next_absence()).min()
    }

    /// Does whatever has fallen due.
    pub fn handle_deadline(&mut self, cx: Context) -> Outcome {
        self.attendance.mark_absent(cx.now, &mut self.draft.events);
        self.run_out_clock(cx);
        self.conclude(cx)
    }

    /// Who is connected, to be kept for [`Room::wake`].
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

    fn require_host(&self, seat: SeatIndex, wish: Privilege) -> Result<(), Denial> {
        if seat == self.record.host {
            return Ok(());
        }
        Err(Denial::NotHost(self.name_of(self.record.host).to_owned(), wish))
    }
}
