//! One room for each seed, played to its end by the client's real link, through dropped connections,
//! repeated moves, failed writes and restarts. Some rooms have a bot, and some a spectator.

use std::{sync::Arc, time::Duration};

use fastrand::Rng;
use flipshift_link::Goal;
use flipshift_protocol::{Level, Phase, RoomCode, RoomMessage, Setup, Snapshot};
use flipshift_server::Server;
use flipshift_tests::{Fault, FaultyStore, random_settings};

use crate::{
    link_player::LinkPlayer,
    model::{Model, check, check_match},
    runner::{Coverage, play_games, runtime, seeded_server},
    store::RecordingStore,
};

/// This is over eight hours of play, so a room that needs more is stuck.
const MAX_STEPS: u32 = 200_000;

#[test]
fn games_survive_every_fault() {
    play_games("scripts/soak", 400, |seed| (Simulation::new(seed).run().models.len(), Coverage::default()));
}

/// In this seed a player misses a match on the duplicate deal, and the cards then slide.
#[test]
fn a_missed_match_does_not_make_an_honest_server_look_like_a_cheat() {
    Simulation::new(1335).run();
}

struct Simulation {
    rng: Rng,
    now: Duration,
    store: Arc<RecordingStore>,
    players: Vec<LinkPlayer>,
    /// A model for each round so far.
    models: Vec<Model>,
    seats: usize,
    /// The bot that takes the last seat, if there is one.
    bot: Option<Level>,
    /// The goals of the players and spectators who have yet to connect.
    awaited: Vec<fn(RoomCode) -> Goal>,
    rounds: u32,
    steps: u32,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (seats, rounds, now) = (rng.usize(1..=4), rng.u32(1..=3), Duration::ZERO);
        let goal = Goal::Create(Setup::new(&random_settings(&mut rng, seats), seats));
        let (players, store) = (vec![LinkPlayer::new(goal, &mut rng, now)], Arc::default());
        // `expert` is left out, because it is slow and sends the same kinds of message as `hard`.
        let bot = rng.choice([Level::Easy, Level::Medium, Level::Hard]).filter(|_| seats > 1 && rng.bool());
        let mut awaited: Vec<fn(RoomCode) -> Goal> = vec![Goal::Join; seats - 1 - bot.iter().count()];
        if rng.bool() {
            awaited.push(Goal::Watch);
        }
        Self { rng, now, store, players, models: Vec::new(), bot, awaited, seats, rounds, steps: 0 }
    }

    fn run(mut self) -> Self {
        loop {
            runtime().block_on(self.serve_until_killed());
            if self.is_over() {
                break;
            }
            self.players.iter_mut().for_each(|player| player.lose_connection(self.now));
        }
        self.check_each_move_was_intended();
        assert_eq!(self.store.verify_finished_games(), self.models.len(), "a game has not ended");
        assert!(self.players.iter().all(|player| player.deal.verdict().is_some()));
        self
    }

    async fn serve_until_killed(&mut self) {
        let store = Arc::new(FaultyStore::new(self.store.clone()));
        let server = seeded_server(store.clone(), &mut self.rng, |_| {});
        // A link gives up if it cannot get its first seat, so the faults wait for that.
        while !self.awaited.is_empty() || self.players.iter().any(|it| it.link.view().is_none()) {
            self.step(&server).await;
            if let Some(view) = self.players[0].link.view()
                && let Some(goal) = self.awaited.pop()
            {
                self.players.push(LinkPlayer::new(goal(view.room), &mut self.rng, self.now));
            }
        }
        if let Some(level) = self.bot.filter(|_| self.models.is_empty()) {
            self.players[0].link.request(RoomMessage::AddBot { level }, self.now);
        }
        while self.models.is_empty() {
            self.step(&server).await;
        }
        let mut rng = self.rng.fork();
        store.inject(move || match rng.u8(..100) {
            0..2 => Some(Fault::Fail),
            2..4 => Some(Fault::FailAfterwards),
            4..30 => Some(Fault::Slow(Duration::from_millis(rng.u64(..300)))),
            _ => None,
        });
        while !self.is_over() && self.rng.u16(..300) > 0 {
            for player in &mut self.players {
                player.inject_fault(&mut self.rng, self.now);
                player.act(self.rounds, &mut self.rng, self.now);
            }
            self.step(&server).await;
        }
    }

    async fn step(&mut self, server: &Server) {
        self.steps += 1;
        assert!(self.steps < MAX_STEPS, "the room is stuck");
        for player in &mut self.players {
            player.exchange(server, &mut self.rng, self.now);
        }
        let pause = Duration::from_millis(self.rng.u64(1..300));
        tokio::time::sleep(pause).await;
        self.now += pause;

        for (round, game) in self.store.games().iter().enumerate() {
            if round == self.models.len() {
                self.models.push(Model::new(&game.record));
            }
            self.models[round].catch_up(game);
        }
        let check_all = |view: &Snapshot| {
            check(view, &self.models);
            check_match(view, &self.models);
        };
        for player in &mut self.players {
            player.check_sent_views(check_all);
            player.link.view().into_iter().for_each(check_all);
        }
    }

    fn is_over(&self) -> bool {
        let ended = |view: &Snapshot| (view.round, view.phase) == (self.rounds, Phase::Finished);
        self.players.iter().all(|player| player.link.view().is_some_and(ended))
    }

    /// A move that counted twice would stand at a `ply` for which nobody intended it.
    fn check_each_move_was_intended(&self) {
        for (ply, &(seat, action)) in (0..).zip(self.models.iter().flat_map(|model| &model.moves)) {
            if self.bot.is_some() && seat == self.seats - 1 {
                continue;
            }
            let player =
                self.players.iter().find(|it| it.link.view().is_some_and(|view| view.you == Some(seat)));
            assert!(player.unwrap().intended.contains(&(ply, action)), "unintended {action:?} at ply {ply}");
        }
    }
}
