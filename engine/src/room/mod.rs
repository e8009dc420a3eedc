//! A room, as a state machine that does no I/O.
//!
//! A [`Room`] takes a command and the time, and returns what to store and what to send. Its caller
//! stores first and sends after.
//!
//! The room's `state` is made of parts: `seats` for who is in it, `play` for its games, and `chat`.
//! Its `kind` decides what each command does with them: in an ordinary room, or in an `attempt` at a challenge.

mod attempt;
mod chat;
mod command;
mod kind;
mod outcome;
mod play;
mod seats;
mod state;

use std::time::Duration;

use flipshift_protocol::{DeckId, ListedRoom, Problem, RoomCode, RoomOptions, Settings, Snapshot};

pub use command::{ChatPost, Command, ConnectionId, JoinRequest, SeatRequest};
pub use outcome::{Notice, Outcome};
pub use play::{BotMove, BotTurn, MAX_ACTIONS, with_latest_deck};
pub use state::Presence;

use self::{
    attempt::Attempt,
    kind::{Kind, Ordinary},
    outcome::Call,
    play::CurrentGame,
    state::RoomState,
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
    state: RoomState,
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
        room.state.reconcile(&mut call);
        call.out.snapshot_for_all();
        let outcome = room.conclude(call);
        (room, outcome)
    }

    /// This is the one place where a room's kind is chosen.
    fn load(code: RoomCode, stored: ReplayedRoom, presence: Presence) -> Self {
        let kind: Box<dyn Kind> = match stored.record.challenge {
            Some(challenge) => Box::new(Attempt { challenge, state: stored.challenge }),
            None => Box::new(Ordinary),
        };
        Self { code, kind, state: RoomState::load(&stored.record, stored.game, presence) }
    }

    /// Seats the first players of a new room, all in one write. Several players are a quick match.
    pub fn create(&mut self, players: Vec<(ConnectionId, Player)>, cx: Context) -> Result<Outcome, Problem> {
        let mut call = Call::new(self.code, cx);
        self.kind.create(players, &mut self.state, &mut call)?;
        Ok(self.conclude(call))
    }

    /// Carries out one command. A command that is refused changes nothing.
    pub fn handle(&mut self, from: ConnectionId, command: Command, cx: Context) -> Result<Outcome, Problem> {
        if let Command::Join(JoinRequest { player, friend: Some(friend), .. }) = &command
            && !self.state.is_table_of([player.id, *friend])
        {
            return Err(Problem::NoSuchRoom { room: self.code });
        }
        let mut call = Call::new(self.code, cx);
        self.kind.handle(from, command, &mut self.state, &mut call)?;
        Ok(self.conclude(call))
    }

    /// Frees the seats of erased players, if there are any. Call this after [`Room::wake`].
    pub fn dismiss_former_players(&mut self, cx: Context) -> Option<Outcome> {
        self.state.seats.seat_of(PlayerId::FORMER)?;
        let mut call = Call::new(self.code, cx);
        self.state.dismiss_former_players(&mut call);
        Some(self.conclude(call))
    }

    /// Whether its record or its game has the player's name or id.
    pub fn mentions(&self, player: PlayerId) -> bool {
        self.state.to_record().people().contains(&player)
    }

    /// Whether this is the table of the two, and `friend` is at it now.
    pub fn is_waiting(&self, friend: PlayerId, for_player: PlayerId) -> bool {
        self.state.is_table_of([friend, for_player]) && self.state.is_online(friend)
    }

    /// When [`Room::handle_deadline`] next has something to do.
    pub fn deadline(&self) -> Option<Moment> {
        self.state.deadline().into_iter().chain(self.kind.deadline(&self.state)).min()
    }

    /// Does whatever has fallen due.
    pub fn handle_deadline(&mut self, cx: Context) -> Outcome {
        let mut call = Call::new(self.code, cx);
        self.state.seats.connections.mark_absent(&mut call);
        self.state.play.handle_deadline(&mut self.state.seats, &mut call);
        self.kind.handle_deadline(&mut self.state, &mut call);
        self.state.hand_over_seats(&mut call);
        self.conclude(call)
    }

    /// Tells an attempt that its challenge has started or closed.
    pub fn handle_challenge(&mut self, challenge: ChallengeState, cx: Context) -> Outcome {
        let mut call = Call::new(self.code, cx);
        self.kind.handle_challenge(challenge, &mut self.state, &mut call);
        self.conclude(call)
    }

    /// When the pause of the bot whose turn it is ends. No bot moves while no player is connected.
    pub fn bot_deadline(&self, cx: Context) -> Option<Moment> {
        play::bot_deadline(self.state.play.game()?, &self.state.seats, cx)
    }

    /// The turn of a bot whose pause is over.
    pub fn bot_turn(&self, cx: Context) -> Option<BotTurn> {
        self.bot_deadline(cx).filter(|&at| at <= cx.now)?;
        BotTurn::new(self.state.play.game()?, &self.state.seats, self.view(cx.now))
    }

    /// Plays a bot's move, unless the game has gone on while the bot was thinking.
    pub fn handle_bot_move(&mut self, chosen: BotMove, cx: Context) -> Outcome {
        let (seats, mut call) = (&mut self.state.seats, Call::new(self.code, cx));
        if let Some(action) = self.state.play.game().and_then(|game| chosen.if_still_wanted(game, seats)) {
            self.state.play.apply(action, seats, &mut call).expect("a bot chooses among the legal moves");
        }
        self.conclude(call)
    }

    /// The deck that the room's settings name.
    pub fn deck(&self) -> Option<DeckId> {
        self.state.play.series.settings().deck()
    }

    /// The deck to pass to [`Room::update_deck`] before a command, because a game may be about to start.
    pub fn deck_of_next_game(&self) -> Option<DeckId> {
        self.deck().filter(|_| !self.state.play.is_running() && self.kind.challenge().is_none())
    }

    /// Hands over a deck's latest version, before a command asks the room to use it.
    pub fn offer_deck(&mut self, latest: Option<(DeckId, Lookalikes)>) {
        if let Some(&(id, _)) = latest.as_ref() {
            self.update_deck(id, latest);
        }
    }

    /// Hands over the latest version of the deck that has or had the id `named`, or `None` if it is gone.
    pub fn update_deck(&mut self, named: DeckId, latest: Option<(DeckId, Lookalikes)>) {
        self.state.play.series.update_deck(named, latest);
    }

    /// A copy of who is connected, to be kept for [`Room::wake`].
    pub fn presence(&self) -> Presence {
        self.state.presence()
    }

    /// The public view, which is the same for everyone but for `you`.
    pub fn view(&self, now: Moment) -> Snapshot {
        let seats = &self.state.seats;
        let mut view = Snapshot::new(self.code, self.state.play.series.settings().clone(), seats.count());
        self.state.show(&mut view);
        self.state.play.show(&mut view, seats, self.kind.hides_seed(), now);
        self.kind.show(&mut view, &self.state, now);
        view
    }

    /// The room's entry in the lobby. It has none while its host is offline, as it might never start.
    pub fn listing(&self) -> Option<ListedRoom> {
        let seats = &self.state.seats;
        (seats.options().listed && seats.connections.is_online(seats.host())).then(|| ListedRoom {
            room: self.code,
            host: seats.name_of(seats.host()),
            // Knowing a deck's id is the permission to see it.
            game: self.state.play.series.settings().clone().without_deck(),
            players: seats.occupants().count(),
            seats: seats.count(),
            phase: self.state.play.phase(),
            watching: seats.options().watching,
        })
    }

    /// Ends every call that may have changed the room, and gives what to store and to send.
    fn conclude(&mut self, mut call: Call) -> Outcome {
        self.state.play.set_attended(self.state.seats.connections.any_online(), &mut call);
        if self.kind.hides_seed() {
            call.out.withhold_seed();
        }
        self.state.conclude(&mut call.out);
        let report = || self.kind.progress_report(&self.state);
        let record = || RoomRecord { challenge: self.kind.challenge(), ..self.state.to_record() };
        let write = call.out.take_write(self.code, record, report);
        Outcome { write, notices: self.state.address(call.out, || self.view(call.cx.now)) }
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

    fn try_from(StoredRoom { mut record, mut game }: StoredRoom) -> Result<Self, BadRecord> {
        // A game goes with the last of its people, and its room is then waiting again.
        game.take_if(|game| game.record.is_erased());
        if game.is_none() {
            record.seats.iter_mut().flatten().for_each(|seat| seat.in_game = false);
        }
        let replay = |game| CurrentGame::replay(game, record.absences.clone(), record.looked_ms);
        let game = game.map(replay).transpose()?;
        Ok(Self { record, game, challenge: None })
    }
}
