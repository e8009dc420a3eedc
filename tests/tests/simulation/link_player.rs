//! A player who uses the client's real link, over an unreliable connection to a session on the server.

use std::{collections::VecDeque, net::Ipv4Addr, time::Duration};

use fastrand::Rng;
use flipshift_engine::games::Action;
use flipshift_host::outbox::Outbox;
use flipshift_link::{End, Goal, Link, LinkTiming, NotDone, Output, Play};
use flipshift_protocol::{
    ChatMessage, ClientMessage, DealCheck,
    JoinMessage::{Join, Return},
    Phase, Reaction, RoomMessage, ServerMessage, Snapshot,
};
use flipshift_server::{Server, testing};
use flipshift_tests::{action_of, legal_move};
use tokio::sync::mpsc;

pub struct LinkPlayer {
    pub link: Link,
    /// Every move that the player intended to make, with its `ply`.
    pub intended: Vec<(u64, Action)>,
    pub deal: DealCheck,
    pub not_done: Vec<NotDone>,
    connection: Option<Connection>,
    /// The connections that the player has given up, and that the server still has open.
    half_open: Vec<Connection>,
    /// The moves and requests, of which the connection may deliver a late copy.
    sent: Vec<String>,
}

struct Connection {
    session: mpsc::UnboundedSender<String>,
    outbox: Outbox,
    /// The frames on their way to the server, and to the player.
    up: VecDeque<String>,
    down: VecDeque<String>,
    /// The view that the server has sent on this connection, whether or not it arrives.
    view: Option<Snapshot>,
    is_silent: bool,
}

impl Connection {
    fn open(server: &Server) -> Self {
        let mut session = testing::connect(server, Ipv4Addr::LOCALHOST.into());
        let outbox = session.outbox().clone();
        let (sender, mut frames) = mpsc::unbounded_channel::<String>();
        tokio::spawn(async move {
            while let Some(text) = frames.recv().await {
                session.receive(Some(&text)).await;
            }
        });
        Self { session: sender, outbox, up: [].into(), down: [].into(), view: None, is_silent: false }
    }

    /// Takes each frame that the server has queued, and has `check` look at the view that it gives.
    fn collect(&mut self, check: &mut impl FnMut(&Snapshot)) {
        while let Some(text) = self.outbox.pop_text() {
            let message = ServerMessage::parse(&text).expect("the server speaks the protocol");
            assert_eq!(message.to_json(), text, "a frame holds more than the protocol's types can");
            match message {
                ServerMessage::Snapshot(view) => check(self.view.insert(*view)),
                ServerMessage::Events { seq, events } => {
                    let view = self.view.as_mut().expect("events follow a snapshot");
                    view.apply(seq, &events).expect("events fit the view");
                    check(view);
                }
                _ => {}
            }
            self.down.push_back(text);
        }
    }
}

impl LinkPlayer {
    pub fn new(goal: Goal, rng: &mut Rng, now: Duration) -> Self {
        let link = Link::new("Sim".into(), None, goal, LinkTiming::default(), rng.u64(..), now);
        Self {
            link,
            intended: Vec::new(),
            deal: DealCheck::default(),
            not_done: Vec::new(),
            connection: None,
            half_open: Vec::new(),
            sent: Vec::new(),
        }
    }

    /// Has `check` look at every view that the server sends, also on connections that the player has given up.
    pub fn check_sent_views(&mut self, mut check: impl FnMut(&Snapshot)) {
        self.connection.iter_mut().chain(&mut self.half_open).for_each(|it| it.collect(&mut check));
    }

