//! A room, as a state machine that does no I/O.
//!
//! A [`Room`] takes a command and the time, and returns what to store and what to send. Its caller
//! stores first and sends after.
//!
//! The room itself only coordinates its parts. `members` is who is in the room, and is made of the
//! parts in `seats` and `chat`. `play` is the current game and the series that it belongs to.
//! `kind` decides what each command does: in an ordinary room, or in an attempt at a challenge.

mod chat;
mod command;
mod kind;
mod members;
mod outcome;
mod play;
mod seats;

use std::time::Duration;

use flipshift_protocol::{DeckId, ListedRoom, Problem, RoomCode, RoomOptions, Settings, Snapshot};

pub use command::{ChatPost, Command, ConnectionId, JoinRequest, SeatRequest};
pub use members::Presence;
pub use outcome::{Notice, Outcome};
pub use play::{BotMove, BotTurn, MAX_ACTIONS, with_latest_deck};

use self::{
    kind::Kind,
    members::Members,
    outcome::Call,
    play::{CurrentGame, Play},
};
pub use crate::context::{Allowance, Context, Entropy, Moment, Policy, Rate};
use crate::{
    challenge::ChallengeState,
    games::Lookalikes,
    record::{BadRecord, Player, PlayerId, RoomRecord, StoredRoom},
};

/// One room, with whoever is connected to it.
pub struct Room {
    code: RoomCode,
    kind: Box<dyn Kind>,
    members: Members,
    play: Play,
}

impl Room {
    /// A room that nobody has joined. It is stored when someone does.
    pub fn new(code: RoomCode, settings: Settings, seats: usize) -> Self {
        let empty = ReplayedRoom { record: RoomRecord::new(settings, seats), game: None, challenge: None };
        Self::load(code, empty, Presence::default())
    }

    /// A room for one entrant's attempt at a challenge. It is stored when they have sat down.
    pub fn for_attempt(code: RoomCode, challenge: ChallengeState) -> Self {
        let record = RoomRecord {
            challenge: Some(challenge.record.code),
            options: RoomOptions { chat: false, watching: false, listed: false },
            ..RoomRecord::new(challenge.record.terms.settings.clone(), 1)
        };
        Self::load(code, ReplayedRoom { record, game: None, challenge: Some(challenge) }, Presence::default())
    }

    /// Carries on from a stored room. `presence` is who was there after its last confirmed write,
    /// and the outcome tells them how the room stands now.
    pub fn wake(code: RoomCode, stored: ReplayedRoom, presence: Presence, cx: Context) -> (Self, Outcome) {
        let (mut room, mut call) = (Self::load(code, stored, presence), Call::new(code, cx));
        room.members.reconcile(&mut call);
        call.out.snapshot_for_all();
        let outcome = room.conclude(call);
        (room, outcome)
    }

    fn load(
        code: RoomCode,
        ReplayedRoom { record, game, challenge }: ReplayedRoom,
        presence: Presence,
    ) -> Self {
        let kind = kind::of(&record, challenge);
        Self { code, kind, members: Members::load(&record, presence), play: Play::load(&record, game) }
    }

    fn to_record(&self) -> RoomRecord {
        let mut record = RoomRecord { challenge: self.kind.challenge(), ..self.play.to_record() };
        self.members.save(&mut record);
        record
    }

    /// Seats the first players of a new room, all in one write. Several players are a quick match.
    pub fn create(&mut self, players: Vec<(ConnectionId, Player)>, cx: Context) -> Result<Outcome, Problem> {
        let mut call = Call::new(self.code, cx);
        self.kind.create(players, &mut self.members, &mut self.play, &mut call)?;
        Ok(self.conclude(call))
    }

    /// Carries out one command. A command that is refused changes nothing.
    pub fn handle(&mut self, from: ConnectionId, command: Command, cx: Context) -> Result<Outcome, Problem> {
        let mut call = Call::new(self.code, cx);
        self.kind.handle(from, command, &mut self.members, &mut self.play, &mut call)?;
        Ok(self.conclude(call))
    }

    /// When [`Room::handle_deadline`] next has something to do.
    pub fn deadline(&self) -> Option<Moment> {
        let of_kind = self.kind.deadline(&self.members, &self.play);
        [self.members.deadline(), self.play.deadline(), of_kind].into_iter().flatten().min()
    }

    /// Does whatever has fallen due.
    pub fn handle_deadline(&mut self, cx: Context) -> Outcome {
        let mut call = Call::new(self.code, cx);
        self.members.seats.connections.mark_absent(&mut call);
        self.play.handle_deadline(&mut self.members.seats, &mut call);
        self.kind.handle_deadline(&mut self.members, &mut self.play, &mut call);
        self.members.hand_over_seats(&mut self.play, &mut call);
        self.conclude(call)
    }

    /// Tells an attempt that its challenge has started or closed.
    pub fn handle_challenge(&mut self, challenge: ChallengeState, cx: Context) -> Outcome {
        let mut call = Call::new(self.code, cx);
        self.kind.handle_challenge(challenge, &mut self.members, &mut self.play, &mut call);
        self.conclude(call)
    }

