//! Whatever a player asks for counts once and in order, or they are told, also on a link that is slow or breaks.

use std::{fs, time::Duration};

use flipshift_tests::{Client, TestServer, eventually};
use serde_json::{Value, json};

use crate::{
    exclusive,
    friends::{clicks, guest, impatient_server, room_now, room_of, two_pairs},
    invitation,
    line::{Line, State},
    player::can_flip,
    screen::Driver,
    window::{Window, computer},
    window_tests::host,
};

const SLOW: Duration = Duration::from_millis(700);

#[tokio::test]
async fn on_a_slow_link_every_tap_counts_and_a_new_name_just_changes() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let line = Line::late(server.address, SLOW).await;
    let window = Window::open(&data, "Ada", &["--server", &line.address.to_string()]).await;
    let mut bo = guest_after_three_taps(&window, &server).await;
    window.click("Room options").await;
    window.click("Let others watch").await;
    window.click("Allow chat").await;
    let off = json!({"chat": false, "watching": false, "listed": false});
    eventually("both are off", async || room_now(&mut bo).await["options"] == off).await;
    window.key("Escape").await;

    window.click_for("Start with 2", "Your turn").await;
    let calls = line.calls_made();
    for label in ["Menu", "Settings", "Change name"] {
        window.click(label).await;
    }
    window.fill_in("Zoe").await;
    window.key("Return").await;
    window.sees("Zoe: 0 pairs").await;
    assert_eq!(line.calls_made(), calls);
}

async fn guest_after_three_taps(window: &Window, server: &TestServer) -> Client {
    let link = host(window).await;
    for _ in 0..3 {
        window.click("Seats: more").await;
    }
    let mut watcher = Client::named(server.address, "Cy").await;
    watcher.watch(&link[link.len() - 6..]).await;
    eventually("five seats", async || room_now(&mut watcher).await["seats"].as_array().unwrap().len() == 5)
        .await;
    guest("Bo", server.address, &link).await
}

#[tokio::test]
async fn slides_and_an_undo_count_in_their_order_and_a_game_with_points_is_not_given_up_unasked() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let line = Line::late(server.address, SLOW).await;
    let game = json!({"mode": "2048", "size": 3, "undo": true, "start": [0, 0, 0, 0, 64, 64, 0, 0, 0]});
    let mut watcher = room_of_one(&server, game).await;
    let window = Window::open(&data, "Bo", &[&invitation(line.address, &watcher), "--size", "360x640"]).await;
    window.sees("0 moves").await;
    watcher.watch(&watcher.room()).await;
    window.key("Up").await;
    window.click("Undo").await;
    window.key("Left").await;
    watcher.until(|message| message["events"][0]["dir"] == "left").await;
    window.sees("Bo: 128 points").await;
    let room = room_now(&mut watcher).await;
    assert_eq!(
        (&room["ply"], &room["turns"], &room["board"]["cells"][3]),
        (&json!(2), &json!(1), &json!({"points": 128}))
    );

    window.press("New game").await;
    window.sees("with its 128 points").await;
    window.check("new-game").await;
    window.key("space").await;
    window.until("the game", |screen| !screen.says("Start a new game?")).await;
    assert_eq!(room_now(&mut watcher).await["turns"], 1);
    window.click("New game").await;
    window.click_for("Start again", "0 moves").await;
}

/// Someone who has made a room for one and left it, so that its link starts the game.
async fn room_of_one(server: &TestServer, game: Value) -> Client {
    let mut maker = Client::named(server.address, "Ada").await;
    maker.ask(json!({"type": "create", "game": game, "seats": 1})).await;
    maker.send(json!({"type": "leave"})).await;
    maker.until(|message| message["type"] == "left").await;
    maker
}

