//! Challenges and the clock: an attempt's time, closing and expiry.

use flipshift_tests::prelude::*;

use super::{AT_PAR, class, flip_all, with_challenge};
use crate::DAY_MS;

/// Adds to the stored uptime, as if the server had run for so long with nobody connected.
async fn add_uptime(server: &TestServer, time: Duration) {
    eventually("the uptime runs", async || server.count("uptime") == 1).await;
    server.sql(&format!("UPDATE uptime SET up_ms = up_ms + {}", time.as_millis()));
}

#[tokio::test]
async fn an_attempt_s_time_runs_while_its_player_is_away_and_not_while_the_server_is() {
    let ((server, _, code), began) = (class().await, Instant::now());
    let mut ada = server.entrant("Ada", &code).await;
    flip_all(&mut ada, &AT_PAR[..3]).await;
    server.let_rooms_sleep([&mut ada]).await;
    add_uptime(&server, Duration::from_secs(600)).await;
    server.server.shutdown().await;
    server.sql(&format!("UPDATE uptime SET seen_at = seen_at - {DAY_MS}"));

    let server = server.restart().await;
    let mut ada = ada.again(server.address).await;
    flip_all(&mut ada, &AT_PAR[3..]).await;
    let took =
        Duration::from_millis(ada.standings(&code).await["standings"][0]["duration_ms"].as_u64().unwrap());
    let beyond = took.checked_sub(Duration::from_secs(600)).expect("the time away counts");
    assert!(beyond <= began.elapsed() + Duration::from_secs(1), "{took:?}");
}

#[tokio::test]
async fn a_score_in_2048_stands_when_its_minutes_end_in_a_sleeping_room_or_the_challenge_closes() {
    let (server, mut owner, code) = with_challenge(json!({"game": {"mode": "2048"}})).await;
    let mut ada = server.entrant("Ada", &code).await;
    let (opening, mut rng) = (ada.view().board.clone(), Rng::with_seed(0));
    while ada.view().seat(0).unwrap().score == 0 {
        ada.move_once(&mut rng).await;
    }
    server.let_rooms_sleep([&mut ada]).await;
    assert_eq!(owner.standings(&code).await["finishers"], 0);
    add_uptime(&server, Duration::from_secs(180)).await;
    let row = owner.until(|it| it["finishers"] == 1).await["standings"][0].take();
    assert_eq!(row["score"], json!(ada.view().seat(0).unwrap().score));
    assert_eq!(row["duration_ms"], 180_000);
    assert_eq!(json!(ada.again(server.address).await.view().reason), "time_up");

    let mut bo = server.entrant("Bo", &code).await;
    assert_eq!(bo.view().board, opening);
    bo.move_once(&mut rng).await;
    let closed = owner.ask_until(about("close_challenge", &code), |it| it["open"] == false).await;
    assert_eq!(closed["finishers"], 2);
}

#[tokio::test]
async fn it_closes_at_its_time_for_good_and_goes_a_year_later_but_for_its_games() {
    let (mut server, _owner, code) =
        with_challenge(json!({"game": quick_memory(), "open_seconds": 3600})).await;
    let mut ada = server.entrant("Ada", &code).await;
    flip_all(&mut ada, &AT_PAR).await;
    server.sql("UPDATE challenges SET closes_at = closes_at - 3600000");
    let game = ada.next().await["events"][0]["game"].take();
    server.let_rooms_sleep([&mut ada]).await;
    // This is what a clock that is set back does.
    server.sql(&format!("UPDATE challenges SET closes_at = closes_at + {DAY_MS}"));
    for (days, answer) in [(365, ("open", json!(false))), (2, ("code", json!("no_such_challenge")))] {
        server.sql(&format!("UPDATE challenges SET closed_at = closed_at - {}", days * DAY_MS));
        server.sweep().await;
        server = server.restart().await;
        assert_eq!(server.player("Di").await.standings(&code).await[answer.0], answer.1);
    }
    assert_eq!(server.count("entries"), 0);
    assert_eq!(server.get(&format!("/api/games/{}", game.as_str().unwrap())).await.status, 200);
}

#[tokio::test]
async fn the_time_of_a_room_that_slept_and_of_2048_at_an_early_close_is_the_time_that_passed() {
    let (server, mut owner, code) = with_challenge(json!({"game": {"mode": "2048"}})).await;
    let mut ada = server.entrant("Ada", &code).await;
    let asked = Instant::now();
    ada.move_once(&mut Rng::with_seed(0)).await;
    let moved = Instant::now();
    server.let_rooms_sleep([&mut ada]).await;
    // Nine more seconds pass with nobody connected.
    server.sql("UPDATE uptime SET up_ms = up_ms + 9000");
    let between = |least: Duration, ms: &Value| {
        let said = Duration::from_millis(ms.as_u64().unwrap() - 9000 + 200);
        let most = asked.elapsed() + Duration::from_millis(400);
        assert!((least..most).contains(&said), "{ms} after {least:?}");
    };
    let (least, mut ada) = (moved.elapsed(), ada.again(server.address).await);
    between(least, &json!(ada.view().attempt.as_ref().unwrap().played_ms));
    server.let_rooms_sleep([&mut ada]).await;
    let (least, closed) = (moved.elapsed(), owner.ask(about("close_challenge", &code)).await);
    let row = &closed["standings"][0];
    between(least, &row["duration_ms"]);
    assert_eq!((&row["rank"], &row["cut_off"]), (&json!(1), &json!(true)));

    // Its minutes would be over by now, had it not closed.
    server.sql("UPDATE uptime SET up_ms = up_ms + 600000");
    let server = server.restart().await;
    let mut ada = ada.again(server.address).await;
    assert_eq!(json!(ada.view().reason), "closed");
    assert_eq!(json!(ada.view().duration_ms), row["duration_ms"]);
    assert_eq!(ada.standings(&code).await["standings"][0]["duration_ms"], row["duration_ms"]);
}

#[tokio::test]
async fn a_last_move_that_comes_after_the_close_counts_nowhere() {
    let (server, mut owner, code) = class().await;
    let mut ada = server.entrant("Ada", &code).await;
    flip_all(&mut ada, &AT_PAR[..5]).await;
    // Another node closes it, and this one has yet to hear of that.
    server.sql("UPDATE challenges SET closed_at = closes_at - 1, closes_at = 1");
    let end = ada.ask_until(flip(AT_PAR[5]), |it| it["events"][0]["event"] == "finished").await;
    assert_eq!(end["events"][0]["reason"], "closed");
    let row = owner.standings(&code).await["standings"][0].take();
    assert_eq!((&row["finished"], &row["cut_off"], &row["score"]), (&json!(false), &json!(true), &json!(1)));
    assert_eq!((ada.view().seat(0).unwrap().score, server.count("bests")), (1, 0));
}

#[tokio::test]
async fn a_held_challenge_s_time_runs_from_its_start() {
    let (server, mut owner, code) =
        with_challenge(json!({"game": quick_memory(), "hold": true, "open_seconds": 900})).await;
    server.sql("UPDATE challenges SET closes_at = closes_at - 3600000");
    assert_eq!(owner.standings(&code).await["held"], true);
    for _ in 0..2 {
        owner.send(about("start_challenge", &code)).await;
        owner.standings(&code).await;
        assert_eq!(server.number("SELECT closes_at - starts_at FROM challenges"), 900_000);
    }
}
