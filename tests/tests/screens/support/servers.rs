//! Test servers, set up as the screen tests need them.

use flipshift_server::{Config, testing};

use crate::prelude::*;

/// A friend on a plain socket answers no ping while the test waits for a screen, so this server sends none.
pub async fn server_with(adjust: impl FnOnce(&mut Config)) -> TestServer {
    TestServer::with(|config| {
        testing::timing(config).ping_after = Duration::from_secs(3600);
        adjust(config);
    })
    .await
}

pub async fn plain_server() -> TestServer {
    server_with(|_| {}).await
}

pub async fn page_server() -> TestServer {
    server_with(|config| config.web_dir = Some(web_dir())).await
}

pub fn home_url(server: &TestServer) -> String {
    format!("http://{HOST}:{}/", server.address.port())
}

pub async fn lobby_server(serves_page: bool) -> TestServer {
    server_with(|config| (config.lobby, config.web_dir) = (true, serves_page.then(web_dir))).await
}

/// A server on which an offline seat is soon absent, and soon changes hands.
pub async fn quick_absence_server() -> TestServer {
    let moment = Duration::from_millis(200);
    server_with(|config| {
        let timing = testing::timing(config);
        (timing.absent_after, timing.claim_after) = (moment, moment);
    })
    .await
}

/// A server with the page, and a Chromium of a phone's size that has not opened it yet.
pub async fn server_and_phone() -> (TestServer, Chromium) {
    tokio::join!(page_server(), Chromium::phone())
}
