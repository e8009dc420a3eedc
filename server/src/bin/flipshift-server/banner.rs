//! Tells the operator where friends can play, and again whenever that changes.

use flipshift_protocol::{Reach, ServerUrl};
use flipshift_server::{Relay, Server, ShareMethod, ShareState};
use tracing::error;

use crate::say;

const IN_CONTAINER: &str = "In a container, the address that friends should use cannot be found. \
                            Give it with --public-url or FLIPSHIFT_PUBLIC_URL.";

const ROUTER_NOTICE: &str =
    "That link shows this network's address, is not encrypted, and could not be tried from inside.";

/// Runs for as long as the server does.
pub async fn print_addresses(server: &Server, relay: &Relay) {
    let mut sharing = server.sharing();
    let (is_shared, local) = (*sharing.borrow() != ShareState::Off, server.local_urls());
    let nearby = server.public_url().filter(|url| url.reach() == Reach::ThisNetwork);
    match if is_shared { nearby.or(local.first().cloned()) } else { server.public_url() } {
        Some(url) => {
            say(&how_to_reach(server, &url));
            if let [first, others @ ..] = &local[..]
                && *first == url
                && !others.is_empty()
            {
                let others: Vec<&str> = others.iter().map(ServerUrl::as_str).collect();
                say(&format!("Its other addresses, for --public-url: {}", others.join(" ")));
            }
        }
        None if is_shared => {}
        None => say(IN_CONTAINER),
    }
    loop {
        let state = sharing.borrow_and_update().clone();
        match state {
            ShareState::Open(method, url) => {
                say(&how_to_reach(server, &url));
                say(&if method == ShareMethod::Relay { relay.notice() } else { ROUTER_NOTICE.into() });
            }
            ShareState::Retrying(_, cause) => {
                error!("{cause} Local play goes on, and sharing is tried again.")
            }
            ShareState::Failed(_, cause) => error!("{cause} Local play goes on, but sharing has stopped."),
            _ => {}
        }
        if sharing.changed().await.is_err() {
            return;
        }
    }
}

fn how_to_reach(server: &Server, url: &ServerUrl) -> String {
    let who = match url.reach() {
        Reach::ThisComputer => "Players on this computer",
        Reach::ThisNetwork => "Friends on this network",
        Reach::Anyone => "Friends anywhere",
    };
    if server.serves_browser_client() {
        format!("{who} can play at {url}")
    } else {
        format!("{who} can play with: flipshift --server {url}")
    }
}
