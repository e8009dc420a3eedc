//! The standings, and what stays secret until a challenge closes.

use flipshift_protocol::{Phase, Record, Review, ServerMessage};
use flipshift_server::verify;
use flipshift_tests::prelude::*;

use super::{AT_PAR, WITH_A_SLIP, class, flip_all, names};

#[tokio::test]
async fn a_class_races_and_the_standings_follow_at_most_once_a_second() {
    let (server, mut owner, code) = class().await;
    let first = owner.standings(&code).await;
    let began = Instant::now();
    assert_eq!(
        first,
        json!({"type": "challenge", "code": code, "title": "Class 4b", "open": true, "seed": null, "par": 3, "yours": true,
               "game": {"mode": "memory", "pairs": 2, "reveal_ms": 0, "again_on_match": true, "duplicate": true},
               "commitment": first["commitment"], "closes_at": first["closes_at"],
               "entrants": 0, "finishers": 0, "standings": []})
    );
    let mut bo = server.entrant("Bo", &code).await;
    assert_eq!((bo.view().phase, json!(bo.view().commitment)), (Phase::Playing, first["commitment"].clone()));
    flip_all(&mut bo, &WITH_A_SLIP).await;
    flip_all(&mut server.entrant("Ada", &code).await, &AT_PAR).await;
    flip_all(&mut server.entrant("ada", &code).await, &AT_PAR[..4]).await;

    let last = owner.until(|it| it["standings"][2]["score"] == 1).await;
    let updates = owner.heard.iter().filter(|text| text.contains("\"standings\"")).count() - 2;
    assert!(updates as u64 <= began.elapsed().as_secs() + 1);
    assert_eq!((names(&last), &last["standings"][1]["rank"]), (vec!["Ada", "Bo", "ada 2"], &json!(2)));
    assert_eq!(
        last["standings"][2],
        json!({"rank": null, "name": "ada 2", "finished": false, "turns": 2, "score": 1, "duration_ms": null, "entrant": 3})
    );
    assert_eq!(last["missed"], json!([{"face": 1, "times": 1, "entrants": 1}]));
    let seen_by_bo = bo.standings(&code).await;
    assert_eq!((seen_by_bo.get("missed"), seen_by_bo.get("yours")), (None, None));
    assert_eq!(seen_by_bo["standings"][1]["you"], true);
}

#[tokio::test]
async fn nothing_gives_the_seed_or_a_game_away_until_the_close_even_after_a_restart() {
    let (server, owner, code) = class().await;
    let mut ada = server.entrant("Ada", &code).await;
    flip_all(&mut ada, &WITH_A_SLIP).await;
    let (server, mut heard) = (server.restart().await, ada.heard.clone());
    let (mut ada, mut cy) = (ada.again(server.address).await, server.log_in("Cy", &owner.token).await);
    let id = ada.ask(bare("history")).await["games"][0]["id"].take();
    assert_eq!(json!(ada.view().attempt.as_ref().unwrap().game), id);
    let (record, review) = (json!({"type": "record", "id": id}), json!({"type": "review", "id": id}));
    let url = format!("/api/games/{}", id.as_str().unwrap());
    assert_eq!(ada.refusal(&record).await, "no_such_game");
    assert_eq!(cy.refusal(&record).await, "no_such_game");
    assert_eq!(cy.refusal(&review).await, "no_such_game");
    assert_eq!(server.status(&url).await, 404);
    assert_eq!(cy.watch(&ada.room()).await["code"], "not_allowed");
    let answer = serde_json::from_value(ada.ask(&review).await);
    let Ok(ServerMessage::Review(own)) = answer else { panic!("no review") };
    assert_eq!(Review::of_steps(&own.opening, &own.steps).unwrap().missed.len(), 1);
    assert_eq!(ada.refusal(about("close_challenge", &code)).await, "not_host");
    ada.standings(&code).await;
    cy.standings(&code).await;
    heard.extend(ada.heard.iter().chain(&cy.heard).cloned());
    heard.push(cy.results(server.address, &code).await.body);

    let mut bo = server.entrant("Bo", &code).await;
    flip_all(&mut bo, &[0]).await;
    let seed = cy.ask_until(about("close_challenge", &code), |it| it["open"] == false).await["seed"].take();
    assert!(heard.iter().all(|text| !text.contains(seed.as_str().unwrap())));
    let revealed = json!([{"event": "revealed", "game": id, "seed": seed}]);
    assert_eq!(ada.until(|it| it["type"] == "events").await["events"], revealed);
    assert_eq!(bo.next().await["events"][0]["reason"], "closed");
    let record: Record = server.get(&url).await.parse();
    assert_eq!((verify(&record).unwrap(), Review::of(&record).unwrap().missed.len()), (4, 1));
    assert_eq!(server.player("Late").await.refusal(about("enter", &code)).await, "not_allowed");
    let closed = cy.standings(&code).await;
    assert_eq!((names(&closed), closed["standings"][1].get("gave_up")), (vec!["Ada", "Bo"], None));
}

