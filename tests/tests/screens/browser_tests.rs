//! The browser client, on plain HTTP unless a test says otherwise.

use std::{fs, path::Path, process::Command, time::Duration};

use flipshift_tests::{Client, Nginx, TestServer, eventually};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    browser::{Browser, HOST, web_dir},
    exclusive,
    gallery::{LONG_NAME, Tour},
    page::Page,
    play_at_random,
    player::{Hands, can_flip, flip, is_over, play_out, play_until},
    screen::{Driver, Screen},
    window::{Window, computer},
    window_tests::host,
};

pub const PHONE: [i32; 2] = [360, 640];

pub async fn server() -> TestServer {
    TestServer::with(|config| config.web_dir = Some(web_dir())).await
}

pub fn home(server: &TestServer) -> String {
    format!("http://{HOST}:{}/", server.address.port())
}

/// Ada's room, joined by the browser through its invitation.
async fn invited(server: &TestServer, browser: &Browser, game: Value) -> Client {
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(json!({"type": "create", "game": game})).await;
    browser.remember_name("Bo").await;
    browser.visit(&format!("{}r/{}", home(server), ada.room())).await;
    ada.until(|message| message["phase"] == "playing").await;
    ada
}

/// Ada misses, on the test server's deal of two pairs, and so hands over the turn.
pub async fn invited_to_move(server: &TestServer, browser: &Browser) -> (Client, Screen) {
    let mut ada = invited(server, browser, json!({"mode": "memory", "pairs": 2, "reveal_ms": 0})).await;
    for cell in [0, 1] {
        ada.ask(json!({"type": "flip", "cell": cell})).await;
    }
    (ada, browser.until("a turn", |screen| can_flip(screen) && screen.still).await)
}

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests do the same behind nginx and through a relay"]
async fn a_phone_opens_a_desktop_windows_invitation_and_plays_through_a_reload() {
    let _turn = exclusive().await;
    let data = computer(json!({"mode": "memory", "pairs": 4, "reveal_ms": 800}));
    let window = Window::open(&data, "Ada", &["--web-dir", web_dir().to_str().unwrap()]).await;
    let phone = Browser::launch(PHONE, 1.0, &[]).await;
    phone.visit(&host(&window).await.replace("127.0.0.1", HOST)).await;
    phone.click("Join the game").await;
    let by_taps = async {
        let before =
            play_until(&phone, Hands::Pointer, |screen| (1..=6).contains(&screen.cells().count())).await;
        assert_eq!(phone.eval("isSecureContext").await, false);
        phone.reload().await;
        let you = |screen: &Screen| {
            screen
                .labels()
                .iter()
                .find(|label| label.ends_with(". You"))
                .map(|label| label.split(':').next().unwrap().to_owned())
        };
        phone.until("the same seat", |screen| you(screen) == you(&before) || is_over(screen)).await;
        play_out(&phone, Hands::Pointer).await
    };
    let (on_phone, on_desktop) = tokio::join!(by_taps, play_out(&window, Hands::Pointer));
    assert_eq!(on_phone.find("Ada: score").unwrap().label, on_desktop.find("Ada: score").unwrap().label);
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn behind_nginx_over_https_under_a_sub_path_a_desktop_windows_room_is_joined_by_a_page() {
    let _turn = exclusive().await;
    let nginx = Nginx::start(Duration::from_secs(60), |config| config.web_dir = Some(web_dir())).await;
    let data = computer(json!({"mode": "memory", "pairs": 2, "reveal_ms": 500}));
    let window = Window::open(&data, "Ada", &["--server", &nginx.url.socket()]).await;
    window.click_for("Play a friend", "its secure connection failed").await;
    fs::copy(nginx.certificate(), data.path().join("trusted.pem")).unwrap();
    let link = window.click_for("Try again", "/r/").await.find("https").unwrap().label.clone();
    assert!(link.starts_with(&format!("https://{}/games/r/", nginx.address)));

    let phone = Browser::launch(PHONE, 1.0, &[]).await;
    phone.visit(&link).await;
    phone.click("Join the game").await;
    tokio::join!(play_out(&phone, Hands::Pointer), play_out(&window, Hands::Pointer));
    assert_eq!(phone.eval("[isSecureContext, location.href]").await, json!([true, link]));
    phone.assert_no_errors().await;
}

/// Uses the page as a screen reader does: it activates elements, and touches nothing.
struct ScreenReader<'a>(&'a Browser);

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

    async fn send_scroll(&self, down: bool) {
        self.0.send_scroll(down).await;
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
    let _turn = exclusive().await;
    let (server, browser) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let mut ada = invited(&server, &browser, json!({"mode": "shift", "pairs": 4, "reveal_ms": 900})).await;
    browser.sees("Ada's turn").await;
    let reader = ScreenReader(&browser);
    let (result, ()) = tokio::join!(play_out(&reader, Hands::Pointer), play_at_random(&mut ada));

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
    let _turn = exclusive().await;
    let (server, browser) = (server().await, Browser::launch([800, 600], 1.0, &[]).await);
    let (mut ada, _) = invited_to_move(&server, &browser).await;
    tokio::join!(play_out(&browser, Hands::Keyboard), play_at_random(&mut ada));
    browser.press("Leave").await;
    browser.press("Play alone").await;
    browser.sees("Little ones").await;
    browser.assert_no_errors().await;
}

