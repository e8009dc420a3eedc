//! A desktop that lets in a friend on another network.

use std::{fs, path::Path};

use flipshift_tests::{Client, DOMAIN, Host, Internet, RealRelay, Router, Speaks, TestRelay, eventually};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    browser::{Browser, web_dir},
    browser_tests::PHONE,
    exclusive,
    friends::guest,
    gallery::Tour,
    page::Page,
    player::{Hands, can_flip, flip, play_out},
    screen::{Driver, Screen},
    window::{Window, computer},
    window_tests::{host, standings},
};

pub fn three_pairs() -> Value {
    json!({"mode": "memory", "pairs": 3, "reveal_ms": 300})
}

async fn link_with(window: &Window, start: &str) -> String {
    window.until(start, |screen| screen.find(start).is_some()).await.find(start).unwrap().label.clone()
}

async fn tidy(window: &Window, name: &str) {
    let server = "127.0.0.1:0".parse().unwrap();
    Tour { driver: window, server, sizes: &[[640, 480], PHONE, [1280, 720]], prefix: "share-" }
        .stop(name)
        .await;
}

#[tokio::test]
async fn window_asks_once_shares_until_it_is_stopped_and_always_says_how_that_stands() {
    let _turn = exclusive().await;
    let (mut relay, data) = (TestRelay::start().await, computer(three_pairs()));
    let (flags, far) = (relay.flags(), format!("{}/r/", relay.url()));
    let flags = flags.each_ref().map(String::as_str);
    let window = Window::open(&data, "Ada", &flags).await;
    let local = host(&window).await;
    window.click_for("Friend elsewhere?", &format!("Whoever runs the relay {}", relay.ssh.ip())).await;
    tidy(&window, "consent").await;
    assert!(relay.logins().is_empty());

    relay.kill().await;
    let screen = window.click_for("Agree and share", "cannot be reached").await;
    assert!(screen.says(&local) && screen.says("this computer only"));
    tidy(&window, "down").await;
    relay.start_again().await;
    let link = link_with(&window, &far).await;
    window.sees("It goes through 127.").await;
    tidy(&window, "open").await;
    window.click("Copy link").await;
    assert_eq!(window.clipboard(), link);

    window.click("Seats: more").await;
    let mut bo = guest("Bo", relay.site, &link).await;
    assert_eq!(bo.refusal(json!({"type": "create", "game": three_pairs()})).await, "not_allowed");
    window.click_for("Start with 2", "Face down").await;
    for step in ["Menu", "Settings", "Stop sharing"] {
        window.click(step).await;
    }
    assert_eq!(bo.closed().await, Some(1001));
    window.click("Change friends elsewhere").await;
    window.click("Agree and share").await;
    eventually("the link works", async || Client::try_connect(relay.site).await.is_ok()).await;
    let mut bo = bo.again(relay.site).await;

    // The same link works after a restart, before the host has clicked anything.
    drop(window);
    bo.closed().await;
    let window = Window::open(&data, "Ada", &flags).await;
    eventually("the link works", async || Client::try_connect(relay.site).await.is_ok()).await;
    let mut bo = bo.again(relay.site).await;

    let next = host(&window).await;
    assert!(next.starts_with(&far) && next != link, "{next}");
    eventually("one click copies it", async || window.clipboard() == next).await;
    window.click_for("Stop sharing", "Friend elsewhere?").await;
    assert!(!window.screen().await.says(&far));
    assert_eq!(bo.closed().await, Some(1001));

    drop(window);
    let logins = relay.logins().len();
    let window = Window::open(&data, "Ada", &flags).await;
    assert!(!host(&window).await.starts_with(&far));
    assert_eq!(relay.logins().len(), logins);
}

