//! A host makes request after request without waiting. Its connection delays, repeats and drops frames, and
//! the server fails writes and restarts. A spectator must see each request take effect once, in order.

use std::{collections::BTreeSet, mem, sync::Arc, time::Duration};

use fastrand::Rng;
use flipshift_engine::games::Action;
use flipshift_link::Goal;
use flipshift_protocol::{
    ChatMessage, ClientMessage, ConnectionMessage, Level, Phase, Reaction, RoomMessage, RoomOptions, Rules,
    Setup, Snapshot,
};
use flipshift_server::Server;
use flipshift_tests::{Fault, FaultyStore, action_of, legal_move, settings};
use serde_json::json;

use crate::{
    link_player::LinkPlayer,
    random_player::RandomPlayer,
    runner::{runtime, seeded_server},
    store::RecordingStore,
};

const REQUESTS: usize = 120;
const MAX_STEPS: u32 = 50_000;

#[test]
fn every_request_counts_once_and_in_order_or_is_reported() {
    let (mut kinds, mut reported) = (BTreeSet::new(), 0);
    for seed in 0..60 {
        println!("seed {seed}");
        let run = Simulation::new(seed).run();
        kinds.extend(run.kinds);
        reported += run.host.not_done.len();
    }
    let all = "add_bot answer_claim chat configure leave options react readmit rematch remove rename resign shift \
               stand_in start undo";
    assert_eq!(kinds.into_iter().collect::<Vec<_>>().join(" "), all);
    assert!(reported > 0, "too few cases came up: nothing was ever in doubt");
}

/// The parts of a room that the requests change.
#[derive(Clone, Debug, PartialEq)]
struct State {
    name: Option<String>,
    listed: bool,
    size: u8,
    seats: usize,
    others: Vec<Other>,
    barred: usize,
    phase: Phase,
    round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Other {
    Bot,
    Friend,
    StoodIn,
}

impl State {
    fn of(view: &Snapshot) -> Self {
        let Rules::Twenty48(tiles) = &view.game.rules else { panic!("only 2048 is played here") };
        let others = view.seated().filter(|(seat, _)| *seat > 0).map(|(_, it)| match (it.bot, it.stand_in) {
            (Some(_), _) => Other::Bot,
            (_, Some(_)) => Other::StoodIn,
            _ => Other::Friend,
        });
        Self {
            name: view.seat(0).map(|seat| seat.name.clone()),
            listed: view.options.listed,
            size: tiles.size,
            seats: view.seats.len(),
            others: others.collect(),
            barred: view.barred.len(),
            phase: view.phase,
            round: view.round,
        }
    }
}

fn setup(size: u8, seats: usize) -> Setup {
    Setup::new(&settings(json!({"mode": "2048", "size": size})).for_seats(seats), seats)
}

fn setup_with_undo(size: u8) -> Setup {
    serde_json::from_value(json!({"game": {"mode": "2048", "size": size, "undo": true}, "seats": 1})).unwrap()
}

struct Simulation {
    rng: Rng,
    now: Duration,
    steps: u32,
    store: Arc<RecordingStore>,
    host: LinkPlayer,
    /// A spectator, a friend who sits down and goes offline, and someone who asks for that seat.
    visitors: [RandomPlayer; 3],
    /// The state that each request so far should lead to.
    expected: Vec<State>,
    seen: Vec<State>,
    lines: Vec<String>,
    kinds: BTreeSet<String>,
    requests_made: usize,
    /// A request that the room may rightly refuse, with the state that granting it gives.
    refusable: Option<(usize, State)>,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let host = LinkPlayer::new(Goal::Create(setup(4, 3)), &mut rng, Duration::ZERO);
        Self {
            visitors: [1, 2, 3].map(|number| RandomPlayer::new(number, &mut rng)),
            rng,
            now: Duration::ZERO,
            steps: 0,
            store: Arc::default(),
            host,
            expected: Vec::new(),
            seen: Vec::new(),
            lines: Vec::new(),
            kinds: BTreeSet::new(),
            requests_made: 0,
            refusable: None,
        }
    }

    fn run(mut self) -> Self {
        while !self.host.link.has_ended() {
            runtime().block_on(self.serve_until_killed());
            self.host.lose_connection(self.now);
        }
        self.check();
        self
    }

