//! A screen as its labels describe it, and what a test can do with one.

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use flipshift_tests::PATIENCE;
use serde::Deserialize;
use serde_json::Value;

use super::findings::{Finding, faults_in};

/// The letter with which the padded test language lengthens its words.
pub const FILLER: char = 'ø';

pub const LONG_NAMES: [&str; 6] = [
    "Maximiliana Wilhelmina W",
    "Wolfeschlegelsteinhausen",
    "Ελένη Παπαδοπούλου-Νίκα",
    "Иван Константинович Ли",
    "Zoë Muñoz de la Guerra Y",
    "山田さくら",
];

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Screen {
    pub title: String,
    pub size: [i32; 2],
    /// Counts the frames drawn.
    pub frame: u64,
    /// Counts the keys and clicks that this screen already answers.
    pub inputs: u64,
    /// All that a screen reader was told so far. Unlike a label, it cannot be gone by the next look.
    pub announced: Vec<String>,
    pub still: bool,
    /// How long the client's own systems took in each frame so far. A browser does not say.
    #[serde(default)]
    pub own_micros: Vec<u64>,
    /// Counts the frames in which something was drawn away from its place. A browser does not say.
    #[serde(default)]
    pub displaced: u64,
    /// Each label that is shortened, or spills out of its box. A browser does not say.
    #[serde(default)]
    pub cut_words: Vec<String>,
    /// All that is cut, spills or is covered. It is known only while the screen is still.
    #[serde(default)]
    pub findings: Vec<Finding>,
    /// Why a page has stopped. Its items are then those of its last frame.
    #[serde(default)]
    pub failure: Option<String>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Item {
    pub label: String,
    pub control: bool,
    pub cell: bool,
    pub enabled: bool,
    pub focused: bool,
    pub value: Value,
    /// Some of its words are shortened, or spill out of it. A browser does not say.
    #[serde(default)]
    pub cut: bool,
    /// Left, top, right and bottom.
    pub rect: [i32; 4],
    pub visible: [i32; 4],
}

impl Item {
    pub fn centre(&self) -> [i32; 2] {
        [(self.rect[0] + self.rect[2]) / 2, (self.rect[1] + self.rect[3]) / 2]
    }

    pub fn in_sight(&self) -> bool {
        self.rect.iter().zip(self.visible).all(|(edge, visible)| (edge - visible).abs() <= 1)
    }
}

impl Screen {
    pub fn find(&self, start: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.label.starts_with(start))
    }

    /// The enabled control with this label, or else with a label that starts so.
    pub fn control(&self, label: &str) -> Option<&Item> {
        let mut controls = self.items.iter().filter(|item| item.control && item.enabled);
        controls
            .clone()
            .find(|item| item.label == label)
            .or_else(|| controls.find(|item| item.label.starts_with(label)))
    }

    /// The first web address that is shown.
    pub fn link(&self) -> String {
        self.find("http").expect("a link is shown").label.clone()
    }

    pub fn says(&self, words: &str) -> bool {
        self.items.iter().any(|item| item.label.contains(words))
    }

    pub fn has_announced(&self, words: &str) -> bool {
        self.announced.iter().any(|line| line.contains(words))
    }

    pub fn cells(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.cell)
    }

    pub fn focused(&self) -> Option<&Item> {
        self.items.iter().find(|item| item.focused)
    }

    pub fn labels(&self) -> Vec<&str> {
        self.items.iter().map(|item| item.label.as_str()).collect()
    }

    /// Describes all that is cut, spills, overlaps or is covered.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = faults_in(&self.findings);
        let in_sight: Vec<_> = self.items.iter().filter(|item| item.in_sight()).collect();
        for (index, item) in in_sight.iter().enumerate() {
            let [left, top, right, bottom] = item.visible;
            if left < 0 || top < 0 || right > self.size[0] || bottom > self.size[1] {
                faults.push(format!("{:?} at {:?} leaves the window", item.label, item.rect));
            }
            for other in &in_sight[..index] {
                let across = right.min(other.rect[2]) - left.max(other.rect[0]);
                let down = bottom.min(other.rect[3]) - top.max(other.rect[1]);
                if across > 1 && down > 1 {
                    faults.push(format!("{:?} overlaps {:?} by {across}×{down}", item.label, other.label));
                }
            }
        }
        faults
    }

    pub fn assert_no_text_cut(&self, name: &str) {
        self.assert_none(name, &faults_in(&self.findings));
    }

    fn assert_none(&self, name: &str, faults: &[String]) {
        assert!(faults.is_empty(), "{name} at {:?}:\n{}", self.size, faults.join("\n"));
    }
}

/// `scripts/soak languages` runs every window in this one, and has each screen inspected.
pub fn forced_language() -> Option<String> {
    env::var("FLIPSHIFT_TEST_LANGUAGE").ok()
}

fn pictures_folder() -> Option<PathBuf> {
    env::var_os("FLIPSHIFT_SCREENSHOTS")
        .map(PathBuf::from)
        .inspect(|folder| fs::create_dir_all(folder).unwrap())
}

