//! Asking for a seat from another device, and answering such a request.

use crate::prelude::*;

#[tokio::test]
async fn a_new_device_claims_its_seat_and_an_older_window_steps_aside() {
    let (server, phone) = (quick_absence_server().await, tempdir().unwrap());
    let [ada, mut bo] = Client::pair(server.address, json!({"mode": "memory"})).await;
    let link = invitation(server.address, &ada);
    drop(ada);
    until_presence_changes(&mut bo).await;

    let older = Window::open(&phone, "Ada", &[&link]).await;
    older.click_for("Ask for Ada's seat", "another player can agree").await;
    bo.until(|message| message["events"][0]["event"] == "claim").await;
    bo.send(json!({"type": "answer_claim", "seat": 0, "accept": true})).await;
    older.until("the seat", can_flip).await;

    let copy = copy_of(&phone);
    let newer = Window::open(&copy, "Ada", &[&link]).await;
    newer.until("the seat", can_flip).await;
    older.click_for("Play here instead", "Your turn").await;
    newer.sees("Playing in another window").await;
}

#[tokio::test]
async fn a_player_answers_a_claim_and_removes_a_quitter() {
    let server = quick_absence_server().await;
    let ada = create_room("Ada", server.address, json!({"mode": "memory"}), 2).await;
    let (data, room) = (tempdir().unwrap(), ada.room());
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada)]).await;
    window.sees("Ada's turn").await;
    drop(ada);
    window.sees("Ada is away").await;
    window.picture("away").await;

    let mut stranger = Client::named(server.address, "Eve").await;
    stranger.ask(json!({"type": "claim", "room": room, "seat": 0})).await;
    window.click("Decline").await;
    assert_eq!(stranger.next().await["code"], "claim_refused");
    window.click_for("Remove Ada", "You win!").await;
}

#[tokio::test]
async fn a_guest_is_told_when_chat_goes_off_and_a_banner_neither_covers_a_card_nor_takes_a_tap_at_once() {
    let server = quick_absence_server().await;
    let (mut ada, window, _data) = invited_window(&server, &["--size", "360x640"]).await;
    let before = window.until("the deal", |screen| screen.cells().count() == 4 && screen.still).await;
    ada.send(json!({"type": "options", "chat": false, "watching": true, "listed": false})).await;
    window.hears("The host turned chat off").await;

    let room = ada.room();
    drop(ada);
    let away = window.until("the banner", |it| it.control("Remove Ada").is_some() && it.still).await;
    assert!(away.cells().map(|card| card.rect).eq(before.cells().map(|card| card.rect)));
    window.check("away").await;

    let mut eve = Client::named(server.address, "Eve").await;
    eve.ask(json!({"type": "claim", "room": room, "seat": 0})).await;
    let fresh = window.sees("Allow").await;
    assert!(fresh.control("Allow").is_none() && fresh.control("Decline").is_none());
    window.until("the buttons", |screen| screen.control("Allow").is_some()).await;
    window.check("claim").await;
    window.click("Decline").await;
    assert_eq!(eve.next().await["code"], "claim_refused");
}

#[tokio::test]
async fn a_seat_that_moves_to_a_new_device_keeps_its_name() {
    let (server, data) = (quick_absence_server().await, profile_with(two_pairs()));
    let [ada, mut bo] = Client::pair(server.address, two_pairs()).await;
    let proxy = Proxy::to(server.address).await;
    let link = invitation(proxy.address, &ada);
    drop(ada);
    until_presence_changes(&mut bo).await;
    let window = Window::open(&data, "Brave Otter", &[&link]).await;
    window.click_for("Ask for Ada's seat", "another player can agree").await;
    bo.until(|message| message["events"][0]["event"] == "claim").await;
    bo.send(json!({"type": "answer_claim", "seat": 0, "accept": true})).await;
    assert!(window.until("the seat", can_flip).await.says("Ada: 0 pairs. You"));

    proxy.cut().await;
    window.sees("Reconnecting").await;
    proxy.set(Traffic::Up);
    window.until("the seat again", |screen| !screen.says("Reconnecting")).await;
    assert_eq!(fresh_snapshot(&mut bo).await["seats"][0]["name"], "Ada");
}

#[tokio::test]
async fn a_seat_that_was_allowed_to_move_stays_with_an_owner_who_is_back_at_once() {
    let server = plain_server().await;
    let (mut ada, window, _data) = invited_window(&server, &[]).await;
    fresh_snapshot(&mut ada).await;
    ada.socket.close(None).await.unwrap();
    window.sees("Ada: 0 pairs. Offline").await;
    let mut eve = Client::named(server.address, "Eve").await;
    eve.ask(json!({"type": "claim", "room": ada.room(), "seat": 0})).await;
    window.click_for("Allow", "Ada's seat moves to the other device").await;

    let _ada = ada.again(server.address).await;
    window.until("the game", |screen| screen.says("Ada's turn") && !screen.says("Offline")).await;
    eve.until(|message| message["code"] == "claim_refused").await;
}

#[tokio::test]
async fn a_second_device_is_offered_its_seat_and_two_who_shared_one_move_over_while_it_is_open() {
    let (server, old, new) =
        (quick_absence_server().await, profile_with(two_pairs()), profile_with(two_pairs()));
    let ghost = create_room("Ada", server.address, two_pairs(), 2).await;
    let link = invitation(server.address, &ghost);
    drop(ghost);
    eventually("the room sleeps", async || server.rooms_awake() == 0).await;
    let old = Window::open(&old, "Ada", &[&link, "--size", "360x640"]).await;
    assert!(old.sees("Are you new here?").await.control("Join the game").is_some());
    old.key("Tab").await;
    old.check("trouble-been-here").await;
    old.click_for("Ask for Ada's seat", "Ada: Host · You").await;
    old.click("Add a player on this device").await;
    old.fill_in("Cy").await;
    old.key("Return").await;
    click_cards(&old, &[0, 1]).await;

    let new = Window::open(&new, "Ada", &[&link, "--size", "360x640"]).await;
    new.sees("keep the game open there").await;
    new.key("Tab").await;
    new.check("trouble-move-over").await;
    new.click("Move both seats here").await;
    for name in ["Ada", "Cy"] {
        old.sees(&format!("asks for {name}'s seat")).await;
        old.click("Allow").await;
    }
    old.sees("Your seat has moved").await;
    new.until("Cy's turn", |screen| screen.says("Cy's turn") && can_flip(screen)).await;
}
