//! Each change to a deck counts once, over a connection that fails and from two tabs.

use crate::{prelude::*, support::drafts::*};

#[tokio::test]
async fn a_draft_outlasts_a_killed_browser() {
    let (server, page, home) = named_phone().await;
    begin(&page, &home).await;
    let page = page.kill_and_reopen(PHONE).await;
    find_again(&page, &home).await;
    page.sees("Not finished").await;
    page.reload().await;
    finish(&page, &server).await;
    page.assert_no_errors().await;
}

async fn type_pair(page: &Chromium, word: &str) {
    page.click("Type a pair").await;
    page.type_in(word).await;
    page.click("Add the pair").await;
    page.click_for("Close", &format!("{word}, twice")).await;
}

/// The page makes its rooms on a server that it knows by its address, as a desktop does, so no copy is kept here.
#[tokio::test]
async fn what_is_added_offline_waits_and_a_change_whose_answer_is_lost_counts_once() {
    let ((server, page), folder) = (server_and_phone().await, tempdir().unwrap());
    let (proxy, photos) = (Proxy::to(server.address).await, photos(&folder, 3));
    let home = format!("http://{HOST}:{}/", proxy.address.port());
    page.remember(json!({"name": "さくら", "server": home})).await;
    // A phone discards a page without asking.
    let source = "addEventListener('beforeunload', it => it.isTrusted && it.stopImmediatePropagation())";
    page.before_each_page(source).await;
    page.visit(&home).await;
    open_new_deck(&page).await;
    let owner = owner(&server, &page).await;

    proxy.cut().await;
    page.click("Paste a list").await;
    page.type_in("un\tone\ndeux\ttwo").await;
    page.sees("The list is kept").await;
    page.check("editor-list-offline").await;
    page.eval("history.back()").await;
    page.sees("Not added yet: The pasted list").await;
    let screen = page.click_for("Paste a list", "Add the list").await;
    assert_eq!(screen.find("The list").unwrap().value, "un\tone\ndeux\ttwo");
    page.click_for("Add the list", "Waiting for the server: The pasted list").await;
    page.choose_files("Add photos", &photos[..1]).await;
    page.sees("Adding… Waiting for the server").await;
    page.check("editor-offline").await;
    proxy.set(Traffic::Up);
    page.sees("3 pairs").await;

    // Two uploads stall. One is cancelled, and the deck is saved without the other.
    proxy.set(Traffic::AnswersLost);
    page.choose_files("Add photos", &photos[1..]).await;
    page.sees("Adding 1 of 2").await;
    page.click_for("Cancel", "IMG_0001.JPG was left out. You cancelled it.").await;
    page.click_for("Save", "left out if you save now: IMG_0002.JPG").await;
    page.check("editor-unfinished").await;
    page.click_for("Save what is there", "Saving…").await;
    eventually("a deck", async || decks(&server, &owner).await[0][1] == 3).await;

    // The answer never comes, and the player changes the deck and saves again.
    page.click("Cancel").await;
    page.click_for("Cancel", "IMG_0002.JPG was left out").await;
    page.click("Title").await;
    page.type_in("Mine").await;
    type_pair(&page, "trois").await;
    page.click_for("Save", "Saving…").await;
    until_decks(&server, &owner, json!([["Mine", 4]])).await;
    proxy.cut().await;
    proxy.set(Traffic::Up);
    page.sees("Play a friend").await;
    assert_eq!(decks(&server, &owner).await, json!([["Mine", 4]]));

    page.click("Rename").await;
    page.type_in("Ours").await;
    proxy.set(Traffic::AnswersLost);
    page.key("Return").await;
    let screen = page.sees("Renaming…").await;
    assert!(screen.control("Delete").is_none() && screen.control("Edit").is_none());
    page.check("deck-renaming").await;
    until_decks(&server, &owner, json!([["Ours", 4]])).await;
    proxy.cut().await;
    proxy.set(Traffic::Up);
    page.hears("Renamed.").await;

    page.click("Rename").await;
    page.type_in("Theirs").await;
    proxy.cut().await;
    page.key("Return").await;
    page.sees("Renaming…").await;
    page.visit("about:blank").await;
    page.until_true("location.href == 'about:blank'").await;
    proxy.set(Traffic::Up);
    assert_eq!(decks(&server, &owner).await, json!([["Ours", 4]]));
    page.visit(&home).await;
    until_decks(&server, &owner, json!([["Theirs", 4]])).await;
    page.hears("Renamed.").await;

    page.click_each(&["My decks", "Theirs: 4 pairs"]).await;
    page.click_for("Delete", "erased from the server").await;
    proxy.set(Traffic::AnswersLost);
    page.click_for("Delete", "Deleting…").await;
    until_decks(&server, &owner, json!([])).await;
    proxy.cut().await;
    proxy.set(Traffic::Up);
    page.hears("Deleted.").await;
}

