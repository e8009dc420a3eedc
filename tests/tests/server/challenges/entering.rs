//! Creating a challenge, starting it and entering it.

use flipshift_protocol::Phase;
use flipshift_tests::prelude::*;

use super::{class, flip_all, names, with_challenge};

#[tokio::test]
async fn entering_twice_at_once_or_after_leaving_is_still_one_attempt() {
    let (server, mut owner, code) = class().await;
    let mut one = server.player("Ada").await;
    let mut other = server.log_in("Ada", &one.token).await;
    let (first, second) = tokio::join!(one.enter(&code), other.enter(&code));
    assert!(first["room"].is_string() && first["room"] == second["room"], "{first} {second}");

    let mut renamed = server.log_in("Adele", &one.token).await;
    renamed.enter(&code.to_lowercase()).await;
    flip_all(&mut renamed, &[0]).await;
    assert_eq!(renamed.enter(&code).await["ply"], 1);
    assert_eq!(renamed.ask(bare("leave")).await, bare("left"));
    assert_eq!(renamed.enter(&code).await["reason"], "resigned");
    assert_eq!(renamed.refusal(bare("rematch")).await, "not_allowed");
    let challenge = owner.standings(&code).await;
    assert_eq!((names(&challenge), &challenge["standings"][0]["gave_up"]), (vec!["Adele"], &json!(true)));
}

#[tokio::test]
async fn an_entry_whose_room_is_missing_or_another_s_gets_one_only_if_it_has_not_begun() {
    let (server, mut owner, code) = class().await;
    let [mut ada, mut bo] = server.entrants(["Ada", "Bo"], &code).await;
    flip_all(&mut bo, &[0]).await;
    server.let_rooms_sleep([&mut ada, &mut bo]).await;
    server.sql("DELETE FROM rooms");
    owner.ask(create(2)).await;
    server.sql(&format!("UPDATE entries SET room = '{}' WHERE number = 1", owner.room()));
    for (token, outcome) in [(ada.token, ("phase", "playing")), (bo.token, ("code", "not_allowed"))] {
        let mut back = server.log_in("Back", &token).await;
        assert_eq!(back.enter(&code).await[outcome.0], outcome.1);
    }
    owner.hears_nothing().await;
}

#[tokio::test]
async fn a_held_start_counts_down_and_begins_everyone_who_is_there_or_comes_later() {
    let (server, mut owner, code) = with_challenge(json!({"game": quick_memory(), "hold": true})).await;
    let [mut ada, mut away] = server.entrants(["Ada", "Bo"], &code).await;
    away.close().await;
    assert_eq!((ada.view().phase, ada.refusal(flip(0)).await), (Phase::Waiting, "not_playing".into()));
    assert_eq!(ada.refusal(bare("start")).await, "not_allowed");
    assert_eq!(ada.refusal(about("start_challenge", &code)).await, "not_host");
    let started = owner.ask(about("start_challenge", &code)).await;
    assert_eq!((&started["title"], started.get("held")), (&json!("Cy's challenge"), None));
    let again = owner.ask(about("start_challenge", &code)).await;
    assert!(again["starts_in_ms"].as_u64() <= started["starts_in_ms"].as_u64());
    assert!(ada.next().await["attempt"]["starts_in_ms"].as_u64().unwrap() <= 5000);
    assert_eq!(ada.next().await["phase"], "playing");
    assert_eq!(away.again(server.address).await.view().phase, Phase::Playing);
    assert_eq!(server.entrant("Di", &code).await.view().phase, Phase::Playing);
}

#[tokio::test]
async fn bad_settings_keys_and_codes_are_refused_by_name() {
    let server =
        TestServer::with(|it| (it.create_key, it.limits.wrong_codes_per_hour) = (Some("k".into()), 2)).await;
    let mut owner = server.player("Cy").await;
    let create = |field: &str, value: Value| json!({"type": "create_challenge", "key": "k", "game": quick_memory(), field: value});
    for (field, value, named) in [
        ("title", json!("x".repeat(81)), "title"),
        ("open_seconds", json!(-1), "open_seconds"),
        ("game", json!({"mode": "2048", "minutes": 31}), "minutes"),
        ("game", json!({"mode": "memory", "turn_seconds": 10}), "turn_seconds"),
        ("game", json!({"mode": "memory", "deck": "0".repeat(32)}), "deck"),
    ] {
        let answer = owner.ask(create(field, value)).await;
        assert_eq!(answer["code"], "bad_settings");
        assert_contains(answer["message"].as_str().unwrap(), named);
    }
    assert_eq!(owner.refusal(create("key", Value::Null)).await, "key_needed");
    assert_eq!(owner.refusal(bare("today")).await, "key_needed");
    let code = owner.challenge(create("hold", json!(false))).await;
    let (mut ada, mut eve) = (server.entrant("Ada", &code).await, server.player("Eve").await);
    let ordinary = json!({"type": "create", "key": "k", "game": {"mode": "memory", "duplicate": true}});
    assert_eq!(eve.ask(ordinary).await["game"].get("duplicate"), None);
    assert_eq!(eve.join(&code).await["challenge"], true);
    assert_eq!(eve.refusal(about("enter", "K7QF2M")).await, "no_such_challenge");
    assert_eq!(eve.refusal(about("standings", "?")).await, "no_such_challenge");
    assert_eq!(eve.refusal(about("standings", &code)).await, "rate_limited");
    assert_eq!(ada.enter(&code).await["you"], 0);
    assert_eq!(owner.standings(&code).await["entrants"], 1);
    assert_eq!(server.get(&format!("/c/{code}).")).await.header("location"), Some(&*code));
}

#[tokio::test]
async fn a_challenge_gives_everyone_the_same_pairs_of_its_deck_and_outlasts_it() {
    let server = TestServer::start().await;
    let (mut owner, deck) = server.deck(Upload::words(40)).await;
    let game = json!({"mode": "shift", "pairs": 4, "reveal_ms": 0, "deck": deck["id"]});
    let code = owner.challenge(json!({"game": game})).await;
    assert_eq!(server.signed("DELETE", &deck_path(&deck), &owner).await.status, 204);
    server.sweep().await;
    assert_eq!(server.status(&deck_path(&deck)).await, 404);
    let [mut ada, bo] = server.entrants(["Ada", "Bo"], &code).await;
    ada.finish_attempt(&mut Rng::with_seed(0)).await;
    assert_eq!((ada.view().faces.len(), &ada.view().faces), (4, &bo.view().faces));
    assert_eq!(owner.standings(&code).await["faces"], json!(ada.view().faces));
}

#[tokio::test]
async fn a_request_that_is_sent_again_makes_one_challenge_for_its_owner() {
    let server = TestServer::unlimited().await;
    let mut one = server.player("Cy").await;
    let mut other = server.log_in("Cy", &one.token).await;
    let create =
        |request: &str| json!({"type": "create_challenge", "game": quick_memory(), "request": request});
    let (first, second) = tokio::join!(one.challenge(create("a")), other.challenge(create("a")));
    assert_eq!((&first, server.count("challenges")), (&second, 1));
    let (server, token) = (server.restart().await, one.token);
    let mut back = server.log_in("Cy", &token).await;
    assert_eq!(back.challenge(create("a")).await, first);
    assert_ne!(back.challenge(create("b")).await, first);
    assert_ne!(server.player("Di").await.challenge(create("a")).await, first);
    for bad in ["", "\0", &"x".repeat(65)] {
        assert_eq!(back.refusal(create(bad)).await, "bad_message");
    }
}