    /// Moves some frames each way, and does what the link asks for.
    pub fn exchange(&mut self, server: &Server, rng: &mut Rng, now: Duration) {
        if let Some(connection) = self.connection.as_mut().filter(|it| !it.is_silent) {
            for text in connection.up.drain(..rng.usize(..=4).min(connection.up.len())) {
                connection.session.send(text).expect("the session is running");
            }
            for text in connection.down.drain(..rng.usize(..=4).min(connection.down.len())) {
                self.link.received(&text, now);
            }
        }
        self.link.tick(now);
        while let Some(output) = self.link.next_output() {
            match output {
                Output::Connect => {
                    self.connection = Some(Connection::open(server));
                    self.link.opened(now);
                }
                Output::Send(message) => {
                    let is_join = matches!(message.message, ClientMessage::Join(Join { .. } | Return { .. }));
                    if action_of(&message.message).is_some() || message.wish.is_some() && !is_join {
                        self.sent.push(message.to_json());
                    }
                    self.connection.iter_mut().for_each(|it| it.up.push_back(message.to_json()));
                }
                Output::Disconnect => self.half_open.extend(self.connection.take().filter(|it| it.is_silent)),
                Output::NotDone(request) => self.not_done.push(*request),
                Output::Ended(End::Left) => {}
                Output::Ended(end) => panic!("a player lost the seat: {end:?}"),
                Output::Snapshot(view) => self.deal.see_snapshot(&view),
                Output::Events(events) => events.iter().for_each(|event| self.deal.see_event(event)),
                _ => {}
            }
            assert_eq!(self.deal.verdict().and_then(Result::err), None, "an honest server was accused");
        }
    }

    /// Moves when it is this player's turn, reacts now and then, and asks for rematches up to round `rounds`.
    pub fn act(&mut self, rounds: u32, rng: &mut Rng, now: Duration) {
        let Some(view) = self.link.view() else { return };
        if rng.u8(..50) == 0 {
            self.link.request(ChatMessage::React { reaction: Reaction::Wow }, now);
        } else if view.phase == Phase::Finished && view.round < rounds && rng.u8(..8) == 0 {
            self.link.request(RoomMessage::Rematch, now);
        } else if view.phase == Phase::Playing && rng.u16(..4000) == 0 {
            self.link.request(RoomMessage::Resign, now);
        } else if view.you.is_some() && view.turn == view.you && self.link.in_flight().is_none() {
            let Some(message) = legal_move(view, rng) else { return };
            let Some(action) = action_of(&message) else { return self.link.request(message, now) };
            let is_sent = self.play(action, now);
            let is_waiting = self.link.pending_requests().next().is_some();
            assert!(is_sent || is_waiting, "a move was declined for no reason");
        }
    }

    /// Makes a move, and says whether the link took it.
    pub fn play(&mut self, action: Action, now: Duration) -> bool {
        let play = match action {
            Action::Flip(cell) => Play::Flip(cell),
            Action::Shift(dir) => Play::Shift(dir),
            _ => Play::Undo,
        };
        let ply = self.link.view().expect("the player is in a room").ply;
        let is_sent = self.link.play(play, now);
        self.intended.extend(is_sent.then_some((ply, action)));
        is_sent
    }

    /// Now and then drops the connection, lets it go silent, repeats a message or loses a frame.
    pub fn inject_fault(&mut self, rng: &mut Rng, now: Duration) {
        let Some(connection) = &mut self.connection else { return };
        match rng.u16(..1000) {
            0..8 => self.lose_connection(now),
            8..10 => connection.is_silent = true,
            10..40 if self.link.is_seated() => {
                connection.up.extend(rng.choice(self.sent.iter().rev().take(3)).cloned());
            }
            // A frame is lost only if another follows, because the link notices a loss by a gap in `seq`.
            40..140
                if connection.down.len() > 1
                    && connection.down.iter().all(|text| text.starts_with(r#"{"type":"events""#)) =>
            {
                connection.down.pop_front();
            }
            140..170 => self.half_open.clear(),
            _ => {}
        }
    }

    pub fn lose_connection(&mut self, now: Duration) {
        self.connection = None;
        self.half_open.clear();
        self.link.closed("the simulation cut it", now);
    }
}
