//! Tests in Firefox.

use crate::{
    prelude::*,
    support::{drafts::*, journey::*},
};

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn a_draft_outlasts_a_killed_browser() {
    let (server, page) = (page_server().await, WebDriver::firefox(PHONE).await);
    let home = format!("http://{}/", server.address);
    begin(&page, &home).await;
    let page = page.kill_and_reopen(PHONE).await;
    find_again(&page, &home).await;
    finish(&page, &server).await;
}

#[tokio::test]
async fn labels_photos_and_uploads_are_right_though_no_canvas_can_be_read() {
    let resisting = r#"user_pref("privacy.resistFingerprinting", true);"#;
    let (server, page) = (page_server().await, WebDriver::firefox_with(PHONE, resisting).await);
    let home = format!("http://{}/", server.address);
    page.visit(&home).await;
    page.click_for("My decks", "New deck").await;
    let blank = "document.createElement('canvas').getContext('2d').getImageData(0, 0, 8, 8).data";
    assert_eq!(page.eval(&format!("{blank}.some((it) => it > 0)")).await, true, "Firefox does not resist");
    page.click_for("New deck", "Add photos").await;
    add_photos(&page, 2).await;
    let screen = page.click_for("Save", "Play alone").await;
    saved_pictures(&page, &server).await.iter().zip(0..).for_each(|(jpeg, it)| assert_is_photo(jpeg, it));

    // Stripes would fill a label's box, and letters leave most of it as it was.
    page.check("resisting-deck").await;
    let (pixels, label) = (Pixels::of(&page).await, screen.find("Photos").unwrap());
    assert!(pixels.has_text(label) && pixels.share_of_background(label) > 0.5);
    page.click_for("Play alone", "Start").await;
    page.click("Start").await;
    let (name, card) = flip_deck_card(&page, 0).await;
    page.picture("resisting-board").await;
    let number = u32::from(!page_shows(&page, &card, 0).await);
    assert!(page_shows(&page, &card, number).await, "{name} is neither photo");
}

/// Whether the middle of the card has the colour of this photo's.
async fn page_shows(page: &impl Page, card: &Item, number: u32) -> bool {
    let picked = image::load_from_memory(&photo(number, [400, 400], None)).unwrap().into_rgb8();
    let shown = Pixels::of(page).await.colour_at(card.centre());
    shown.iter().zip(picked.get_pixel(200, 190).0).all(|(shown, picked)| shown.abs_diff(picked) < 24)
}

#[tokio::test]
async fn an_invited_friend_plays_a_game() {
    journey(&WebDriver::firefox(PHONE).await, "firefox-", &[PHONE]).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn every_game_and_most_screens_work() {
    long_journey(&WebDriver::firefox(PHONE).await, "firefox-", PHONE, Input::Finger).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn a_pupil_does_a_round_of_homework() {
    homework_journey(&WebDriver::firefox(PHONE).await).await;
}
