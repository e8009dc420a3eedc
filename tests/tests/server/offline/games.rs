//! Finished games, and deleted decks, between a device and a real server.

use flipshift_host::lock;
use flipshift_page_messages::route;
use flipshift_tests::prelude::*;

use super::{
    decks::sync,
    tab::{Disk, Tab, cards},
};

#[tokio::test]
async fn a_game_is_handed_over_once_with_its_deck_and_stays_readable_on_the_device() {
    let (server, mut tab) = (TestServer::unlimited().await, Tab::open(&Disk::default()));
    let (mut ada, deck) = (server.player("Ada").await, tab.make_deck("Ada", "Pets").await);
    sync(&mut tab, &server, &ada.token, Value::Null).await;
    let game = tab.finish("Ada", cards(Some(&deck))).await;
    *lock(&tab.world.loses_answer) = true;
    assert_eq!(sync(&mut tab, &server, &ada.token, Value::Null).await["people"][0]["pending_games"], 1);
    assert_eq!(tab.post(route::HANDOVERS, json!([game])).await, json!(["pending"]));
    for sent in [1, 0] {
        assert_eq!(sync(&mut tab, &server, &ada.token, Value::Null).await["games_sent"], sent);
    }

    let id = tab.post(route::HANDOVERS, json!([game])).await[0]["sent"].take();
    let games = ada.ask(json!({"type": "history"})).await["games"].take();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["id"]), (1, &id));
    assert_eq!(server.status(&format!("/api/decks/{}", id.as_str().unwrap())).await, 200);
    assert_eq!(tab.history("Ada").await, [game]);
}

#[tokio::test]
async fn a_game_waits_for_the_key_and_one_that_is_refused_for_good_is_sent_once() {
    let server = TestServer::with(|config| config.create_key = Some("sesame".into())).await;
    let disk = Disk::default();
    let (ada, mut tab) = (server.player("Ada").await, Tab::open(&disk));
    let game = tab.finish("Ada", cards(None)).await;
    assert_eq!(sync(&mut tab, &server, &ada.token, Value::Null).await["stopped"]["code"], "key_needed");

    disk.with(|it| it.rows.insert(format!("actions/{game}/000000"), r#"[[0,{"flip":9}]]"#.into()));
    let server = server.restart_with(|config| config.create_key = None).await;
    for _ in 0..2 {
        assert_eq!(sync(&mut tab, &server, &ada.token, Value::Null).await["people"][0]["pending_games"], 0);
    }
    assert_eq!(tab.post(route::HANDOVERS, json!([game])).await[0]["refused"]["reason"], "bad_action");
    assert_eq!(*lock(&tab.world.posts), 2);
}

#[tokio::test]
async fn own_and_played_copies_go_when_the_server_says_that_they_were_deleted() {
    let (server, disk) = (TestServer::unlimited().await, Disk::default());
    let ((ada, own), (bo, played)) = (server.deck(photos(2)).await, server.deck(photos(3)).await);
    let (mut tab, said) = (Tab::open(&disk), json!({"played_decks": [deck_id(&played)]}));
    sync(&mut tab, &server, &ada.token, said.clone()).await;
    assert_eq!(disk.count("media/"), 5);
    server.signed("DELETE", &deck_path(&own), &ada).await;
    server.signed("DELETE", &deck_path(&played), &bo).await;
    assert_eq!(sync(&mut tab, &server, &ada.token, said).await["has_changed_decks"], true);
    assert_eq!([disk.count("deck/"), disk.count("media/")], [0, 0]);
}
