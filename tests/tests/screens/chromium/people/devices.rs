//! One person on several devices, and their data.

use crate::prelude::*;

/// The labels of a code or a key, which are spelled out.
fn spelled(screen: &Screen) -> Vec<String> {
    let is_spelled = |label: &&str| label.contains(" - ") && label.split(' ').all(|it| it.len() == 1);
    screen.labels().into_iter().filter(is_spelled).map(|label| label.replace(' ', "")).collect()
}

async fn open_own_page(driver: &impl Driver) {
    driver.click_each(&["Playing as Ada", "Page of Ada"]).await;
}

async fn go_home(driver: &impl Driver) {
    while !driver.still().await.says("Play a friend") {
        driver.click("Back").await;
    }
}

async fn until_code(window: &Window) -> String {
    spelled(&window.sees("Time left: 5 minutes").await).remove(0)
}

/// Makes the browser one that has never been to `address`, and opens that.
async fn as_new_device(browser: &Chromium, address: &str) {
    let origin = browser.eval("origin").await;
    browser.visit("about:blank").await;
    browser.until_true("location.href === 'about:blank'").await;
    browser.call("Storage.clearDataForOrigin", json!({"origin": origin, "storageTypes": "all"})).await;
    browser.call("Network.clearBrowserCookies", json!({})).await;
    browser.visit(address).await;
}

async fn assert_has_deck_and_history(driver: &impl Driver) {
    driver.click_for("My decks", "Animals").await;
    driver.click("Back").await;
    driver.click_for("History", "Bo").await;
    driver.click_for("Back", "Play a friend").await;
}

async fn saved_file(folder: &TempDir, name: &str) -> String {
    let file = folder.path().join(name);
    eventually("the file is saved", async || fs::metadata(&file).is_ok_and(|it| it.len() > 0)).await;
    fs::read_to_string(file).unwrap()
}

/// Ada has a deck, a finished game with Bo, and a running game with Cy, in which she is to move.
async fn ada_and_cy(server: &TestServer) -> (Client, Client) {
    let [mut ada, mut bo] = Client::pair(server.address, two_pairs()).await;
    tokio::join!(play_at_random(&mut ada), play_at_random(&mut bo));
    Upload::words(4).field("title", "Animals").make(server.address, &ada).await;
    ada.answers(json!({"type": "leave"})).await;
    ada.create(two_pairs(), 2).await;
    let cy = join_room("Cy", server.address, &ada.room()).await;
    ada.until(|message| message["phase"] == "playing").await;
    (ada, cy)
}

