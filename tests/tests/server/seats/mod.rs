//! Taking, keeping and losing a seat.

mod claims;
mod host;
mod presence;

use flipshift_tests::prelude::*;

/// Ada and Bo, waiting in a room of three.
pub async fn waiting(server: &TestServer) -> [Client; 2] {
    let (mut ada, mut bo) = (server.host(3).await, server.player("Bo").await);
    ada.invite(&mut bo).await;
    [ada, bo]
}
