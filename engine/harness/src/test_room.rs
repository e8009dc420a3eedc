//! One room with no task, socket or real clock around it.

use std::{collections::BTreeMap, time::Duration};

use flipshift_engine::{
    challenge::ChallengeState,
    games::Action,
    record::{ChallengeRecord, FinishedGame, Player, PlayerId, publish},
    room::{
        ChatPost, Command, ConnectionId, Context, JoinRequest, Moment, Outcome, Policy, Presence, Room,
        SeatRequest,
    },
};
use flipshift_protocol::{
    ClientMessage, ErrorCode, Event, GameMessage, Level, Record, RoomCode, RoomMessage, Seed, ServerMessage,
    Settings, Setup, Snapshot,
};
use serde_json::{Value, json};

use crate::{FixedEntropy, StoredRooms};

/// The events that a command caused, or its refusal.
pub type Answer = Result<Vec<Event>, ErrorCode>;

/// Player `n` is called "Pn", and uses connection `n`.
pub struct TestRoom {
    pub room: Room,
    pub now: Moment,
    /// What each player and spectator has made of what it was told.
    pub views: BTreeMap<usize, Snapshot>,
    /// Every message so far, with its recipient.
    pub sent: Vec<(usize, String)>,
    store: StoredRooms,
    entropy: FixedEntropy,
}

impl TestRoom {
    /// A room in which every seat is taken, so that player 0 is to move.
    pub fn full(settings: Settings, seats: usize, seed: Seed) -> Self {
        Self::empty(settings, seats, seed).with_players(seats)
    }

    /// A room for the settings in `game`, with the seed numbered `seed`, which the first `players` have joined.
    pub fn of(game: Value, players: usize, seats: usize, seed: u64) -> Self {
        Self::empty(crate::settings(game), seats, FixedEntropy::seed_for(seed)).with_players(players)
    }

    /// Has the first `count` players join.
    pub fn with_players(mut self, count: usize) -> Self {
        (0..count).for_each(|player| drop(self.join(player).expect("a seat is free")));
        self
    }

    /// Player 0, who is to move, against a bot.
    pub fn against(level: Level, settings: Settings, seed: Seed) -> Self {
        let mut table = Self::empty(settings, 2, seed).with_players(1);
        table.request(0, SeatRequest::AddBot(level)).expect("the host may add a bot");
        table
    }

    pub fn empty(settings: Settings, seats: usize, seed: Seed) -> Self {
        Self {
            room: Room::new(RoomCode::from_random(0), settings, seats),
            now: Moment::START,
            views: BTreeMap::new(),
            sent: Vec::new(),
            store: StoredRooms::default(),
            entropy: FixedEntropy::new(seed),
        }
    }

    /// Player 0's attempt at a challenge that has started. `game` is as in `create_challenge`.
    pub fn attempt(game: Value, seed: Seed) -> (Self, ChallengeState) {
        let setup: Setup = serde_json::from_value(json!({"game": game})).expect("that is a setup");
        let settings = setup.check_for_challenge().expect("the settings are allowed");
        let mut table = Self::empty(settings.clone(), 1, seed);
        let deck = settings.deck().map(|deck| (deck, crate::plain_lookalikes(60)));
        let record = ChallengeRecord::new("Test".into(), settings, deck.as_ref(), table.context());
        let challenge = ChallengeState::new(record.expect("it can be set").into(), Some(table.now));
        table.room = Room::for_attempt(RoomCode::from_random(0), challenge.clone());
        let created =
            table.room.create(vec![(ConnectionId(0), Self::player(0))], context(table.now, &table.entropy));
        table.carry_out(created.expect("the room can be made"));
        (table, challenge)
    }

    pub fn close(&mut self, challenge: ChallengeState) -> Vec<Event> {
        let outcome =
            self.room.handle_challenge(challenge.closed(self.now), context(self.now, &self.entropy));
        self.carry_out(outcome)
    }

    pub fn player(number: usize) -> Player {
        Player { id: PlayerId(number as u128), name: format!("P{number}"), ..Player::default() }
    }

    pub fn view(&self) -> Snapshot {
        self.room.view(self.now)
    }

    pub fn join(&mut self, who: usize) -> Answer {
        self.command(who, Command::Join(Self::player(who).into()))
    }

    pub fn watch(&mut self, who: usize) -> Answer {
        self.command(who, Command::Join(JoinRequest { to_watch: true, ..Self::player(who).into() }))
    }

    pub fn claim(&mut self, who: usize, seat: usize) -> Answer {
        self.command(who, Command::Claim { player: Self::player(who), seat })
    }

    pub fn request(&mut self, who: usize, request: SeatRequest) -> Answer {
        self.command(who, Command::Seated(request))
    }

    /// Makes a move for whoever has the turn.
    pub fn play(&mut self, action: Action) -> Answer {
        self.request(self.mover()?, SeatRequest::Move { action, ply: None })
    }

