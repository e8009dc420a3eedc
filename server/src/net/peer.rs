//! The other end of a connection.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
};

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use flipshift_protocol::{Reach, ServerUrl};
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::{
    Hub,
    address::{FORWARDED_FOR, client_address, is_trusted},
    door::{Door, Outsider, TUNNEL},
    gate::{Crowded, Pass, Throttle},
};
use crate::{limits::Address, lock};

/// A connection's standing with the limits. A WebSocket takes it over from its HTTP request.
#[derive(Clone)]
pub struct Peer {
    ip: IpAddr,
    is_proxy: bool,
    pub outsider: Option<Arc<Outsider>>,
    pub place: Arc<OwnedSemaphorePermit>,
    /// A trusted proxy's connection counts against whomever its latest request has named.
    pass: Arc<Mutex<Option<Pass>>>,
}

impl Peer {
    pub fn admit(ip: IpAddr, door: Option<&Arc<Door>>, hub: &Hub) -> Result<Self, Crowded> {
        let is_proxy = door.is_none() && is_trusted(ip, &hub.config.trusted_proxies);
        let place = Arc::new(hub.gate.place()?);
        let pass = match ip {
            _ if is_proxy => None,
            TUNNEL => Some(hub.gate.tunnel_pass(ip.into())?),
            _ => Some(hub.gate.pass(ip.into())?),
        };
        let outsider = door.map(|door| door.admit(hub, ip));
        Ok(Self { ip, is_proxy, outsider, place, pass: Arc::new(Mutex::new(pass)) })
    }

    /// Whom a request with these headers counts against.
    pub fn address(&self, headers: &HeaderMap, hub: &Hub) -> Address {
        if self.is_proxy {
            client_address(self.ip, headers, &hub.config.trusted_proxies)
        } else {
            self.ip.into()
        }
    }

    pub fn throttle(&self) -> Option<Throttle> {
        lock(&self.pass).as_ref().and_then(Pass::throttle)
    }

    /// Ends the connection. It is its own, because polling the server's would have all take one lock.
    pub fn leaving(&self, hub: &Hub) -> CancellationToken {
        self.outsider.as_ref().map_or_else(|| hub.stopping.child_token(), |it| it.leaving.clone())
    }

    fn count_against(&self, address: Address, hub: &Hub) -> Result<(), Crowded> {
        let mut pass = lock(&self.pass);
        // The old one goes first, or it would count against the new one.
        *pass = None;
        *pass = Some(hub.gate.pass(address)?);
        Ok(())
    }
}

/// Settles who is behind a request that a proxy has passed on.
pub async fn admit_forwarded(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    if peer.is_proxy
        && let Err(crowded) = peer.count_against(peer.address(headers, &hub), &hub)
    {
        hub.metrics().count_refusal(crowded.code());
        return crowded.response().into_response();
    }
    // A tunnel of the host's own choosing connects from this computer, and brings people who are not at it.
    let is_forwarded = headers.contains_key(FORWARDED_FOR) || headers.contains_key(header::FORWARDED);
    let is_near = || ServerUrl::from(SocketAddr::new(peer.ip, 0)).reach() < Reach::Anyone;
    if is_forwarded && !peer.is_proxy && peer.outsider.is_none() && !hub.config.invited_only && is_near() {
        hub.untrusted_proxy_noted.call_once(|| {
            warn!(
                "all players behind the proxy at {0} count as one address; give --trusted-proxy {0}",
                peer.ip
            );
        });
    }
    if is_forwarded && hub.config.invited_only && peer.outsider.is_none() {
        let outsider = Some(hub.forwarded_door.admit(&hub, peer.ip));
        request.extensions_mut().insert(Arc::new(Peer { outsider, ..Peer::clone(&peer) }));
    }
    next.run(request).await
}
