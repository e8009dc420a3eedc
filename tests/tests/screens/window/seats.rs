//! Leaving, coming back, being removed and sharing a device.

use crate::prelude::*;

#[tokio::test]
async fn a_player_whose_leaving_went_unanswered_stays_left() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let (proxy, mut ada) =
        (Proxy::to(server.address).await, create_room("Ada", server.address, two_pairs(), 3).await);
    let window = Window::open(&data, "Bo", &[&invitation(proxy.address, &ada)]).await;
    window.click_for("Leave the room", "Leave the room?").await;
    proxy.set(Traffic::AnswersLost);
    window.click_for("Leave", "Play a friend").await;
    eventually("the seat is free", async || fresh_snapshot(&mut ada).await["seats"][1].is_null()).await;
    // One more player would now fill the room, and start a game.
    let _cy = join_room("Cy", server.address, &ada.room()).await;

    proxy.cut().await;
    let before = proxy.connections_made();
    proxy.set(Traffic::Up);
    eventually("it has called again", async || {
        proxy.connections_made() > before && proxy.open_connections() == 0
    })
    .await;
    let room = fresh_snapshot(&mut ada).await;
    assert_eq!((&room["phase"], &room["seats"][2]), (&json!("waiting"), &json!(null)));
}

#[tokio::test]
async fn two_who_share_a_device_come_back_together_and_are_told_apart_on_going() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let proxy = Proxy::to(server.address).await;
    let window = Window::on(proxy.address, &data, "Ada").await;
    host_room(&window).await;
    window.click("Add a player on this device").await;
    window.fill_in("Cy").await;
    window.key("Return").await;
    click_cards(&window, &[0, 1]).await;
    let cy_can_move =
        |screen: &Screen| screen.says("Cy's turn") && can_flip(screen) && !screen.says("Offline");
    window.until("Cy's turn", cy_can_move).await;

    window.click_each(&["Menu", "Finish later"]).await;
    proxy.cut().await;
    window.click_for("Continue Memory", "No connection").await;
    proxy.set(Traffic::Up);
    window.click("Try again").await;
    window.until("both, after a failed dial", cy_can_move).await;

    let copy = copy_of(&data);
    let other = Window::open(&copy, "Ada", &[]).await;
    other.click("Continue Memory").await;
    other.until("both, in the other window", cy_can_move).await;
    window.click("Play here instead").await;
    window.until("both, back here", cy_can_move).await;
    drop(other);

    window.click("Menu").await;
    window.click_for("Leave", "Leaving resigns the game for Ada and Cy").await;
    window.check("leave-shared").await;
    window.click("Stay").await;
    window.click("Menu").await;
    window.click_for("Resign", "Ada resigns").await;
    window.check("resign-shared").await;
    assert!(window.click_for("Cy resigns", "Ada wins!").await.says("Cy resigned."));
}

#[tokio::test]
async fn a_namesake_is_told_their_name_and_once_removed_stays_out_until_the_host_relents() {
    let (server, home, away) = (plain_server().await, profile_with(two_pairs()), profile_with(two_pairs()));
    let ada = Window::on(server.address, &home, "Ada").await;
    let link = host_room(&ada).await;
    ada.click_for("Seats: more", "Seats: 3").await;
    let namesake = Window::open(&away, "Ada", &[&link]).await;
    assert!(namesake.hears("Ada is Ada 2 at this table").await.says("Ada 2: You"));

    ada.click_for("Remove Ada 2", "Ada 2: Removed").await;
    ada.hears("Ada 2 was removed").await;
    ada.check("waiting-removed").await;
    namesake.sees("You were removed").await;
    namesake.click("Home").await;
    let _copied = namesake.copy(&link).await;
    namesake.click("Join").await;
    namesake.click_for("Paste", "only the host can let you back in").await;
    namesake.check("trouble-removed").await;

    ada.click("Let Ada 2 back in").await;
    ada.until("an empty list", |screen| !screen.says("Removed")).await;
    namesake.click_for("Try again", "Ada 2: You").await;
}

#[tokio::test]
async fn a_game_that_a_player_never_saw_is_called_off_and_is_in_no_history() {
    let server = quick_absence_server().await;
    let (data, mut ada) =
        (profile_with(two_pairs()), create_room("Ada", server.address, two_pairs(), 3).await);
    let (link, mut cy) =
        (invitation(server.address, &ada), join_room("Cy", server.address, &ada.room()).await);
    ada.socket.close(None).await.unwrap();
    until_presence_changes(&mut cy).await;
    let window = Window::open(&data, "Bo", &[&link]).await;
    window.click_for("Join the game", "Ada: 0 pairs. Not here yet").await;
    cy.send(json!({"type": "resign"})).await;
    assert!(window.click_for("Remove Ada", "Game called off").await.says("does not count"));
    window.check("result-called-off").await;
    window.click("Leave").await;
    window.click_for("History", "Finished games appear here").await;
}

#[tokio::test]
async fn two_players_share_one_window_and_leaving_asks_first() {
    let data = profile_with(three_pairs());
    let window = Window::open(&data, "Ada", &[]).await;
    host_room(&window).await;
    window.click("Add a player on this device").await;
    window.fill_in(" ").await;
    window.click_for("Add", "at least one visible character").await;
    window.click("Name").await;
    window.fill_in("Cy").await;
    window.key("Return").await;
    window.until("a turn", can_flip).await;

    window.key("Escape").await;
    window.click_for("Leave", "Leave the game?").await;
    window.click_for("Stay", "Cy: 0 pairs").await;
    window.click_each(&["Menu", "Finish later"]).await;
    window.click("Continue Memory. With Cy").await;
    assert_eq!(total_score(&play_out(&window, Input::Pointer).await), 3);
    window.click("Rematch").await;
    window.until_cards(6).await;
}
