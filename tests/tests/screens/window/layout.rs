//! Nothing overlaps or is cut off, at any size.

use crate::prelude::*;

#[tokio::test]
async fn every_screen_is_tidy_at_every_size() {
    let (server, data) = (plain_server().await, tempdir().unwrap());
    let window = Window::on(server.address, &data, LONG_NAME).await;
    let tour = Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" };
    tour.menus().await;
    tour.full_table().await;
}

/// Ada's window, on her turn against Bo.
async fn at_the_table(server: &TestServer, game: Value) -> (Window, Client, tempfile::TempDir) {
    let data = profile_with(game);
    let window =
        Window::open(&data, "Ada", &["--server", &server.address.to_string(), "--size", "360x640"]).await;
    let link = host_room(&window).await;
    let friend = join_room("Bo", server.address, &link).await;
    window.sees("Your turn").await;
    (window, friend, data)
}

#[tokio::test]
async fn the_smallest_and_largest_boards_are_tidy_at_every_size() {
    let server = plain_server().await;
    for pairs in [2, 50] {
        let (window, _friend, _data) =
            at_the_table(&server, json!({"mode": "memory", "pairs": pairs, "turn_seconds": 600})).await;
        let tour = Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" };
        flip(&window, Input::Pointer, window.until("the deal", can_flip).await.cells().next().unwrap()).await;
        tour.check(&format!("game-{pairs}")).await;
    }
    for size in [3, 8] {
        let start: Vec<u64> =
            (0..size * size).map(|cell| if cell % 3 == 1 { 0 } else { 2 << (cell * 7 % 16) }).collect();
        let data = profile_with(json!({"mode": "2048", "size": size, "start": start}));
        let window = Window::open(&data, "Ada", &[]).await;
        play_alone(&window).await;
        window.sees("0 moves").await;
        Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" }
            .check(&format!("2048-{size}"))
            .await;
        window.key("Left").await;
        window.sees("1 move").await;
        window.picture(&format!("2048-{size}-sliding")).await;
    }
}

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests slide on one size of board"]
async fn a_slide_is_previewed_on_the_smallest_and_largest_boards() {
    let server = plain_server().await;
    // These leave spare cells, so the first miss already has a slide.
    for pairs in [4, 49] {
        let (window, mut friend, _data) =
            at_the_table(&server, json!({"mode": "shift", "pairs": pairs, "reveal_ms": 0})).await;
        let screen = window.until("the deal", can_flip).await;
        // Two quick clicks, the second before the first is answered.
        for card in screen.cells().take(2) {
            window.send_click(card.centre()).await;
        }
        window.sees("Slide the cards").await;
        Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" }
            .check(&format!("shift-{pairs}"))
            .await;
        window.resize([1280, 720]).await;
        let screen = window.still().await;
        assert!(screen.control("Slide left").is_none() && screen.control("Slide up").is_none());
        let [x, y] = screen.control("Slide right").unwrap().centre();
        window.xdotool(&format!("mousemove {x} {y}"));
        window.until("the preview", |after| after.frame > screen.frame).await;
        window.check(&format!("shift-{pairs}-preview")).await;
        window.click_for("Slide right", "Bo's turn").await;
        window.picture(&format!("shift-{pairs}-sliding")).await;
        if pairs == 4 {
            tokio::join!(play_out(&window, Input::Pointer), play_at_random(&mut friend));
            window.check("result").await;
        }
    }
}
