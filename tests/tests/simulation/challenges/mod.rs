//! Each seed is some days in which players in several time zones make and play challenges on two nodes. They
//! leave, return, change their names and repeat requests, while the nodes restart and the clock jumps.

mod audit;
mod clocked_store;
mod entrant;

use std::{sync::Arc, time::Duration};

use fastrand::Rng;
use flipshift_protocol::{ErrorCode, Phase, RoomCode};
use flipshift_server::{Config, Server};
use flipshift_tests::prelude::about;
use serde_json::{Value, json};
use tokio::time::sleep;

use self::{
    audit::{Audit, Expected, Kind, game_of},
    clocked_store::{Clock, clocked_store},
    entrant::{Connection, Entrant, NAMES},
};
use crate::{
    runner::{play_games, runtime, seeded_server},
    store::RecordingStore,
};

const HOUR_MS: i64 = 60 * 60 * 1000;
const DAY_MS: i64 = 24 * HOUR_MS;
/// The first of January 2030, in days since 1970. The simulation stays within that month.
const FIRST_DAY: i64 = 21_915;
const LAST_DAY: i64 = FIRST_DAY + 25;
const GAMES: usize = 300;
const STEPS: u32 = 400;
const COUNTDOWN_MS: i64 = 5000;
/// This is far more moves and pauses than any of these games takes.
const MAX_STEPS_IN_A_GAME: u32 = 2000;

#[test]
fn standings_records_and_streaks_agree_across_dates_and_every_attempt_can_be_ended() {
    simulate(true);
}

#[test]
fn they_agree_too_with_the_challenges_of_the_store_in_memory() {
    simulate(false);
}

fn simulate(with_sql: bool) {
    let (games, coverage) = play_games("scripts/soak attempts", GAMES, |seed| {
        let Simulation { store, audit, .. } = Simulation::new(seed, with_sql).run();
        (store.games().len(), audit.coverage)
    });
    assert!(games < GAMES || coverage.0.len() == 8, "too few cases came up: {coverage:?}");
}

struct Simulation {
    rng: Rng,
    steps: u32,
    /// The time of the last kill, in milliseconds since 1970.
    time: i64,
    clock: Clock,
    store: Arc<RecordingStore>,
    nodes: Vec<Server>,
    entrants: Vec<Entrant>,
    audit: Audit,
}

impl Simulation {
    fn new(seed: u64, with_sql: bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let entrants = (0..rng.usize(2..=4)).map(|number| Entrant::new(number, &mut rng)).collect();
        let time = (FIRST_DAY + 1) * DAY_MS + rng.i64(0..DAY_MS);
        let clock = Clock::default();
        let store = Arc::new(clocked_store(clock.clone(), with_sql));
        Self { rng, steps: 0, time, clock, store, nodes: Vec::new(), entrants, audit: Audit::default() }
    }

    fn run(mut self) -> Self {
        while self.steps < STEPS {
            runtime().block_on(self.serve(async |simulation| {
                while simulation.steps < STEPS && simulation.rng.u8(..60) > 0 {
                    simulation.step().await;
                }
            }));
            self.time += if self.rng.bool() { self.rng.i64(0..60_000) } else { self.long_pause(self.time) };
        }
        runtime().block_on(self.serve(async |simulation| simulation.play_everything_out().await));
        self.store.verify_finished_games();
        self
    }

    /// Starts two nodes, runs `meanwhile`, checks everything, and kills the nodes.
    async fn serve(&mut self, meanwhile: impl AsyncFnOnce(&mut Self)) {
        self.set_clock(self.time);
        for _ in 0..2 {
            let adjust = |it: &mut Config| (it.lobby, it.limits.rate_limited) = (true, false);
            self.nodes.push(seeded_server(self.store.clone(), &mut self.rng, adjust));
        }
        self.entrants.iter().for_each(|entrant| self.store.register(entrant.id));
        self.pause(1..2).await;
        meanwhile(self).await;
        self.check_everything().await;
        self.time = self.clock.now();
        self.entrants.iter_mut().for_each(|entrant| entrant.connection = None);
        self.nodes.clear();
    }

    fn set_clock(&mut self, to: i64) {
        self.clock.set(to);
        self.audit.steady_since = to;
    }

    /// The length of a long pause. Half of them end within the last minute of an hour, when dates change and deals close.
    fn long_pause(&mut self, now: i64) -> i64 {
        let to_the_hour = HOUR_MS - now % HOUR_MS - self.rng.i64(0..60_000);
        let length = self.rng.i64(1..20) * HOUR_MS + if self.rng.bool() { to_the_hour } else { 0 };
        if now < LAST_DAY * DAY_MS { length } else { 0 }
    }

    async fn pause(&mut self, ms: std::ops::Range<u64>) {
        sleep(Duration::from_millis(self.rng.u64(ms))).await;
        self.entrants.iter_mut().flat_map(|it| &mut it.connection).for_each(|it| drop(it.listen()));
    }

