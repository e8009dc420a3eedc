//! Bringing a person to another device by a code.

use flipshift_protocol::BORROWED_LIFETIME;
use flipshift_tests::{players::*, prelude::*};

use super::with_people;

const WRONG_CODE: &str = "K7QF-2MK7";

async fn refusal_of(server: &TestServer, code: &str) -> String {
    server.player("Eve").await.refusal(pair_with(code)).await
}

#[tokio::test]
async fn a_new_device_has_the_decks_challenges_and_history_and_takes_over_a_running_game() {
    let (server, [mut laptop, mut bo]) = with_people(["Ada", "Bo"]).await;
    Upload::words(2).make(server.address, &laptop).await;
    let challenge = laptop.challenge(json!({"game": quick_memory()})).await;
    beat(&mut laptop, &mut bo).await;
    meet(&mut laptop, &mut bo, quick_memory()).await;
    laptop.answers(flip(0)).await;

    let pairing = answer(&mut laptop, bare("pair"), "pairing").await;
    assert_eq!(pairing["seconds"], 300);
    let typed = text(&pairing["code"]).to_lowercase().replace('-', " ");
    let mut guest = type_code(server.address, &mut laptop, &typed).await;
    laptop.send(answer_pair(true, false)).await;
    let paired = guest.next().await;
    assert_eq!(fields(&paired, ["type", "name"]), json!(["paired", "Ada"]));
    let token = text(&paired["token"]);
    assert!(token != laptop.token && token != guest.token && !guest.heard.concat().contains(&laptop.token));
    assert_eq!(hear(&mut laptop, "pairing_ended").await["paired"], true);

    let mut phone = server.log_in("Ada", &token).await;
    let decks = async |device| server.signed("GET", "/api/decks", device).await.json();
    assert_eq!(decks(&phone).await, decks(&laptop).await);
    assert_eq!(phone.ask(bare("history")).await, answer(&mut laptop, bare("history"), "history").await);
    assert_eq!(phone.standings(&challenge).await["yours"], true);
    let room = overview(&mut phone).await["games"][0]["room"].take();
    let back = answer(&mut phone, json!({"type": "return", "room": room}), "snapshot").await;
    assert_eq!(fields(&back, ["you", "ply"]), json!([0, 1]));
    assert_eq!(hear(&mut laptop, "error").await["code"], "replaced");
    assert_eq!(answer(&mut phone, flip(3), "events").await["events"][0]["event"], "flipped");
}

#[tokio::test]
async fn a_code_that_is_wrong_replaced_declined_or_used_gives_nothing() {
    let (server, [mut ada]) = with_people(["Ada"]).await;
    let (replaced, declined) = (show_code(&mut ada).await, show_code(&mut ada).await);
    for code in [WRONG_CODE, "", "?", &replaced] {
        assert_eq!(refusal_of(&server, code).await, "pair_refused", "{code}");
    }
    assert_eq!(ada.refusal_reason(answer_pair(true, false)).await, "no_pair_request");

    let mut eve = type_code(server.address, &mut ada, &declined).await;
    ada.send(answer_pair(false, false)).await;
    assert_eq!(eve.next().await["code"], "pair_refused");
    assert_eq!(hear(&mut ada, "pairing_ended").await["paired"], false);
    assert_eq!(eve.refusal(pair_with(&declined)).await, "pair_refused");

    let used = show_code(&mut ada).await;
    let mut phone = type_code(server.address, &mut ada, &used).await;
    assert_eq!(refusal_of(&server, &used).await, "pair_refused", "the yes is for the first who typed it");
    ada.send(answer_pair(true, false)).await;
    assert_eq!(phone.next().await["type"], "paired");
    hear(&mut ada, "pairing_ended").await;
    assert_eq!(ada.refusal_reason(answer_pair(true, false)).await, "no_pair_request");
    assert_eq!(refusal_of(&server, &used).await, "pair_refused");
    assert_eq!(column(&devices(server.address, &ada).await, "this"), json!([true, null]));
}

#[tokio::test]
async fn nothing_is_paired_when_either_device_leaves_halfway() {
    let (server, [mut ada]) = with_people(["Ada"]).await;
    let code = show_code(&mut ada).await;
    type_code(server.address, &mut ada, &code).await.close().await;
    assert_eq!(hear(&mut ada, "pairing_ended").await["paired"], false);
    assert_eq!(ada.refusal_reason(answer_pair(true, false)).await, "no_pair_request");

    let code = show_code(&mut ada).await;
    let mut phone = type_code(server.address, &mut ada, &code).await;
    ada.close().await;
    assert_eq!(phone.next().await["code"], "pair_refused");

    let mut ada = server.log_in("Ada", &ada.token).await;
    let code = show_code(&mut ada).await;
    ada.close().await;
    assert_eq!(refusal_of(&server, &code).await, "pair_refused");
    assert_eq!(column(&devices(server.address, &ada).await, "this"), json!([true]));
}

