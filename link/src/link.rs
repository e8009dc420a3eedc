//! The state machine. Every `now` is the time since any fixed moment.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{
    ChallengeMessage, ClientMessage, ConnectionMessage, Direction, Envelope, ErrorCode, Event, GameMessage,
    HistoryMessage, JoinMessage, LeftReason, LobbyMessage, PROTOCOL, Phase, Pulse, Reason, Refusal, RoomCode,
    RoomMessage, ServerMessage, Snapshot, Token, Wish,
};

use crate::{
    End, Goal, NotDone, Output, Play, SILENT, Timing,
    backoff::Backoff,
    in_flight::InFlight,
    wishes::{Wishes, is_question},
};

/// How long a server that was given up on might still carry out the join that it was sent.
const LATE_JOIN_WITHIN: Duration = Duration::from_secs(120);

/// No server can make a link ping more often than this.
const SHORTEST_QUIET: Duration = Duration::from_secs(1);

/// How long a connection gets to answer when it is in doubt.
const PROOF_OF_LIFE: Duration = Duration::from_secs(3);

pub struct Link {
    name: String,
    token: Option<Token>,
    goal: Goal,
    timing: Timing,
    backoff: Backoff,
    stage: Stage,
    view: Option<Snapshot>,
    in_flight: Option<InFlight>,
    wishes: Wishes,
    /// The pings sent on this socket, and the pongs heard on it.
    pings: (u64, u64),
    parting: Parting,
    /// It wants the seat that the player already has, and never a new one.
    returning: bool,
    /// It keeps trying even before it has had a seat.
    persistent: bool,
    /// This socket has been sent the challenge that the link follows.
    following: bool,
    last_heard: Duration,
    /// How the server wants a seated link to check on it.
    pulse: Option<Pulse>,
    /// Since when the server has owed an answer.
    asked_at: Option<Duration>,
    /// When each join was left unanswered. If one lands late, it replaces this very link.
    abandoned_joins: Vec<Duration>,
    outputs: VecDeque<Output>,
}

#[derive(Clone, Copy, PartialEq)]
enum Parting {
    No,
    /// It keeps the seat, and ends once all that was asked for is confirmed.
    Closing,
    /// It gives up the seat, once its last remarks are confirmed.
    Leaving,
    /// That has been asked for on this socket.
    LeaveSent,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Dialling,
    /// `hello` and the goal's request are sent. A link that wants no room stays here.
    Greeting,
    Seated,
    /// Events were missed, and a snapshot is on its way.
    Syncing,
    Resting {
        until: Duration,
    },
    Ended,
}

impl Link {
    /// Starts connecting. `seed` is for the jitter of retries.
    pub fn new(
        name: String,
        token: Option<Token>,
        goal: Goal,
        timing: Timing,
        seed: u64,
        now: Duration,
    ) -> Self {
        Self {
            name,
            token,
            goal,
            timing,
            backoff: Backoff::new(seed),
            stage: Stage::Dialling,
            view: None,
            in_flight: None,
            wishes: Wishes::new(seed),
            pings: (0, 0),
            parting: Parting::No,
            returning: false,
            persistent: false,
            following: false,
            last_heard: now,
            pulse: None,
            asked_at: Some(now),
            abandoned_joins: Vec::new(),
            outputs: VecDeque::from([Output::Connect]),
        }
    }

    pub fn next_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// The room as last heard of.
    pub fn view(&self) -> Option<&Snapshot> {
        self.view.as_ref()
    }

    pub fn is_seated(&self) -> bool {
        matches!(self.stage, Stage::Seated | Stage::Syncing)
    }

    pub(crate) fn is_reconnecting(&self) -> bool {
        !self.is_seated() && !self.has_ended() && (self.view.is_some() || self.backoff.has_failed())
    }

    /// Makes a [`Goal::Join`] take no new seat. With `persistent`, it keeps trying from the start.
    pub(crate) fn return_only(&mut self, persistent: bool) {
        (self.returning, self.persistent) = (true, persistent);
    }

