//! What a device keeps: through closed tabs, beside other tabs, and where the browser will not have it.

use flipshift_page_messages::{StorageState, StorageTrouble, route};
use flipshift_tests::prelude::*;

use super::tab::{Disk, Tab, cards, tiles};

#[tokio::test]
async fn every_move_that_was_shown_is_there_when_the_page_is_opened_again() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk);
    let (finished, ada) = (tab.finish("Ada", cards(None)).await, tab.start("Ada", tiles()).await);
    tab.play(ada, 140).await;
    let shown = tab.views[&ada].clone();

    tab = Tab::open(&disk);
    let ada = tab.person("Ada").await;
    assert_eq!(tab.get("Ada", "api/me").await["unfinished_games"][0]["room"], json!(shown.room));
    tab.ask(ada, json!({"type": "return", "room": shown.room})).await;
    assert_eq!((tab.views[&ada].ply, &tab.views[&ada].board), (140, &shown.board));
    assert_eq!(tab.history("Ada").await, [finished]);
    assert_eq!(tab.get("", &format!("api/games/{finished}")).await["players"][0]["name"], "Ada");
    assert_eq!((tab.history("Bo").await, tab.storage), (Vec::new(), StorageState::default()));
}

#[tokio::test]
async fn two_tabs_lose_none_of_each_others_games_and_a_room_is_in_one_at_a_time() {
    let disk = Disk::default();
    let (mut first, mut second) = (Tab::open(&disk), Tab::open(&disk));
    for _ in 0..3 {
        tokio::join!(first.finish("Ada", cards(None)), second.finish("Ada", cards(None)));
    }
    assert_eq!(first.history("Ada").await.len(), 6);

    let here = first.start("Ada", tiles()).await;
    let (room, there) = (first.views[&here].room, second.person("Ada").await);
    second.ask(there, json!({"type": "return", "room": room})).await;
    second.play(there, 3).await;
    let dir = first.views[&here].board.as_ref().unwrap().open_directions().next();
    assert_eq!(first.ask(here, json!({"type": "shift", "dir": dir})).await["type"], "error");
    first.until(|tab| tab.closed.contains(&here)).await;
    assert_eq!(first.heard[&here].last().unwrap()["code"], "replaced");

    let again = first.person("Ada").await;
    first.ask(again, json!({"type": "return", "room": room})).await;
    assert_eq!(first.views[&again].board, second.views[&there].board);
    second.until(|tab| tab.closed.contains(&there)).await;
    assert_eq!(second.heard[&there].last().unwrap()["code"], "replaced");
}

#[tokio::test]
async fn play_goes_on_while_storage_is_full_and_is_stored_once_there_is_space() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk);
    let ada = tab.start("Ada", tiles()).await;
    disk.with(|it| it.is_full = true);
    tab.play(ada, 5).await;
    tab.make_deck("Ada", "Pets").await;
    let full = StorageState { trouble: Some(StorageTrouble::Full), unsaved_games: 1, unsaved_decks: 1 };
    tab.until(|tab| tab.storage == full).await;

    disk.with(|it| it.is_full = false);
    skip_time(Duration::from_secs(5)).await;
    tab.until(|tab| tab.storage == StorageState::default()).await;
    let room = tab.views[&ada].room;
    tab = Tab::open(&disk);
    let ada = tab.person("Ada").await;
    assert_eq!(tab.ask(ada, json!({"type": "return", "room": room})).await["ply"], 5);
    assert_eq!(tab.titles("Ada").await, ["Pets"]);
}

#[tokio::test]
async fn a_store_that_is_forbidden_or_newer_is_left_alone_and_all_works_in_memory() {
    for trouble in [StorageTrouble::Forbidden, StorageTrouble::Newer] {
        let disk = Disk::default();
        disk.with(|it| it.rows.insert("format".into(), "2".into()));
        disk.with(|it| it.is_forbidden = trouble == StorageTrouble::Forbidden);
        let mut tab = Tab::open(&disk);
        let deck = tab.make_deck("Ada", "Pets").await;
        let game = tab.finish("Ada", cards(Some(&deck))).await;
        assert_eq!((tab.history("Ada").await, tab.has_picture(&deck).await), (vec![game], true));
        assert_eq!(tab.storage, StorageState { trouble: Some(trouble), unsaved_games: 1, unsaved_decks: 1 });
        assert_eq!(disk.count(""), 1);
    }
}