    /// When the pause of the bot whose turn it is ends. No bot moves while no player is connected.
    pub fn bot_deadline(&self, cx: Context) -> Option<Moment> {
        play::bot_deadline(self.play.game()?, &self.members.seats, cx)
    }

    /// The turn of a bot whose pause is over.
    pub fn bot_turn(&self, cx: Context) -> Option<BotTurn> {
        self.bot_deadline(cx).filter(|&at| at <= cx.now)?;
        BotTurn::new(self.play.game()?, &self.members.seats, self.view(cx.now))
    }

    /// Plays a bot's move, unless the game has gone on while the bot was thinking.
    pub fn handle_bot_move(&mut self, chosen: BotMove, cx: Context) -> Outcome {
        let (seats, mut call) = (&mut self.members.seats, Call::new(self.code, cx));
        if let Some(action) = self.play.game().and_then(|game| chosen.if_still_wanted(game, seats)) {
            self.play.apply(action, seats, &mut call).expect("a bot chooses among the legal moves");
        }
        self.conclude(call)
    }

    /// The deck that the room's settings name.
    pub fn deck(&self) -> Option<DeckId> {
        self.play.series.settings().deck()
    }

    /// The deck to pass to [`Room::update_deck`] before a command, because a game may be about to start.
    pub fn deck_of_next_game(&self) -> Option<DeckId> {
        self.deck().filter(|_| !self.play.is_running() && self.kind.challenge().is_none())
    }

    /// Hands over a deck's latest version, before a command asks the room to use it.
    pub fn offer_deck(&mut self, latest: Option<(DeckId, Lookalikes)>) {
        if let Some(&(id, _)) = latest.as_ref() {
            self.update_deck(id, latest);
        }
    }

    /// Hands over the latest version of the deck that has or had the id `named`, or `None` if it is gone.
    pub fn update_deck(&mut self, named: DeckId, latest: Option<(DeckId, Lookalikes)>) {
        self.play.series.update_deck(named, latest);
    }

    /// A copy of who is connected, to be kept for [`Room::wake`].
    pub fn presence(&self) -> Presence {
        self.members.presence()
    }

    /// The public view, which is the same for everyone but for `you`.
    pub fn view(&self, now: Moment) -> Snapshot {
        let seats = &self.members.seats;
        let mut view = Snapshot::new(self.code, self.play.series.settings().clone(), seats.count());
        self.members.show(&mut view);
        self.play.show(&mut view, seats, self.kind.hides_seed(), now);
        view.attempt = self.kind.attempt_view(&self.play, now);
        view
    }

    /// The room's entry in the lobby. It has none while its host is offline, as it might never start.
    pub fn listing(&self) -> Option<ListedRoom> {
        let seats = &self.members.seats;
        (seats.options().listed && seats.connections.is_online(seats.host())).then(|| ListedRoom {
            room: self.code,
            host: seats.name_of(seats.host()),
            // Knowing a deck's id is the permission to see it.
            game: self.play.series.settings().clone().without_deck(),
            players: seats.occupants().count(),
            seats: seats.count(),
            phase: self.play.phase(),
            watching: seats.options().watching,
        })
    }

    /// Ends every call that may have changed the room, and gives what to store and to send.
    fn conclude(&mut self, mut call: Call) -> Outcome {
        self.play.set_attended(self.members.seats.connections.any_online(), &mut call);
        if self.kind.hides_seed() {
            call.out.withhold_seed();
        }
        self.members.conclude(&mut call.out);
        let report = || self.kind.progress_report(&self.members, &self.play);
        let write = call.out.take_write(self.code, || self.to_record(), report);
        Outcome { write, notices: self.members.address(call.out, || self.view(call.cx.now)) }
    }
}

/// A stored room whose game has been replayed. Replaying takes as long as the game is, and needs no
/// [`Context`], so it can be done on another thread.
pub struct ReplayedRoom {
    record: RoomRecord,
    game: Option<CurrentGame>,
    challenge: Option<ChallengeState>,
}

impl ReplayedRoom {
    /// The deck that the room's settings name.
    pub fn deck(&self) -> Option<DeckId> {
        self.record.settings.deck()
    }

    /// For an attempt, its challenge and its entrant. Call [`Self::attach_challenge`] before it wakes.
    pub fn entry(&self) -> Option<(RoomCode, PlayerId)> {
        Some((self.record.challenge?, self.record.seats.first()?.as_ref()?.player.id))
    }

    /// Gives an attempt its challenge. `uptime` is how long servers have run since the attempt's first move.
    pub fn attach_challenge(&mut self, challenge: ChallengeState, uptime: Duration, now: Moment) {
        self.game.iter_mut().for_each(|game| game.resume(uptime, now));
        self.challenge = Some(challenge);
    }
}

impl TryFrom<StoredRoom> for ReplayedRoom {
    type Error = BadRecord;

    fn try_from(StoredRoom { record, game }: StoredRoom) -> Result<Self, BadRecord> {
        let replay = |game| CurrentGame::replay(game, record.absences.clone(), record.looked_ms);
        let game = game.map(replay).transpose()?;
        Ok(Self { record, game, challenge: None })
    }
}