#[tokio::test]
async fn a_person_moves_to_a_window_a_phone_and_a_classroom_recovers_and_is_erased() {
    let (data, downloads) = (profile_with(two_pairs()), tempdir().unwrap());
    let ((server, phone), window) =
        tokio::join!(server_and_phone(), Window::open(&data, "Eve", &["--size", "360x640"]));
    let ((mut ada, mut cy), home) = (ada_and_cy(&server).await, home_url(&server));

    // A window takes the code in the Join box, and then asks for the address.
    let offer = ada.ask_until(json!({"type": "pair"}), |it| it["type"] == "pairing").await;
    window.click("Join").await;
    window.fill_in(&offer["code"].as_str().unwrap().to_lowercase().replace('-', " ")).await;
    window.check("devices-join").await;
    window.click_for("Sign in", "Use a recovery key").await;
    window.click_for("Sign in", "Type the server's address too").await;
    window.check("devices-form-window").await;
    window.click("The server's address").await;
    window.fill_in(&server.address.to_string()).await;
    window.click("Sign in").await;
    let request = ada.until(|it| it["type"] == "pair_request").await;
    assert_eq!(request["device"], "Flipshift on Linux");
    ada.send(json!({"type": "answer_pair", "accept": true})).await;
    window.sees("Playing as Ada").await;
    ada.close().await;
    assert_has_deck_and_history(&window).await;

    // The phone follows the link, and has the running game without a word from Cy.
    open_own_page(&window).await;
    window.click("Use on another device").await;
    let code = until_code(&window).await;
    window.check("devices-offer").await;
    window.click("Copy link").await;
    let link = format!("http://{}/#pair={code}", server.address);
    eventually("the link is copied", async || window.clipboard() == link).await;
    phone.visit(&link).await;
    assert_eq!(spelled(&phone.sees("Go on only if").await), [code]);
    phone.check("devices-confirm").await;
    phone.click_for("Sign in", "Now say yes").await;
    phone.check("devices-waiting").await;
    window.sees("Chrome on Linux").await;
    window.check("devices-question").await;
    window.click_for("Yes, it is mine", "can now play on both").await;
    window.check("devices-added").await;
    phone.sees("Playing as Ada").await;
    phone.sees("Continue Memory. With Cy").await;
    phone.check("devices-arrived").await;
    assert_has_deck_and_history(&phone).await;
    window.click_each(&["Done", "Continue Memory"]).await;
    window.until_cards(4).await;
    phone.click("Continue Memory").await;
    let board = phone.until("Ada's turn", |screen| can_flip(screen) && screen.still).await;
    flip(&phone, Input::Pointer, board.cells().next().unwrap()).await;
    cy.until(|message| message["events"][0]["cell"] == 0).await;
    window.until("no board", |screen| screen.cells().count() == 0 && screen.control("Home").is_some()).await;
    window.check("devices-moved").await;
    window.click("Home").await;

    // A classroom's computer gets nothing for a wrong or a declined code.
    as_new_device(&phone, &home).await;
    phone.click_each(&["Playing as", "I play on another device", "The code"]).await;
    retype(&phone, "2222 2222").await;
    phone.click_for("Sign in", "The code is wrong").await;
    phone.check("devices-wrong").await;
    open_own_page(&window).await;
    window.click("Use on another device").await;
    phone.click("The code").await;
    retype(&phone, &until_code(&window).await).await;
    phone.click_for("Sign in", "Now say yes").await;
    window.click_for("No", "That device got nothing").await;
    window.check("devices-declined").await;
    phone.sees("the other device said no").await;

    // It is then borrowed, with a pasted link, and offers nothing that would be refused.
    window.click("Get a new code").await;
    phone.click("The code").await;
    retype(&phone, &format!("{home}#pair={}", until_code(&window).await)).await;
    phone.click("Sign in").await;
    window.click_for("Borrow it for 12 hours", "can play there for 12 hours").await;
    phone.sees("Visiting").await;
    open_own_page(&phone).await;
    let page = phone.sees("Sign out").await;
    assert!(!page.says("Use on another device") && !page.says("Devices and data"));
    go_home(&phone).await;
    phone.click("My decks").await;
    let deck = phone.click_for("Animals", "Copy and change").await;
    assert!(["Edit", "Rename", "Delete"].iter().all(|label| deck.control(label).is_none()));
    phone.check("devices-borrowed-deck").await;
    phone.click_each(&["Copy and change", "Save"]).await;
    phone.sees("Copy and change").await;
    phone.assert_no_errors().await;

    // It is revoked while it is open.
    window.click_for("See my devices", "Borrowed, 12 hours left").await;
    window.check("devices-list").await;
    window.click_for("Remove: Chrome on Linux · Borrowed", "can then no longer play as Ada").await;
    window.check("devices-remove").await;
    window.click("Remove").await;
    phone.hears("Ada has been signed out").await;
    assert!(!phone.sees("Play a friend").await.says("Playing as Ada"));
    window.until("a shorter list", |screen| screen.says("This device") && !screen.says("Borrowed")).await;

    // Only the latest recovery key brings Ada to a new phone.
    let old_key = spelled(&window.click_for("Make a key", "It is shown only now").await).join("-");
    window.check("devices-key").await;
    window.click("I have kept it").await;
    window.click_for("Replace the key", "The old key stops working").await;
    let key = spelled(&window.click_for("Replace", "It is shown only now").await).join("-");
    window.click("Copy").await;
    eventually("the key is copied", async || window.clipboard() == key).await;
    window.click("I have kept it").await;
    let proxy = Proxy::to(server.address).await;
    let proxied = format!("http://127.0.0.1:{}", proxy.address.port());
    as_new_device(&phone, &proxied).await;
    phone
        .click_each(&["Playing as", "I play on another device", "Use a recovery key", "Your recovery key"])
        .await;
    retype(&phone, &old_key).await;
    phone.click_for("Sign in", "does not know that recovery key").await;
    phone.check("devices-recover").await;
    phone.click("Your recovery key").await;
    retype(&phone, &key.to_lowercase()).await;
    phone.click_for("Sign in", "Continue Memory. With Cy").await;
    assert_has_deck_and_history(&phone).await;

    // She saves a key and her data.
    phone
        .call("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": downloads.path()}))
        .await;
    open_own_page(&phone).await;
    phone.click_each(&["Devices and data", "Replace the key"]).await;
    phone.sees("The old key stops working").await;
    let key = spelled(&phone.click_for("Replace", "It is shown only now").await).join("-");
    phone.click("Save file").await;
    let file = saved_file(&downloads, "flipshift-recovery-key.txt").await;
    assert!(file.contains(&format!("{proxied}\n{key}\n")), "{file}");
    phone.click_each(&["I have kept it", "Save my data"]).await;
    let saved: Value = serde_json::from_str(&saved_file(&downloads, "flipshift-data.json").await).unwrap();
    let count = |list: &str| saved[list].as_array().unwrap().len();
    assert_eq!((&saved["name"], count("decks"), count("games"), count("devices")), (&json!("Ada"), 2, 1, 4));
    phone.check("devices-data").await;

    // She erases it all, and the phone forgets her although the answer is lost.
    phone.click_for("Erase my data", "A former player").await;
    phone.check("devices-erase").await;
    proxy.set(Traffic::AnswersLost);
    phone.click_for("Erase", "Erasing your data").await;
    let is_erased =
        async || get(server.address, "/api/me/devices", &[&ada.authorization()]).await.status == 401;
    eventually("Ada is erased", is_erased).await;
    proxy.cut().await;
    phone.sees("may or may not have been done").await;
    phone.check("devices-unanswered").await;
    proxy.set(Traffic::Up);
    phone.hears("Your data has been erased").await;
    phone.until("Home", |screen| screen.says("Play a friend") && !screen.says("Ada")).await;
    phone.until_true("!JSON.stringify(localStorage).includes('\"Ada')").await;
    window.sees("Start afresh as Ada").await;
    window.check("devices-signed-out").await;
}