/// The `send_` methods only start an input. The others also wait until the client has taken it in, so
/// that the next step never aims at a screen that is about to go.
pub trait Driver {
    async fn screen(&self) -> Screen;
    async fn send_click(&self, point: [i32; 2]);
    /// `key` is X's name for it, such as `Return` or `Left`.
    async fn send_key(&self, key: &str);
    /// Scrolls the area that is nearest to `x`.
    async fn send_scroll(&self, x: i32, down: bool);
    async fn resize(&self, size: [i32; 2]);
    async fn save_picture(&self, path: &Path);

    /// A chance to look closer at each screen that a test checks or clicks on.
    async fn inspect(&self, _name: &str) {}

    async fn until(&self, what: &str, holds: impl Fn(&Screen) -> bool) -> Screen {
        const LOOK_EVERY: Duration = Duration::from_millis(25);
        let start = Instant::now();
        loop {
            let screen = self.screen().await;
            if holds(&screen) {
                return screen;
            }
            if start.elapsed() > PATIENCE {
                if let Some(folder) = pictures_folder() {
                    self.save_picture(&folder.join("failure.png")).await;
                }
                panic!(
                    "waited in vain for {what}, and saw {:?} with {:?} in focus. The page's own word on it: {:?}",
                    screen.labels(),
                    screen.focused(),
                    screen.failure
                );
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    /// Waits until nothing moves.
    async fn still(&self) -> Screen {
        self.until("stillness", |screen| screen.still).await
    }

    async fn until_cards(&self, count: usize) -> Screen {
        self.until(&format!("{count} cards"), |screen| screen.cells().count() == count).await
    }

    async fn sees(&self, words: &str) -> Screen {
        self.until(words, |screen| screen.says(words)).await
    }

    /// Waits for an announcement. That suits a toast, which may be gone by the next look.
    async fn hears(&self, words: &str) -> Screen {
        self.until(words, |screen| screen.has_announced(words)).await
    }

    /// Sends an input and waits until the client has counted it. A later frame alone may have another cause.
    async fn send_and_wait(&self, what: &str, send: impl Future<Output = ()>) {
        let before = self.screen().await.inputs;
        send.await;
        self.until(what, |screen| screen.inputs > before).await;
    }

    async fn click_at(&self, point: [i32; 2]) {
        self.send_and_wait("the click", self.send_click(point)).await;
    }

    async fn key(&self, key: &str) {
        self.send_and_wait(key, self.send_key(key)).await;
    }

    /// A long list has only the rows near its view, so this goes up and then down it until a label starts so.
    async fn scroll_to(&self, label: &str) -> Screen {
        let mut ends = &["Earlier rows", "More rows"][..];
        loop {
            let may_go_on = |it: &Screen| it.still && ends.iter().any(|end| it.control(end).is_some());
            let screen = self.until(label, |it| it.find(label).is_some() || may_go_on(it)).await;
            if screen.find(label).is_some() {
                return screen;
            }
            ends = &ends[usize::from(screen.control(ends[0]).is_none())..];
            let [x, _] = screen.control(ends[0]).unwrap().centre();
            self.send_and_wait("the scroll", self.send_scroll(x, ends.len() == 1)).await;
        }
    }

    /// Scrolls to the control if it must.
    async fn click(&self, label: &str) {
        self.scroll_to(label).await;
        if forced_language().is_some() {
            self.until(label, |screen| screen.control(label).is_some()).await;
            self.inspect(label).await;
        }
        loop {
            let screen = self.until(label, |screen| screen.control(label).is_some() && screen.still).await;
            let item = screen.control(label).unwrap();
            if item.in_sight() {
                return self.click_at(item.centre()).await;
            }
            let [x, y] = item.centre();
            self.send_and_wait("the scroll", self.send_scroll(x, y > screen.size[1] / 2)).await;
            self.until("scrolling", |screen| screen.control(label) != Some(item)).await;
        }
    }

    async fn click_each(&self, labels: &[&str]) {
        for label in labels {
            self.click(label).await;
        }
    }

    /// Clicks, and waits until the screen answers with `words`.
    async fn click_for(&self, label: &str, words: &str) -> Screen {
        self.click(label).await;
        self.sees(words).await
    }

    /// Reaches the control with Tab alone, and presses Enter.
    async fn press(&self, label: &str) {
        let screen =
            self.until(label, |screen| screen.control(label).is_some() && screen.focused().is_some()).await;
        for _ in 0..=screen.items.len() {
            let screen = self.still().await;
            if screen.control(label).is_some_and(|item| item.focused) {
                return self.key("Return").await;
            }
            self.key("Tab").await;
        }
        panic!("Tab never reaches {label}");
    }

    /// Checks that nothing is cut, spills, overlaps or is covered, once all is still.
    async fn check(&self, name: &str) {
        let screen = self.still_picture(name).await;
        screen.assert_none(name, &screen.faults());
        self.inspect(name).await;
    }

    async fn still_picture(&self, name: &str) -> Screen {
        let screen = self.still().await;
        self.picture(name).await;
        screen
    }

    async fn picture(&self, name: &str) {
        if let Some(folder) = pictures_folder() {
            // A frame is described a moment before it is on the display.
            let before = self.screen().await;
            let [width, height] =
                self.until("a frame", |screen| screen.still || screen.frame > before.frame + 1).await.size;
            self.save_picture(&folder.join(format!("{name}-{width}x{height}.png"))).await;
        }
    }
}
