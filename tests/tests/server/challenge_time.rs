//! Challenges and the clock: an attempt's time, closing, expiry, and the deal of the day.

use std::time::{Duration, Instant, UNIX_EPOCH};

use fastrand::Rng;
use flipshift_server::testing::Store;
use flipshift_tests::{Client, TestServer, eventually, get};
use serde_json::{Value, json};

use crate::{
    bare,
    challenges::{AT_PAR, about, class, turn},
    quick_memory,
    sql::{all_go, sql},
};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// As if servers had been running for so long while nobody was connected.
async fn run_on(server: &TestServer, time: Duration) {
    eventually("the uptime runs", async || server.number("SELECT count(*) FROM uptime") == 1).await;
    sql(&server.config, &format!("UPDATE uptime SET up_ms = up_ms + {}", time.as_millis()));
}

#[tokio::test]
async fn an_attempt_s_time_runs_while_its_player_is_away_and_not_while_the_server_is() {
    let (server, began) = (TestServer::start().await, Instant::now());
    let (_, code) = class(&server).await;
    let mut ada = Client::entrant(server.address, "Ada", &code).await;
    turn(&mut ada, &AT_PAR[..3]).await;
    all_go(&server, [&mut ada]).await;
    run_on(&server, Duration::from_secs(600)).await;
    server.server.shutdown().await;
    sql(&server.config, &format!("UPDATE uptime SET seen_at = seen_at - {DAY_MS}"));

    let server = server.restart().await;
    let mut ada = ada.again(server.address).await;
    turn(&mut ada, &AT_PAR[3..]).await;
    let took =
        Duration::from_millis(ada.standings(&code).await["standings"][0]["duration_ms"].as_u64().unwrap());
    let beyond = took.checked_sub(Duration::from_secs(600)).expect("the time away counts");
    assert!(beyond <= began.elapsed() + Duration::from_secs(1), "{took:?}");
}

#[tokio::test]
async fn a_score_in_2048_stands_when_its_minutes_end_in_a_sleeping_room_or_the_challenge_closes() {
    let server = TestServer::start().await;
    let mut owner = Client::named(server.address, "Cy").await;
    let code = owner.challenge(json!({"game": {"mode": "2048"}})).await;
    let mut ada = Client::entrant(server.address, "Ada", &code).await;
    let (opening, mut rng) = (ada.view().board.clone(), Rng::with_seed(0));
    while ada.view().seat(0).unwrap().score == 0 {
        ada.move_once(&mut rng).await;
    }
    all_go(&server, [&mut ada]).await;
    assert_eq!(owner.standings(&code).await["finishers"], 0);
    run_on(&server, Duration::from_secs(180)).await;
    let row = owner.until(|it| it["finishers"] == 1).await["standings"][0].take();
    assert_eq!(
        (&row["score"], &row["duration_ms"]),
        (&json!(ada.view().seat(0).unwrap().score), &json!(180_000))
    );
    assert_eq!(json!(ada.again(server.address).await.view().reason), "time_up");

    let mut bo = Client::entrant(server.address, "Bo", &code).await;
    assert_eq!(bo.view().board, opening);
    bo.move_once(&mut rng).await;
    owner.send(about("close_challenge", &code)).await;
    assert_eq!(owner.until(|it| it["open"] == false).await["finishers"], 2);
}

#[tokio::test]
async fn it_closes_at_its_time_for_good_and_goes_thirty_days_later_but_for_its_games() {
    let server = TestServer::start().await;
    let mut owner = Client::named(server.address, "Cy").await;
    let code = owner.challenge(json!({"game": quick_memory(), "open_seconds": 3600})).await;
    let mut ada = Client::entrant(server.address, "Ada", &code).await;
    turn(&mut ada, &AT_PAR).await;
    sql(&server.config, "UPDATE challenges SET closes_at = closes_at - 3600000");
    let game = ada.next().await["events"][0]["game"].take();
    all_go(&server, [&mut ada]).await;
    // As after a clock that was set back.
    sql(&server.config, &format!("UPDATE challenges SET closes_at = closes_at + {DAY_MS}"));
    let mut server = server;
    for (days, answer) in [(29, ("open", json!(false))), (2, ("code", json!("no_such_challenge")))] {
        sql(&server.config, &format!("UPDATE challenges SET closed_at = closed_at - {}", days * DAY_MS));
        server.store.sweep().await.unwrap();
        server = server.restart().await;
        assert_eq!(Client::named(server.address, "Di").await.standings(&code).await[answer.0], answer.1);
    }
    assert_eq!(server.number("SELECT count(*) FROM entries"), 0);
    assert_eq!(get(server.address, &format!("/api/games/{}", game.as_str().unwrap()), &[]).await.status, 200);
}

