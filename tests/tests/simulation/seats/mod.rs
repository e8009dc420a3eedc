//! One room for each seed, in which people come and go, remove each other, claim seats, call on bots
//! and change the settings, while its decks are edited and deleted, through failed writes and restarts.

mod audit;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use fastrand::Rng;
use flipshift_host::store::{Store, TokenHash};
use flipshift_protocol::{DeckId, RoomCode, Snapshot};
use flipshift_server::Server;
use flipshift_tests::{Fault, FaultyStore, MemoryStore};
use serde_json::json;
use tokio::time::sleep;

use self::audit::{Audit, Present};
use crate::{
    guest::{DECKS, Guest, setup},
    seeds::{play_games, runtime, seeded_server},
};

const STEPS: u32 = 600;
/// This is far more than the longest of these games takes.
const MOST_STEPS_TO_FINISH: u32 = 5000;

#[test]
fn nobody_loses_a_game_that_they_did_not_ask_for_and_every_game_can_end() {
    let mut tally = BTreeMap::<_, u64>::new();
    let mut games = 0;
    play_games("scripts/soak table", 3000, |seed| {
        let simulation = Simulation::new(seed).run();
        simulation.audit.tally.into_iter().for_each(|(what, count)| *tally.entry(what).or_default() += count);
        let played = simulation.disk.ledger.games.lock().unwrap().len();
        games += played;
        played
    });
    println!("{tally:?}");
    assert!(
        games < 1000 || tally.len() == 8 && tally.values().all(|&count| count >= 10),
        "too few cases came up: {tally:?}"
    );
}

