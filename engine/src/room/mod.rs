//! A room: its seats, clocks and rematches as a state machine.
//!
//! A [`Room`] does no I/O. It takes a command and the time, and returns what to store and what to
//! say. Whoever drives it stores first and speaks after.

mod absences;
mod attempt;
mod attendance;
mod audience;
mod barring;
mod bot_seats;
mod chance;
mod chat;
mod claims;
mod command;
mod context;
pub(crate) mod deck;
mod denial;
mod door;
mod gestures;
mod misses;
pub(crate) mod names;
mod play;
mod rate;
mod reasons;
mod seating;
mod sitting;
mod stopwatch;
mod talk;
mod team;
mod time;
mod view;
mod visitors;
mod wishes;

use flipshift_protocol::{DeckId, RoomCode, RoomOptions, SeatIndex, Settings};

pub use attendance::Presence;
pub use bot_seats::{BotMove, BotTurn};
pub use chance::Entropy;
pub use command::{ChatPost, Command, ConnectionId, JoinRequest, Notice, Outcome, SeatRequest};
pub use context::{Context, Policy};
pub use deck::with_latest_deck;
pub use denial::{ChatDenial, ClaimDenial, Denial, Full, Privilege, Unfit};
pub use play::MAX_ACTIONS;
pub use rate::{Allowance, Rate};
pub use time::Moment;

pub use crate::challenge::{
    ChallengeState, ChallengeState as Contest, Standings, StandingsAccess, StandingsAccess as Reader,
}; // TRANSITION
pub use {
    ChatPost as Remark, Entropy as Chance, JoinRequest as Arrival, MAX_ACTIONS as MOST_ACTIONS,
    Presence as Attendance, ReplayedRoom as Replayed, SeatRequest as Request,
}; // TRANSITION

use self::{attempt::Attempt, command::Draft, sitting::Sitting};
use crate::record::{Absences, BadRecord, Occupant, Player, RoomRecord, RoomWrite, StoredRoom};

/// One table, with whoever is connected to it.
pub struct Room {
    code: RoomCode,
    record: RoomRecord,
    /// The game that `record` names.
    sitting: Option<Sitting>,
    attendance: Presence,
    /// That of its deck, and of the one that was last asked for.
    stocks: Vec<deck::Supplied>,
    /// Set if `record` names a challenge.
    attempt: Option<Box<Attempt>>,
    draft: Draft,
}

/// A stored room whose game has been played again. That takes as long as the game is, and needs no
/// [`Context`], so it can be done on another thread.
pub struct ReplayedRoom {
    record: RoomRecord,
    sitting: Option<Sitting>,
    attempt: Option<Box<Attempt>>,
}

impl ReplayedRoom {
    /// The deck whose stock it will need.
    pub fn deck(&self) -> Option<DeckId> {
        self.record.settings.deck()
    }
}

impl TryFrom<StoredRoom> for ReplayedRoom {
    type Error = BadRecord;