#[tokio::test]
async fn a_line_arrives_once_or_is_marked_and_a_leave_outlasts_the_window() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let (line, mut ada) =
        (Line::to(server.address).await, room_of("Ada", server.address, two_pairs(), 2).await);
    let window = Window::open(&data, "Bo", &[&invitation(line.address, &ada), "--size", "360x640"]).await;
    window.click("Chat").await;
    let say = async |text: &str| {
        window.click("Message").await;
        window.fill_in(text).await;
        window.key("Return").await;
        window.sees(&format!("Sending: {text}")).await;
    };
    line.set(State::OneWay);
    say("One").await;
    ada.until(|message| message["text"] == "One").await;
    line.cut().await;
    line.set(State::Up);
    window.until("its confirmation", |screen| screen.says("Bo: One") && !screen.says("Sending")).await;

    line.cut().await;
    say("Two").await;
    ada.send(json!({"type": "options", "chat": false})).await;
    room_now(&mut ada).await;
    line.set(State::Up);
    window.hears("Your message was not sent").await;
    ada.send(json!({"type": "options", "chat": true})).await;
    window.click_for("Chat", "Not sent: Two").await;
    window.check("chat-not-sent").await;
    window.click_for("Send again", "Bo: Two").await;
    room_now(&mut ada).await;
    let heard =
        |text: &str| ada.heard.iter().filter(|it| it.contains(&format!(r#""text":"{text}""#))).count();
    assert_eq!([heard("One"), heard("Two")], [1, 1]);

    // Of two lines that are on their way when the window closes, the first has arrived.
    line.set(State::OneWay);
    say("Three").await;
    say("Four").await;
    window.fill_in("Fi").await;
    ada.until(|message| message["text"] == "Three").await;
    window.ask_to_close();
    window.exit_status().await;
    line.cut().await;
    line.set(State::Up);
    let window = Window::open(&data, "Bo", &[&invitation(line.address, &ada), "--size", "360x640"]).await;
    window.click_for("Chat", "Bo: Three").await;
    let screen = window.sees("Not sent: Four").await;
    assert!(!screen.says("Not sent: Three"));
    assert_eq!(screen.control("Message").unwrap().value, "Fi");

    line.cut().await;
    window.click("Menu").await;
    window.click_for("Leave", "Leave the game?").await;
    window.click_for("Leave", "Play a friend").await;
    window.ask_to_close();
    window.exit_status().await;
    assert_eq!(room_now(&mut ada).await["phase"], "playing");
    line.set(State::Up);
    let _window = Window::open(&data, "Bo", &[]).await;
    eventually("the seat is free", async || room_now(&mut ada).await["seats"][1].is_null()).await;
    let profile = data.path().join("profiles/1/profile.json");
    let departures =
        || serde_json::from_slice::<Value>(&fs::read(&profile).unwrap()).unwrap()["departures"].take();
    eventually("that is noted", async || departures() == json!([])).await;
}

#[tokio::test]
async fn a_second_device_is_offered_its_seat_and_two_who_shared_one_move_over_while_it_is_open() {
    let _turn = exclusive().await;
    let (server, old, new) = (impatient_server().await, computer(two_pairs()), computer(two_pairs()));
    let ghost = room_of("Ada", server.address, two_pairs(), 2).await;
    let link = invitation(server.address, &ghost);
    drop(ghost);
    eventually("the room sleeps", async || server.rooms_awake() == 0).await;
    let old = Window::open(&old, "Ada", &[&link, "--size", "360x640"]).await;
    assert!(old.sees("Are you new here?").await.control("Join the game").is_some());
    old.key("Tab").await;
    old.check("trouble-been-here").await;
    old.click_for("Ask for Ada's seat", "Ada: Host · You").await;
    old.click("Add a player on this device").await;
    old.fill_in("Cy").await;
    old.key("Return").await;
    clicks(&old, &[0, 1]).await;

    let new = Window::open(&new, "Ada", &[&link, "--size", "360x640"]).await;
    new.sees("keep the game open there").await;
    new.key("Tab").await;
    new.check("trouble-move-over").await;
    new.click("Move both seats here").await;
    for name in ["Ada", "Cy"] {
        old.sees(&format!("asks for {name}'s seat")).await;
        old.click("Allow").await;
    }
    old.sees("Your seat has moved").await;
    new.until("Cy's turn", |screen| screen.says("Cy's turn") && can_flip(screen)).await;
}