    async fn serve_until_killed(&mut self) {
        let store = Arc::new(FaultyStore::new(self.store.clone()));
        let server = seeded_server(store.clone(), &mut self.rng, |it| {
            (it.lobby, it.limits.rate_limited) = (true, false)
        });
        while self.host.link.view().is_none() {
            self.step(&server).await;
        }
        if self.expected.is_empty() {
            self.expected.extend(self.host.link.view().map(State::of));
            self.visitors.iter().for_each(|visitor| self.store.register(visitor.id));
        }
        self.visit(&server, 0, json!({"type": "join", "watch": true})).await;
        let mut rng = self.rng.fork();
        let faults = [Fault::Fail, Fault::FailAfterwards, Fault::Slow(Duration::from_millis(400))];
        store.inject(move || faults.get(rng.usize(..30)).copied());
        while !self.host.link.has_ended() && self.rng.u16(..200) > 0 {
            (0..4).for_each(|_| self.host.inject_fault(&mut self.rng, self.now));
            self.make_request(&server).await;
            self.step(&server).await;
        }
        self.visitors[0].connection = None;
    }

    async fn visit(&mut self, server: &Server, who: usize, mut message: serde_json::Value) {
        message["room"] = self.host.link.view().unwrap().room.as_str().into();
        self.visitors[who].connect(server, &mut self.rng).await;
        self.visitors[who].send(&message).await;
    }

    async fn step(&mut self, server: &Server) {
        self.steps += 1;
        assert!(self.steps < MAX_STEPS, "a request is stuck: {:?}", self.host.link.pending_requests().next());
        self.host.exchange(server, &mut self.rng, self.now);
        let pause = Duration::from_millis(self.rng.u64(1..1500));
        self.wait(pause).await;
    }

    async fn wait(&mut self, pause: Duration) {
        tokio::time::sleep(pause).await;
        self.now += pause;
        self.host.check_sent_views(|_| {});
        self.visitors[0].listen(|view| self.seen.push(State::of(view)));
    }

    /// Makes a request that will fit the room once those before it are granted.
    async fn make_request(&mut self, server: &Server) {
        let (view, link) = (self.host.link.view().unwrap().clone(), &self.host.link);
        let is_settled =
            link.is_seated() && link.pending_requests().next().is_none() && link.in_flight().is_none();
        // A request about a friend is made only from a view that is up to date.
        let has_friend = self.expected.last().unwrap().others.iter().any(|it| *it != Other::Bot);
        if (self.refusable.is_some() || has_friend) && !is_settled
            || link.pending_requests().count() > 4
            || self.requests_made > REQUESTS
        {
            return;
        }
        if let Some((reported, state)) = self.refusable.take() {
            self.expected.extend((self.host.not_done.len() == reported).then_some(state));
        }
        let mut next = self.expected.last().unwrap().clone();
        // Nobody asks anything of a game that they have not seen.
        let phase = Some(next.phase).filter(|_| next.round == view.round);
        let message: ClientMessage = match (self.rng.u8(..12), phase, &next.others.clone()[..]) {
            _ if self.requests_made == REQUESTS && !is_settled => return,
            _ if self.requests_made == REQUESTS => {
                self.requests_made += 1;
                self.kinds.insert("leave".into());
                return self.host.link.leave(self.now);
            }
            (0, ..) => {
                self.lines.push(format!("Line {}", self.requests_made));
                ChatMessage::Chat { text: format!("Line {}", self.requests_made) }.into()
            }
            (1, ..) => {
                self.lines.push("wow".into());
                ChatMessage::React { reaction: Reaction::Wow }.into()
            }
            (2, ..) => {
                next.name = Some(format!("Name {}", self.requests_made));
                ConnectionMessage::Rename(flipshift_protocol::Persona::named(next.name.clone().unwrap()))
                    .into()
            }
            (3, ..) => {
                next.listed ^= true;
                RoomMessage::Options(RoomOptions { listed: next.listed, ..RoomOptions::default() }).into()
            }
            (4, ..) if next.barred > 0 => {
                next.barred = 0;
                RoomMessage::Readmit { name: None }.into()
            }
            (5, Some(Phase::Playing), _) => {
                next.phase = Phase::Finished;
                RoomMessage::Resign.into()
            }
            (_, Some(Phase::Playing), _) if next.seats == 1 => return self.make_move(&view),
            (5..8, Some(Phase::Finished), others) if next.seats == 1 || !others.is_empty() => {
                (next.phase, next.round) = (Phase::Playing, next.round + 1);
                RoomMessage::Rematch.into()
            }
            (5 | 8, Some(Phase::Finished | Phase::Waiting), others) => {
                let seats = if others.is_empty() && self.rng.bool() { 1 } else { 3 };
                (next.phase, next.seats, next.size) = (Phase::Waiting, seats, 4 + (next.size + 1) % 4);
                let setup = if seats == 1 { setup_with_undo(next.size) } else { setup(next.size, seats) };
                RoomMessage::Configure(setup).into()
            }
            (6, Some(Phase::Waiting), [] | [Other::Bot]) => {
                (next.phase, next.round) = (Phase::Playing, next.round + 1);
                RoomMessage::Start.into()
            }
            (7, Some(Phase::Waiting), []) if next.seats > 1 => {
                next.others.push(Other::Bot);
                RoomMessage::AddBot { level: Level::Easy }.into()
            }
            (9, Some(Phase::Waiting), []) if next.seats > 1 && next.barred == 0 && is_settled => {
                return self.seat_a_friend(server, next).await;
            }
            (9, Some(Phase::Waiting), [Other::Friend])
                if is_settled && view.seat(1).is_some_and(|it| it.absent) =>
            {
                next.others = vec![Other::StoodIn];
                self.refusable = Some((self.host.not_done.len(), mem::replace(&mut next, State::of(&view))));
                RoomMessage::StandIn { seat: 1, level: Level::Easy }.into()
            }
            (9, Some(Phase::Waiting), [Other::Friend]) => return self.wait(Duration::from_secs(61)).await,
            (10, Some(Phase::Waiting), [Other::Friend])
                if view.seat(1).is_some_and(|it| it.claim.is_some()) =>
            {
                RoomMessage::AnswerClaim { seat: 1, accept: false }.into()
            }
            (10, Some(Phase::Waiting), [Other::Friend]) => {
                return self.visit(server, 2, json!({"type": "claim", "seat": 1})).await;
            }
            (11, Some(Phase::Waiting), &[other]) if other != Other::Friend || self.rng.u8(..8) == 0 => {
                (next.others, next.barred) = (Vec::new(), next.barred + usize::from(other != Other::Bot));
                RoomMessage::Remove { seat: 1 }.into()
            }
            _ => return,
        };
        // Nobody removes a player whom they have not seen.
        if matches!(message, ClientMessage::Room(RoomMessage::Remove { .. })) && !is_settled {
            return;
        }
        self.kinds.insert(serde_json::to_value(&message).unwrap()["type"].as_str().unwrap().to_owned());
        self.expected.push(next);
        self.requests_made += 1;
        self.host.link.request(message, self.now);
    }

