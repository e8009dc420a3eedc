//! Plays from what the screen's labels say, as someone with a screen reader would.

use std::collections::HashMap;

use crate::prelude::*;

const FACE_DOWN: &str = "Face down";

/// Clicks these cards of a board of two by two, each once it can be turned.
pub async fn click_cards(driver: &impl Driver, cells: &[usize]) {
    for cell in cells {
        let label = format!("Face down, row {}, column {}", cell / 2 + 1, cell % 2 + 1);
        let screen = driver.until(&label, |screen| screen.control(&label).is_some()).await;
        flip(driver, Input::Pointer, screen.control(&label).unwrap()).await;
    }
}

/// Gives the game up by way of the menu.
pub async fn resign(driver: &impl Driver) {
    driver.click("Menu").await;
    driver.click_for("Resign", "Resign?").await;
    driver.click("Resign").await;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Pointer,
    /// A first touch on a slide only previews it.
    Finger,
    Keyboard,
}

/// What a card shows, and its place.
fn read(card: &Item) -> (&str, &str) {
    let (shows, place) = card.label.split_at(card.label.rfind(", row ").unwrap());
    (shows, &place[2..])
}

fn row_and_column(card: &Item) -> Vec<u32> {
    read(card).1.split([' ', ',']).filter_map(|word| word.parse().ok()).collect()
}

pub fn is_over(screen: &Screen) -> bool {
    screen.control("Leave").is_some_and(|leave| leave.label == "Leave") && !screen.says("Stay")
}

/// A deck's card that is up can be clicked too, to enlarge it.
fn is_flippable(card: &Item) -> bool {
    card.enabled && read(card).0.starts_with(FACE_DOWN)
}

pub fn can_flip(screen: &Screen) -> bool {
    screen.cells().any(is_flippable)
}

pub async fn play_out(driver: &impl Driver, input: Input) -> Screen {
    play_until(driver, input, is_over).await
}

pub async fn play_until(driver: &impl Driver, input: Input, done: impl Fn(&Screen) -> bool) -> Screen {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut seen: HashMap<String, String> = HashMap::new();
    let can_slide = |screen: &Screen| screen.says("Slide the cards") && screen.items.iter().any(is_slide);
    loop {
        let screen =
            driver.until("a turn", |screen| done(screen) || can_flip(screen) || can_slide(screen)).await;
        if done(&screen) {
            return screen;
        }
        if can_slide(&screen) {
            let open: Vec<_> = screen.items.iter().filter(|item| is_slide(item)).collect();
            slide(driver, input, rng.choice(open).unwrap()).await;
            seen.clear();
            continue;
        }
        let face_of = |card: &Item| seen.get(read(card).1);
        let up =
            screen.cells().map(read).find(|(shows, _)| !shows.starts_with(FACE_DOWN)).map(|(face, _)| face);
        let mut down: Vec<&Item> = screen.cells().filter(|card| is_flippable(card)).collect();
        rng.shuffle(&mut down);
        let has_twin = |card: &&&Item| match (face_of(card), up) {
            (Some(face), Some(up)) => face == up,
            (Some(face), None) => down.iter().filter(|other| face_of(other) == Some(face)).count() == 2,
            (None, _) => false,
        };
        let card = down
            .iter()
            .find(has_twin)
            .or(down.iter().find(|card| face_of(card).is_none()))
            .unwrap_or(&down[0]);
        let place = read(card).1.to_owned();
        seen.insert(place, flip(driver, input, card).await);
    }
}

fn is_slide(item: &Item) -> bool {
    item.enabled && item.label.starts_with("Slide ")
}

async fn slide(driver: &impl Driver, input: Input, button: &Item) {
    match input {
        Input::Pointer => driver.click_at(button.centre()).await,
        Input::Finger => {
            driver.click_at(button.centre()).await;
            driver.click_at(button.centre()).await;
        }
        Input::Keyboard => driver.key(&capitalised(&button.label["Slide ".len()..])).await,
    }
    driver.until("the slide", |screen| !screen.says("Slide the cards")).await;
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// Gives the name of the picture.
pub async fn flip(driver: &impl Driver, input: Input, card: &Item) -> String {
    let before = driver.screen().await.announced.len();
    match input {
        Input::Pointer | Input::Finger => driver.click_at(card.centre()).await,
        Input::Keyboard => {
            walk_to(driver, card).await;
            driver.key("space").await;
        }
    }
    let ending = format!(", {}.", read(card).1);
    let face = |screen: &Screen| {
        screen.announced[before..].iter().find_map(|words| Some(words.strip_suffix(&ending)?.to_owned()))
    };
    face(&driver.until("the card's face", |screen| face(screen).is_some()).await).unwrap()
}

/// Moves the focus to the card's row, and then along that row.
async fn walk_to(driver: &impl Driver, card: &Item) {
    let goal = row_and_column(card);
    for _ in 0..30 {
        let screen = driver.until("the focus", |screen| screen.still && screen.focused().is_some()).await;
        let here =
            row_and_column(screen.focused().filter(|item| item.cell).expect("the board has the focus"));
        let ways = [
            (here[0] < goal[0], "Down"),
            (here[0] > goal[0], "w"),
            (here[1] < goal[1], "Right"),
            (here[1] > goal[1], "a"),
        ];
        let Some((_, key)) = ways.into_iter().find(|(closer, _)| *closer) else { return };
        driver.key(key).await;
    }
    panic!("the arrows never reach {}", card.label);
}

/// The lines of the result's table, such as "Ada: score 2. 1 win".
pub fn standings(screen: &Screen) -> Vec<&str> {
    screen.labels().into_iter().filter(|label| label.contains(": score ")).collect()
}

pub fn total_score(screen: &Screen) -> u32 {
    standings(screen)
        .iter()
        .map(|line| line.split(": score ").nth(1).unwrap().split('.').next().unwrap().parse::<u32>().unwrap())
        .sum()
}

/// From Home, makes a room, and gives its invitation.
pub async fn host_room(driver: &impl Driver) -> String {
    driver.click_for("Play a friend", "/r/").await.link()
}
