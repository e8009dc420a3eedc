//! Every way into a room, and every way that it can fail.

use flipshift_tests::built_binary;
use std::net::TcpListener;

use crate::prelude::*;

#[tokio::test]
async fn is_offered_watch_by_a_full_room() {
    let (server, data) = (plain_server().await, tempdir().unwrap());
    let [mut ada, mut bo] = Client::pair(server.address, json!({"mode": "2048", "size": 3})).await;
    let window = Window::open(&data, "Cy", &[&invitation(server.address, &ada)]).await;
    window.click_for("Watch", "1 watching").await;
    tokio::join!(play_at_random(&mut ada), play_at_random(&mut bo));
    assert_eq!(ada.view().phase, Phase::Finished);
    window.sees(&format!("Ada: score {}", ada.view().seat(0).unwrap().score)).await;
    window.click_for("Replay", "Fair deal").await;
}

async fn try_joining(window: &Window, text: &str, answer: &str) {
    window.fill_in(text).await;
    window.click_for("Join the game", answer).await;
}

#[tokio::test]
async fn each_failure_says_so_and_offers_the_next_step() {
    let (server, data) = (plain_server().await, tempdir().unwrap());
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
    let data = tempdir().unwrap();
    let (ada, bo) = (Window::open(&data, "Ada", &[]).await, Window::open(&data, "Bo", &[]).await);
    let link = host_room(&ada).await;
    bo.click("Join").await;
    try_joining(&bo, &link[link.len() - 6..].to_lowercase(), "Ada: 0 pairs").await;
}

#[test]
fn a_bad_flag_gets_one_line_that_names_it() {
    let output =
        Command::new(built_binary("flipshift")).args(["--server", "ftp://example.org"]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(said.lines().count() == 1 && said.contains("--server") && said.contains("not ftp"), "{said}");
}

#[tokio::test]
async fn after_a_change_of_server_the_new_one_is_dialled_and_its_invitation_is_really_copied() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    // Nothing else takes ports on this loopback address, so it stays closed.
    let closed = TcpListener::bind("127.0.76.1:0").unwrap().local_addr().unwrap();
    let window = Window::open(&data, "Ada", &["--server", &closed.to_string()]).await;
    window.click_for("Play a friend", "nothing is listening there").await;
    window.click("Change the server").await;
    window.fill_in(&server.address.to_string()).await;
    window.click("Save").await;
    let link = window.click_for("Try again", "/r/").await.link();
    assert!(link.starts_with(&format!("http://{}/r/", server.address)), "{link}");

    window.click("Leave the room").await;
    window.resize([640, 320]).await;
    let link = host_room(&window).await;
    window.hears("Invitation copied").await;
    assert_eq!(window.clipboard(), link);
}
