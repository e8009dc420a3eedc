//! Leaving a seat, going offline and coming back.

use flipshift_tests::prelude::*;
use futures_util::StreamExt;

#[tokio::test]
async fn leaving_a_game_resigns_it_and_the_last_player_goes_back_to_waiting() {
    let (_server, [mut ada, mut bo]) = TestServer::with_game().await;
    assert_eq!(ada.ask(bare("leave")).await, bare("left"));
    let events = &bo.next().await["events"];
    assert_eq!(events[0], json!({"event": "resigned", "seat": 0}));
    assert_eq!(json!([events[1]["winners"], events[1]["reason"]]), json!([[1], "resigned"]));
    assert_eq!(bo.next().await["seats"][0], json!(null));

    let view = bo.ask(bare("rematch")).await;
    assert_eq!(json!([view["phase"], view["room"]]), json!(["waiting", ada.room()]));
    assert_eq!(view["seats"][1]["wins"], 1);
    assert_eq!(ada.join(&bo.room()).await["phase"], "playing");
}

#[tokio::test]
async fn a_second_window_takes_the_seat_and_the_first_is_told() {
    let (server, [mut older, mut bo]) = TestServer::with_game().await;
    let mut newer = older.again(server.address).await;
    assert_eq!(older.next().await["code"], "replaced");
    assert_eq!(older.closed().await, Some(1000));
    assert_eq!(both_see(&mut newer, &mut bo, flip(0)).await[0]["event"], "flipped");
}

#[tokio::test]
async fn going_elsewhere_leaves_the_seat_held_and_offline() {
    let (_server, [mut ada, mut bo]) = TestServer::with_game().await;
    ada.ask(create(2)).await;
    assert_eq!(bo.next().await["events"], json!([{"event": "presence", "seat": 0, "online": false}]));
    assert_eq!(ada.join(&bo.room()).await["you"], 0);
    assert_eq!(bo.next().await["events"], json!([{"event": "presence", "seat": 0, "online": true}]));
    assert_eq!(ada.join(&bo.room()).await["you"], 0);
    assert_eq!(bo.ask(bare("ping")).await["type"], "pong");
}

#[tokio::test]
async fn a_seat_that_stays_offline_becomes_absent_and_can_be_removed() {
    let server = TestServer::with(|it| testing::timing(it).absent_after = Duration::from_millis(50)).await;
    let [ada, mut bo] = server.quick_game().await;
    drop(ada);
    bo.next().await;
    assert_eq!(bo.next().await["events"], json!([{"event": "absent", "seat": 0}]));
    assert_eq!(bo.ask(json!({"type": "remove", "seat": 0})).await["events"][1]["winners"], json!([1]));
}

fn back_to(room: &str) -> Value {
    json!({"type": "return", "room": room})
}

#[tokio::test]
async fn a_return_takes_no_new_seat() {
    let (server, [mut ada, bo]) = TestServer::with_game().await;
    let (room, mut bo) = (ada.room(), server.log_in("Bo", &bo.token).await);
    assert_eq!(bo.ask(back_to(&room)).await["you"], 1);
    assert_eq!(bo.ask(bare("leave")).await, bare("left"));

    assert_eq!(server.log_in("Bo", &bo.token).await.refusal(back_to(&room)).await, "not_playing");
    assert_eq!(bo.refusal(back_to("XXXXXX")).await, "no_such_room");
    ada.catch_up().await;
    assert_eq!((ada.view().round, ada.view().seat(1)), (1, None));
}

#[tokio::test]
async fn a_host_whose_phone_fell_asleep_before_the_friend_came_loses_nothing() {
    let server = TestServer::with(|config| {
        let timing = testing::timing(config);
        (timing.ping_after, timing.absent_after) = (crate::SHORT_TIMER, Duration::ZERO);
    })
    .await;
    let [mut bo, mut ada] = server.players(["Bo", "Ada"]).await;
    // Ada reads nothing from here on, and so answers no ping.
    ada.ask(create(2)).await;
    assert!(bo.socket.next().await.unwrap().unwrap().is_ping(), "both have been quiet for a while");
    assert_eq!(bo.join(&ada.room()).await["phase"], "playing");
    bo.until(|message| message["events"][0]["event"] == "absent").await;
    assert!(bo.view().seat(0).unwrap().unseen);

    let end = bo.ask(json!({"type": "remove", "seat": 0})).await;
    assert_eq!(json!([end["events"][1]["reason"], end["events"][1]["winners"]]), json!(["called_off", []]));
    for (player, name) in [(&ada, "Ada"), (&bo, "Bo")] {
        let history = server.log_in(name, &player.token).await.ask(bare("history")).await;
        assert_eq!(json!([history["games"], history["rivals"]]), json!([[], []]));
    }
}

#[tokio::test]
async fn a_late_leave_loses_no_game_that_began_meanwhile() {
    let server = TestServer::start().await;
    let ada = server.host(2).await;
    let server = server.restart().await;
    let mut bo = server.player("Bo").await;
    assert_eq!(bo.join(&ada.room()).await["phase"], "playing");
    let leave = json!({"type": "return", "room": ada.room(), "leave": true});
    let mut ada = server.log_in("Ada", &ada.token).await;
    assert_eq!(ada.ask(&leave).await, bare("left"));
    assert_eq!(bo.sync().await["reason"], "called_off");
    assert_eq!(ada.refusal(&leave).await, "not_playing");
}
