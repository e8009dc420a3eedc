//! Challenges over real sockets. A `TestServer` deals two pairs in the order 0, 1, 1, 0, whose par is 3.

mod truth;
mod workbook;

use std::time::Instant;

use fastrand::Rng;
use flipshift_protocol::{Phase, Record, Review, ServerMessage};
use flipshift_server::{testing::Store, verify};
use flipshift_tests::{Client, TestServer, Upload, get, words};
use serde_json::{Value, json};

use crate::{
    bare,
    decks::{path, signed},
    flip, hears_nothing, quick_memory,
    sql::{all_go, sql},
};

pub fn about(kind: &str, challenge: &str) -> Value {
    json!({"type": kind, "challenge": challenge})
}

/// Its owner, and its code.
pub async fn class(server: &TestServer) -> (Client, String) {
    let mut owner = Client::named(server.address, "Cy").await;
    let code = owner.challenge(json!({"game": quick_memory(), "title": " Class\n4b "})).await;
    (owner, code)
}

pub async fn turn(entrant: &mut Client, cells: &[i64]) {
    for &cell in cells {
        entrant.send(flip(cell)).await;
        entrant.until(|message| message["events"][0]["cell"] == cell).await;
    }
}

pub const AT_PAR: [i64; 6] = [0, 1, 2, 1, 3, 0];
/// The second turn shows the twin of a card that has been seen, and misses it.
const WITH_A_SLIP: [i64; 8] = [3, 2, 1, 3, 1, 2, 0, 3];

