//! A challenge to a friend who plays later, and the deal of the day with no network.

use fastrand::Rng;
use flipshift_tests::{Client, TestServer};
use serde_json::json;

use crate::{
    exclusive,
    friends::{clicks, two_pairs},
    line::{Line, State},
    player::{Hands, can_flip, flip, play_until},
    screen::Driver,
    window::{Window, computer},
};

#[tokio::test]
async fn two_clicks_make_a_link_and_a_friend_takes_it_up_later_on_the_same_computer_s_server() {
    let _turn = exclusive().await;
    let data = computer(two_pairs());
    let window = Window::open(&data, "Ada", &[]).await;
    window.click("Challenge a friend").await;
    window.click("Make the link").await;
    window.hears("Invitation copied").await;
    let link = window.clipboard();
    let (server, code) = link.strip_prefix("http://").unwrap().split_once("/c/").unwrap();
    window.check("window-challenge").await;
    window.click("Play it yourself").await;
    play_until(&window, Hands::Pointer, |screen| screen.control("Share result").is_some()).await;
    window.click("Share result").await;
    window.hears("Copied: Beat my ").await;
    assert!(window.clipboard().contains(" turns (par "), "{}", window.clipboard());

    window.click_for("Standings", "1. Ada").await;
    Client::entrant(server.parse().unwrap(), "Bo", code).await.finish_attempt(&mut Rng::with_seed(0)).await;
    window.sees("2 of 2 finished").await;
    window.click("Back").await;
    window.click_for("Challenge a friend", "Ada's challenge: Made by you · Open").await;
    window.click("Back").await;

    window.click_for("Today's deal", "The next deal comes in").await;
    window.check("window-today").await;
    window.click("Play").await;
    let screen = window.until("the deal", can_flip).await;
    assert!(screen.cells().count() == 20 && screen.says("0 turns · par"));
    let first = flip(&window, Hands::Pointer, screen.cells().next().unwrap()).await;
    window.click("Menu").await;
    window.click("Finish later").await;
    window.click_for("Continue Deal of", &first).await;
    window.ask_to_close();
    window.sees("A challenge of yours is open").await;
}

#[tokio::test]
async fn a_code_from_the_wall_opens_the_challenge_whose_page_outlasts_a_cut_and_2048_shows_its_time() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let (line, mut owner) = (Line::to(server.address).await, Client::named(server.address, "Cy").await);
    let tiles = owner.challenge(json!({"game": {"mode": "2048", "minutes": 2}})).await;
    let window = Window::open(&data, "Ada", &["--server", &line.address.to_string()]).await;
    window.click("Join").await;
    window.fill_in(&tiles.to_lowercase()).await;
    window.key("Return").await;
    window.sees("2048 · 4 × 4 · 2 min").await;
    line.cut().await;
    Client::entrant(server.address, "Bo", &tiles).await;
    window.sees("Reconnecting").await;
    line.set(State::Up);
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
    clicks(&window, &[0, 3, 1, 2]).await;
    window.click_for("Challenge a friend", "Make the link").await;
    window.click_for("Make the link", "Memory · 2 pairs · Par 3").await;
}
