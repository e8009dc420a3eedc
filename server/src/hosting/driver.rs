//! The task that drives one room. It stores what a command changed, and only then tells anyone.

use std::{future, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use flipshift_engine::{
    record::RoomWrite,
    room::{Attendance, BotMove, BotTurn, Command, ConnectionId, Notice, Outcome, Room},
};
use flipshift_protocol::{ListedRoom, RoomCode, ServerMessage};
use futures_util::{FutureExt, future::BoxFuture};
use tokio::{
    sync::mpsc,
    task::JoinError,
    time::{Instant, sleep, sleep_until},
};
use tracing::{debug, error};

use super::{
    Errand, Goodbye, Letter, Order, Outbox, Refused,
    board::Following,
    venue::Venue,
    waking::{self, Unwoken, Woken},
};
use crate::{limits::Requester, store::StoreError};

/// After a failure, how long a room leaves the store alone unless a player asks for something.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// An order is carried out again if its deck changed before it was stored. The pause lets that change commit.
const TRIES_WHILE_DECK_CHANGES: u32 = 6;
const PAUSE_FOR_DECK: Duration = Duration::from_millis(20);

/// What the driver wakes up for.
enum Cue {
    Deadline,
    Challenge,
    Letter(Letter),
    Thought(Result<BotMove, JoinError>),
}

enum State {
    /// Not read yet, or dropped because memory may be ahead of the store.
    Unloaded,
    Missing,
    /// Another node ran it when this one last looked.
    Elsewhere,
    Loaded(Box<Room>),
}

pub struct Driver {
    code: RoomCode,
    venue: Arc<Venue>,
    letters: mpsc::UnboundedReceiver<Letter>,
    visitors: Vec<(ConnectionId, Outbox)>,
    state: State,
    /// The attendance as the players last heard of it, from which a reload carries on.
    told: Attendance,
    /// No deadline fires before this.
    resume_at: Instant,
    /// A bot's move in the making. The room answers its people meanwhile.
    thinking: Option<BoxFuture<'static, Result<BotMove, JoinError>>>,
    /// What the lobby shows of this room.
    listed: Option<Box<ListedRoom>>,
    /// Set in an attempt.
    challenge: Option<Box<Following>>,
}

impl Driver {
    pub fn new(code: RoomCode, venue: Arc<Venue>, letters: mpsc::UnboundedReceiver<Letter>) -> Self {
        let (state, told) = (State::Unloaded, Attendance::default());
        Self {
            code,
            venue,
            letters,
            visitors: Vec::new(),
            state,
            told,
            resume_at: Instant::now(),
            thinking: None,
            listed: None,
            challenge: None,
        }
    }

    pub async fn run(&mut self) {
        debug!("the room is awake");
        loop {
            let deadline = self.deadline();
            let cue = tokio::select! {
                biased;
                () = or_never(deadline.map(sleep_until)) => Cue::Deadline,
                // Boxed, because it is rare and would otherwise be part of every room's task.
                () = or_never(self.challenge.as_mut().map(|it| Box::pin(it.changed()))) => Cue::Challenge,
                thought = or_never(self.thinking.as_mut()) => Cue::Thought(thought),
                Some(letter) = self.letters.recv() => Cue::Letter(letter),
            };
            // Boxed, because a room is nearly always between steps.
            let step = Box::pin(self.step(cue));
            // A panic drops the reply, which its sender takes as `unavailable`.
            if AssertUnwindSafe(step).catch_unwind().await.is_err() {
                error!("the room panicked, and reloads from its record");
                self.unload();
            }
            self.update_listing();
            let exists = !matches!(self.state, State::Missing);
            if self.visitors.is_empty() && self.venue.retire(self.code, exists, &self.letters) {
                return;
            }
        }
    }

    /// Whom the room's work counts against.
    fn requester(&self) -> Requester {
        self.visitors.first().map(|(_, outbox)| outbox.requester()).unwrap_or_default()
    }

    fn deadline(&self) -> Option<Instant> {
        match &self.state {
            State::Loaded(room) => {
                let bot = self.venue.now(|cx| room.bot_deadline(cx)).filter(|_| self.thinking.is_none());
                room.deadline()
                    .into_iter()
                    .chain(bot)
                    .min()
                    .map(|at| self.venue.clock.instant(at).max(self.resume_at))
            }
            State::Unloaded => self.told.connections().next().map(|_| self.resume_at),
            State::Missing | State::Elsewhere => None,
        }
    }

    async fn step(&mut self, cue: Cue) {
        match cue {
            Cue::Letter(Letter::Arrive(connection, outbox)) => self.visitors.push((connection, outbox)),
            Cue::Letter(Letter::Order(errand)) => {
                let Errand { from, order, reply } = *errand;
                reply.send(self.obey(from, order).await).ok();
            }
            Cue::Letter(Letter::Depart(connection)) => {
                self.visitors.retain(|(visitor, _)| *visitor != connection);
                self.see_off_the_departed().await;
            }
            Cue::Letter(Letter::Reload) => {
                self.unload();
                self.resume_at = Instant::now();
            }
            Cue::Letter(Letter::Abandon) => self.abandon(),
            Cue::Deadline => drop(self.meet_deadline().await),
            Cue::Challenge => drop(Box::pin(self.hear_of_challenge()).await),
            Cue::Thought(thought) => {
                self.thinking = None;
                self.play_for_bot(thought.expect("a bot has panicked")).await.ok();
            }
        }
    }

    async fn obey(&mut self, from: ConnectionId, order: Order) -> Result<(), Refused> {
        for tried in 0..TRIES_WHILE_DECK_CHANGES {
            self.load().await?;
            let outcome = self.carry_out(from, order.clone()).await?;
            match self.store(outcome.write).await {
                Ok(()) => {
                    self.tell(outcome.notices);
                    return Ok(());
                }
                Err(StoreError::DeckChanged) => sleep(PAUSE_FOR_DECK * tried).await,
                Err(_) => return Err(self.why_not_stored().await),
            }
        }
        Err(Refused::Storage)
    }

    async fn carry_out(&mut self, from: ConnectionId, mut order: Order) -> Result<Outcome, Refused> {
        let stock = self.venue.choose_latest_deck(&mut order).await?;
        Ok(match (order, &mut self.state) {
            (Order::Command(command), State::Loaded(room)) => {
                self.venue.refresh_deck(room, &command).await?;
                room.supply(stock);
                self.venue.now(|cx| room.handle(from, command, cx))?
            }
            (Order::Command(_), State::Elsewhere) => return Err(Refused::Moving),
            (Order::Command(_), _) => return Err(Refused::NoSuchRoom(self.code)),
            (Order::Found(new), State::Missing) => {
                let (settings, seats, players) = *new;
                let mut room = Box::new(Room::new(self.code, settings, seats));
                room.supply(stock);
                let outcome = self.venue.now(|cx| room.found(players, cx))?;
                self.state = State::Loaded(room);
                outcome
            }
            (Order::Attempt(new), State::Missing) => {
                let (mut challenge, entrant) = (new.0.follow(), new.1);
                let mut room = Box::new(Room::for_attempt(self.code, challenge.current()));
                let outcome = self.venue.now(|cx| room.found(vec![(from, entrant)], cx))?;
                (self.state, self.challenge) = (State::Loaded(room), Some(challenge));
                outcome
            }
            (Order::Found(_) | Order::Attempt(_), _) => return Err(Refused::CodeInUse),
        })
    }

    async fn meet_deadline(&mut self) -> Result<(), Refused> {
        self.load().await?;
        let requester = self.requester();
        let State::Loaded(room) = &mut self.state else { return Ok(()) };
        let outcome = self.venue.now(|cx| room.handle_deadline(cx));
        if self.thinking.is_none() {
            let think =
                |turn: BotTurn| self.venue.thinkers.clone().run_for(requester, || turn.think()).boxed();
            self.thinking = self.venue.now(|cx| room.bot_turn(cx)).map(think);
        }
        self.store_then_tell(outcome).await
    }

    async fn hear_of_challenge(&mut self) -> Result<(), Refused> {
        let (Some(challenge), State::Loaded(room)) = (&mut self.challenge, &mut self.state) else {
            return Ok(());
        };
        let outcome = self.venue.now(|cx| room.handle_contest(challenge.current(), cx));
        self.store_then_tell(outcome).await
    }

    async fn play_for_bot(&mut self, chosen: BotMove) -> Result<(), Refused> {
        let State::Loaded(room) = &mut self.state else { return Ok(()) };
        let outcome = self.venue.now(|cx| room.handle_bot_move(chosen, cx));
        self.store_then_tell(outcome).await
    }

    /// Takes the lobby's lock only when the room's entry has changed, which no move does but the last.
    fn update_listing(&mut self) {
        let Some(lobby) = &self.venue.lobby else { return };
        let listing = if let State::Loaded(room) = &self.state { room.listing() } else { None };
        if listing.as_ref() != self.listed.as_deref() {
            self.listed = listing.clone().map(Box::new);
            lobby.update_for(self.requester(), self.code, listing);
        }
    }

    async fn store_then_tell(&mut self, outcome: Outcome) -> Result<(), Refused> {
        if self.store(outcome.write).await.is_err() {
            return Err(self.why_not_stored().await);
        }
        self.tell(outcome.notices);
        Ok(())
    }

    /// If it fails, the room is unloaded.
    async fn store(&mut self, write: Option<RoomWrite>) -> Result<(), StoreError> {
        let Some(write) = write else { return Ok(()) };
        let moves = write.actions.iter().filter_map(|append| append.timed.action.as_move()).count();
        let asked = Instant::now();
        if let Err(cause) = self.venue.store.write(write).await {
            debug!(%cause, "a write failed, so the room reloads from its record");
            self.unload();
            return Err(cause);
        }
        self.venue.metrics.commit_seconds.observe(asked.elapsed().as_secs_f64());
        self.venue.metrics.moves.inc_by(moves as u64);
        Ok(())
    }

    /// The store may be the first to know that an attempt's challenge has closed.
    async fn why_not_stored(&mut self) -> Refused {
        if let Some(challenge) = &self.challenge
            && Box::pin(challenge.has_closed()).await
        {
            self.resume_at = Instant::now();
            return Refused::ChallengeClosed;
        }
        Refused::Storage
    }

    fn tell(&mut self, notices: Vec<Notice>) {
        for Notice { to, message } in notices {
            let addressed = self.visitors.iter().filter(|(visitor, _)| to.contains(visitor));
            Outbox::send_to_all(addressed.map(|(_, outbox)| outbox), &message);
        }
        if let State::Loaded(room) = &self.state {
            self.told.clone_from(room.attendance());
        }
    }

    fn unload(&mut self) -> Refused {
        self.state = State::Unloaded;
        self.thinking = None;
        self.resume_at = Instant::now() + RETRY_AFTER;
        Refused::Storage
    }

    /// Sends everyone off to find the room again.
    fn abandon(&mut self) {
        let attendees: Vec<ConnectionId> = std::mem::take(&mut self.told).connections().collect();
        for (_, outbox) in self.visitors.iter().filter(|(visitor, _)| attendees.contains(visitor)) {
            outbox.close(Goodbye::Moved);
        }
        (self.state, self.thinking) = (State::Elsewhere, None);
    }

    async fn load(&mut self) -> Result<(), Refused> {
        if !matches!(self.state, State::Unloaded | State::Elsewhere) {
            return Ok(());
        }
        // Boxed, because it is rare and would otherwise be part of every room's task.
        match Box::pin(waking::replay(&self.venue, self.requester(), self.code)).await {
            Ok(stored) => Box::pin(self.wake(stored)).await,
            Err(Unwoken::Store(StoreError::Elsewhere)) => self.abandon(),
            Err(cause) => {
                error!(%cause, "the room could not be loaded");
                return Err(self.unload());
            }
        }
        // Seeing off those who have gone can store something, and fail to.
        if matches!(self.state, State::Unloaded) { Err(Refused::Storage) } else { Ok(()) }
    }

    async fn wake(&mut self, stored: Option<Woken>) {
        let Some(Woken { room: stored, stock, challenge }) = stored else {
            self.state = State::Missing;
            let to = std::mem::take(&mut self.told).connections().collect();
            self.tell(vec![Notice {
                to,
                message: ServerMessage::Error(Refused::NoSuchRoom(self.code).into()),
            }]);
            return;
        };
        let (mut room, outcome) = self.venue.now(|cx| Room::wake(self.code, stored, self.told.clone(), cx));
        if let Some(own) = room.deck() {
            room.learn(own, stock);
        }
        self.venue.store.touch(vec![self.code]);
        (self.state, self.challenge) = (State::Loaded(Box::new(room)), challenge);
        self.tell(outcome.notices);
        self.see_off_the_departed().await;
    }

    /// A room that is not loaded learns who has gone when it is.
    async fn see_off_the_departed(&mut self) {
        let gone = |connection: &ConnectionId| self.visitors.iter().all(|(visitor, _)| visitor != connection);
        for connection in self.told.connections().filter(gone).collect::<Vec<_>>() {
            if let State::Loaded(room) = &mut self.state
                && let Ok(outcome) = self.venue.now(|cx| room.handle(connection, Command::Disconnect, cx))
            {
                self.store_then_tell(outcome).await.ok();
            }
        }
    }
}

async fn or_never<T>(awaited: Option<impl Future<Output = T>>) -> T {
    match awaited {
        Some(awaited) => awaited.await,
        None => future::pending().await,
    }
}
