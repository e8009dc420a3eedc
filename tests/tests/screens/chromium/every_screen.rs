//! Visits every screen and dialog at four sizes, and reports all that is cut or covered.
//!
//! `FLIPSHIFT_TOUR_LANGUAGE` is a tag such as `ru`, and `FLIPSHIFT_TOUR_LOOK` is `night`, `felt` or `wood`.
//! `FLIPSHIFT_TOUR_PARTS` may list the parts to visit, such as `people,devices`.

use std::{cell::RefCell, panic::AssertUnwindSafe};

use flipshift_tests::{
    players::pair_with,
    practice::{Caller, today},
};
use futures_util::{FutureExt, future::join_all};

use crate::prelude::*;

/// Clicks happen at the last.
const SIZES: [[i32; 2]; 4] = [[1440, 900], [568, 320], [320, 568], PHONE];

const LOOK_ALIKES: [&str; 2] = ["Maximiliane Schmidt-Berg", "Maximiliane Schmidt-Burg"];

struct Visitor {
    browser: Chromium,
    server: TestServer,
    phrases: Phrases,
    /// It begins each picture's name.
    prefix: String,
    /// The longest of the suggested names. The first is the visitor's own.
    names: Vec<String>,
    faults: RefCell<Vec<String>>,
}

#[tokio::test]
#[ignore = "scripts/soak screens; shorter tours check the commonest screens"]
async fn nothing_is_cut_or_covered_on_any_screen() {
    let setting = |name: &str| env::var(format!("FLIPSHIFT_TOUR_{name}")).ok();
    let (language, look) =
        (setting("LANGUAGE").unwrap_or("en".into()), setting("LOOK").unwrap_or("night".into()));
    let (phrases, flag) = (Phrases::of(&language), format!("--accept-lang={language}"));
    let mut names: Vec<_> = phrases.get("suggested-names").split(", ").map(str::to_owned).collect();
    names.sort_by_key(|name| std::cmp::Reverse(name.chars().count()));
    let others = [&names[1], LOOK_ALIKES[0], LOOK_ALIKES[1]].into_iter().zip(1..);
    let others: Value = others.map(|(name, slot)| json!({"slot": slot, "name": name})).collect();
    let browser = Chromium::launch(PHONE, 1.0, &[&flag]).await;
    let game = json!({"mode": "memory", "pairs": 8, "reveal_ms": 0, "turn_seconds": 600});
    browser.remember(json!({"name": names[0], "look": look, "companions": others, "game": game})).await;
    let (server, prefix) = (lobby_server(true).await, format!("{language}-{look}"));
    let visitor = Visitor { browser, server, phrases, prefix, names, faults: RefCell::default() };

    let parts = [
        ("menus", visitor.menus().boxed_local()),
        ("people", visitor.people().boxed_local()),
        ("room", visitor.room().boxed_local()),
        ("devices", visitor.devices().boxed_local()),
        ("decks", visitor.decks().boxed_local()),
        ("challenge", visitor.challenge().boxed_local()),
        ("homework", visitor.homework().boxed_local()),
        ("practice", visitor.practice().boxed_local()),
        ("sliding", visitor.sliding().boxed_local()),
    ];
    for (name, part) in
        parts.into_iter().filter(|it| setting("PARTS").is_none_or(|parts| parts.contains(it.0)))
    {
        let from_home = async {
            visitor.go_home().await;
            part.await;
        };
        if AssertUnwindSafe(from_home).catch_unwind().await.is_err() {
            visitor.faults.borrow_mut().push(format!("the part `{name}` lost its way, as printed above"));
        }
    }
    let faults = visitor.faults.take();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

impl Visitor {
    async fn go_home(&self) {
        self.browser.visit("about:blank").await;
        self.browser.until_true("location.href === 'about:blank'").await;
        self.browser.visit(&home_url(&self.server)).await;
        self.sees("play-a-friend").await;
        self.browser.resize(PHONE).await;
    }

    /// Waits for the message with this key.
    async fn sees(&self, key: &str) -> Screen {
        self.browser.until(key, |screen| screen.items.iter().any(|it| self.phrases.is(key, &it.label))).await
    }

    async fn click(&self, key: &str) {
        let label = |screen: &Screen| {
            let mut controls = screen.items.iter().filter(|it| it.control && it.enabled);
            controls.find(|it| self.phrases.is(key, &it.label)).map(|it| it.label.clone())
        };
        let screen = self.browser.until(key, |screen| label(screen).is_some()).await;
        self.browser.click(&label(&screen).unwrap()).await;
    }

    async fn check(&self, name: &str) {
        self.check_after(name, async || {}).await;
    }

    /// `prepare` runs at each size, to bring up a toast that would not last for all four.
    async fn check_after(&self, name: &str, mut prepare: impl AsyncFnMut()) {
        for size @ [width, height] in SIZES {
            self.browser.resize(size).await;
            prepare().await;
            let faults = self.browser.still_picture(&format!("{}-{name}", self.prefix)).await.faults();
            self.faults
                .borrow_mut()
                .extend(faults.iter().map(|it| format!("{name} at {width}x{height}: {it}")));
        }
    }

    /// Clicks the control, and checks what it leads to once that says `shown`.
    async fn open(&self, key: &str, shown: &str) {
        self.click(key).await;
        self.sees(shown).await;
        self.check(key).await;
    }

    async fn dialog(&self, key: &str) {
        self.open(key, "close").await;
        self.click("close").await;
    }

    fn class(&self) -> impl Iterator<Item = &str> {
        LOOK_ALIKES.into_iter().chain(self.names[1..].iter().map(String::as_str))
    }

    async fn turn_card(&self) {
        let is_down = |it: &&Item| it.enabled && it.label.starts_with(self.phrases.get("face-down"));
        let screen =
            self.browser.until("a turn", |it| it.still && it.items.iter().any(|it| is_down(&it))).await;
        self.browser.click_at(screen.items.iter().find(is_down).unwrap().centre()).await;
        self.browser.until("the card", |now| now.announced.len() > screen.announced.len()).await;
    }

    async fn menus(&self) {
        self.check("home").await;
        self.dialog("settings").await;
        self.dialog("language").await;
        self.open("join", "find-a-game").await;
        let mut host = create_room(&self.names[1], self.server.address, two_pairs(), 2).await;
        host.ask(json!({"type": "options", "chat": true, "watching": true, "listed": true})).await;
        self.open("find-a-game", "listed-room").await;
        self.click("back").await;
        self.click("back").await;
        self.open("play-here", "more-options").await;
        self.click("computer").await;
        self.open("more-options", "fewer-options").await;
        self.click("computer").await;
    }

    async fn people(&self) {
        self.open("playing-as-label", "person-from-elsewhere").await;
        self.dialog("person-add").await;
        self.open("person-from-elsewhere", "use-recovery-key").await;
        self.open("use-recovery-key", "recover-how").await;
        self.click("back").await;
        self.click("back").await;
        self.open("person-page-label", "person-edit").await;
        self.dialog("person-remove").await;
    }

    /// Six players from the waiting room to the result, and then what their game has left behind.
    async fn room(&self) {
        self.click("play-a-friend").await;
        let link = self.browser.sees("/r/").await.link();
        self.check_after("waiting-toast", async || self.click("copy-link").await).await;
        for key in ["show-qr", "room-options", "change-the-game"] {
            self.dialog(key).await;
        }
        let more = self.phrases.get("step-more").replace("{ $label }", self.phrases.get("seats"));
        for seats in 3..=6 {
            self.browser.click(&more).await;
            let is_shown = |it: &Item| {
                it.label.starts_with(self.phrases.get("seats")) && it.label.ends_with(&seats.to_string())
            };
            self.browser.until("the seat", |screen| screen.items.iter().any(is_shown)).await;
        }
        let mut friends = Vec::new();
        for name in self.class().take(5) {
            if friends.len() == 4 {
                self.check("waiting-five").await;
            }
            friends.push(join_room(name, self.server.address, &link).await);
        }
        self.turn_card().await;
        self.check("game").await;
        let mut speakers = friends.iter_mut();
        self.check_after("game-toast", async || {
            let text = format!("{} {}", self.phrases.get("tagline"), speakers.len());
            speakers.next().unwrap().send(json!({"type": "chat", "text": text})).await;
            self.browser.hears(text.split(' ').next().unwrap()).await;
        })
        .await;
        self.dialog("menu").await;
        self.dialog("rules").await;
        self.dialog("chat-unread").await;
        for friend in &mut friends {
            friend.send(json!({"type": "resign"})).await;
        }
        self.sees("rematch").await;
        self.check("result").await;
        self.open("review", "close-review").await;

        self.go_home().await;
        self.check("home-again").await;
        self.open("history", "replay-label").await;
        self.open("replay-label", "close-replay").await;
        self.go_home().await;
        self.open("home-all-friends", "home-play-again").await;
        self.browser.click(LOOK_ALIKES[0]).await;
        self.sees("last-games").await;
        self.check("friend").await;
    }

    async fn devices(&self) {
        self.click("playing-as-label").await;
        self.click("person-page-label").await;
        self.open("person-use-elsewhere", "offer-qr").await;
        let screen = self.browser.still().await;
        let is_spelled = |label: &&str| label.contains(" - ") && label.split(' ').all(|it| it.len() == 1);
        let code = screen.labels().into_iter().find(is_spelled).unwrap().replace(' ', "");
        let mut other_device = Client::named(self.server.address, "Guest").await;
        other_device.send(pair_with(&code)).await;
        self.sees("answer-mine").await;
        self.check("device-question").await;
        self.open("answer-mine", "see-devices").await;
        self.open("see-devices", "make-key").await;
        self.open("make-key", "key-kept").await;
        self.check_after("key-toast", async || self.click("copy-key").await).await;
        self.click("key-kept").await;
        self.dialog("erase-my-data").await;
    }

    async fn decks(&self) {
        self.click("my-decks").await;
        self.open("new-deck", "paste-a-list").await;
        self.dialog("type-a-pair").await;
        self.click("paste-a-list").await;
        self.browser.type_in(SCRIPTS).await;
        self.sees("add-pairs").await;
        self.check("list").await;
        self.open("add-pairs", "editor-pairs").await;
        self.open("save", "challenge-with-deck").await;
        self.go_home().await;
        self.open("my-decks", "new-deck").await;
    }

    async fn challenge(&self) {
        self.click("play-here").await;
        self.open("challenge-a-friend", "make-the-link").await;
        self.click("start-together").await;
        self.open("make-the-link", "start-everyone").await;
        let link = self.browser.still().await.link();
        let enter = |name| Client::entrant(self.server.address, name, &link[link.len() - 6..]);
        let mut class = join_all(self.class().take(24).map(enter)).await;
        self.browser.sees("Maximiliane").await;
        self.click("start-everyone").await;
        join_all(class.iter_mut().zip(1..).map(async |(pupil, seed)| {
            let mut rng = fastrand::Rng::with_seed(seed);
            while pupil.view().phase == Phase::Waiting {
                pupil.next().await;
            }
            for _ in 0..seed % 4 * 2 {
                pupil.move_once(&mut rng).await;
            }
        }))
        .await;
        self.check("standings").await;
        // Only a wide window offers it.
        self.browser.resize(SIZES[0]).await;
        self.open("projector", "leave-projector").await;
    }

    async fn homework(&self) {
        let (_, deck) = french_deck(self.server.address).await;
        self.browser.visit(&format!("{}d/{deck}", home_url(&self.server))).await;
        self.open("set-homework", "make-the-link").await;
        self.click("make-the-link").await;
        let link = self.browser.sees("/h/").await.link();
        self.check("homework-new").await;
        for (name, number) in self.class().take(12).zip(0..) {
            let pupil = Caller::pupil(self.server.address, &link[link.len() - 6..], name).await;
            for day in 0..number % 3 {
                pupil.round(&deck, today() + i64::from(day), &[number % 4]).await;
            }
        }
        self.browser.sees("12").await;
        self.sees("most-often-wrong").await;
        self.check("homework-class").await;
        self.browser.resize(PHONE).await;
        self.click("most-often-wrong").await;
        self.sees("play-hardest").await;
        self.check("homework-wrong").await;
        self.dialog("homework-change-date").await;
        self.open("all-results", "spreadsheet").await;
    }

    async fn practice(&self) {
        let (owner, deck) = french_deck(self.server.address).await;
        let code = Caller::of(self.server.address, &owner).set(&deck, self.phrases.get("tagline")).await;
        self.browser.visit(&format!("{}h/{code}", home_url(&self.server))).await;
        self.sees("who-is-practising").await;
        self.check("homework-who").await;
        self.browser.click(&self.names[0]).await;
        self.sees("join-homework").await;
        self.check("homework-join").await;
        self.click("real-name").await;
        self.browser.type_in(LOOK_ALIKES[0]).await;
        self.open("join-homework", "start-round").await;
        self.open("start-round", "next-card").await;
        self.click("pause-round").await;
        self.sees("go-on-with-round").await;
        self.go_home().await;
        self.check("home-due").await;
    }

    async fn sliding(&self) {
        for (game, name) in [(self.phrases.get("shift-memory"), "shift"), ("2048", "2048")] {
            self.click("play-here").await;
            self.browser.click(game).await;
            self.click("start").await;
            self.sees("menu").await;
            self.check(name).await;
            self.go_home().await;
        }
        self.check("home-unfinished").await;
    }
}
