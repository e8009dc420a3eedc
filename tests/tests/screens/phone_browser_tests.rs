//! Life on a phone: other apps, a network that comes and goes, a palm, a keyboard, and a crash.

use flipshift_tests::Client;
use serde_json::json;

use crate::{
    browser::Browser,
    browser_tests::{PHONE, home, invited_to_move, server},
    exclusive,
    friends::{clicks, guest, room_of, turns, two_pairs},
    invitation,
    line::{Line, State},
    page::Page,
    player::can_flip,
    screen::Driver,
};

async fn sees_online(ada: &mut Client, online: bool) {
    while ada.view().seated().last().unwrap().1.online != online {
        ada.next().await;
    }
}

#[tokio::test]
async fn a_hidden_tab_chimes_and_says_who_has_come_and_whose_turn_it_is() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let mut ada = room_of("Ada", server.address, two_pairs(), 3).await;
    let link = invitation(server.address, &ada);
    phone.visit(&link).await;
    phone.click_for("Join the game", "Ada: Host").await;
    phone.until("stillness", |screen| screen.still).await;
    phone.hide().await;
    phone.eval("watcher.draws = watcher.sounds = 0").await;

    let _cy = guest("Cy", server.address, &link).await;
    phone.until_true("document.title === 'Cy joined - Flipshift' && watcher.sounds === 1").await;
    turns(&mut ada, &[0, 1]).await;
    phone.until_true("document.title === 'Your turn - Flipshift' && watcher.sounds === 2").await;
    assert_eq!(phone.eval("watcher.draws").await, 0);
    phone.show().await;
    clicks(&phone, &[0, 1]).await;
    phone.until("the plain title", |screen| screen.title == "Flipshift").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_token_that_comes_while_the_tab_is_hidden_is_saved() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let hold_hello = "{ const real = WebSocket.prototype.send, go = new Promise((it) => (window.letGo = it));
        WebSocket.prototype.send = function (text) { go.then(() => real.call(this, text)); }; }";
    phone.before_each_page(hold_hello).await;
    phone.visit(&home(&server)).await;
    phone.click("Play a friend").await;
    phone.hide().await;
    let has_token = "Object.values(localStorage).some((it) => JSON.parse(it).identities?.length > 0)";
    assert_eq!(phone.eval(has_token).await, false);
    phone.eval("letGo()").await;
    phone.until_true(has_token).await;
}

#[tokio::test]
async fn the_return_of_the_network_or_of_the_player_reconnects_with_no_timer() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let stoppable = "{ const real = setTimeout;
        window.setTimeout = (run, wait) => real(() => (window.stopped && wait > 0) || run(), wait);
        window.sockets = [];
        window.WebSocket = class extends WebSocket { constructor(...all) { super(...all); sockets.push(this); } }; }";
    phone.before_each_page(stoppable).await;
    let (mut ada, line) =
        (room_of("Ada", server.address, two_pairs(), 2).await, Line::to(server.address).await);
    phone.remember_name("Bo").await;
    phone.visit(&invitation(line.address, &ada)).await;
    phone.sees("Ada's turn").await;
    phone.eval("stopped = true").await;

    for is_network in [true, false] {
        let set_offline = async |offline: bool| {
            let link =
                json!({"offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
            phone.call("Network.emulateNetworkConditions", link).await;
        };
        line.cut().await;
        sees_online(&mut ada, false).await;
        phone.until_true("sockets.every((it) => it.readyState === WebSocket.CLOSED)").await;
        line.set(State::Up);
        if is_network {
            set_offline(true).await;
            set_offline(false).await;
        } else {
            phone.hide().await;
            phone.show().await;
        }
        sees_online(&mut ada, true).await;
    }
}

#[tokio::test]
async fn the_screen_stays_awake_during_a_game_and_no_longer() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let note_locks = "window.locks = []; { const real = WakeLock.prototype.request;
        WakeLock.prototype.request = async function (kind) { return locks[locks.push(await real.call(this, kind)) - 1]; }; }";
    phone.before_each_page(note_locks).await;
    let mut ada = room_of("Ada", server.address, two_pairs(), 2).await;
    phone.remember_name("Bo").await;
    phone.visit(&invitation(server.address, &ada)).await;
    let held = |count| format!("locks.filter((it) => !it.released).length === {count}");
    phone.until_true(&held(1)).await;
    phone.hide().await;
    phone.until_true(&held(0)).await;
    phone.show().await;
    phone.until_true(&held(1)).await;
    ada.send(json!({"type": "resign"})).await;
    phone.until_true(&held(0)).await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_card_turns_beside_a_resting_palm_and_the_one_under_it_does_not() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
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
    phone.taken("the tap", touch("touchEnd", json!([finger]))).await;
    assert_eq!(ada.next_events().await[0]["cell"], 1);
    phone.taken("the palm's going", touch("touchEnd", json!([]))).await;
    clicks(&phone, &[2]).await;
    assert_eq!(ada.next_events().await[0]["cell"], 2);
}

