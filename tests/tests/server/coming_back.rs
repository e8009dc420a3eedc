//! Leaving, returning, being removed and falling silent, as they go over a socket.

use std::time::Duration;

use flipshift_server::testing;
use flipshift_tests::{Client, TestServer};
use futures_util::StreamExt;
use serde_json::{Value, json};

use crate::{bare, both_see, chat, create, hears_nothing, quick_memory};

fn back_to(room: &str) -> Value {
    json!({"type": "return", "room": room})
}

async fn new_socket(of: &Client, name: &str, server: &TestServer) -> Client {
    let mut client = Client::connect(server.address).await;
    client.hello(name, Some(&of.token)).await;
    client
}

#[tokio::test]
async fn a_return_takes_no_new_seat() {
    let server = TestServer::start().await;
    let [mut ada, bo] = Client::pair(server.address, quick_memory()).await;
    let (room, mut bo) = (ada.room(), new_socket(&bo, "Bo", &server).await);
    assert_eq!(bo.ask(back_to(&room)).await["you"], 1);
    assert_eq!(bo.ask(bare("leave")).await, bare("left"));

    assert_eq!(new_socket(&bo, "Bo", &server).await.refusal(back_to(&room)).await, "not_playing");
    assert_eq!(bo.refusal(back_to("XXXXXX")).await, "no_such_room");
    ada.send(bare("ping")).await;
    ada.until(|message| message["type"] == "pong").await;
    assert_eq!((ada.view().round, ada.view().seat(1)), (1, None));
}

#[tokio::test]
async fn a_return_brings_the_lines_that_were_missed_and_a_restart_forgets_them() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    bo.socket.close(None).await.unwrap();
    ada.next().await;
    ada.ask(chat("Where are you?")).await;
    let lines = json!([{"seat": 0, "name": "Ada", "text": "Where are you?"}]);
    assert_eq!(bo.again(server.address).await.next().await, json!({"type": "recent_chat", "lines": lines}));

    let server = server.restart().await;
    hears_nothing(&mut bo.again(server.address).await).await;
}

#[tokio::test]
async fn someone_removed_is_still_out_after_a_restart() {
    let server = TestServer::start().await;
    let (mut ada, mut bo) =
        (Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await);
    ada.ask(create(3)).await;
    bo.join(&ada.room()).await;
    ada.next().await;
    assert_eq!(ada.ask(json!({"type": "remove", "seat": 1})).await["barred"], json!(["Bo"]));

    let server = server.restart().await;
    let (mut ada, mut bo) = (ada.again(server.address).await, new_socket(&bo, "Not Bo", &server).await);
    assert_eq!([&bo.join(&ada.room()).await["code"], &bo.watch(&ada.room()).await["code"]], ["removed"; 2]);
    assert_eq!(ada.ask(json!({"type": "readmit", "name": "Bo"})).await["barred"], Value::Null);
    assert_eq!(bo.join(&ada.room()).await["you"], 1);
}

#[tokio::test]
async fn a_host_whose_phone_fell_asleep_before_the_friend_came_loses_nothing() {
    let server = TestServer::with(|config| {
        let timing = testing::timing(config);
        (timing.ping_after, timing.absent_after) = (Duration::from_secs(2), Duration::ZERO);
    })
    .await;
    let (mut bo, mut ada) =
        (Client::named(server.address, "Bo").await, Client::named(server.address, "Ada").await);
    // Ada reads nothing from here on, and so answers no ping.
    ada.ask(create(2)).await;
    assert!(bo.socket.next().await.unwrap().unwrap().is_ping(), "both have been quiet for a while");
    assert_eq!(bo.join(&ada.room()).await["phase"], "playing");
    bo.until(|message| message["events"][0]["event"] == "absent").await;
    assert!(bo.view().seat(0).unwrap().unseen);

    let end = bo.ask(json!({"type": "remove", "seat": 0})).await;
    assert_eq!(json!([end["events"][1]["reason"], end["events"][1]["winners"]]), json!(["called_off", []]));
    for (player, name) in [(&ada, "Ada"), (&bo, "Bo")] {
        let history = new_socket(player, name, &server).await.ask(bare("history")).await;
        assert_eq!(json!([history["games"], history["rivals"]]), json!([[], []]));
    }
}

#[tokio::test]
async fn results_say_who_resigned() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    both_see(&mut ada, &mut bo, bare("resign")).await;
    let (history, results) = (bo.ask(bare("history")).await, bo.ask(bare("results")).await);
    assert_eq!((&results["type"], &results["games"]), (&json!("results"), &history["games"]));
    let ending = json!({"id": bo.view().game_id, "reason": "resigned", "lineup": bo.view().lineup});
    assert_eq!(results["endings"], json!([ending]));
    assert_eq!(json!([ending["lineup"][0]["resigned"], ending["lineup"][1]["winner"]]), json!([true, true]));
}

#[tokio::test]
async fn a_name_that_shows_as_nothing_is_refused() {
    let server = TestServer::start().await;
    for name in ["\u{2065}", "\u{1D159}", "\u{3164}\u{200B}", "\u{E0041}", "\u{FE0F}"] {
        assert_eq!(Client::connect(server.address).await.hello(name, None).await["code"], "bad_name");
    }
}