    async fn step(&mut self) {
        self.steps += 1;
        let who = self.rng.usize(..self.entrants.len());
        let recent = self.audit.challenges.iter().rev().take(4).map(|it| it.code).collect::<Vec<_>>();
        match (self.rng.u8(..100), self.rng.choice(recent)) {
            (0..6, _) => self.create(who).await,
            (6..16, _) => self.play_today(who).await,
            (16..32, Some(code)) => drop(self.enter(who, code).await),
            (32..42, Some(code)) => self.manage(code).await,
            (42..50, _) => self.leave(who).await,
            (50..56, _) => self.rename(who).await,
            (56..58, _) => {
                let request = self.rng.choice(["resign", "leave", "rematch"]);
                if let Some(connection) = &mut self.entrants[who].connection {
                    connection.ask(&json!({"type": request})).await.ok();
                }
            }
            (58..62, _) => self.pause(10_000..40_000).await,
            (62, _) => {
                let (now, jump) = (self.clock.now(), self.long_pause(self.clock.now()));
                self.set_clock(now + jump);
                self.audit.jumps.push(now);
                // After this pause, every node has noticed the jump.
                self.pause(11_000..12_000).await;
                self.audit.steady_since = self.clock.now();
            }
            (63..68, Some(code)) => self.check(code).await,
            _ => {
                let steps = self.rng.u32(1..8);
                self.play(who, steps).await;
            }
        }
    }

    /// Asks on either node, and sometimes twice, as a client does after a lost answer.
    async fn ask_anywhere(&mut self, who: usize, message: &Value) -> flipshift_protocol::Challenge {
        let mut answers = Vec::new();
        for _ in 0..self.rng.u8(1..=2) {
            let mut connection = self.entrants[who].connect(&self.nodes[self.rng.usize(..2)]).await;
            answers.push(connection.ask(message).await.unwrap().expect("a challenge answers it"));
        }
        assert_eq!(answers[0].code, answers[answers.len() - 1].code, "{message}");
        answers.remove(0)
    }

    async fn create(&mut self, owner: usize) {
        let game = if self.rng.u8(..3) == 0 {
            json!({"mode": "2048", "size": 3, "minutes": 1})
        } else {
            json!({"mode": self.rng.choice(["memory", "shift"]), "pairs": 3, "reveal_ms": self.rng.choice([0, 700])})
        };
        let (hold, seconds) = (self.rng.u8(..3) == 0, self.rng.choice([20, 90, 3600, 86_400]).unwrap());
        let request = self.steps.to_string();
        let create = json!({"type": "create_challenge", "game": game, "hold": hold, "open_seconds": seconds, "request": request});
        let (now, code) = (self.clock.now(), self.ask_anywhere(owner, &create).await.code);
        let kind = Kind::Owned { owner, held_for: hold.then_some(seconds * 1000) };
        let closes_at = now + if hold { 30 * DAY_MS } else { seconds * 1000 };
        self.audit.challenges.push(Expected { code, kind, closes_at });
    }

    /// The challenge's owner starts it, closes it or strikes an entry.
    async fn manage(&mut self, code: RoomCode) {
        let Kind::Owned { owner, held_for } = self.audit.expected(code).kind else { return };
        if held_for.is_some() && self.rng.u8(..8) > 0 {
            return self.start(code).await;
        }
        let count = self.ask_anywhere(owner, &about("standings", code.as_str())).await.standings.len();
        if count > 0 && self.rng.bool() {
            let (entrant, entry, name) = (self.rng.usize(1..=count), self.rng.bool(), self.rng.u8(..4) == 0);
            let strike = json!({"type": "strike", "challenge": code, "entrant": entrant, "entry": entry, "name": name});
            self.ask_anywhere(owner, &strike).await;
        } else if count > 0 {
            let (now, expected) = (self.clock.now(), self.audit.expected(code));
            expected.closes_at = expected.closes_at.min(now);
            self.ask_anywhere(owner, &about("close_challenge", code.as_str())).await;
            // The other node has yet to hear of it.
            for who in 0..self.entrants.len() {
                self.play(who, 3).await;
            }
        }
    }

    async fn start(&mut self, code: RoomCode) {
        let (now, expected) = (self.clock.now(), self.audit.expected(code));
        let Kind::Owned { owner, held_for: Some(open_for) } = expected.kind else { return };
        if now < expected.closes_at {
            (expected.kind, expected.closes_at) =
                (Kind::Owned { owner, held_for: None }, now + COUNTDOWN_MS + open_for);
            self.audit.coverage.count("held start");
        }
        self.ask_anywhere(owner, &about("start_challenge", code.as_str())).await;
    }

    async fn play_today(&mut self, who: usize) {
        let (now, day) = (self.clock.now(), self.entrants[who].day(self.clock.now()));
        let date = format!("2030-01-{:02}", day - FIRST_DAY + 1);
        let deal = self.ask_anywhere(who, &json!({"type": "today", "date": date})).await;
        assert!(deal.open && deal.daily.unwrap().date == date);
        match self.audit.challenges.iter().find(|it| it.kind == Kind::Daily(day)) {
            Some(expected) => assert_eq!(expected.code, deal.code),
            None => {
                let closes_at = (day + 1) * DAY_MS + 13 * HOUR_MS;
                self.audit.challenges.push(Expected { code: deal.code, kind: Kind::Daily(day), closes_at });
            }
        }
        if day != now / DAY_MS {
            self.audit.coverage.count("a date that is not UTC's");
        }
        assert!(self.enter(who, deal.code).await, "one's own date takes entrants");
        let steps = self.rng.choice([2, MAX_STEPS_IN_A_GAME, MAX_STEPS_IN_A_GAME]).unwrap();
        self.play(who, steps).await;
    }