#[tokio::test]
async fn a_second_tab_overwrites_nothing_unasked_and_a_delete_names_what_it_affects() {
    let (server, page, home) = named_phone().await;
    page.visit(&home).await;
    open_new_deck(&page).await;
    let (mut owner, folder) = (owner(&server, &page).await, tempdir().unwrap());
    page.drop_files(&[write_file(&folder, "French.csv", "chien,dog\nchat,cat")]).await;
    page.click_each(&["Add 2 pairs", "Save"]).await;
    until_uploaded(&page).await;
    page.click_for("Edit", "Edit deck").await;
    type_pair(&page, "both").await;
    page.until_true(IS_KEPT).await;

    let first = page.open_tab(PHONE).await;
    page.visit(&home).await;
    page.click("My decks").await;
    page.click_for("Finish the unsaved deck: French · 3 pairs", "Edit deck").await;
    type_pair(&page, "second").await;
    page.click("Save").await;
    until_uploaded(&page).await;

    page.return_to_tab(first).await;
    page.click_for("Save", "Another tab has changed, saved or discarded this draft").await;
    page.click_for("Save", "This deck has changed").await;
    page.check("editor-conflict").await;
    assert_eq!(decks(&server, &owner).await, json!([["French", 4]]));
    page.click("Keep both").await;
    until_uploaded(&page).await;
    assert_eq!(decks(&server, &owner).await, json!([["French", 3], ["French", 4]]));

    // A rename from another device is not undone by an older draft, until the player says so.
    let address = page.eval("location.pathname").await;
    let link = address.as_str().unwrap().strip_prefix("/d/").unwrap();
    page.click_for("Edit", "Edit deck").await;
    let rename = Upload::default().field("replaces", link).field("title", "Renamed");
    type_pair(&page, "third").await;
    rename.make(server.address, &owner).await;
    page.click_for("Back", "Renamed: 3 pairs").await;
    page.click("Finish the unsaved deck").await;
    page.click_for("Save", "This deck has changed").await;
    page.click("Replace it").await;
    until_uploaded(&page).await;
    assert_eq!(decks(&server, &owner).await, json!([["French", 4], ["French", 4]]));

    let deck = get(server.address, &format!("/api/decks/{link}"), &[]).await.json();
    let game = json!({"mode": "memory", "deck": deck["id"], "pairs": 2});
    let challenge = owner.challenge(json!({"game": game, "title": "Week 3"})).await;
    owner.ask(json!({"type": "create", "game": game})).await;
    let screen = page.click_for("Delete", &format!("Challenge “Week 3” ({challenge})")).await;
    assert!(screen.says(&format!("Room {}", owner.room())), "{:?}", screen.labels());
    page.check("deck-delete").await;
}

#[tokio::test]
async fn a_picture_that_is_edited_out_has_a_stand_in_when_its_game_is_opened_again() {
    let ((server, page, home), folder) = (named_phone().await, tempdir().unwrap());
    let mut owner = Client::named(server.address, "Ada").await;
    let files = photos(&folder, 2).into_iter().map(|path| fs::read(path).unwrap());
    let upload = files.fold(Upload::default(), |upload, photo| upload.file("IMG_1.jpg", photo));
    let deck = upload.make(server.address, &owner).await;
    let game = json!({"mode": "memory", "deck": deck["id"], "pairs": 2});
    let challenge = owner.challenge(json!({"game": game})).await;
    page.visit(&format!("{home}c/{challenge}")).await;
    page.click("Play").await;
    assert!(flip_deck_card(&page, 0).await.0.starts_with("Picture "));
    page.click("Menu").await;
    page.click_for("Finish later", "My decks").await;

    let edit = Upload::of("words.csv", "un,one\ndeux,two").field("replaces", deck["id"].as_str().unwrap());
    edit.make(server.address, &owner).await;
    page.click("Continue").await;
    let is_theme = |label: &str| !label.starts_with("Picture ") && !label.starts_with("Pair ");
    let screen = page.until("a stand-in", |it| face_up(it).iter().any(|card| is_theme(&card.label))).await;
    assert!(!screen.says("un,") && !screen.says("one,") && !screen.says("deux,") && !screen.says("two,"));
    page.check("board-stand-in").await;
}
