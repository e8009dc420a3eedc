//! Games as a device hands them over.

use std::{net::SocketAddr, time::UNIX_EPOCH};

use fastrand::Rng;
use flipshift_engine::record::{DeviceGame, FinishedGame};
use flipshift_protocol::{GameId, Token};
use serde_json::{Value, json};

use crate::{Client, FixedEntropy, Reply, TestRoom, request};

/// The time in seconds since 1970.
pub fn seconds_now() -> u64 {
    UNIX_EPOCH.elapsed().expect("it is after 1970").as_secs()
}

/// The body for a game that has just ended, in which player `n` of a `TestRoom` has the token of `people[n]`.
pub fn body_of(finished: FinishedGame, people: &[&Client]) -> Value {
    let finished = FinishedGame { ended_at: seconds_now(), ..finished };
    json!(DeviceGame::new(&finished, |id| people.get(id.0 as usize).map(|it| Token::new(&it.token))))
}

/// Plays a game for these people in a room, with random moves. Each `number` gives a deal that no `TestServer` makes.
pub fn played(game: Value, people: &[&Client], number: u64) -> Value {
    let mut room = TestRoom::of(game, people.len(), people.len(), device_seed(number));
    room.play_out(&mut Rng::with_seed(number));
    body_of(room.finished(), people)
}

/// A game that the second of two people gave up at `ended_at`.
pub fn won(people: [&Client; 2], number: u64, ended_at: u64) -> Value {
    json!({
        "rules_version": 1,
        "game": {"mode": "memory", "pairs": 2},
        "seats": [{"name": "Ada", "token": people[0].token}, {"name": "Bo", "token": people[1].token}],
        "first_mover": 0,
        "seed": FixedEntropy::seed_for(device_seed(number)).reveal(),
        "actions": [[500, {"flip": 0}], [900, {"resign": 1}]],
        "ended_at": ended_at,
    })
}

pub fn device_seed(number: u64) -> u64 {
    1_000_000 + number
}

pub async fn send_game(server: SocketAddr, sender: &Client, game: impl ToString) -> Reply {
    let headers = ["content-type: application/json", &sender.authorization()];
    request(server, "POST", "/api/games", &headers, game.to_string()).await
}

/// Hands over a game, which must be new, and gives its id.
pub async fn hand_over(server: SocketAddr, sender: &Client, game: &Value) -> GameId {
    let reply = send_game(server, sender, game).await;
    assert_eq!(reply.status, 201, "{}", reply.body);
    serde_json::from_value(reply.json()["id"].take()).expect("the answer has an id")
}
