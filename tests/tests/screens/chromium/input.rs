//! Touch, the keyboard and screen readers.

use crate::prelude::*;

/// Uses the page as a screen reader does: it activates elements, and touches nothing.
struct ScreenReader<'a>(&'a Chromium);

impl Driver for ScreenReader<'_> {
    async fn screen(&self) -> Screen {
        self.0.screen().await
    }

    async fn send_click(&self, [x, y]: [i32; 2]) {
        self.0.eval(&format!("watcher.activate({x}, {y})")).await;
    }

    async fn send_key(&self, key: &str) {
        self.0.send_key(key).await;
    }

    async fn send_scroll(&self, x: i32, down: bool) {
        self.0.send_scroll(x, down).await;
    }

    async fn resize(&self, size: [i32; 2]) {
        self.0.resize(size).await;
    }

    async fn save_picture(&self, path: &Path) {
        self.0.save_picture(path).await;
    }
}

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests play by keyboard from the same labels"]
async fn a_game_is_played_through_the_labelled_elements_alone() {
    let (server, browser) = server_and_phone().await;
    let mut ada = invited(&server, &browser, json!({"mode": "shift", "pairs": 4, "reveal_ms": 900})).await;
    browser.sees("Ada's turn").await;
    let reader = ScreenReader(&browser);
    let (result, ()) = tokio::join!(play_out(&reader, Input::Pointer), play_at_random(&mut ada));

    let heard = result.announced.join(" ");
    for words in [
        ", row 1, column 1.",
        "No match.",
        "found a pair.",
        " slid ",
        "Your turn to flip.",
        "The game is over.",
    ] {
        assert!(heard.contains(words), "{words:?} is not in {heard}");
    }
    browser.assert_no_errors().await;
}

#[tokio::test]
async fn the_keyboard_alone_starts_and_finishes_a_game() {
    let (server, browser) = (page_server().await, Chromium::launch([800, 600], 1.0, &[]).await);
    let (mut ada, _) = invited_to_move(&server, &browser).await;
    tokio::join!(play_out(&browser, Input::Keyboard), play_at_random(&mut ada));
    browser.press("Leave").await;
    browser.press("Play here").await;
    browser.sees("Little ones").await;
    browser.assert_no_errors().await;
}

#[tokio::test]
async fn by_touch_on_plain_http_a_name_and_a_code_are_typed_and_an_invitation_is_copied() {
    let (server, phone) = server_and_phone().await;
    phone.visit(&home_url(&server)).await;
    rename(&phone, "<b>Zoë</b>").await;
    assert_eq!(phone.eval("[isSecureContext, document.querySelector('b')]").await, json!([false, null]));

    let link = host_room(&phone).await;
    assert_eq!(phone.eval("location.href").await, link);
    phone.eval("addEventListener('copy', (event) => (window.copied = event.target.value))").await;
    phone.click("Copy link").await;
    eventually("the link is copied", async || phone.eval("window.copied").await == link).await;

    // Back keeps the seat, and the link, pasted, leads to it again.
    phone.eval("history.back()").await;
    phone.sees("Continue Memory").await;
    phone.click("Join").await;
    phone.until("the field", |screen| screen.focused().is_some_and(|item| item.label == "Invitation")).await;
    phone
        .call("Input.dispatchKeyEvent", json!({"type": "rawKeyDown", "key": "Paste", "commands": ["paste"]}))
        .await;
    phone.until("the paste", |screen| screen.focused().unwrap().value == link).await;
    phone.click_for("Join the game", "<b>Zoë</b>: Host · You").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_tap_within_one_frame_flips_once_and_the_first_one_turns_sound_on() {
    let (server, phone) = server_and_phone().await;
    let (mut ada, screen) = invited_to_move(&server, &phone).await;
    assert_eq!(phone.eval("watcher.sounds").await, 0);
    phone.touch(&[[180, 30]]).await;

    let [x, y] = screen.cells().last().unwrap().centre();
    let tap = format!(
        "for (const type of ['pointerdown', 'pointerup']) document.body.dispatchEvent(new PointerEvent(type,
            {{clientX: {x}, clientY: {y}, pointerType: 'touch', isPrimary: true, bubbles: true}}))"
    );
    phone.eval(&tap).await;
    assert_eq!(ada.next_events().await[0]["cell"], 3);
    phone.until("the flip", |screen| screen.still && !screen.says("Face down, row 2, column 2")).await;
    assert_eq!(ada.ask(json!({"type": "sync"})).await["ply"], 3);
    assert_eq!(phone.eval("watcher.sounds").await, 1);
    phone.assert_no_errors().await;
}

/// The result of 2048 comes up under a finger that is still swiping.
#[tokio::test]
async fn a_swipe_along_a_button_does_not_press_it() {
    let (server, phone) = server_and_phone().await;
    phone.visit(&home_url(&server)).await;
    let screen = phone.until("Home", |screen| screen.says("Play here") && screen.still).await;
    let [x, y] = screen.control("Play here").unwrap().centre();
    phone.send_and_wait("the swipe", phone.touch(&[[x - 40, y], [x, y], [x + 40, y]])).await;
    assert_eq!(phone.still().await.labels(), screen.labels());
    // A tap may wobble.
    phone.touch(&[[x, y], [x + 18, y]]).await;
    phone.sees("Little ones").await;
}

#[tokio::test]
async fn a_card_turns_beside_a_resting_palm_and_the_one_under_it_does_not() {
    let (server, phone) = server_and_phone().await;
    let (mut ada, screen) = invited_to_move(&server, &phone).await;
    let [palm, finger] = [3, 1].map(|cell| {
        let [x, y] = screen.cells().nth(cell).unwrap().centre();
        json!({"id": cell, "x": x, "y": y})
    });
    let touch = async |kind: &str, points| {
        phone.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points})).await;
    };
    touch("touchStart", json!([palm])).await;
    touch("touchStart", json!([palm, finger])).await;
    phone.send_and_wait("the tap", touch("touchEnd", json!([finger]))).await;
    assert_eq!(ada.next_events().await[0]["cell"], 1);
    phone.send_and_wait("the palm's going", touch("touchEnd", json!([]))).await;
    click_cards(&phone, &[2]).await;
    assert_eq!(ada.next_events().await[0]["cell"], 2);
}