async fn today(player: &mut Client) -> Value {
    player.send(bare("today")).await;
    player.send(bare("ping")).await;
    player.until(|message| message["type"] == "pong").await;
    serde_json::from_str(player.heard.iter().rfind(|text| text.contains("\"standings\"")).unwrap()).unwrap()
}

/// Finds the pairs of a duplicate deal, and ends with the challenge as it then stands.
async fn play_today(player: &mut Client) -> Value {
    let code = today(player).await["code"].as_str().unwrap().to_owned();
    player.enter(&code).await;
    player.finish_attempt(&mut Rng::with_seed(0)).await;
    today(player).await
}

/// Makes today's deal one of two quick pairs. A board that is in use would not notice.
async fn shorten_today(server: TestServer) -> TestServer {
    today(&mut Client::named(server.address, "Early").await).await;
    sql(
        &server.config,
        r#"UPDATE challenges SET terms = replace(terms, '"pairs":10,"reveal_ms":1200', '"pairs":2,"reveal_ms":0')"#,
    );
    server.restart().await
}

#[tokio::test]
async fn a_date_has_its_deal_while_it_is_that_date_anywhere_and_an_hour_more_for_those_who_have_begun() {
    let server = TestServer::start().await;
    let (mut ada, mut bo) =
        (Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await);
    let on = |date: &str| json!({"type": "today", "date": date});
    for date in ["2020-01-09", "9999-12-31", "tomorrow", ""] {
        assert_eq!(ada.refusal(on(date)).await, "not_allowed");
    }
    let refusal = ada.ask(on("")).await["message"].take();
    let (_, dates) = refusal.as_str().unwrap().trim_end_matches('.').split_once(" from ").unwrap();
    let (west, east) = dates.split_once(" to ").unwrap();
    let (earlier, later) = (bo.ask(on(west)).await, ada.ask(on(east)).await);
    assert_eq!((&earlier["daily"]["date"], &later["daily"]["date"]), (&json!(west), &json!(east)));
    assert!(earlier["code"] != later["code"] && earlier["commitment"].is_string());

    let code = later["code"].as_str().unwrap();
    ada.enter(code).await;
    ada.move_once(&mut Rng::with_seed(0)).await;
    let in_half_an_hour = UNIX_EPOCH.elapsed().unwrap().as_millis() + 1_800_000;
    sql(&server.config, &format!("UPDATE challenges SET closes_at = {in_half_an_hour}"));
    assert_eq!(bo.enter(code).await["reason"], "challenge_closed");
    let mut ada = ada.again(server.address).await;
    ada.move_once(&mut Rng::with_seed(0)).await;
    assert_eq!(ada.standings(code).await["seed"], Value::Null);
    sql(&server.config, "UPDATE challenges SET closes_at = closes_at - 1800000");
    assert!(ada.standings(code).await["seed"].is_string());
}

#[tokio::test]
async fn each_day_has_one_deal_with_a_streak_and_names_only_beside_a_lobby() {
    let mut server = TestServer::with(|it| it.limits.rate_limited = false).await;
    let (mut ada, mut bo) =
        (Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await);
    let (first, second) = tokio::join!(today(&mut ada), today(&mut bo));
    assert!(
        first["code"] == second["code"]
            && first["par"].is_u64()
            && first["closes_at"].as_u64().unwrap() % 86_400 == 13 * 3600
    );
    assert_eq!(first["title"], format!("Deal of {}", first["daily"]["date"].as_str().unwrap()));
    assert_eq!(ada.refusal(about("close_challenge", first["code"].as_str().unwrap())).await, "not_host");

    let mut streaks = Vec::new();
    for (days_on, lobby) in [(1, false), (2, true), (1, false)] {
        server.config.lobby = lobby;
        server = shorten_today(server).await;
        let mut back = Client::connect(server.address).await;
        back.hello("Ada", Some(&ada.token)).await;
        streaks.extend(
            [today(&mut back).await, play_today(&mut back).await].map(|it| it["daily"]["streak"].clone()),
        );
        let seen = today(&mut Client::named(server.address, "Di").await).await;
        assert_eq!(seen["standings"][0]["name"], if lobby { "Ada" } else { "Player 1" });
        // In two steps, as no two may have the same day at any moment.
        sql(&server.config, "UPDATE challenges SET day = -day");
        sql(&server.config, &format!("UPDATE challenges SET day = -day - {days_on}, closes_at = 0"));
    }
    assert_eq!(json!(streaks), json!([0, 1, 1, 2, 0, 1]));
}
