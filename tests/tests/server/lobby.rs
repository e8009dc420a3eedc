//! The lobby, quick match, and the operator's switches.

use std::collections::HashMap;

use flipshift_tests::{Client, Fault, MODES, ServerProcess, TestServer, eventually, server_command};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::{bare, both_see, chat, create, flip, hears_nothing, mover_first, quick_memory};

async fn with_lobby() -> TestServer {
    TestServer::with(|config| config.lobby = true).await
}

fn list(listed: bool) -> Value {
    json!({"type": "options", "listed": listed})
}

fn page(page: i64) -> Value {
    json!({"type": "lobby", "page": page})
}

fn quick_match(mode: &str) -> Value {
    json!({"type": "quick_match", "mode": mode})
}

async fn searching(server: &TestServer, name: &str, mode: &str) -> Client {
    let mut client = Client::named(server.address, name).await;
    assert_eq!(client.ask(quick_match(mode)).await, bare("searching"));
    client
}

#[tokio::test]
async fn a_room_is_in_the_lobby_while_it_is_listed_and_attended() {
    let server = with_lobby().await;
    let (mut ada, mut bo) =
        (Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await);
    ada.ask(create(2)).await;
    let mut cy = Client::named(server.address, "Cy").await;
    let empty = json!({"type": "lobby", "page": 0, "pages": 1, "rooms": []});
    assert_eq!(cy.ask(page(0)).await, empty);

    let game = ada.ask(list(true)).await["game"].clone();
    let mut entry = json!({"room": ada.room(), "host": "Ada", "game": game, "players": 1, "seats": 2,
                           "phase": "waiting", "watching": true});
    assert_eq!(cy.next().await["rooms"], json!([entry]));
    bo.ask(page(0)).await;
    bo.send(json!({"type": "join", "room": ada.room()})).await;
    bo.until(|message| message["type"] == "snapshot").await;
    (entry["players"], entry["phase"]) = (json!(2), json!("playing"));
    entry["game"]["turn_seconds"] = json!(30);
    assert_eq!(cy.next().await["rooms"], json!([entry]));

    ada.next().await;
    for (message, rooms) in [(list(false), json!([])), (list(true), json!([entry]))] {
        ada.ask(flip(ada.view().ply as i64)).await;
        ada.ask(message).await;
        assert_eq!(cy.next().await["rooms"], rooms, "a move changes no listing");
    }
    drop((ada, bo));
    assert_eq!(cy.next().await, empty);
}

#[tokio::test]
async fn the_lobby_is_paged_with_open_rooms_first() {
    let server = with_lobby().await;
    let mut cy = Client::named(server.address, "Cy").await;
    let mut hosts = Vec::new();
    for number in 0..8 {
        let mut host = Client::named(server.address, &number.to_string()).await;
        host.ask(create(if number == 0 { 1 } else { 2 })).await;
        host.ask(list(true)).await;
        // Answered only after the room has dealt with all that came before, its listing too.
        host.ask(bare("sync")).await;
        hosts.push(host);
    }
    let hosts_on = |page: Value| -> String {
        page["rooms"].as_array().unwrap().iter().map(|room| room["host"].as_str().unwrap()).collect()
    };
    assert_eq!(hosts_on(cy.ask(page(0)).await), "123456");
    let last = cy.ask(page(99)).await;
    assert_eq!(
        (last["page"].clone(), last["pages"].clone(), hosts_on(last)),
        (json!(1), json!(2), "70".into())
    );
    hosts.remove(3);
    assert_eq!(hosts_on(cy.next().await), "0");
    hears_nothing(&mut cy).await;
}

#[tokio::test]
async fn two_hundred_who_ask_at_once_get_a_hundred_rooms() {
    let server = with_lobby().await;
    let mut players = join_all((0..200).map(|_| Client::named(server.address, "Ada"))).await;
    join_all(players.iter_mut().enumerate().map(async |(number, player)| {
        let mode = MODES[number / 2 % 3];
        assert_eq!(player.ask(quick_match(mode)).await, bare("searching"));
        let view = player.next().await;
        assert_eq!(json!([view["phase"], view["game"]["mode"]]), json!(["playing", mode]));
        let mut again = player.ask(bare("sync")).await;
        assert!(again["time_left_ms"].as_u64().is_some_and(|left| left <= 30_000), "strangers have a clock");
        again["time_left_ms"] = view["time_left_ms"].clone();
        assert_eq!(again, view);
    }))
    .await;
    let mut seats: HashMap<String, Vec<usize>> = HashMap::new();
    for player in &players {
        seats.entry(player.room()).or_default().extend(player.view().you);
    }
    assert_eq!((seats.len(), server.rooms_awake()), (100, 100));
    assert!(seats.values().all(|seats| matches!(seats[..], [0, 1] | [1, 0])));
    drop(players);
    eventually("the rooms sleep", async || server.rooms_awake() == 0).await;
}

