//! Knocking, which tells a waiting room that someone is on the way.

use flipshift_tests::prelude::*;

fn knock(room: &str) -> Value {
    json!({"type": "knock", "room": room})
}

#[tokio::test]
async fn a_knock_names_the_host_and_shows_someone_on_the_way_until_they_join_or_go() {
    let server = TestServer::start().await;
    let mut ada = server.host(3).await;
    server.get(&format!("/r/{}", ada.room())).await;
    ada.hears_nothing().await;

    let [mut bo, mut cy] = [server.connect().await, server.connect().await];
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
    let (server, [mut ada, _bo]) = TestServer::with_game().await;
    assert_eq!(server.connect().await.ask(knock(&ada.room())).await["host"], "Ada");
    ada.hears_nothing().await;

    let mut ada = server.host(2).await;
    for _ in 0..40 {
        assert_eq!(server.connect().await.ask(knock(&ada.room())).await["host"], "Ada");
    }
    ada.catch_up().await;
    assert!(ada.heard.len() < 40, "{}", ada.heard.len());
}

#[tokio::test]
async fn knocking_is_no_way_round_the_limit_on_wrong_codes() {
    let server = TestServer::with(|config| config.limits.wrong_codes_per_hour = 2).await;
    let (mut ada, mut guesser) = (server.host(2).await, server.connect().await);
    for (room, code) in [("K7QF2M", "no_such_room"), ("?", "no_such_room"), ("K7QF2N", "rate_limited")] {
        assert_eq!(guesser.refusal(knock(room)).await, code);
    }
    assert_eq!(guesser.refusal(knock(&ada.room())).await, "rate_limited");
    ada.hears_nothing().await;
}
