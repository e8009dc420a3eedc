//! Nothing happens to a player unasked, and what they ask for counts once.

use std::time::Duration;

use flipshift_protocol::Phase;
use flipshift_server::testing;
use flipshift_tests::{Client, TestServer, eventually};
use serde_json::{Value, json};

use crate::{add_bot, bare, both_see, chat, create, flip, quick_memory};

/// Sends a message and a ping, and gives all that comes before the pong.
async fn answers(client: &mut Client, message: Value) -> Vec<Value> {
    client.send(message).await;
    client.send(bare("ping")).await;
    let mut answers = Vec::new();
    loop {
        match client.next().await {
            pong if pong == bare("pong") => return answers,
            answer => answers.push(answer),
        }
    }
}

async fn room_now(client: &mut Client) -> Value {
    answers(client, bare("sync")).await.pop().unwrap()
}

async fn refusal(client: &mut Client, message: Value) -> Value {
    answers(client, message).await.pop().expect("an answer")["reason"].take()
}

fn numbered(mut message: Value, wish: u64) -> Value {
    message["wish"] = wish.into();
    message
}

async fn on_a_new_socket(server: &TestServer, client: &Client, name: &str) -> Client {
    let mut again = Client::connect(server.address).await;
    again.hello(name, Some(&client.token)).await;
    again
}

#[tokio::test]
async fn sitting_down_after_a_game_only_asks_for_a_rematch() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, json!({"mode": "memory", "turn_seconds": 5})).await;
    answers(&mut bo, bare("leave")).await;
    let room = bo.join(&ada.room()).await;
    assert_eq!((&room["phase"], &room["seats"][1]["rematch"]), (&json!("finished"), &json!(true)));
    assert_eq!(room_now(&mut ada).await["phase"], "finished");
    answers(&mut ada, bare("rematch")).await;
    assert_eq!((ada.view().phase, ada.view().round), (Phase::Playing, 2));

    answers(&mut bo, bare("leave")).await;
    answers(&mut ada, add_bot("easy")).await;
    assert_eq!(ada.view().round, 3, "whoever fills the last seat with a bot has asked");
}

#[tokio::test]
async fn a_tie_is_counted_beside_the_wins_and_waits_for_a_player_who_leaves() {
    let server = TestServer::start().await;
    let mut game = quick_memory();
    game["again_on_match"] = false.into();
    let [mut ada, mut bo] = Client::pair(server.address, game).await;
    for cell in [0, 3] {
        both_see(&mut ada, &mut bo, flip(cell)).await;
    }
    for cell in [1, 2] {
        both_see(&mut bo, &mut ada, flip(cell)).await;
    }
    let series =
        |client: &Client| client.view().seated().map(|(_, it)| (it.wins, it.ties)).collect::<Vec<_>>();
    assert_eq!(series(&ada), [(1, 1); 2]);
    answers(&mut bo, bare("leave")).await;
    let server = server.restart().await;
    let mut bo = on_a_new_socket(&server, &bo, "Bo").await;
    bo.join(&ada.room()).await;
    assert_eq!(series(&bo), [(1, 1); 2]);
}

#[tokio::test]
async fn a_wish_that_is_sent_again_counts_once_also_after_a_restart() {
    let server = TestServer::start().await;
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(create(4)).await;
    assert_eq!(answers(&mut ada, numbered(chat("Hi"), 7000)).await.len(), 1);
    assert_eq!(answers(&mut ada, numbered(chat("Hi"), 7000)).await, [""; 0]);
    answers(&mut ada, numbered(add_bot("easy"), 7001)).await;
    answers(&mut ada, numbered(chat("Still there?"), 7002)).await;

    let server = server.restart().await;
    let (room, mut ada) = (ada.room(), on_a_new_socket(&server, &ada, "Ada").await);
    ada.ask(numbered(json!({"type": "return", "room": room}), 7002)).await;
    assert_eq!(answers(&mut ada, numbered(add_bot("easy"), 7001)).await, [""; 0]);
    assert_eq!(room_now(&mut ada).await["seats"][2], Value::Null);
    let doubt = ada.ask(numbered(chat("Still there?"), 7002)).await;
    assert_eq!((&doubt["reason"], &doubt["wish"]), (&json!("unconfirmed"), &json!(7002)));

    answers(&mut ada, bare("start")).await;
    let late = json!({"type": "resign", "wish": 7003, "round": 0});
    assert_eq!(refusal(&mut ada, late).await, "earlier_round");
}

#[tokio::test]
async fn an_undo_that_is_sent_again_takes_one_move_back() {
    let server = TestServer::start().await;
    let mut ada = Client::named(server.address, "Ada").await;
    let start = [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    ada.ask(json!({"type": "create", "game": {"mode": "2048", "undo": true, "start": start}, "seats": 1}))
        .await;
    for dir in ["right", "down"] {
        ada.ask(json!({"type": "shift", "dir": dir})).await;
    }
    let undo = json!({"type": "undo", "ply": 2, "turns": 2});
    assert_eq!(ada.ask(&undo).await["turns"], 1);
    assert_eq!(ada.refusal(&undo).await, "stale");
    assert_eq!(ada.ask(json!({"type": "undo", "ply": 2})).await["turns"], 0);
}

#[tokio::test]
async fn a_new_name_needs_no_new_connection() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    assert_eq!(ada.ask(json!({"type": "rename", "name": "bo"})).await["seats"][0]["name"], "bo 2");
    assert_eq!(bo.next().await["seats"][0]["name"], "bo 2", "and no word that she was away");
    assert_eq!(ada.refusal(json!({"type": "rename", "name": " "})).await, "bad_name");
    assert_eq!(ada.ask(create(2)).await["seats"][0]["name"], "bo");
}

