//! The task that drives one room. It stores what a command changed, and only then tells anyone.

use std::{future, mem, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use flipshift_engine::{
    record::{PlayerId, RoomWrite},
    room::{BotMove, Command, ConnectionId, Context, Moment, Notice, Outcome, Presence, Room},
};
use flipshift_protocol::{ListedRoom, Problem, RoomCode, ServerMessage};
use futures_util::{FutureExt, future::BoxFuture};
use tracing::{debug, error};

use super::{
    Connection, Inbox, Mail, RoomOp, RoomRequest, Rooms,
    loading::{self, LoadError, LoadedRoom},
};
use crate::{
    JobFailed,
    challenges::ChallengeWatch,
    limits::Requester,
    outbox::{CloseReason, Outbox},
    store::StoreError,
};

/// After a failure, a room leaves the store alone this long, unless a player asks for something.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// A request is applied again if its deck changed before it was stored. The pause lets that change commit.
const TRIES_WHILE_DECK_CHANGES: u32 = 6;
const PAUSE_FOR_DECK: Duration = Duration::from_millis(20);

enum Wakeup {
    Deadline,
    ChallengeChanged,
    BotMove(Result<BotMove, JobFailed>),
    Mail(Mail),
}

#[derive(Default)]
enum State {
    /// The room has not been read yet, or was dropped because it may be ahead of the store.
    #[default]
    Unloaded,
    Missing,
    /// Another node ran the room when this one last looked.
    Elsewhere,
    Loaded(Box<Room>),
}

pub struct Driver {
    code: RoomCode,
    rooms: Arc<Rooms>,
    inbox: Inbox,
    connections: Vec<Connection>,
    state: State,
    /// Who is present, as the players last heard it. A reload carries on from this.
    told: Presence,
    /// No deadline fires before this.
    resume_at: Moment,
    /// The move that a bot is choosing. The room answers its people meanwhile.
    bot_move: Option<BoxFuture<'static, Result<BotMove, JobFailed>>>,
    /// What the lobby shows of this room.
    listed: Option<Box<ListedRoom>>,
    /// Set if the room is an attempt at a challenge.
    challenge: Option<Box<ChallengeWatch>>,
}

impl Driver {
    pub fn new(code: RoomCode, rooms: Arc<Rooms>, inbox: Inbox) -> Self {
        let (connections, state, told, resume_at, bot_move, listed, challenge) = Default::default();
        Self { code, rooms, inbox, connections, state, told, resume_at, bot_move, listed, challenge }
    }

    /// Runs until the room has no connections. Rare futures are boxed here and below, to keep each task small.
    pub async fn run(&mut self) {
        debug!("the room is awake");
        loop {
            let timer = self.deadline().map(|at| self.rooms.services.runtime.sleep_until(at));
            let wakeup = tokio::select! {
                biased;
                () = or_never(timer) => Wakeup::Deadline,
                () = or_never(self.challenge.as_mut().map(|it| Box::pin(it.changed()))) => Wakeup::ChallengeChanged,
                chosen = or_never(self.bot_move.as_mut()) => Wakeup::BotMove(chosen),
                Ok(mail) = self.inbox.recv() => Wakeup::Mail(mail),
            };
            // A panic drops the reply, which its sender takes as `unavailable`.
            if AssertUnwindSafe(Box::pin(self.step(wakeup))).catch_unwind().await.is_err() {
                error!("the room panicked, and reloads from its record");
                self.unload();
            }
            self.update_listing();
            let exists = !matches!(self.state, State::Missing);
            if self.connections.is_empty() && self.rooms.try_sleep(self.code, exists) {
                return;
            }
        }
    }

    /// Whom the room's work counts against.
    fn requester(&self) -> Requester {
        self.connections.first().map(|it| it.outbox.requester()).unwrap_or_default()
    }

    fn deadline(&self) -> Option<Moment> {
        match &self.state {
            State::Loaded(room) => {
                let bot =
                    room.bot_deadline(self.rooms.services.context()).filter(|_| self.bot_move.is_none());
                room.deadline().into_iter().chain(bot).min().map(|at| at.max(self.resume_at))
            }
            State::Unloaded => self.told.connections().next().map(|_| self.resume_at),
            State::Missing | State::Elsewhere => None,
        }
    }

    async fn step(&mut self, wakeup: Wakeup) {
        match wakeup {
            Wakeup::Mail(Mail::Connected(connection)) => self.connections.push(connection),
            Wakeup::Mail(Mail::Request(request)) => {
                let RoomRequest { from, op, reply } = *request;
                reply.send(self.answer(from, op).await).ok();
            }
            Wakeup::Mail(Mail::Disconnected(id)) => {
                self.connections.retain(|it| it.id != id);
                self.report_disconnects().await;
            }
            Wakeup::Mail(Mail::Reload) => {
                self.unload();
                self.resume_at = Moment::START;
            }
            Wakeup::Mail(Mail::Abandon) => self.abandon(),
            Wakeup::Mail(Mail::Forget(order)) => Box::pin(self.forget(order.0)).await,
            Wakeup::Mail(Mail::IsWaiting(question)) => {
                let (table, reply) = *question;
                let is_waiting = |room: &Room| room.is_waiting(table.friend, table.player);
                reply.send(matches!(&self.state, State::Loaded(room) if is_waiting(room))).ok();
            }
            Wakeup::Deadline => self.meet_deadline().await,
            Wakeup::ChallengeChanged => {
                let Some(challenge) = self.challenge.as_mut().map(|it| it.current()) else { return };
                Box::pin(self.advance(|room, cx| Some(room.handle_challenge(challenge, cx)))).await;
            }
            Wakeup::BotMove(chosen) => {
                self.bot_move = None;
                let chosen = chosen.expect("a bot has panicked");
                self.advance(|room, cx| Some(room.handle_bot_move(chosen, cx))).await;
            }
        }
    }

    async fn answer(&mut self, from: ConnectionId, op: RoomOp) -> Result<(), Problem> {
        for tried in 0..TRIES_WHILE_DECK_CHANGES {
            if !self.load().await {
                break;
            }
            let outcome = self.apply(from, op.clone()).await?;
            match self.store(outcome.write).await {
                Ok(()) => {
                    self.tell(outcome.notices);
                    return Ok(());
                }
                Err(StoreError::DeckChanged) => {
                    self.rooms.services.runtime.sleep(PAUSE_FOR_DECK * tried).await
                }
                // Another node has just made a room under this code.
                Err(StoreError::Elsewhere) if !matches!(op, RoomOp::Command(_)) => {
                    return Err(Problem::CodeInUse);
                }
                Err(_) if self.notice_closed_challenge().await => return Err(Problem::ChallengeClosed),
                Err(_) => break,
            }
        }
        Err(Problem::Storage)
    }

    async fn apply(&mut self, from: ConnectionId, op: RoomOp) -> Result<Outcome, Problem> {
        let services = &*self.rooms.services;
        let (mut room, players, challenge) = match (op, &mut self.state) {
            (RoomOp::Command(mut command), State::Loaded(room)) => {
                services.supply_decks(room, &mut command).await?;
                return room.handle(from, command, services.context());
            }
            (RoomOp::Command(_), State::Elsewhere) => return Err(Problem::RoomMoving),
            (RoomOp::Command(_), _) => return Err(Problem::NoSuchRoom { room: self.code }),
            (RoomOp::Create(new), State::Missing) => {
                let (settings, seats, players) = *new;
                let (settings, deck) = services.with_latest_deck(settings).await?;
                let mut room = Box::new(Room::new(self.code, settings, seats));
                room.offer_deck(deck);
                (room, players, None)
            }
            (RoomOp::CreateAttempt(new), State::Missing) => {
                let (mut challenge, entrant) = (new.0.watch(), new.1);
                let room = Box::new(Room::for_attempt(self.code, challenge.current()));
                (room, vec![(from, entrant)], Some(challenge))
            }
            (RoomOp::Create(_) | RoomOp::CreateAttempt(_), _) => return Err(Problem::CodeInUse),
        };
        let outcome = room.create(players, services.context())?;
        (self.state, self.challenge) = (State::Loaded(room), challenge);
        Ok(outcome)
    }

    async fn meet_deadline(&mut self) {
        let (is_loaded, requester) = (self.load().await, self.requester());
        let (true, State::Loaded(room)) = (is_loaded, &mut self.state) else { return };
        let outcome = room.handle_deadline(self.rooms.services.context());
        if self.bot_move.is_none()
            && let Some(turn) = room.bot_turn(self.rooms.services.context())
        {
            let workers = self.rooms.bot_workers.clone();
            self.bot_move =
                Some(async move { workers.next_for(requester).await.run(|| turn.think()).await }.boxed());
        }
        self.advance(|_, _| Some(outcome)).await;
    }

    /// Makes a change that no request waits for, if the room is loaded. It is stored, and then told.
    async fn advance(&mut self, change: impl FnOnce(&mut Room, Context) -> Option<Outcome>) {
        let State::Loaded(room) = &mut self.state else { return };
        let Some(outcome) = change(room, self.rooms.services.context()) else { return };
        match self.store(outcome.write).await {
            Ok(()) => self.tell(outcome.notices),
            Err(_) => _ = self.notice_closed_challenge().await,
        }
    }

    /// Unloads the room if the write fails.
    async fn store(&mut self, write: Option<RoomWrite>) -> Result<(), StoreError> {
        let Some(write) = write else { return Ok(()) };
        let moves = write.actions.iter().filter_map(|append| append.timed.action.as_move()).count();
        let services = &*self.rooms.services;
        let began = services.now();
        if let Err(cause) = services.store.write(write).await {
            debug!(%cause, "a write failed, so the room reloads from its record");
            self.unload();
            return Err(cause);
        }
        services.metrics.committed(services.now() - began, moves);
        Ok(())
    }

    /// A write also fails when the store is the first to know that an attempt's challenge has closed. This says
    /// whether that is so, and then lets the room reload at once.
    async fn notice_closed_challenge(&mut self) -> bool {
        let Some(challenge) = &self.challenge else { return false };
        let has_closed = Box::pin(challenge.has_closed()).await;
        if has_closed {
            self.resume_at = Moment::START;
        }
        has_closed
    }

    fn tell(&mut self, notices: Vec<Notice>) {
        for Notice { to, message } in notices {
            let addressed = self.connections.iter().filter(|it| to.contains(&it.id));
            Outbox::send_to_all(addressed.map(|it| &it.outbox), &message);
        }
        if let State::Loaded(room) = &self.state {
            self.told = room.presence();
        }
    }

    /// Takes the lobby's lock only when the room's entry has changed, which no move does but the last.
    fn update_listing(&mut self) {
        let Some(list) = &self.rooms.list else { return };
        let listing = if let State::Loaded(room) = &self.state { room.listing() } else { None };
        if listing.as_ref() != self.listed.as_deref() {
            self.listed = listing.clone().map(Box::new);
            list.update(self.requester(), self.code, listing);
        }
    }

    fn unload(&mut self) {
        (self.state, self.bot_move) = (State::Unloaded, None);
        self.resume_at = self.rooms.services.now() + RETRY_AFTER;
    }

    /// The store gives a room back without those who are erased, so one that has the player only needs to reload.
    async fn forget(&mut self, erased: PlayerId) {
        let was_present = self.told.forget(erased);
        let is_theirs = self.challenge.as_ref().is_some_and(|it| it.owner() == Some(erased));
        if matches!(&self.state, State::Loaded(room) if was_present || is_theirs || room.mentions(erased)) {
            self.unload();
            self.load().await;
        }
    }

    /// Closes the connections of everyone present, so that their clients look for the room again.
    fn abandon(&mut self) {
        let present: Vec<ConnectionId> = mem::take(&mut self.told).connections().collect();
        for connection in self.connections.iter().filter(|it| present.contains(&it.id)) {
            connection.outbox.close(CloseReason::Moved);
        }
        (self.state, self.bot_move) = (State::Elsewhere, None);
    }

    /// Reads the room unless that has been done. Gives `false` if the store failed.
    async fn load(&mut self) -> bool {
        if matches!(self.state, State::Unloaded | State::Elsewhere) {
            match Box::pin(loading::load(&self.rooms, self.requester(), self.code)).await {
                Ok(loaded) => Box::pin(self.wake(loaded)).await,
                Err(LoadError::Store(StoreError::Elsewhere)) => self.abandon(),
                Err(cause) => {
                    error!(%cause, "the room could not be loaded");
                    self.unload();
                }
            }
        }
        !matches!(self.state, State::Unloaded)
    }

    async fn wake(&mut self, loaded: Option<LoadedRoom>) {
        let Some(LoadedRoom { room, deck, challenge }) = loaded else {
            (self.state, self.challenge) = (State::Missing, None);
            let to = mem::take(&mut self.told).connections().collect();
            let message = ServerMessage::Error(Problem::NoSuchRoom { room: self.code }.into());
            return self.tell(vec![Notice { to, message }]);
        };
        let (mut room, outcome) =
            Room::wake(self.code, room, self.told.clone(), self.rooms.services.context());
        if let Some(own) = room.deck() {
            room.update_deck(own, deck);
        }
        self.rooms.services.store.touch(vec![self.code]);
        (self.state, self.challenge) = (State::Loaded(Box::new(room)), challenge);
        self.tell(outcome.notices);
        self.advance(Room::dismiss_former_players).await;
        self.report_disconnects().await;
    }

    /// Tells the room who has gone. A room that is not loaded is told once it is.
    async fn report_disconnects(&mut self) {
        let is_gone = |id: &ConnectionId| self.connections.iter().all(|it| it.id != *id);
        for id in self.told.connections().filter(is_gone).collect::<Vec<_>>() {
            self.advance(|room, cx| room.handle(id, Command::Disconnect, cx).ok()).await;
        }
    }
}

async fn or_never<T>(awaited: Option<impl Future<Output = T>>) -> T {
    match awaited {
        Some(awaited) => awaited.await,
        None => future::pending().await,
    }
}
