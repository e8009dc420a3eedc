//! One room for each seed, played to its end through dropped connections, repeated moves, failed
//! writes and restarts. Some rooms have a bot, and some a spectator.

use std::{env, panic, sync::Arc, time::Duration};

use fastrand::Rng;
use flipshift_link::Goal;
use flipshift_protocol::{ClientMessage, Level, Phase, RoomCode, Seed, Setup, Snapshot};
use flipshift_server::{
    Config, Server,
    testing::{self, Chance},
};
use flipshift_tests::{Fault, FaultyStore, MemoryStore, random_settings};

use crate::{
    player::Player,
    referee::{Public, Referee},
};

/// Over eight hours of play, so a room that needs more is stuck.
const MOST_STEPS: u32 = 200_000;

#[test]
fn games_survive_every_fault() {
    let number = |name, default| env::var(name).map_or(default, |text| text.parse().expect("a whole number"));
    let (wanted, mut seed) = (number("FLIPSHIFT_SOAK_GAMES", 400), number("FLIPSHIFT_SOAK_SEED", 0));
    let (mut games, mut moves, mut restarts) = (0, 0, 0);
    while games < wanted {
        let Ok(run) = panic::catch_unwind(|| Simulation::new(seed).run()) else {
            panic!("seed {seed} failed; repeat it with `scripts/soak 1 {seed}`");
        };
        games += run.referees.len() as u64;
        moves += run.referees.iter().map(|referee| referee.moves.len()).sum::<usize>();
        restarts += run.restarts;
        seed += 1;
    }
    println!("{games} games, {moves} moves and {restarts} restarts, up to seed {}", seed - 1);
}

struct Seeded(std::sync::Mutex<Rng>);

impl Chance for Seeded {
    fn fill(&self, bytes: &mut [u8]) {
        self.0.lock().unwrap().fill(bytes);
    }

    fn seed(&self) -> Seed {
        let mut rng = self.0.lock().unwrap();
        Seed::new(std::array::from_fn(|_| rng.u8(..)))
    }
}

