//! The lobby and quick match.

use fastrand::Rng;

use super::history::{LAPTOP_AND_PHONE, NAMES, count};
use crate::prelude::*;

#[tokio::test]
async fn moves_no_other_button_on_learning_of_a_lobby() {
    let (games, data) = (tempdir().unwrap(), tempdir().unwrap());
    let server = ServerProcess::start(games.path(), &["--lobby"]);
    server.signal("STOP");
    let window = Window::on(server.address, &data, "Ada").await;
    window.click_for("Join", "Paste the link").await;
    let before = window.still().await;
    assert!(!before.says("Find a game"));
    server.signal("CONT");
    let after = window.sees("Find a game").await;
    for item in &before.items {
        assert!(after.items.contains(item), "{item:?} is not among {:?}", after.items);
    }
    Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" }.check("join-lobby").await;
}

#[tokio::test]
async fn offers_the_lobby_of_a_server_that_was_down_at_first() {
    let (games, data) = (tempdir().unwrap(), tempdir().unwrap());
    let address = ServerProcess::start(games.path(), &[]).address.to_string();
    let window = Window::open(&data, "Ada", &["--server", &address]).await;
    window.click_for("Play a friend", "nothing is listening there").await;
    let _server = ServerProcess::start(games.path(), &["--lobby", "--listen", &address]);
    window.click("Home").await;
    window.click_for("Join", "Find a game").await;
}

#[tokio::test]
async fn quick_match_can_be_cancelled_finds_a_stranger_and_offers_a_bot() {
    let (server, data) = (lobby_server(false).await, tempdir().unwrap());
    let window = Window::on(server.address, &data, "Ada").await;
    open_lobby(&window).await;
    window.click_for("Quick match: Memory", "Looking for an opponent").await;
    window.click("Cancel").await;
    window.click_for("Quick match: Shift Memory", "Looking for an opponent").await;
    let mut stranger = Client::named(server.address, "Bo").await;
    stranger.send(json!({"type": "quick_match", "mode": "shift"})).await;
    window.sees("Bo: 0 pairs").await;
    stranger.until(|message| message["phase"] == "playing").await;
    stranger.send(json!({"type": "resign"})).await;
    window.until("the result", is_over).await;
    window.click("Leave").await;
    window.click("History").await;
    window.click_for("Friends", "Bo: 1 won · 0 lost").await;
    window.click("Back").await;

    open_lobby(&window).await;
    window.click_for("Quick match: 2048", "Play the computer instead").await;
    window.check("searching").await;
    window.click_for("Play the computer instead", "Row 4").await;
    let bot_has_moved = |screen: &Screen| {
        screen
            .items
            .iter()
            .filter(|item| item.label.starts_with("Row"))
            .map(|row| 4 - row.label.matches("empty").count())
            .sum::<usize>()
            > 3
    };
    for key in ["Left", "Down", "Right", "Up"].iter().cycle().take(200) {
        if bot_has_moved(&window.sees("Your turn").await) {
            break;
        }
        window.key(key).await;
    }
    window.key("Escape").await;
    window.click("Resign").await;
    window.sees("Resign?").await;
    window.click("Resign").await;
    window.click_for("Replay", "tiles checked").await;
    window.sees("Row 4").await;
    window
        .until("the end of the replay", |screen| {
            step(screen).is_some_and(|(at, length)| at == length && at > 1)
        })
        .await;
}

#[tokio::test]
async fn the_lobby_and_the_standings_list_everyone_and_a_row_keeps_its_place() {
    let (server, data) = (lobby_server(false).await, profile_with(two_pairs()));
    let mut hosts = Vec::new();
    for number in 0..14 {
        let name = NAMES.get(number).map_or(format!("Host {number}"), |&it| it.into());
        let mut host = create_room(&name, server.address, two_pairs(), 2).await;
        host.ask(json!({"type": "options", "chat": true, "watching": true, "listed": true})).await;
        hosts.push(host);
    }
    let window = Window::on(server.address, &data, "Ada").await;
    let tour = Tour { driver: &window, server: server.address, sizes: &LAPTOP_AND_PHONE, prefix: "lists-" };
    open_lobby(&window).await;
    window.until("three pages as one list", |it| count(it, "Join: ") == 14).await;
    tour.check("lobby").await;
    let place = |screen: Screen| screen.find("Join: Bo").unwrap().rect;
    let before = place(window.still().await);
    hosts[1].answers(json!({"type": "leave"})).await;
    assert_eq!(place(window.until("one fewer", |it| !it.says("Join: Clever Dolphin")).await), before);
    back_to_home(&window).await;

    make_challenge(&window).await;
    let link = window.sees("http").await.link();
    let mut class = Vec::new();
    for number in 0..40 {
        let name = NAMES.get(number).map_or(format!("Pupil {number}"), |&it| it.into());
        let mut pupil = Client::entrant(server.address, &name, &link[link.len() - 6..]).await;
        if number < 7 {
            pupil.finish_attempt(&mut Rng::with_seed(number as u64 % 3)).await;
        }
        class.push(pupil);
    }
    window.sees("7 of 40 finished").await;
    tour.check("challenge").await;
    window.click_for("Projector", "Pupil 39").await;
    window.check("lists-projector").await;
    window.key("Escape").await;
    assert!(!window.sees("More rows").await.says("Pupil 39"));
    window.click_for("Pupil 39: Ready", "Hide the name").await;
}
