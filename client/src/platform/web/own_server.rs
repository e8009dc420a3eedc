//! A page's own server is the one that sent it, which runs whether or not the page is open.

use bevy::prelude::*;
use flipshift_protocol::ServerUrl;

use super::page;
use crate::platform::{RelayInfo, ShareMethod, ShareStatus};

#[derive(Resource, Clone)]
pub struct OwnServer;

impl OwnServer {
    pub fn prefer_port(&self, _port: u16) {}

    pub fn is_running(&self) -> bool {
        true
    }

    pub fn port(&self) -> Option<u16> {
        None
    }

    pub fn neighbours(&self, _ports: impl Iterator<Item = u16>) -> Vec<ServerUrl> {
        Vec::new()
    }

    pub fn serves_browsers(&self) -> bool {
        true
    }

    /// Closing a page closes nobody else's socket.
    pub fn connections(&self) -> usize {
        0
    }

    pub fn public_url(&self) -> Option<ServerUrl> {
        None
    }

    pub fn local_urls(&self) -> Vec<ServerUrl> {
        Vec::new()
    }

    pub fn relay(&self) -> RelayInfo {
        RelayInfo::default()
    }

    /// Only the server's operator can change how it is shared.
    pub fn share(&self, _way: Option<ShareMethod>) {}

    /// Only the server's operator can change who may create rooms.
    pub fn let_network_create(&self, _allowed: bool) {}

    pub fn sharing(&self) -> ShareStatus {
        ShareStatus::Off
    }

    pub async fn address(&self, _for_friends: bool) -> Result<ServerUrl, String> {
        page::server()
    }
}
