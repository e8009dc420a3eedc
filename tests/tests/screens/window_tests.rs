//! Whole games in desktop windows.

use std::pin::pin;

use flipshift_protocol::{Phase, Piece};
use flipshift_tests::{Client, ServerProcess, TestServer};
use futures_util::FutureExt;
use serde_json::json;
use tempfile::tempdir;

use crate::{
    exclusive, invitation, play_at_random,
    player::{Hands, can_flip, flip, is_over, play_out},
    screen::{Driver, Screen},
    window::{Window, computer},
};

fn quick_memory() -> serde_json::Value {
    json!({"mode": "memory", "pairs": 3, "reveal_ms": 500})
}

/// The lines of the result's table, such as "Ada: score 2. 1 win".
pub fn standings(screen: &Screen) -> Vec<&str> {
    screen.labels().into_iter().filter(|label| label.contains(": score ")).collect()
}

fn total_score(screen: &Screen) -> u32 {
    standings(screen)
        .iter()
        .map(|line| line.split(": score ").nth(1).unwrap().split('.').next().unwrap().parse::<u32>().unwrap())
        .sum()
}

pub async fn host(window: &Window) -> String {
    let screen = window.click_for("Play a friend", "/r/").await;
    screen.find("http").unwrap().label.clone()
}

#[tokio::test]
async fn two_windows_play_a_game_and_a_rematch_by_mouse_and_by_keyboard() {
    let _turn = exclusive().await;
    let data = tempdir().unwrap();
    let (ada, bo) = (Window::open(&data, "Ada", &[]).await, Window::open(&data, "Bo", &[]).await);
    let link = host(&ada).await;
    assert_eq!(ada.clipboard(), link, "one click hosts, and copies the invitation");
    ada.sees("this computer only").await;
    ada.click("Change the game").await;
    ada.click("Little ones").await;
    ada.click_for("More options", "Cards stay up: 3 s").await;
    for seconds in ["2", "1.2", "0.8"] {
        ada.click_for("Cards stay up: less", &format!("Cards stay up: {seconds} s")).await;
    }

    bo.press("Join").await;
    bo.fill_in(&format!("Come and play: {link}!")).await;
    bo.key("Return").await;
    for round in 1..=2 {
        let (ours, theirs) = tokio::join!(play_out(&ada, Hands::Pointer), play_out(&bo, Hands::Keyboard));
        assert_eq!(standings(&ours), standings(&theirs));
        assert_eq!(total_score(&ours), 6);
        assert!(ours.says(" win") && ours.says("Ada: ") && ours.says("Bo: "));
        if round == 1 {
            ada.click_for("Rematch", "Waiting for Bo").await;
            bo.sees("Wants a rematch").await;
            bo.press("Rematch").await;
            for window in [&ada, &bo] {
                window.until("a new deal", |screen| screen.cells().count() == 12).await;
            }
        }
    }
}

#[tokio::test]
async fn both_windows_carry_on_by_themselves_after_the_server_is_killed() {
    let _turn = exclusive().await;
    let (games, data) =
        (tempdir().unwrap(), computer(json!({"mode": "memory", "pairs": 4, "reveal_ms": 500})));
    let server = ServerProcess::start(games.path(), &[]);
    let address = server.address.to_string();
    let ada = Window::open(&data, "Ada", &["--server", &address]).await;
    let bo = Window::open(&data, "Bo", &[&host(&ada).await]).await;
    let screen = ada.until("the deal", |screen| screen.cells().count() == 8).await;
    let mover = if screen.says("Your turn") { &ada } else { &bo };
    let screen = mover.until("a turn", can_flip).await;
    assert_eq!(screen.title, "Your turn - Flipshift");
    let first = flip(mover, Hands::Pointer, screen.cells().next().unwrap()).await;

    drop(server);
    tokio::join!(ada.sees("Reconnecting"), bo.sees("Reconnecting"));
    mover.click_at(screen.cells().last().unwrap().centre()).await;
    mover.picture("reconnecting").await;
    assert!(mover.screen().await.says(&first));
    let _server = ServerProcess::start(games.path(), &["--listen", &address]);
    let both_up = |screen: &Screen| {
        screen.says(&first) && screen.cells().filter(|card| !card.label.starts_with("Face down")).count() == 2
    };
    mover.until("the move made while the server was down", both_up).await;

    let (ours, theirs) = tokio::join!(play_out(&ada, Hands::Pointer), play_out(&bo, Hands::Pointer));
    assert_eq!((standings(&ours), total_score(&ours)), (standings(&theirs), 4));
}

#[tokio::test]
async fn a_host_closes_tonight_and_finishes_tomorrow_on_the_same_port() {
    let _turn = exclusive().await;
    let (home, away) = (computer(quick_memory()), computer(quick_memory()));
    let ada = Window::open(&home, "Ada", &[]).await;
    let bo = Window::open(&away, "Bo", &[&host(&ada).await]).await;
    ada.until("the deal", |screen| screen.cells().count() == 6).await;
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
    let (ours, _) = tokio::join!(play_out(&ada, Hands::Pointer), play_out(&bo, Hands::Pointer));
    assert_eq!(total_score(&ours), 3);
    ada.click_for("Leave", "Leave the room?").await;
    assert!(!ada.click_for("Leave", "Play a friend").await.says("Continue"));
}