#[tokio::test]
async fn window_takes_consent_to_one_relay_for_no_other_and_settings_can_withdraw_it() {
    let _turn = exclusive().await;
    let (relay, other, data) = (TestRelay::start().await, TestRelay::start().await, TempDir::new().unwrap());
    let open = async |relay: &TestRelay| {
        Window::open(&data, "Ada", &relay.flags().each_ref().map(String::as_str)).await
    };
    let window = open(&relay).await;
    host(&window).await;
    window.click("Friend elsewhere?").await;
    window.click("Agree and share").await;
    let link = link_with(&window, relay.url().as_str()).await;
    eventually("agreeing copies the link", async || window.clipboard() == link).await;
    drop(window);

    let window = open(&other).await;
    host(&window).await;
    assert!(window.screen().await.says("Friend elsewhere?") && other.logins().is_empty());
    drop(window);

    let window = open(&relay).await;
    window.click_for("Settings", "Friends elsewhere come through").await;
    tidy(&window, "settings").await;
    window.click("Stop sharing").await;
    window.click("Close").await;
    assert!(!host(&window).await.starts_with(relay.url().as_str()));
}

/// In the home, where it listens on all interfaces as it does for a player.
pub async fn window_at_home(internet: Internet, data: &TempDir, flags: &[String]) -> Window {
    let web = web_dir();
    let own = ["--listen", "0.0.0.0:7420", "--web-dir", web.to_str().unwrap()];
    let flags: Vec<&str> = flags.iter().map(String::as_str).chain(own).collect();
    Window::open_by(|client: &Path| internet.command(Host::Home, client), data, "Ada", &flags).await
}

/// A window that has been let in by the relay, and its link.
pub async fn shared_through(relay: &RealRelay, internet: Internet, data: &TempDir) -> (Window, String) {
    fs::copy(relay.certificate, data.path().join("trusted.pem")).unwrap();
    let window = window_at_home(internet, data, &relay.flags).await;
    assert!(host(&window).await.starts_with("http://192.168.1.20:7420/r/"));
    window.click("Friend elsewhere?").await;
    let screen = window.click_for("Agree and share", "Other ways").await;
    let screen = if screen.says("The relay") { screen } else { window.sees("The relay").await };
    window.picture("share-refused").await;
    relay.admit(&screen.find("The relay").unwrap().label);
    if screen.control("Try again").is_some() {
        window.click("Try again").await;
    }
    let link = link_with(&window, "https://").await;
    assert!(link.contains(DOMAIN));
    window.sees("This link works for anyone who has it").await;
    (window, link)
}

pub async fn phone_elsewhere(resolved_to: &str) -> Browser {
    Browser::launch(PHONE, 1.0, &[&format!("--host-resolver-rules=MAP *{DOMAIN} {resolved_to}")]).await
}

/// Plays a game, during which the relay is killed and started again.
async fn phone_finishes_a_game_through(mut relay: RealRelay, internet: Internet) {
    let data = computer(three_pairs());
    let (window, link) = shared_through(&relay, internet, &data).await;
    let phone = phone_elsewhere("11.0.0.2").await;
    phone.visit(&link).await;
    phone.click("Join the game").await;
    let is_dealt = |screen: &Screen| screen.still && screen.cells().count() == 6;
    let on_phone = phone.until("the deal", is_dealt).await;
    let on_desktop = window.until("the deal", |it| is_dealt(it) && can_flip(it) != can_flip(&on_phone)).await;
    let face = match can_flip(&on_phone) {
        true => flip(&phone, Hands::Pointer, on_phone.cells().next().unwrap()).await,
        false => flip(&window, Hands::Pointer, on_desktop.cells().next().unwrap()).await,
    };

    relay.kill();
    tokio::join!(window.sees("Friends elsewhere are cut off"), phone.sees("Reconnecting"));
    window.picture("share-cut-off").await;
    let restarted = std::time::Instant::now();
    relay.start().await;
    let is_back =
        |screen: &Screen| !screen.says("Reconnecting") && !screen.says("Offline") && screen.says(&face);
    tokio::join!(window.until("the same move", is_back), phone.until("the same move", is_back));
    println!("Both went on {:.1?} after the relay was started", restarted.elapsed());

    let (theirs, ours) = tokio::join!(play_out(&phone, Hands::Pointer), play_out(&window, Hands::Pointer));
    assert_eq!(standings(&theirs).len(), 2);
    assert_eq!(theirs.find("Ada: score").unwrap().label, ours.find("Ada: score").unwrap().label);
    assert_eq!(phone.eval("[isSecureContext, location.href]").await, json!([true, link]));

    phone.click("Leave").await;
    let home = phone.sees("You are a guest").await;
    assert!(
        home.control("Join").is_some()
            && home.control("Play").is_none_or(|it| it.label.starts_with("Playing as"))
    );
    phone.check("share-guest-home").await;
}