    /// Turns each of these cards, for whoever has the turn.
    pub fn flip(&mut self, cells: impl IntoIterator<Item = usize>) {
        cells.into_iter().for_each(|cell| drop(self.play(Action::Flip(cell)).expect("the flip is legal")));
    }

    fn mover(&self) -> Result<usize, ErrorCode> {
        let view = self.view();
        let seat = view.turn.or(view.revealing).or(view.looking);
        let mover = self.views.iter().find(|(_, own)| own.you.is_some() && own.you == seat);
        mover.map(|(&who, _)| who).ok_or(ErrorCode::NotPlaying)
    }

    /// Makes a random legal move, or sits out a reveal or a bot's move.
    pub fn play_on(&mut self, rng: &mut fastrand::Rng) -> Answer {
        match crate::legal_move(&self.view(), rng).filter(|_| self.bot_deadline().is_none()) {
            Some(ClientMessage::Game(GameMessage::Flip { cell, .. })) => self.play(Action::Flip(cell)),
            Some(ClientMessage::Game(GameMessage::Shift { dir, .. })) => self.play(Action::Shift(dir)),
            Some(ClientMessage::Game(GameMessage::Undo { .. })) => self.play(Action::Undo),
            Some(ClientMessage::Room(RoomMessage::Resign)) => {
                self.request(self.mover()?, SeatRequest::Resign)
            }
            _ => Ok(self.wait(self.deadline().map_or(Duration::ZERO, |at| at - self.now))),
        }
    }

    /// Plays the game to its end at random, and gives its record.
    pub fn play_out(&mut self, rng: &mut fastrand::Rng) -> Record {
        while self.view().game_id.is_none() {
            self.play_on(rng).expect("the move is legal");
        }
        publish(self.finished()).expect("the record replays")
    }

    /// What is stored of the game that has just ended.
    pub fn finished(&self) -> FinishedGame {
        self.view().game_id.and_then(|id| self.store.finished(id)).expect("the game is stored")
    }

    pub fn say(&mut self, who: usize, line: &str) -> Answer {
        self.command(who, Command::Say(ChatPost::Line(line.parse().expect("the line is valid"))))
    }

    pub fn command(&mut self, who: usize, command: Command) -> Answer {
        if matches!(command, Command::Disconnect) {
            self.views.remove(&who);
        }
        let outcome = self.room.handle(ConnectionId(who as u64), command, context(self.now, &self.entropy));
        Ok(self.carry_out(outcome.map_err(|problem| problem.code())?))
    }

    /// Lets time pass, and gives the events of every deadline in it.
    pub fn wait(&mut self, time: Duration) -> Vec<Event> {
        let (until, mut events) = (self.now + time, Vec::new());
        while let Some(deadline) = self.deadline().filter(|&deadline| deadline <= until) {
            self.now = deadline;
            let outcome = self.room.handle_deadline(context(self.now, &self.entropy));
            events.extend(self.carry_out(outcome));
            if let Some(turn) = self.room.bot_turn(self.context()) {
                let outcome = self.room.handle_bot_move(turn.think(), context(self.now, &self.entropy));
                events.extend(self.carry_out(outcome));
            }
        }
        self.now = until;
        events
    }

    pub fn bot_deadline(&self) -> Option<Moment> {
        self.room.bot_deadline(self.context())
    }

    fn deadline(&self) -> Option<Moment> {
        self.room.deadline().into_iter().chain(self.bot_deadline()).min()
    }

    pub fn context(&self) -> Context<'_> {
        context(self.now, &self.entropy)
    }

    /// The room as it would wake from what it has stored, with `presence` present.
    pub fn woken(&self, presence: Presence) -> Room {
        let code = self.view().room;
        let stored = self.store.room(code).expect("the room is stored");
        Room::wake(code, stored.try_into().expect("the record replays"), presence, self.context()).0
    }

    /// The view of the room as it would wake with nobody present.
    pub fn stored_view(&self) -> Snapshot {
        self.woken(Presence::default()).view(self.now)
    }

    fn carry_out(&mut self, outcome: Outcome) -> Vec<Event> {
        outcome.write.into_iter().for_each(|write| self.store.apply(write));
        let mut all_events = Vec::new();
        for notice in outcome.notices {
            for who in notice.to.iter().map(|connection| connection.0 as usize) {
                self.sent.push((who, notice.message.to_json()));
                match &notice.message {
                    ServerMessage::Snapshot(view) => drop(self.views.insert(who, (**view).clone())),
                    ServerMessage::Left { .. } | ServerMessage::Claiming { .. } => {
                        drop(self.views.remove(&who))
                    }
                    ServerMessage::Events { seq, events } => {
                        let view = self.views.get_mut(&who).expect("events follow a snapshot");
                        view.apply(*seq, events).expect("events fit the view");
                    }
                    _ => {}
                }
            }
            if let ServerMessage::Events { events, .. } = notice.message {
                all_events.extend(events);
            }
        }
        all_events
    }
}

/// The context of a single server with a lobby.
pub fn context(now: Moment, entropy: &FixedEntropy) -> Context<'_> {
    Context { now, entropy, policy: Policy::default() }
}