#[tokio::test]
async fn starting_and_moving_read_no_more_after_more_games_and_no_unfinished_game_expires() {
    let (disk, mut costs) = (Disk::default(), Vec::new());
    let mut tab = Tab::open(&disk);
    let oldest = tab.start("Bo", tiles()).await;
    let oldest = tab.views[&oldest].room;
    for _ in 0..2 {
        tab.make_deck("Ada", "Pets").await;
        for _ in 0..60 {
            tab.finish("Ada", cards(None)).await;
        }
        let sweeping = Tab::open(&disk);
        eventually("the idle rooms go", async || disk.count("room/") <= 51).await;
        drop((sweeping, tab));
        disk.with(|it| it.bytes_read = 0);
        tab = Tab::open(&disk);
        let bo = tab.person("Bo").await;
        tab.ask(bo, json!({"type": "return", "room": oldest})).await;
        tab.play(bo, 2).await;
        costs.push(disk.with(|it| it.bytes_read));
    }
    assert!(costs[1] < costs[0] + costs[0] / 4, "{costs:?}");
    assert_eq!(disk.count("game/"), 121);
}

#[tokio::test]
async fn an_erased_person_leaves_no_row_and_their_key_starts_afresh() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk);
    let deck = tab.make_deck("Adalind", "Pets").await;
    tab.finish("Adalind", cards(Some(&deck))).await;
    let kept = tab.finish("Bo", cards(None)).await;
    assert_eq!(tab.request("Adalind", "DELETE", "api/me", Vec::new()).await.0, 204);

    let all = disk
        .with(|it| it.rows.values().map(|row| String::from_utf8_lossy(row).into_owned()).collect::<String>());
    assert!(!all.contains("Adalind") && !all.contains("Pets"), "{all}");
    assert_eq!(["media/", "actions/", "unsent/", "index/"].map(|it| disk.count(it)), [0, 1, 1, 0]);
    assert_eq!((tab.history("Adalind").await, tab.history("Bo").await), (Vec::new(), vec![kept]));
}

#[tokio::test]
async fn a_deal_from_a_link_or_from_the_date_is_the_same_on_every_device() {
    let friend = json!({"name": "Cy", "turns": 14, "score": 2, "duration_ms": 9000});
    let deal = json!({"seed": "ab".repeat(32), "game": flipshift_tests::settings(cards(None)), "title": "Beat me", "results": [friend]});
    let mut seen = Vec::new();
    for _ in 0..2 {
        let mut tab = Tab::open(&Disk::default());
        let (code, ada) = (tab.post(route::DEAL, deal.clone()).await, tab.person("Ada").await);
        let commitment = tab.ask(ada, json!({"type": "enter", "challenge": code})).await["commitment"].take();
        tab.play(ada, usize::MAX).await;
        assert_eq!(tab.post(route::DEAL, deal.clone()).await, code);
        let bo = tab.person("Bo").await;
        let standings = tab.ask(bo, json!({"type": "standings", "challenge": code})).await.to_string();
        assert_eq!(
            [r#""Cy""#, r#""Ada""#].map(|name| standings.matches(name).count()),
            [1, 1],
            "{standings}"
        );

        let date = tab.ask(bo, json!({"type": "today"})).await;
        let today = tab.post(route::DEAL_OF, date["code"].clone()).await;
        assert!(commitment.is_string() && today["seed"].is_string(), "{date} {today}");
        seen.push((code, commitment, today));
    }
    assert_eq!((&seen[0].0, &seen[0].1), (&seen[1].0, &seen[1].1));
    // The date may have changed in between.
    assert_eq!(seen[0].2["seed"] == seen[1].2["seed"], seen[0].2["title"] == seen[1].2["title"]);
}
