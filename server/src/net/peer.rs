//! The other end of a connection.

use std::{net::IpAddr, sync::Arc};

use axum::http::HeaderMap;
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::sync::CancellationToken;

use super::{
    Address, Hub,
    address::{client_address, is_trusted},
    door::{Door, Outsider, TUNNEL},
    gate::{Crowded, Pass},
};

/// A connection's standing with the limits. A WebSocket takes it over from its HTTP request.
pub struct Peer {
    ip: IpAddr,
    /// A trusted proxy's clients are counted once a request names them.
    pub is_proxy: bool,
    pub outsider: Option<Arc<Outsider>>,
    pub place: Arc<OwnedSemaphorePermit>,
    _pass: Option<Pass>,
}

impl Peer {
    pub fn admit(ip: IpAddr, door: Option<&Arc<Door>>, hub: &Hub) -> Result<Self, Crowded> {
        let is_proxy = door.is_none() && is_trusted(ip, &hub.config.trusted_proxies);
        // A tunnel's door limits its connections by itself.
        let pass = (!is_proxy && ip != TUNNEL).then(|| hub.gate.pass(ip.into())).transpose()?;
        let place = Arc::new(hub.gate.place()?);
        Ok(Self { ip, is_proxy, outsider: door.map(|door| door.admit(hub, ip)), place, _pass: pass })
    }

    /// Whom a request with these headers counts against.
    pub fn address(&self, headers: &HeaderMap, hub: &Hub) -> Address {
        if self.is_proxy {
            client_address(self.ip, headers, &hub.config.trusted_proxies)
        } else {
            self.ip.into()
        }
    }

    /// Ends the connection. It is its own, because polling the server's would have all take one lock.
    pub fn leaving(&self, hub: &Hub) -> CancellationToken {
        self.outsider.as_ref().map_or_else(|| hub.stopping.child_token(), |it| it.leaving.clone())
    }
}
