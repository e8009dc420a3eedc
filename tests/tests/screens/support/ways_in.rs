//! The common ways from Home into a game.

use crate::prelude::*;

/// Opens the setup, and leaves only those chosen whose tiles have these labels.
pub async fn set_up_with(driver: &impl Driver, company: &[&str]) -> Screen {
    driver.click("Play here").await;
    loop {
        let screen = driver.until("the setup", |it| it.still && it.says("Add a person")).await;
        let tiles = screen.items.iter().take_while(|item| item.label != "Add a person");
        let is_wrong = |it: &&Item| it.value.as_bool().is_some_and(|on| on != company.contains(&&*it.label));
        // A seat is freed before one is taken.
        let Some(tile) = tiles.filter(is_wrong).min_by_key(|it| it.value == false) else { return screen };
        driver.click_at(tile.centre()).await;
    }
}

/// Starts the game last chosen.
pub async fn play_alone(driver: &impl Driver) {
    play_here_with(driver, &[]).await;
}

/// Starts the game last chosen, with these people of the device.
pub async fn play_here_with(driver: &impl Driver, names: &[&str]) {
    set_up_with(driver, names).await;
    driver.click("Start").await;
}

/// In the setup, adds a person to the device and to the company. `type_in` replaces the suggested name.
pub async fn add_company(driver: &impl Driver, type_in: impl Future<Output = ()>) {
    driver.click_each(&["Add a person", "Name"]).await;
    type_in.await;
    driver.click_for("Add", "Challenge a friend").await;
}

/// Opens the form for a challenge, which also lists the player's own.
pub async fn open_challenges(driver: &impl Driver) -> Screen {
    driver.click("Play here").await;
    driver.click_for("Challenge a friend", "Make the link").await
}

/// Makes a challenge of the game last chosen.
pub async fn make_challenge(driver: &impl Driver) {
    open_challenges(driver).await;
    driver.click("Make the link").await;
}

/// In any setup, chooses a game such as "Memory" or "2048", and one of its presets.
pub async fn choose_game(driver: &impl Driver, game: &str, preset: &str) {
    for label in [game, preset] {
        driver.click(label).await;
        driver.until(label, |screen| screen.control(label).is_some_and(|it| it.value == true)).await;
    }
}

/// Replaces what is in the field that has the focus.
pub async fn retype(page: &impl Page, text: &str) {
    page.until("a field", |screen| screen.focused().is_some_and(|it| it.value.is_string())).await;
    page.eval("document.activeElement.select()").await;
    page.type_in(text).await;
}

/// Changes the current person's name on their page, and comes back to Home.
pub async fn rename(page: &impl Page, name: &str) {
    page.click_each(&["Settings", "Page of", "Change name or picture", "Name"]).await;
    retype(page, name).await;
    page.click_for("Save", "Your page").await;
    page.click_for("Back", &format!("Playing as {name}")).await;
}

pub async fn open_lobby(driver: &impl Driver) {
    driver.click_each(&["Join", "Find a game"]).await;
}

/// Presses Back on each screen until Home shows.
pub async fn back_to_home(driver: &impl Driver) {
    let is_home = |screen: &Screen| screen.says("Play a friend");
    while !is_home(
        &driver.until("a page", |it| it.still && (is_home(it) || it.control("Back").is_some())).await,
    ) {
        driver.click("Back").await;
    }
}
