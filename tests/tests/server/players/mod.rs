//! A player as a person: their name, their devices, their friends and their data.

mod borrowed;
mod devices;
mod erasing;
mod friends;
mod names;
mod overview;
mod pairing;
mod stores;
mod tables;

use flipshift_tests::prelude::*;

/// A server without rate limits, with new players who are in no room.
async fn with_people<const N: usize>(names: [&str; N]) -> (TestServer, [Client; N]) {
    let server = TestServer::unlimited().await;
    let people = server.players(names).await;
    (server, people)
}
