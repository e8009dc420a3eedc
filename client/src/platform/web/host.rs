//! A page's own server is the one that sent it, which runs whether or not the page is open.

use bevy::prelude::*;
use flipshift_protocol::ServerUrl;

use super::page;

#[derive(Resource, Clone)]
pub struct OwnServer;

impl OwnServer {
    pub fn prefer_port(&self, _port: u16) {}

    pub fn port(&self) -> Option<u16> {
        None
    }

    pub fn neighbours(&self, _ports: impl Iterator<Item = u16>) -> Vec<ServerUrl> {
        Vec::new()
    }

    pub fn serves_browsers(&self) -> bool {
        true
    }

    /// No socket but the page's own closes with it.
    pub fn connections(&self) -> usize {
        0
    }

    pub async fn address(&self, _for_friends: bool) -> Result<ServerUrl, String> {
        page::server()
    }
}
