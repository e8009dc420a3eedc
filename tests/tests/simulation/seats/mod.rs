//! One room for each seed, in which people come and go, remove each other, claim seats, call on bots
//! and change the settings, while its decks are edited and deleted, through failed writes and restarts.

mod audit;

use std::{sync::Arc, time::Duration};

use fastrand::Rng;
use flipshift_protocol::{DeckId, RoomCode, Snapshot};
use flipshift_server::Server;
use flipshift_tests::{Fault, FaultyStore};
use serde_json::json;
use tokio::time::sleep;

use self::audit::{Audit, Present};
use crate::{
    random_player::{DECKS, RandomPlayer, setup},
    runner::{play_games, runtime, seeded_server},
    store::RecordingStore,
};

const STEPS: u32 = 600;
/// This is far more than the longest of these games takes.
const MAX_STEPS_TO_FINISH: u32 = 5000;

#[test]
fn nobody_loses_a_game_that_they_did_not_ask_for_and_every_game_can_end() {
    let (games, coverage) = play_games("scripts/soak seats", 3000, |seed| {
        let Simulation { store, audit, .. } = Simulation::new(seed).run();
        (store.games().len(), audit.coverage)
    });
    let is_covered = coverage.0.len() == 8 && coverage.0.values().all(|&count| count >= 10);
    assert!(games < 1000 || is_covered, "too few cases came up: {coverage:?}");
}