/// No browser here has a keyboard on its screen, so this tells the page what Safari would.
#[tokio::test]
async fn the_chats_field_stays_above_a_keyboard_that_is_laid_over_the_page() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let (mut ada, _) = invited_to_move(&server, &phone).await;
    phone.click("Chat").await;
    phone.click("Message").await;
    let field = phone.screen().await.control("Message").unwrap().rect;
    let leave_visible = async |top: i32, height: i32| {
        let script = format!(
            "Object.defineProperties(visualViewport, {{offsetTop: {{value: {top}, configurable: true}},
                height: {{value: {height}, configurable: true}}}}).dispatchEvent(new Event('resize'))"
        );
        phone.eval(&script).await;
    };
    // Safari may also scroll the page under the keyboard.
    for (top, height) in [(0, 270), (340, 300)] {
        let field = phone.screen().await.control("Message").unwrap().rect;
        let in_sight = |rect: [i32; 4]| rect[1] >= top && rect[3] <= top + height;
        assert!(!in_sight(field), "{field:?}");
        leave_visible(top, height).await;
        phone.until("the field in sight", |it| it.focused().is_some_and(|it| in_sight(it.rect))).await;
    }
    phone.type_in("Hello").await;
    phone.picture("browser-keyboard").await;
    phone.click("Send").await;
    ada.until(|message| message["text"] == "Hello").await;
    leave_visible(0, PHONE[1]).await;
    phone
        .until("the field where it was", |it| it.control("Message").is_some_and(|it| it.rect == field))
        .await;
}

#[tokio::test]
async fn after_a_panic_or_lost_graphics_the_page_says_so_and_reload_returns_to_the_seat() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let (_ada, screen) = invited_to_move(&server, &phone).await;
    let lose_graphics = "game.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()";
    // The client takes its page's elements for granted.
    for (harm, words) in [("announcements.remove()", "has crashed"), (lose_graphics, "Reload to play on")] {
        phone.eval(harm).await;
        phone.send_click(screen.cells().next().unwrap().centre()).await;
        phone.until_true(&format!("!loading.hidden && loading.innerText.includes('{words}')")).await;
        phone.picture("browser-crashed").await;
        let middle = "(({x, y}) => [Math.round(x + 9), Math.round(y + 9)])(reload.getBoundingClientRect())";
        let point = serde_json::from_value(phone.eval(middle).await).unwrap();
        phone.eval("window.watcher = undefined").await;
        phone.send_click(point).await;
        assert!(!phone.until("the seat", can_flip).await.says("Face down, row 1, column 1"));
    }
}

#[tokio::test]
async fn a_browser_that_is_too_old_is_told_which_it_needs_and_downloads_no_game() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    phone.before_each_page("CSS.supports = (_, value) => value !== 'clip'").await;
    phone.visit(&home(&server)).await;
    phone
        .until_true("document.readyState === 'complete' && document.body.innerText.includes('Safari 16')")
        .await;
    assert_eq!(phone.eval("[progress.max, loading.innerText.includes('Loading')]").await, json!([1, false]));
    phone.picture("browser-too-old").await;
}

#[tokio::test]
async fn the_page_can_be_added_to_the_home_screen_from_an_invitation() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let ada = room_of("Ada", server.address, two_pairs(), 2).await;
    phone.visit(&invitation(server.address, &ada)).await;
    phone.sees("You are invited").await;
    let manifest = phone.call("Page.getAppManifest", json!({})).await;
    assert_eq!(manifest["manifest"]["startUrl"], format!("http://{}/", server.address));
    assert_eq!(
        phone.call("Page.getInstallabilityErrors", json!({})).await["installabilityErrors"],
        json!([])
    );
    phone.assert_no_errors().await;
}
