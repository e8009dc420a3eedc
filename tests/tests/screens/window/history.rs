//! History, watching, the review and replays.

use crate::prelude::*;

#[tokio::test]
async fn plays_a_bot_watches_a_game_and_opens_its_replay() {
    let (server, data) = (lobby_server(false).await, tempdir().unwrap());
    let window = Window::on(server.address, &data, "Cy").await;
    let tour =
        Tour { driver: &window, server: server.address, sizes: &[[360, 640], [1280, 720]], prefix: "" };
    tour.play_a_bot().await;
    let game = tour.watch_and_replay(async |text| window.fill_in(text).await).await;

    window.click("Copy the replay's link").await;
    let link = format!("http://{}/g/{game}", server.address);
    eventually("the link is copied", async || window.clipboard() == link).await;
    let elsewhere = tempdir().unwrap();
    let stranger = Window::open(&elsewhere, "Di", &[&link]).await;
    stranger.sees("Ada: 2 pairs").await;
}
