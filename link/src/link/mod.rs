//! One player's connection: its stages, and what the player and the driver ask of it.

mod backoff;
mod heartbeat;
mod in_flight;
mod receive;
mod request_queue;
mod types;

use std::{collections::VecDeque, time::Duration};

use backoff::Backoff;
use flipshift_protocol::{
    ClientMessage, ConnectionMessage, Direction, Envelope, GameMessage, JoinMessage, LobbyMessage, PROTOCOL,
    PairingMessage, Phase, Problem, Refusal, RequestId, RoomMessage, Snapshot, Token,
};
use heartbeat::{Heartbeat, MIN_PATIENCE};
use in_flight::InFlight;
use request_queue::{RequestQueue, is_query};
pub use types::*;

pub struct Link {
    /// What every later `hello` says.
    pub(crate) hello: Hello,
    token: Option<Token>,
    goal: Goal,
    stage: LinkStage,
    closing: Closing,
    view: Option<Snapshot>,
    in_flight: Option<InFlight>,
    requests: RequestQueue,
    heartbeat: Heartbeat,
    backoff: Backoff,
    /// The link wants the seat that the player already has, and never a new one.
    returning: bool,
    /// The link keeps trying even before it has had a seat.
    persistent: bool,
    /// This socket has been sent the challenge that the link follows.
    following: bool,
    /// When each join was left unanswered. If a server carries one out late, it replaces this very link.
    abandoned_joins: Vec<Duration>,
    /// The server has said something that this version cannot read.
    pub(crate) is_outdated: bool,
    outputs: VecDeque<Output>,
}

#[derive(Clone, Copy, PartialEq)]
enum LinkStage {
    /// The socket is opening.
    Connecting,
    /// `hello` and the goal's request are sent. A link that wants no room stays here.
    Greeting,
    /// The view follows the room.
    Seated,
    /// Events were missed, and a snapshot is on its way.
    Syncing,
    /// The socket was lost, and the next one opens at `until`.
    Waiting { until: Duration },
    /// The link will not reconnect.
    Ended,
}

/// Whether the player has asked the link to end, and how.
#[derive(Clone, Copy, PartialEq)]
enum Closing {
    No,
    /// The link ends once all its requests are confirmed.
    KeepingSeat,
    /// The link gives up the seat once its last chat is confirmed.
    Leaving,
    /// `leave` has been sent on this socket.
    LeaveSent,
}