    fn make_move(&mut self, view: &Snapshot) {
        let (kind, action) = match legal_move(view, &mut self.rng).as_ref().and_then(action_of) {
            _ if view.undoable > 0 && self.rng.bool() => ("undo", Action::Undo),
            Some(shift @ Action::Shift(_)) => ("shift", shift),
            _ => return,
        };
        if self.host.play(action, self.now) {
            self.kinds.insert(kind.into());
            self.requests_made += 1;
        }
    }

    async fn seat_a_friend(&mut self, server: &Server, mut next: State) {
        self.visit(server, 1, json!({"type": "join"})).await;
        self.visitors[1].connection = None;
        // Its write may have failed, before or after it reached the store.
        if self.store.room(self.host.link.view().unwrap().room).seats[1].is_some() {
            next.others.push(Other::Friend);
            self.expected.push(next);
        }
    }

    fn check(&mut self) {
        let room = self.store.room(self.host.link.view().unwrap().room);
        assert!(room.seats[0].is_none(), "the host's leave has not counted");
        assert_eq!(room.round, self.expected.last().unwrap().round);

        // Leaving resigns, and takes the bots along.
        let last = self.expected.last().unwrap().clone();
        self.expected.push(State { phase: Phase::Finished, ..last.clone() });
        self.seen.retain(|state| state.name.is_some());
        let mut expected = self.expected.iter().peekable();
        for seen in &self.seen {
            while expected.next_if(|state| *state != seen).is_some() {}
            assert!(expected.peek().is_some(), "{seen:?} is out of order, or was never asked for");
        }
        assert_eq!(self.seen.iter().rfind(|it| it.phase == last.phase), Some(&last));

        let games = self.store.games();
        let alone = games.iter().filter(|game| game.record.settings.allows_undo());
        let actions = alone.flat_map(|game| &game.actions).map(|timed| timed.action);
        let moves: Vec<_> = actions.filter(|it| matches!(it, Action::Shift(_) | Action::Undo)).collect();
        assert_eq!(moves, Vec::from_iter(self.host.intended.iter().map(|it| it.1)));

        let (mut lost, mut heard) = (0, self.visitors[0].heard.iter().peekable());
        for line in &self.lines {
            lost += usize::from(heard.next_if_eq(&line).is_none());
        }
        let (all, lines) = (&self.visitors[0].heard, &self.lines);
        assert_eq!(heard.next(), None, "chat was heard twice, or out of order: {all:?} for {lines:?}");
        let reported = self.host.not_done.iter().map(|it| &it.message);
        let (chat, others): (Vec<_>, Vec<_>) = reported.partition(|it| matches!(it, ClientMessage::Chat(_)));
        assert!(lost <= chat.len(), "a line of chat has vanished");
        let may_fail = |it: &&ClientMessage| {
            matches!(it, ClientMessage::Room(RoomMessage::StandIn { .. } | RoomMessage::AnswerClaim { .. }))
        };
        assert!(others.iter().all(may_fail), "a request that fits was reported: {:?}", self.host.not_done);
    }
}
