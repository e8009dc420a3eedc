//! Taking, keeping and losing a seat.

mod claims;
mod host;
mod presence;

use flipshift_tests::prelude::*;

/// A server with Ada and Bo, waiting in a room of three.
pub async fn waiting() -> (TestServer, [Client; 2]) {
    let (server, [mut ada, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    ada.ask(create(3)).await;
    ada.invite(&mut bo).await;
    (server, [ada, bo])
}