#[tokio::test]
async fn by_touch_on_plain_http_a_name_and_a_code_are_typed_and_an_invitation_is_copied() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    phone.visit(&home(&server)).await;
    phone.click("Playing as").await;
    phone.type_in("<b>Zoë</b>").await;
    phone.click_for("Save", "Playing as <b>Zoë</b>").await;
    assert_eq!(phone.eval("[isSecureContext, document.querySelector('b')]").await, json!([false, null]));

    let link = phone.click_for("Play a friend", "/r/").await.find("http").unwrap().label.clone();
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
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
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
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    phone.visit(&home(&server)).await;
    let screen = phone.until("Home", |screen| screen.says("Play alone") && screen.still).await;
    let [x, y] = screen.control("Play alone").unwrap().centre();
    phone.taken("the swipe", phone.touch(&[[x - 40, y], [x, y], [x + 40, y]])).await;
    assert_eq!(phone.until("stillness", |screen| screen.still).await.labels(), screen.labels());
    // A tap may wobble.
    phone.touch(&[[x, y], [x + 18, y]]).await;
    phone.sees("Little ones").await;
}

#[tokio::test]
async fn at_pixel_ratio_three_and_a_half_the_canvas_is_capped_and_taps_land_after_rotating() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 3.5, &[]).await);
    // The smallest limit that WebGL2 allows, which this phone's 2,240 pixels exceed.
    let small_gpu = "const real = WebGL2RenderingContext.prototype.getParameter;
        WebGL2RenderingContext.prototype.getParameter = function (name) {
            return name === this.MAX_TEXTURE_SIZE ? 2048 : real.call(this, name); }";
    phone.before_each_page(small_gpu).await;
    let (mut ada, _) = invited_to_move(&server, &phone).await;
    for (size, cell) in [(PHONE, 0), ([640, 360], 3)] {
        phone.resize(size).await;
        let screen = phone.until("stillness", |screen| screen.still).await;
        let longest = phone.eval("Math.max(game.width, game.height)").await.as_u64().unwrap();
        assert!((1800..=2048).contains(&longest), "{longest}");
        phone.picture("browser-sharp").await;
        phone.click_at(screen.cells().nth(cell).unwrap().centre()).await;
        assert_eq!(ada.next_events().await[0]["cell"], cell);
    }
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_hidden_tab_keeps_its_seat_draws_nothing_and_is_current_on_return() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let mut ada = invited(&server, &phone, json!({"mode": "memory", "pairs": 2, "reveal_ms": 0})).await;
    phone.until("the deal", |screen| screen.cells().count() == 4 && screen.still).await;
    phone.hide().await;
    for cell in [0, 3] {
        ada.ask(json!({"type": "flip", "cell": cell})).await;
    }
    assert_eq!(ada.ask(json!({"type": "sync"})).await["seats"][1]["online"], true);
    // Frozen is what a tab becomes after minutes in the background: no timers, and no socket.
    phone.call("Page.setWebLifecycleState", json!({"state": "frozen"})).await;
    ada.send(json!({"type": "flip", "cell": 1})).await;
    phone.call("Page.setWebLifecycleState", json!({"state": "active"})).await;
    phone.show().await;
    let is_current = |screen: &Screen| {
        screen.says("Ada: 1 pair") && screen.cells().count() == 2 && !screen.says("Face down, row 1")
    };
    let rest = phone.until("the board as it is now", |screen| is_current(screen) && screen.still).await;
    for _ in 0..20 {
        assert_eq!(phone.screen().await.frame, rest.frame, "an idle page draws nothing");
    }
}