struct Simulation {
    rng: Rng,
    now: Duration,
    steps: u32,
    games_seen: usize,
    disk: Arc<MemoryStore>,
    guests: Vec<Guest>,
    room: Option<RoomCode>,
    audit: Audit,
    /// Whether the store fails now and then, after which views lag until the room has reloaded.
    store_fails: bool,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let guests = (1..=rng.usize(2..=5)).map(|number| Guest::new(number, &mut rng)).collect();
        let (disk, audit, store_fails) = (Arc::default(), Audit::default(), rng.u8(..3) == 0);
        Self {
            rng,
            now: Duration::ZERO,
            steps: 0,
            games_seen: 0,
            disk,
            guests,
            room: None,
            audit,
            store_fails,
        }
    }

    fn run(mut self) -> Self {
        while self.steps < STEPS {
            runtime().block_on(self.serve_until_killed());
        }
        let ids: Vec<_> = self.disk.ledger.games.lock().unwrap().iter().map(|game| game.record.id).collect();
        for finished in ids.into_iter().filter_map(|id| self.disk.ledger.finished(id)) {
            flipshift_server::verify(&flipshift_engine::record::publish(finished).unwrap()).unwrap();
        }
        self
    }

    async fn serve_until_killed(&mut self) {
        let store = Arc::new(FaultyStore::new(self.disk.clone()));
        let server = seeded_server(store.clone(), &mut self.rng, |config| config.lobby = true);
        let room = match self.room {
            Some(room) => room,
            None => self.create_room(&server).await,
        };
        let (mut rng, store_fails) = (self.rng.fork(), self.store_fails);
        store.follow(move || {
            [Fault::Fail, Fault::FailAfterwards].get(rng.usize(..60)).copied().filter(|_| store_fails)
        });
        while self.steps < STEPS && self.rng.u16(..300) > 0 {
            self.step(&server, room).await;
        }
        self.guests.iter_mut().for_each(|guest| guest.connection = None);
    }

    async fn create_room(&mut self, server: &Server) -> RoomCode {
        for guest in &self.guests {
            self.disk.add_player(guest.id, TokenHash::of(&guest.token)).await.unwrap();
        }
        DECKS.into_iter().for_each(|deck| self.disk.save_deck(deck, None, 3));
        self.guests[0].connect(server, &mut self.rng).await;
        self.audit.see_creator(self.guests[0].id);
        self.guests[0].send(&setup("create", &mut self.rng)).await;
        self.settle(Some(0), false, Duration::ZERO).await;
        *self.room.insert(self.guests[0].view().expect("the room is made").room)
    }

    async fn step(&mut self, server: &Server, room: RoomCode) {
        self.steps += 1;
        let who = self.rng.usize(..self.guests.len());
        let guest = &mut self.guests[who];
        match self.rng.u8(..100) {
            0..6 => {
                guest.connection = None;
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
            ..88 if guest.connection.is_none() => {}
            roll => {
                if guest.connection.is_none() || roll == 99 {
                    guest.connect(server, &mut self.rng).await;
                }
                let request = guest.random_request(room.as_str(), &mut self.rng);
                let stored = self.disk.ledger.room(room).expect("it is stored").record;
                self.audit.see_request(guest.id, request["type"].as_str().unwrap(), &stored);
                guest.send(&request).await;
                let pause = Duration::from_millis(self.rng.u64(..600));
                self.settle(Some(who), request["type"] == "rematch", pause).await;
            }
        }
        if !self.store_fails {
            let inside: Vec<_> = self.guests.iter().filter_map(|it| Some((it.id, it.view()?))).collect();
            self.audit.see_room(&self.disk.ledger.room(room).expect("it is stored").record, &inside);
        }
    }

    fn change_a_deck(&mut self) {
        let Some((latest, _)) = self.disk.latest_deck_now(self.rng.choice(DECKS).unwrap()) else { return };
        match self.rng.u8(..6) {
            0 => self.disk.delete_deck(latest),
            _ => self.disk.save_deck(
                DeckId(self.rng.u128(..).to_be_bytes()),
                Some(latest),
                self.rng.u16(1..=5),
            ),
        }
    }

    /// A game that has just begun has the latest version of its deck, and only pairs of that version.
    fn check_new_games_decks(&mut self) {
        let games = self.disk.ledger.games.lock().unwrap().clone();
        for game in games.iter().skip(std::mem::replace(&mut self.games_seen, games.len())) {
            let Some(deck) = game.record.settings.deck() else { continue };
            let (latest, pairs) = self.disk.latest_deck_now(deck).expect("a game began with a deleted deck");
            assert_eq!(deck, latest, "a game began with an old version");
            assert!(game.record.faces.iter().all(|&pair| pair < pairs));
            *self.audit.tally.entry("games with an edited deck").or_default() +=
                u64::from(!DECKS.contains(&deck));
        }
    }

    /// From any state, a game ends if its players keep playing.
    async fn play_to_the_end(&mut self, room: RoomCode) {
        let disk = self.disk.clone();
        let Some(game) = disk.ledger.room(room).expect("it is stored").record.game else { return };
        for step in 0..MOST_STEPS_TO_FINISH {
            if disk.ledger.finished(game).is_some() || self.guests.iter().all(|guest| guest.seat().is_none())
            {
                *self.audit.tally.entry("games played to their end").or_default() += u64::from(step > 0);
                return;
            }
            for who in 0..self.guests.len() {
                if let Some(request) = self.guests[who].play_on(&mut self.rng) {
                    self.guests[who].send(&request).await;
                    self.settle(Some(who), false, Duration::ZERO).await;
                }
            }
            self.settle(None, false, Duration::from_secs(2)).await;
        }
        panic!("the game does not end: {:?}", self.guests.iter().find_map(Guest::view));
    }

    /// Lets `time` pass, and then audits all that was stored and sent.
    async fn settle(&mut self, actor: Option<usize>, by_rematch: bool, time: Duration) {
        let time = time + Duration::from_millis(1);
        sleep(time).await;
        self.now += time;
        let is_present = |(number, guest): &(usize, &Guest)| {
            actor == Some(*number) || guest.seat().is_some() || guest.is_claiming()
        };
        let present: Present =
            self.guests.iter().enumerate().filter(is_present).map(|(_, it)| it.id).collect();
        self.audit.see_games(&self.disk.ledger.games.lock().unwrap(), &present, by_rematch, self.now);
        if self.disk.ledger.games.lock().unwrap().len() > self.games_seen {
            self.check_new_games_decks();
        }
        for guest in &mut self.guests {
            guest.listen(|view| self.audit.see_view(view));
            if guest.seat().is_some() {
                self.audit.see_online(guest.id, self.now);
            }
        }
    }

    /// The events that someone has been sent must add up to what the room would show them.
    async fn compare_with_a_fresh_view(&mut self, who: usize) {
        let guest = &mut self.guests[who];
        guest.send(&json!({"type": "sync"})).await;
        let mut views: Vec<Snapshot> = guest.view().cloned().into_iter().collect();
        guest.listen(|view| views.push(view.clone()));
        if let [followed, fresh] = &mut views[..] {
            followed.time_left_ms = fresh.time_left_ms;
            assert_eq!(followed, fresh);
        }
    }
}