#[tokio::test]
async fn internet_a_phone_elsewhere_finishes_a_game_through_openssh_and_caddy() {
    let _turn = exclusive().await;
    let Some(internet) = Internet::enter() else { return };
    phone_finishes_a_game_through(RealRelay::openssh_behind_caddy(internet).await, internet).await;
}

#[tokio::test]
#[ignore = "sandhole is a long build: scripts/soak tunnel"]
async fn internet_a_phone_elsewhere_finishes_a_game_through_sandhole() {
    let _turn = exclusive().await;
    let Some(internet) = Internet::enter() else { return };
    phone_finishes_a_game_through(RealRelay::sandhole(internet).await, internet).await;
}

#[tokio::test]
async fn internet_a_window_chooses_among_its_addresses_and_then_asks_the_router() {
    let _turn = exclusive().await;
    let Some(internet) = Internet::enter() else { return };
    let (router, data) = (Router::start(internet, Speaks::Upnp).await, computer(three_pairs()));
    let window = window_at_home(internet, &data, &[]).await;
    assert!(host(&window).await.starts_with("http://192.168.1.20:7420/r/"));
    window.sees("for friends on this network").await;
    tidy(&window, "local").await;
    window.click_for("Choose the address", "several addresses").await;
    tidy(&window, "addresses").await;
    window.click_for("http://192.168.56.1", "http://192.168.56.1:7420/r/").await;

    window.click("Friend elsewhere?").await;
    window.click_for("Other ways", "is not encrypted").await;
    tidy(&window, "other-ways").await;
    window.click("Use the router").await;
    let link = link_with(&window, "http://11.0.0.3:7520/r/").await;
    window.sees("anyone who has it. It goes through your router").await;
    let mut bo = guest("Bo", "11.0.0.3:7520".parse().unwrap(), &link).await;
    bo.send(json!({"type": "create", "game": three_pairs()})).await;
    assert_eq!(bo.until(|message| message["type"] == "error").await["code"], "not_allowed");

    window.sees("Face down").await;
    window.ask_to_close();
    window.click("Pause and close").await;
    assert!(window.exit_status().await.success());
    assert_eq!(router.open_ports(), 0);
}

#[tokio::test]
async fn internet_a_window_s_network_makes_rooms_on_it_only_while_settings_allow_that() {
    let _turn = exclusive().await;
    let Some(_inside) = Internet::enter() else { return };
    let data = computer(three_pairs());
    let window = Window::open(&data, "Ada", &["--listen", "0.0.0.0:7420", "--size", "360x640"]).await;
    let (link, network) = (host(&window).await, "11.0.0.1:7420".parse().unwrap());
    let mut bo = guest("Bo", network, &link).await;
    let create = json!({"type": "create", "game": three_pairs()});
    let mut stranger = Client::named(network, "Cy").await;
    assert_eq!(stranger.refusal(&create).await, "not_allowed");

    window.click("Menu").await;
    window.click("Settings").await;
    window.click("Let this network make rooms here").await;
    window.check("network-may-create").await;
    eventually("it is allowed", async || stranger.ask(&create).await["type"] == "snapshot").await;
    window.click("Let this network make rooms here").await;
    eventually("it is refused again", async || stranger.ask(&create).await["code"] == "not_allowed").await;
    bo.send(json!({"type": "sync"})).await;
    assert_eq!(bo.until(|message| message["type"] == "snapshot").await["phase"], "playing");
}