fn names(challenge: &Value) -> Vec<&str> {
    challenge["standings"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_class_races_and_the_standings_follow_at_most_once_a_second() {
    let server = TestServer::start().await;
    let (mut owner, code) = class(&server).await;
    let first = owner.standings(&code).await;
    let began = Instant::now();
    assert_eq!(
        first,
        json!({"type": "challenge", "code": code, "title": "Class 4b", "open": true, "seed": null, "par": 3, "yours": true,
               "game": {"mode": "memory", "pairs": 2, "reveal_ms": 0, "again_on_match": true, "duplicate": true},
               "commitment": first["commitment"], "closes_at": first["closes_at"],
               "entrants": 0, "finishers": 0, "standings": []})
    );
    let mut bo = Client::entrant(server.address, "Bo", &code).await;
    assert_eq!((bo.view().phase, json!(bo.view().commitment)), (Phase::Playing, first["commitment"].clone()));
    turn(&mut bo, &WITH_A_SLIP).await;
    turn(&mut Client::entrant(server.address, "Ada", &code).await, &AT_PAR).await;
    turn(&mut Client::entrant(server.address, "ada", &code).await, &AT_PAR[..4]).await;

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
    assert_eq!(
        (seen_by_bo.get("missed"), seen_by_bo.get("yours"), &seen_by_bo["standings"][1]["you"]),
        (None, None, &json!(true))
    );
}

#[tokio::test]
async fn nothing_gives_the_seed_or_a_game_away_until_the_close_even_after_a_restart() {
    let server = TestServer::start().await;
    let (owner, code) = class(&server).await;
    let mut ada = Client::entrant(server.address, "Ada", &code).await;
    turn(&mut ada, &WITH_A_SLIP).await;
    let (server, mut heard) = (server.restart().await, ada.heard.clone());
    let (mut ada, mut cy) = (ada.again(server.address).await, Client::connect(server.address).await);
    cy.hello("Cy", Some(&owner.token)).await;
    let id = ada.ask(bare("history")).await["games"][0]["id"].take();
    assert_eq!(json!(ada.view().attempt.as_ref().unwrap().game), id);
    let (record, review) = (json!({"type": "record", "id": id}), json!({"type": "review", "id": id}));
    let url = format!("/api/games/{}", id.as_str().unwrap());
    assert_eq!(
        [ada.refusal(&record).await, cy.refusal(&record).await, cy.refusal(&review).await],
        ["no_such_game"; 3]
    );
    assert_eq!(
        (get(server.address, &url, &[]).await.status, cy.watch(&ada.room()).await["code"].take()),
        (404, json!("not_allowed"))
    );
    let Ok(ServerMessage::Review(own)) = serde_json::from_value(ada.ask(&review).await) else {
        panic!("no review")
    };
    assert_eq!(Review::of_steps(&own.opening, &own.steps).unwrap().missed.len(), 1);
    assert_eq!(ada.refusal(about("close_challenge", &code)).await, "not_host");
    ada.standings(&code).await;
    cy.standings(&code).await;
    heard.extend(
        [ada.heard.clone(), cy.heard.clone(), vec![cy.results(server.address, &code).await.body]].concat(),
    );

    let mut bo = Client::entrant(server.address, "Bo", &code).await;
    turn(&mut bo, &[0]).await;
    cy.send(about("close_challenge", &code)).await;
    let seed = cy.until(|it| it["open"] == false).await["seed"].take();
    assert!(heard.iter().all(|text| !text.contains(seed.as_str().unwrap())));
    assert_eq!(
        ada.until(|it| it["type"] == "events").await["events"],
        json!([{"event": "revealed", "game": id, "seed": seed}])
    );
    assert_eq!(bo.next().await["events"][0]["reason"], "closed");
    let record: Record = serde_json::from_str(&get(server.address, &url, &[]).await.body).unwrap();
    assert_eq!((verify(&record).unwrap(), Review::of(&record).unwrap().missed.len()), (4, 1));
    assert_eq!(
        Client::named(server.address, "Late").await.refusal(about("enter", &code)).await,
        "not_allowed"
    );
    let closed = cy.standings(&code).await;
    assert_eq!((names(&closed), closed["standings"][1].get("gave_up")), (vec!["Ada", "Bo"], None));
}

#[tokio::test]
async fn entering_twice_at_once_or_after_leaving_is_still_one_attempt() {
    let server = TestServer::start().await;
    let (mut owner, code) = class(&server).await;
    let (mut one, mut other) =
        (Client::named(server.address, "Ada").await, Client::connect(server.address).await);
    other.hello("Ada", Some(&one.token)).await;
    let (first, second) = tokio::join!(one.enter(&code), other.enter(&code));
    assert!(first["room"].is_string() && first["room"] == second["room"], "{first} {second}");

    let mut renamed = Client::connect(server.address).await;
    renamed.hello("Adele", Some(&one.token)).await;
    renamed.enter(&code.to_lowercase()).await;
    turn(&mut renamed, &[0]).await;
    assert_eq!(renamed.enter(&code).await["ply"], 1);
    assert_eq!(renamed.ask(bare("leave")).await, bare("left"));
    assert_eq!(renamed.enter(&code).await["reason"], "resigned");
    assert_eq!(renamed.refusal(bare("rematch")).await, "not_allowed");
    let challenge = owner.standings(&code).await;
    assert_eq!((names(&challenge), &challenge["standings"][0]["gave_up"]), (vec!["Adele"], &json!(true)));
}

#[tokio::test]
async fn an_entry_whose_room_is_missing_or_another_s_gets_one_only_if_it_has_not_begun() {
    let server = TestServer::start().await;
    let (mut owner, code) = class(&server).await;
    let (mut ada, mut bo) = (
        Client::entrant(server.address, "Ada", &code).await,
        Client::entrant(server.address, "Bo", &code).await,
    );
    turn(&mut bo, &[0]).await;
    all_go(&server, [&mut ada, &mut bo]).await;
    sql(&server.config, "DELETE FROM rooms");
    owner.ask(crate::create(2)).await;
    sql(&server.config, &format!("UPDATE entries SET room = '{}' WHERE number = 1", owner.room()));
    for (token, outcome) in [(ada.token, ("phase", "playing")), (bo.token, ("code", "not_allowed"))] {
        let mut back = Client::connect(server.address).await;
        back.hello("Back", Some(&token)).await;
        assert_eq!(back.enter(&code).await[outcome.0], outcome.1);
    }
    hears_nothing(&mut owner).await;
}

#[tokio::test]
async fn a_held_start_counts_down_and_begins_everyone_who_is_there_or_comes_later() {
    let server = TestServer::start().await;
    let mut owner = Client::named(server.address, "Cy").await;
    let code = owner.challenge(json!({"game": quick_memory(), "hold": true})).await;
    let (mut ada, mut away) = (
        Client::entrant(server.address, "Ada", &code).await,
        Client::entrant(server.address, "Bo", &code).await,
    );
    away.socket.close(None).await.unwrap();
    assert_eq!((ada.view().phase, ada.refusal(flip(0)).await), (Phase::Waiting, "not_playing".into()));
    assert_eq!(
        [ada.refusal(bare("start")).await, ada.refusal(about("start_challenge", &code)).await],
        ["not_allowed", "not_host"]
    );
    let started = owner.ask(about("start_challenge", &code)).await;
    assert_eq!((&started["title"], started.get("held")), (&json!("Cy's challenge"), None));
    assert!(
        owner.ask(about("start_challenge", &code)).await["starts_in_ms"].as_u64()
            <= started["starts_in_ms"].as_u64()
    );
    assert!(ada.next().await["attempt"]["starts_in_ms"].as_u64().unwrap() <= 5000);
    assert_eq!(ada.next().await["phase"], "playing");
    assert_eq!(away.again(server.address).await.view().phase, Phase::Playing);
    assert_eq!(Client::entrant(server.address, "Di", &code).await.view().phase, Phase::Playing);
}

#[tokio::test]
async fn the_spreadsheet_keeps_names_as_text_and_leaves_out_what_is_struck() {
    let server = TestServer::start().await;
    let (mut owner, code) = class(&server).await;
    let mut entrants = Vec::new();
    for name in ["李明", "=1+1", "@x", "+1", "-2", "Lee, \"Jo\"", "a;=1+1", "Ann-Marie", "Rude", "Cheat"] {
        entrants.push(Client::entrant(server.address, name, &code).await);
    }
    turn(&mut entrants[0], &AT_PAR).await;
    let strike = |entrant: i64, entry, name| json!({"type": "strike", "challenge": code, "entrant": entrant, "entry": entry, "name": name});
    owner.ask(strike(9, false, true)).await;
    let seen = owner.ask(strike(10, true, false)).await;
    assert_eq!((&seen["entrants"], &seen["standings"][9]["struck"]), (&json!(9), &json!(true)));
    assert_eq!(
        [owner.refusal(strike(11, true, true)).await, entrants[1].refusal(strike(1, true, true)).await],
        ["not_allowed", "not_host"]
    );
    assert_eq!(names(&entrants[1].standings(&code).await)[7..], ["Ann-Marie", "Player 9"]);
    assert_eq!(names(&entrants[9].standings(&code).await)[9], "Cheat");

    let reply = owner.results(server.address, &code).await;
    assert_eq!(reply.header("content-type"), Some("text/csv; charset=utf-8"));
    let lines: Vec<&str> = reply.body.split("\r\n").collect();
    assert_eq!(
        (lines[0], &lines[1][..18]),
        ("\u{FEFF}rank,name,finished,turns,score,seconds", "1,李明,true,3,2,")
    );
    let cells: Vec<&str> =
        lines[2..10].iter().map(|line| line[1..].strip_suffix(",false,0,0,").unwrap()).collect();
    assert_eq!(
        cells,
        ["'=1+1", "'@x", "'+1", "'-2", "\"Lee, \"\"Jo\"\"\"", "a;'=1+1", "Ann-Marie", "Player 9"]
    );
    assert_eq!(lines[10..], [""]);
    assert_eq!(owner.ask(strike(10, false, false)).await["entrants"], 10);
    assert_eq!(
        (
            entrants[0].results(server.address, &code).await.status,
            owner.results(server.address, "K7QF2M").await.status
        ),
        (403, 404)
    );
    assert_eq!(get(server.address, &format!("/api/challenges/{code}/results.csv"), &[]).await.status, 401);
}

#[tokio::test]
async fn a_full_challenge_refuses_and_only_its_owner_gets_every_row() {
    let server = TestServer::start().await;
    let (mut owner, code) = class(&server).await;
    Client::entrant(server.address, "Ada", &code).await;
    let player =
        if server.config.database.is_some() { "decode(md5(i::text), 'hex')" } else { "randomblob(16)" };
    let copies =
        format!("SELECT challenge, {player}, i, room, 0, 0, 0, 0, 1, progress, named_at FROM entries, n");
    let entries = "entries (challenge, player, number, room, streak, struck, name_struck, stage, changes, progress, named_at)";
    sql(
        &server.config,
        &format!(
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 999) INSERT INTO {entries} {copies}"
        ),
    );
    let mut last = Client::entrant(server.address, "Zed", &code).await;
    assert_eq!(Client::named(server.address, "Late").await.refusal(about("enter", &code)).await, "room_full");
    let (all, some) = (owner.standings(&code).await, last.standings(&code).await);
    assert_eq!(
        (names(&all).len(), &names(&some)[49..], &some["entrants"]),
        (1000, &["Ada 50", "Zed"][..], &json!(1000))
    );
}

#[tokio::test]
async fn bad_settings_keys_and_codes_are_refused_by_name() {
    let server =
        TestServer::with(|it| (it.create_key, it.limits.wrong_codes_per_hour) = (Some("k".into()), 2)).await;
    let mut owner = Client::named(server.address, "Cy").await;
    let create = |field: &str, value: Value| json!({"type": "create_challenge", "key": "k", "game": quick_memory(), field: value});
    for (field, value, named) in [
        ("title", json!("x".repeat(81)), "title"),
        ("open_seconds", json!(-1), "open_seconds"),
        ("game", json!({"mode": "2048", "minutes": 31}), "minutes"),
        ("game", json!({"mode": "memory", "turn_seconds": 10}), "turn_seconds"),
        ("game", json!({"mode": "memory", "deck": "0".repeat(32)}), "deck"),
    ] {
        let answer = owner.ask(create(field, value)).await;
        assert!(
            answer["code"] == "bad_settings" && answer["message"].as_str().unwrap().contains(named),
            "{answer}"
        );
    }
    assert_eq!(
        [owner.refusal(create("key", Value::Null)).await, owner.refusal(bare("today")).await],
        ["key_needed"; 2]
    );
    let code = owner.challenge(create("hold", json!(false))).await;
    let (mut ada, mut eve) =
        (Client::entrant(server.address, "Ada", &code).await, Client::named(server.address, "Eve").await);
    let ordinary = json!({"type": "create", "key": "k", "game": {"mode": "memory", "duplicate": true}});
    assert_eq!(eve.ask(ordinary).await["game"].get("duplicate"), None);
    assert_eq!(eve.join(&code).await["challenge"], true);
    assert_eq!(
        [eve.refusal(about("enter", "K7QF2M")).await, eve.refusal(about("standings", "?")).await],
        ["no_such_challenge"; 2]
    );
    assert_eq!(eve.refusal(about("standings", &code)).await, "rate_limited");
    assert_eq!(
        (ada.enter(&code).await["you"].take(), owner.standings(&code).await["entrants"].take()),
        (json!(0), json!(1))
    );
    assert_eq!(get(server.address, &format!("/c/{code})."), &[]).await.header("location"), Some(&*code));
}

#[tokio::test]
async fn a_challenge_gives_everyone_the_same_pairs_of_its_deck_and_outlasts_it() {
    let server = TestServer::start().await;
    let mut owner = Client::named(server.address, "Cy").await;
    let deck = Upload::of("a.csv", words(40)).make(server.address, &owner).await;
    let code = owner
        .challenge(json!({"game": {"mode": "shift", "pairs": 4, "reveal_ms": 0, "deck": deck["id"]}}))
        .await;
    assert_eq!(signed(&server, "DELETE", &path(&deck), &owner).await.status, 204);
    server.store.sweep().await.unwrap();
    assert_eq!(get(server.address, &path(&deck), &[]).await.status, 404);
    let (mut ada, bo) = (
        Client::entrant(server.address, "Ada", &code).await,
        Client::entrant(server.address, "Bo", &code).await,
    );
    ada.finish_attempt(&mut Rng::with_seed(0)).await;
    assert_eq!((ada.view().faces.len(), &ada.view().faces), (4, &bo.view().faces));
    assert_eq!(owner.standings(&code).await["faces"], json!(ada.view().faces));
}