#[tokio::test]
async fn two_players_share_one_window_and_leaving_asks_first() {
    let _turn = exclusive().await;
    let data = computer(quick_memory());
    let window = Window::open(&data, "Ada", &[]).await;
    host(&window).await;
    window.click("Add a player on this device").await;
    window.fill_in(" ").await;
    window.click_for("Add", "at least one visible character").await;
    window.click("Their name").await;
    window.fill_in("Cy").await;
    window.key("Return").await;
    window.until("a turn", can_flip).await;

    window.key("Escape").await;
    window.click_for("Leave", "Leave the game?").await;
    window.click_for("Stay", "Cy: 0 pairs").await;
    window.click("Menu").await;
    window.click("Finish later").await;
    window.click("Continue Memory. With Cy").await;
    assert_eq!(total_score(&play_out(&window, Hands::Pointer).await), 3);
    window.click("Rematch").await;
    window.until("a new deal", |screen| screen.cells().count() == 6).await;
}

/// The menu and the game behind it each have a Rules button, in different places.
#[tokio::test]
async fn a_stalled_window_takes_a_click_before_the_next_is_aimed() {
    let _turn = exclusive().await;
    let data = computer(quick_memory());
    let window = Window::open(&data, "Ada", &[]).await;
    window.click("Play alone").await;
    window.click("Start").await;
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
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(quick_memory()));
    let mut friend = Client::named(server.address, "Ada").await;
    friend.ask(json!({"type": "create", "game": {"mode": "memory", "pairs": 2}})).await;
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

#[tokio::test]
async fn shift_memory_is_played_to_the_end_by_buttons_and_by_arrows() {
    let _turn = exclusive().await;
    let data = computer(json!({"mode": "shift", "pairs": 4, "reveal_ms": 500}));
    let ada = Window::open(&data, "Ada", &[]).await;
    let bo = Window::open(&data, "Bo", &[&host(&ada).await]).await;
    bo.sees("After a miss you slide all the cards").await;
    let (ours, theirs) = tokio::join!(play_out(&ada, Hands::Pointer), play_out(&bo, Hands::Keyboard));
    assert_eq!((standings(&ours), total_score(&ours)), (standings(&theirs), 4));
}

#[tokio::test]
async fn a_friend_and_a_window_play_2048_until_the_board_locks() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(json!({"mode": "2048", "size": 3})));
    let window = Window::open(&data, "Ada", &["--server", &server.address.to_string()]).await;
    let link = host(&window).await;
    let mut friend = Client::named(server.address, "Bo").await;
    friend.join(&link[link.len() - 6..]).await;
    let keys = async {
        for key in ["Left", "s", "Right", "w"].iter().cycle() {
            let screen = window.until("a turn", |screen| screen.says("Your turn") || is_over(screen)).await;
            if is_over(&screen) {
                return screen;
            }
            window.key(key).await;
        }
        unreachable!()
    };
    let (result, ()) = tokio::join!(keys, play_at_random(&mut friend));
    assert_eq!(
        u64::from(total_score(&result)),
        friend.view().seated().map(|(_, seat)| seat.score).sum::<u64>()
    );
    assert!(
        friend.view().board.as_ref().unwrap().cells().iter().all(|cell| matches!(cell, Some(Piece::Tile(_))))
    );
    assert_eq!(friend.view().phase, Phase::Finished);
}

#[tokio::test]
async fn fast_keys_in_2048_are_all_played_in_order() {
    let _turn = exclusive().await;
    // A shift to the left merges nothing, and so passes the turn. The next three up or down keep it.
    let start = [0, 8, 16, 32, 64, 128, 256, 512].repeat(8);
    let game = json!({"mode": "2048", "size": 8, "start": start});
    let (server, data) = (TestServer::start().await, tempdir().unwrap());
    let mut friend = Client::named(server.address, "Ada").await;
    friend.ask(json!({"type": "create", "game": game})).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &friend)]).await;
    window.sees("Ada's turn").await;
    friend.send(json!({"type": "shift", "dir": "left"})).await;
    window.sees("Your turn").await;

    window.xdotool("key --delay 0 Up s w Right");
    for dir in ["up", "down", "up", "right"] {
        assert_eq!(friend.until(|message| message["events"][0]["seat"] == 1).await["events"][0]["dir"], dir);
    }
    let score = friend.view().seat(1).unwrap().score;
    window.sees(&format!("Bo: {},{:03} points", score / 1000, score % 1000)).await;
}

#[tokio::test]
async fn alone_in_2048_swipes_and_buttons_shift_and_the_best_score_is_remembered() {
    let _turn = exclusive().await;
    let data = tempdir().unwrap();
    let window = Window::open(&data, "Ada", &[]).await;
    window.click("Play alone").await;
    window.click("2048").await;
    window.click("Tight").await;
    window.until("the size", |screen| screen.control("Tight").unwrap().value == true).await;
    window.click_for("Start", "Equal tiles merge").await;
    // Wherever the two tiles lie, at least two of the four ways move them.
    for way in ["-90 0", "0 -90", "90 0", "0 90"] {
        window.xdotool(&format!("mousemove 360 220 mousedown 1 mousemove_relative -- {way} mouseup 1"));
    }
    window
        .until("the swipes", |screen| {
            ["2 moves", "3 moves", "4 moves"].iter().any(|moves| screen.says(moves))
        })
        .await;
    let buttons = window.screen().await.items.into_iter().filter(|item| item.label.starts_with("Slide "));
    for button in buttons.collect::<Vec<_>>().iter().cycle().take(2000) {
        if window.screen().await.control("Slide").is_none() {
            break;
        }
        window.click_at(button.centre()).await;
    }
    let result = window.sees("Your best yet!").await;
    let points =
        result.items.iter().find_map(|item| item.label.split_once(" points in")).unwrap().0.to_owned();
    window.ask_to_close();
    assert!(window.exit_status().await.success());

    let window = Window::open(&data, "Ada", &[]).await;
    window.click("Play alone").await;
    let screen = window.click_for("Start", &format!("Best {points}")).await;
    assert!(!screen.says("Equal tiles merge"), "only the first game explains itself");
}
