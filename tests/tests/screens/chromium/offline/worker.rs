//! The page's host in a real worker, on real IndexedDB.

use base64::prelude::*;
use fastrand::Rng;
use flipshift_engine::record::{FinishedGame, RoomWrite, publish};
use flipshift_host::store::{MemoryStore, Store, key};
use flipshift_protocol::{GameId, Record, RoomCode};
use flipshift_tests::{FixedEntropy, TestRoom, random_settings};

use flipshift_tests::prelude::Endpoint;

use crate::prelude::*;

async fn open(phone: &Chromium, server: &TestServer) {
    phone.visit(&format!("http://{HOST}:{}/", server.address.port())).await;
    phone.until_true("window.loading?.hidden === true").await;
    phone.eval("Promise.all(['host.js', 'host.wasm'].map(lazyAsset))").await;
}

async fn start_host(phone: &Chromium) {
    phone.eval(include_str!("worker.js")).await;
    assert_eq!(phone.eval("device.welcome").await["token"], "ada");
}

async fn ask(phone: &Chromium, message: Value, answer: &str) -> Value {
    phone.eval(&format!("device.ask({message}, '{answer}')")).await
}

/// Gives a device's file of games that were played natively, and the records that a server makes of them.
async fn seeded_games(count: u64) -> (String, Vec<Record>) {
    let (store, mut lines, mut records) = (MemoryStore::default(), Vec::new(), Vec::new());
    for number in 0..count {
        let (rng, seats) = (&mut Rng::with_seed(number), 1 + number as usize % 2);
        let mut room = TestRoom::full(random_settings(rng, seats), seats, FixedEntropy::seed_for(number));
        room.play_out(rng);
        let FinishedGame { mut game, result, ended_at } = room.finished();
        game.record.id = GameId(u128::from(number).to_be_bytes());
        for (row, actions) in game.actions.chunks(128).enumerate() {
            let actions = json!(Vec::from_iter(actions.iter().map(|it| (it.at_ms, it.action))));
            lines.push(format!("actions/{}/{row:06}\t{actions}\n", game.record.id));
        }
        let write =
            RoomWrite { game: Some(Box::new(game.record.clone())), ..RoomWrite::to(RoomCode::default()) };
        store.write(write).await.unwrap();
        records.push(publish(FinishedGame { game, result, ended_at }).unwrap());
    }
    let games = store.rows().into_iter().filter(|(key, _)| key.starts_with(key::GAMES));
    lines.extend(games.map(|(key, row)| format!("{key}\t{}\n", String::from_utf8(row).unwrap())));
    (format!("{}\n{}", json!({"flipshift_device": 1, "rows": lines.len()}), lines.concat()), records)
}

#[tokio::test]
async fn with_no_network_it_makes_a_deck_outlasts_a_kill_and_replays_1000_games_as_a_server_does() {
    let (server, phone) = server_and_phone().await;
    let ada = server.player("Ada").await;
    open(&phone, &server).await;
    phone.set_offline(true).await;
    start_host(&phone).await;
    let files = [photo(1, [1120, 840], None), photo(2, [40, 30], None), "chien,dog\nchat,cat\n".into()];
    let deck =
        phone.eval(&format!("device.saveDeck({})", json!(files.map(|it| BASE64_STANDARD.encode(it))))).await;
    let game = json!({"mode": "memory", "pairs": 4, "deck": deck["id"]});
    let room =
        ask(&phone, json!({"type": "create", "game": game, "seats": 1}), "snapshot").await["room"].take();
    ask(&phone, json!({"type": "flip", "cell": 0}), "events").await;

    let phone = phone.kill_and_reopen(PHONE).await;
    open(&phone, &server).await;
    start_host(&phone).await;
    assert_eq!(ask(&phone, json!({"type": "return", "room": room}), "snapshot").await["ply"], 1);
    let person = json!({"device_key": "ada", "token": ada.token, "played_decks": []});
    let sync = format!("JSON.stringify({{server: origin, people: [{person}], is_thorough: false}})");
    let report = phone.eval(&format!("device.request('POST', 'device/sync', {sync})")).await;
    assert_eq!(server.signed("GET", "/api/decks", &ada).await.json()["decks"][0]["pairs"], 4, "{report}");

    let (file, records) = seeded_games(1000).await;
    let restored = phone.eval(&format!("device.request('POST', 'device/restore', {})", json!(file))).await;
    assert_eq!(restored, r#"{"Ok":{"profile":"","games":1000,"decks":0}}"#);
    for records in records.chunks(100) {
        let ids = json!(Vec::from_iter(records.iter().map(|it| it.id)));
        let read = format!("Promise.all({ids}.map((id) => device.request('GET', `api/games/${{id}}`)))");
        let read: Vec<String> = serde_json::from_value(phone.eval(&read).await).unwrap();
        let mut read: Vec<Record> = read.iter().map(|json| serde_json::from_str(json).unwrap()).collect();
        read.sort_by_key(|record| record.id);
        assert_eq!(read.len(), records.len());
        read.iter().zip(records).for_each(|(in_page, native)| assert_eq!(in_page, native));
    }
    assert_eq!(phone.eval("device.troubles()").await, json!([]));
}

/// The worker's thread is taken while the expert thinks, so the longest waits for a `pong` are its moves.
#[tokio::test]
#[ignore = "it measures time"]
async fn benchmark_the_experts_move_in_the_page() {
    let (server, phone) = server_and_phone().await;
    open(&phone, &server).await;
    start_host(&phone).await;
    ask(&phone, json!({"type": "create", "game": {"mode": "2048"}, "seats": 2}), "snapshot").await;
    let measure = "(async () => {
      device.say({type: 'add_bot', level: 'expert'});
      const waits = [], dirs = ['left', 'down', 'right', 'up'];
      for (const end = performance.now() + 15000; performance.now() < end; ) {
        device.say({type: 'shift', dir: dirs[waits.length % 4]});
        const asked = performance.now();
        await device.ask({type: 'ping'}, 'pong');
        waits.push(Math.round(performance.now() - asked));
        await new Promise((go) => setTimeout(go, 10));
      }
      return waits.sort((one, other) => other - one).slice(0, 12);
    })()";
    println!("The longest waits, in ms: {}", phone.eval(measure).await);
}
