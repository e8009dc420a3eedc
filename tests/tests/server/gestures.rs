//! Knocking, pointing, and keys that are sent ahead.

use std::{sync::Arc, time::Duration};

use flipshift_server::{
    Config,
    testing::{self, Conversation},
};
use flipshift_tests::{Client, MemoryStore, TestServer, get};
use serde_json::{Value, json};

use crate::{bare, both_see, create, flip, hears_nothing, mover_first, quick_memory};

fn knock(room: &str) -> Value {
    json!({"type": "knock", "room": room})
}

fn point(cell: i64) -> Value {
    json!({"type": "point", "cell": cell})
}

fn key(dir: &str, ply: Option<u64>) -> Value {
    json!({"type": "key", "dir": dir, "ply": ply})
}

async fn host(server: &TestServer, seats: usize) -> Client {
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(create(seats)).await;
    ada
}

#[tokio::test]
async fn a_knock_names_the_host_and_shows_someone_on_the_way_until_they_join_or_go() {
    let server = TestServer::start().await;
    let mut ada = host(&server, 3).await;
    get(server.address, &format!("/r/{}", ada.room()), &[]).await;
    hears_nothing(&mut ada).await;

    let [mut bo, mut cy] = [Client::connect(server.address).await, Client::connect(server.address).await];
    for (guest, count) in [(&mut bo, 1), (&mut cy, 2)] {
        let invited = guest.ask(knock(&ada.room().to_lowercase())).await;
        assert_eq!(invited, json!({"type": "invited", "host": "Ada", "mode": "memory"}));
        assert_eq!(ada.next().await["events"], json!([{"event": "on_the_way", "count": count}]));
    }
    assert_eq!(bo.refusal(knock(&ada.room())).await, "not_allowed");
    assert_eq!(bo.refusal(bare("sync")).await, "bad_message");
    let mut ada = ada.again(server.address).await;
    assert_eq!(ada.view().on_the_way, 2);

    bo.hello("Bo", None).await;
    assert_eq!(bo.refusal(bare("sync")).await, "not_playing");
    assert_eq!(bo.join(&ada.room()).await["on_the_way"], 1);
    ada.until(|message| message["seats"][1]["name"] == "Bo").await;
    drop(cy);
    assert_eq!(ada.next().await["events"], json!([{"event": "on_the_way", "count": 0}]));
}

#[tokio::test]
async fn a_running_game_hears_no_knock_and_a_waiting_room_only_so_many() {
    let server = TestServer::start().await;
    let [mut ada, _bo] = Client::pair(server.address, quick_memory()).await;
    assert_eq!(Client::connect(server.address).await.ask(knock(&ada.room())).await["host"], "Ada");
    hears_nothing(&mut ada).await;

    let mut ada = host(&server, 2).await;
    for _ in 0..40 {
        assert_eq!(Client::connect(server.address).await.ask(knock(&ada.room())).await["host"], "Ada");
    }
    ada.send(bare("ping")).await;
    ada.until(|message| message["type"] == "pong").await;
    assert!(ada.heard.len() < 40, "{}", ada.heard.len());
}

#[tokio::test]
async fn knocking_is_no_way_round_the_limit_on_wrong_codes() {
    let server = TestServer::with(|config| config.limits.wrong_codes_per_hour = 2).await;
    let (mut ada, mut guesser) = (host(&server, 2).await, Client::connect(server.address).await);
    for (room, code) in [("K7QF2M", "no_such_room"), ("?", "no_such_room"), ("K7QF2N", "rate_limited")] {
        assert_eq!(guesser.refusal(knock(room)).await, code);
    }
    assert_eq!(guesser.refusal(knock(&ada.room())).await, "rate_limited");
    hears_nothing(&mut ada).await;
}

