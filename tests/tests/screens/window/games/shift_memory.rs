//! Shift Memory: sliding, and the hint about it.

use crate::prelude::*;

const SHIFT_HINT: &str = "After a miss you slide all the cards";

#[tokio::test]
async fn dismissing_the_hint_on_a_phone_leaves_each_card_in_its_row_and_column() {
    let (server, data) = (plain_server().await, tempdir().unwrap());
    let game = json!({"mode": "shift", "pairs": 10, "reveal_ms": 10_000});
    let mut ada = create_room("Ada", server.address, game, 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada), "--size", "360x640"]).await;
    window.sees(SHIFT_HINT).await;
    flip_cards(&mut ada, &[1]).await;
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
    let (server, data) = (plain_server().await, tempdir().unwrap());
    let mut ada =
        create_room("Ada", server.address, json!({"mode": "shift", "pairs": 2, "reveal_ms": 0}), 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada)]).await;
    flip_cards(&mut ada, &[0, 1]).await;
    click_cards(&window, &[0, 1]).await;
    assert!(window.hears("nothing can slide").await.says("The board is full"));
    window.check("shift-full").await;
    resign(&window).await;
    window.sees("Ada wins!").await;

    // Four pairs leave a cell free, so the first miss has a slide.
    let game = json!({"mode": "shift", "pairs": 4, "reveal_ms": 0});
    ada.send(json!({"type": "configure", "game": game, "seats": 2})).await;
    ada.send(json!({"type": "start"})).await;
    assert!(window.until_cards(8).await.says(SHIFT_HINT));
    let has_slid = |screen: &Screen| screen.has_announced("You slid");
    play_until(&window, Input::Pointer, has_slid).await;
    ada.send(json!({"type": "resign"})).await;
    play_out(&window, Input::Pointer).await;
    ada.send(json!({"type": "rematch"})).await;
    window.click("Rematch").await;
    assert!(!window.until_cards(8).await.says(SHIFT_HINT));
}

#[tokio::test]
async fn after_a_slide_by_keyboard_the_focus_is_on_the_cards_again() {
    let (server, data) =
        (plain_server().await, profile_with(json!({"mode": "shift", "pairs": 7, "reveal_ms": 0})));
    let window = Window::on(server.address, &data, "Ada").await;
    window.click("Play a friend").await;
    window.click("Start alone").await;
    let can_slide = |screen: &Screen| screen.says("Slide the cards") && screen.control("Slide ").is_some();
    let screen = play_until(&window, Input::Pointer, can_slide).await;
    window.press(&screen.control("Slide ").unwrap().label).await;
    window
        .until("the cards", |it| !it.says("Slide the cards") && it.focused().is_some_and(|item| item.cell))
        .await;
}

#[tokio::test]
async fn shift_memory_is_played_to_the_end_by_buttons_and_by_arrows() {
    let data = profile_with(json!({"mode": "shift", "pairs": 4, "reveal_ms": 500}));
    let ada = Window::open(&data, "Ada", &[]).await;
    let bo = Window::open(&data, "Bo", &[&host_room(&ada).await]).await;
    bo.sees("After a miss you slide all the cards").await;
    let (ours, theirs) = tokio::join!(play_out(&ada, Input::Pointer), play_out(&bo, Input::Keyboard));
    assert_eq!((standings(&ours), total_score(&ours)), (standings(&theirs), 4));
}
