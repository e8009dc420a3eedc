//! The code that people type to open a deck.

use flipshift_protocol::DeckCode;
use flipshift_tests::prelude::*;

use super::{assert_refused, link, list, memory_with, with_deck};

async fn code_of(server: &TestServer, deck: &Value) -> String {
    server.get(&format!("{}/code", deck_path(deck))).await.json()["code"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_code_follows_its_deck_s_edits_is_not_in_a_replay_and_ends_with_the_deck() {
    let (server, mut ada, first) = with_deck(Upload::words(3)).await;
    let code = code_of(&server, &first).await;
    assert_eq!(code.parse(), Ok(DeckCode::of(link(&server, &ada).await.parse().unwrap())));
    ada.create(memory_with(&first, 2), 1).await;
    ada.ask(bare("resign")).await;
    let latest = Upload::words(4).replacing(&first).make(server.address, &ada).await;
    assert_eq!(code_of(&server, &latest).await, code);
    let route = format!("/api/deck-codes/{}", code.to_lowercase().replace('-', ""));
    let found = server.get(&route).await;
    assert_eq!(
        (found.json(), found.header("cache-control")),
        (list(&server, &ada).await.remove(0), Some("no-store"))
    );

    let dealt = json!({"id": ada.game_id()});
    assert_eq!(server.status(&deck_path(&dealt)).await, 200);
    assert_refused(server.get(&format!("{}/code", deck_path(&dealt))).await, 404, "no_such_deck");
    let made_up = DeckCode::of(deck_id(&dealt).parse().unwrap()).to_token();
    assert_eq!(server.status(&format!("/api/deck-codes/{}", made_up.expose())).await, 404);

    server.signed("DELETE", &deck_path(&latest), &ada).await;
    assert_eq!(server.get(&route).await.json()["reason"], "no_such_deck_code");
}

#[tokio::test]
async fn after_too_many_wrong_codes_the_right_one_is_refused_too_and_the_link_still_works() {
    let server = TestServer::with(|it| it.limits.wrong_codes_per_hour = 3).await;
    let (_, deck) = server.deck(Upload::words(2)).await;
    let right = format!("/api/deck-codes/{}", code_of(&server, &deck).await);
    for wrong in ["YYYY-YYYY-YYYY", "K7QF-2M9X-WD4H", "x"] {
        assert_eq!([server.status(&right).await, server.status(&right).await], [200; 2]);
        assert_refused(server.get(&format!("/api/deck-codes/{wrong}")).await, 404, "no_such_deck");
    }
    assert_refused(server.get(&right).await, 429, "rate_limited");
    assert_eq!(server.status(&deck_path(&deck)).await, 200);
}
