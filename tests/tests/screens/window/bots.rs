//! Bots that fill a seat or stand in for a player.

use flipshift_server::testing;

use crate::prelude::*;

#[tokio::test]
async fn is_asked_for_the_key_then_fills_a_seat_with_a_bot_and_has_one_stand_in() {
    let server = server_with(|config| {
        config.create_key = Some("open sesame".into());
        testing::timing(config).absent_after = Duration::from_millis(200);
    })
    .await;
    let data = profile_with(json!({"mode": "shift", "pairs": 3, "reveal_ms": 500}));
    let window = Window::on(server.address, &data, "Ada").await;
    window.click("Play a friend").await;
    window.click("Enter the key").await;
    window.fill_in("open sesame").await;
    let link = window.click_for("Use the key", "/r/").await.link();
    window.click_for("Seats: more", "Seats: 3").await;
    let mut friend = join_room("Bo", server.address, &link).await;
    window.sees("Bo").await;
    window.click("Room options").await;
    window.click("Allow chat").await;
    friend.until(|message| message["options"]["chat"] == false).await;
    window.check("options").await;
    window.click("Close").await;
    window.click_for("Add a bot", "Expert").await;
    window.check("add-bot").await;
    window.click("Add").await;
    friend.until(|message| message["phase"] == "playing").await;
    drop(friend);

    play_until(&window, Input::Pointer, |screen| screen.says("Bo is away")).await;
    window.click_for("Bot plays", "Bot stands in").await;
    assert!(play_out(&window, Input::Pointer).await.says("Bo: score"));
}
