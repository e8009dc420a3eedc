//! Players on plain sockets, and set pieces on the test server's deal of two pairs: 0, 1, 1, 0.

use std::{net::SocketAddr, time::Duration};

use flipshift_server::testing;
use flipshift_tests::{Client, TestServer};
use serde_json::{Value, json};

use crate::{
    player::{Hands, flip},
    screen::Driver,
};

pub fn two_pairs() -> Value {
    json!({"mode": "memory", "pairs": 2, "reveal_ms": 0})
}

/// A server on which an offline seat is soon absent, and soon changes hands.
pub async fn impatient_server() -> TestServer {
    let moment = Duration::from_millis(200);
    TestServer::with(|config| {
        let timing = testing::timing(config);
        (timing.absent_after, timing.claim_after) = (moment, moment);
    })
    .await
}

/// The host of a new room, who has the first move.
pub async fn room_of(name: &str, server: SocketAddr, game: Value, seats: usize) -> Client {
    let mut host = Client::named(server, name).await;
    assert_eq!(host.ask(json!({"type": "create", "game": game, "seats": seats})).await["phase"], "waiting");
    host
}

/// Sits down in the room that `link` ends with.
pub async fn guest(name: &str, server: SocketAddr, link: &str) -> Client {
    let mut guest = Client::named(server, name).await;
    assert!(guest.join(&link[link.len() - 6..]).await["you"].is_number());
    guest
}

/// Skips what has piled up, and gives the room as it is.
pub async fn room_now(friend: &mut Client) -> Value {
    friend.send(json!({"type": "ping"})).await;
    friend.until(|message| message["type"] == "pong").await;
    friend.send(json!({"type": "sync"})).await;
    friend.until(|message| message["type"] == "snapshot").await
}

/// Turns these cards, once the friend has the turn.
pub async fn turns(friend: &mut Client, cells: &[usize]) {
    room_now(friend).await;
    for &cell in cells {
        while friend.view().turn.is_none() || friend.view().turn != friend.view().you {
            friend.next().await;
        }
        friend.send(json!({"type": "flip", "cell": cell})).await;
        let seat = json!(friend.view().you);
        friend.until(|it| it["events"][0]["cell"] == cell && it["events"][0]["seat"] == seat).await;
    }
}

/// Clicks these cards of a board of two by two, each once it can be turned.
pub async fn clicks(driver: &impl Driver, cells: &[usize]) {
    for cell in cells {
        let label = format!("Face down, row {}, column {}", cell / 2 + 1, cell % 2 + 1);
        let screen = driver.until(&label, |screen| screen.control(&label).is_some()).await;
        flip(driver, Hands::Pointer, screen.control(&label).unwrap()).await;
    }
}

/// Gives the game up by way of the menu.
pub async fn resign(driver: &impl Driver) {
    driver.click("Menu").await;
    driver.click_for("Resign", "Resign?").await;
    driver.click("Resign").await;
}
