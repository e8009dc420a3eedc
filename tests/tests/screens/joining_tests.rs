//! Every way into a room, and every way that it can fail.

use std::{net::TcpListener, process::Command};

use flipshift_tests::{Client, TestServer, built_binary};
use serde_json::json;
use tempfile::tempdir;

use crate::{
    exclusive,
    friends::impatient_server,
    invitation,
    player::can_flip,
    screen::Driver,
    window::{Window, copy_of},
    window_tests::host,
};

async fn try_joining(window: &Window, text: &str, answer: &str) {
    window.fill_in(text).await;
    window.click_for("Join the game", answer).await;
}

#[tokio::test]
async fn each_failure_says_so_and_offers_the_next_step() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, tempdir().unwrap());
    let [ada, _bo] = Client::pair(server.address, json!({"mode": "memory"})).await;
    let window = Window::open(&data, "Cy", &["K7QF"]).await;
    window.sees("6 letters and digits").await;

    try_joining(&window, "k7qf2m", "That code needs its link").await;
    window.check("trouble-code").await;
    window.click("Enter the link").await;
    try_joining(&window, &format!("{}/K7QF2M", server.address), "No such room").await;
    window.click("Check the invitation").await;
    let _copied = window.copy(&format!("Join me!\n<{}>", invitation(server.address, &ada))).await;
    window.click_for("Paste", "This room is full").await;
    window.click("Home").await;

    // Nothing else takes ports on this loopback address, so it stays closed.
    let closed = TcpListener::bind("127.0.76.1:0").unwrap().local_addr().unwrap();
    window.click("Join").await;
    try_joining(&window, &format!("{closed}/K7QF2M"), "nothing is listening there").await;
    assert!(window.screen().await.control("Try again").is_some());
}

#[tokio::test]
async fn a_bare_code_finds_another_window_on_this_computer() {
    let _turn = exclusive().await;
    let data = tempdir().unwrap();
    let (ada, bo) = (Window::open(&data, "Ada", &[]).await, Window::open(&data, "Bo", &[]).await);
    let link = host(&ada).await;
    bo.click("Join").await;
    try_joining(&bo, &link[link.len() - 6..].to_lowercase(), "Ada: 0 pairs").await;
}

#[tokio::test]
async fn a_new_device_claims_its_seat_and_an_older_window_steps_aside() {
    let _turn = exclusive().await;
    let (server, phone) = (impatient_server().await, tempdir().unwrap());
    let [ada, mut bo] = Client::pair(server.address, json!({"mode": "memory"})).await;
    let link = invitation(server.address, &ada);
    drop(ada);
    bo.until(|message| message["events"][0]["event"] == "presence").await;

    let older = Window::open(&phone, "Ada", &[&link]).await;
    older.click_for("Ask for Ada's seat", "another player can agree").await;
    bo.until(|message| message["events"][0]["event"] == "claim").await;
    bo.send(json!({"type": "answer_claim", "seat": 0, "accept": true})).await;
    older.until("the seat", can_flip).await;

    let copy = copy_of(&phone);
    let newer = Window::open(&copy, "Ada", &[&link]).await;
    newer.until("the seat", can_flip).await;
    older.click_for("Play here instead", "Your turn").await;
    newer.sees("Playing in another window").await;
}

#[tokio::test]
async fn a_player_answers_a_claim_and_removes_a_quitter() {
    let _turn = exclusive().await;
    let server = impatient_server().await;
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(json!({"type": "create", "game": {"mode": "memory"}})).await;
    let (data, room) = (tempdir().unwrap(), ada.room());
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada)]).await;
    window.sees("Ada's turn").await;
    drop(ada);
    window.sees("Ada is away").await;
    window.picture("away").await;

    let mut stranger = Client::named(server.address, "Eve").await;
    stranger.ask(json!({"type": "claim", "room": room, "seat": 0})).await;
    window.click("Decline").await;
    assert_eq!(stranger.next().await["code"], "claim_refused");
    window.click_for("Remove Ada", "You win!").await;
}

#[test]
fn a_bad_flag_gets_one_line_that_names_it() {
    let output =
        Command::new(built_binary("flipshift")).args(["--server", "ftp://example.org"]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(said.lines().count() == 1 && said.contains("--server") && said.contains("not ftp"), "{said}");
}
