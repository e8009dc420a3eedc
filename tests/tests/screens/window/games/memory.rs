//! Whole games of Memory, and when a window draws.

use futures_util::FutureExt;
use std::pin::pin;

use crate::prelude::*;

#[tokio::test]
async fn two_windows_play_a_game_and_a_rematch_by_mouse_and_by_keyboard() {
    let data = tempdir().unwrap();
    let (ada, bo) = (Window::open(&data, "Ada", &[]).await, Window::open(&data, "Bo", &[]).await);
    let link = host_room(&ada).await;
    assert_eq!(ada.clipboard(), link, "one click hosts, and copies the invitation");
    ada.sees("this computer only").await;
    ada.click("Change the game").await;
    ada.click_for("More options", "Cards stay up: 1.2 s").await;
    ada.click_for("Cards stay up: less", "Cards stay up: 0.8 s").await;
    for pairs in (6..10).rev() {
        ada.click_for("Pairs: less", &format!("Pairs: {pairs}")).await;
    }

    bo.press("Join").await;
    let message = format!("Come and play: {link}!");
    bo.fill_in(&message).await;
    // A fast typist's Shift overlaps the key before or after it.
    bo.xdotool("keydown shift key space space BackSpace");
    let typed = format!("{message} ");
    bo.until("a space", |screen| screen.focused().is_some_and(|it| it.value == typed) && screen.still).await;
    bo.xdotool("keyup shift");
    bo.key("Return").await;
    for round in 1..=2 {
        let (ours, theirs) = tokio::join!(play_out(&ada, Input::Pointer), play_out(&bo, Input::Keyboard));
        assert_eq!(standings(&ours), standings(&theirs));
        assert_eq!(total_score(&ours), 6);
        // The window's own server deals at random, so any result may come.
        let verdict = match ours.find("Ada: score ").unwrap().label["Ada: score ".len()..].chars().next() {
            Some('0'..='2') => "Bo wins!",
            Some('3') => "It's a tie!",
            _ => "You win!",
        };
        assert!(ours.says(verdict) && ours.says("Bo: "), "{:?}", ours.labels());
        if round == 1 {
            ada.click_for("Rematch", "Waiting for Bo").await;
            bo.sees("Wants a rematch").await;
            bo.press("Rematch").await;
            for window in [&ada, &bo] {
                window.until_cards(12).await;
            }
        }
    }
}

#[tokio::test]
async fn a_host_closes_tonight_and_finishes_tomorrow_on_the_same_port() {
    let (home, away) = (profile_with(three_pairs()), profile_with(three_pairs()));
    let ada = Window::open(&home, "Ada", &[]).await;
    let bo = Window::open(&away, "Bo", &[&host_room(&ada).await]).await;
    ada.until_cards(6).await;
    ada.ask_to_close();
    ada.sees("pauses the game for everyone").await;
    ada.check("quit").await;
    ada.click("Pause and close").await;
    assert!(ada.exit_status().await.success());
    bo.sees("Reconnecting").await;

    let ada = Window::open(&home, "Ada", &[]).await;
    bo.until("the host's server", |screen| {
        !screen.says("Reconnecting") && screen.says("Ada: 0 pairs. Offline")
    })
    .await;
    ada.click("Continue Memory. With Bo").await;
    let (ours, _) = tokio::join!(play_out(&ada, Input::Pointer), play_out(&bo, Input::Pointer));
    assert_eq!(total_score(&ours), 3);
    ada.click_for("Leave", "Leave the room?").await;
    assert!(!ada.click_for("Leave", "Play a friend").await.says("Continue"));
}

/// The menu and the game behind it each have a Rules button, in different places.
#[tokio::test]
async fn a_stalled_window_takes_a_click_before_the_next_is_aimed() {
    let data = profile_with(three_pairs());
    let window = Window::open(&data, "Ada", &[]).await;
    play_alone(&window).await;
    window.click("Menu").await;
    window.until("the menu", |screen| screen.says("Finish later") && screen.still).await;

    window.signal("STOP");
    let mut closing = pin!(window.click("Close"));
    assert!(closing.as_mut().now_or_never().is_none());
    window.signal("CONT");
    closing.await;
    assert!(!window.screen().await.says("Finish later"));
    window.click_for("Rules", "Keyboard").await;
}

#[tokio::test]
async fn an_unfocused_window_draws_only_for_the_opponents_move() {
    let (server, data) = (plain_server().await, profile_with(three_pairs()));
    let mut friend = create_room("Ada", server.address, json!({"mode": "memory", "pairs": 2}), 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &friend)]).await;
    window.unfocus();
    let idle = window.until("the deal", |screen| screen.says("Ada's turn") && screen.still).await;
    assert_eq!(idle.title, "Flipshift");
    assert!(!window.log().contains("tungstenite"), "frames hold tokens, and must stay out of the log");
    friend.send(json!({"type": "flip", "cell": 0})).await;
    window
        .until("the flip, and then rest", |screen| screen.still && !screen.says("Face down, row 1, column 1"))
        .await;
}
