//! Bots, spectators, chat, the lobby, history and replays: the same walk in a window and in a browser.

use std::time::Duration;

use flipshift_protocol::Phase;
use flipshift_server::testing;
use flipshift_tests::{Client, ServerProcess, TestServer, eventually};
use serde_json::json;
use tempfile::tempdir;

use crate::{
    browser::{Browser, web_dir},
    browser_tests::home,
    exclusive,
    gallery::{SIZES, Tour},
    invitation,
    page::Page,
    play_at_random,
    player::{Hands, can_flip, is_over, play_out, play_until},
    screen::{Driver, Screen},
    window::{Window, computer},
};

pub async fn lobby_server(serves_page: bool) -> TestServer {
    TestServer::with(|config| (config.lobby, config.web_dir) = (true, serves_page.then(web_dir))).await
}

fn step(screen: &Screen) -> Option<(usize, usize)> {
    let (at, length) =
        screen.items.iter().find_map(|item| item.label.strip_prefix("Step ")?.split_once(" of "))?;
    Some((at.parse().ok()?, length.parse().ok()?))
}

impl<D: Driver> Tour<'_, D> {
    /// From Home to the result, and back by way of the review and the history.
    pub async fn play_a_bot(&self) {
        let driver = self.driver;
        driver.click("Play the computer").await;
        driver.click_for("Expert", "plays the odds").await;
        driver.click("More options").await;
        for pairs in (3..10).rev() {
            driver.click_for("Pairs: less", &format!("Pairs: {pairs}")).await;
        }
        driver.click_for("Fewer options", "More options").await;
        self.stop("computer").await;
        driver.click("Start").await;
        play_out(driver, Hands::Pointer).await;
        driver.sees("Fair deal: 6 cards checked").await;
        self.stop("result-bot").await;
        driver.click_for("Review", "Score by turn").await;
        driver.click_for("Close the review", "Rematch").await;
        driver.click("Leave").await;

        driver.click_for("History", "Replay: ").await;
        self.stop("history").await;
        driver.click_for("Replay: ", "Pause").await;
        driver.click_for("Close the replay", "Best alone").await;
        driver.click("Back").await;
    }

    /// Finds Ada's and Bo's game in the lobby, watches it, and replays it. Gives the game's id.
    pub async fn watch_and_replay(&self, type_in: impl AsyncFn(&str)) -> String {
        let driver = self.driver;
        driver.click_for("Find a game", "No room is listed").await;
        let [mut ada, mut bo] =
            Client::pair(self.server, json!({"mode": "memory", "pairs": 2, "reveal_ms": 0})).await;
        ada.ask(json!({"type": "options", "chat": true, "watching": true, "listed": true})).await;
        driver.sees("Watch: Ada's room").await;
        self.stop("lobby").await;
        let screen = driver.click_for("Watch: Ada's room", "1 watching").await;
        assert!(!can_flip(&screen));

        bo.send(json!({"type": "chat", "text": "<i>Good luck</i>, Ελένη"})).await;
        driver.click_for("Chat, unread", "Bo: <i>Good luck</i>, Ελένη").await;
        driver.click("Message").await;
        type_in("Enjoy").await;
        driver.click_for("Send", ": Enjoy").await;
        ada.until(|message| message["text"] == "Enjoy").await;
        self.stop("chat").await;
        driver.click("Clap").await;
        ada.until(|message| message["reaction"] == "clap").await;
        self.stop("watching").await;

        // The deal is 0, 1, 1, 0. Bo turns the twin of a card that Ada showed, and misses it.
        for (mover, cell) in [(0, 0), (0, 1), (1, 3), (1, 2), (0, 0), (0, 3), (0, 1), (0, 2)] {
            let player = if mover == 0 { &mut ada } else { &mut bo };
            player.send(json!({"type": "flip", "cell": cell})).await;
            player
                .until(|message| {
                    message["events"][0]["cell"] == cell && message["events"][0]["seat"] == mover
                })
                .await;
        }
        let result = driver.sees("Ada wins!").await;
        assert!(result.control("Rematch").is_none());
        driver.sees("Fair deal: 4 cards checked").await;

        let review = driver.click_for("Review", "Bo: Recalled 0 of 1 · 1 missed").await;
        assert!(review.says("Ada: Recalled 2 of 2"));
        self.stop("review").await;
        driver.click("Turn 2: Bo missed").await;
        let (at, length) = step(&driver.until("the replay", |screen| step(screen).is_some()).await).unwrap();
        assert!(at >= 2);
        driver.click("Play").await;
        driver
            .until("its end", |screen| step(screen) == Some((length, length)) && screen.says("Ada: 2 pairs"))
            .await;

        let slider = driver
            .until("stillness", |screen| screen.still)
            .await
            .find(&format!("Step {length}"))
            .unwrap()
            .clone();
        driver.click_at([slider.rect[0] + 4, slider.centre()[1]]).await;
        driver
            .until("the start", |screen| step(screen) == Some((0, length)) && screen.cells().count() == 4)
            .await;
        driver.click("Step forward").await;
        driver
            .until("the first flip", |screen| {
                screen.says("Step 1 ") && !screen.says("Face down, row 1, column 1")
            })
            .await;
        self.stop("replay").await;
        driver.click_for("Step back", "Face down, row 1, column 1").await;
        ada.view().game_id.unwrap().to_string()
    }
}

