//! History, watching, the review and replays.

use flipshift_tests::players::{beat, meet, one_pair_each, tie, until_phase};

use crate::prelude::*;

pub const LAPTOP_AND_PHONE: [[i32; 2]; 3] = [[1440, 900], [568, 320], [320, 568]];

/// Two that the game suggests, and two that differ only at their ends.
pub const NAMES: [&str; 5] =
    ["Мудрая Черепаха", "Clever Dolphin", "Maximiliana Wilhelmina A", "Maximiliana Wilhelmina B", "Bo"];

pub fn count(screen: &Screen, start: &str) -> usize {
    screen.labels().iter().filter(|label| label.starts_with(start)).count()
}

#[tokio::test]
async fn a_long_history_loads_as_it_scrolls_and_keeps_its_place_behind_a_replay() {
    let server = plain_server().await;
    let mut ada = Client::named(server.address, "Ada").await;
    beat(&mut ada, &mut Client::named(server.address, "First").await).await;
    let mut friends = Vec::new();
    for name in NAMES {
        friends.push(Client::named(server.address, name).await);
    }
    for round in 0..32 {
        let friend = &mut friends[round % NAMES.len()];
        match round % 3 {
            0 => _ = beat(&mut ada, friend).await,
            1 => _ = beat(friend, &mut ada).await,
            _ => {
                meet(&mut ada, friend, one_pair_each()).await;
                tie(&mut ada, friend).await;
                until_phase([&mut ada, friend], Phase::Finished).await;
            }
        }
    }
    let (window, _data) = window_of(&ada, &server, PADDED, &[]).await;
    let tour = Tour { driver: &window, server: server.address, sizes: &LAPTOP_AND_PHONE, prefix: "lists-" };
    window.click_for("History", "More rows").await;
    tour.check("history").await;
    assert!(count(&window.still().await, "Replay: ") < 20);
    window.click_for("Replay: Won: First", "Step ").await;
    window.click_for("Review", "Pairs that could have been known").await;
    tour.check("review").await;
    window.click_each(&["Close the review", "Close the replay"]).await;
    window.until("the same place", |it| it.control("Replay: Won: First").is_some_and(Item::in_sight)).await;

    window.click_for("Friends", "Bo: ").await;
    tour.check("friends").await;
    window.click_for("Clever Dolphin: ", "Last games").await;
    tour.check("friend").await;
}

#[tokio::test]
async fn plays_a_bot_watches_a_game_and_opens_its_replay() {
    let (server, data) = (lobby_server(false).await, tempdir().unwrap());
    let window = Window::on(server.address, &data, "Cy").await;
    let tour =
        Tour { driver: &window, server: server.address, sizes: &[[360, 640], [1280, 720]], prefix: "" };
    tour.play_a_bot().await;
    let game = tour.watch_and_replay(async |text| window.fill_in(text).await).await;

    window.click("Copy the replay's link").await;
    let link = format!("http://{}/g/{game}", server.address);
    eventually("the link is copied", async || window.clipboard() == link).await;
    let elsewhere = tempdir().unwrap();
    let stranger = Window::open(&elsewhere, "Di", &[&link]).await;
    stranger.sees("Ada: 2 pairs").await;
}
