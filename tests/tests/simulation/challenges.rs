//! Some days for each seed, in which people around the world set challenges and play them and the day's deal on two
//! nodes. They leave, return, change their names and ask for things twice, through restarts and jumps of the clock.

mod audit;
mod disk;
mod person;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use fastrand::Rng;
use flipshift_protocol::{ErrorCode, Phase, RoomCode};
use flipshift_server::{
    Config, Server,
    testing::{self, Store, StoredGame, TokenHash},
};
use serde_json::{Value, json};
use tokio::time::sleep;

use self::{
    audit::{Audit, Kind, Set, game_of},
    disk::Disk,
    person::{NAMES, Person, Window},
};
use crate::seeds::{Seeded, play_games, runtime};

const HOUR_MS: i64 = 60 * 60 * 1000;
const DAY_MS: i64 = 24 * HOUR_MS;
/// The first of January 2030, and the days from there are all in that month.
const FIRST_DAY: i64 = 21_915;
const LAST_DAY: i64 = FIRST_DAY + 25;
const GAMES: u64 = 300;
const STEPS: u32 = 400;
const COUNTDOWN_MS: i64 = 5000;
/// No game here takes as many moves and pauses.
const MOST_STEPS_IN_A_GAME: u32 = 2000;

#[test]
fn standings_records_and_streaks_agree_across_dates_and_every_attempt_can_be_ended() {
    let (mut tally, mut games) = (BTreeMap::<_, u64>::new(), 0);
    play_games("scripts/soak attempts", GAMES, |seed| {
        let week = Week::new(seed).run();
        week.audit.tally.iter().for_each(|(&case, count)| *tally.entry(case).or_default() += count);
        games += week.games().len();
        week.games().len()
    });
    println!("{tally:?}");
    assert!(games < GAMES as usize || tally.len() == 8, "too tame: {tally:?}");
}

struct Week {
    rng: Rng,
    steps: u32,
    /// As of the last kill, in milliseconds since 1970.
    time: i64,
    disk: Arc<Disk>,
    nodes: Vec<Server>,
    people: Vec<Person>,
    audit: Audit,
}

