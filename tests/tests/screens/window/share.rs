//! Inviting a friend on another network, through a relay on loopback.

use flipshift_tests::TestRelay;

use crate::{prelude::*, support::share::*};

/// The profile is written in the background, so this waits for it before it kills the window.
async fn kill_once_stored(window: Window, data: &TempDir, has_agreed: bool) {
    let profile = || fs::read_to_string(data.path().join("profiles/1/profile.json")).unwrap_or_default();
    let is_stored = || profile().parse::<Value>().is_ok_and(|it| it["sharing"].is_null() != has_agreed);
    eventually("the choice is stored", async || is_stored()).await;
    drop(window);
}

#[tokio::test]
async fn asks_once_shares_until_it_is_stopped_and_always_says_how_that_stands() {
    let (mut relay, data) = (TestRelay::start().await, profile_with(three_pairs()));
    let (flags, far) = (relay.flags(), format!("{}/r/", relay.url()));
    let flags = flags.each_ref().map(String::as_str);
    let window = Window::open(&data, "Ada", &flags).await;
    let local = host_room(&window).await;
    window.click_for("Friend elsewhere?", &format!("Whoever runs the relay {}", relay.ssh.ip())).await;
    check_at_each_size(&window, "consent").await;
    assert!(relay.logins().is_empty());

    relay.kill().await;
    let screen = window.click_for("Agree and share", "cannot be reached").await;
    assert!(screen.says(&local) && screen.says("this computer only"));
    check_at_each_size(&window, "down").await;
    relay.start_again().await;
    let link = link_with(&window, &far).await;
    window.sees("It goes through 127.").await;
    check_at_each_size(&window, "open").await;
    window.click("Copy link").await;
    assert_eq!(window.clipboard(), link);

    window.click("Seats: more").await;
    let mut bo = join_room("Bo", relay.site, &link).await;
    assert_eq!(bo.refusal(json!({"type": "create", "game": three_pairs()})).await, "not_allowed");
    window.click_for("Start with 2", "Face down").await;
    window.click_each(&["Menu", "Settings", "Stop sharing"]).await;
    assert_eq!(bo.closed().await, Some(1001));
    window.click("Change friends elsewhere").await;
    window.click("Agree and share").await;
    eventually("the link works", async || Client::try_connect(relay.site).await.is_ok()).await;
    let mut bo = bo.again(relay.site).await;

    // The same link works after a restart, before the host has clicked anything.
    kill_once_stored(window, &data, true).await;
    bo.closed().await;
    let window = Window::open(&data, "Ada", &flags).await;
    eventually("the link works", async || Client::try_connect(relay.site).await.is_ok()).await;
    let mut bo = bo.again(relay.site).await;

    let next = host_room(&window).await;
    assert!(next.starts_with(&far) && next != link, "{next}");
    eventually("one click copies it", async || window.clipboard() == next).await;
    window.click_for("Stop sharing", "Friend elsewhere?").await;
    assert!(!window.screen().await.says(&far));
    assert_eq!(bo.closed().await, Some(1001));

    kill_once_stored(window, &data, false).await;
    let logins = relay.logins().len();
    let window = Window::open(&data, "Ada", &flags).await;
    assert!(!host_room(&window).await.starts_with(&far));
    assert_eq!(relay.logins().len(), logins);
}

#[tokio::test]
async fn takes_consent_to_one_relay_for_no_other_and_settings_can_withdraw_it() {
    let (relay, other, data) = (TestRelay::start().await, TestRelay::start().await, TempDir::new().unwrap());
    let open = async |relay: &TestRelay| {
        Window::open(&data, "Ada", &relay.flags().each_ref().map(String::as_str)).await
    };
    let window = open(&relay).await;
    host_room(&window).await;
    window.click("Friend elsewhere?").await;
    window.click("Agree and share").await;
    let link = link_with(&window, relay.url().as_str()).await;
    eventually("agreeing copies the link", async || window.clipboard() == link).await;
    kill_once_stored(window, &data, true).await;

    let window = open(&other).await;
    host_room(&window).await;
    assert!(window.screen().await.says("Friend elsewhere?") && other.logins().is_empty());
    drop(window);

    let window = open(&relay).await;
    window.click_for("Settings", "Friends elsewhere come through").await;
    check_at_each_size(&window, "settings").await;
    window.click("Stop sharing").await;
    window.click("Close").await;
    assert!(!host_room(&window).await.starts_with(relay.url().as_str()));
}
