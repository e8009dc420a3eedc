//! A room's address: arriving by it, reloading it, and copying it.

use crate::prelude::*;

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests do the same behind nginx and through a relay"]
async fn a_phone_opens_a_desktop_windows_invitation_and_plays_through_a_reload() {
    let data = profile_with(json!({"mode": "memory", "pairs": 4, "reveal_ms": 800}));
    let window = Window::open(&data, "Ada", &["--web-dir", web_dir().to_str().unwrap()]).await;
    let phone = Chromium::phone().await;
    phone.visit(&host_room(&window).await.replace("127.0.0.1", HOST)).await;
    phone.click("Join the game").await;
    let by_taps = async {
        let before =
            play_until(&phone, Input::Pointer, |screen| (1..=6).contains(&screen.cells().count())).await;
        assert_eq!(phone.eval("isSecureContext").await, false);
        phone.reload().await;
        let you = |screen: &Screen| {
            screen
                .labels()
                .iter()
                .find(|label| label.ends_with(". You"))
                .map(|label| label.split(':').next().unwrap().to_owned())
        };
        phone.until("the same seat", |screen| you(screen) == you(&before) || is_over(screen)).await;
        play_out(&phone, Input::Pointer).await
    };
    let (on_phone, on_desktop) = tokio::join!(by_taps, play_out(&window, Input::Pointer));
    assert_eq!(on_phone.find("Ada: score").unwrap().label, on_desktop.find("Ada: score").unwrap().label);
    phone.assert_no_errors().await;
}

async fn at_address(browser: &Chromium, address: &str) {
    eventually(address, async || browser.eval("location.href").await == address).await;
}

#[tokio::test]
async fn a_first_invitation_shows_the_name_and_each_address_is_that_of_what_is_seen() {
    let (server, phone) = server_and_phone().await;
    let mut ada = create_room("Ada", server.address, two_pairs(), 2).await;
    let room = format!("{}r/{}", home_url(&server), ada.room());
    phone.visit(&room).await;
    let arrival = phone.sees("You are invited").await;
    assert!(arrival.control("Your name").unwrap().value.as_str().is_some_and(|name| !name.is_empty()));
    assert_eq!(fresh_snapshot(&mut ada).await["phase"], "waiting");
    phone.check("browser-arriving").await;
    phone.click("Your name").await;
    phone.eval("document.activeElement.select()").await;
    phone.type_in("Bo").await;
    phone.click_for("Join the game", "Bo: 0 pairs").await;

    ada.send(json!({"type": "resign"})).await;
    phone.click_for("Review", "Pairs that could have been known").await;
    let game =
        format!("{}g/{}", home_url(&server), fresh_snapshot(&mut ada).await["game_id"].as_str().unwrap());
    at_address(&phone, &format!("{game}#review")).await;
    phone.click_for("Close the review", "You win!").await;
    at_address(&phone, &room).await;
    phone.click_for("Replay", "Step ").await;
    at_address(&phone, &game).await;
    phone.click_for("Review", "Pairs that could have been known").await;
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
    let (server, phone) = server_and_phone().await;
    let [mut ada, mut bo] = Client::pair(server.address, two_pairs()).await;
    phone.remember_name("Cy").await;
    phone.visit(&format!("{}r/{}", home_url(&server), ada.room())).await;
    phone.click_for("Watch", "1 watching").await;
    bo.send(json!({"type": "leave"})).await;
    assert!(phone.sees("Ada wins!").await.says("Bo resigned."));

    phone.reload().await;
    phone.sees("Take a seat").await;
    let room = fresh_snapshot(&mut ada).await;
    assert_eq!((&room["watchers"], &room["seats"][1]), (&json!(1), &json!(null)));
    phone.check("browser-take-seat").await;
    phone.click("Take a seat").await;
    ada.until(|message| message["seats"][1]["name"] == "Cy").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_refused_copy_is_owned_up_to_and_two_on_one_phone_are_both_back_after_a_reload_at_the_result() {
    let (server, phone) = server_and_phone().await;
    phone.remember_name("Ada").await;
    phone.visit(&home_url(&server)).await;
    phone.sees("Play a friend").await;
    phone.eval("document.execCommand = () => false").await;
    phone.click_for("Play a friend", "/r/").await;
    phone.click("Copy link").await;
    assert!(!phone.hears("would not copy the link").await.has_announced("Invitation copied"));

    phone.click_each(&["Add a player on this device", "Name"]).await;
    retype(&phone, "Cy").await;
    phone.click_for("Add", "Cy: 0 pairs").await;
    phone.click_each(&["Menu", "Resign"]).await;
    phone.click_for("Ada resigns", "Cy wins!").await;
    phone.reload().await;
    phone.until("both players", |screen| screen.says("Cy wins!") && !screen.says("Offline")).await;
    phone.click_for("Rematch", "Cy's turn").await;
    phone.assert_no_errors().await;
}
