//! A host asks for one thing after another, without waiting, over a link that delays, repeats, drops answers and
//! reconnects, to a server that fails writes and restarts. A spectator on a reliable connection must see each count once, in order.

use std::{collections::BTreeSet, mem, sync::Arc, time::Duration};

use fastrand::Rng;
use flipshift_engine::games::Action;
use flipshift_host::store::{Store, TokenHash};
use flipshift_link::{Goal, Play};
use flipshift_protocol::{
    ChatMessage, ClientMessage, ConnectionMessage, GameMessage, Level, Phase, Reaction, RoomMessage,
    RoomOptions, Rules, Setup, Snapshot,
};
use flipshift_server::Server;
use flipshift_tests::{Fault, FaultyStore, MemoryStore, legal_move, settings};
use serde_json::json;

use crate::{
    guest::Guest,
    player::Player,
    seeds::{runtime, seeded_server},
};

const REQUESTS: usize = 120;
const MOST_STEPS: u32 = 50_000;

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

/// All that the requests change.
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
    disk: Arc<MemoryStore>,
    host: Player,
    /// A spectator, a friend who sits down and goes offline, and someone who asks for that seat.
    guests: [Guest; 3],
    /// The room after each request, were they all granted at once.
    expected: Vec<State>,
    seen: Vec<State>,
    moves: Vec<Action>,
    lines: Vec<String>,
    kinds: BTreeSet<String>,
    made: usize,
    /// A request that the room may rightly refuse, with the state that granting it gives.
    uncertain: Option<(usize, State)>,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let host = Player::new(Goal::Create(setup(4, 3)), &mut rng, Duration::ZERO);
        Self {
            guests: [1, 2, 3].map(|number| Guest::new(number, &mut rng)),
            rng,
            now: Duration::ZERO,
            steps: 0,
            disk: Arc::default(),
            host,
            expected: Vec::new(),
            seen: Vec::new(),
            moves: Vec::new(),
            lines: Vec::new(),
            kinds: BTreeSet::new(),
            made: 0,
            uncertain: None,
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
        let store = Arc::new(FaultyStore::new(self.disk.clone()));
        let server = seeded_server(store.clone(), &mut self.rng, |it| {
            (it.lobby, it.limits.rate_limited) = (true, false)
        });
        while self.host.link.view().is_none() {
            self.step(&server).await;
        }
        if self.expected.is_empty() {
            self.expected.extend(self.host.link.view().map(State::of));
            for guest in &self.guests {
                self.disk.add_player(guest.id, TokenHash::of(&guest.token)).await.unwrap();
            }
        }
        self.visit(&server, 0, json!({"type": "join", "watch": true})).await;
        let mut rng = self.rng.fork();
        let faults = [Fault::Fail, Fault::FailAfterwards, Fault::Slow(Duration::from_millis(400))];
        store.follow(move || faults.get(rng.usize(..30)).copied());
        while !self.host.link.has_ended() && self.rng.u16(..200) > 0 {
            (0..4).for_each(|_| self.host.suffer(&mut self.rng, self.now));
            self.make_request(&server).await;
            self.step(&server).await;
        }
        self.guests[0].connection = None;
    }

    async fn visit(&mut self, server: &Server, guest: usize, mut message: serde_json::Value) {
        message["room"] = self.host.link.view().unwrap().room.as_str().into();
        self.guests[guest].connect(server, &mut self.rng).await;
        self.guests[guest].send(&message).await;
    }

    async fn step(&mut self, server: &Server) {
        self.steps += 1;
        assert!(self.steps < MOST_STEPS, "a request is stuck: {:?}", self.host.link.wishes().next());
        self.host.exchange(server, &mut self.rng, self.now);
        let pause = Duration::from_millis(self.rng.u64(1..1500));
        self.wait(pause).await;
    }

    async fn wait(&mut self, pause: Duration) {
        tokio::time::sleep(pause).await;
        self.now += pause;
        self.host.overhear(|_| {});
        self.guests[0].listen(|view| self.seen.push(State::of(view)));
    }

    /// Makes a request that will fit the room once those before it are granted.
    async fn make_request(&mut self, server: &Server) {
        let (view, link) = (self.host.link.view().unwrap().clone(), &self.host.link);
        let is_settled = link.is_seated() && link.wishes().next().is_none() && link.in_flight().is_none();
        // What is asked about a friend needs the room to be current.
        let has_friend = self.expected.last().unwrap().others.iter().any(|it| *it != Other::Bot);
        if (self.uncertain.is_some() || has_friend) && !is_settled
            || link.wishes().count() > 4
            || self.made > REQUESTS
        {
            return;
        }
        if let Some((reported, state)) = self.uncertain.take() {
            self.expected.extend((self.host.not_done.len() == reported).then_some(state));
        }
        let mut next = self.expected.last().unwrap().clone();
        // Nobody asks anything of a game that they have not seen.
        let phase = Some(next.phase).filter(|_| next.round == view.round);
        let message = match (self.rng.u8(..12), phase, &next.others.clone()[..]) {
            _ if self.made == REQUESTS && !is_settled => return,
            _ if self.made == REQUESTS => {
                self.made += 1;
                self.kinds.insert("leave".into());
                return self.host.link.leave(self.now);
            }
            (0, ..) => {
                self.lines.push(format!("Line {}", self.made));
                ClientMessage::Chat(ChatMessage::Chat { text: format!("Line {}", self.made) })
            }
            (1, ..) => {
                self.lines.push("wow".into());
                ClientMessage::Chat(ChatMessage::React { reaction: Reaction::Wow })
            }
            (2, ..) => ClientMessage::Connection(ConnectionMessage::Rename {
                name: next.name.insert(format!("Name {}", self.made)).clone(),
            }),
            (3, ..) => {
                next.listed ^= true;
                ClientMessage::Room(RoomMessage::Options(RoomOptions {
                    listed: next.listed,
                    ..RoomOptions::default()
                }))
            }
            (4, ..) if next.barred > 0 => {
                next.barred = 0;
                ClientMessage::Room(RoomMessage::Readmit { name: None })
            }
            (5, Some(Phase::Playing), _) => {
                next.phase = Phase::Finished;
                ClientMessage::Room(RoomMessage::Resign)
            }
            (_, Some(Phase::Playing), _) if next.seats == 1 => return self.make_move(&view),
            (5..8, Some(Phase::Finished), others) if next.seats == 1 || !others.is_empty() => {
                (next.phase, next.round) = (Phase::Playing, next.round + 1);
                ClientMessage::Room(RoomMessage::Rematch)
            }
            (5 | 8, Some(Phase::Finished | Phase::Waiting), others) => {
                let seats = if others.is_empty() && self.rng.bool() { 1 } else { 3 };
                (next.phase, next.seats, next.size) = (Phase::Waiting, seats, 4 + (next.size + 1) % 4);
                ClientMessage::Room(RoomMessage::Configure(if seats == 1 {
                    setup_with_undo(next.size)
                } else {
                    setup(next.size, seats)
                }))
            }
            (6, Some(Phase::Waiting), [] | [Other::Bot]) => {
                (next.phase, next.round) = (Phase::Playing, next.round + 1);
                ClientMessage::Room(RoomMessage::Start)
            }
            (7, Some(Phase::Waiting), []) if next.seats > 1 => {
                next.others.push(Other::Bot);
                ClientMessage::Room(RoomMessage::AddBot { level: Level::Easy })
            }
            (9, Some(Phase::Waiting), []) if next.seats > 1 && next.barred == 0 && is_settled => {
                return self.seat_a_friend(server, next).await;
            }
            (9, Some(Phase::Waiting), [Other::Friend])
                if is_settled && view.seat(1).is_some_and(|it| it.absent) =>
            {
                next.others = vec![Other::StoodIn];
                self.uncertain = Some((self.host.not_done.len(), mem::replace(&mut next, State::of(&view))));
                ClientMessage::Room(RoomMessage::StandIn { seat: 1, level: Level::Easy })
            }
            (9, Some(Phase::Waiting), [Other::Friend]) => return self.wait(Duration::from_secs(61)).await,
            (10, Some(Phase::Waiting), [Other::Friend])
                if view.seat(1).is_some_and(|it| it.claim.is_some()) =>
            {
                ClientMessage::Room(RoomMessage::AnswerClaim { seat: 1, accept: false })
            }
            (10, Some(Phase::Waiting), [Other::Friend]) => {
                return self.visit(server, 2, json!({"type": "claim", "seat": 1})).await;
            }
            (11, Some(Phase::Waiting), &[other]) if other != Other::Friend || self.rng.u8(..8) == 0 => {
                (next.others, next.barred) = (Vec::new(), next.barred + usize::from(other != Other::Bot));
                ClientMessage::Room(RoomMessage::Remove { seat: 1 })
            }
            _ => return,
        };
        // Nobody removes a player whom they have not seen.
        if matches!(message, ClientMessage::Room(RoomMessage::Remove { .. })) && !is_settled {
            return;
        }
        self.kinds.insert(serde_json::to_value(&message).unwrap()["type"].as_str().unwrap().to_owned());
        self.expected.push(next);
        self.made += 1;
        self.host.link.request(message, self.now);
    }

    fn make_move(&mut self, view: &Snapshot) {
        let (kind, play, action) = match legal_move(view, &mut self.rng) {
            _ if view.undoable > 0 && self.rng.bool() => ("undo", Play::Undo, Action::Undo),
            Some(ClientMessage::Game(GameMessage::Shift { dir, .. })) => {
                ("shift", Play::Shift(dir), Action::Shift(dir))
            }
            _ => return,
        };
        if self.host.link.play(play, self.now) {
            self.kinds.insert(kind.into());
            self.moves.push(action);
            self.made += 1;
        }
    }

    async fn seat_a_friend(&mut self, server: &Server, mut next: State) {
        self.visit(server, 1, json!({"type": "join"})).await;
        self.guests[1].connection = None;
        // Its write may have failed, before or after it reached the disk.
        if self.disk.ledger.room(self.host.link.view().unwrap().room).unwrap().record.seats[1].is_some() {
            next.others.push(Other::Friend);
            self.expected.push(next);
        }
    }

    fn check(&mut self) {
        let room = self.disk.ledger.room(self.host.link.view().unwrap().room).unwrap().record;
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
        assert!(
            self.seen.iter().rev().find(|it| it.phase == last.phase) == Some(&last),
            "{last:?} was not reached"
        );

        let games = self.disk.ledger.games.lock().unwrap();
        let alone = games.iter().filter(|game| game.record.settings.allows_undo());
        let actions = alone.flat_map(|game| &game.actions).map(|timed| timed.action);
        assert_eq!(
            actions.filter(|it| matches!(it, Action::Shift(_) | Action::Undo)).collect::<Vec<_>>(),
            self.moves
        );

        let (mut unsaid, mut heard) = (0, self.guests[0].heard.iter().peekable());
        for line in &self.lines {
            unsaid += usize::from(heard.next_if_eq(&line).is_none());
        }
        let all = &self.guests[0].heard;
        assert_eq!(
            heard.next(),
            None,
            "a line of chat was heard twice, or out of order: {all:?} for {:?}",
            self.lines
        );
        let reported = self.host.not_done.iter().map(|it| &it.message);
        let (chat, others): (Vec<_>, Vec<_>) = reported.partition(|it| matches!(it, ClientMessage::Chat(_)));
        assert!(unsaid <= chat.len(), "a line of chat has vanished");
        let may_fail = |it: &&ClientMessage| {
            matches!(
                it,
                ClientMessage::Room(RoomMessage::StandIn { .. })
                    | ClientMessage::Room(RoomMessage::AnswerClaim { .. })
            )
        };
        assert!(others.iter().all(may_fail), "a request that fits was reported: {:?}", self.host.not_done);
    }
}