impl Week {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let people = (0..rng.usize(2..=4)).map(|number| Person::new(number, &mut rng)).collect();
        let time = (FIRST_DAY + 1) * DAY_MS + rng.i64(0..DAY_MS);
        Self {
            rng,
            steps: 0,
            time,
            disk: Disk::new().into(),
            nodes: Vec::new(),
            people,
            audit: Audit::default(),
        }
    }

    fn run(mut self) -> Self {
        while self.steps < STEPS {
            runtime().block_on(self.serve(async |week| {
                while week.steps < STEPS && week.rng.u8(..60) > 0 {
                    week.step().await;
                }
            }));
            self.time += if self.rng.bool() { self.rng.i64(0..60_000) } else { self.night(self.time) };
        }
        runtime().block_on(self.serve(async |week| week.play_everything_out().await));
        let ledger = &self.disk.rooms.ledger;
        for finished in self.games().iter().filter_map(|game| ledger.finished(game.record.id)) {
            flipshift_server::verify(&testing::publish(finished).unwrap()).unwrap();
        }
        self
    }

    /// Ends with the servers' kill.
    async fn serve(&mut self, meanwhile: impl AsyncFnOnce(&mut Self)) {
        self.set_clock(self.time);
        let mut config = Config::new("unused".into());
        (config.lobby, config.limits.rate_limited) = (true, false);
        for _ in 0..2 {
            let chance = Arc::new(Seeded(self.rng.fork().into()));
            self.nodes.push(testing::assemble(config.clone(), self.disk.clone(), chance));
        }
        for person in &self.people {
            self.disk.add_player(person.id, TokenHash::of(&person.token)).await.unwrap();
        }
        self.pause(1..2).await;
        meanwhile(self).await;
        self.check_everything().await;
        self.time = self.disk.now();
        self.people.iter_mut().for_each(|person| person.window = None);
        self.nodes.clear();
    }

    fn set_clock(&mut self, to: i64) {
        self.disk.set_clock(to);
        self.audit.steady_since = to;
    }

    /// Half of them end within the last minute of an hour, when dates change and deals close.
    fn night(&mut self, now: i64) -> i64 {
        let to_the_hour = HOUR_MS - now % HOUR_MS - self.rng.i64(0..60_000);
        let length = self.rng.i64(1..20) * HOUR_MS + if self.rng.bool() { to_the_hour } else { 0 };
        if now < LAST_DAY * DAY_MS { length } else { 0 }
    }

    async fn pause(&mut self, ms: std::ops::Range<u64>) {
        sleep(Duration::from_millis(self.rng.u64(ms))).await;
        self.people.iter_mut().filter_map(|it| it.window.as_mut()).for_each(|window| drop(window.listen()));
    }

    fn games(&self) -> Vec<StoredGame> {
        self.disk.rooms.ledger.games.lock().unwrap().clone()
    }

    async fn step(&mut self) {
        self.steps += 1;
        let who = self.rng.usize(..self.people.len());
        let recent = self.audit.challenges.iter().rev().take(4).map(|set| set.code).collect::<Vec<_>>();
        match (self.rng.u8(..100), self.rng.choice(recent)) {
            (0..6, _) => self.create(who).await,
            (6..16, _) => self.play_today(who).await,
            (16..32, Some(code)) => drop(self.enter(who, code).await),
            (32..42, Some(code)) => self.manage(code).await,
            (42..50, _) => self.leave(who).await,
            (50..56, _) => self.rename(who).await,
            (56..58, _) => {
                let request = self.rng.choice(["resign", "leave", "rematch"]);
                if let Some(window) = &mut self.people[who].window {
                    window.ask(&json!({"type": request})).await.ok();
                }
            }
            (58..62, _) => self.pause(10_000..40_000).await,
            (62, _) => {
                let (now, night) = (self.disk.now(), self.night(self.disk.now()));
                self.set_clock(now + night);
                self.audit.jumps.push(now);
                // By then every node has seen it.
                self.pause(11_000..12_000).await;
                self.audit.steady_since = self.disk.now();
            }
            (63..68, Some(code)) => self.check(code).await,
            _ => {
                let steps = self.rng.u32(1..8);
                self.play(who, steps).await;
            }
        }
    }

    /// As through a link that loses answers: now and then twice, and on either node.
    async fn ask_anywhere(&mut self, who: usize, message: &Value) -> flipshift_protocol::Challenge {
        let mut answers = Vec::new();
        for _ in 0..self.rng.u8(1..=2) {
            let mut window = self.people[who].connect(&self.nodes[self.rng.usize(..2)]).await;
            answers.push(window.ask(message).await.unwrap().expect("a challenge answers it"));
        }
        assert_eq!(answers[0].code, answers[answers.len() - 1].code, "{message}");
        answers.remove(0)
    }

    async fn create(&mut self, owner: usize) {
        let game = match self.rng.u8(..3) {
            0 => json!({"mode": "2048", "size": 3, "minutes": 1}),
            _ => {
                json!({"mode": self.rng.choice(["memory", "shift"]), "pairs": 3, "reveal_ms": self.rng.choice([0, 700])})
            }
        };
        let (hold, seconds) = (self.rng.u8(..3) == 0, self.rng.choice([20, 90, 3600, 86_400]).unwrap());
        let request = self.steps.to_string();
        let create = json!({"type": "create_challenge", "game": game, "hold": hold, "open_seconds": seconds, "request": request});
        let (now, code) = (self.disk.now(), self.ask_anywhere(owner, &create).await.code);
        let kind = Kind::Owned { owner, held_for: hold.then_some(seconds * 1000) };
        self.audit.challenges.push(Set {
            code,
            kind,
            closes_at: now + if hold { 30 * DAY_MS } else { seconds * 1000 },
        });
    }

    /// Its owner starts it, closes it or strikes an entry.
    async fn manage(&mut self, code: RoomCode) {
        let Kind::Owned { owner, held_for } = self.audit.set(code).kind else { return };
        if held_for.is_some() && self.rng.u8(..8) > 0 {
            return self.start(code).await;
        }
        let entrants =
            self.ask_anywhere(owner, &json!({"type": "standings", "challenge": code})).await.standings.len();
        if entrants > 0 && self.rng.bool() {
            let (entrant, entry, name) =
                (self.rng.usize(1..=entrants), self.rng.bool(), self.rng.u8(..4) == 0);
            let strike = json!({"type": "strike", "challenge": code, "entrant": entrant, "entry": entry, "name": name});
            self.ask_anywhere(owner, &strike).await;
        } else if entrants > 0 {
            let (now, set) = (self.disk.now(), self.audit.set(code));
            set.closes_at = set.closes_at.min(now);
            self.ask_anywhere(owner, &json!({"type": "close_challenge", "challenge": code})).await;
            // The other node has yet to hear of it.
            for who in 0..self.people.len() {
                self.play(who, 3).await;
            }
        }
    }

    async fn start(&mut self, code: RoomCode) {
        let (now, set) = (self.disk.now(), self.audit.set(code));
        let Kind::Owned { owner, held_for: Some(open_for) } = set.kind else { return };
        if now < set.closes_at {
            (set.kind, set.closes_at) =
                (Kind::Owned { owner, held_for: None }, now + COUNTDOWN_MS + open_for);
            self.audit.count("held start");
        }
        self.ask_anywhere(owner, &json!({"type": "start_challenge", "challenge": code})).await;
    }

    async fn play_today(&mut self, who: usize) {
        let (now, day) = (self.disk.now(), self.people[who].day(self.disk.now()));
        let date = format!("2030-01-{:02}", day - FIRST_DAY + 1);
        let deal = self.ask_anywhere(who, &json!({"type": "today", "date": date})).await;
        assert!(deal.open && deal.daily.unwrap().date == date);
        match self.audit.challenges.iter().find(|set| set.kind == Kind::Daily(day)) {
            Some(set) => assert_eq!(set.code, deal.code),
            None => {
                let closes_at = (day + 1) * DAY_MS + 13 * HOUR_MS;
                self.audit.challenges.push(Set { code: deal.code, kind: Kind::Daily(day), closes_at });
            }
        }
        if day != now / DAY_MS {
            self.audit.count("a date that is not UTC's");
        }
        assert!(self.enter(who, deal.code).await, "one's own date takes entrants");
        let steps = self.rng.choice([2, MOST_STEPS_IN_A_GAME, MOST_STEPS_IN_A_GAME]).unwrap();
        self.play(who, steps).await;
    }

    async fn window(&mut self, who: usize) -> &mut Window {
        let person = &mut self.people[who];
        if person.window.is_none() {
            person.window = Some(person.connect(&self.nodes[person.node]).await);
        }
        person.window.as_mut().unwrap()
    }

    /// Says whether they are in.
    async fn enter(&mut self, who: usize, code: RoomCode) -> bool {
        let (player, now) = (self.people[who].id, self.disk.now());
        let may = self.audit.has_asked(code, player) || self.audit.set(code).admits(now);
        if may {
            self.audit.note_entry(code, player);
        }
        // The client has a socket for each room.
        self.people[who].window.take_if(|window| window.challenge() != Some(code));
        for _ in 0..self.rng.u8(1..=2) {
            match self.window(who).await.ask(&json!({"type": "enter", "challenge": code})).await {
                Ok(_) => assert!(may, "it took an entrant too late"),
                Err(refusal) => {
                    assert!(
                        refusal.code == ErrorCode::NotAllowed && !self.audit.set(code).admits(now),
                        "{refusal:?}"
                    );
                    return false;
                }
            }
        }
        true
    }

    /// They may be back at once, or after their room has slept for a while.
    async fn leave(&mut self, who: usize) {
        let Some(code) = self.people[who].window.take().and_then(|window| window.challenge()) else { return };
        if self.rng.bool() {
            self.pause(1..25_000).await;
            self.enter(who, code).await;
            self.play(who, 1).await;
        }
    }

    async fn rename(&mut self, who: usize) {
        self.people[who].name = self.rng.choice(NAMES).unwrap();
        let Some(mut window) = self.people[who].window.take() else { return };
        let (Some(code), Some(view)) = (window.challenge(), &window.view) else { return };
        self.audit.count(if view.ply == 0 { "renamed in time" } else { "renamed too late" });
        if self.rng.bool()
            && window.ask(&json!({"type": "rename", "name": self.people[who].name})).await.is_ok()
        {
            self.people[who].window = Some(window);
        } else {
            drop(window);
            self.enter(who, code).await;
        }
    }

    /// Moves or waits, and says whether there is no more to play.
    async fn play(&mut self, who: usize, steps: u32) -> bool {
        for _ in 0..steps {
            let Person { id, name, window: Some(ref mut window), .. } = self.people[who] else { return true };
            let (Some(code), Some(view)) = (window.challenge(), &window.view) else { return true };
            if view.phase == Phase::Finished || view.attempt.as_ref().is_some_and(|it| !it.open) {
                return true;
            }
            let Some(wish) = window.next_move(&mut self.rng) else {
                self.pause(700..1300).await;
                continue;
            };
            if window.ask(&wish).await.is_ok() {
                let games = self.disk.rooms.ledger.games.lock().unwrap();
                self.audit.note_move(game_of(&games, code, id).unwrap(), name, self.disk.now());
            }
            if self.rng.u8(..10) == 0 {
                assert!(window.ask(&wish).await.is_err(), "a move counted twice");
            }
            self.pause(1..100).await;
        }
        false
    }

    /// From wherever things stand, every attempt ends if its entrant keeps playing.
    async fn play_everything_out(&mut self) {
        for code in self.audit.challenges.iter().map(|set| set.code).collect::<Vec<_>>() {
            self.start(code).await;
            for who in 0..self.people.len() {
                if self.audit.has_asked(code, self.people[who].id) && self.enter(who, code).await {
                    assert!(self.play(who, MOST_STEPS_IN_A_GAME).await, "an attempt is stuck");
                }
            }
        }
        self.pause(1000..1001).await;
        assert!(self.games().iter().all(|game| game.record.result.is_some()), "a game never ended");
    }

    async fn check_everything(&mut self) {
        for code in self.audit.challenges.iter().map(|set| set.code).collect::<Vec<_>>() {
            self.check(code).await;
        }
        self.audit.check_games(&self.games());
    }

    async fn check(&mut self, code: RoomCode) {
        for who in 0..self.people.len() {
            let mut window = self.people[who].connect(&self.nodes[self.rng.usize(..2)]).await;
            let seen = window.ask(&json!({"type": "standings", "challenge": code})).await.unwrap().unwrap();
            let games = self.disk.rooms.ledger.games.lock().unwrap();
            self.audit.check(&seen, self.people[who].id, &games, self.disk.now());
        }
    }
}
