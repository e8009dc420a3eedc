//! A half-made deck outlasts its page, in each browser.

use base64::prelude::*;
use flipshift_tests::{TestServer, get, photo};
use serde_json::json;

use super::{PHONE, phone};
use crate::{
    browser::web_dir,
    deck_files::turn,
    exclusive,
    other_browsers::OtherBrowser,
    page::Page,
    pixels::Pixels,
    screen::{Driver, Item},
};

/// WebKit's window can be no narrower.
const NARROW: [i32; 2] = [450, 720];
/// The page would let itself be closed with no warning.
pub const IS_KEPT: &str = "dispatchEvent(new Event('beforeunload', {cancelable: true}))";

async fn server() -> (TestServer, String) {
    let server = TestServer::with(|config| config.web_dir = Some(web_dir())).await;
    let home = format!("http://{}/", server.address);
    (server, home)
}

/// Hands made-up photos to the page's chooser, which no driver of these browsers can open.
async fn add_photos(page: &impl Page, count: u32) {
    let photos: Vec<_> = (0..count).map(|it| BASE64_STANDARD.encode(photo(it, [400, 400], None))).collect();
    let script = format!(
        "(() => {{
            const picked = new DataTransfer();
            for (const text of {}) {{
                picked.items.add(new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], 'IMG_1.jpg'));
            }}
            chooser.files = picked.files;
            return chooser.dispatchEvent(new Event('change'));
        }})()",
        json!(photos)
    );
    assert_eq!(page.eval(&script).await, true);
    page.sees(&format!("{count} pairs")).await;
}

async fn begin(page: &impl Page, home: &str) {
    page.visit(home).await;
    page.click_for("My decks", "New deck").await;
    page.click_for("New deck", "Add photos").await;
    add_photos(page, 2).await;
    page.click("Type a pair").await;
    page.type_in("Apfel").await;
    page.key("Return").await;
    page.type_in("app").await;
    page.until("stillness", |screen| screen.still).await;
    page.until_true(IS_KEPT).await;
}

async fn find_again(page: &impl Page, home: &str) {
    page.visit(home).await;
    page.click_for("My decks", "Finish the unsaved deck: Photos · 2 pairs").await;
    page.check("decks-draft").await;
    page.click("Finish the unsaved deck").await;
}

async fn finish(page: &impl Page, server: &TestServer) {
    page.sees("Not finished: Apfel – app").await;
    page.check("editor-restored").await;
    page.click_for("Not finished", "Add the pair").await;
    page.click_for("Add the pair", "Type a pair").await;
    page.click_for("Close", "Pair 3: Apfel and app").await;
    page.click_for("Save", "Play a friend").await;
    let pictures = saved_pictures(page, server).await;
    assert_eq!(pictures.len(), 2);
    pictures.iter().zip(0..).for_each(|(jpeg, number)| assert_is_photo(jpeg, number));
    page.click_for("Back", "Photos: 3 pairs").await;
    page.until("no draft", |screen| !screen.says("Finish the unsaved deck")).await;
}

async fn saved_pictures(page: &impl Page, server: &TestServer) -> Vec<Vec<u8>> {
    let address = page.eval("location.pathname").await;
    let link = address.as_str().unwrap().strip_prefix("/d/").unwrap();
    let export = get(server.address, &format!("/api/decks/{link}/export"), &[]).await.json();
    let pictures = export["pictures"].as_array().unwrap().iter();
    pictures.map(|text| BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap()).collect()
}

fn assert_is_photo(jpeg: &[u8], number: u32) {
    let small = |jpeg: &[u8]| image::load_from_memory(jpeg).unwrap().thumbnail_exact(20, 20).into_rgb8();
    let (saved, picked) = (small(jpeg), small(&photo(number, [400, 400], None)));
    let difference: usize = saved.iter().zip(picked.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(difference < 4 * saved.len(), "photo {number} differs by {difference}");
}

#[tokio::test]
async fn a_draft_outlasts_a_killed_browser_in_chromium() {
    let _turn = exclusive().await;
    let (server, page, home) = phone().await;
    begin(&page, &home).await;
    let page = page.kill_and_reopen(PHONE).await;
    find_again(&page, &home).await;
    page.sees("Not finished").await;
    page.reload().await;
    finish(&page, &server).await;
    page.assert_no_errors().await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn at_length_a_draft_outlasts_a_killed_browser_in_firefox() {
    let _turn = exclusive().await;
    let ((server, home), page) = (server().await, OtherBrowser::firefox(PHONE).await);
    begin(&page, &home).await;
    let page = page.kill_and_reopen(PHONE).await;
    find_again(&page, &home).await;
    finish(&page, &server).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn at_length_a_draft_outlasts_a_reload_in_webkit() {
    let _turn = exclusive().await;
    let ((server, home), page) = (server().await, OtherBrowser::webkit(NARROW).await);
    begin(&page, &home).await;
    page.reload().await;
    finish(&page, &server).await;
}

#[tokio::test]
async fn labels_photos_and_uploads_are_right_though_no_canvas_can_be_read_in_firefox() {
    let _turn = exclusive().await;
    let resisting = r#"user_pref("privacy.resistFingerprinting", true);"#;
    let ((server, home), page) = (server().await, OtherBrowser::firefox_with(PHONE, resisting).await);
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
    assert!(pixels.has_text(label) && pixels.share_of_commonest_colour(label) > 0.5);
    page.click_for("Play alone", "Start").await;
    page.click("Start").await;
    let (name, card) = turn(&page, 0).await;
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