#[derive(Default)]
struct Simulation {
    rng: Rng,
    now: Duration,
    steps: u32,
    games_seen: usize,
    store: Arc<RecordingStore>,
    players: Vec<RandomPlayer>,
    room: Option<RoomCode>,
    audit: Audit,
    /// Whether the store fails now and then, after which views lag until the room has reloaded.
    store_fails: bool,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let players = (1..=rng.usize(2..=5)).map(|number| RandomPlayer::new(number, &mut rng)).collect();
        Self { store_fails: rng.u8(..3) == 0, rng, players, ..Self::default() }
    }

    fn run(mut self) -> Self {
        while self.steps < STEPS {
            runtime().block_on(self.serve_until_killed());
        }
        self.store.verify_finished_games();
        self
    }

    async fn serve_until_killed(&mut self) {
        let store = Arc::new(FaultyStore::new(self.store.clone()));
        let server = seeded_server(store.clone(), &mut self.rng, |config| config.lobby = true);
        let room = match self.room {
            Some(room) => room,
            None => self.create_room(&server).await,
        };
        let (mut rng, store_fails) = (self.rng.fork(), self.store_fails);
        store.inject(move || {
            [Fault::Fail, Fault::FailAfterwards].get(rng.usize(..60)).copied().filter(|_| store_fails)
        });
        while self.steps < STEPS && self.rng.u16(..300) > 0 {
            self.step(&server, room).await;
        }
        self.players.iter_mut().for_each(|player| player.connection = None);
    }

    async fn create_room(&mut self, server: &Server) -> RoomCode {
        self.players.iter().for_each(|player| self.store.register(player.id));
        DECKS.into_iter().for_each(|deck| self.store.save_deck(deck, None, 3));
        self.players[0].connect(server, &mut self.rng).await;
        self.audit.see_creator(self.players[0].id);
        self.players[0].send(&setup("create", &mut self.rng)).await;
        self.settle(Some(0), false, Duration::ZERO).await;
        *self.room.insert(self.players[0].view().expect("the room is made").room)
    }

    async fn step(&mut self, server: &Server, room: RoomCode) {
        self.steps += 1;
        let who = self.rng.usize(..self.players.len());
        let player = &mut self.players[who];
        match self.rng.u8(..100) {
            0..6 => {
                player.connection = None;
                self.settle(None, false, Duration::ZERO).await;
            }
            6..12 => {
                let seconds = self.rng.choice([1, 6, 16, 61]).unwrap();
                self.settle(None, false, Duration::from_secs(seconds)).await;
            }
            12..14 if !self.store_fails => self.compare_with_a_fresh_view(who).await,
            16 => self.change_a_deck(),
            14..16 => self.play_to_the_end(room).await,
            // Whoever has gone stays away for a while.
            ..88 if player.connection.is_none() => {}
            roll => {
                if player.connection.is_none() || roll == 99 {
                    player.connect(server, &mut self.rng).await;
                }
                let request = player.random_request(room.as_str(), &mut self.rng);
                self.audit.see_request(player.id, request["type"].as_str().unwrap(), &self.store.room(room));
                player.send(&request).await;
                let pause = Duration::from_millis(self.rng.u64(..600));
                self.settle(Some(who), request["type"] == "rematch", pause).await;
            }
        }
        if !self.store_fails {
            let inside: Vec<_> = self.players.iter().filter_map(|it| Some((it.id, it.view()?))).collect();
            self.audit.see_room(&self.store.room(room), &inside);
        }
    }

    fn change_a_deck(&mut self) {
        let Some((latest, _)) = self.store.latest_deck_now(self.rng.choice(DECKS).unwrap()) else { return };
        if self.rng.u8(..6) == 0 {
            return self.store.delete_deck(latest);
        }
        self.store.save_deck(DeckId(self.rng.u128(..).to_be_bytes()), Some(latest), self.rng.u16(1..=5));
    }

    /// A game that has just begun has the latest version of its deck, and only pairs of that version.
    fn check_new_games_decks(&mut self) {
        let games = self.store.games();
        for game in games.iter().skip(std::mem::replace(&mut self.games_seen, games.len())) {
            let Some(deck) = game.record.settings.deck() else { continue };
            let (latest, pairs) = self.store.latest_deck_now(deck).expect("a game began with a deleted deck");
            assert_eq!(deck, latest, "a game began with an old version");
            assert!(game.record.faces.iter().all(|&pair| pair < pairs));
            self.audit.coverage.add("games with an edited deck", !DECKS.contains(&deck));
        }
    }

    /// From any state, a game ends if its players keep playing.
    async fn play_to_the_end(&mut self, room: RoomCode) {
        let Some(game) = self.store.room(room).game else { return };
        for step in 0..MAX_STEPS_TO_FINISH {
            let is_over = self.store.written.finished(game).is_some();
            if is_over || self.players.iter().all(|player| player.seat().is_none()) {
                self.audit.coverage.add("games played to their end", step > 0);
                return;
            }
            for who in 0..self.players.len() {
                if let Some(request) = self.players[who].play_on(&mut self.rng) {
                    self.players[who].send(&request).await;
                    self.settle(Some(who), false, Duration::ZERO).await;
                }
            }
            self.settle(None, false, Duration::from_secs(2)).await;
        }
        panic!("the game does not end: {:?}", self.players.iter().find_map(RandomPlayer::view));
    }

    /// Lets `time` pass, and then audits all that was stored and sent.
    async fn settle(&mut self, actor: Option<usize>, by_rematch: bool, time: Duration) {
        let time = time + Duration::from_millis(1);
        sleep(time).await;
        self.now += time;
        let is_present = |(number, player): &(usize, &RandomPlayer)| {
            actor == Some(*number) || player.seat().is_some() || player.is_claiming()
        };
        let present: Present =
            self.players.iter().enumerate().filter(is_present).map(|(_, it)| it.id).collect();
        self.audit.see_games(&self.store.games(), &present, by_rematch, self.now);
        self.check_new_games_decks();
        for player in &mut self.players {
            player.listen(|view| self.audit.see_view(view));
            if player.seat().is_some() {
                self.audit.see_online(player.id, self.now);
            }
        }
    }

    /// The events that someone has been sent must add up to what the room would show them.
    async fn compare_with_a_fresh_view(&mut self, who: usize) {
        let player = &mut self.players[who];
        player.send(&json!({"type": "sync"})).await;
        let mut views: Vec<Snapshot> = player.view().cloned().into_iter().collect();
        player.listen(|view| views.push(view.clone()));
        if let [followed, fresh] = &mut views[..] {
            followed.time_left_ms = fresh.time_left_ms;
            assert_eq!(followed, fresh);
        }
    }
}
