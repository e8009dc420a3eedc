//! A device's file, which is also the form in which it stores everything.

use flipshift_page_messages::route;
use flipshift_tests::prelude::*;

use super::tab::{Disk, Tab, cards, tiles};

/// What the first page that had a host stored of Ada, with a deck, a finished game, a running one and an attempt.
const FORMAT_1: &str = "fixtures/device-1.txt";

async fn restore(tab: &mut Tab, file: impl Into<Vec<u8>>) -> Value {
    tab.json("", "POST", route::RESTORE, file.into()).await
}

#[tokio::test]
async fn a_file_merges_into_a_device_that_has_gone_on_and_does_so_once() {
    let mut old = Tab::open(&Disk::default());
    let deck = old.make_deck("Ada", "Pets").await;
    let (first, running) = (old.finish("Ada", cards(Some(&deck))).await, old.start("Ada", tiles()).await);
    old.play(running, 4).await;
    let ada = old.person("Ada").await;
    let today = old.ask(ada, json!({"type": "today"})).await["code"].take();
    old.ask(ada, json!({"type": "enter", "challenge": today})).await;

    let (_, file) = old.request("", "POST", route::SAVE, br#""the profile""#.into()).await;
    if let Some(path) = std::env::var_os("FLIPSHIFT_TEST_WRITE_DEVICE_FIXTURE") {
        fs::write(path, &file).unwrap();
    }

    let mut new = Tab::open(&Disk::default());
    let second = new.finish("Ada", cards(None)).await;
    assert_eq!(
        restore(&mut new, &*file).await["Ok"],
        json!({"profile": "the profile", "games": 3, "decks": 1})
    );
    assert_eq!(
        restore(&mut new, &*file).await["Ok"],
        json!({"profile": "the profile", "games": 0, "decks": 0})
    );
    let history = new.history("Ada").await;
    assert!(history.len() == 2 && history.contains(&first) && history.contains(&second));
    assert!(new.has_picture(&deck).await);
    let ada = new.person("Ada").await;
    new.ask(ada, json!({"type": "return", "room": old.views[&running].room})).await;
    assert_eq!(new.views[&ada].board, old.views[&running].board);

    // A deck that both have changed is kept twice.
    old.rename("Ada", &deck, "Old").await;
    new.rename("Ada", &deck, "New").await;
    let (_, later) = old.request("", "POST", route::SAVE, br#""""#.into()).await;
    restore(&mut new, later).await;
    assert_eq!(new.titles("Ada").await, ["New", "Old"]);
}

#[tokio::test]
async fn the_first_format_opens_whole_and_a_bad_file_is_refused_by_name_and_changes_nothing() {
    let (disk, good) = (Disk::default(), fs::read_to_string(FORMAT_1).unwrap());
    let mut tab = Tab::open(&disk);
    let flawed = [
        ("a,b\n".to_owned(), "other_file"),
        (good.replace(r#""flipshift_device":1"#, r#""flipshift_device":2"#), "newer"),
        (good[..good.len() / 2].into(), "cut_short"),
        (good.replace(r#"{"flip":0}"#, r#"{"flip":9}"#), "game/"),
        (good.replace(r#""size":8"#, r#""size":200"#), "game/"),
        (good.replace("api/decks/", "api/other/"), "deck/"),
        (good.replace("\tUklG", "\tUklH"), "media/"),
        (good.replace("/sounds/", "/pictures/"), "deck/"),
        (good.replace("\t/9j/", "\t/9k/"), "media/"),
    ];
    for (file, name) in flawed {
        assert_contains(&restore(&mut tab, file).await["Err"].to_string(), name);
    }
    assert_eq!(disk.count(""), 0);

    assert_eq!(restore(&mut tab, good).await["Ok"]["games"], 3);
    let (game, me) = (tab.history("Ada").await[0], tab.get("Ada", "api/me").await);
    let dealt = tab.get("", &format!("api/decks/{game}")).await;
    assert_eq!((&me["name"], &me["decks"][0]["title"]), (&json!("Ada"), &json!("Pets")));
    assert_eq!(dealt["pairs"].as_array().unwrap().len(), 2);
    let (ada, games) = (tab.person("Ada").await, me["unfinished_games"].as_array().unwrap());
    let room = &games.iter().find(|it| it["game"]["mode"] == "2048").unwrap()["room"];
    assert_eq!(tab.ask(ada, json!({"type": "return", "room": room})).await["ply"], 4);
}