#[tokio::test]
async fn after_a_few_wrong_guesses_not_even_the_right_code_or_key_is_tried() {
    let server = TestServer::with(|config| config.limits.wrong_codes_per_hour = 2).await;
    let mut ada = server.player("Ada").await;
    let (code, key) = (show_code(&mut ada).await, make_key(server.address, &ada).await);
    assert_eq!(refusal_of(&server, WRONG_CODE).await, "pair_refused");
    assert_eq!(try_key(server.address, &WRONG_CODE.repeat(3)).await.status, 404);
    assert_eq!(refusal_of(&server, &code).await, "rate_limited");
    assert_eq!(try_key(server.address, &key).await.status, 429);
    ada.hears_nothing().await;
}

#[tokio::test]
async fn one_person_on_two_devices_has_one_attempt_and_is_not_their_own_opponent() {
    let server = TestServer::with(|config| config.lobby = true).await;
    let (mut owner, code) = server.challenge(json!({"game": quick_memory()})).await;
    let mut laptop = server.player("Ada").await;
    let mut phone = add_device(server.address, &mut laptop, false).await;
    let (first, second) = tokio::join!(laptop.enter(&code), phone.enter(&code));
    assert!(first["room"].is_string() && first["room"] == second["room"], "{first} {second}");
    assert_eq!(owner.standings(&code).await["entrants"], 1);

    let both = async || [server.log_in("Ada", &laptop.token).await, server.log_in("Bo", &phone.token).await];
    let [mut host, mut guest] = both().await;
    host.ask(create(2)).await;
    let room = guest.join(&host.room()).await;
    assert_eq!(json!([room["phase"], room["you"], room["seats"][1]]), json!(["waiting", 0, null]));

    let mut searchers = both().await;
    for device in &mut searchers {
        assert_eq!(
            device.answers(json!({"type": "quick_match", "mode": "memory"})).await,
            [bare("searching")]
        );
    }
    assert_eq!(people(&mut guest).await, json!([]));
}

/// A server that takes no silence for a lost connection. It has SQLite, since a skip would end a node's lease.
async fn server_for_skipping_time() -> TestServer {
    TestServer::with(|config| {
        config.database = None;
        let timing = testing::timing(config);
        (timing.ping_after, timing.idle_after) = (2 * BORROWED_LIFETIME, 4 * BORROWED_LIFETIME);
    })
    .await
}

#[tokio::test]
async fn a_code_expires_whether_or_not_it_has_been_typed() {
    let server = server_for_skipping_time().await;
    let [mut ada, mut bo] = server.players(["Ada", "Bo"]).await;
    let (untyped, typed) = (show_code(&mut ada).await, show_code(&mut bo).await);
    let mut phone = type_code(server.address, &mut bo, &typed).await;
    skip_time(Duration::from_secs(601)).await;
    for shower in [&mut ada, &mut bo] {
        assert_eq!(hear(shower, "pairing_ended").await["paired"], false);
    }
    assert_eq!(phone.next().await["code"], "pair_refused");
    assert_eq!(refusal_of(&server, &untyped).await, "pair_refused");
    assert_eq!(bo.refusal_reason(answer_pair(true, false)).await, "no_pair_request");
}

#[tokio::test]
async fn a_borrowed_device_is_out_after_twelve_hours() {
    let server = TestServer::start().await;
    let mut ada = server.player("Ada").await;
    let mut classroom = add_device(server.address, &mut ada, true).await;
    server.sql(&format!("UPDATE devices SET ends_at = ends_at - {}", BORROWED_LIFETIME.as_millis()));
    assert_signed_out(&mut classroom).await;
    assert_unknown(server.address, &classroom).await;
    assert_eq!(column(&devices(server.address, &ada).await, "this"), json!([true]));
}

#[tokio::test]
async fn an_address_gets_only_so_many_codes_and_its_last_one_still_works() {
    let server = TestServer::with(|config| config.limits.records_per_hour = 2).await;
    let mut ada = server.player("Ada").await;
    show_code(&mut ada).await;
    let code = show_code(&mut ada).await;
    assert_eq!(ada.refusal(bare("pair")).await, "rate_limited");
    type_code(server.address, &mut ada, &code).await;
}
