//! 2048: keys, swipes, undo, and tiles that slide before the server answers.

use crate::prelude::*;

#[tokio::test]
async fn in_2048_a_shortcut_plays_no_move_and_a_blocked_shift_is_seen() {
    let game = json!({"mode": "2048", "size": 3, "start": [2, 0, 0, 0, 0, 0, 0, 0, 0]});
    let (server, data) = (plain_server().await, profile_with(game));
    let window = Window::on(server.address, &data, "Ada").await;
    let mut bo = join_room("Bo", server.address, &host_room(&window).await).await;
    let rest = window.until("the deal", |screen| screen.says("Your turn") && screen.still).await;

    for shortcut in ["ctrl+s", "super+d", "alt+Down"] {
        window.key(shortcut).await;
    }
    window.key("Left").await;
    let nudged = window.until("the nudge", |it| it.has_announced("Nothing can slide left") && it.still).await;
    assert!(nudged.displaced > rest.displaced);
    assert_eq!(fresh_snapshot(&mut bo).await["ply"], 0);
    window.key("d").await;
    assert_eq!(bo.until(|message| message["type"] == "events").await["events"][0]["dir"], "right");
}

#[tokio::test]
async fn tiles_slide_before_the_server_answers_and_a_lost_connection_doubles_no_key() {
    let server = plain_server().await;
    let (proxy, data) = (Proxy::to(server.address).await, profile_with(json!({"mode": "memory"})));
    let mut ada = Client::named(server.address, "Ada").await;
    let game = json!({"mode": "2048", "size": 3, "start": [64, 0, 0, 0, 0, 0, 0, 0, 0]});
    ada.ask(json!({"type": "create", "game": game, "seats": 1})).await;
    let room = ada.room();
    ada.ask(json!({"type": "leave"})).await;
    let window = Window::open(&data, "Bo", &[&format!("http://{}/r/{room}", proxy.address)]).await;
    window.sees("0 moves").await;
    ada.watch(&room).await;
    let rest = window.until("stillness", |screen| screen.still && screen.says("1 watching")).await;
    let corner = |row: &str, right: bool| {
        let Item { rect: [left, top, end, bottom], .. } = *rest.find(row).unwrap();
        let left = if right { end - (bottom - top) } else { left };
        Item { rect: [left, top, left + bottom - top, bottom], ..rest.find(row).unwrap().clone() }
    };
    let tile = Pixels::of(&window).await.card(&corner("Row 1", false));

    proxy.set(Traffic::AnswersLost);
    for key in ["Right", "Down"] {
        window.key(key).await;
    }
    ada.until(|message| message["events"][0]["dir"] == "down").await;
    assert!(window.still().await.says("0 moves"));
    eventually("the tile is in the far corner", async || {
        Pixels::of(&window).await.card(&corner("Row 3", true)).looks_like(&tile)
    })
    .await;

    proxy.cut().await;
    proxy.set(Traffic::Up);
    window.sees("2 moves").await;
    window.key("Left").await;
    window.sees("3 moves").await;
    assert_eq!(fresh_snapshot(&mut ada).await["ply"], 3);

    window.click_for("New game", "0 moves").await;
    assert_eq!(fresh_snapshot(&mut ada).await["round"], 3);
}

#[tokio::test]
async fn a_friend_and_a_window_play_2048_until_the_board_locks() {
    let (server, data) = (plain_server().await, profile_with(json!({"mode": "2048", "size": 3})));
    let window = Window::on(server.address, &data, "Ada").await;
    let link = host_room(&window).await;
    let mut friend = join_room("Bo", server.address, &link).await;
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
    // A shift to the left merges nothing, and so passes the turn. The next three up or down keep it.
    let start = [0, 8, 16, 32, 64, 128, 256, 512].repeat(8);
    let game = json!({"mode": "2048", "size": 8, "start": start});
    let (server, data) = (plain_server().await, tempdir().unwrap());
    let mut friend = create_room("Ada", server.address, game, 2).await;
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
    let data = tempdir().unwrap();
    let window = Window::open(&data, "Ada", &[]).await;
    set_up_with(&window, &[]).await;
    choose_game(&window, "2048", "Tight").await;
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
    play_alone(&window).await;
    let screen = window.sees(&format!("Best {points}")).await;
    assert!(!screen.says("Equal tiles merge"), "only the first game explains itself");
}

#[tokio::test]
async fn slides_and_an_undo_count_in_their_order_and_a_game_with_points_is_not_given_up_unasked() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let proxy = Proxy::delayed(server.address, SLOW).await;
    let game = json!({"mode": "2048", "size": 3, "undo": true, "start": [0, 0, 0, 0, 64, 64, 0, 0, 0]});
    let mut watcher = room_of_one(&server, game).await;
    let window =
        Window::open(&data, "Bo", &[&invitation(proxy.address, &watcher), "--size", "360x640"]).await;
    window.sees("0 moves").await;
    watcher.watch(&watcher.room()).await;
    window.key("Up").await;
    window.click("Undo").await;
    window.key("Left").await;
    watcher.until(|message| message["events"][0]["dir"] == "left").await;
    window.sees("Bo: 128 points").await;
    let room = fresh_snapshot(&mut watcher).await;
    assert_eq!(
        (&room["ply"], &room["turns"], &room["board"]["cells"][3]),
        (&json!(2), &json!(1), &json!({"points": 128}))
    );

    window.press("New game").await;
    window.sees("with its 128 points").await;
    window.check("new-game").await;
    window.key("space").await;
    window.until("the game", |screen| !screen.says("Start a new game?")).await;
    assert_eq!(fresh_snapshot(&mut watcher).await["turns"], 1);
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
