//! What the desktop has in place of a page's site and worker. Its own server does the worker's job.

use flipshift_page_messages::{RequestHead, StorageState};
use flipshift_protocol::ServerUrl;

use super::{desktop::Socket, types::HttpResponse};

pub fn is_static_site() -> bool {
    false
}

pub fn has_network() -> bool {
    true
}

pub fn named_server() -> Option<ServerUrl> {
    None
}

pub fn allow_update(_: bool) {}

pub fn want_update() {}

/// It has no address, so it closes at once.
pub fn worker_socket() -> Socket {
    Socket::open(String::new())
}

pub async fn ask_worker(_: RequestHead, _: Vec<u8>) -> Result<HttpResponse, String> {
    Err(t!("cause-failed"))
}

pub fn worker_storage() -> StorageState {
    StorageState::default()
}
