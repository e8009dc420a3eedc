//! What the table decides about people, as the window tells it: names, removal, claims and fair games.

use flipshift_tests::{Client, TestServer};
use serde_json::json;

use crate::{
    exclusive,
    friends::{guest, impatient_server, room_now, room_of, two_pairs},
    invitation,
    line::{Line, State},
    player::can_flip,
    screen::Driver,
    window::{Window, computer},
    window_tests::host,
};

#[tokio::test]
async fn a_namesake_is_told_their_name_and_once_removed_stays_out_until_the_host_relents() {
    let _turn = exclusive().await;
    let (server, home, away) = (TestServer::start().await, computer(two_pairs()), computer(two_pairs()));
    let ada = Window::open(&home, "Ada", &["--server", &server.address.to_string()]).await;
    let link = host(&ada).await;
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
async fn a_seat_that_moves_to_a_new_device_keeps_its_name() {
    let _turn = exclusive().await;
    let (server, data) = (impatient_server().await, computer(two_pairs()));
    let [ada, mut bo] = Client::pair(server.address, two_pairs()).await;
    let line = Line::to(server.address).await;
    let link = invitation(line.address, &ada);
    drop(ada);
    bo.until(|message| message["events"][0]["event"] == "presence").await;
    let window = Window::open(&data, "Brave Otter", &[&link]).await;
    window.click_for("Ask for Ada's seat", "another player can agree").await;
    bo.until(|message| message["events"][0]["event"] == "claim").await;
    bo.send(json!({"type": "answer_claim", "seat": 0, "accept": true})).await;
    assert!(window.until("the seat", can_flip).await.says("Ada: 0 pairs. You"));

    line.cut().await;
    window.sees("Reconnecting").await;
    line.set(State::Up);
    window.until("the seat again", |screen| !screen.says("Reconnecting")).await;
    assert_eq!(room_now(&mut bo).await["seats"][0]["name"], "Ada");
}

#[tokio::test]
async fn a_seat_that_was_allowed_to_move_stays_with_an_owner_who_is_back_at_once() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let mut ada = room_of("Ada", server.address, two_pairs(), 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada)]).await;
    room_now(&mut ada).await;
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
async fn chat_that_was_missed_comes_with_the_return_and_an_offer_lapses_with_its_maker() {
    let _turn = exclusive().await;
    let (server, data) = (TestServer::start().await, computer(two_pairs()));
    let line = Line::to(server.address).await;
    let mut ada = room_of("Ada", server.address, two_pairs(), 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(line.address, &ada)]).await;
    window.sees("Ada's turn").await;
    line.cut().await;
    for text in ["Are you there?", "I give up"] {
        ada.send(json!({"type": "chat", "text": text})).await;
    }
    ada.until(|message| message["text"] == "I give up").await;
    line.set(State::Up);
    assert!(window.click_for("Chat, unread", "Ada: I give up").await.says("Ada: Are you there?"));
    window.click("Close").await;

    ada.send(json!({"type": "resign"})).await;
    ada.send(json!({"type": "rematch"})).await;
    window.sees("Wants a rematch").await;
    drop(ada);
    window.sees("Offline").await;
    assert!(window.click_for("Rematch", "Waiting for Ada").await.says("You win!"));
}

#[tokio::test]
async fn a_game_that_a_player_never_saw_is_called_off_and_is_in_no_history() {
    let _turn = exclusive().await;
    let server = impatient_server().await;
    let (data, mut ada) = (computer(two_pairs()), room_of("Ada", server.address, two_pairs(), 3).await);
    let (link, mut cy) = (invitation(server.address, &ada), guest("Cy", server.address, &ada.room()).await);
    ada.socket.close(None).await.unwrap();
    cy.until(|message| message["events"][0]["event"] == "presence").await;
    let window = Window::open(&data, "Bo", &[&link]).await;
    window.click_for("Join the game", "Ada: 0 pairs. Not here yet").await;
    cy.send(json!({"type": "resign"})).await;
    assert!(window.click_for("Remove Ada", "Game called off").await.says("does not count"));
    window.check("result-called-off").await;
    window.click("Leave").await;
    window.click_for("History", "Finished games appear here").await;
}