#[tokio::test]
async fn only_the_movers_hand_is_passed_on_and_it_is_neither_answered_nor_kept() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = mover_first(Client::pair(server.address, quick_memory()).await);
    let mut cy = Client::named(server.address, "Cy").await;
    cy.send(point(0)).await;
    let before = cy.watch(&ada.room()).await;
    for player in [&mut ada, &mut bo] {
        player.next().await;
    }
    for (sender, cell) in [(&mut bo, 0), (&mut cy, 0), (&mut ada, 4)] {
        sender.send(point(cell)).await;
        sender.send(point(-1)).await;
        hears_nothing(sender).await;
    }
    ada.send(point(2)).await;
    for other in [&mut bo, &mut cy] {
        assert_eq!(other.next().await, json!({"type": "pointing", "seat": 0, "cell": 2}));
    }
    hears_nothing(&mut ada).await;
    assert_eq!(cy.ask(bare("sync")).await, before);
}

#[tokio::test]
async fn a_restless_hand_is_thinned_out_and_costs_no_move() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = mover_first(Client::pair(server.address, quick_memory()).await);
    for _ in 0..150 {
        ada.send(point(1)).await;
    }
    assert_eq!(ada.ask(flip(0)).await["type"], "events");
    bo.until(|message| message["type"] == "events").await;
    assert!((10..75).contains(&bo.heard.iter().filter(|text| text.contains("pointing")).count()));
}

/// Only `right` moves anything at first.
fn left_column() -> Value {
    json!({"mode": "2048", "size": 3, "start": [8, 0, 0, 16, 0, 0, 32, 0, 0]})
}

async fn alone(server: &TestServer) -> Client {
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(json!({"type": "create", "game": left_column(), "seats": 1})).await;
    ada
}

/// The directions of all the slides before the answer to a ping, and the codes of the errors.
async fn outcomes(player: &mut Client) -> Vec<Value> {
    player.send(bare("ping")).await;
    let mut outcomes = Vec::new();
    loop {
        match player.next().await {
            message if message["type"] == "pong" => return outcomes,
            message if message["type"] == "error" => outcomes.push(message["code"].clone()),
            message => outcomes.push(message["events"][0]["dir"].clone()),
        }
    }
}

#[tokio::test]
async fn keys_are_played_in_order_and_one_that_moves_nothing_spoils_none_behind_it() {
    let server = TestServer::start().await;
    let mut ada = alone(&server).await;
    let keys = [key("left", Some(0)), key("up", None), key("right", None), key("left", None)];
    for key in &keys {
        ada.send(key).await;
    }
    assert_eq!(outcomes(&mut ada).await, ["right", "left"]);

    // As after a reconnect, by a client that heard none of that.
    let mut ada = ada.again(server.address).await;
    for key in [key("right", None)].iter().chain(&keys) {
        ada.send(key).await;
    }
    assert_eq!(outcomes(&mut ada).await, ["stale"]);
    assert_eq!(ada.view().ply, 2);
}

#[tokio::test(start_paused = true)]
async fn keys_behind_one_that_is_over_the_rate_are_not_played_without_it() {
    let (store, chance) = (Arc::new(MemoryStore::default()), Arc::new(testing::OsChance));
    let server = testing::assemble(Config::new("unused".into()), store, chance);
    let mut session = testing::connect(&server, [127, 0, 0, 1].into());
    let mut say = async |message: Value| {
        session.receive(Some(&message.to_string())).await;
        std::iter::from_fn(|| session.outbox().pop()).map(|frame| frame.to_string()).collect::<String>()
    };
    say(json!({"type": "hello", "protocol": 1, "name": "Ada"})).await;
    say(json!({"type": "create", "game": left_column(), "seats": 1})).await;
    assert!(say(key("right", Some(0))).await.contains("shifted"));
    while say(bare("ping")).await.contains("pong") {}
    assert!(say(key("left", None)).await.contains("rate_limited"));
    tokio::time::advance(Duration::from_secs(2)).await;
    assert_eq!(say(key("left", None)).await, "");
    assert!(say(key("left", Some(1))).await.contains("shifted"));
}

#[tokio::test]
async fn a_key_is_not_saved_up_for_the_next_turn() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = mover_first(Client::pair(server.address, left_column()).await);
    both_see(&mut ada, &mut bo, key("right", Some(0))).await;
    both_see(&mut bo, &mut ada, key("left", Some(1))).await;
    assert_eq!(ada.refusal(key("right", None)).await, "stale");
}
