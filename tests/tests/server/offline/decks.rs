//! Decks between a device and a real server.

use flipshift_host::lock;
use flipshift_page_messages::route;
use flipshift_tests::prelude::*;

use super::tab::{Disk, Tab, cards, titles};

/// Runs the job for Ada. `more` replaces fields of hers.
pub async fn sync(tab: &mut Tab, server: &TestServer, token: &str, more: Value) -> Value {
    let mut ada = json!({"device_key": "Ada", "token": token, "played_decks": []});
    ada.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    let server = format!("http://{}", server.address);
    let report = tab.post(route::SYNC, json!({"server": server, "people": [ada], "is_thorough": true})).await;
    assert!(report["people"].is_array(), "{report}");
    report
}

async fn on_device(tab: &mut Tab, played: Value) -> Value {
    tab.post(route::DECKS, json!({"device_key": "Ada", "played": played})).await
}

async fn listed(server: &TestServer, owner: &Client) -> Value {
    server.signed("GET", "/api/decks", owner).await.json()
}

#[tokio::test]
async fn a_deck_made_offline_is_uploaded_once_and_its_first_id_goes_on_working() {
    let (server, mut tab) = (TestServer::unlimited().await, Tab::open(&Disk::default()));
    let (ada, deck) = (server.player("Ada").await, tab.make_deck("Ada", "Pets").await);
    *lock(&tab.world.is_offline) = true;
    let report = sync(&mut tab, &server, &ada.token, Value::Null).await;
    assert_eq!(report["stopped"]["code"], "unavailable");
    assert_eq!(report["people"][0]["pending_decks"].as_array().unwrap().len(), 1);
    assert_eq!(on_device(&mut tab, json!([])).await["decks"][0]["state"], "pending");

    (*lock(&tab.world.is_offline), *lock(&tab.world.loses_answer)) = (false, true);
    sync(&mut tab, &server, &ada.token, Value::Null).await;
    let report = sync(&mut tab, &server, &ada.token, Value::Null).await;
    assert_eq!((&report["stopped"], &report["people"][0]["pending_decks"]), (&Value::Null, &json!([])));
    assert_eq!(tab.get("Ada", "api/decks").await, listed(&server, &ada).await);
    assert_eq!(sync(&mut tab, &server, &ada.token, Value::Null).await["has_changed_decks"], false);
    assert_eq!(*lock(&tab.world.posts), 2);
    assert!(tab.has_picture(&deck).await);
    let sent = on_device(&mut tab, json!([])).await["decks"][0].take();
    assert!(sent["state"] == "sent" && sent["names"].as_array().unwrap().contains(&deck["id"]), "{sent}");

    tab.finish("Ada", cards(Some(&deck))).await;
    let renamed = tab.rename("Ada", &deck, "Animals").await;
    sync(&mut tab, &server, &ada.token, Value::Null).await;
    assert_eq!(titles(&listed(&server, &ada).await), ["Animals"]);
    assert_eq!(tab.request("Ada", "DELETE", &deck_path(&renamed)[1..], Vec::new()).await.0, 204);
    assert_eq!(
        on_device(&mut tab, json!([])).await,
        json!({"decks": [], "deleted": [sent["summary"]["link"]]})
    );
    sync(&mut tab, &server, &ada.token, Value::Null).await;
    assert_eq!((titles(&listed(&server, &ada).await).len(), tab.titles("Ada").await.len()), (0, 0));
}

#[tokio::test]
async fn a_change_on_both_sides_loses_neither() {
    let (server, mut tab) = (TestServer::unlimited().await, Tab::open(&Disk::default()));
    let (ada, deck) = server.deck(photos(2).field("title", "Pets")).await;
    sync(&mut tab, &server, &ada.token, Value::Null).await;
    tab.rename("Ada", &deck, "Here").await;
    let there = Upload::default().replacing(&deck).field("title", "There").make(server.address, &ada).await;
    assert_eq!(
        sync(&mut tab, &server, &ada.token, Value::Null).await["people"][0]["conflicts"],
        json!(["Here"])
    );
    assert_eq!(titles(&listed(&server, &ada).await), ["Here", "There"]);
    assert_eq!(
        (tab.titles("Ada").await, tab.has_picture(&there).await),
        (vec!["Here".into(), "There".into()], true)
    );

    tab.request("Ada", "DELETE", &deck_path(&there)[1..], Vec::new()).await;
    Upload::default().replacing(&there).field("title", "Later").make(server.address, &ada).await;
    sync(&mut tab, &server, &ada.token, Value::Null).await;
    assert_eq!(tab.titles("Ada").await, ["Here", "Later"]);
}

