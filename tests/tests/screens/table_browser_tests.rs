//! Sitting at one table, and what a player reaches for there.

use serde_json::json;

use crate::{
    browser::Browser,
    browser_tests::{PHONE, home, invited_to_move, server},
    exclusive,
    friends::{clicks, resign, room_of, turns, two_pairs},
    gallery::Tour,
    invitation,
    page::Page,
    pixels::Pixels,
    screen::{Driver, Screen},
};

const SIZES: &[[i32; 2]] = &[PHONE, [640, 360], [1280, 720]];

#[tokio::test]
async fn while_the_game_loads_each_side_knows_of_the_other_and_the_game_takes_over_that_socket() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let mut ada = room_of("<b>Ada</b>", server.address, two_pairs(), 3).await;
    let slow = "const real = fetch, come = new Promise((go) => (window.go = go));
      window.fetch = async (url, ...rest) => (url.endsWith('.wasm') && (await come), real(url, ...rest));
      window.sockets = 0;
      window.WebSocket = new Proxy(WebSocket, {construct: (Real, given) => (sockets++, new Real(...given))})";
    phone.before_each_page(slow).await;
    phone.visit(&invitation(server.address, &ada)).await;
    phone.until_true("loading.innerText.includes('<b>Ada</b>\\u2069 has invited you to play Memory.')").await;
    assert_eq!(ada.next().await["events"], json!([{"event": "on_the_way", "count": 1}]));
    phone.picture("browser-loading").await;

    phone.eval("go()").await;
    phone.sees("<b>Ada</b> has invited you.").await;
    phone.click_for("Join the game", "Waiting for a player").await;
    ada.until(|message| message["type"] == "snapshot").await;
    assert_eq!((ada.view().on_the_way, phone.eval("sockets").await), (0, json!(1)));

    let mut cy = flipshift_tests::Client::connect(server.address).await;
    cy.ask(json!({"type": "knock", "room": ada.room()})).await;
    phone.sees("Someone is on the way").await;
    phone.check("browser-on-the-way").await;
    drop(cy);
    phone.sees("Waiting for a player").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn hands_marks_chat_and_pairs_are_all_in_sight_of_the_cards_and_the_end_can_be_looked_at() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let tour = Tour { driver: &phone, server: server.address, sizes: SIZES, prefix: "table-" };
    let (mut ada, screen) = invited_to_move(&server, &phone).await;
    let (pixels, cards) = (Pixels::of(&phone).await, screen.cells().collect::<Vec<_>>());
    assert_eq!(
        cards.iter().map(|card| pixels.has_mark(card)).collect::<Vec<_>>(),
        [true, true, false, false]
    );

    let [x, y] = cards[2].centre();
    phone.call("Input.dispatchMouseEvent", json!({"type": "mouseMoved", "x": x, "y": y})).await;
    assert_eq!(ada.next().await, json!({"type": "pointing", "seat": 1, "cell": 2}));
    phone.click("Chat").await;
    for line in 1..=5 {
        ada.send(json!({"type": "chat", "text": format!("Line {line}, which is long enough to need a second row")})).await;
    }
    let is_in_sight = |screen: &Screen, line: &str| screen.find(line).is_some_and(|it| it.in_sight());
    phone
        .until("the last line", |it| is_in_sight(it, "Ada: Line 5") && !is_in_sight(it, "Ada: Line 1"))
        .await;
    clicks(&phone, &[0, 1]).await;
    turns(&mut ada, &[0, 3]).await;
    ada.send(json!({"type": "point", "cell": 2})).await;
    phone.sees("Ada points at row 2, column 1").await;
    tour.stop("chat-and-hand").await;
    phone.click("Close").await;
    tour.stop("pile").await;
    phone.click_for("Ada: 1 pair", "Ada's pairs").await;
    phone.check("table-pairs").await;
    phone.click("Close").await;

    phone.click("Menu").await;
    phone.click("Settings").await;
    phone.click("Show where players point").await;
    phone.click("Close").await;
    assert!(!phone.sees("Ada: 1 pair").await.says("points at"));

    turns(&mut ada, &[1, 2]).await;
    let end = phone.click_for("See the board", "See the result").await;
    let face = |screen: &Screen, place: &str| {
        screen.labels().iter().find_map(|label| label.strip_suffix(place)).unwrap().to_owned()
    };
    assert_eq!(face(&end, ", row 1, column 1"), face(&end, ", row 2, column 2"));
    tour.stop("final-board").await;
    phone.click("See the result").await;
    phone.click("Replay").await;
    phone.click("Pause").await;
    phone.click("Show all faces").await;
    let hidden = format!("{}, face down, row 2, column 1", face(&end, ", row 1, column 2"));
    phone.sees(&hidden).await;
    tour.stop("all-faces").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn two_play_on_one_phone_and_history_offers_the_game_again_in_a_list_that_coasts() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch([360, 400], 1.0, &[]).await);
    phone.remember(json!({"name": "Bo", "game": two_pairs()})).await;
    phone.visit(&home(&server)).await;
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
    phone.click("Two on one device").await;
    phone.click("The other player").await;
    phone.eval("document.activeElement.select()").await;
    phone.type_in("Bo").await;
    phone.check("table-together").await;
    phone.click_for("Start", "Bo 2: 0 pairs").await;
    clicks(&phone, &[0, 1, 0, 3, 1, 2]).await;
    phone.sees("Bo 2 wins").await;
    phone.click("Leave").await;
    phone.click("Play alone").await;
    phone.click_for("Start", "0 turns").await;
    resign(&phone).await;
    phone.click("Leave").await;
    phone.click_for("History", "Play again").await;
    phone.check("table-history").await;
    phone.click("Play again: Memory, 2 pairs").await;
    phone.until("the same game", |screen| screen.says("0 turns") && screen.cells().count() == 4).await;
    phone.assert_no_errors().await;
}
