//! A walk through every screen, checked at several sizes for anything that overlaps or is cut off.

use std::net::SocketAddr;

use flipshift_tests::{Client, TestServer};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    browser::HOST,
    exclusive,
    player::{Hands, can_flip, flip, play_out},
    screen::{Driver, LONG_NAMES},
    window::{Window, computer},
};

pub const LONG_NAME: &str = LONG_NAMES[0];

pub struct Tour<'a, D> {
    pub driver: &'a D,
    pub server: SocketAddr,
    /// It comes back to the first one, at which it clicks.
    pub sizes: &'a [[i32; 2]],
    pub prefix: &'a str,
}

impl<D: Driver> Tour<'_, D> {
    pub async fn stop(&self, name: &str) {
        for &size in self.sizes.iter().rev() {
            self.driver.resize(size).await;
            self.driver.check(&format!("{}{name}", self.prefix)).await;
        }
    }

    pub async fn dialog(&self, button: &str, words: &str, name: &str) {
        self.driver.click_for(button, words).await;
        self.stop(name).await;
        self.driver.click("Close").await;
    }

    pub async fn menus(&self) {
        self.driver.sees("Play a friend").await;
        self.stop("home").await;
        self.dialog("Settings", "Reduce motion", "settings").await;
        self.driver.click_for("Join", "Paste the link").await;
        self.stop("join").await;
        self.driver.click("Back").await;
        self.driver.click("Play alone").await;
        self.driver.click_for("More options", "Turn clock").await;
        self.stop("alone").await;
        self.driver.click_for("Fewer options", "More options").await;
        self.driver.click("Back").await;
    }

    /// Six long names, from the waiting room to the result.
    pub async fn full_table(&self) {
        let driver = self.driver;
        let link = driver.click_for("Play a friend", "/r/").await.find("http").unwrap().label.clone();
        self.stop("waiting").await;
        if !link.contains(HOST) {
            self.dialog("Friend elsewhere?", "Ask the host", "elsewhere-advice").await;
        }
        self.dialog("Show the QR code", "Scan to join", "qr").await;
        for seats in 3..=6 {
            driver.click_for("Seats: more", &format!("Seats: {seats}")).await;
        }
        let mut friends = Vec::new();
        for name in &LONG_NAMES[1..] {
            if friends.len() == 4 {
                self.stop("waiting-six").await;
            }
            let mut friend = Client::named(self.server, name).await;
            friend.join(&link[link.len() - 6..]).await;
            driver.sees(name).await;
            friends.push(friend);
        }
        let screen = driver.until("the deal", can_flip).await;
        flip(driver, Hands::Pointer, screen.cells().nth(1).unwrap()).await;
        self.stop("game-six").await;
        self.dialog("Menu", "Finish later", "menu").await;
        self.dialog("Rules", "Keyboard", "rules").await;
        for friend in &mut friends {
            friend.send(json!({"type": "resign"})).await;
        }
        driver.sees("You win!").await;
        self.stop("result-six").await;
    }
}

pub const SIZES: [[i32; 2]; 4] = [[360, 640], [640, 360], [1280, 720], [2560, 1440]];

#[tokio::test]
async fn every_screen_is_tidy_at_every_size() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, tempdir().unwrap());
    let window = Window::open(&data, LONG_NAME, &["--server", &server.address.to_string()]).await;
    let tour = Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" };
    tour.menus().await;
    tour.full_table().await;
}

/// Ada's window, on her turn against Bo.
async fn at_the_table(server: &TestServer, game: Value) -> (Window, Client, tempfile::TempDir) {
    let data = computer(game);
    let window =
        Window::open(&data, "Ada", &["--server", &server.address.to_string(), "--size", "360x640"]).await;
    let link = crate::window_tests::host(&window).await;
    let mut friend = Client::named(server.address, "Bo").await;
    friend.join(&link[link.len() - 6..]).await;
    window.sees("Your turn").await;
    (window, friend, data)
}

#[tokio::test]
async fn the_smallest_and_largest_boards_are_tidy_at_every_size() {
    let _turn = exclusive().await;
    let server = TestServer::start().await;
    for pairs in [2, 50] {
        let (window, _friend, _data) =
            at_the_table(&server, json!({"mode": "memory", "pairs": pairs, "turn_seconds": 600})).await;
        let tour = Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" };
        flip(&window, Hands::Pointer, window.until("the deal", can_flip).await.cells().next().unwrap()).await;
        tour.stop(&format!("game-{pairs}")).await;
    }
    for size in [3, 8] {
        let start: Vec<u64> =
            (0..size * size).map(|cell| if cell % 3 == 1 { 0 } else { 2 << (cell * 7 % 16) }).collect();
        let data = computer(json!({"mode": "2048", "size": size, "start": start}));
        let window = Window::open(&data, "Ada", &[]).await;
        window.click("Play alone").await;
        window.click_for("Start", "0 moves").await;
        Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" }
            .stop(&format!("2048-{size}"))
            .await;
        window.key("Left").await;
        window.sees("1 move").await;
        window.picture(&format!("2048-{size}-sliding")).await;
    }
}

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests slide on one size of board"]
async fn a_slide_is_previewed_on_the_smallest_and_largest_boards() {
    let _turn = exclusive().await;
    let server = TestServer::start().await;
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
            .stop(&format!("shift-{pairs}"))
            .await;
        window.resize([1280, 720]).await;
        let screen = window.until("stillness", |screen| screen.still).await;
        assert!(screen.control("Slide left").is_none() && screen.control("Slide up").is_none());
        let [x, y] = screen.control("Slide right").unwrap().centre();
        window.xdotool(&format!("mousemove {x} {y}"));
        window.until("the preview", |after| after.frame > screen.frame).await;
        window.check(&format!("shift-{pairs}-preview")).await;
        window.click_for("Slide right", "Bo's turn").await;
        window.picture(&format!("shift-{pairs}-sliding")).await;
        if pairs == 4 {
            tokio::join!(play_out(&window, Hands::Pointer), crate::play_at_random(&mut friend));
            window.check("result").await;
        }
    }
}