#[tokio::test]
async fn a_search_that_was_cancelled_or_is_for_another_mode_is_not_matched() {
    let server = with_lobby().await;
    let mut ada = searching(&server, "Ada", "memory").await;
    for (message, code) in
        [(quick_match("shift"), "not_allowed"), (create(2), "not_allowed"), (flip(0), "not_playing")]
    {
        assert_eq!(ada.refusal(message).await, code);
    }
    assert_eq!(ada.ask(bare("cancel_match")).await, bare("left"));
    assert_eq!(ada.refusal(quick_match("chess")).await, "bad_settings");
    let mut gone = searching(&server, "Gone", "memory").await;
    gone.socket.close(None).await.unwrap();
    gone.closed().await;
    let mut tiles = searching(&server, "Di", "2048").await;

    let mut pair = [searching(&server, "Bo", "memory").await, searching(&server, "Cy", "memory").await];
    for player in &mut pair {
        let seats = player.next().await["seats"].clone();
        assert_eq!([&seats[0]["name"], &seats[1]["name"]], ["Bo", "Cy"]);
        assert_eq!(player.refusal(bare("cancel_match")).await, "not_allowed");
    }
    let [mut mover, mut other] = mover_first(pair);
    assert_eq!(both_see(&mut mover, &mut other, flip(0)).await[0]["event"], "flipped");
    hears_nothing(&mut ada).await;
    hears_nothing(&mut tiles).await;
}

#[tokio::test]
async fn a_player_who_searches_in_two_windows_gets_one_seat() {
    let server = with_lobby().await;
    let mut older = searching(&server, "Ada", "memory").await;
    let mut newer = Client::connect(server.address).await;
    newer.hello("Ada", Some(&older.token)).await;
    newer.ask(quick_match("memory")).await;
    assert_eq!(older.next().await["code"], "replaced");
    hears_nothing(&mut newer).await;
    let _bo = searching(&server, "Bo", "memory").await;
    assert_eq!(newer.next().await["seats"][1]["name"], "Bo");
}

#[tokio::test]
async fn if_the_room_cannot_be_stored_both_are_told_and_can_ask_again() {
    let server = with_lobby().await;
    let mut pair = [Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await];
    server.store.strike_once(Fault::Fail);
    for (field, outcome) in [("code", "unavailable"), ("phase", "playing")] {
        for player in &mut pair {
            assert_eq!(player.ask(quick_match("shift")).await, bare("searching"));
        }
        for player in &mut pair {
            assert_eq!(player.next().await[field], outcome);
        }
    }
}

#[tokio::test]
async fn without_the_flag_there_is_no_lobby() {
    let server = TestServer::start().await;
    let [mut ada, _bo] = Client::pair(server.address, quick_memory()).await;
    for message in [page(0), quick_match("memory"), list(true)] {
        assert_eq!(ada.refusal(message).await, "not_allowed");
    }
}

#[tokio::test]
async fn the_flags_open_a_lobby_silence_chat_and_keep_creating_to_those_with_the_key() {
    let data = tempfile::tempdir().unwrap();
    let flags = ["--lobby", "--no-chat", "--create-key", "open sesame", "--wrong-codes-per-hour", "2"];
    let server = ServerProcess::start(data.path(), &flags);
    let mut ada = Client::connect(server.address).await;
    let features = json!({"lobby": true, "chat": false, "create_key": true});
    assert_eq!(ada.hello("Ada", None).await["features"], features);
    let with_key = |key: &str| json!({"type": "create", "game": quick_memory(), "key": key});
    assert_eq!(ada.refusal(create(2)).await, "key_needed");
    assert_eq!(ada.refusal(with_key("open")).await, "key_needed");
    assert_eq!(ada.ask(with_key("open sesame")).await["phase"], "waiting");
    assert_eq!(ada.refusal(chat("Hello")).await, "chat_refused");
    assert_eq!(ada.refusal(json!({"type": "react", "reaction": "wow"})).await, "chat_refused");

    let mut bo = Client::named(server.address, "Bo").await;
    assert_eq!(bo.join(&ada.room()).await["phase"], "playing");
    assert_eq!(bo.refusal(with_key("")).await, "key_needed");
    assert_eq!(bo.refusal(with_key("open sesame")).await, "rate_limited");

    let help = server_command(data.path()).env("FLIPSHIFT_CREATE_KEY", "sesame").arg("--help").output();
    assert!(!String::from_utf8(help.unwrap().stdout).unwrap().contains("sesame"));
}
