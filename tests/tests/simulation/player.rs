//! A player: the client's link, and an unreliable wire from it to a session on the server.

use std::{collections::VecDeque, net::Ipv4Addr, time::Duration};

use fastrand::Rng;
use flipshift_engine::games::Action;
use flipshift_host::outbox::Outbox;
use flipshift_link::{End, Goal, Link, LinkTiming, NotDone, Output, Play};
use flipshift_protocol::{
    ChatMessage, ClientMessage, DealCheck, GameMessage, JoinMessage, Phase, Reaction, RoomMessage,
    ServerMessage, Snapshot,
};
use flipshift_server::{Server, testing};
use flipshift_tests::legal_move;
use tokio::sync::mpsc;

pub struct Player {
    pub link: Link,
    /// Every move that the player meant to make, with its `ply`.
    pub meant: Vec<(u64, Action)>,
    pub deal: DealCheck,
    pub not_done: Vec<NotDone>,
    wire: Option<SocketId>,
    /// Wires that the player has given up and the server still believes in.
    half_open: Vec<SocketId>,
    /// The moves and requests, of which the wire may deliver a late copy.
    sent: Vec<String>,
}

struct SocketId {
    session: mpsc::UnboundedSender<String>,
    outbox: Outbox,
    up: VecDeque<String>,
    down: VecDeque<String>,
    /// What the server has said on this wire, whether or not it arrives.
    said: Option<Snapshot>,
    silent: bool,
}

impl SocketId {
    fn open(server: &Server) -> Self {
        let mut session = testing::connect(server, Ipv4Addr::LOCALHOST.into());
        let outbox = session.outbox().clone();
        let (sender, mut frames) = mpsc::unbounded_channel::<String>();
        tokio::spawn(async move {
            while let Some(text) = frames.recv().await {
                session.receive(Some(&text)).await;
            }
        });
        Self {
            session: sender,
            outbox,
            up: VecDeque::new(),
            down: VecDeque::new(),
            said: None,
            silent: false,
        }
    }

    /// Takes each frame that the server has queued, and has `check` look at the view that it gives.
    fn collect(&mut self, check: &mut impl FnMut(&Snapshot)) {
        while let Some(text) = self.outbox.pop_text() {
            let message = ServerMessage::parse(&text).expect("the server speaks the protocol");
            assert_eq!(message.to_json(), text, "a frame holds more than the protocol's types can");
            match message {
                ServerMessage::Snapshot(view) => check(self.said.insert(*view)),
                ServerMessage::Events { seq, events } => {
                    let view = self.said.as_mut().expect("events follow a snapshot");
                    view.apply(seq, &events).expect("events fit the view");
                    check(view);
                }
                _ => {}
            }
            self.down.push_back(text);
        }
    }
}

impl Player {
    pub fn new(goal: Goal, rng: &mut Rng, now: Duration) -> Self {
        let link = Link::new("Sim".into(), None, goal, LinkTiming::default(), rng.u64(..), now);
        Self {
            link,
            meant: Vec::new(),
            deal: DealCheck::default(),
            not_done: Vec::new(),
            wire: None,
            half_open: Vec::new(),
            sent: Vec::new(),
        }
    }

    /// Has `check` look at every view that the server sends, also on wires that the player has given up.
    pub fn overhear(&mut self, mut check: impl FnMut(&Snapshot)) {
        self.wire.iter_mut().chain(&mut self.half_open).for_each(|wire| wire.collect(&mut check));
    }

    /// Moves some frames each way, and does what the link asks for.
    pub fn exchange(&mut self, server: &Server, rng: &mut Rng, now: Duration) {
        if let Some(wire) = self.wire.as_mut().filter(|wire| !wire.silent) {
            for text in wire.up.drain(..rng.usize(..=4).min(wire.up.len())) {
                wire.session.send(text).expect("the session is running");
            }
            for text in wire.down.drain(..rng.usize(..=4).min(wire.down.len())) {
                self.link.received(&text, now);
            }
        }
        self.link.tick(now);
        while let Some(output) = self.link.next_output() {
            match output {
                Output::Connect => {
                    self.wire = Some(SocketId::open(server));
                    self.link.opened(now);
                }
                Output::Send(message) => {
                    use GameMessage::{Flip, Shift, Undo};
                    match message.message {
                        ClientMessage::Join(JoinMessage::Join { .. } | JoinMessage::Return { .. }) => {}
                        ClientMessage::Game(Flip { .. } | Shift { .. } | Undo { .. }) => {
                            self.sent.push(message.to_json())
                        }
                        _ => self.sent.extend(message.wish.map(|_| message.to_json())),
                    }
                    self.wire.iter_mut().for_each(|wire| wire.up.push_back(message.to_json()));
                }
                Output::Disconnect => self.half_open.extend(self.wire.take().filter(|wire| wire.silent)),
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
            let (play, action) = match legal_move(view, rng) {
                Some(ClientMessage::Game(GameMessage::Flip { cell, .. })) => {
                    (Play::Flip(cell), Action::Flip(cell))
                }
                Some(ClientMessage::Game(GameMessage::Shift { dir, .. })) => {
                    (Play::Shift(dir), Action::Shift(dir))
                }
                Some(ClientMessage::Game(GameMessage::Undo { .. })) => (Play::Undo, Action::Undo),
                Some(other) => return self.link.request(other, now),
                None => return,
            };
            let ply = view.ply;
            if self.link.play(play, now) {
                self.meant.push((ply, action));
            } else {
                assert!(self.link.wishes().next().is_some(), "a move was declined with nothing before it");
            }
        }
    }

    /// Now and then drops the connection, lets it go silent, repeats a message or loses a frame.
    pub fn suffer(&mut self, rng: &mut Rng, now: Duration) {
        let Some(wire) = &mut self.wire else { return };
        match rng.u16(..1000) {
            0..8 => self.lose_connection(now),
            8..10 => wire.silent = true,
            10..40 if self.link.is_seated() => {
                wire.up.extend(rng.choice(self.sent.iter().rev().take(3)).cloned());
            }
            // A frame is lost only if another follows, because the link notices a loss by a gap in `seq`.
            40..140
                if wire.down.len() > 1
                    && wire.down.iter().all(|text| text.starts_with(r#"{"type":"events""#)) =>
            {
                wire.down.pop_front();
            }
            140..170 => self.half_open.clear(),
            _ => {}
        }
    }

    pub fn lose_connection(&mut self, now: Duration) {
        self.wire = None;
        self.half_open.clear();
        self.link.closed("the simulation cut it", now);
    }
}