#[tokio::test]
async fn a_played_deck_follows_its_owner_and_stays_when_a_server_merely_lacks_it() {
    let (server, mut tab) = (TestServer::unlimited().await, Tab::open(&Disk::default()));
    let ((owner, deck), ada) = (server.deck(photos(2)).await, server.player("Ada").await);
    let played = json!({"played_decks": [deck_id(&deck)]});
    sync(&mut tab, &server, &ada.token, played.clone()).await;
    assert!(tab.has_picture(&deck).await && tab.titles("Ada").await.is_empty());
    let next = photos(3).replacing(&deck).make(server.address, &owner).await;
    sync(&mut tab, &server, &ada.token, played.clone()).await;
    assert_eq!(tab.get("", &deck_path(&deck)).await["id"], next["id"]);

    // A version that is played before the copy is next checked is still the same deck.
    let next = photos(4).replacing(&next).make(server.address, &owner).await;
    let both = json!([next["id"], deck["id"]]);
    let people = json!([{"device_key": "Ada", "token": ada.token, "played_decks": both}]);
    let url = format!("http://{}", server.address);
    tab.post(route::SYNC, json!({"server": url, "people": people, "is_thorough": false})).await;
    let copies = on_device(&mut tab, both).await["decks"].take();
    assert_eq!((&copies[0]["summary"]["id"], &copies[1]), (&next["id"], &Value::Null));

    let empty = TestServer::unlimited().await;
    assert_eq!(sync(&mut tab, &empty, &ada.token, played).await["people"][0]["is_signed_out"], true);
    tab.finish("Ada", cards(Some(&next))).await;
}

#[tokio::test]
async fn what_was_made_under_a_forgotten_token_is_sent_only_once_its_person_agrees() {
    for agrees in [true, false] {
        let (server, mut tab) = (TestServer::unlimited().await, Tab::open(&Disk::default()));
        let erased = server.player("Ada").await;
        sync(&mut tab, &server, &erased.token, Value::Null).await;
        tab.make_deck("Ada", "Before").await;
        tab.finish("Ada", cards(None)).await;
        server.signed("DELETE", "/api/me", &erased).await;
        assert_eq!(
            sync(&mut tab, &server, &erased.token, Value::Null).await["people"][0]["is_signed_out"],
            true
        );

        let ada = server.player("Ada").await;
        let held = sync(&mut tab, &server, &ada.token, Value::Null).await["people"][0].take();
        assert_eq!(
            (&held["held_decks"], &held["held_games"], *lock(&tab.world.posts)),
            (&json!(1), &json!(1), 0)
        );
        tab.make_deck("Ada", "Since").await;
        let left = sync(&mut tab, &server, &ada.token, json!({"agrees": agrees})).await["people"][0].take();
        assert_eq!((&left["held_decks"], &left["held_games"]), (&json!(0), &json!(0)));
        assert_eq!(titles(&listed(&server, &ada).await), ["Before", "Since"][usize::from(!agrees)..]);
        assert_eq!(tab.titles("Ada").await, ["Before", "Since"]);
    }
}

#[tokio::test]
async fn a_clip_goes_to_the_server_unchanged_and_from_there_to_a_guest_s_device_and_its_backup() {
    let (server, mut tab) = (TestServer::unlimited().await, Tab::open(&Disk::default()));
    let ([ada, bo], deck) = (server.players(["Ada", "Bo"]).await, tab.make_deck("Ada", "Pets").await);
    let clip_on = async |tab: &mut Tab, deck: &Value| {
        tab.request("", "GET", &sound_path(deck, 4)[1..], Vec::new()).await
    };
    let made = clip_on(&mut tab, &deck).await;
    sync(&mut tab, &server, &ada.token, Value::Null).await;
    let sent = server.get(&deck_path(&listed(&server, &ada).await["decks"][0])).await.json();
    assert!(
        made == (200, server.get(&sound_path(&sent, 4)).await.bytes)
            && made == clip_on(&mut tab, &sent).await
    );

    let [mut guest, mut restored] = [(); 2].map(|()| Tab::open(&Disk::default()));
    sync(&mut guest, &server, &bo.token, json!({"played_decks": [sent["id"]]})).await;
    let (_, file) = guest.request("", "POST", route::SAVE, br#""""#.into()).await;
    restored.request("", "POST", route::RESTORE, file).await;
    assert!(made == clip_on(&mut guest, &sent).await && made == clip_on(&mut restored, &sent).await);
}

#[tokio::test]
async fn a_ready_deck_is_played_with_no_server_and_its_game_keeps_it_when_it_is_handed_over() {
    let (disk, server) = (Disk::default(), TestServer::unlimited().await);
    let (mut tab, mut ada) = (Tab::open(&disk), server.player("Ada").await);
    let mut all = tab.get("", "api/decks/ready?language=ja").await;
    assert_eq!(all, server.get("/api/decks/ready?language=ja").await.json());
    let deck = tab.get("", &deck_path(&all["decks"][0].take())).await;
    assert!(tab.has_picture(&deck).await);
    tab.finish("Ada", cards(Some(&deck))).await;
    let deal = json!({"seed": "7".repeat(64), "game": cards(Some(&deck)), "title": "", "results": []});
    assert!(tab.post(route::DEAL, deal).await.is_string());

    let report = sync(&mut tab, &server, &ada.token, json!({"played_decks": [deck["id"]]})).await;
    assert_eq!((&report["games_sent"], disk.count("deck/")), (&json!(1), 0));
    assert_eq!(ada.ask(bare("history")).await["games"][0]["game"]["deck"], deck["id"]);
}
