//! Leaving, coming back and sharing a device each keep their meaning when the connection fails.

use std::net::TcpListener;

use flipshift_tests::{Client, TestServer, eventually};
use serde_json::json;

use crate::{
    exclusive,
    friends::{clicks, guest, impatient_server, room_now, room_of, two_pairs},
    invitation,
    line::{Line, State},
    player::can_flip,
    screen::{Driver, Screen},
    window::{Window, computer, copy_of},
    window_tests::host,
};

#[tokio::test]
async fn a_player_whose_leaving_went_unanswered_stays_left() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let (line, mut ada) =
        (Line::to(server.address).await, room_of("Ada", server.address, two_pairs(), 3).await);
    let window = Window::open(&data, "Bo", &[&invitation(line.address, &ada)]).await;
    window.click_for("Leave the room", "Leave the room?").await;
    line.set(State::OneWay);
    window.click_for("Leave", "Play a friend").await;
    eventually("the seat is free", async || room_now(&mut ada).await["seats"][1].is_null()).await;
    // One more player would now fill the room, and start a game.
    let _cy = guest("Cy", server.address, &ada.room()).await;

    line.cut().await;
    let before = line.calls_made();
    line.set(State::Up);
    eventually("it has called again", async || line.calls_made() > before && line.open_calls() == 0).await;
    let room = room_now(&mut ada).await;
    assert_eq!((&room["phase"], &room["seats"][2]), (&json!("waiting"), &json!(null)));
}

#[tokio::test]
async fn two_who_share_a_device_come_back_together_and_are_told_apart_on_going() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let line = Line::to(server.address).await;
    let window = Window::open(&data, "Ada", &["--server", &line.address.to_string()]).await;
    host(&window).await;
    window.click("Add a player on this device").await;
    window.fill_in("Cy").await;
    window.key("Return").await;
    clicks(&window, &[0, 1]).await;
    let cy_can_move =
        |screen: &Screen| screen.says("Cy's turn") && can_flip(screen) && !screen.says("Offline");
    window.until("Cy's turn", cy_can_move).await;

    window.click("Menu").await;
    window.click("Finish later").await;
    line.cut().await;
    window.click_for("Continue Memory", "No connection").await;
    line.set(State::Up);
    window.click("Try again").await;
    window.until("both, after a failed dial", cy_can_move).await;

    let copy = copy_of(&data);
    let other = Window::open(&copy, "Ada", &[]).await;
    other.click("Continue Memory").await;
    other.until("both, in the other window", cy_can_move).await;
    window.click("Play here instead").await;
    window.until("both, back here", cy_can_move).await;
    drop(other);

    window.click("Menu").await;
    window.click_for("Leave", "Leaving resigns the game for Ada and Cy").await;
    window.check("leave-shared").await;
    window.click("Stay").await;
    window.click("Menu").await;
    window.click_for("Resign", "Ada resigns").await;
    window.check("resign-shared").await;
    assert!(window.click_for("Cy resigns", "Ada wins!").await.says("Cy resigned."));
}

#[tokio::test]
async fn after_a_change_of_server_the_new_one_is_dialled_and_its_invitation_is_really_copied() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    // Nothing else takes ports on this loopback address, so it stays closed.
    let closed = TcpListener::bind("127.0.76.1:0").unwrap().local_addr().unwrap();
    let window = Window::open(&data, "Ada", &["--server", &closed.to_string()]).await;
    window.click_for("Play a friend", "nothing is listening there").await;
    window.click("Change the server").await;
    window.fill_in(&server.address.to_string()).await;
    window.click("Save").await;
    let link = window.click_for("Try again", "/r/").await.find("http").unwrap().label.clone();
    assert!(link.starts_with(&format!("http://{}/r/", server.address)), "{link}");

    window.click("Leave the room").await;
    window.resize([640, 320]).await;
    let link = host(&window).await;
    window.hears("Invitation copied").await;
    assert_eq!(window.clipboard(), link);
}

#[tokio::test]
async fn a_guest_is_told_when_chat_goes_off_and_a_banner_neither_covers_a_card_nor_takes_a_tap_at_once() {
    let _turn = exclusive().await;
    let server = impatient_server().await;
    let (data, mut ada) = (computer(two_pairs()), room_of("Ada", server.address, two_pairs(), 2).await);
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada), "--size", "360x640"]).await;
    let before = window.until("the deal", |screen| screen.cells().count() == 4 && screen.still).await;
    ada.send(json!({"type": "options", "chat": false, "watching": true, "listed": false})).await;
    window.hears("The host turned chat off").await;

    let room = ada.room();
    drop(ada);
    let away = window.until("the banner", |it| it.control("Remove Ada").is_some() && it.still).await;
    assert!(away.cells().map(|card| card.rect).eq(before.cells().map(|card| card.rect)));
    window.check("away").await;

    let mut eve = Client::named(server.address, "Eve").await;
    eve.ask(json!({"type": "claim", "room": room, "seat": 0})).await;
    let fresh = window.sees("Allow").await;
    assert!(fresh.control("Allow").is_none() && fresh.control("Decline").is_none());
    window.until("the buttons", |screen| screen.control("Allow").is_some()).await;
    window.check("claim").await;
    window.click("Decline").await;
    assert_eq!(eve.next().await["code"], "claim_refused");
}
