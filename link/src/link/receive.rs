//! What a link does with each message from its server.

use std::time::Duration;

use flipshift_protocol::{
    ChallengeMessage, ClientMessage, ErrorCode, Event, HistoryMessage, LeftReason, Problem, Refusal,
    RoomCode, RoomMessage, ServerMessage, Snapshot, Welcome,
};

use super::{End, Goal, InFlight, Link, LinkStage, Output, is_query};

/// How long a server that was given up on might still carry out the join that it was sent.
const LATE_JOIN_WITHIN: Duration = Duration::from_secs(120);

impl Link {
    pub fn received(&mut self, text: &str, now: Duration) {
        if matches!(self.stage, LinkStage::Connecting | LinkStage::Waiting { .. } | LinkStage::Ended) {
            return;
        }
        self.heartbeat.received(self.requests.unconfirmed().is_some(), now);
        // If an unreadable message held events, the gap in `seq` will fetch a snapshot.
        match ServerMessage::parse(text).unwrap_or(ServerMessage::Unknown) {
            ServerMessage::Welcome(welcome) => self.on_welcome(welcome, now),
            ServerMessage::Snapshot(snapshot) => self.on_snapshot(snapshot, now),
            ServerMessage::Events { seq, events } => self.on_events(seq, events, now),
            // This client's messages are well formed, so a server that cannot read one is older than it.
            ServerMessage::Error(Refusal { code: ErrorCode::BadMessage, wish, .. }) => {
                self.on_refusal(Refusal { wish, ..Problem::ServerTooOld.into() }, now)
            }
            ServerMessage::Error(refusal) => self.on_refusal(refusal, now),
            ServerMessage::Left { reason } => self.end(match reason {
                None => End::Left,
                Some(LeftReason::Moved) => End::Refused(Problem::SeatMoved.into()),
                Some(LeftReason::Removed | LeftReason::Unknown) => End::Removed,
            }),
            ServerMessage::Pong => {
                if self.requests.confirm(self.heartbeat.received_pong()) {
                    self.backoff.reset();
                    self.outputs.push_back(Output::Confirmed);
                }
            }
            ServerMessage::Challenge(challenge) => {
                self.follow_challenge(challenge.code, now);
                self.outputs.push_back(Output::Message(ServerMessage::Challenge(challenge)));
            }
            message @ (ServerMessage::Address { .. }
            | ServerMessage::Chat { .. }
            | ServerMessage::History(_)
            | ServerMessage::Pairing { .. }
            | ServerMessage::PairRequest { .. }
            | ServerMessage::PairingEnded { .. }
            | ServerMessage::Paired(_)
            | ServerMessage::People { .. }
            | ServerMessage::Rivalry(_)
            | ServerMessage::Overview(_)
            | ServerMessage::Invited { .. }
            | ServerMessage::Lobby(_)
            | ServerMessage::Pointing { .. }
            | ServerMessage::Reaction { .. }
            | ServerMessage::RecentChat { .. }
            | ServerMessage::Record(_)
            | ServerMessage::Results(_)
            | ServerMessage::Review(_)
            | ServerMessage::Searching) => self.outputs.push_back(Output::Message(message)),
            ServerMessage::Claiming { .. } => {}
            ServerMessage::Unknown => self.is_outdated = true,
        }
        self.send_what_is_due(now);
    }

    fn on_welcome(&mut self, welcome: Welcome, now: Duration) {
        if !welcome.gestures {
            return self.end(End::Refused(Problem::ServerTooOld.into()));
        }
        if self.token.as_ref().is_some_and(|token| *token != welcome.token) {
            self.outputs.push_back(Output::Welcomed(welcome));
            return self.end(End::Refused(Problem::SignedOut.into()));
        }
        if welcome.persona.chosen_at > self.hello.persona.chosen_at {
            self.hello.persona.clone_from(&welcome.persona);
        }
        let was_awaited = self.awaits_token();
        self.token = Some(welcome.token.clone());
        self.heartbeat.adopt_pulse(&welcome);
        self.outputs.push_back(Output::Welcomed(welcome));
        if was_awaited {
            self.send_goal(now);
        }
    }

    /// Makes the challenge's standings the goal, so that a reconnection fetches them and makes no second challenge.
    fn follow_challenge(&mut self, code: RoomCode, now: Duration) {
        let Goal::Ask(question) = &mut self.goal else { return };
        let asked =
            std::mem::replace(question, ChallengeMessage::Standings { challenge: code.into() }.into());
        (self.persistent, self.following) = (true, true);
        self.backoff.reset();
        if matches!(asked, ClientMessage::Challenge(ChallengeMessage::CreateChallenge(_))) {
            self.send(self.goal.request(), now);
        }
    }