    async fn connection(&mut self, who: usize) -> &mut Connection {
        let entrant = &mut self.entrants[who];
        if entrant.connection.is_none() {
            entrant.connection = Some(entrant.connect(&self.nodes[entrant.node]).await);
        }
        entrant.connection.as_mut().unwrap()
    }

    /// Enters the challenge, and says whether that was allowed.
    async fn enter(&mut self, who: usize, code: RoomCode) -> bool {
        let (player, now) = (self.entrants[who].id, self.clock.now());
        let may = self.audit.has_asked(code, player) || self.audit.expected(code).admits(now);
        if may {
            self.audit.note_entry(code, player);
        }
        // The client has a socket for each room.
        self.entrants[who].connection.take_if(|connection| connection.challenge() != Some(code));
        for _ in 0..self.rng.u8(1..=2) {
            match self.connection(who).await.ask(&about("enter", code.as_str())).await {
                Ok(_) => assert!(may, "it took an entrant too late"),
                Err(refusal) => {
                    assert_eq!(refusal.code, ErrorCode::NotAllowed, "{refusal:?}");
                    assert!(!self.audit.expected(code).admits(now), "{refusal:?}");
                    return false;
                }
            }
        }
        true
    }

    /// Disconnects someone, who may come back after their room has slept for a while.
    async fn leave(&mut self, who: usize) {
        let Some(code) = self.entrants[who].connection.take().and_then(|it| it.challenge()) else { return };
        if self.rng.bool() {
            self.pause(1..25_000).await;
            self.enter(who, code).await;
            self.play(who, 1).await;
        }
    }

    async fn rename(&mut self, who: usize) {
        self.entrants[who].name = self.rng.choice(NAMES).unwrap();
        let Some(mut connection) = self.entrants[who].connection.take() else { return };
        let (Some(code), Some(view)) = (connection.challenge(), &connection.client.view) else { return };
        self.audit.coverage.count(if view.ply == 0 { "renamed in time" } else { "renamed too late" });
        if self.rng.bool()
            && connection.ask(&json!({"type": "rename", "name": self.entrants[who].name})).await.is_ok()
        {
            self.entrants[who].connection = Some(connection);
        } else {
            drop(connection);
            self.enter(who, code).await;
        }
    }

    /// Moves or waits, and says whether there is no more to play.
    async fn play(&mut self, who: usize, steps: u32) -> bool {
        for _ in 0..steps {
            let Entrant { id, name, connection: Some(ref mut connection), .. } = self.entrants[who] else {
                return true;
            };
            let (Some(code), Some(view)) = (connection.challenge(), &connection.client.view) else {
                return true;
            };
            if view.phase == Phase::Finished || view.attempt.as_ref().is_some_and(|it| !it.open) {
                return true;
            }
            let Some(request) = connection.next_move(&mut self.rng) else {
                self.pause(700..1300).await;
                continue;
            };
            if connection.ask(&request).await.is_ok() {
                let games = self.store.games();
                self.audit.note_move(game_of(&games, code, id).unwrap(), name, self.clock.now());
            }
            if self.rng.u8(..10) == 0 {
                assert!(connection.ask(&request).await.is_err(), "a move counted twice");
            }
            self.pause(1..100).await;
        }
        false
    }

    /// From wherever things stand, every attempt ends if its entrant keeps playing.
    async fn play_everything_out(&mut self) {
        for code in self.audit.challenges.iter().map(|it| it.code).collect::<Vec<_>>() {
            self.start(code).await;
            for who in 0..self.entrants.len() {
                if self.audit.has_asked(code, self.entrants[who].id) && self.enter(who, code).await {
                    assert!(self.play(who, MAX_STEPS_IN_A_GAME).await, "an attempt is stuck");
                }
            }
        }
        self.pause(1000..1001).await;
        assert!(self.store.games().iter().all(|game| game.record.result.is_some()), "a game never ended");
    }

    async fn check_everything(&mut self) {
        for code in self.audit.challenges.iter().map(|it| it.code).collect::<Vec<_>>() {
            self.check(code).await;
        }
        self.audit.check_games(&self.store.games());
    }

    async fn check(&mut self, code: RoomCode) {
        for who in 0..self.entrants.len() {
            let mut connection = self.entrants[who].connect(&self.nodes[self.rng.usize(..2)]).await;
            let seen = connection.ask(&about("standings", code.as_str())).await.unwrap().unwrap();
            let games = self.store.games();
            self.audit.check(&seen, self.entrants[who].id, &games, self.clock.now());
        }
    }
}
