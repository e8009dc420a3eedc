//! The journey that every browser makes.

use crate::{prelude::*, support::journey::*};

#[tokio::test]
async fn an_invited_friend_plays_a_game() {
    let browser = Chromium::phone().await;
    journey(&browser, "chromium-", &[PHONE]).await;
    browser.assert_no_errors().await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers; it checks the journey itself"]
async fn a_blank_canvas_is_noticed() {
    let (server, browser) = server_and_phone().await;
    let mut ada = create_room("Ada", server.address, two_pairs(), 2).await;
    browser.remember_name("Bo").await;
    browser.visit(&invitation(server.address, &ada)).await;
    browser.sees("Ada's turn").await;
    browser.eval("game.style.filter = 'brightness(0)'").await;
    assert_eq!(
        drawing_faults(&browser, &mut ada).await,
        ["a turned card looks like a back", "two pairs look alike", "the heading has no letters"]
    );
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn every_game_and_most_screens_work() {
    long_journey(&Chromium::phone().await, "chromium-", PHONE, Input::Finger).await;
}