#[tokio::test]
async fn window_plays_a_bot_watches_a_game_and_opens_its_replay() {
    let _turn = exclusive().await;
    let (server, data) = (lobby_server(false).await, tempdir().unwrap());
    let window = Window::open(&data, "Cy", &["--server", &server.address.to_string()]).await;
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

#[tokio::test]
#[ignore = "scripts/soak browsers; a window does the same"]
async fn browser_plays_a_bot_watches_a_game_and_opens_its_replay() {
    let _turn = exclusive().await;
    let (server, phone) = (lobby_server(true).await, Browser::launch([390, 750], 1.0, &[]).await);
    phone.visit(&home(&server)).await;
    let tour = Tour {
        driver: &phone,
        server: server.address,
        sizes: &[[390, 750], [1366, 680]],
        prefix: "browser-",
    };
    tour.play_a_bot().await;
    let game = tour.watch_and_replay(async |text| phone.type_in(text).await).await;

    phone.visit(&format!("{}g/{game}", home(&server))).await;
    phone.until("the replay, played", |screen| step(screen).is_some() && screen.says("Ada: 2 pairs")).await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn window_moves_no_other_button_on_learning_of_a_lobby() {
    let _turn = exclusive().await;
    let (games, data) = (tempdir().unwrap(), tempdir().unwrap());
    let server = ServerProcess::start(games.path(), &["--lobby"]);
    server.signal("STOP");
    let window = Window::open(&data, "Ada", &["--server", &server.address.to_string()]).await;
    let before = window.screen().await;
    assert!(before.says("Play a friend") && !before.says("Find a game"));
    server.signal("CONT");
    let after = window.sees("Find a game").await;
    for item in before.items.iter().filter(|item| item.label != "Join") {
        assert_eq!(after.find(&item.label), Some(item));
    }
    Tour { driver: &window, server: server.address, sizes: &SIZES, prefix: "" }.stop("home-lobby").await;
}

#[tokio::test]
async fn window_offers_the_lobby_of_a_server_that_was_down_at_first() {
    let _turn = exclusive().await;
    let (games, data) = (tempdir().unwrap(), tempdir().unwrap());
    let address = ServerProcess::start(games.path(), &[]).address.to_string();
    let window = Window::open(&data, "Ada", &["--server", &address]).await;
    window.click_for("Play a friend", "nothing is listening there").await;
    let _server = ServerProcess::start(games.path(), &["--lobby", "--listen", &address]);
    window.click_for("Home", "Find a game").await;
}

#[tokio::test]
async fn window_quick_match_can_be_cancelled_finds_a_stranger_and_offers_a_bot() {
    let _turn = exclusive().await;
    let (server, data) = (lobby_server(false).await, tempdir().unwrap());
    let window = Window::open(&data, "Ada", &["--server", &server.address.to_string()]).await;
    window.click("Find a game").await;
    window.click_for("Quick match: Memory", "Looking for an opponent").await;
    window.click("Cancel").await;
    window.click_for("Quick match: Shift Memory", "Looking for an opponent").await;
    let mut stranger = Client::named(server.address, "Bo").await;
    stranger.send(json!({"type": "quick_match", "mode": "shift"})).await;
    window.sees("Bo: 0 pairs").await;
    stranger.until(|message| message["phase"] == "playing").await;
    stranger.send(json!({"type": "resign"})).await;
    window.until("the result", is_over).await;
    window.click("Leave").await;
    window.click("History").await;
    window.click_for("Friends", "Bo: 1 won · 0 lost").await;
    window.click("Back").await;

    window.click("Find a game").await;
    window.click_for("Quick match: 2048", "Play the computer instead").await;
    window.check("searching").await;
    window.click_for("Play the computer instead", "Row 4").await;
    let bot_has_moved = |screen: &Screen| {
        screen
            .items
            .iter()
            .filter(|item| item.label.starts_with("Row"))
            .map(|row| 4 - row.label.matches("empty").count())
            .sum::<usize>()
            > 3
    };
    for key in ["Left", "Down", "Right", "Up"].iter().cycle().take(200) {
        if bot_has_moved(&window.sees("Your turn").await) {
            break;
        }
        window.key(key).await;
    }
    window.key("Escape").await;
    window.click("Resign").await;
    window.sees("Resign?").await;
    window.click_for("Resign", "tiles checked").await;
    window.click_for("Replay", "Row 4").await;
    window
        .until("the end of the replay", |screen| {
            step(screen).is_some_and(|(at, length)| at == length && at > 1)
        })
        .await;
}

#[tokio::test]
async fn window_is_asked_for_the_key_then_fills_a_seat_with_a_bot_and_has_one_stand_in() {
    let _turn = exclusive().await;
    let server = TestServer::with(|config| {
        config.create_key = Some("open sesame".into());
        testing::timing(config).absent_after = Duration::from_millis(200);
    })
    .await;
    let data = computer(json!({"mode": "shift", "pairs": 3, "reveal_ms": 500}));
    let window = Window::open(&data, "Ada", &["--server", &server.address.to_string()]).await;
    window.click("Play a friend").await;
    window.click("Enter the key").await;
    window.fill_in("open sesame").await;
    let link = window.click_for("Use the key", "/r/").await.find("http").unwrap().label.clone();
    window.click_for("Seats: more", "Seats: 3").await;
    let mut friend = Client::named(server.address, "Bo").await;
    friend.join(&link[link.len() - 6..]).await;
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

    play_until(&window, Hands::Pointer, |screen| screen.says("Bo is away")).await;
    window.click_for("Bot plays", "Bot stands in").await;
    assert!(play_out(&window, Hands::Pointer).await.says("Bo: score"));
}

#[tokio::test]
async fn window_is_offered_watch_by_a_full_room() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, tempdir().unwrap());
    let [mut ada, mut bo] = Client::pair(server.address, json!({"mode": "2048", "size": 3})).await;
    let window = Window::open(&data, "Cy", &[&invitation(server.address, &ada)]).await;
    window.click_for("Watch", "1 watching").await;
    tokio::join!(play_at_random(&mut ada), play_at_random(&mut bo));
    assert_eq!(ada.view().phase, Phase::Finished);
    window.sees(&format!("Ada: score {}", ada.view().seat(0).unwrap().score)).await;
    window.sees("Fair deal").await;
}
