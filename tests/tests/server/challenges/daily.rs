//! The deal of the day.

use std::time::UNIX_EPOCH;

use flipshift_tests::prelude::*;

async fn today(player: &mut Client) -> Value {
    player.answers(bare("today")).await;
    serde_json::from_str(player.heard.iter().rfind(|text| text.contains("\"standings\"")).unwrap()).unwrap()
}

/// Plays today's deal to its end, and gives the challenge as it then stands.
async fn play_today(player: &mut Client) -> Value {
    let code = today(player).await["code"].as_str().unwrap().to_owned();
    player.enter(&code).await;
    player.finish_attempt(&mut Rng::with_seed(0)).await;
    today(player).await
}

/// Makes today's deal one of two quick pairs. It restarts the server, which has the old terms in memory.
async fn shorten_today(server: TestServer) -> TestServer {
    today(&mut server.player("Early").await).await;
    let (usual, short) = (r#""pairs":10,"reveal_ms":1200"#, r#""pairs":2,"reveal_ms":0"#);
    server.sql(&format!("UPDATE challenges SET terms = replace(terms, '{usual}', '{short}')"));
    server.restart().await
}

#[tokio::test]
async fn a_date_has_its_deal_while_it_is_that_date_anywhere_and_an_hour_more_for_those_who_have_begun() {
    let (server, [mut ada, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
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
    server.sql(&format!("UPDATE challenges SET closes_at = {in_half_an_hour}"));
    assert_eq!(bo.enter(code).await["reason"], "challenge_closed");
    let mut ada = ada.again(server.address).await;
    ada.move_once(&mut Rng::with_seed(0)).await;
    assert_eq!(ada.standings(code).await["seed"], Value::Null);
    server.sql("UPDATE challenges SET closes_at = closes_at - 1800000");
    assert!(ada.standings(code).await["seed"].is_string());
}

#[tokio::test]
async fn each_day_has_one_deal_with_a_streak_and_names_only_beside_a_lobby() {
    let mut server = TestServer::unlimited().await;
    let [mut ada, mut bo] = server.players(["Ada", "Bo"]).await;
    let (first, second) = tokio::join!(today(&mut ada), today(&mut bo));
    assert!(first["code"] == second["code"] && first["par"].is_u64());
    assert_eq!(first["closes_at"].as_u64().unwrap() % 86_400, 13 * 3600);
    assert_eq!(first["title"], format!("Deal of {}", first["daily"]["date"].as_str().unwrap()));
    assert_eq!(ada.refusal(about("close_challenge", first["code"].as_str().unwrap())).await, "not_host");

    let mut streaks = Vec::new();
    for (days_on, lobby) in [(1, false), (2, true), (1, false)] {
        server.config.lobby = lobby;
        server = shorten_today(server).await;
        let mut back = server.log_in("Ada", &ada.token).await;
        streaks.push(today(&mut back).await["daily"]["streak"].take());
        streaks.push(play_today(&mut back).await["daily"]["streak"].take());
        let seen = today(&mut server.player("Di").await).await;
        assert_eq!(seen["standings"][0]["name"], if lobby { "Ada" } else { "Player 1" });
        // This takes two steps, since no two challenges may ever have the same day.
        server.sql("UPDATE challenges SET day = -day");
        server.sql(&format!("UPDATE challenges SET day = -day - {days_on}, closes_at = 0"));
    }
    assert_eq!(json!(streaks), json!([0, 1, 1, 2, 0, 1]));
}