#[tokio::test]
async fn a_late_leave_loses_no_game_that_began_meanwhile() {
    let server = TestServer::start().await;
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(create(2)).await;
    let server = server.restart().await;
    let mut bo = Client::named(server.address, "Bo").await;
    assert_eq!(bo.join(&ada.room()).await["phase"], "playing");
    let leave = json!({"type": "return", "room": ada.room(), "leave": true});
    let mut ada = on_a_new_socket(&server, &ada, "Ada").await;
    assert_eq!(ada.ask(&leave).await, bare("left"));
    assert_eq!(room_now(&mut bo).await["reason"], "called_off");
    assert_eq!(ada.refusal(&leave).await, "not_playing");
}

#[tokio::test]
async fn someone_whose_seat_is_offline_is_offered_it_before_a_second_one() {
    let server = TestServer::with(|config| testing::timing(config).claim_after = Duration::ZERO).await;
    let (mut ada, mut phone) =
        (Client::named(server.address, "Ada").await, Client::named(server.address, "Phone").await);
    let room = ada.ask(create(2)).await["room"].take();
    drop(ada);
    eventually("the room sleeps", async || server.rooms_awake() == 0).await;
    let answer = phone.ask(json!({"type": "join", "room": room, "ask_first": true})).await;
    assert_eq!((&answer["code"], &answer["can_sit"]), (&json!("room_full"), &json!(true)));
    assert_eq!(answer["offline"], json!([{"seat": 0, "name": "Ada"}]));
    let seated = answers(&mut phone, json!({"type": "claim", "room": room, "seat": 0})).await.pop().unwrap();
    assert_eq!(
        (&seated["you"], &seated["phase"], &seated["seats"][1]),
        (&json!(0), &json!("waiting"), &Value::Null)
    );

    let mut bo = Client::named(server.address, "Bo").await;
    assert_eq!(bo.ask(json!({"type": "join", "room": room, "ask_first": true})).await["phase"], "playing");
}

#[tokio::test]
async fn a_seat_that_is_online_moves_at_once_and_only_by_its_own_player_s_word() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    let mut phone = Client::named(server.address, "Phone").await;
    assert_eq!(phone.join(&ada.room()).await["online"][0], json!({"seat": 0, "name": "Ada"}));
    assert_eq!(
        phone.ask(json!({"type": "take_over", "room": ada.room(), "seat": 0})).await["type"],
        "claiming"
    );
    let accept = json!({"type": "answer_claim", "seat": 0, "accept": true});
    assert_eq!(refusal(&mut bo, accept.clone()).await, "owner_decides");
    assert_eq!(answers(&mut ada, accept).await.pop().unwrap(), json!({"type": "left", "reason": "moved"}));
    assert_eq!(phone.next().await["seats"][0]["name"], "Ada");
    assert_eq!(phone.ask(flip(0)).await["events"][0]["event"], "flipped");
    assert_eq!(ada.refusal(flip(1)).await, "not_playing");
}

#[tokio::test]
async fn with_a_key_a_quick_match_gives_nobody_a_room_of_their_own() {
    let server =
        TestServer::with(|config| (config.lobby, config.create_key) = (true, Some("sesame".into()))).await;
    let mut players = [Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await];
    for player in &mut players {
        player.ask(json!({"type": "quick_match", "mode": "memory"})).await;
    }
    for player in &mut players {
        assert_eq!(player.next().await["match_only"], true);
    }
    let [mut ada, mut bo] = players;
    answers(&mut bo, bare("resign")).await;
    answers(&mut bo, bare("rematch")).await;
    answers(&mut ada, bare("rematch")).await;
    assert_eq!(ada.view().round, 2);
    answers(&mut ada, bare("resign")).await;
    answers(&mut bo, bare("rematch")).await;
    answers(&mut ada, bare("leave")).await;

    let configure = json!({"type": "configure", "game": quick_memory()});
    for message in [configure, add_bot("easy"), json!({"type": "options", "listed": true})] {
        assert_eq!(refusal(&mut bo, message).await, "match_only");
    }
    assert_eq!(ada.join(&bo.room()).await["reason"], "match_only");
    assert_eq!(room_now(&mut bo).await["phase"], "finished");
}

#[tokio::test]
async fn a_look_is_no_longer_for_a_reload() {
    let server = TestServer::start().await;
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(json!({"type": "create", "game": {"mode": "memory", "look_seconds": 60}, "seats": 1})).await;
    let left = |room: Value| room["time_left_ms"].as_u64().unwrap();
    eventually("some of it has passed", async || left(room_now(&mut ada).await) < 59_500).await;
    ada.socket.close(None).await.unwrap();
    eventually("the room sleeps", async || server.rooms_awake() == 0).await;
    assert!((30_000..59_500).contains(&ada.again(server.address).await.view().time_left_ms.unwrap()));
}
