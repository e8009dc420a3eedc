//! What a challenge says of names, times and its close is what happened, and each request counts once.

use std::time::{Duration, Instant};

use fastrand::Rng;
use flipshift_tests::{Client, TestServer, get};
use serde_json::{Value, json};

use super::{AT_PAR, about, class, names, turn};
use crate::{
    bare, flip, quick_memory,
    sql::{all_go, sql},
};

async fn enter_as(server: &TestServer, player: &Client, name: &str, code: &str) -> Client {
    let mut again = Client::connect(server.address).await;
    again.hello(name, Some(&player.token)).await;
    assert_eq!(again.enter(code).await["type"], "snapshot");
    again
}

#[tokio::test]
async fn a_name_is_fixed_at_the_first_move_and_nobody_takes_a_classmate_s() {
    let server = TestServer::start().await;
    let (mut owner, code) = class(&server).await;
    let mut pupils = Vec::new();
    for name in ["Early", "Ada", "Bo"] {
        pupils.push(Client::entrant(server.address, name, &code).await);
    }
    turn(&mut pupils[2], &AT_PAR).await;
    turn(&mut pupils[1], &[0]).await;
    let mut ada = enter_as(&server, &pupils[1], "Bo", &code).await;
    turn(&mut ada, &[1]).await;
    enter_as(&server, &pupils[2], "Zed", &code).await;
    enter_as(&server, &pupils[0], "Bo", &code).await;
    assert_eq!(names(&owner.standings(&code).await), ["Bo", "Ada", "Bo 2"]);
    assert_eq!(ada.view().seat(0).unwrap().name, "Ada");
    assert!(owner.results(server.address, &code).await.body.contains("\r\n1,Bo,true,"));
}

#[tokio::test]
async fn the_time_of_a_room_that_slept_and_of_2048_at_an_early_close_is_the_time_that_passed() {
    let server = TestServer::start().await;
    let mut owner = Client::named(server.address, "Cy").await;
    let code = owner.challenge(json!({"game": {"mode": "2048"}})).await;
    let mut ada = Client::entrant(server.address, "Ada", &code).await;
    let asked = Instant::now();
    ada.move_once(&mut Rng::with_seed(0)).await;
    let moved = Instant::now();
    all_go(&server, [&mut ada]).await;
    // As if nine more seconds had passed, in which nobody was there to make the uptime beat.
    sql(&server.config, "UPDATE uptime SET up_ms = up_ms + 9000");
    let between = |least: Duration, ms: &Value| {
        let said = Duration::from_millis(ms.as_u64().unwrap() - 9000 + 200);
        assert!(
            (least..asked.elapsed() + Duration::from_millis(400)).contains(&said),
            "{ms} after {least:?}"
        );
    };
    let (least, mut ada) = (moved.elapsed(), ada.again(server.address).await);
    between(least, &json!(ada.view().attempt.as_ref().unwrap().played_ms));
    all_go(&server, [&mut ada]).await;
    let (least, closed) = (moved.elapsed(), owner.ask(about("close_challenge", &code)).await);
    let row = &closed["standings"][0];
    between(least, &row["duration_ms"]);
    assert_eq!((&row["rank"], &row["cut_off"]), (&json!(1), &json!(true)));

    // Its minutes would be over by now, had it not closed.
    sql(&server.config, "UPDATE uptime SET up_ms = up_ms + 600000");
    let server = server.restart().await;
    let mut ada = ada.again(server.address).await;
    assert_eq!(
        (json!(ada.view().reason), json!(ada.view().duration_ms)),
        (json!("closed"), row["duration_ms"].clone())
    );
    assert_eq!(ada.standings(&code).await["standings"][0]["duration_ms"], row["duration_ms"]);
}

#[tokio::test]
async fn a_last_move_that_comes_after_the_close_counts_nowhere() {
    let server = TestServer::start().await;
    let (mut owner, code) = class(&server).await;
    let mut ada = Client::entrant(server.address, "Ada", &code).await;
    turn(&mut ada, &AT_PAR[..5]).await;
    // As another node would, so that this one has yet to hear of it.
    sql(&server.config, "UPDATE challenges SET closed_at = closes_at - 1, closes_at = 1");
    ada.send(flip(AT_PAR[5])).await;
    let end = ada.until(|it| it["events"][0]["event"] == "finished").await;
    assert_eq!(end["events"][0]["reason"], "closed");
    let row = owner.standings(&code).await["standings"][0].take();
    assert_eq!((&row["finished"], &row["cut_off"], &row["score"]), (&json!(false), &json!(true), &json!(1)));
    assert_eq!((ada.view().seat(0).unwrap().score, server.number("SELECT count(*) FROM bests")), (1, 0));
}

#[tokio::test]
async fn a_held_challenge_s_time_runs_from_its_start() {
    let server = TestServer::start().await;
    let mut owner = Client::named(server.address, "Cy").await;
    let code = owner.challenge(json!({"game": quick_memory(), "hold": true, "open_seconds": 900})).await;
    sql(&server.config, "UPDATE challenges SET closes_at = closes_at - 3600000");
    assert_eq!(owner.standings(&code).await["held"], true);
    for _ in 0..2 {
        owner.send(about("start_challenge", &code)).await;
        owner.standings(&code).await;
        assert_eq!(server.number("SELECT closes_at - starts_at FROM challenges"), 900_000);
    }
}

#[tokio::test]
async fn a_request_that_is_sent_again_makes_one_challenge_for_its_owner() {
    let server = TestServer::with(|it| it.limits.rate_limited = false).await;
    let (mut one, mut other) =
        (Client::named(server.address, "Cy").await, Client::connect(server.address).await);
    other.hello("Cy", Some(&one.token)).await;
    let create =
        |request: &str| json!({"type": "create_challenge", "game": quick_memory(), "request": request});
    let (first, second) = tokio::join!(one.challenge(create("a")), other.challenge(create("a")));
    assert_eq!((&first, server.number("SELECT count(*) FROM challenges")), (&second, 1));
    let (server, token) = (server.restart().await, one.token);
    let mut back = Client::connect(server.address).await;
    back.hello("Cy", Some(&token)).await;
    assert_eq!(back.challenge(create("a")).await, first);
    assert_ne!(back.challenge(create("b")).await, first);
    assert_ne!(Client::named(server.address, "Di").await.challenge(create("a")).await, first);
    for bad in ["", "\0", &"x".repeat(65)] {
        assert_eq!(back.refusal(create(bad)).await, "bad_message");
    }
}

#[tokio::test]
async fn a_classmate_s_attempt_and_its_replay_give_the_reason_and_the_challenge() {
    let server = TestServer::start().await;
    let (_, code) = class(&server).await;
    let (mut ada, mut bo) =
        (Client::entrant(server.address, "Ada", &code).await, Client::named(server.address, "Bo").await);
    turn(&mut ada, &AT_PAR).await;
    let id = ada.ask(bare("history")).await["games"][0]["id"].take();
    let answers = [
        (bo.join(&ada.room()).await, "private_attempt"),
        (bo.watch(&ada.room()).await, "private_attempt"),
        (bo.ask(json!({"type": "record", "id": id})).await, "game_sealed"),
        (bo.ask(json!({"type": "review", "id": id})).await, "game_sealed"),
        (
            get(server.address, &format!("/api/games/{}", id.as_str().unwrap()), &[]).await.json(),
            "game_sealed",
        ),
    ];
    for (answer, reason) in answers {
        assert_eq!((&answer["reason"], &answer["values"]["challenge"]), (&json!(reason), &json!(code)));
    }
}
