//! Saves that are sent twice, from an older draft, or past a share of the store.

use flipshift_tests::prelude::*;

use super::{assert_refused, list, with_deck};

#[tokio::test]
async fn a_draft_that_is_saved_again_makes_one_deck_with_what_it_has_by_then() {
    let (server, [ada, bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let save = photos(2).field("draft", "d1");
    let answers = join_all([(); 4].map(|()| save.make(server.address, &ada))).await;
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    assert_ne!(save.make(server.address, &bo).await["id"], answers[0]["id"]);

    let server = server.restart().await;
    let longer = photos(3).field("draft", "d1").make(server.address, &ada).await;
    let own = list(&server, &ada).await;
    assert_eq!((own.len(), &own[0]["id"], &own[0]["pairs"]), (1, &longer["id"], &json!(3)));

    let edit = photos(4).field("draft", "d2").replacing(&longer).field("base", deck_id(&longer));
    assert_eq!(edit.make(server.address, &ada).await, edit.make(server.address, &ada).await);
    // The first draft cannot overwrite that edit.
    assert_refused(save.send(server.address, &ada).await, 409, "conflict");
    for (field, value) in [("draft", &*"x".repeat(65)), ("draft", "a\0b"), ("base", "latest")] {
        assert_refused(photos(2).field(field, value).send(server.address, &ada).await, 422, "bad_deck");
    }
}

#[tokio::test]
async fn a_save_from_an_older_version_is_refused_until_it_names_the_latest() {
    let (server, ada, first) = with_deck(photos(2)).await;
    let from = |upload: Upload, base: &str| upload.replacing(&first).field("base", base);
    let tabs =
        ["Summer", "Winter"].map(|title| from(Upload::default().field("title", title), deck_id(&first)));
    let mut answers = join_all(tabs.iter().map(|tab| tab.send(server.address, &ada))).await;
    answers.sort_by_key(|answer| answer.status);
    let (won, lost) = (answers[0].json(), answers[1].json());
    assert_eq!((answers[0].status, answers[1].status, &lost["reason"]), (201, 409, &json!("deck_changed")));
    assert_eq!(lost["values"], json!({"latest": won["id"], "title": won["title"]}));
    assert_eq!(from(photos(3), deck_id(&first)).send(server.address, &ada).await.status, 409);
    assert_eq!(list(&server, &ada).await[0]["id"], won["id"]);

    let chosen = from(photos(3), deck_id(&won)).make(server.address, &ada).await;
    server.signed("DELETE", &deck_path(&chosen), &ada).await;
    from(photos(4), deck_id(&chosen)).make(server.address, &ada).await;
    assert_eq!(list(&server, &ada).await[0]["pairs"], 4);
}

#[tokio::test]
async fn a_player_and_an_address_fill_only_their_shares_and_can_always_make_room() {
    let server = TestServer::with(|it| {
        (it.limits.deck_bytes_per_player, it.limits.deck_bytes_per_address) = (Some(12_000), Some(18_000));
    })
    .await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    let upload = Upload::words(20);
    let reason = async |owner| upload.send(server.address, owner).await.json()["reason"].take();
    let first = upload.make(server.address, &ada).await;
    upload.make(server.address, &ada).await;
    assert_eq!(reason(&ada).await, "player_deck_space");
    upload.make(server.address, &bo).await;
    assert_eq!(reason(&bo).await, "address_deck_space");

    let server = server.restart_with(|config| config.limits.deck_bytes_per_player = Some(1)).await;
    Upload::words(2).replacing(&first).make(server.address, &ada).await;
    server.signed("DELETE", &deck_path(&first), &ada).await;
    let server = server.restart_with(|config| config.limits.deck_bytes_per_player = None).await;
    upload.make(server.address, &bo).await;
}

#[tokio::test]
async fn what_games_keep_of_replaced_versions_counts_against_its_owner() {
    let server = TestServer::with(|config| config.limits.deck_bytes_per_player = Some(8000)).await;
    let (mut ada, deck) = server.deck(Upload::words(10)).await;
    for _ in 0..10 {
        ada.create(json!({"mode": "memory", "deck": deck["id"]}), 1).await;
        ada.ask(bare("resign")).await;
        let rename = Upload::default().replacing(&deck).send(server.address, &ada).await;
        if rename.status == 413 {
            assert!(server.number("SELECT bytes FROM decks") <= 8000);
            return assert_eq!(server.status(&deck_path(&deck)).await, 200);
        }
    }
    panic!("no limit was reached");
}