    /// The name for later greetings.
    pub(crate) fn adopt_name(&mut self, name: String) {
        self.name = name;
    }

    pub fn has_ended(&self) -> bool {
        self.stage == Stage::Ended
    }

    pub fn in_flight(&self) -> Option<Play> {
        self.in_flight.as_ref().map(|sent| sent.play)
    }

    /// The server has asked to try the move in flight again later.
    pub fn is_retrying_move(&self) -> bool {
        self.in_flight.as_ref().is_some_and(|sent| sent.retry_at.is_some())
    }

    /// Makes a move, now or as soon as the link is back. Declines while another is in flight, or a request that
    /// must come first.
    pub fn play(&mut self, play: Play, now: Duration) -> bool {
        let ready = self.in_flight.is_none() && !self.has_ended() && !self.wishes.holds_up_moves(self.view());
        let Some(view) = self.view.as_ref().filter(|view| ready && view.phase == Phase::Playing) else {
            return false;
        };
        self.in_flight = Some(InFlight::new(play, view));
        if self.is_seated() {
            self.send_move(now);
        }
        true
    }

    /// Like [`play`](Self::play) for 2048 alone, where a slide need not wait for those before it. One that turns out
    /// to move nothing is dropped.
    pub fn press(&mut self, dir: Direction, now: Duration) -> bool {
        if self.wishes.holds_up_moves(self.view()) {
            return false;
        }
        let Some(sent) = &mut self.in_flight else {
            let view = self.view.as_ref().filter(|view| view.phase == Phase::Playing && !self.has_ended());
            let Some(view) = view else { return false };
            self.in_flight = InFlight::key(dir, view);
            if self.is_seated() {
                self.send_move(now);
            }
            return true;
        };
        let (is_taken, is_held) = (sent.follow_with(dir), sent.retry_at.is_some());
        if is_taken && !is_held && self.stage == Stage::Seated {
            self.outputs.push_back(Output::Send(GameMessage::Key { dir, ply: None }.into()));
        }
        is_taken
    }

    /// The keys behind the move in flight.
    pub fn keys_behind(&self) -> Vec<Direction> {
        self.in_flight.iter().flat_map(InFlight::keys_behind).collect()
    }

    /// Asks for something that is not a move, after all that was asked for before it. It counts once, or comes
    /// back as [`Output::NotDone`].
    pub fn request(&mut self, message: impl Into<ClientMessage>, now: Duration) {
        let message = message.into();
        match message {
            // A hand is of no use once it is late.
            ClientMessage::Game(GameMessage::Point { .. }) if self.is_seated() => {
                self.outputs.push_back(Output::Send(message.into()))
            }
            ClientMessage::Game(GameMessage::Point { .. }) => {}
            _ if self.has_ended() || self.wishes.is_full() => self.report(message, unconfirmed()),
            _ => self.wishes.add(message, self.view.as_ref()),
        }
        self.send_what_is_due(now);
    }

    /// The requests that are not yet confirmed, in their order.
    pub fn wishes(&self) -> impl Iterator<Item = &ClientMessage> {
        self.wishes.messages()
    }

    /// Ends the link once this socket has seen through all that was asked for. The seat is kept.
    pub fn close(&mut self, now: Duration) {
        if self.parting == Parting::No {
            self.parting = Parting::Closing;
            self.send_what_is_due(now);
        }
    }

    /// Gives up the seat, and keeps trying until the server confirms it.
    pub fn leave(&mut self, now: Duration) {
        self.parting = Parting::Leaving;
        self.wishes.keep_only_remarks();
        self.in_flight = None;
        let has_nothing_to_give_up = match self.goal {
            Goal::QuickMatch(_) | Goal::Ask(_) | Goal::Watch(_) | Goal::Claim(..) => true,
            Goal::Create(_) | Goal::Join(_) | Goal::JoinUnlessOffline(_) => {
                self.stage == Stage::Dialling && !self.returning
            }
        };
        if self.is_seated() {
            self.send_what_is_due(now);
        } else if self.awaits_token() && self.view.is_none() && !self.has_ended() {
            self.end(End::Left);
        } else if self.stage == Stage::Greeting && matches!(self.goal, Goal::QuickMatch(_)) {
            self.ask(LobbyMessage::CancelMatch, now);
        } else if has_nothing_to_give_up && !self.has_ended() {
            self.end(End::Left);
        }
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        match self.stage {
            Stage::Ended => None,
            Stage::Resting { until } => Some(until),
            _ => [self.move_retry_at(), self.wishes.retry_at(), Some(self.heartbeat_at())]
                .into_iter()
                .flatten()
                .min(),
        }
    }