#[tokio::test]
async fn a_full_challenge_refuses_and_only_its_owner_gets_every_row() {
    let (server, mut owner, code) = class().await;
    server.entrant("Ada", &code).await;
    let player = if server.has_sqlite() { "randomblob(16)" } else { "decode(md5(i::text), 'hex')" };
    let copies =
        format!("SELECT challenge, {player}, i, room, 0, 0, 0, 0, 1, progress, named_at FROM entries, n");
    let entries = "entries (challenge, player, number, room, streak, struck, name_struck, stage, changes, progress, named_at)";
    let numbers = "n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 999)";
    server.sql(&format!("WITH RECURSIVE {numbers} INSERT INTO {entries} {copies}"));
    let mut last = server.entrant("Zed", &code).await;
    assert_eq!(server.player("Late").await.refusal(about("enter", &code)).await, "room_full");
    let (all, some) = (owner.standings(&code).await, last.standings(&code).await);
    assert_eq!(names(&all).len(), 1000);
    assert_eq!(names(&some)[49..], ["Ada 50", "Zed"][..]);
    assert_eq!(some["entrants"], 1000);
}

async fn enter_as(server: &TestServer, player: &Client, name: &str, code: &str) -> Client {
    let mut again = server.log_in(name, &player.token).await;
    assert_eq!(again.enter(code).await["type"], "snapshot");
    again
}

#[tokio::test]
async fn a_name_is_fixed_at_the_first_move_and_nobody_takes_a_classmate_s() {
    let (server, mut owner, code) = class().await;
    let mut pupils = server.entrants(["Early", "Ada", "Bo"], &code).await;
    flip_all(&mut pupils[2], &AT_PAR).await;
    flip_all(&mut pupils[1], &[0]).await;
    let mut ada = enter_as(&server, &pupils[1], "Bo", &code).await;
    flip_all(&mut ada, &[1]).await;
    enter_as(&server, &pupils[2], "Zed", &code).await;
    enter_as(&server, &pupils[0], "Bo", &code).await;
    assert_eq!(names(&owner.standings(&code).await), ["Bo", "Ada", "Bo 2"]);
    assert_eq!(ada.view().seat(0).unwrap().name, "Ada");
    assert!(owner.results(server.address, &code).await.body.contains("\r\n1,Bo,true,"));
}

#[tokio::test]
async fn a_classmate_s_attempt_and_its_replay_give_the_reason_and_the_challenge() {
    let (server, _, code) = class().await;
    let (mut ada, mut bo) = (server.entrant("Ada", &code).await, server.player("Bo").await);
    flip_all(&mut ada, &AT_PAR).await;
    let id = ada.ask(bare("history")).await["games"][0]["id"].take();
    let answers = [
        (bo.join(&ada.room()).await, "private_attempt"),
        (bo.watch(&ada.room()).await, "private_attempt"),
        (bo.ask(json!({"type": "record", "id": id})).await, "game_sealed"),
        (bo.ask(json!({"type": "review", "id": id})).await, "game_sealed"),
        (server.get(&format!("/api/games/{}", id.as_str().unwrap())).await.json(), "game_sealed"),
    ];
    for (answer, reason) in answers {
        assert_eq!((&answer["reason"], &answer["values"]["challenge"]), (&json!(reason), &json!(code)));
    }
}
