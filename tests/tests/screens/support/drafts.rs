//! The steps of tests in which a deck is made in a page, and a half-made one outlasts it.

use base64::prelude::*;

use crate::prelude::*;

/// This is true once the draft is stored, since the page then closes with no warning.
pub const IS_KEPT: &str = "dispatchEvent(new Event('beforeunload', {cancelable: true}))";

pub const PROFILE: &str = "JSON.parse(localStorage[`flipshift ${origin}`])";

/// Gives made-up photos to the page's chooser, which no driver of these browsers can open.
pub async fn add_photos(page: &impl Page, count: u32) {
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
    page.sees(&format!("{count} pair{}", if count == 1 { "" } else { "s" })).await;
}

pub async fn begin(page: &impl Page, home: &str) {
    page.visit(home).await;
    open_new_deck(page).await;
    add_photos(page, 2).await;
    page.click("Type a pair").await;
    page.type_in("Apfel").await;
    page.key("Return").await;
    page.type_in("app").await;
    page.still().await;
    page.until_true(IS_KEPT).await;
}

pub async fn find_again(page: &impl Page, home: &str) {
    page.visit(home).await;
    page.click_for("My decks", "Finish the unsaved deck: Photos · 2 pairs").await;
    page.check("decks-draft").await;
    page.click("Finish the unsaved deck").await;
}

pub async fn finish(page: &impl Page, server: &TestServer) {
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

pub async fn saved_pictures(page: &impl Page, server: &TestServer) -> Vec<Vec<u8>> {
    until_uploaded(page).await;
    let address = page.eval("location.pathname").await;
    let link = address.as_str().unwrap().strip_prefix("/d/").unwrap();
    let export = get(server.address, &format!("/api/decks/{link}/export"), &[]).await.json();
    let pictures = export["pictures"].as_array().unwrap().iter();
    pictures.map(|text| BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap()).collect()
}

pub fn assert_is_photo(jpeg: &[u8], number: u32) {
    let small = |jpeg: &[u8]| image::load_from_memory(jpeg).unwrap().thumbnail_exact(20, 20).into_rgb8();
    let (saved, picked) = (small(jpeg), small(&photo(number, [400, 400], None)));
    let difference: usize = saved.iter().zip(picked.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(difference < 4 * saved.len(), "photo {number} differs by {difference}");
}

/// The page's player, on a socket.
pub async fn owner(server: &TestServer, page: &impl Page) -> Client {
    let token =
        format!("{PROFILE}.identities?.findLast((it) => it.slot == 0 && it.place != 'device')?.token");
    page.until_true(&format!("{token} !== undefined")).await;
    let token = page.eval(&token).await;
    let mut owner = Client::connect(server.address).await;
    owner.hello("さくら", Some(token.as_str().unwrap())).await;
    owner
}

/// Gives each deck's title and number of pairs, in the order of the titles.
pub async fn decks(server: &TestServer, owner: &Client) -> Value {
    let token = format!("authorization: Bearer {}", owner.token);
    let list = get(server.address, "/api/decks", &[&token]).await.json();
    let mut all: Vec<_> =
        list["decks"].as_array().unwrap().iter().map(|it| json!([it["title"], it["pairs"]])).collect();
    all.sort_by_key(Value::to_string);
    all.into()
}

pub async fn until_decks(server: &TestServer, owner: &Client, wanted: Value) {
    eventually(&wanted.to_string(), async || decks(server, owner).await == wanted).await;
}

/// Waits for a deck's page to show that the server has it as it is.
pub async fn until_uploaded(page: &impl Page) {
    let is_unsent =
        |screen: &Screen| screen.says("On this device only") || screen.says("Changes not uploaded");
    page.until("the upload", |screen| screen.says("Copy link") && !is_unsent(screen) && screen.still).await;
}
