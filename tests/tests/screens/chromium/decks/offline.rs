//! Decks on the device: playing and making them with no server, and what happens at the next contact.

use std::sync::Arc;

use flipshift_engine::room::Entropy;
use flipshift_harness::FixedEntropy;
use flipshift_tests::prelude::Endpoint;

use crate::{prelude::*, support::drafts::*};

async fn open_deck(page: &Chromium, home: &str, row: &str) {
    page.visit(home).await;
    page.click("My decks").await;
    page.click_for(row, "Play alone").await;
}

/// Plays a board of two pairs to its end, and gives what its cards showed.
async fn names_on_board(page: &Chromium) -> Vec<String> {
    page.until_cards(4).await;
    let screen = play_out(page, Input::Pointer).await;
    screen.announced.into_iter().filter(|line| line.contains(", row ")).collect()
}

async fn until_card_has_photo(page: &Chromium, name: &str) {
    let (_, card) = flip_deck_card(page, 0).await;
    let picked = [0, 1].map(|it| image::load_from_memory(&photo(it, [400, 400], None)).unwrap().into_rgb8());
    eventually("a photo on the card", async || {
        let shown = Pixels::of(page).await.colour_at(card.centre());
        picked.iter().any(|it| shown.iter().zip(it.get_pixel(200, 190).0).all(|(a, b)| a.abs_diff(b) < 24))
    })
    .await;
    page.picture(name).await;
}

async fn paste(page: &Chromium, list: &str, button: &str) {
    page.click("Paste a list").await;
    page.type_in(list).await;
    page.click(button).await;
}

async fn rename_deck(page: &Chromium, title: &str) {
    page.click("Rename").await;
    retype(page, title).await;
    page.key("Return").await;
    page.until(title, |screen| screen.find(title).is_some() && screen.control("Edit").is_some()).await;
}

#[tokio::test]
async fn decks_are_played_and_made_with_no_server_and_only_a_deleted_one_goes() {
    let (server, page, _) = named_phone().await;
    let (address, home) = (server.address, format!("http://{}/", server.address));
    page.visit(&home).await;
    open_new_deck(&page).await;
    add_photos(&page, 2).await;
    page.click("Save").await;
    until_uploaded(&page).await;

    let mut ada = Client::named(address, "Ada").await;
    let upload = (0..2).fold(Upload::default(), |all, it| all.file("IMG_1.jpg", photo(it, [400, 400], None)));
    let hers = upload.field("title", "Ada's pets").make(address, &ada).await;
    ada.ask(json!({"type": "create", "game": {"mode": "memory", "deck": hers["id"], "pairs": 2}})).await;
    page.visit(&invitation(address, &ada)).await;
    page.until_cards(4).await;
    page.until_true(&format!("{PROFILE}.me.played_decks.length == 1")).await;
    page.visit(&home).await;
    page.click_for("My decks", "Ada's pets: 2 pairs · Someone else's deck").await;
    page.until_stored().await;

    server.server.shutdown().await;
    page.call("Network.clearBrowserCache", json!({})).await;
    open_deck(&page, &home, "Ada's pets").await;
    page.check("offline-deck-played").await;
    page.click_each(&["Play alone", "Start"]).await;
    until_card_has_photo(&page, "offline-board-played").await;
    page.visit(&home).await;
    page.click("Play here").await;
    page.click_for("Cards: Ada's pets", "Photos: 2 pairs").await;
    page.click("Photos: 2 pairs").await;
    page.click_for("Cards: Photos", "Ada's pets: 2 pairs").await;
    page.check("offline-setup-cards").await;
    page.click("Start").await;
    until_card_has_photo(&page, "offline-board-own").await;

    page.visit(&home).await;
    open_new_deck(&page).await;
    add_photos(&page, 1).await;
    paste(&page, "chien\tdog", "Add 1 pair").await;
    page.click_for("Save", "On this device only").await;
    rename_deck(&page, "On the train").await;
    page.check("offline-deck-made").await;
    page.click_for("Copy link", "“On the train” is saved on this device").await;
    page.check("offline-deck-not-shared").await;
    page.click("Got it").await;
    page.click_for("Challenge", "Not uploaded yet").await;
    page.click("Got it").await;
    page.click_for("Back", "On the train: 2 pairs · On this device only").await;
    page.check("offline-decks").await;
    page.click_each(&["On the train", "Play alone"]).await;
    add_company(&page, retype(&page, "Kid")).await;
    page.click("Start").await;
    let names = names_on_board(&page).await;
    assert!(names.iter().any(|name| name.starts_with("chien")), "{names:?}");
    let first_id = page.eval(&format!("JSON.stringify({PROFILE}.me.game)")).await;

    let server = server.restart().await;
    server.server.listen(address).await.unwrap();
    page.visit(&home).await;
    page.sees("My decks").await;
    let mut me = owner(&server, &page).await;
    until_decks(&server, &me, json!([["On the train", 2], ["Photos", 2]])).await;
    page.until_true(&format!("JSON.stringify({PROFILE}.me.game) != {first_id}")).await;
    let game = finished_game(&mut me).await;
    page.visit(&format!("{home}g/{game}")).await;
    page.until("its pairs", |screen| screen.says("chien") || screen.has_announced("chien")).await;
    page.picture("offline-replay").await;

    // The deck is still the chosen one, under the server's id.
    page.visit(&home).await;
    page.click_for("Play a friend", "Waiting room").await;
    let friend = join_room("Oma", address, page.eval("location.href").await.as_str().unwrap()).await;
    let deck = format!("/api/decks/{}", friend.view().game.deck().unwrap());
    assert_eq!(get(address, &deck, &[]).await.json()["title"], "On the train");
    assert_eq!(decks(&server, &me).await, json!([["On the train", 2], ["Photos", 2]]));

    page.visit(&home).await;
    page.click_for("My decks", "On the train: 2 pairs").await;
    assert_eq!(server.signed("DELETE", &deck, &me).await.status, 204);
    page.click_each(&["Back", "My decks"]).await;
    page.until("no deleted deck", |screen| screen.says("Photos: 2 pairs") && !screen.says("On the train"))
        .await;
    page.click_each(&["Back", "Play here"]).await;
    page.hears("That deck is no longer there").await;

    server.server.shutdown().await;
    // Test servers count their tokens from the same start, and this one must not give the page its old one.
    let entropy = Arc::new(FixedEntropy::dealing(&[0, 1, 1, 0]));
    (0..10_000).for_each(|_| entropy.fill(&mut [0; 16]));
    let wiped = TestServer::with_entropy(entropy, |config| config.web_dir = Some(web_dir())).await;
    wiped.server.listen(address).await.unwrap();
    page.visit(&home).await;
    page.click_for("Start afresh", "Send these to the server?").await;
    assert_eq!(decks(&wiped, &owner(&wiped, &page).await).await, json!([]));
    page.click("Keep on this device only").await;
    let screen = page.click_for("My decks", "Photos: 2 pairs · On this device only").await;
    assert!(screen.says("Ada's pets: 2 pairs"), "{:?}", screen.labels());
    page.click_for("Photos", "Copy and change").await;
    page.check("offline-deck-held").await;
    assert_eq!(decks(&wiped, &owner(&wiped, &page).await).await, json!([]));
}