#[tokio::test]
async fn after_an_upgrade_a_normal_reload_runs_the_new_client_in_the_same_seat() {
    let _turn = exclusive().await;
    let folder = tempdir().unwrap();
    let bundle = folder.path().join("web");
    assert!(Command::new("cp").arg("-r").arg(web_dir()).arg(&bundle).status().unwrap().success());
    let server = TestServer::with(|config| config.web_dir = Some(bundle.clone())).await;
    let phone = Browser::launch(PHONE, 1.0, &[]).await;
    let _ada = invited_to_move(&server, &phone).await;

    let page = fs::read_to_string(bundle.join("index.html")).unwrap();
    let loader = page.split('"').find(|part| part.starts_with("assets/loader.")).unwrap();
    let upgraded = fs::read_to_string(bundle.join(loader)).unwrap() + "window.upgraded = true;";
    fs::write(bundle.join("assets/loader.0123456789ab.js"), upgraded).unwrap();
    fs::write(bundle.join("index.html"), page.replace(loader, "assets/loader.0123456789ab.js")).unwrap();
    phone.reload().await;
    let screen = phone.until("the seat", can_flip).await;
    assert_eq!(phone.eval("window.upgraded").await, true);
    let face = flip(&phone, Hands::Pointer, screen.cells().next().unwrap()).await;
    phone.sees(&format!("{face}, row 1, column 1")).await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn at_20_megabits_a_progress_bar_leads_to_a_playable_board() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let bytes_a_second = 20_000_000 / 8;
    let link = json!({"offline": false, "latency": 20, "downloadThroughput": bytes_a_second, "uploadThroughput": bytes_a_second});
    phone.call("Network.emulateNetworkConditions", link).await;
    let note = "window.shares = []; new MutationObserver(() => {
        shares.push(document.querySelector('progress')?.position);
        if (document.querySelector('#mirror')?.textContent.includes('Face down')) window.playable ??= performance.now();
    }).observe(document, {subtree: true, childList: true, attributes: true})";
    phone.before_each_page(note).await;
    let _ada = invited_to_move(&server, &phone).await;

    assert_eq!(
        phone
            .eval("[shares.some((share) => share > 0 && share < 1), shares.includes(1), loading.hidden]")
            .await,
        json!([true, true, true])
    );
    let fetched = "performance.getEntriesByType('resource')";
    assert_eq!(
        phone.eval(&format!("{fetched}.every((it) => it.name.startsWith(location.origin))")).await,
        true
    );
    let program = phone
        .eval(&format!("{fetched}.filter((it) => it.name.endsWith('.wasm')).map((it) => it.transferSize)"))
        .await;
    assert_eq!(program.as_array().unwrap().len(), 1);
    println!("{} bytes, and playable after {} ms", program[0], phone.eval("Math.round(playable)").await);
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_browser_without_webgl2_is_told_why() {
    let _turn = exclusive().await;
    let (server, browser) = (server().await, Browser::launch(PHONE, 1.0, &["--disable-webgl2"]).await);
    browser.visit(&home(&server)).await;
    eventually("the reason shows", async || {
        browser.eval("document.body.innerText").await.to_string().contains("WebGL2")
    })
    .await;
    browser.picture("browser-no-webgl").await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers; a window makes the same tour"]
async fn every_screen_is_tidy_on_a_phone_either_way_up_and_on_a_laptop() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch([390, 750], 1.0, &[]).await);
    phone.visit(&home(&server)).await;
    phone.click("Playing as").await;
    phone.type_in(LONG_NAME).await;
    phone.click("Save").await;
    let tour = Tour {
        driver: &phone,
        server: server.address,
        sizes: &[[390, 750], [844, 340], [1366, 680]],
        prefix: "browser-",
    };
    tour.menus().await;
    tour.full_table().await;
    phone.assert_no_errors().await;
}
