//! The other end of a connection, and what it counts against.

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
use flipshift_host::{Metrics, limits::Address, lock};
use flipshift_protocol::{Reach, ServerUrl};
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::{App, AppState};
use crate::{
    config::AddressRange,
    limits::{AddressPermit, Overload, Throttle},
    transport::{RemoteGuest, ShareIngress, TUNNEL},
};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// A WebSocket takes this over from its HTTP request.
#[derive(Clone)]
pub struct Peer {
    ip: IpAddr,
    is_proxy: bool,
    pub guest: Option<Arc<RemoteGuest>>,
    pub slot: Arc<OwnedSemaphorePermit>,
    /// A trusted proxy's connection counts against whomever its latest request has named.
    permit: Arc<Mutex<Option<AddressPermit>>>,
}

impl Peer {
    pub fn admit(ip: IpAddr, ingress: Option<&Arc<ShareIngress>>, app: &AppState) -> Result<Self, Overload> {
        let is_proxy = ingress.is_none() && is_trusted(ip, &app.config.trusted_proxies);
        let slot = Arc::new(app.limiter.slot()?);
        let permit = match ip {
            _ if is_proxy => None,
            // A tunnel has no limit of an address, because its ingress closes idle connections instead.
            TUNNEL => Some(app.limiter.permit_within(ip.into(), usize::MAX)?),
            _ => Some(app.limiter.permit(ip.into())?),
        };
        let guest = ingress.map(|ingress| ingress.admit(ip, &app.limiter));
        Ok(Self { ip, is_proxy, guest, slot, permit: Arc::new(Mutex::new(permit)) })
    }

    /// Whom a request with these headers counts against.
    pub fn address(&self, headers: &HeaderMap, app: &AppState) -> Address {
        let proxies = if self.is_proxy { &app.config.trusted_proxies[..] } else { &[] };
        client_address(self.ip, headers, proxies)
    }

    pub fn throttle(&self) -> Option<Throttle> {
        lock(&self.permit).as_ref().and_then(AddressPermit::throttle)
    }

    /// Gives the token that ends the connection. Each has its own, because polling the server's takes a lock.
    pub fn disconnect(&self, app: &AppState) -> CancellationToken {
        self.guest.as_ref().map_or_else(|| app.runtime.stopping.child_token(), |it| it.disconnect.clone())
    }

    fn count_against(&self, address: Address, app: &AppState) -> Result<(), Overload> {
        let mut permit = lock(&self.permit);
        // The old permit is dropped first, or it would count against the new one.
        *permit = None;
        *permit = Some(app.limiter.permit(address)?);
        Ok(())
    }
}

/// Settles who is behind a request that a proxy has passed on.
pub async fn admit_forwarded(
    State(app): App,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    if peer.is_proxy
        && let Err(overload) = peer.count_against(peer.address(headers, &app), &app)
    {
        app.metrics.refused(overload.code());
        return overload.response().into_response();
    }
    // A tunnel of the host's own choosing connects from this computer, and brings people who are not at it.
    let is_forwarded = headers.contains_key(FORWARDED_FOR) || headers.contains_key(header::FORWARDED);
    let is_near = || ServerUrl::from(SocketAddr::new(peer.ip, 0)).reach() < Reach::Anyone;
    if is_forwarded && !peer.is_proxy && peer.guest.is_none() && !app.config.invited_only && is_near() {
        let ip = peer.ip;
        let note =
            || warn!("all players behind the proxy at {ip} count as one address; give --trusted-proxy {ip}");
        app.untrusted_proxy_noted.call_once(note);
    }
    if is_forwarded && app.config.invited_only && peer.guest.is_none() {
        let guest = Some(app.forwarded_ingress.admit(peer.ip, &app.limiter));
        request.extensions_mut().insert(Arc::new(Peer { guest, ..Peer::clone(&peer) }));
    }
    next.run(request).await
}

fn is_trusted(ip: IpAddr, proxies: &[AddressRange]) -> bool {
    proxies.iter().any(|range| range.contains(ip))
}

/// Each proxy appends whom it heard from, so the header is believed from the right, for as long
/// as the speaker is trusted. Whatever stands left of that is the client's own invention.
fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[AddressRange]) -> Address {
    let lines = headers.get_all(FORWARDED_FOR).iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
    let mut client = peer;
    while is_trusted(client, proxies)
        && let Some(earlier) = hops.next().and_then(parse_hop)
    {
        client = earlier;
    }
    client.into()
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}
