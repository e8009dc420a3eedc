//! Making, playing and deleting decks.

use flipshift_tests::request;

use crate::prelude::*;

#[tokio::test]
async fn a_deck_is_made_played_exported_and_deleted_in_a_window() {
    let data = profile_with(two_pairs());
    // With no desktop portal, the file chooser is zenity. This one answers with what the test has chosen.
    let path = stub_program(&data, "zenity", "cat \"$(dirname \"$0\")/chosen\"");
    let without_portal = [("PATH", path.as_str()), ("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent")];
    let window = Window::open_with(&without_portal, &data, "王芳 🦊", &["--size", "480x720"]).await;
    open_new_deck(&window).await;

    let files: Vec<_> = photos(&data, 2).iter().map(|file| file.display().to_string()).collect();
    write_file(&data, "chosen", files.join("\n"));
    window.click_for("Add photos", "2 pairs").await;
    window.click_for("Save", "Play a friend").await;
    window.click_for("Play alone", "Cards: Photos").await;
    window.click_for("Cards: Photos", "Photos: 2 pairs").await;
    window.check("picker-with-decks").await;
    window.click("Start").await;
    flip_deck_card(&window, 0).await;
    window.picture("window-photo").await;
    play_out(&window, Input::Pointer).await;
    window.click("Leave").await;

    window.click_for("My decks", "Photos: 2 pairs").await;
    window.check("decks-one").await;
    window.click_for("Photos: 2 pairs", "Edit").await;
    window.click_for("Edit", "Paste a list").await;
    let _clipboard = window.copy(SCRIPTS).await;
    window.click_for("Paste a list", "Add 10 pairs").await;
    window.click("The list").await;
    window.check("window-list").await;
    window.click_for("Add 10 pairs", "12 pairs").await;
    window.click("Got it").await;
    window.check("window-editor").await;

    // A list can be corrected where it was pasted, and what is unfinished outlasts a killed window.
    let _clipboard = window.copy("un\tone\ndeux\ttw").await;
    window.click_for("Paste a list", "Pair 2: deux and tw").await;
    window.click("The list").await;
    window.xdotool("key ctrl+End o Return");
    window.sees("Pair 2: deux and two").await;
    window.check("window-list-corrected").await;
    window.click("Close").await;
    window.click("Type a pair").await;
    window.fill_in("Apf").await;
    let drafts = data.path().join("profiles/1/drafts");
    let documents = || fs::read_dir(&drafts).unwrap().map(|it| it.unwrap().path().join("draft.json"));
    let is_kept = |path| fs::read_to_string(path).is_ok_and(|document| document.contains("Apf"));
    eventually("the draft is on the disk", async || documents().any(is_kept)).await;
    drop(window);
    let window = Window::open_with(&without_portal, &data, "王芳 🦊", &["--size", "480x720"]).await;
    window.hears("An unsaved deck is waiting").await;
    window.click("My decks").await;
    let screen = window.click_for("Finish the unsaved deck: Photos · 12 pairs", "Not finished: Apf").await;
    assert!(screen.says("Edit deck") && screen.says("Not added yet: The pasted list"));
    window.check("window-restored").await;
    window.click_for("Pair 3:", "Change the pair").await;
    window.check("window-pair").await;
    window.click_for("Remove the pair", "11 pairs").await;
    window.click_for("Save", "left out if you save now: Apf and The pasted list").await;
    window.click_for("Save what is there", "Export").await;
    eventually("the draft has gone", async || documents().count() == 0).await;

    let exported = data.path().join("exported.json");
    write_file(&data, "chosen", exported.display().to_string());
    window.click("Export").await;
    window.hears("Exported").await;
    let deck: Value = serde_json::from_slice(&fs::read(exported).unwrap()).unwrap();
    assert_eq!(
        (&deck["pairs"][2]["a"]["text"], deck["pictures"].as_array().unwrap().len()),
        (&json!("صباح الخير"), 2)
    );
    window.click("Copy link").await;
    window.hears("Link copied").await;
    assert!(window.clipboard().contains("/d/"));
    window.click_for("Delete", "Delete this deck?").await;
    window.click_for("Delete", "Play with your own photos").await;

    // The game that was chosen has lost its deck, and the old replay goes on with a theme's pictures.
    window.click("Back").await;
    window.click_for("Play here", "Cards: Animals").await;
    window.click("Back").await;
    window.click("History").await;
    window.click("Replay").await;
    window.hears("other pictures stand in").await;
    let screen = window.until("a card", |screen| !face_up(screen).is_empty()).await;
    assert!(!screen.says("Picture ") && !screen.says("Pair "), "{:?}", screen.labels());
}

#[tokio::test]
async fn someone_else_s_deck_is_played_as_corrected_and_once_deleted_gives_way_to_the_usual_pictures() {
    let server = plain_server().await;
    let owner = Client::named(server.address, "Cy").await;
    let first =
        Upload::of("words.csv", "chat,cat\nchien,dog\nours,bear\n").make(server.address, &owner).await;
    let data = profile_with(two_pairs());
    let token = format!("Authorization: Bearer {}", owner.token);
    let listed = get(server.address, "/api/decks", &[&token]).await.json();
    let link = format!("http://{}/d/{}", server.address, listed["decks"][0]["link"].as_str().unwrap());
    let window = Window::open(&data, "Ada", &[&link, "--server", &server.address.to_string()]).await;
    window.click_for("Play a friend", "3 pairs").await;
    window.click_for("Leave the room", "Today's deal").await;

    let corrected =
        Upload::of("words.csv", "chat,cat\nchien,dog\n").field("replaces", first["id"].as_str().unwrap());
    let second = corrected.make(server.address, &owner).await;
    window.click_for("Play a friend", "2 pairs").await;
    window.click_for("Leave the room", "Today's deal").await;

    let path = format!("/api/decks/{}", second["id"].as_str().unwrap());
    assert_eq!(request(server.address, "DELETE", &path, &[&token], "").await.status, 204);
    for _ in 0..2 {
        window.click_for("Play a friend", "10 pairs").await;
        window.click_for("Leave the room", "Today's deal").await;
    }
    let notes = window.screen().await.announced.iter().filter(|it| it.contains("usual pictures")).count();
    assert_eq!(notes, 1);
}
