//! Challenges and the daily deal.

use fastrand::Rng;
use std::time::UNIX_EPOCH;

use crate::prelude::*;

/// From Home, by a code or a link.
async fn open(window: &Window, text: &str) {
    window.click("Join").await;
    window.fill_in(text).await;
    window.key("Return").await;
}

#[tokio::test]
async fn three_clicks_make_a_link_and_a_friend_takes_it_up_later_on_the_same_computer_s_server() {
    let data = profile_with(two_pairs());
    let window = Window::open(&data, "Ada", &[]).await;
    make_challenge(&window).await;
    window.hears("Invitation copied").await;
    let link = window.clipboard();
    let (server, code) = link.strip_prefix("http://").unwrap().split_once("/c/").unwrap();
    window.check("window-challenge").await;
    window.click("Play it yourself").await;
    play_until(&window, Input::Pointer, |screen| screen.control("Share result").is_some()).await;
    window.click("Share result").await;
    window.hears("Copied: Beat my ").await;
    assert!(window.clipboard().contains(" turns (par "), "{}", window.clipboard());

    window.click_for("Standings", "1. Ada").await;
    Client::entrant(server.parse().unwrap(), "Bo", code).await.finish_attempt(&mut Rng::with_seed(0)).await;
    window.sees("2 of 2 finished").await;
    window.click("Back").await;
    open_challenges(&window).await;
    window.sees("Ada's challenge: Made by you · Open").await;
    back_to_home(&window).await;

    window.click_for("Today's deal", "The next deal comes in").await;
    window.check("window-today").await;
    window.click("Play").await;
    let screen = window.until("the deal", can_flip).await;
    assert!(screen.cells().count() == 20 && screen.says("0 turns · par"));
    let first = flip(&window, Input::Pointer, screen.cells().next().unwrap()).await;
    window.click_each(&["Menu", "Finish later"]).await;
    window.click_for("Continue Deal of", &first).await;
    window.ask_to_close();
    window.sees("A challenge or homework of yours is open").await;
}

#[tokio::test]
async fn a_code_from_the_wall_opens_the_challenge_whose_page_outlasts_a_cut_and_2048_shows_its_time() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let (proxy, mut owner) = (Proxy::to(server.address).await, Client::named(server.address, "Cy").await);
    let tiles = owner.challenge(json!({"game": {"mode": "2048", "minutes": 2}})).await;
    let window = Window::on(proxy.address, &data, "Ada").await;
    open(&window, &tiles.to_lowercase()).await;
    window.sees("2048 · 4 × 4 · 2 min").await;
    proxy.cut().await;
    Client::entrant(server.address, "Bo", &tiles).await;
    window.sees("Reconnecting").await;
    proxy.set(Traffic::Up);
    window.sees("Bo: Ready").await;
    window.click_for("Play", "2:00 left").await;
    window.key("Left").await;
    window.key("Right").await;
    window.sees("1:5").await;
    owner.ask(json!({"type": "close_challenge", "challenge": tiles})).await;
    window.sees("Place 1 of 1.").await;
    window.check("window-closed").await;

    window.click("Home").await;
    window.click("Play a friend").await;
    window.click("Start alone").await;
    click_cards(&window, &[0, 3, 1, 2]).await;
    window.click_for("Challenge a friend", "Make the link").await;
    window.click_for("Back", "All pairs found!").await;
    window.click_for("Challenge a friend", "Make the link").await;
    window.click_for("Make the link", "Memory · 2 pairs · Par 3").await;
}

