//! Tours that go through many screens, and check each at several sizes.

use crate::prelude::*;

pub const LONG_NAME: &str = LONG_NAMES[0];

pub const SIZES: [[i32; 2]; 4] = [[360, 640], [640, 360], [1280, 720], [2560, 1440]];

pub fn step(screen: &Screen) -> Option<(usize, usize)> {
    let (at, length) =
        screen.items.iter().find_map(|item| item.label.strip_prefix("Step ")?.split_once(" of "))?;
    Some((at.parse().ok()?, length.parse().ok()?))
}

pub struct Tour<'a, D> {
    pub driver: &'a D,
    pub server: SocketAddr,
    /// Each screen is checked at all of these. Clicks happen at the first.
    pub sizes: &'a [[i32; 2]],
    /// This begins the name of each screenshot.
    pub prefix: &'a str,
}

impl<D: Driver> Tour<'_, D> {
    /// From Home to the result, and back by way of the review and the history.
    pub async fn play_a_bot(&self) {
        let driver = self.driver;
        set_up_with(driver, &["Computer"]).await;
        driver.click_for("Expert", "plays the odds").await;
        driver.click("More options").await;
        for pairs in (3..10).rev() {
            driver.click_for("Pairs: less", &format!("Pairs: {pairs}")).await;
        }
        driver.click_for("Fewer options", "More options").await;
        self.check("computer").await;
        driver.click("Start").await;
        play_out(driver, Input::Pointer).await;
        self.check("result-bot").await;
        driver.click_for("Review", "Score by turn").await;
        driver.sees("Fair deal: 6 cards checked").await;
        driver.click_for("Close the review", "Rematch").await;
        driver.click("Leave").await;

        driver.click_for("History", "Replay: ").await;
        self.check("history").await;
        driver.click_for("Replay: ", "Pause").await;
        driver.click_for("Close the replay", "Best alone").await;
        driver.click("Back").await;
    }

    /// Finds Ada's and Bo's game in the lobby, watches it, and replays it. Gives the game's id.
    pub async fn watch_and_replay(&self, type_in: impl AsyncFn(&str)) -> String {
        let driver = self.driver;
        open_lobby(driver).await;
        driver.sees("No room is listed").await;
        let [mut ada, mut bo] = Client::pair(self.server, two_pairs()).await;
        ada.ask(json!({"type": "options", "chat": true, "watching": true, "listed": true})).await;
        driver.sees("Watch: Ada's room").await;
        self.check("lobby").await;
        let screen = driver.click_for("Watch: Ada's room", "1 watching").await;
        assert!(!can_flip(&screen));

        bo.send(json!({"type": "chat", "text": "<i>Good luck</i>, Ελένη"})).await;
        driver.click_for("Chat, unread", "Bo: <i>Good luck</i>, Ελένη").await;
        driver.click("Message").await;
        type_in("Enjoy").await;
        driver.click_for("Send", ": Enjoy").await;
        ada.until(|message| message["text"] == "Enjoy").await;
        self.check("chat").await;
        driver.click("Clap").await;
        ada.until(|message| message["reaction"] == "clap").await;
        self.check("watching").await;

        // The deal is 0, 1, 1, 0. Bo turns the twin of a card that Ada showed, and misses it.
        flip_cards(&mut ada, &[0, 1]).await;
        flip_cards(&mut bo, &[3, 2]).await;
        flip_cards(&mut ada, &[0, 3, 1, 2]).await;
        let result = driver.sees("Ada wins!").await;
        assert!(result.control("Rematch").is_none());

        let review = driver.click_for("Review", "Bo: Recalled 0 of 1 · 1 missed").await;
        assert!(review.says("Ada: Recalled 2 of 2"));
        driver.sees("Fair deal: 4 cards checked").await;
        self.check("review").await;
        driver.click("Turn 2: Bo missed").await;
        let (at, length) = step(&driver.until("the replay", |screen| step(screen).is_some()).await).unwrap();
        assert!(at >= 2);
        driver.click("Play").await;
        driver
            .until("its end", |screen| step(screen) == Some((length, length)) && screen.says("Ada: 2 pairs"))
            .await;

        let slider = driver.still().await.find(&format!("Step {length}")).unwrap().clone();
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
        self.check("replay").await;
        driver.click_for("Step back", "Face down, row 1, column 1").await;
        ada.view().game_id.unwrap().to_string()
    }

    pub async fn check(&self, name: &str) {
        for &size in self.sizes.iter().rev() {
            self.driver.resize(size).await;
            self.driver.check(&format!("{}{name}", self.prefix)).await;
        }
    }

    pub async fn dialog(&self, button: &str, words: &str, name: &str) {
        self.driver.click_for(button, words).await;
        self.check(name).await;
        self.driver.click("Close").await;
    }

    pub async fn menus(&self) {
        self.driver.sees("Play a friend").await;
        self.check("home").await;
        self.dialog("Settings", "Reduce motion", "settings").await;
        self.driver.click_for("Join", "Paste the link").await;
        self.check("join").await;
        self.driver.click("Back").await;
        set_up_with(self.driver, &[]).await;
        self.driver.click_for("More options", "Turn clock").await;
        self.check("alone").await;
        self.driver.click_for("Fewer options", "More options").await;
        self.driver.click("Back").await;
    }

    /// Six long names, from the waiting room to the result.
    pub async fn full_table(&self) {
        let driver = self.driver;
        let link = host_room(driver).await;
        // Its toast must cover nothing.
        driver.click("Copy link").await;
        self.check("waiting").await;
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
                self.check("waiting-six").await;
            }
            let friend = join_room(name, self.server, &link).await;
            driver.sees(name).await;
            friends.push(friend);
        }
        let screen = driver.until("the deal", can_flip).await;
        flip(driver, Input::Pointer, screen.cells().nth(1).unwrap()).await;
        self.check("game-six").await;
        self.dialog("Menu", "Finish later", "menu").await;
        self.dialog("Rules", "Keyboard", "rules").await;
        for friend in &mut friends {
            friend.send(json!({"type": "resign"})).await;
        }
        driver.sees("You win!").await;
        self.check("result-six").await;
        driver.resize([640, 360]).await;
        assert!(driver.still().await.control("Rematch").unwrap().in_sight());
        driver.resize(self.sizes[0]).await;
    }
}
