//! A page's address: arriving by it, reloading it, and copying it.

use flipshift_tests::Client;
use serde_json::json;

use crate::{
    browser::Browser,
    browser_tests::{PHONE, home, server},
    exclusive,
    friends::{room_now, room_of, two_pairs},
    line::Line,
    page::Page,
    screen::Driver,
};

async fn at_address(browser: &Browser, address: &str) {
    flipshift_tests::eventually(address, async || browser.eval("location.href").await == address).await;
}

#[tokio::test]
async fn a_first_invitation_shows_the_name_and_each_address_is_that_of_what_is_seen() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let mut ada = room_of("Ada", server.address, two_pairs(), 2).await;
    let room = format!("{}r/{}", home(&server), ada.room());
    phone.visit(&room).await;
    let arrival = phone.sees("You are invited").await;
    assert!(arrival.control("Your name").unwrap().value.as_str().is_some_and(|name| !name.is_empty()));
    assert_eq!(room_now(&mut ada).await["phase"], "waiting");
    phone.check("browser-arriving").await;
    phone.click("Your name").await;
    phone.eval("document.activeElement.select()").await;
    phone.type_in("Bo").await;
    phone.click_for("Join the game", "Bo: 0 pairs").await;

    ada.send(json!({"type": "resign"})).await;
    phone.click_for("Review", "Score by turn").await;
    let game = format!("{}g/{}", home(&server), room_now(&mut ada).await["game_id"].as_str().unwrap());
    at_address(&phone, &format!("{game}#review")).await;
    phone.click_for("Close the review", "You win!").await;
    at_address(&phone, &room).await;
    phone.click_for("Replay", "Step ").await;
    at_address(&phone, &game).await;
    phone.click_for("Review", "Score by turn").await;
    phone.eval("history.back()").await;
    phone.sees("Step ").await;
    at_address(&phone, &game).await;
    phone.reload().await;
    phone.click_for("Close the replay", "You win!").await;
    at_address(&phone, &room).await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_spectator_who_reloads_goes_on_watching_and_may_take_a_free_seat() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let [mut ada, mut bo] = Client::pair(server.address, two_pairs()).await;
    phone.remember_name("Cy").await;
    phone.visit(&format!("{}r/{}", home(&server), ada.room())).await;
    phone.click_for("Watch", "1 watching").await;
    bo.send(json!({"type": "leave"})).await;
    assert!(phone.sees("Ada wins!").await.says("Bo resigned."));

    phone.reload().await;
    phone.sees("Take a seat").await;
    let room = room_now(&mut ada).await;
    assert_eq!((&room["watchers"], &room["seats"][1]), (&json!(1), &json!(null)));
    phone.check("browser-take-seat").await;
    phone.click("Take a seat").await;
    ada.until(|message| message["seats"][1]["name"] == "Cy").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_refused_copy_is_owned_up_to_and_two_on_one_phone_are_both_back_after_a_reload_at_the_result() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    phone.remember_name("Ada").await;
    phone.visit(&home(&server)).await;
    phone.sees("Play a friend").await;
    phone.eval("document.execCommand = () => false").await;
    phone.click_for("Play a friend", "/r/").await;
    phone.click("Copy link").await;
    assert!(!phone.hears("would not copy the link").await.has_announced("Invitation copied"));

    phone.click("Add a player on this device").await;
    phone.type_in("Cy").await;
    phone.click_for("Add", "Cy: 0 pairs").await;
    phone.click("Menu").await;
    phone.click("Resign").await;
    phone.click_for("Ada resigns", "Cy wins!").await;
    phone.reload().await;
    phone.until("both players", |screen| screen.says("Cy wins!") && !screen.says("Offline")).await;
    phone.click_for("Rematch", "Cy's turn").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_page_says_whether_it_is_offline_or_its_site_is_down() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let line = Line::to(server.address).await;
    phone.visit(&format!("http://{}/", line.address)).await;
    phone.sees("Play a friend").await;
    line.cut().await;
    phone.click_for("Play a friend", "This site could not be reached").await;
    phone.call("Network.enable", json!({})).await;
    let offline = json!({"offline": true, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
    phone.call("Network.emulateNetworkConditions", offline).await;
    phone.click_for("Try again", "You are offline").await;
    phone.check("browser-offline").await;
}
