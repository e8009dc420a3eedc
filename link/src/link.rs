//! The state machine. Every `now` is the time since any fixed moment.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{
    ClientMessage, Direction, ErrorCode, Event, PROTOCOL, Phase, Pulse, Reason, Refusal, RoomCode,
    ServerMessage, Snapshot, Token,
};

use crate::{
    End, Goal, Output, Play, SILENT, Timing, backoff::Backoff, in_flight::InFlight, lineup::keep_departed,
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
    /// Requests made while the link was down.
    held: Vec<ClientMessage>,
    leaving: bool,
    /// It wants the seat that the player already has, and never a new one.
    returning: bool,
    /// It keeps trying even before it has had a seat.
    persistent: bool,
    /// This socket's server knows neither `return` nor `results`.
    older_server: bool,
    /// This socket has been sent the challenge that the link follows.
    following: bool,
    last_heard: Duration,
    /// How the server wants a seated link to check on it.
    pulse: Option<Pulse>,
    takes_keys: bool,
    /// Since when the server has owed an answer.
    asked_at: Option<Duration>,
    /// When each join was left unanswered. If one lands late, it replaces this very link.
    abandoned_joins: Vec<Duration>,
    outputs: VecDeque<Output>,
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
            held: Vec::new(),
            leaving: false,
            returning: false,
            persistent: false,
            older_server: false,
            following: false,
            last_heard: now,
            pulse: None,
            takes_keys: false,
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

    /// Makes a move, now or as soon as the link is back. Declines while another is in flight.
    pub fn play(&mut self, play: Play, now: Duration) -> bool {
        let ready = self.in_flight.is_none() && !self.has_ended();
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
        let Some(sent) = &mut self.in_flight else {
            let view = self.view.as_ref().filter(|view| view.phase == Phase::Playing && !self.has_ended());
            let Some(view) = view else { return false };
            self.in_flight = InFlight::key(dir, view);
            if self.is_seated() {
                self.send_move(now);
            }
            return true;
        };
        let (is_taken, is_held) = (self.takes_keys && sent.follow_with(dir), sent.retry_at.is_some());
        if is_taken && !is_held && self.stage == Stage::Seated {
            self.outputs.push_back(Output::Send(ClientMessage::Key { dir, ply: None }));
        }
        is_taken
    }

    /// The keys behind the move in flight.
    pub fn keys_behind(&self) -> Vec<Direction> {
        self.in_flight.iter().flat_map(InFlight::keys_behind).collect()
    }

    /// Sends a request that is not a move, now or as soon as the link is back.
    pub fn request(&mut self, message: ClientMessage) {
        if self.is_seated() || self.is_outside() {
            self.outputs.push_back(Output::Send(self.as_understood(message)));
        } else if !self.held.contains(&message) {
            self.held.push(message);
        }
    }

    /// Greets the server again under a new name.
    pub fn rename(&mut self, name: String, now: Duration) {
        self.name = name;
        if self.is_seated() || self.stage == Stage::Greeting && self.view.is_some() {
            self.stage = Stage::Resting { until: now };
            self.outputs.push_back(Output::Disconnect);
        }
    }

    /// Gives up the seat, and keeps trying until the server confirms it.
    pub fn leave(&mut self, now: Duration) {
        self.leaving = true;
        // A rematch that was still to be asked for would start a game, only to lose it.
        self.held.clear();
        self.in_flight = None;
        let has_nothing_to_give_up = match self.goal {
            Goal::QuickMatch(_) | Goal::Ask(_) | Goal::Watch(_) | Goal::Claim(..) => true,
            Goal::Create(_) | Goal::Join(_) => self.stage == Stage::Dialling && !self.returning,
        };
        if self.is_seated() {
            self.ask(ClientMessage::Leave, now);
        } else if self.stage == Stage::Greeting && matches!(self.goal, Goal::QuickMatch(_)) {
            self.ask(ClientMessage::CancelMatch, now);
        } else if has_nothing_to_give_up && !self.has_ended() {
            self.end(End::Left);
        }
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        match self.stage {
            Stage::Ended => None,
            Stage::Resting { until } => Some(until),
            _ => Some(self.move_retry_at().map_or(self.heartbeat_at(), |at| at.min(self.heartbeat_at()))),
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
        } else if self.asked_at.is_some() {
            self.closed(SILENT, now);
        } else {
            self.ask(ClientMessage::Ping, now);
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
                    self.ask(ClientMessage::Ping, now);
                }
                self.expect_answer_within(PROOF_OF_LIFE, now);
            }
        }
        self.tick(now);
    }

    pub fn opened(&mut self, now: Duration) {
        if self.stage == Stage::Dialling {
            (self.stage, self.older_server, self.following) = (Stage::Greeting, false, false);
            let hello = ClientMessage::Hello {
                protocol: PROTOCOL,
                name: self.name.clone(),
                token: self.token.clone(),
            };
            self.ask(hello, now);
            self.ask(self.opening_request(), now);
            if self.is_outside() {
                self.outputs.extend(self.held.drain(..).map(Output::Send));
            }
        }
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
        self.asked_at = None;
        match ServerMessage::parse(text) {
            Ok(ServerMessage::Welcome(welcome)) => {
                self.token = Some(welcome.token.clone());
                let unhurried = |after_ms| Pulse { after_ms, within_ms: u32::MAX };
                self.pulse = welcome.pulse.or(welcome.ping_after_ms.map(unhurried));
                self.takes_keys = welcome.gestures;
                self.outputs.push_back(Output::Welcomed(welcome));
            }
            Ok(ServerMessage::Snapshot(snapshot)) => self.replace_view(snapshot, now),
            Ok(ServerMessage::Events { seq, events }) => self.advance_view(seq, events, now),
            Ok(ServerMessage::Error(refusal)) => self.refused(refusal, now),
            Ok(ServerMessage::Left { reason }) => self.end(reason.map_or(End::Left, |_| End::Removed)),
            // If something unreadable held events, the gap in `seq` fetches a snapshot.
            Ok(ServerMessage::Pong | ServerMessage::Claiming { .. } | ServerMessage::Unknown) | Err(_) => {}
            Ok(message) => {
                if let ServerMessage::Challenge(challenge) = &message {
                    self.follow_challenge(challenge.code, now);
                }
                self.outputs.push_back(Output::Message(message));
            }
        }
    }

    /// Standings on a wall must come back by themselves, and a challenge must not be made twice.
    fn follow_challenge(&mut self, code: RoomCode, now: Duration) {
        let Goal::Ask(question) = &mut self.goal else { return };
        let asked = std::mem::replace(question, ClientMessage::Standings { challenge: code.into() });
        (self.persistent, self.following) = (true, true);
        self.backoff.reset();
        if matches!(asked, ClientMessage::CreateChallenge(_)) {
            self.ask(self.opening_request(), now);
        }
    }

    fn replace_view(&mut self, mut snapshot: Box<Snapshot>, now: Duration) {
        let (arrived, synced) = (self.stage == Stage::Greeting, self.stage == Stage::Syncing);
        if arrived && self.returning && snapshot.you.is_none() {
            return self.end_without_seat();
        }
        match &self.view {
            Some(old) if old.round == snapshot.round => keep_departed(old, &mut snapshot),
            // What was asked of one game, such as to resign it, is not meant for the next.
            Some(_) => self.held.retain(|message| matches!(message, ClientMessage::Chat { .. })),
            None => {}
        }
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
            self.outputs.extend(self.held.drain(..).map(Output::Send));
            if self.leaving {
                self.ask(ClientMessage::Leave, now);
            }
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
        let returning = self.stage == Stage::Greeting && self.returning;
        let is_newer = returning || matches!(self.goal, Goal::Ask(ClientMessage::Results { .. }));
        match refusal.code {
            _ if self.following => self.outputs.push_back(Output::Refused(refusal)),
            // Until its challenge closes, a game is shown only to its own player, and without its seed.
            ErrorCode::NoSuchGame
                if refusal.challenge
                    && let Goal::Ask(ClientMessage::Record { id }) = self.goal =>
            {
                self.ask(ClientMessage::Review { id }, now)
            }
            ErrorCode::BadMessage if is_newer && !self.older_server => {
                self.older_server = true;
                self.ask(self.opening_request(), now);
            }
            // An older server has no seat for this player, and no place for a spectator either.
            ErrorCode::NotAllowed | ErrorCode::RoomFull if returning => self.end_without_seat(),
            // A second attempt to leave, after the first got through unheard.
            ErrorCode::RoomFull | ErrorCode::NoSuchRoom | ErrorCode::NotPlaying | ErrorCode::Removed
                if self.leaving =>
            {
                self.end(End::Left)
            }
            ErrorCode::Replaced if self.blame_abandoned_join(now) => {
                self.retry_or(End::Refused(refusal), now)
            }
            ErrorCode::Replaced => self.end(End::Refused(refusal)),
            // Only a snapshot can be trusted after a refused `sync`, and a new join brings one.
            _ if passing && (self.stage != Stage::Seated || self.leaving) => {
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

    fn opening_request(&self) -> ClientMessage {
        self.as_understood(match &self.goal {
            Goal::Join(room) if self.returning => ClientMessage::Return { room: room.to_string() },
            goal => goal.request(),
        })
    }

    fn as_understood(&self, message: ClientMessage) -> ClientMessage {
        match message {
            _ if !self.older_server => message,
            // Asking to watch gives a seat that is the player's own, and never takes another.
            ClientMessage::Return { room } => ClientMessage::Join { room, watch: Some(true) },
            ClientMessage::Results { page } => ClientMessage::History { page },
            other => other,
        }
    }

    fn end_without_seat(&mut self) {
        let refusal = Refusal::new(ErrorCode::NotPlaying, "You have no seat in that room.")
            .because(Reason::of("seat_gone"));
        self.end(if self.leaving { End::Left } else { End::Refused(refusal) });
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
            self.in_flight = sent.after(view);
            self.backoff.reset();
        }
        // After an undo, the board can change with no move.
        self.in_flight = self.in_flight.take().and_then(|sent| sent.unless_blocked_in(view));
    }

    fn send_move(&mut self, now: Duration) {
        let Some(sent) = &mut self.in_flight else { return };
        sent.retry_at = None;
        sent.messages(self.takes_keys).into_iter().for_each(|message| self.ask(message, now));
    }

    fn sync(&mut self, now: Duration) {
        if self.stage == Stage::Seated {
            self.stage = Stage::Syncing;
            self.ask(ClientMessage::Sync, now);
        }
    }

    /// Sends a message that the server always answers.
    fn ask(&mut self, message: ClientMessage, now: Duration) {
        self.asked_at.get_or_insert(now);
        self.outputs.push_back(Output::Send(message));
    }

    /// A seat once held is worth trying for ever. Before that, the player should hear what is wrong.
    fn retry_or(&mut self, end: End, now: Duration) {
        if self.view.is_none() && !self.persistent {
            return self.end(end);
        }
        self.stage = Stage::Resting { until: now + self.backoff.next_wait(&self.timing) };
        self.outputs.push_back(Output::Disconnect);
    }

    fn end(&mut self, end: End) {
        self.stage = Stage::Ended;
        self.in_flight = None;
        self.outputs.extend([Output::Disconnect, Output::Ended(end)]);
    }

    /// Connected, with no room to wait for before a request can go out.
    fn is_outside(&self) -> bool {
        self.stage == Stage::Greeting && matches!(self.goal, Goal::QuickMatch(_) | Goal::Ask(_))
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
