//! No setting and no result follows anyone unseen: from one game to the next, or from one person to another.

use flipshift_tests::{Client, TestServer, Upload, get, request};
use serde_json::json;

use crate::{
    exclusive,
    friends::{guest, resign, room_now, room_of, two_pairs},
    invitation,
    player::{Hands, play_until},
    screen::{Driver, Screen},
    window::{Window, computer},
};

#[tokio::test]
async fn a_head_start_and_a_record_stay_with_their_person_and_a_clock_is_in_sight() {
    let _turn = exclusive().await;
    let data = computer(json!({"mode": "memory", "turn_seconds": 60}));
    let window = Window::open(&data, "Ada", &["--size", "360x640"]).await;
    let with = async |name: &str| {
        window.click("Two on one device").await;
        window.click("The other player").await;
        window.fill_in(name).await;
    };
    with("Kid").await;
    window.sees("60 s a turn").await;
    window.click_for("Head start", "The head start is for Kid.").await;
    window.check("setup-head-start").await;
    window.click_for("Start", "Kid: 3 pairs. Head start of 3 pairs").await;
    window.check("game-head-start").await;
    window.click_for("Rules", "Kid begins with 3 pairs.").await;
    window.key("Escape").await;
    let give_up = async || {
        window.click("Menu").await;
        window.click_for("Resign", "Who resigns?").await;
    };
    give_up().await;
    window.click("I am sure").await;
    window.click_for("Ada resigns", "Kid wins!").await;
    window.check("result-head-start").await;
    let leave_gently = async || {
        for label in ["Leave", "I am sure", "Leave"] {
            window.click(label).await;
        }
        window.sees("Play a friend").await;
    };
    leave_gently().await;

    assert!(!window.click_for("Play the computer", "60 s a turn").await.says("The head start is"));
    window.key("Escape").await;
    with("Gran").await;
    window.until("no head start", |screen| !screen.says("The head start is")).await;
    window.click("Classic").await;
    window.until("no clock", |screen| !screen.says("s a turn")).await;
    assert!(!window.click_for("Start", "Gran: 0 pairs").await.says("1 win"));
    give_up().await;
    window.click_for("Gran resigns", "Ada wins!").await;
    window.click_for("Leave", "Play a friend").await;

    window.click("History").await;
    assert!(window.click_for("Friends", "Kid: 0 won · 1 lost").await.says("Gran: 1 won · 0 lost"));
    window.click("Games").await;
    let again = window.click_for("Play again: Memory, 10 pairs · 60 s a turn", "Kid: 3 pairs").await;
    assert!(again.says("Ada: 0 pairs"));
}

#[tokio::test]
async fn a_friend_who_comes_back_to_a_result_starts_nothing() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let mut ada = room_of("Ada", server.address, two_pairs(), 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada), "--size", "360x640"]).await;
    window.sees("Ada's turn").await;
    resign(&window).await;
    ada.send(json!({"type": "leave"})).await;
    window.sees("Invite someone new").await;
    let mut cy = guest("Cy", server.address, &ada.room()).await;
    window.sees("New at the table: Cy").await;
    window.check("result-newcomer").await;
    assert_eq!(room_now(&mut cy).await["phase"], "finished");
    window.click_for("Rematch", "Cy: 0 pairs").await;
}

#[tokio::test]
async fn someone_else_s_deck_is_played_as_corrected_and_once_deleted_gives_way_to_the_usual_pictures() {
    let _turn = exclusive().await;
    let server = TestServer::start().await;
    let owner = Client::named(server.address, "Cy").await;
    let first =
        Upload::of("words.csv", "chat,cat\nchien,dog\nours,bear\n").make(server.address, &owner).await;
    let data = computer(two_pairs());
    let token = format!("Authorization: Bearer {}", owner.token);
    let listed = get(server.address, "/api/decks", &[&token]).await.json();
    let link = format!("http://{}/d/{}", server.address, listed["decks"][0]["link"].as_str().unwrap());
    let window = Window::open(&data, "Ada", &[&link, "--server", &server.address.to_string()]).await;
    window.click_for("Play a friend", "3 pairs").await;
    window.click_for("Leave the room", "Today's deal").await;

    let corrected =
        Upload::of("words.csv", "chat,cat\nchien,dog\n").field("replaces", first["id"].as_str().unwrap());
    let second = corrected.make(server.address, &owner).await;
    window.click_for("Play a friend", "2 pairs").await;
    window.click_for("Leave the room", "Today's deal").await;

    let path = format!("/api/decks/{}", second["id"].as_str().unwrap());
    assert_eq!(request(server.address, "DELETE", &path, &[&token], "").await.status, 204);
    for _ in 0..2 {
        window.click_for("Play a friend", "10 pairs").await;
        window.click_for("Leave the room", "Today's deal").await;
    }
    let notes = window.screen().await.announced.iter().filter(|it| it.contains("usual pictures")).count();
    assert_eq!(notes, 1);
}

#[tokio::test]
async fn after_a_slide_by_keyboard_the_focus_is_on_the_cards_again() {
    let _turn = exclusive().await;
    let (server, data) =
        (TestServer::start().await, computer(json!({"mode": "shift", "pairs": 7, "reveal_ms": 0})));
    let window = Window::open(&data, "Ada", &["--server", &server.address.to_string()]).await;
    window.click("Play a friend").await;
    window.click("Start alone").await;
    let can_slide = |screen: &Screen| screen.says("Slide the cards") && screen.control("Slide ").is_some();
    let screen = play_until(&window, Hands::Pointer, can_slide).await;
    window.press(&screen.control("Slide ").unwrap().label).await;
    window
        .until("the cards", |it| !it.says("Slide the cards") && it.focused().is_some_and(|item| item.cell))
        .await;
}