    pub fn tick(&mut self, now: Duration) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        if matches!(self.stage, Stage::Resting { .. }) {
            self.stage = Stage::Dialling;
            self.asked_at = Some(now);
            self.outputs.push_back(Output::Connect);
        } else if self.move_retry_at().is_some_and(|at| at <= now) {
            self.send_move(now);
        } else if self.wishes.retry_at().is_some_and(|at| at <= now) {
            self.wishes.doubt(None);
            self.send_what_is_due(now);
        } else if self.asked_at.is_some() {
            self.closed(SILENT, now);
        } else {
            self.ask(ConnectionMessage::Ping, now);
            self.expect_answer_within(self.pulse().1, now);
        }
    }

    fn expect_answer_within(&mut self, patience: Duration, now: Duration) {
        let late = (now + patience).saturating_sub(self.timing.patience);
        self.asked_at = self.asked_at.map(|asked| asked.min(late));
    }

    /// The player or the network is back, so a wait ends now, and a connection must soon show that it lives.
    pub fn hurry(&mut self, now: Duration) {
        match &mut self.stage {
            Stage::Resting { until } => {
                *until = now;
                self.backoff.restart();
            }
            Stage::Ended => return,
            _ if self.view.is_none() => return,
            stage => {
                if *stage != Stage::Dialling && self.asked_at.is_none() {
                    self.ask(ConnectionMessage::Ping, now);
                }
                self.expect_answer_within(PROOF_OF_LIFE, now);
            }
        }
        self.tick(now);
    }

    pub fn opened(&mut self, now: Duration) {
        if self.stage == Stage::Dialling {
            (self.stage, self.following, self.pings) = (Stage::Greeting, false, (0, 0));
            let hello = ClientMessage::Connection(ConnectionMessage::Hello {
                protocol: PROTOCOL,
                name: self.name.clone(),
                token: self.token.clone(),
            });
            self.ask(hello, now);
            if !self.awaits_token() {
                self.pursue_goal(now);
            }
        }
    }

    /// Whatever a new player made before their token had arrived would be lost with that answer, and made twice.
    fn awaits_token(&self) -> bool {
        self.token.is_none() && !matches!(&self.goal, Goal::Ask(message) if is_question(message))
    }

    fn pursue_goal(&mut self, now: Duration) {
        // A room that has slept since cannot tell whether that wish has counted, and must not guess.
        let wish = self.wishes.unconfirmed().filter(|_| self.view.is_some());
        let wish = wish.map(|it| Wish { round: None, ..it });
        self.ask(Envelope { message: self.opening_request(), wish }, now);
        self.send_what_is_due(now);
    }

    /// The socket closed, or never opened.
    pub fn closed(&mut self, cause: &str, now: Duration) {
        if self.stage == Stage::Greeting {
            self.abandoned_joins.push(now);
        }
        if !matches!(self.stage, Stage::Resting { .. } | Stage::Ended) {
            self.retry_or(End::Unreachable(cause.to_owned()), now);
        }
    }

    pub fn received(&mut self, text: &str, now: Duration) {
        if matches!(self.stage, Stage::Dialling | Stage::Resting { .. } | Stage::Ended) {
            return;
        }
        self.last_heard = now;
        // The answer to a wish is owed until its pong, whatever else comes.
        self.asked_at = (self.pings.0 > self.pings.1 && self.wishes.unconfirmed().is_some()).then_some(now);
        match ServerMessage::parse(text) {
            Ok(ServerMessage::Welcome(welcome)) => {
                let was_awaited = self.awaits_token();
                self.token = Some(welcome.token.clone());
                let unhurried = |after_ms| Pulse { after_ms, within_ms: u32::MAX };
                self.pulse = welcome.pulse.or(welcome.ping_after_ms.map(unhurried));
                self.outputs.push_back(Output::Welcomed(welcome));
                if was_awaited {
                    self.pursue_goal(now);
                }
            }
            Ok(ServerMessage::Snapshot(snapshot)) => self.replace_view(snapshot, now),
            Ok(ServerMessage::Events { seq, events }) => self.advance_view(seq, events, now),
            Ok(ServerMessage::Error(refusal)) => self.refused(refusal, now),
            Ok(ServerMessage::Left { reason: Some(LeftReason::Moved) }) => {
                let refusal = Refusal::new(ErrorCode::NotPlaying, "Your seat has moved to another device.");
                self.end(End::Refused(refusal.because(Reason::of("seat_moved"))))
            }
            Ok(ServerMessage::Left { reason }) => self.end(reason.map_or(End::Left, |_| End::Removed)),
            Ok(ServerMessage::Pong) => {
                (self.pings.1, self.asked_at) = (self.pings.1 + 1, None);
                if self.wishes.confirm(self.pings.1) {
                    self.backoff.reset();
                    self.outputs.push_back(Output::Confirmed);
                }
            }
            // If something unreadable held events, the gap in `seq` fetches a snapshot.
            Ok(ServerMessage::Claiming { .. } | ServerMessage::Unknown) | Err(_) => {}
            Ok(message) => {
                if let ServerMessage::Challenge(challenge) = &message {
                    self.follow_challenge(challenge.code, now);
                }
                self.outputs.push_back(Output::Message(message));
            }
        }
        self.send_what_is_due(now);
    }

    /// Sends the next wish, or with none left, parts.
    fn send_what_is_due(&mut self, now: Duration) {
        let is_connected = self.stage == Stage::Seated || self.is_outside();
        let (view, is_moving) = (self.view.as_ref(), self.in_flight.is_some());
        let waiting = self.wishes.messages().count();
        if is_connected && let Some(wish) = self.wishes.take_due(view, is_moving, self.pings.0 + 1) {
            // A later `hello` with the old name would change it back.
            if let ClientMessage::Connection(ConnectionMessage::Rename { name }) = &wish.message {
                self.name.clone_from(name);
            }
            self.ask(wish, now);
            self.ask(ConnectionMessage::Ping, now);
        }
        if self.wishes.messages().count() < waiting {
            self.outputs.push_back(Output::Confirmed);
        }
        let is_done = self.wishes.messages().all(is_question) && !is_moving;
        match self.parting {
            Parting::Leaving if self.is_seated() && self.wishes.is_empty() => {
                self.parting = Parting::LeaveSent;
                self.ask(RoomMessage::Leave, now);
            }
            Parting::Closing if !self.has_ended() && (is_done || !is_connected && !self.is_seated()) => {
                self.end(End::Left)
            }
            _ => {}
        }
    }

    fn is_leaving(&self) -> bool {
        matches!(self.parting, Parting::Leaving | Parting::LeaveSent)
    }

    fn report(&mut self, message: ClientMessage, refusal: Refusal) {
        self.outputs.push_back(Output::NotDone(Box::new(NotDone { message, refusal })));
    }

    /// Standings on a wall must come back by themselves, and a challenge must not be made twice.
    fn follow_challenge(&mut self, code: RoomCode, now: Duration) {
        let Goal::Ask(question) = &mut self.goal else { return };
        let asked = std::mem::replace(
            question,
            ClientMessage::Challenge(ChallengeMessage::Standings { challenge: code.into() }),
        );
        (self.persistent, self.following) = (true, true);
        self.backoff.reset();
        if matches!(asked, ClientMessage::Challenge(ChallengeMessage::CreateChallenge(_))) {
            self.ask(self.opening_request(), now);
        }
    }

    fn replace_view(&mut self, snapshot: Box<Snapshot>, now: Duration) {
        let (arrived, synced) = (self.stage == Stage::Greeting, self.stage == Stage::Syncing);
        self.stage = Stage::Seated;
        self.goal = snapshot.you.map_or(Goal::Watch(snapshot.room), |_| Goal::Join(snapshot.room));
        self.returning = snapshot.you.is_some();
        self.view = Some((*snapshot).clone());
        self.outputs.push_back(Output::Snapshot(snapshot));
        self.settle_move();
        // A refusal has ended their run.
        if synced && self.in_flight.as_ref().is_some_and(InFlight::is_key) {
            self.send_move(now);
        }
        if arrived {
            self.backoff.reset();
            self.send_move(now);
        }
    }

    fn advance_view(&mut self, seq: u64, events: Vec<Event>, now: Duration) {
        let Some(view) = self.view.as_ref().filter(|_| self.stage == Stage::Seated) else { return };
        // On a copy, because events that do not fit can leave a view half updated.
        let mut next = view.clone();
        if next.apply(seq, &events).is_ok() {
            self.view = Some(next);
            self.outputs.push_back(Output::Events(events));
            self.settle_move();
        } else {
            self.sync(now);
        }
    }

    fn refused(&mut self, refusal: Refusal, now: Duration) {
        let passing = matches!(refusal.code, ErrorCode::Unavailable | ErrorCode::RateLimited);
        let is_about_a_wish = refusal.wish.is_some() && (self.is_seated() || self.following);
        match refusal.code {
            _ if is_about_a_wish => self.wish_refused(refusal, now),
            _ if self.following => self.outputs.push_back(Output::Refused(refusal)),
            // Until its challenge closes, a game is shown only to its own player, and without its seed.
            ErrorCode::NoSuchGame
                if refusal.challenge
                    && let Goal::Ask(ClientMessage::History(HistoryMessage::Record { id })) = self.goal =>
            {
                self.ask(HistoryMessage::Review { id }, now)
            }
            // A second attempt to leave, after the first got through unheard.
            ErrorCode::RoomFull | ErrorCode::NoSuchRoom | ErrorCode::NotPlaying | ErrorCode::Removed
                if self.is_leaving() =>
            {
                self.end(End::Left)
            }
            ErrorCode::Replaced if self.blame_abandoned_join(now) => {
                self.retry_or(End::Refused(refusal), now)
            }
            ErrorCode::Replaced => self.end(End::Refused(refusal)),
            // Only a snapshot can be trusted after a refused `sync`, and a new join brings one.
            _ if passing && (self.stage != Stage::Seated || self.is_leaving()) => {
                self.retry_or(End::Refused(refusal), now)
            }
            _ if self.stage == Stage::Greeting => self.end(End::Refused(refusal)),
            // It may answer an earlier copy of a move, so the snapshot's `ply` decides.
            ErrorCode::Stale => self.sync(now),
            ErrorCode::NotPlaying | ErrorCode::NotYourTurn | ErrorCode::IllegalMove => {
                self.in_flight = None;
                self.outputs.push_back(Output::Refused(refusal));
            }
            _ => match &mut self.in_flight {
                Some(sent) if passing => sent.retry_at = Some(now + self.backoff.next_wait(&self.timing)),
                _ => self.outputs.push_back(Output::Refused(refusal)),
            },
        }
    }

    fn wish_refused(&mut self, refusal: Refusal, now: Duration) {
        if refusal.wish != self.wishes.unconfirmed().map(|wish| wish.number) {
            return;
        }
        // A write that failed may have happened, and a second try tells.
        if refusal.code == ErrorCode::Unavailable && self.wishes().next().is_some_and(|it| !is_question(it)) {
            self.wishes.doubt(Some(now + self.backoff.next_wait(&self.timing)));
        } else if let Some(message) = self.wishes.settle() {
            self.report(message, refusal);
        }
    }

    fn opening_request(&self) -> ClientMessage {
        match &self.goal {
            Goal::Join(room) if self.returning => {
                ClientMessage::Join(JoinMessage::Return { room: room.to_string(), leave: self.is_leaving() })
            }
            goal => goal.request(),
        }
    }

    /// Each is blamed once, so that another window of the same player still gets the seat in the end.
    fn blame_abandoned_join(&mut self, now: Duration) -> bool {
        self.abandoned_joins.retain(|&at| now < at + LATE_JOIN_WITHIN);
        self.abandoned_joins.pop().is_some()
    }

    /// Forgets the move in flight once the room has moved past it.
    fn settle_move(&mut self) {
        let Some(view) = &self.view else { return };
        if let Some(sent) = self.in_flight.take_if(|sent| !sent.is_due_in(view)) {
            if sent.has_keys_in_doubt(view) {
                let refusal = Refusal::new(ErrorCode::Stale, "The last keys were not played.");
                self.outputs.push_back(Output::Refused(refusal.because(Reason::of("keys_lost"))));
            }
            self.in_flight = sent.after(view);
            self.backoff.reset();
        }
        // After an undo, the board can change with no move.
        self.in_flight = self.in_flight.take().and_then(|sent| sent.unless_blocked_in(view));
    }

    fn send_move(&mut self, now: Duration) {
        let Some(sent) = &mut self.in_flight else { return };
        sent.retry_at = None;
        sent.messages().into_iter().for_each(|message| self.ask(message, now));
    }

    fn sync(&mut self, now: Duration) {
        if self.stage == Stage::Seated {
            self.stage = Stage::Syncing;
            self.ask(RoomMessage::Sync, now);
        }
    }

    /// Sends a message that the server always answers.
    fn ask(&mut self, message: impl Into<Envelope>, now: Duration) {
        let message = message.into();
        self.pings.0 += u64::from(message.message == ClientMessage::Connection(ConnectionMessage::Ping));
        self.asked_at.get_or_insert(now);
        self.outputs.push_back(Output::Send(message));
    }

    /// A seat once held is worth trying for ever. Before that, the player should hear what is wrong.
    fn retry_or(&mut self, end: End, now: Duration) {
        if self.view.is_none() && !self.persistent || self.parting == Parting::Closing {
            return self.end(end);
        }
        self.wishes.doubt(None);
        if self.parting == Parting::LeaveSent {
            self.parting = Parting::Leaving;
        }
        self.stage = Stage::Resting { until: now + self.backoff.next_wait(&self.timing) };
        self.outputs.push_back(Output::Disconnect);
    }

    pub(crate) fn end(&mut self, end: End) {
        self.stage = Stage::Ended;
        self.in_flight = None;
        while let Some(message) = self.wishes.settle() {
            if !is_question(&message) {
                self.report(message, unconfirmed());
            }
        }
        self.outputs.extend([Output::Disconnect, Output::Ended(end)]);
    }

    /// Connected, with no room to wait for before a request can go out.
    fn is_outside(&self) -> bool {
        self.stage == Stage::Greeting
            && matches!(self.goal, Goal::QuickMatch(_) | Goal::Ask(_))
            && !self.awaits_token()
    }

    fn heartbeat_at(&self) -> Duration {
        self.asked_at.map_or(self.last_heard + self.pulse().0, |asked| asked + self.timing.patience)
    }

    /// The silence before a ping, and the wait for its answer.
    fn pulse(&self) -> (Duration, Duration) {
        let Timing { quiet, patience, .. } = self.timing;
        let millis = |ms: u32| Duration::from_millis(ms.into());
        match self.pulse.filter(|_| self.is_seated() || self.following) {
            Some(Pulse { after_ms, within_ms }) => (
                millis(after_ms).max(SHORTEST_QUIET).min(quiet),
                millis(within_ms).max(PROOF_OF_LIFE).min(patience),
            ),
            None => (quiet, patience),
        }
    }

    fn move_retry_at(&self) -> Option<Duration> {
        self.in_flight.as_ref().filter(|_| self.is_seated())?.retry_at
    }
}

fn unconfirmed() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "The connection was lost, so that may not have arrived.")
        .because(Reason::of("unconfirmed"))
}