struct Simulation {
    rng: Rng,
    now: Duration,
    disk: Arc<MemoryStore>,
    players: Vec<Player>,
    /// One for each round so far.
    referees: Vec<Referee>,
    seats: usize,
    /// It takes the last seat.
    bot: Option<Level>,
    /// The goals of the players and spectators who have yet to connect.
    awaited: Vec<fn(RoomCode) -> Goal>,
    rounds: u32,
    steps: u32,
    restarts: u32,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (seats, rounds, now) = (rng.usize(1..=4), rng.u32(1..=3), Duration::ZERO);
        let goal = Goal::Create(Setup::new(&random_settings(&mut rng), seats));
        let (players, disk) = (vec![Player::new(goal, &mut rng, now)], Arc::default());
        // Not `expert`, which differs from `hard` only in what it chooses, and takes longer over it.
        let bot = rng.choice([Level::Easy, Level::Medium, Level::Hard]).filter(|_| seats > 1 && rng.bool());
        let mut awaited: Vec<fn(RoomCode) -> Goal> = vec![Goal::Join; seats - 1 - bot.iter().count()];
        if rng.bool() {
            awaited.push(Goal::Watch);
        }
        Self {
            rng,
            now,
            disk,
            players,
            referees: Vec::new(),
            bot,
            awaited,
            seats,
            rounds,
            steps: 0,
            restarts: 0,
        }
    }

    fn run(mut self) -> Self {
        loop {
            // Dropping the runtime ends every task wherever it is, as SIGKILL would.
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
            runtime.unwrap().block_on(self.serve_until_killed());
            if self.is_over() {
                break;
            }
            self.restarts += 1;
            self.players.iter_mut().for_each(|player| player.lose_connection(self.now));
        }
        self.check_each_move_was_meant();
        self.check_records();
        self
    }

    async fn serve_until_killed(&mut self) {
        let store = Arc::new(FaultyStore::new(self.disk.clone()));
        let chance = Arc::new(Seeded(self.rng.fork().into()));
        let server = testing::assemble(Config::new("unused".into()), store.clone(), chance);
        // A link gives up if it cannot get its first seat, so the faults wait for that.
        while !self.awaited.is_empty() || self.players.iter().any(|it| it.link.view().is_none()) {
            self.step(&server).await;
            if let Some(view) = self.players[0].link.view()
                && let Some(goal) = self.awaited.pop()
            {
                self.players.push(Player::new(goal(view.room), &mut self.rng, self.now));
            }
        }
        if let Some(level) = self.bot.filter(|_| self.referees.is_empty()) {
            self.players[0].link.request(ClientMessage::AddBot { level });
        }
        while self.referees.is_empty() {
            self.step(&server).await;
        }
        let mut rng = self.rng.fork();
        store.follow(move || match rng.u8(..100) {
            0..2 => Some(Fault::Fail),
            2..4 => Some(Fault::FailAfterwards),
            4..30 => Some(Fault::Slow(Duration::from_millis(rng.u64(..300)))),
            _ => None,
        });
        while !self.is_over() && self.rng.u16(..300) > 0 {
            for player in &mut self.players {
                player.suffer(&mut self.rng, self.now);
                player.act(self.rounds, &mut self.rng, self.now);
            }
            self.step(&server).await;
        }
    }

    async fn step(&mut self, server: &Server) {
        self.steps += 1;
        assert!(self.steps < MOST_STEPS, "the room is stuck");
        for player in &mut self.players {
            player.exchange(server, &mut self.rng, self.now);
        }
        let pause = Duration::from_millis(self.rng.u64(1..300));
        tokio::time::sleep(pause).await;
        self.now += pause;

        for (round, game) in self.disk.ledger.games.lock().unwrap().iter().enumerate() {
            if round == self.referees.len() {
                self.referees.push(Referee::new(&game.record));
            }
            self.referees[round].catch_up(game);
        }
        for player in &mut self.players {
            player.overhear(|view| check(view, &self.referees));
            player.link.view().into_iter().for_each(|view| check(view, &self.referees));
        }
    }

    fn is_over(&self) -> bool {
        let ended = |view: &Snapshot| (view.round, view.phase) == (self.rounds, Phase::Finished);
        self.players.iter().all(|player| player.link.view().is_some_and(ended))
    }

    /// A move that counted twice would stand at a `ply` for which nobody meant it.
    fn check_each_move_was_meant(&self) {
        for (ply, &(seat, action)) in (0..).zip(self.referees.iter().flat_map(|referee| &referee.moves)) {
            if self.bot.is_some() && seat == self.seats - 1 {
                continue;
            }
            let player =
                self.players.iter().find(|it| it.link.view().is_some_and(|view| view.you == Some(seat)));
            assert!(player.unwrap().meant.contains(&(ply, action)), "nobody meant {action:?} at ply {ply}");
        }
    }

    fn check_records(&self) {
        let ids: Vec<_> = self.disk.ledger.games.lock().unwrap().iter().map(|game| game.record.id).collect();
        for id in ids {
            let record =
                testing::publish(self.disk.ledger.finished(id).expect("every game has ended")).unwrap();
            flipshift_server::verify(&record).unwrap();
        }
        assert!(self.players.iter().all(|player| player.deal.verdict().is_some()));
    }
}

/// A view must be a moment that the rules give for what is stored. So it shows no move that could be
/// lost, no face that was not flipped, and no tile that has yet to appear.
fn check(view: &Snapshot, referees: &[Referee]) {
    let Some(earlier) = (view.round as usize).checked_sub(1) else { return };
    let referee = referees.get(earlier).expect("a game is stored before it is told");
    let earlier_moves: usize = referees[..earlier].iter().map(|referee| referee.moves.len()).sum();
    let moment = (view.ply - earlier_moves as u64, Public::of(view));
    assert!(referee.moments.iter().rev().any(|it| *it == moment), "the record never gives {moment:?}");
}