impl Link {
    /// Starts connecting. `seed` is for the jitter of retries.
    pub fn new(
        hello: Hello,
        token: Option<Token>,
        goal: Goal,
        timing: LinkTiming,
        seed: u64,
        now: Duration,
    ) -> Self {
        Self {
            hello,
            token,
            goal,
            stage: LinkStage::Connecting,
            closing: Closing::No,
            view: None,
            in_flight: None,
            requests: RequestQueue::new(seed),
            heartbeat: Heartbeat::new(timing, now),
            backoff: Backoff::new(timing, seed),
            returning: false,
            persistent: false,
            following: false,
            abandoned_joins: Vec::new(),
            is_outdated: false,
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
        matches!(self.stage, LinkStage::Seated | LinkStage::Syncing)
    }

    pub(crate) fn is_reconnecting(&self) -> bool {
        !self.is_seated() && !self.has_ended() && (self.view.is_some() || self.backoff.has_failed())
    }

    pub fn has_ended(&self) -> bool {
        self.stage == LinkStage::Ended
    }

    pub fn in_flight(&self) -> Option<Play> {
        self.in_flight.as_ref().map(|sent| sent.play)
    }

    /// The keys that were pressed after the move in flight.
    pub fn keys_behind(&self) -> Vec<Direction> {
        self.in_flight.iter().flat_map(InFlight::keys_behind).collect()
    }

    /// Whether the server has asked to try the move in flight again later.
    pub fn is_retrying_move(&self) -> bool {
        self.in_flight.as_ref().is_some_and(|sent| sent.retry_at.is_some())
    }

    /// The requests that are not yet confirmed, in their order.
    pub fn pending_requests(&self) -> impl Iterator<Item = &ClientMessage> {
        self.requests.messages()
    }

    /// Makes a [`Goal::Join`] take no new seat. With `persistent`, it keeps trying from the start.
    pub(crate) fn return_only(&mut self, persistent: bool) {
        (self.returning, self.persistent) = (true, persistent);
    }

    /// Makes a move, now or as soon as the link is back. It declines while another move is in flight, or a request
    /// that must come first.
    pub fn play(&mut self, play: Play, now: Duration) -> bool {
        self.in_flight.is_none() && self.begin_move(|view| Some(InFlight::new(play, view)), now)
    }

    /// Makes a move in a game of 2048 alone, where a slide need not wait for those before it. A slide that turns out
    /// to move nothing is dropped.
    pub fn press(&mut self, dir: Direction, now: Duration) -> bool {
        let Some(sent) = &mut self.in_flight else {
            return self.begin_move(|view| InFlight::key(dir, view), now);
        };
        let is_taken = !self.requests.blocks_moves(self.view.as_ref()) && sent.push_key(dir);
        if is_taken && sent.retry_at.is_none() && self.stage == LinkStage::Seated {
            self.outputs.push_back(Output::Send(GameMessage::Key { dir, ply: None }.into()));
        }
        is_taken
    }

    fn begin_move(&mut self, make: impl FnOnce(&Snapshot) -> Option<InFlight>, now: Duration) -> bool {
        let is_ready = !self.has_ended() && !self.requests.blocks_moves(self.view());
        let Some(view) = self.view().filter(|view| is_ready && view.phase == Phase::Playing) else {
            return false;
        };
        self.in_flight = make(view);
        if self.is_seated() {
            self.send_move(now);
        }
        true
    }

    /// Asks for something that is not a move, after all that was asked for before it. It counts once, or comes
    /// back as [`Output::NotDone`].
    pub fn request(&mut self, message: impl Into<ClientMessage>, now: Duration) {
        match message.into() {
            // A pointer's position is of no use once it is late, so it is never queued.
            point @ ClientMessage::Game(GameMessage::Point { .. }) => {
                self.outputs.extend(self.is_seated().then(|| Output::Send(point.into())))
            }
            message if self.has_ended() || self.requests.is_full() => {
                self.report_not_done(message, Problem::Unconfirmed.into())
            }
            message => self.requests.add(message, self.view.as_ref()),
        }
        self.send_what_is_due(now);
    }

    /// Ends the link once its requests are confirmed, or its socket is lost. The seat is kept.
    pub fn close(&mut self, now: Duration) {
        if self.closing == Closing::No {
            self.closing = Closing::KeepingSeat;
            self.send_what_is_due(now);
        }
    }

    /// Gives up the seat, and keeps trying until the server confirms it.
    pub fn leave(&mut self, now: Duration) {
        self.closing = Closing::Leaving;
        self.requests.keep_only_chat();
        self.in_flight = None;
        let has_nothing_to_give_up = match self.goal {
            Goal::QuickMatch(_) | Goal::Ask(_) | Goal::Watch(_) | Goal::Claim(..) => true,
            Goal::Create(_) | Goal::PlayAgain { .. } | Goal::Join(_) | Goal::JoinUnlessOffline(_) => {
                self.stage == LinkStage::Connecting && !self.returning
            }
        };
        if self.is_seated() {
            self.send_what_is_due(now);
        } else if self.awaits_token() && self.view.is_none() && !self.has_ended() {
            self.end(End::Left);
        } else if self.stage == LinkStage::Greeting && matches!(self.goal, Goal::QuickMatch(_)) {
            self.send(LobbyMessage::CancelMatch, now);
        } else if has_nothing_to_give_up && !self.has_ended() {
            self.end(End::Left);
        }
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        match self.stage {
            LinkStage::Ended => None,
            LinkStage::Waiting { until } => Some(until),
            _ => {
                let retries = self.move_retry_at().into_iter().chain(self.requests.retry_at());
                retries.chain([self.heartbeat.deadline(self.is_live())]).min()
            }
        }
    }

    pub fn tick(&mut self, now: Duration) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        if matches!(self.stage, LinkStage::Waiting { .. }) {
            self.stage = LinkStage::Connecting;
            self.heartbeat.restart(now);
            self.outputs.push_back(Output::Connect);
        } else if self.move_retry_at().is_some_and(|at| at <= now) {
            self.send_move(now);
        } else if self.requests.retry_at().is_some_and(|at| at <= now) {
            self.requests.send_again(None);
            self.send_what_is_due(now);
        } else if self.heartbeat.awaits_answer() {
            self.closed(SILENT, now);
        } else {
            self.send(ConnectionMessage::Ping, now);
            self.heartbeat.expect_pong(self.is_live(), now);
        }
    }

    /// Call it when the player or the network is back. A wait ends now, and a connection must soon show that it lives.
    pub fn hurry(&mut self, now: Duration) {
        match &mut self.stage {
            LinkStage::Waiting { until } => {
                *until = now;
                self.backoff.shorten();
            }
            LinkStage::Ended => return,
            _ if self.view.is_none() => return,
            stage => {
                if *stage != LinkStage::Connecting && !self.heartbeat.awaits_answer() {
                    self.send(ConnectionMessage::Ping, now);
                }
                self.heartbeat.expect_answer_by(now + MIN_PATIENCE);
            }
        }
        self.tick(now);
    }

    pub fn opened(&mut self, now: Duration) {
        if self.stage == LinkStage::Connecting {
            (self.stage, self.following) = (LinkStage::Greeting, false);
            let (Hello { persona, device }, token) = (self.hello.clone(), self.token.clone());
            self.send(ConnectionMessage::Hello { protocol: PROTOCOL, persona, token, device }, now);
            if !self.awaits_token() {
                self.send_goal(now);
            }
        }
    }

