//! A classroom's devices: one that a teacher borrows, and one that pupils share.

use flipshift_protocol::BORROWED_LIFETIME;
use flipshift_tests::{players::*, prelude::*};

use super::with_people;

#[tokio::test]
async fn a_borrowed_device_adds_revokes_and_erases_nothing() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    beat(&mut ada, &mut bo).await;
    let deck = Upload::words(2).make(server.address, &ada).await;
    let code = ada.challenge(json!({"game": quick_memory()})).await;
    let _entrant = server.entrant("Cy", &code).await;
    let (key, laptop) = (make_key(server.address, &ada).await, device_path(server.address, &ada).await);
    let mut classroom = add_device(server.address, &mut ada, true).await;

    for message in [
        bare("pair"),
        json!({"type": "hide", "id": latest_friend(&mut ada).await, "hidden": true}),
        json!({"type": "erase_entry", "challenge": code, "entrant": 1}),
    ] {
        assert_eq!(classroom.ask(&message).await["reason"], "borrowed", "{message}");
    }
    let mut replies = vec![Upload::words(3).replacing(&deck).send(server.address, &classroom).await];
    for (method, path) in [
        ("GET", "/api/me"),
        ("GET", "/api/me/devices"),
        ("POST", "/api/me/recovery"),
        ("DELETE", &laptop),
        ("DELETE", &deck_path(&deck)),
        ("DELETE", "/api/me"),
    ] {
        replies.push(server.signed(method, path, &classroom).await);
    }
    let refusals: Vec<_> = replies.iter().map(|it| json!([it.status, it.json()["reason"]])).collect();
    assert_eq!(refusals, vec![json!([403, "borrowed"]); 7]);

    let decks = server.signed("GET", "/api/decks", &ada).await.json();
    assert_eq!(column(&decks["decks"], "id"), json!([deck["id"]]));
    assert_eq!(ada.standings(&code).await["entrants"], 1);
    assert_eq!(column(&people(&mut ada).await, "name"), json!(["Bo"]));
    assert_eq!(try_key(server.address, &key).await.status, 200);
}

#[tokio::test]
async fn a_borrowed_device_plays_for_its_person_and_stays_borrowed_until_it_is_revoked() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    let mut classroom = add_device(server.address, &mut ada, true).await;
    beat(&mut classroom, &mut bo).await;
    assert_eq!(fields(&people(&mut ada).await[0], ["name", "won"]), json!(["Bo", 1]));

    let server = server.restart().await;
    let mut again = server.connect().await;
    let left = again.hello("Ada", Some(&classroom.token)).await["borrowed_seconds"].as_u64().unwrap();
    assert!((BORROWED_LIFETIME / 2..=BORROWED_LIFETIME).contains(&Duration::from_secs(left)));
    assert_eq!(again.ask(bare("pair")).await["reason"], "borrowed");
    let listed = devices(server.address, &ada).await;
    assert!(listed[0]["borrowed_until"].is_null() && listed[1]["borrowed_until"].is_u64(), "{listed}");
    let path = format!("/api/me/devices/{}", text(&listed[1]["id"]));
    assert_eq!(server.signed("DELETE", &path, &ada).await.status, 204);
    assert_signed_out(&mut again).await;
}

#[tokio::test]
async fn five_pupils_take_turns_on_one_tablet_and_the_teacher_reads_five_rows_on_a_second_computer() {
    let server = TestServer::start().await;
    let (mut laptop, deck) = server.deck(Upload::words(2)).await;
    let mut classroom = add_device(server.address, &mut laptop, true).await;
    let decks = server.signed("GET", "/api/decks", &classroom).await.json();
    assert_eq!(column(&decks["decks"], "id"), json!([deck["id"]]));
    let game = json!({"mode": "memory", "deck": deck["id"], "reveal_ms": 0});
    let code = classroom.challenge(json!({"game": game})).await;
    for name in ["Sam", "Bo", "Sam", "Di", "李明"] {
        let mut pupil = server.entrant(name, &code).await;
        pupil.finish_attempt(&mut Rng::with_seed(0)).await;
        pupil.close().await;
    }
    classroom.answers(about("close_challenge", &code)).await;
    for computer in [&mut classroom, &mut laptop] {
        let challenge = computer.standings(&code).await;
        assert_eq!(fields(&challenge, ["yours", "open", "finishers"]), json!([true, false, 5]));
        assert_eq!(computer.results(server.address, &code).await.body.lines().count(), 1 + 5);
    }
}
