//! History, watching, the review and replays.

use crate::prelude::*;

#[tokio::test]
#[ignore = "scripts/soak browsers; a window does the same"]
async fn plays_a_bot_watches_a_game_and_opens_its_replay() {
    let (server, phone) = (lobby_server(true).await, Chromium::launch([390, 750], 1.0, &[]).await);
    phone.visit(&home_url(&server)).await;
    let tour = Tour {
        driver: &phone,
        server: server.address,
        sizes: &[[390, 750], [1366, 680]],
        prefix: "browser-",
    };
    tour.play_a_bot().await;
    let game = tour.watch_and_replay(async |text| phone.type_in(text).await).await;

    phone.visit(&format!("{}g/{game}", home_url(&server))).await;
    phone.until("the replay, played", |screen| step(screen).is_some() && screen.says("Ada: 2 pairs")).await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn two_play_on_one_phone_and_history_offers_the_game_again_in_a_list_that_coasts() {
    let (server, phone) = (page_server().await, Chromium::launch([360, 400], 1.0, &[]).await);
    phone.remember(json!({"name": "Bo", "game": two_pairs()})).await;
    phone.visit(&home_url(&server)).await;
    let top = |screen: &Screen| screen.find("Play a friend").map(|it| it.rect[1]);
    let rest = phone.until("Home", |screen| screen.still && top(screen).is_some()).await;
    let steps =
        [(0.0, "touchStart", 300), (0.02, "touchMove", 280), (0.04, "touchMove", 260), (0.05, "touchEnd", 0)];
    let began = phone.eval("Date.now() / 1000").await.as_f64().unwrap();
    for (after, kind, y) in steps {
        let points = if kind == "touchEnd" { json!([]) } else { json!([{"x": 6, "y": y}]) };
        let touch = json!({"type": kind, "touchPoints": points, "timestamp": began + after});
        phone.call("Input.dispatchTouchEvent", touch).await;
    }
    phone.until("twice the finger's way", |screen| top(screen) < top(&rest).map(|top| top - 80)).await;

    phone.resize(PHONE).await;
    set_up_with(&phone, &[]).await;
    add_company(&phone, retype(&phone, "Bo")).await;
    phone.check("table-together").await;
    phone.click_for("Start", "Bo 2: 0 pairs").await;
    let result = play_out(&phone, Input::Pointer).await;
    assert!(result.says("Bo: score") && result.says("Bo 2: score") && total_score(&result) == 2);
    phone.click("Leave").await;
    play_alone(&phone).await;
    phone.sees("0 turns").await;
    resign(&phone).await;
    phone.click("Leave").await;
    phone.click_for("History", "Play again").await;
    phone.check("table-history").await;
    phone.click("Play again: Memory, 2 pairs").await;
    phone.until("the same game", |screen| screen.says("0 turns") && screen.cells().count() == 4).await;
    phone.assert_no_errors().await;
}