    /// The socket closed, or never opened.
    pub fn closed(&mut self, cause: &str, now: Duration) {
        if self.stage == LinkStage::Greeting {
            self.abandoned_joins.push(now);
        }
        if !matches!(self.stage, LinkStage::Waiting { .. } | LinkStage::Ended) {
            self.retry_or(End::Unreachable(cause.to_owned()), now);
        }
    }

    /// A new player makes nothing before their token has come. If `welcome` were lost, they would make it twice.
    fn awaits_token(&self) -> bool {
        self.token.is_none() && !matches!(&self.goal, Goal::Ask(message) if is_query(message))
    }

    fn is_leaving(&self) -> bool {
        matches!(self.closing, Closing::Leaving | Closing::LeaveSent)
    }

    /// Whether the player is looking at a room or at standings, so that a dead server must be noticed quickly.
    fn is_live(&self) -> bool {
        self.is_seated() || self.following
    }

    /// Whether the link is connected, and has no room to wait for before a request can go out.
    fn is_connected_without_room(&self) -> bool {
        let needs_no_room = matches!(self.goal, Goal::QuickMatch(_) | Goal::Ask(_));
        self.stage == LinkStage::Greeting && needs_no_room && !self.awaits_token()
    }

    fn move_retry_at(&self) -> Option<Duration> {
        self.in_flight.as_ref().filter(|_| self.is_seated())?.retry_at
    }

    /// Sends a message that the server always answers.
    fn send(&mut self, message: impl Into<Envelope>, now: Duration) {
        let envelope = message.into();
        self.heartbeat.sent(envelope.message == ClientMessage::Connection(ConnectionMessage::Ping), now);
        self.outputs.push_back(Output::Send(envelope));
    }

    fn send_goal(&mut self, now: Duration) {
        let message = match &self.goal {
            Goal::Join(room) if self.returning => {
                JoinMessage::Return { room: room.to_string(), leave: self.is_leaving() }.into()
            }
            goal => goal.request(),
        };
        // It names the request that is in doubt. A room that has slept since cannot tell whether that has counted.
        let in_doubt = self.requests.unconfirmed().filter(|_| self.view.is_some());
        self.send(Envelope { message, wish: in_doubt.map(|id| RequestId { round: None, ..id }) }, now);
        // Its answer waits for a person on another device, so a `pong` has to show that the server lives.
        if matches!(self.goal, Goal::Ask(ClientMessage::Pairing(PairingMessage::PairWith { .. }))) {
            self.send(ConnectionMessage::Ping, now);
        }
        self.send_what_is_due(now);
    }

    fn send_move(&mut self, now: Duration) {
        let Some(sent) = &mut self.in_flight else { return };
        sent.retry_at = None;
        sent.messages().into_iter().for_each(|message| self.send(message, now));
    }

    /// Sends the next request. If there is none and the link is closing, it leaves or ends.
    fn send_what_is_due(&mut self, now: Duration) {
        let is_connected = self.stage == LinkStage::Seated || self.is_connected_without_room();
        let (view, is_moving) = (self.view.as_ref(), self.in_flight.is_some());
        let waiting = self.requests.messages().count();
        let ping = self.heartbeat.next_ping();
        if is_connected && let Some(request) = self.requests.take_due(view, is_moving, ping) {
            // A later `hello` with the old name would change it back.
            if let ClientMessage::Connection(ConnectionMessage::Rename(persona)) = &request.message {
                self.hello.persona.clone_from(persona);
            }
            self.send(request, now);
            self.send(ConnectionMessage::Ping, now);
        }
        if self.requests.messages().count() < waiting {
            self.outputs.push_back(Output::Confirmed);
        }
        let is_done = self.requests.messages().all(is_query) && !is_moving;
        match self.closing {
            Closing::Leaving if self.is_seated() && self.requests.is_empty() => {
                self.closing = Closing::LeaveSent;
                self.send(RoomMessage::Leave, now);
            }
            Closing::KeepingSeat if !self.has_ended() && (is_done || !is_connected && !self.is_seated()) => {
                self.end(End::Left)
            }
            _ => {}
        }
    }

    fn report_not_done(&mut self, message: ClientMessage, refusal: Refusal) {
        self.outputs.push_back(Output::NotDone(Box::new(NotDone { message, refusal })));
    }

    /// A link that has had a seat retries for ever. Before that it ends, so that the player hears what is wrong.
    fn retry_or(&mut self, end: End, now: Duration) {
        if self.view.is_none() && !self.persistent || self.closing == Closing::KeepingSeat {
            return self.end(end);
        }
        self.requests.send_again(None);
        if self.closing == Closing::LeaveSent {
            self.closing = Closing::Leaving;
        }
        self.stage = LinkStage::Waiting { until: self.backoff.next_try(now) };
        self.outputs.push_back(Output::Disconnect);
    }

    pub(crate) fn end(&mut self, end: End) {
        self.stage = LinkStage::Ended;
        self.in_flight = None;
        while let Some(message) = self.requests.pop() {
            if !is_query(&message) {
                self.report_not_done(message, Problem::Unconfirmed.into());
            }
        }
        self.outputs.extend([Output::Disconnect, Output::Ended(end)]);
    }
}
