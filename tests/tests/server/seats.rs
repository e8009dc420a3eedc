//! The host's powers, and coming and going.

use flipshift_tests::{Client, TestServer};
use serde_json::{Value, json};

use crate::{bare, both_see, create, flip, quick_memory};

fn configure(seats: usize) -> Value {
    json!({"type": "configure", "game": {"mode": "2048"}, "seats": seats})
}

/// Ada and Bo, waiting in a room of three.
async fn waiting(server: &TestServer) -> [Client; 2] {
    let (mut ada, mut bo) =
        (Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await);
    ada.ask(create(3)).await;
    bo.join(&ada.room()).await;
    ada.next().await;
    [ada, bo]
}

#[tokio::test]
async fn when_the_host_leaves_the_next_player_configures_and_starts() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = waiting(&server).await;
    for wish in [configure(4), bare("start"), json!({"type": "remove", "seat": 0})] {
        assert_eq!(bo.refusal(wish).await, "not_host");
    }
    assert_eq!(ada.ask(bare("leave")).await, json!({"type": "left"}));
    assert_eq!(ada.refusal(bare("sync")).await, "not_playing");
    let view = bo.next().await;
    assert_eq!(json!([view["host"], view["seats"][0]]), json!([1, null]));

    assert_eq!(bo.refusal(configure(1)).await, "not_allowed");
    assert_eq!(bo.refusal(configure(5)).await, "bad_settings");
    assert_eq!(
        bo.ask(configure(2)).await["game"],
        json!({"mode": "2048", "size": 4, "again_on_merge": true})
    );
    let view = bo.ask(bare("start")).await;
    assert_eq!(json!([view["phase"], view["turn"], view["expects"]]), json!(["playing", 1, "shift"]));
    for wish in [configure(2), bare("start"), bare("rematch")] {
        assert_eq!(bo.refusal(wish).await, "not_allowed");
    }
}

#[tokio::test]
async fn the_host_removes_a_player_between_games() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = waiting(&server).await;
    for seat in [0, 2, 9] {
        assert_eq!(ada.refusal(json!({"type": "remove", "seat": seat})).await, "not_allowed");
    }
    assert_eq!(ada.ask(json!({"type": "remove", "seat": 1})).await["seats"][1], json!(null));
    assert_eq!(bo.next().await, json!({"type": "left", "reason": "removed"}));
    assert_eq!(bo.refusal(flip(0)).await, "not_playing");
}

#[tokio::test]
async fn leaving_a_game_resigns_it_and_the_last_player_goes_back_to_waiting() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    assert_eq!(ada.ask(bare("leave")).await, json!({"type": "left"}));
    let events = &bo.next().await["events"];
    assert_eq!(events[0], json!({"event": "resigned", "seat": 0}));
    assert_eq!(json!([events[1]["winners"], events[1]["reason"]]), json!([[1], "resigned"]));
    assert_eq!(bo.next().await["seats"][0], json!(null));

    let view = bo.ask(bare("rematch")).await;
    assert_eq!(
        json!([view["phase"], view["room"], view["seats"][1]["wins"]]),
        json!(["waiting", ada.room(), 1])
    );
    assert_eq!(ada.join(&bo.room()).await["phase"], "playing");
}

#[tokio::test]
async fn an_offer_of_a_rematch_lapses_when_its_maker_leaves() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = waiting(&server).await;
    ada.ask(bare("start")).await;
    bo.next().await;
    assert_eq!(both_see(&mut ada, &mut bo, bare("resign")).await[0], json!({"event": "resigned", "seat": 0}));
    both_see(&mut bo, &mut ada, bare("rematch")).await;
    bo.ask(bare("leave")).await;
    assert_eq!(ada.next().await["winners"], json!([]));
    assert_eq!(ada.ask(bare("rematch")).await["phase"], "waiting");
}

#[tokio::test]
async fn a_second_window_takes_the_seat_and_the_first_is_told() {
    let server = TestServer::start().await;
    let [mut older, mut bo] = Client::pair(server.address, quick_memory()).await;
    let mut newer = older.again(server.address).await;
    assert_eq!(older.next().await["code"], "replaced");
    assert_eq!(older.closed().await, Some(1000));
    assert_eq!(both_see(&mut newer, &mut bo, flip(0)).await[0]["event"], "flipped");
}

#[tokio::test]
async fn going_elsewhere_leaves_the_seat_held_and_offline() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    ada.ask(create(2)).await;
    assert_eq!(bo.next().await["events"], json!([{"event": "presence", "seat": 0, "online": false}]));
    assert_eq!(ada.join(&bo.room()).await["you"], 0);
    assert_eq!(bo.next().await["events"], json!([{"event": "presence", "seat": 0, "online": true}]));
    assert_eq!(ada.join(&bo.room()).await["you"], 0);
    assert_eq!(bo.ask(bare("ping")).await["type"], "pong");
}

#[tokio::test]
async fn a_seat_that_stays_offline_becomes_absent_and_can_be_removed() {
    let server = TestServer::with(|config| {
        flipshift_server::testing::timing(config).absent_after = std::time::Duration::from_millis(50);
    })
    .await;
    let [ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    drop(ada);
    bo.next().await;
    assert_eq!(bo.next().await["events"], json!([{"event": "absent", "seat": 0}]));
    assert_eq!(bo.ask(json!({"type": "remove", "seat": 0})).await["events"][1]["winners"], json!([1]));
}