/// Gives the id of the player's one finished game, once the server has it.
async fn finished_game(player: &mut Client) -> String {
    let history = tokio::sync::Mutex::new(player);
    let games = async || history.lock().await.ask(json!({"type": "history"})).await["games"].take();
    eventually("the game", async || games().await[0].is_object()).await;
    games().await[0]["id"].as_str().unwrap().into()
}

#[tokio::test]
async fn a_conflict_and_a_refusal_are_told_by_name_and_a_delete_needs_no_server() {
    let server = server_with(|it| (it.web_dir, it.limits.decks_per_player) = (Some(web_dir()), 2));
    let (server, page) = tokio::join!(server, Chromium::phone());
    let proxy = Proxy::to(server.address).await;
    page.remember_name("さくら").await;
    page.visit(&format!("http://{HOST}:{}/", proxy.address.port())).await;
    open_new_deck(&page).await;
    let me = owner(&server, &page).await;
    paste(&page, "un\tone\ndeux\ttwo", "Add 2 pairs").await;
    page.click("Save").await;
    until_uploaded(&page).await;

    proxy.cut().await;
    rename_deck(&page, "Here").await;
    page.sees("Changes not uploaded").await;
    let link = page.eval("location.pathname.slice(3)").await;
    let rename = Upload::default().field("replaces", link.as_str().unwrap()).field("title", "There");
    rename.make(server.address, &me).await;
    proxy.set(Traffic::Up);
    page.click_for("Back", "“Here” was also changed on another device").await;
    page.until("both", |screen| screen.says("Here: 2 pairs") && screen.says("There: 2 pairs")).await;
    page.check("decks-conflict").await;
    page.click("Got it").await;

    page.click("New deck").await;
    paste(&page, "a\tb\nc\td\ne\tf", "Add 3 pairs").await;
    page.click_for("Save", "The server did not take “Words”, so it stays on this device. You have 2 decks")
        .await;
    page.check("deck-refused").await;
    page.click_for("Play a friend", "Use the usual pictures").await;
    page.check("deck-wait-refused").await;
    page.click_each(&["Cancel", "Back"]).await;

    // A delete makes room for the deck that was refused.
    page.click_for("Here: 2 pairs", "Rename").await;
    proxy.cut().await;
    page.click_for("Delete", "It goes from this device now").await;
    page.check("deck-delete-offline").await;
    let screen = page.click_for("Delete", "There: 2 pairs").await;
    assert!(screen.find("Here").is_none(), "{:?}", screen.labels());
    proxy.set(Traffic::Up);
    until_decks(&server, &me, json!([["There", 2], ["Words", 3]])).await;
    page.until("the upload", |screen| screen.control("Words").is_some_and(|it| it.label == "Words: 3 pairs"))
        .await;
}

#[tokio::test]
async fn a_static_site_keeps_a_deck_and_plays_it_after_a_reload() {
    let root = tempdir().unwrap();
    flipshift_tests::output_of(&mut static_site(&web_dir(), &root.path().join("games")));
    let (files, page) = tokio::join!(FileServer::of(root.path()), Chromium::phone());
    let home = format!("{}games/index.html", files.url);
    page.visit(&home).await;
    open_new_deck(&page).await;
    add_photos(&page, 2).await;
    assert!(!page.click_for("Save", "Play alone").await.says("Copy link"));
    open_deck(&page, &home, "Photos: 2 pairs").await;
    page.click_each(&["Play alone", "Start"]).await;
    until_card_has_photo(&page, "static-deck").await;
    page.assert_no_errors().await;
}
