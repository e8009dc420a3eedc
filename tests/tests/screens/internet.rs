//! Sharing through a real relay or router, inside network namespaces.

use flipshift_tests::{Internet, RealRelay, Router, Speaks};

use crate::{prelude::*, support::share::*};

/// Plays a game, during which the relay is killed and started again.
async fn phone_finishes_a_game_through(mut relay: RealRelay, internet: Internet) {
    let data = profile_with(three_pairs());
    let (window, link) = shared_through(&relay, internet, &data).await;
    let phone = phone_elsewhere("11.0.0.2").await;
    phone.visit(&link).await;
    phone.click("Join the game").await;
    let is_dealt = |screen: &Screen| screen.still && screen.cells().count() == 6;
    let on_phone = phone.until("the deal", is_dealt).await;
    let on_desktop = window.until("the deal", |it| is_dealt(it) && can_flip(it) != can_flip(&on_phone)).await;
    let face = match can_flip(&on_phone) {
        true => flip(&phone, Input::Pointer, on_phone.cells().next().unwrap()).await,
        false => flip(&window, Input::Pointer, on_desktop.cells().next().unwrap()).await,
    };

    relay.kill();
    tokio::join!(window.sees("Friends elsewhere are cut off"), phone.sees("Reconnecting"));
    window.picture("share-cut-off").await;
    let restarted = std::time::Instant::now();
    relay.start().await;
    let is_back =
        |screen: &Screen| !screen.says("Reconnecting") && !screen.says("Offline") && screen.says(&face);
    tokio::join!(window.until("the same move", is_back), phone.until("the same move", is_back));
    println!("Both went on {:.1?} after the relay was started", restarted.elapsed());

    let (theirs, ours) = tokio::join!(play_out(&phone, Input::Pointer), play_out(&window, Input::Pointer));
    assert_eq!(standings(&theirs).len(), 2);
    assert_eq!(theirs.find("Ada: score").unwrap().label, ours.find("Ada: score").unwrap().label);
    assert_eq!(phone.eval("[isSecureContext, location.href]").await, json!([true, link]));

    phone.click("Leave").await;
    let home = phone.sees("You are a guest").await;
    assert!(
        ["Join", "Play here"].iter().all(|it| home.control(it).is_some())
            && ["Play a friend", "Today's deal", "My decks"].iter().all(|it| !home.says(it))
    );
    phone.check("share-guest-home").await;
}

#[tokio::test]
async fn a_phone_elsewhere_finishes_a_game_through_openssh_and_caddy() {
    let Some(internet) = Internet::enter() else { return };
    phone_finishes_a_game_through(RealRelay::openssh_behind_caddy(internet).await, internet).await;
}

#[tokio::test]
#[ignore = "sandhole is a long build: scripts/soak tunnel"]
async fn a_phone_elsewhere_finishes_a_game_through_sandhole() {
    let Some(internet) = Internet::enter() else { return };
    phone_finishes_a_game_through(RealRelay::sandhole(internet).await, internet).await;
}

#[tokio::test]
async fn a_window_chooses_among_its_addresses_and_then_asks_the_router() {
    let Some(internet) = Internet::enter() else { return };
    let (router, data) = (Router::start(internet, Speaks::Upnp).await, profile_with(three_pairs()));
    let window = window_at_home(internet, &data, &[]).await;
    assert!(host_room(&window).await.starts_with("http://192.168.1.20:7420/r/"));
    window.sees("for friends on this network").await;
    check_at_each_size(&window, "local").await;
    window.click_for("Choose the address", "several addresses").await;
    check_at_each_size(&window, "addresses").await;
    window.click_for("http://192.168.56.1", "http://192.168.56.1:7420/r/").await;

    window.click("Friend elsewhere?").await;
    window.click_for("Other ways", "is not encrypted").await;
    check_at_each_size(&window, "other-ways").await;
    window.click("Use the router").await;
    let link = link_with(&window, "http://11.0.0.3:7520/r/").await;
    window.sees("anyone who has it. It goes through your router").await;
    let mut bo = join_room("Bo", "11.0.0.3:7520".parse().unwrap(), &link).await;
    bo.send(json!({"type": "create", "game": three_pairs()})).await;
    assert_eq!(bo.until(|message| message["type"] == "error").await["code"], "not_allowed");

    window.sees("Face down").await;
    window.ask_to_close();
    window.click("Pause and close").await;
    assert!(window.exit_status().await.success());
    assert_eq!(router.open_ports(), 0);
}

#[tokio::test]
async fn a_window_s_network_makes_rooms_on_it_only_while_settings_allow_that() {
    let Some(_inside) = Internet::enter() else { return };
    let data = profile_with(three_pairs());
    let window = Window::open(&data, "Ada", &["--listen", "0.0.0.0:7420", "--size", "360x640"]).await;
    let (link, network) = (host_room(&window).await, "11.0.0.1:7420".parse().unwrap());
    let mut bo = join_room("Bo", network, &link).await;
    let create = json!({"type": "create", "game": three_pairs()});
    let mut stranger = Client::named(network, "Cy").await;
    assert_eq!(stranger.refusal(&create).await, "not_allowed");

    window.click_each(&["Menu", "Settings"]).await;
    window.click("Let this network make rooms here").await;
    window.check("network-may-create").await;
    eventually("it is allowed", async || stranger.ask(&create).await["type"] == "snapshot").await;
    window.click("Let this network make rooms here").await;
    eventually("it is refused again", async || stranger.ask(&create).await["code"] == "not_allowed").await;
    bo.send(json!({"type": "sync"})).await;
    assert_eq!(bo.until(|message| message["type"] == "snapshot").await["phase"], "playing");
}
