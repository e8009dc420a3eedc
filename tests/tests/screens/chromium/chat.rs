//! Chat, pointing and won pairs stay in sight beside the cards.

use crate::prelude::*;

/// No browser here has a keyboard on its screen, so this tells the page what Safari would.
#[tokio::test]
async fn the_chats_field_stays_above_a_keyboard_that_is_laid_over_the_page() {
    let (server, phone) = server_and_phone().await;
    let (mut ada, _) = invited_to_move(&server, &phone).await;
    phone.click("Chat").await;
    phone.click("Message").await;
    let field = phone.screen().await.control("Message").unwrap().rect;
    let leave_visible = async |top: i32, height: i32| {
        let script = format!(
            "Object.defineProperties(visualViewport, {{offsetTop: {{value: {top}, configurable: true}},
                height: {{value: {height}, configurable: true}}}}).dispatchEvent(new Event('resize'))"
        );
        phone.eval(&script).await;
    };
    // Safari may also scroll the page under the keyboard.
    for (top, height) in [(0, 270), (340, 300)] {
        let field = phone.screen().await.control("Message").unwrap().rect;
        let in_sight = |rect: [i32; 4]| rect[1] >= top && rect[3] <= top + height;
        assert!(!in_sight(field), "{field:?}");
        leave_visible(top, height).await;
        phone.until("the field in sight", |it| it.focused().is_some_and(|it| in_sight(it.rect))).await;
    }
    phone.type_in("Hello").await;
    phone.picture("browser-keyboard").await;
    phone.click("Send").await;
    ada.until(|message| message["text"] == "Hello").await;
    leave_visible(0, PHONE[1]).await;
    phone
        .until("the field where it was", |it| it.control("Message").is_some_and(|it| it.rect == field))
        .await;
}

#[tokio::test]
async fn hands_marks_chat_and_pairs_are_all_in_sight_of_the_cards_and_the_end_can_be_looked_at() {
    let (server, phone) = server_and_phone().await;
    let tour = Tour { driver: &phone, server: server.address, sizes: &SIZES[..3], prefix: "table-" };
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
    click_cards(&phone, &[0, 1]).await;
    flip_cards(&mut ada, &[0, 3]).await;
    ada.send(json!({"type": "point", "cell": 2})).await;
    phone.sees("Ada points at row 2, column 1").await;
    tour.check("chat-and-hand").await;
    phone.click("Close").await;
    tour.check("pile").await;
    phone.click_for("Ada: 1 pair", "Ada's pairs").await;
    phone.check("table-pairs").await;
    phone.click("Close").await;

    phone.click_each(&["Menu", "Settings"]).await;
    phone.click("Show where players point").await;
    phone.click("Close").await;
    assert!(!phone.sees("Ada: 1 pair").await.says("points at"));

    flip_cards(&mut ada, &[1, 2]).await;
    let end = phone.click_for("See the board", "See the result").await;
    let face = |screen: &Screen, place: &str| {
        screen.labels().iter().find_map(|label| label.strip_suffix(place)).unwrap().to_owned()
    };
    assert_eq!(face(&end, ", row 1, column 1"), face(&end, ", row 2, column 2"));
    tour.check("final-board").await;
    phone.click("See the result").await;
    phone.click("Replay").await;
    phone.click("Pause").await;
    phone.click("Show all faces").await;
    let hidden = format!("{}, face down, row 2, column 1", face(&end, ", row 1, column 2"));
    phone.sees(&hidden).await;
    tour.check("all-faces").await;

    // The deal and both players' choices are seeded, and the phone misses before the end.
    let mut ada = invited(&server, &phone, json!({"mode": "shift", "pairs": 4, "reveal_ms": 0})).await;
    let can_slide = |screen: &Screen| screen.says("Slide the cards") && screen.control("Slide ").is_some();
    let screen = tokio::select! {
        screen = play_until(&phone, Input::Finger, can_slide) => screen,
        () = play_at_random(&mut ada) => panic!("the game ended with no slide"),
    };
    let button = &screen.control("Slide ").unwrap().label;
    phone.click_for(button, "Tap again to slide").await;
    phone.picture("table-second-tap").await;
    phone.click(button).await;
    phone.hears("You slid").await;
    phone.assert_no_errors().await;
}