#[tokio::test]
async fn the_start_reaches_a_pupil_on_any_screen_and_a_classmate_s_links_lead_to_the_challenge() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let mut owner = Client::named(server.address, "Cy").await;
    let window = Window::on(server.address, &data, "Ada").await;
    window.resize([360, 640]).await;
    let mut code = String::new();
    for stays_on_standings in [true, false] {
        let game = two_pairs();
        code = owner.challenge(json!({"game": game, "title": "Class 4b", "hold": true})).await;
        open(&window, &code).await;
        window.click_for("I am here", "You are in, Ada").await;
        window.click_for("Standings", "Ada: Ready").await;
        if !stays_on_standings {
            window.click("Back").await;
            window.click("Settings").await;
        }
        owner.ask(json!({"type": "start_challenge", "challenge": code})).await;
        if !stays_on_standings {
            window.hears("Class 4b: It ").await;
            window.picture("window-countdown").await;
            window.click("Go to the challenge").await;
        }
        window.until("the start", can_flip).await;
        window.click_each(&["Menu", "Finish later"]).await;
    }

    let mut bo = Client::entrant(server.address, "Bo", &code).await;
    bo.finish_attempt(&mut Rng::with_seed(0)).await;
    let replay = format!("http://{}/g/{}", server.address, bo.view().attempt.as_ref().unwrap().game.unwrap());
    for (link, reason, picture) in [
        (bo.room(), "someone's attempt at a challenge", "window-private-attempt"),
        (replay, "a challenge that is still open", "window-sealed-replay"),
    ] {
        open(&window, &link).await;
        window.sees(reason).await;
        window.check(picture).await;
        window.click_for("Go to the challenge", "1. Bo").await;
        window.click("Back").await;
    }
}

#[tokio::test]
async fn a_lost_answer_costs_no_title_and_makes_one_challenge_and_another_day_s_deal_leads_to_one_s_own() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let proxy = Proxy::delayed(server.address, Duration::from_millis(1500)).await;
    let in_kiribati = [("TZ", "<+14>-14")];
    let window =
        Window::open_with(&in_kiribati, &data, "Ada", &["--server", &proxy.address.to_string()]).await;
    window.resize([360, 640]).await;
    let mut bo = Client::named(server.address, "Bo").await;
    let dates = bo.ask(json!({"type": "today", "date": ""})).await["message"].take();
    let (_, west) = dates.as_str().unwrap().split_once(" from ").unwrap();
    let earlier = bo.ask(json!({"type": "today", "date": west[..10]})).await;
    open(&window, earlier["code"].as_str().unwrap()).await;
    assert!(window.sees("another day's deal").await.control("Play").is_none());
    window.check("window-another-day").await;
    window.click_for("Go to today's deal", "The next deal comes in").await;
    let day_there = (UNIX_EPOCH.elapsed().unwrap().as_secs() + 14 * 3600) / 86_400;
    assert_eq!(server.number("SELECT max(day) FROM challenges"), day_there);
    window.click("Back").await;

    let has_title = |screen: &Screen| screen.items.iter().any(|item| item.value == "Class 4b");
    let made = || server.number("SELECT count(*) FROM challenges WHERE day IS NULL");
    open_challenges(&window).await;
    window.click("Title").await;
    window.fill_in("Class 4b").await;
    let lose_the_answer = async {
        eventually("the server has made it", async || made() == 1).await;
        proxy.cut().await;
    };
    tokio::join!(window.click("Make the link"), lose_the_answer);
    window.sees("Try again").await;
    proxy.set(Traffic::Up);
    window.click("Back").await;
    window.until("the title", has_title).await;
    window.click_for("Make the link", "Nobody has come yet").await;
    assert_eq!(made(), 1);

    // Two taps that are both made before either is answered.
    let code = window.screen().await.link().rsplit('/').next().unwrap().to_owned();
    bo.enter(&code).await;
    window.click_for("Bo: Ready", "Hide the name").await;
    window.click("Hide the name").await;
    window.click("Strike").await;
    let both = "SELECT sum(struck + name_struck) FROM entries";
    eventually("both count", async || server.number(both) == 2).await;
    window.click("Done").await;
    window.click("Back").await;
    open_challenges(&window).await;
    assert!(!has_title(&window.sees("Class 4b: Made by you").await));
}
