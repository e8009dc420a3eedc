//! Plays each game to its end on a host with no server and a store in memory, natively and as wasm.
//!
//! It has no test harness, because wasm has no way to print but the one that `run-wasm.mjs` gives it.

mod client;
mod runtime;

use std::{
    env,
    sync::{Arc, Mutex},
};

use fastrand::Rng;
use flipshift_engine::{record::verify, room::Entropy};
use flipshift_harness::{MODES, legal_move};
use flipshift_host::{Host, Services, lock, store::MemoryStore};
use flipshift_protocol::{Phase, Record, Snapshot};
use serde_json::{Value, json};

use crate::{client::JsonClient, runtime::VirtualRuntime};

const NAMES: [&str; 2] = ["Ada", "Bo"];

fn main() {
    #[cfg(target_family = "wasm")]
    std::panic::set_hook(Box::new(|panic| say(&panic.to_string())));
    let cases = MODES.into_iter().flat_map(|mode| [(mode, 2, "two_people"), (mode, 1, "against_a_bot")]);
    // Like any test, it runs only the cases that an argument names, if one does. Wasm has no arguments.
    let filters: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let mut passed = 0;
    for (seed, (mode, people, who)) in (0..).zip(cases) {
        let name = format!("{mode}::{who}");
        if filters.is_empty() || filters.iter().any(|filter| name.contains(filter)) {
            let moves = a_game_outlasts_its_host_and_ends_in_history(mode, people, seed);
            say(&format!("test {name} ({moves} moves) ... ok"));
            passed += 1;
        }
    }
    // A case that fails has ended the process by now.
    say(&format!("test result: ok. {passed} passed; 0 failed; 0 ignored;"));
}

fn a_game_outlasts_its_host_and_ends_in_history(mode: &str, people: usize, seed: u64) -> u64 {
    let device =
        Device { store: Arc::default(), entropy: Arc::new(SeededEntropy(Rng::with_seed(seed).into())) };
    let rng = &mut Rng::with_seed(seed);

    let (tokens, midway) = device.with_new_host(async |host| {
        let mut clients = connect(host, &vec![Value::Null; people]).await;
        let game = json!({"mode": mode, "pairs": 6, "size": 3});
        clients[0].send(json!({"type": "create", "game": game, "seats": 2})).await;
        let room = clients[0].view().room;
        match &mut clients[..] {
            [_, friend] => friend.send(json!({"type": "join", "room": room})).await,
            alone => alone[0].send(json!({"type": "add_bot", "level": "medium"})).await,
        };
        let midway = play(&mut clients, rng, |view| view.ply >= 5).await;
        (clients.into_iter().map(|client| client.token).collect::<Vec<_>>(), midway)
    });
    assert_eq!(midway.phase, Phase::Playing);

    let end = device.with_new_host(async |host| {
        let mut clients = connect(host, &tokens).await;
        for client in &mut clients {
            client.send(json!({"type": "return", "room": midway.room})).await;
        }
        let woken = clients[0].view();
        assert_eq!((woken.ply, &woken.board), (midway.ply, &midway.board));
        assert_eq!(woken.commitment, midway.commitment);
        play(&mut clients, rng, |view| view.phase == Phase::Finished).await
    });
    assert!(end.seated().all(|(_, seat)| !seat.resigned), "the game was not played out");

    device.with_new_host(async |host| {
        for client in &mut connect(host, &tokens).await {
            let games = client.send(json!({"type": "history"})).await[0]["games"].take();
            assert_eq!(games.as_array().unwrap().len(), 1);
            assert_eq!(games[0]["id"], json!(end.game_id.unwrap()));
            assert_eq!(games[0]["winners"], json!(end.winners));
            let record = client.send(json!({"type": "record", "id": end.game_id})).await.remove(0);
            let record: Record = serde_json::from_value(record).unwrap();
            assert_eq!(Some(record.commitment), midway.commitment);
            verify(&record).unwrap();
        }
    });
    end.ply
}

/// What outlasts a host.
struct Device {
    store: Arc<MemoryStore>,
    entropy: Arc<SeededEntropy>,
}

impl Device {
    fn with_new_host<T>(&self, run: impl AsyncFnOnce(&Arc<Host>) -> T) -> T {
        let runtime = Arc::new(VirtualRuntime::default());
        let services = Services::local(self.store.clone(), runtime.clone(), self.entropy.clone());
        let result = runtime.run(async { run(&Host::start(services)).await });
        assert_eq!(Arc::strong_count(&self.store), 1, "some of the host is still there");
        result
    }
}

struct SeededEntropy(Mutex<Rng>);

impl Entropy for SeededEntropy {
    fn fill(&self, bytes: &mut [u8]) {
        lock(&self.0).fill(bytes);
    }
}

async fn connect(host: &Arc<Host>, tokens: &[Value]) -> Vec<JsonClient> {
    let mut clients = Vec::new();
    for (name, token) in NAMES.into_iter().zip(tokens) {
        clients.push(JsonClient::connect(host, name, token).await);
    }
    clients
}

/// Makes random moves for the people, whose seats are in their order, until the first one's view `is_done`.
async fn play(clients: &mut [JsonClient], rng: &mut Rng, is_done: impl Fn(&Snapshot) -> bool) -> Snapshot {
    loop {
        let view = clients[0].view().clone();
        if is_done(&view) {
            return view;
        }
        match view.turn.and_then(|seat| clients.get_mut(seat)).zip(legal_move(&view, rng)) {
            Some((mover, message)) => drop(mover.send(json!(message)).await),
            None => clients[0].wait_for_news().await,
        }
    }
}

#[cfg(not(target_family = "wasm"))]
fn say(line: &str) {
    println!("{line}");
}

// An import cannot be declared without `unsafe`.
#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
fn say(line: &str) {
    #[link(wasm_import_module = "runner")]
    unsafe extern "C" {
        safe fn print(text: *const u8, length: usize);
    }
    print(line.as_ptr(), line.len());
}
