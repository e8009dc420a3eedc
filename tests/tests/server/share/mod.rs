//! Sharing a server through a relay.

mod guests;
mod tunnel;

use flipshift_protocol::ServerUrl;
use flipshift_server::{ShareMethod, ShareState};
use flipshift_tests::{TestRelay, prelude::*};
use tokio::time::timeout;

async fn until(server: &TestServer, holds: impl Fn(&ShareState) -> bool) -> ShareState {
    let mut sharing = server.server.sharing();
    let state = timeout(PATIENCE, sharing.wait_for(holds)).await;
    state.unwrap_or_else(|_| panic!("it stays {:?}", *server.server.sharing().borrow())).unwrap().clone()
}

/// Waits until the tunnel is open, and gives its public address.
async fn opened(server: &TestServer) -> ServerUrl {
    match until(server, |it| matches!(it, ShareState::Open(..))).await {
        ShareState::Open(ShareMethod::Relay, url) => url,
        other => panic!("it is {other:?}"),
    }
}

async fn open_tunnel(server: &TestServer) -> ServerUrl {
    server.server.share(ShareMethod::Relay);
    opened(server).await
}

/// A server whose tunnel is open, and its relay.
async fn shared(adjust: impl FnOnce(&mut Config)) -> (TestServer, TestRelay) {
    let relay = TestRelay::start().await;
    let server = TestServer::with(|config| {
        config.relay = relay.config();
        adjust(config);
    })
    .await;
    assert_eq!(open_tunnel(&server).await, relay.url());
    (server, relay)
}