#[tokio::test]
async fn a_window_that_hosts_says_who_can_reach_it_and_opens_again_for_its_other_device() {
    let data = tempdir().unwrap();
    let window = Window::open(&data, "Ada", &[]).await;
    open_own_page(&window).await;
    window.click("Use on another device").await;
    let code = until_code(&window).await;
    let offer = window.sees("This address opens on this computer only").await;
    assert!(offer.says("Flipshift must be open on this computer"));
    window.check("devices-hosting").await;

    let address: SocketAddr = offer.link().trim_start_matches("http://").parse().unwrap();
    let mut tablet = Client::named(address, "Nobody").await;
    tablet.send(json!({"type": "pair_with", "code": code, "device": "<b>A tablet</b>"})).await;
    window.sees("<b>A tablet</b>").await;
    window.click_for("Yes, it is mine", "can now play on both").await;
    let paired = tablet.until(|message| message["type"] == "paired").await;
    let list = window.click_for("See my devices", "A tablet").await;
    assert!(
        list.says("Remove: <b>A tablet") && !list.says("Remove: Flipshift") && !list.says("Recovery key")
    );
    window.check("devices-hosting-list").await;

    let profile = data.path().join("profiles/1/profile.json");
    let is_stored = |json: Value| json["me"]["hosts_own_devices"] == true;
    let stored = || serde_json::from_slice(&fs::read(&profile).ok()?).ok();
    eventually("the profile is stored", async || stored().is_some_and(is_stored)).await;
    drop(window);
    let _window = Window::open(&data, "Ada", &[]).await;
    eventually("the server is open", async || Client::try_connect(address).await.is_ok()).await;
    let welcome = Client::connect(address).await.hello("Ada", paired["token"].as_str()).await;
    assert_eq!(welcome["token"], paired["token"]);
}
