//! The board moves when it is meant to, and says why when it does not.

use flipshift_tests::TestServer;
use serde_json::json;
use tempfile::tempdir;

use crate::{
    exclusive,
    friends::{clicks, guest, resign, room_now, room_of, turns},
    invitation,
    player::{Hands, play_out, play_until},
    screen::{Driver, Screen},
    window::{Window, computer},
    window_tests::host,
};

const SHIFT_HINT: &str = "After a miss you slide all the cards";

#[tokio::test]
async fn dismissing_the_hint_on_a_phone_leaves_each_card_in_its_row_and_column() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, tempdir().unwrap());
    let game = json!({"mode": "shift", "pairs": 10, "reveal_ms": 10_000});
    let mut ada = room_of("Ada", server.address, game, 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada), "--size", "360x640"]).await;
    window.sees(SHIFT_HINT).await;
    turns(&mut ada, &[1]).await;
    let cards = |screen: &Screen| screen.cells().map(|card| card.label.clone()).collect::<Vec<_>>();
    let has_one_up = |screen: &Screen| cards(screen).iter().any(|card| !card.starts_with("Face down"));
    let before = window.until("the card", has_one_up).await;
    window.check("shift-hint").await;
    window.click("Got it").await;
    assert_eq!(cards(&window.until("no hint", |screen| !screen.says(SHIFT_HINT)).await), cards(&before));
    window.check("shift-no-hint").await;
}

#[tokio::test]
async fn a_miss_on_a_full_board_says_why_nothing_slides_and_the_hint_stays_until_a_slide() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, tempdir().unwrap());
    let mut ada =
        room_of("Ada", server.address, json!({"mode": "shift", "pairs": 2, "reveal_ms": 0}), 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada)]).await;
    turns(&mut ada, &[0, 1]).await;
    clicks(&window, &[0, 1]).await;
    assert!(window.hears("nothing can slide").await.says("The board is full"));
    window.check("shift-full").await;
    resign(&window).await;
    window.sees("Ada wins!").await;

    // Four pairs leave a cell free, so the first miss has a slide.
    let game = json!({"mode": "shift", "pairs": 4, "reveal_ms": 0});
    ada.send(json!({"type": "configure", "game": game, "seats": 2})).await;
    ada.send(json!({"type": "start"})).await;
    assert!(window.until("the next game", |it| it.cells().count() == 8).await.says(SHIFT_HINT));
    let has_slid = |screen: &Screen| screen.has_announced("You slid");
    play_until(&window, Hands::Pointer, has_slid).await;
    ada.send(json!({"type": "resign"})).await;
    play_out(&window, Hands::Pointer).await;
    ada.send(json!({"type": "rematch"})).await;
    window.click("Rematch").await;
    assert!(!window.until("a third game", |it| it.cells().count() == 8).await.says(SHIFT_HINT));
}

#[tokio::test]
async fn in_2048_a_shortcut_plays_no_move_and_a_blocked_shift_is_seen() {
    let _turn = exclusive().await;
    let game = json!({"mode": "2048", "size": 3, "start": [2, 0, 0, 0, 0, 0, 0, 0, 0]});
    let (server, data) = (TestServer::start().await, computer(game));
    let window = Window::open(&data, "Ada", &["--server", &server.address.to_string()]).await;
    let mut bo = guest("Bo", server.address, &host(&window).await).await;
    let rest = window.until("the deal", |screen| screen.says("Your turn") && screen.still).await;

    for shortcut in ["ctrl+s", "super+d", "alt+Down"] {
        window.key(shortcut).await;
    }
    window.key("Left").await;
    let nudged = window.until("the nudge", |it| it.has_announced("Nothing can slide left") && it.still).await;
    assert!(nudged.displaced > rest.displaced);
    assert_eq!(room_now(&mut bo).await["ply"], 0);
    window.key("d").await;
    assert_eq!(bo.until(|message| message["type"] == "events").await["events"][0]["dir"], "right");
}
