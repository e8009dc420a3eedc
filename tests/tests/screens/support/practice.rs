//! A pupil who does a round of practice by its labels.

use std::collections::HashMap;

use flipshift_tests::{practice::Caller, prelude::Endpoint};

use crate::prelude::*;

pub const FRENCH: [(&str, &str); 5] = [
    ("chien", "dog"),
    ("écureuil", "squirrel"),
    ("papillon", "butterfly"),
    ("chat", "cat"),
    ("la grenouille", "frog"),
];

/// Makes a deck of [`FRENCH`] in a new player's name, and gives the player and the deck's link.
pub async fn french_deck(server: SocketAddr) -> (Client, String) {
    let list: String = FRENCH.iter().map(|(a, b)| format!("{a},{b}\n")).collect();
    let (owner, _) = server.deck(flipshift_tests::Upload::of("Animals.csv", list)).await;
    let link = server.signed("GET", "/api/decks", &owner).await.json()["decks"][0]["link"].take();
    (owner, link.as_str().unwrap().to_owned())
}

/// Gives one of 42 different names, of which the first few come first in the alphabet.
pub fn pupil_name(number: usize) -> String {
    let given = ["Ada", "Amir", "Maximiliane", "Noor", "Sofía", "Yuki", "Ελένη"];
    let family = ["Berg", "Kowalczyk", "Li", "O'Neill", "Schmidt-Burg", "Tremblay"];
    format!("{} {}", given[number % 7], family[number / 7])
}

pub fn partner(word: &str) -> &'static str {
    FRENCH.iter().find_map(|&(a, b)| (a == word).then_some(b).or((b == word).then_some(a))).expect(word)
}

/// Taps through the new pairs, and gives how many there were.
pub async fn meet_pairs(driver: &impl Driver) -> usize {
    let mut met = 0;
    loop {
        let title = format!("New pair {} of", met + 1);
        if !driver.until("a pair or the board", |it| it.says(&title) || can_flip(it)).await.says(&title) {
            return met;
        }
        met += 1;
        let next =
            |screen: &Screen| ["Next", "Play with them"].into_iter().find(|it| screen.control(it).is_some());
        driver.click(next(&driver.until("the button", |it| next(it).is_some()).await).unwrap()).await;
    }
}

/// Plays the board with a perfect memory, until the questions begin.
pub async fn clear_board(driver: &impl Driver) {
    let mut seen: HashMap<[i32; 2], String> = HashMap::new();
    let mut first: Option<String> = None;
    loop {
        let screen =
            driver.until("a turn", |it| it.says("What goes with it?") || it.still && can_flip(it)).await;
        let down =
            Vec::from_iter(screen.cells().filter(|it| it.enabled && it.label.starts_with("Face down")));
        let word = |card: &Item| seen.get(&card.centre()).map(String::as_str);
        let is_known = |wanted: &str| down.iter().any(|it| word(it) == Some(wanted));
        let is_best = |card: &Item| match (&first, word(card)) {
            (Some(first), word) => word == Some(partner(first)),
            (None, word) => word.is_some_and(|word| is_known(partner(word))),
        };
        let best = down.iter().find(|it| is_best(it)).or(down.iter().find(|it| word(it).is_none()));
        let Some(card) = best.or(down.first()) else { return };
        let shown = flip(driver, Input::Pointer, card).await;
        let is_second = first.take().is_some();
        first = (!is_second).then(|| shown.clone());
        seen.insert(card.centre(), shown);
    }
}

/// Waits for a question, and gives its word and the choices.
pub async fn question(driver: &impl Driver) -> Option<(String, Vec<String>)> {
    let choices = |screen: &Screen| {
        let cards =
            screen.items.iter().filter(|it| it.enabled && FRENCH.iter().any(|pair| pair.1 == it.label));
        Vec::from_iter(cards.map(|it| it.label.clone()))
    };
    let screen = driver
        .until("a question", |it| it.says("at the first try") || it.still && choices(it).len() == 4)
        .await;
    Some((screen.find("Listen: ")?.label["Listen: ".len()..].to_owned(), choices(&screen)))
}

/// Answers until the round ends. Each of `unknown` is missed at its first try.
pub async fn recall(driver: &impl Driver, unknown: &[&str]) -> Screen {
    let mut unknown = unknown.to_vec();
    while let Some((word, choices)) = question(driver).await {
        if unknown.extract_if(.., |it| *it == word).count() == 0 {
            driver.click(partner(&word)).await;
        } else {
            driver.click(choices.iter().find(|it| *it != partner(&word)).unwrap()).await;
            driver.sees(&format!("The right one: {}", partner(&word))).await;
            driver.click("Next").await;
        }
    }
    driver.screen().await
}

/// Starts a round with whichever button there is, and does all of it.
pub async fn do_round(driver: &impl Driver, unknown: &[&str]) -> Screen {
    let start = |screen: &Screen| {
        ["Start a round", "Another round", "Practise more"]
            .into_iter()
            .find(|it| screen.control(it).is_some())
    };
    driver.click(start(&driver.until("a way to start", |it| start(it).is_some()).await).unwrap()).await;
    meet_pairs(driver).await;
    clear_board(driver).await;
    recall(driver, unknown).await
}

/// A pupil's first round of homework, which is the same in every browser.
pub async fn homework_journey(page: &impl Page) {
    let server = page_server().await;
    let (owner, deck) = french_deck(server.address).await;
    let teacher = Caller::of(server.address, &owner);
    let code = teacher.set(&deck, "Week 1").await;
    page.visit(&format!("http://{}/h/{code}", server.address)).await;
    page.click("Your real name").await;
    page.type_in("Ada Lovelace").await;
    page.click_for("Join the homework", "Homework of Ada Lovelace").await;
    assert!(do_round(page, &["chien"]).await.says("4 of 5 at the first try"));
    page.sees("Your teacher has all your answers").await;
    page.reload().await;
    page.sees("Learning: 5").await;
    assert_eq!(teacher.class(&code).await, ["Ada Lovelace 1 0/5"]);
}