    fn try_from(StoredRoom { record, game }: StoredRoom) -> Result<Self, BadRecord> {
        let sitting = game.map(|game| Sitting::replay(game, &record)).transpose()?;
        Ok(Self { record, sitting, attempt: None })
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
            absences: Absences::default(),
            barred: Vec::new(),
            former: Vec::new(),
            challenge: None,
            team_bests: Vec::new(),
            looked_ms: 0,
            match_only: false,
        };
        Self {
            code,
            record,
            sitting: None,
            attendance: Presence::default(),
            stocks: Vec::new(),
            attempt: None,
            draft: Draft::default(),
        }
    }

    /// Seats the first players of a new room, all in one write. Several have been matched as strangers.
    pub fn create(&mut self, players: Vec<(ConnectionId, Player)>, cx: Context) -> Result<Outcome, Denial> {
        // A challenge has drawn its pairs already, and outlasts its deck.
        if self.attempt.is_none() {
            self.require_deck(&self.record.settings)?;
        }
        let strangers = players.len() > 1;
        for (from, player) in players {
            self.note_visit(player.id, false, None);
            self.sit_down(self.free_seat()?, from, player, strangers, cx);
        }
        self.edit().match_only = strangers && cx.policy.create_key;
        self.keep_up_with_contest(cx);
        Ok(self.conclude(cx))
    }

    /// Carries on from a stored room. `attendance` is who was there when it was last in order, and
    /// the outcome tells them where it stands now.
    pub fn wake(code: RoomCode, stored: ReplayedRoom, attendance: Presence, cx: Context) -> (Self, Outcome) {
        let ReplayedRoom { record, sitting, attempt } = stored;
        let mut room =
            Self { code, record, sitting, attendance, stocks: Vec::new(), attempt, draft: Draft::default() };
        room.reconcile_attendance(cx);
        room.draft.snapshot_for_all = true;
        let outcome = room.conclude(cx);
        (room, outcome)
    }

    /// Carries out one command. A denial changes nothing.
    pub fn handle(&mut self, from: ConnectionId, command: Command, cx: Context) -> Result<Outcome, Denial> {
        self.carry_out(from, command, cx)?;
        Ok(self.conclude(cx))
    }

    fn carry_out(&mut self, from: ConnectionId, command: Command, cx: Context) -> Result<(), Denial> {
        self.require_fit_for_attempt(&command)?;
        match command {
            Command::Numbered(wish, command) | Command::Wished(wish, command) => {
                self.grant_once(from, wish, *command, cx)?
            }
            Command::Join(arrival) => {
                let player = arrival.player.id;
                self.let_in(player, arrival.unconfirmed, cx, |room| room.join(from, arrival, cx))?;
                self.stop_expecting(from);
                self.catch_up(from, player);
                self.keep_up_with_contest(cx);
            }
            Command::Claim { player, seat } => {
                self.let_in(player.id, None, cx, |room| room.claim(from, player, seat, cx))?;
                self.stop_expecting(from);
            }
            Command::TakeOver { player, seat } => {
                self.let_in(player.id, None, cx, |room| room.take_over(from, player, seat, cx))?;
                self.stop_expecting(from);
            }
            Command::Withdraw(player) => self.withdraw(from, player.id, cx)?,
            Command::Rename(name) => self.take_name(from, name, cx)?,
            Command::Leave if self.record.challenge.is_some() => self.leave_attempt(from, cx)?,
            Command::Leave => self.leave(from, cx)?,
            Command::Disconnect => self.disconnect(from, cx),
            Command::TimedOut { silent_for } | Command::Vanish { silent_for } => {
                self.vanish(from, silent_for, cx)
            }
            Command::Sync if self.attendance.audience().any(|it| it == from) => {
                self.draft.snapshot_for.push(from)
            }
            Command::Sync => return Err(Denial::NoSeat),
            Command::Knock => self.knock(from, cx),
            Command::Point(cell) => self.point(from, cell, cx),
            Command::Say(remark) => self.say(from, remark, cx)?,
            Command::Seated(request) => {
                let seat = self.attendance.seat_of(from).ok_or(Denial::NoSeat)?;
                match self.occupant(seat).filter(|_| request.is_change()) {
                    Some(it) => self.change(it.player.id, cx, |room| room.grant(seat, request, cx))?,
                    None => self.grant(seat, request, cx)?,
                }
            }
        }
        Ok(())
    }

    fn grant(&mut self, seat: SeatIndex, request: SeatRequest, cx: Context) -> Result<(), Denial> {
        if matches!(request, SeatRequest::Configure(_) | SeatRequest::AddBot(_)) {
            self.require_more_than_a_match()?;
        }
        match request {
            SeatRequest::Move { action, ply } => self.make_move(seat, action, ply, cx),
            SeatRequest::Undo { ply, turns } => self.undo(seat, ply, turns, cx),
            SeatRequest::Resign => self.resign(seat, cx),
            SeatRequest::Start => self.start(seat, cx),
            SeatRequest::Rematch => self.ask_for_rematch(seat, cx),
            SeatRequest::Configure(setup) => self.configure(seat, &setup),
            SeatRequest::Remove(target) => self.remove(seat, target, cx),
            SeatRequest::Readmit(name) => self.readmit(seat, name.as_deref()),
            SeatRequest::AnswerClaim { seat: claimed, accept } => {
                self.answer_claim(seat, claimed, accept, cx)
            }
            SeatRequest::Options(options) => self.set_options(seat, options, cx),
            SeatRequest::AddBot(level) => self.add_bot(seat, level, cx),
            SeatRequest::StandIn { seat: absent, level } => self.stand_in(absent, level, cx),
        }
    }

    /// When [`Room::handle_deadline`] next has something to do.
    pub fn deadline(&self) -> Option<Moment> {
        let game = self.sitting.as_ref().and_then(Sitting::deadline).map(|(at, _)| at);
        let handovers = self.attendance.handovers().map(|(_, at)| at);
        handovers.chain(game).chain(self.contest_deadline()).chain(self.attendance.next_absence()).min()
    }

    /// Does whatever has fallen due.
    pub fn handle_deadline(&mut self, cx: Context) -> Outcome {
        self.attendance.mark_absent(cx.now, &mut self.draft.events);
        self.run_out_clock(cx);
        self.keep_up_with_contest(cx);
        self.hand_over_seats(cx);
        self.conclude(cx)
    }

    /// Who is connected, to be kept for [`Room::wake`].
    pub fn presence(&self) -> Presence {
        self.attendance.clone()
    }

    /// Turns the draft of the command that has just been carried out into its outcome.
    fn conclude(&mut self, cx: Context) -> Outcome {
        if let Some(sitting) = &mut self.sitting {
            sitting.set_attended(self.attendance.has_players(), cx.now);
        }
        self.keep_look_time(cx.now);
        self.drop_unanswerable_claims();
        let write = self.take_write();
        Outcome { write, notices: self.take_notices(cx.now) }
    }

    fn take_write(&mut self) -> Option<RoomWrite> {
        let room = std::mem::take(&mut self.draft.save_room).then(|| Box::new(self.record.clone()));
        let (game, actions) = (self.draft.game.take(), std::mem::take(&mut self.draft.actions));
        let changed = room.is_some() || game.is_some() || !actions.is_empty();
        changed.then(|| RoomWrite { code: self.code, room, game, actions, report: self.take_report() })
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

    fn require_more_than_a_match(&self) -> Result<(), Unfit> {
        if self.record.match_only { Err(Unfit::MatchOnly) } else { Ok(()) }
    }

    fn require_host(&self, seat: SeatIndex, wish: Privilege) -> Result<(), Denial> {
        if seat == self.record.host {
            return Ok(());
        }
        Err(Denial::NotHost(self.name_of(self.record.host).to_owned(), wish))
    }
}

// TRANSITION
#[allow(missing_docs)]
impl Room {
    pub fn found(&mut self, players: Vec<(ConnectionId, Player)>, cx: Context) -> Result<Outcome, Denial> {
        self.create(players, cx)
    }
    pub fn attendance(&self) -> &Presence {
        &self.attendance
    }
    pub fn supply(&mut self, latest: Option<(DeckId, crate::games::Lookalikes)>) {
        self.offer_deck(latest)
    }
    pub fn learn(&mut self, id: DeckId, latest: Option<(DeckId, crate::games::Lookalikes)>) {
        self.update_deck(id, latest)
    }
    pub fn handle_contest(&mut self, state: ChallengeState, cx: Context) -> Outcome {
        self.handle_challenge(state, cx)
    }
}

// TRANSITION
#[allow(missing_docs)]
impl ReplayedRoom {
    pub fn rejoin(&mut self, state: ChallengeState, run: std::time::Duration, now: Moment) {
        self.attach_challenge(state, run, now)
    }
}