    fn on_snapshot(&mut self, snapshot: Box<Snapshot>, now: Duration) {
        let earlier = std::mem::replace(&mut self.stage, LinkStage::Seated);
        self.goal = Goal::back_to(&snapshot);
        self.returning = snapshot.you.is_some();
        self.view = Some((*snapshot).clone());
        self.outputs.push_back(Output::Snapshot(snapshot));
        self.settle_move();
        match earlier {
            LinkStage::Greeting => {
                self.backoff.reset();
                self.send_move(now);
            }
            // After refusing a key, the server drops those behind it, so all are sent again.
            LinkStage::Syncing if self.in_flight.as_ref().is_some_and(InFlight::is_key) => {
                self.send_move(now)
            }
            _ => {}
        }
    }

    fn on_events(&mut self, seq: u64, events: Vec<Event>, now: Duration) {
        let Some(view) = self.view().filter(|_| self.stage == LinkStage::Seated) else { return };
        // Events that do not fit can leave a view half updated, so they are applied to a copy.
        let mut next = view.clone();
        if next.apply(seq, &events).is_ok() {
            self.view = Some(next);
            self.outputs.push_back(Output::Events(events));
            self.settle_move();
        } else {
            self.sync(now);
        }
    }

    fn on_refusal(&mut self, refusal: Refusal, now: Duration) {
        use ErrorCode::*;
        let is_temporary = refusal.code.is_temporary();
        let takes_requests = self.is_live() || matches!(self.goal, Goal::Ask(_));
        match refusal.code {
            UnknownToken => self.end(End::Refused(refusal)),
            _ if refusal.wish.is_some() && takes_requests => self.on_refused_request(refusal, now),
            _ if self.following => self.outputs.push_back(Output::Refused(refusal)),
            // Until its challenge closes, a game is shown only to its own player, and without its seed.
            NoSuchGame
                if refusal.challenge
                    && let Goal::Ask(ClientMessage::History(HistoryMessage::Record { id })) = self.goal =>
            {
                self.send(HistoryMessage::Review { id }, now)
            }
            // An earlier attempt to leave has got through, and its answer was lost.
            RoomFull | NoSuchRoom | NotPlaying | Removed if self.is_leaving() => self.end(End::Left),
            Replaced if self.take_abandoned_join(now) => self.retry_or(End::Refused(refusal), now),
            Replaced => self.end(End::Refused(refusal)),
            // Only a snapshot can be trusted after a refused `sync`, and a new join brings one.
            _ if is_temporary && (self.stage != LinkStage::Seated || self.is_leaving()) => {
                self.retry_or(End::Refused(refusal), now)
            }
            _ if self.stage == LinkStage::Greeting => self.end(End::Refused(refusal)),
            // It may answer an earlier copy of a move, so the snapshot's `ply` decides.
            Stale => self.sync(now),
            NotPlaying | NotYourTurn | IllegalMove => {
                self.in_flight = None;
                self.outputs.push_back(Output::Refused(refusal));
            }
            _ => match &mut self.in_flight {
                Some(sent) if is_temporary => sent.retry_at = Some(self.backoff.next_try(now)),
                _ => self.outputs.push_back(Output::Refused(refusal)),
            },
        }
    }

    fn on_refused_request(&mut self, refusal: Refusal, now: Duration) {
        if refusal.wish != self.requests.unconfirmed().map(|id| id.number) {
            return;
        }
        // A write that failed may still have happened, and a second try tells which.
        let is_write = self.requests.messages().next().is_some_and(|it| !is_query(it));
        if is_write && refusal.code == ErrorCode::Unavailable {
            self.requests.send_again(Some(self.backoff.next_try(now)));
        } else if let Some(message) = self.requests.pop() {
            self.report_not_done(message, refusal);
        }
    }

    /// Whether a late join of this link's own may be what replaced it. Each join explains only one replacement, so
    /// that another window of the same player still gets the seat in the end.
    fn take_abandoned_join(&mut self, now: Duration) -> bool {
        self.abandoned_joins.retain(|&at| now < at + LATE_JOIN_WITHIN);
        self.abandoned_joins.pop().is_some()
    }

    /// Forgets the move in flight once the room has moved past it.
    fn settle_move(&mut self) {
        let Some(view) = &self.view else { return };
        if let Some(sent) = self.in_flight.take_if(|sent| !sent.is_due_in(view)) {
            if sent.may_have_lost_keys(view) {
                self.outputs.push_back(Output::Refused(Problem::KeysLost.into()));
            }
            self.in_flight = sent.after(view);
            self.backoff.reset();
        }
        // After an undo, the board can change with no move.
        self.in_flight = self.in_flight.take().and_then(|sent| sent.without_blocked_keys(view));
    }

    fn sync(&mut self, now: Duration) {
        if self.stage == LinkStage::Seated {
            self.stage = LinkStage::Syncing;
            self.send(RoomMessage::Sync, now);
        }
    }
}
