//! Answers between devices and a real server.

use flipshift_host::lock;
use flipshift_page_messages::route;
use flipshift_protocol::{Day, PairIndex, Practice};
use flipshift_tests::{players::text, practice::*, prelude::*};

use super::{
    decks::sync,
    tab::{Disk, Tab},
};

async fn practice(tab: &mut Tab, deck: &str) -> Practice {
    practice_on(tab, deck, today()).await
}

async fn practice_on(tab: &mut Tab, deck: &str, day: Day) -> Practice {
    serde_json::from_value(tab.get("Ada", &format!("api/practice/{deck}?today={day}")).await).unwrap()
}

async fn round(tab: &mut Tab, deck: &str, day: Day, wrong: &[PairIndex]) {
    let answers = json!({"answers": answers_to(&practice_on(tab, deck, day).await, wrong)});
    assert_eq!(
        tab.request("Ada", "POST", &format!("api/answers/{deck}"), answers.to_string().into()).await.0,
        204
    );
}

#[tokio::test]
async fn two_devices_answers_come_together_with_none_lost_or_counted_twice() {
    let server = TestServer::unlimited().await;
    let (owner, deck) = server.deck(Upload::words(4)).await;
    let (teacher, day) = (Caller::of(server.address, &owner), today());
    let code = teacher.set(deck_id(&deck), "Week 1").await;
    let (ada, link) = (
        Caller::pupil(server.address, &code, "Ada").await,
        teacher.homework(&code).await.listed.deck.to_string(),
    );
    let [mut phone, mut tablet] = [(); 2].map(|()| Tab::open(&Disk::default()));
    // The phone has played the deck before, and so has it under a version's id.
    sync(&mut phone, &server, &ada.token, json!({"played_decks": [deck["id"]]})).await;
    round(&mut phone, deck_id(&deck), day, &[0]).await;
    for tab in [&mut phone, &mut tablet] {
        sync(tab, &server, &ada.token, json!({"homework_decks": [link]})).await;
    }
    assert_eq!(practice(&mut tablet, &link).await.boxes, [0, 1, 1, 1].map(Some));

    round(&mut phone, &link, day + 1, &[]).await;
    round(&mut tablet, &link, day + 1, &[]).await;
    round(&mut tablet, &link, day + 2, &[3]).await;
    *lock(&phone.world.is_offline) = true;
    assert_eq!(
        sync(&mut phone, &server, &ada.token, Value::Null).await["people"][0]["has_sent_answers"],
        false
    );
    (*lock(&phone.world.is_offline), *lock(&tablet.world.loses_answer)) = (false, true);
    for _ in 0..2 {
        tokio::join!(
            sync(&mut phone, &server, &ada.token, Value::Null),
            sync(&mut tablet, &server, &ada.token, Value::Null)
        );
    }
    let boxes = ada.practice(&link, day).await.boxes;
    assert_eq!((server.count("answers"), &boxes[..]), (16, &[2, 2, 2, 0].map(Some)[..]));
    for tab in [&mut phone, &mut tablet] {
        let posts = *lock(&tab.world.posts);
        assert_eq!(sync(tab, &server, &ada.token, Value::Null).await["people"][0]["has_sent_answers"], true);
        assert_eq!((practice(tab, &link).await.boxes, *lock(&tab.world.posts)), (boxes.clone(), posts));
    }
    assert_eq!(teacher.class(&code).await, ["Ada 3 3/4"]);

    // A server that has been restored from an older backup gets them back, and a new device gets deck and answers.
    server.sql(&format!("DELETE FROM answers WHERE day = {}", day + 1));
    sync(&mut phone, &server, &ada.token, Value::Null).await;
    let mut laptop = Tab::open(&Disk::default());
    sync(&mut laptop, &server, &ada.token, Value::Null).await;
    assert_eq!((server.count("answers"), practice(&mut laptop, &link).await.boxes), (16, boxes));
    assert_eq!(laptop.get("Ada", "api/practice").await["decks"][0]["link"], link);
}

#[tokio::test]
async fn practice_with_a_deck_made_offline_follows_it_to_the_server_and_into_a_file() {
    let (server, disk) = (TestServer::unlimited().await, Disk::default());
    let (ada, mut tab) = (Caller::new(server.address).await, Tab::open(&disk));
    let first_id = text(&tab.make_deck("Ada", "Pets").await["id"]);
    round(&mut tab, &first_id, today(), &[0]).await;
    let boxes = practice(&mut tab, &first_id).await.boxes;
    assert!(boxes.iter().all(Option::is_some), "{boxes:?}");
    let (_, file) = tab.request("", "POST", route::SAVE, br#""""#.into()).await;

    sync(&mut tab, &server, &ada.token, Value::Null).await;
    let link = text(&ada.get("/api/decks").await.json()["decks"][0]["link"]);
    assert_eq!(
        [practice(&mut tab, &link).await.boxes, ada.practice(&link, today()).await.boxes],
        [boxes.clone(), boxes.clone()]
    );
    assert_eq!(
        tab.get("Ada", "api/me").await["practice"][0]["answers"].as_array().unwrap().len(),
        boxes.len()
    );

    let mut other = Tab::open(&Disk::default());
    other.person("Ada").await;
    for _ in 0..2 {
        other.json("", "POST", route::RESTORE, file.clone()).await;
    }
    assert_eq!(
        other.get("Ada", "api/me").await["practice"][0]["answers"].as_array().unwrap().len(),
        boxes.len()
    );
    assert_eq!(practice(&mut other, &first_id).await.boxes, boxes);

    let ready = text(&server.get("/api/decks/ready").await.json()["decks"][0]["id"]);
    round(&mut tab, &ready, today(), &[]).await;
    assert_eq!(disk.count("answers/"), 2);
    tab.request("Ada", "DELETE", "api/me", Vec::new()).await;
    assert_eq!(disk.count("answers/"), 0);
}

#[tokio::test]
async fn what_a_server_has_erased_is_sent_again_only_if_the_person_agrees() {
    for (agrees, sent) in [(true, 10), (false, 5)] {
        let (server, mut tab) = (TestServer::unlimited().await, Tab::open(&Disk::default()));
        let (ada, again) = (Caller::new(server.address).await, Caller::new(server.address).await);
        let ready = text(&server.get("/api/decks/ready").await.json()["decks"][0]["id"]);
        round(&mut tab, &ready, today() - 1, &[]).await;
        sync(&mut tab, &server, &ada.token, Value::Null).await;
        assert_eq!((server.count("answers"), ada.send("DELETE", "/api/me", "").await.status), (5, 204));

        assert_eq!(sync(&mut tab, &server, &again.token, Value::Null).await["people"][0]["held_practice"], 1);
        round(&mut tab, &ready, today(), &[]).await;
        for _ in 0..2 {
            sync(&mut tab, &server, &again.token, Value::Null).await;
        }
        assert_eq!(server.count("answers"), 5);
        sync(&mut tab, &server, &again.token, json!({"agrees": agrees})).await;
        assert_eq!((server.count("answers"), practice(&mut tab, &ready).await.progress.known), (sent, 5));
    }
}
