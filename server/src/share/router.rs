//! Sharing through the router. Its port leads to a listener of its own, so a guest is known by the way in.

use std::{net::Ipv4Addr, sync::Arc, time::Duration};

use flipshift_protocol::{DEFAULT_PORT, Problem, ServerUrl};
use tokio::{
    task::spawn_blocking,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{detail::root_cause, mapping::Mapping};
use crate::{
    http::{self, Acceptor, AppState},
    transport::ShareIngress,
};

/// The listener's port is this far above the server's own, so that it is the same after a restart.
const PORT_OFFSET: u16 = 100;

/// This is far more often than a lease needs, because renewing also finds a router that has restarted or changed.
const RENEW_EVERY: Duration = Duration::from_secs(30);

const SECOND_TRY_AFTER: Duration = Duration::from_secs(2);

const TIME_TO_REMOVE: Duration = Duration::from_secs(1);

/// Goes on until the mapping fails, or until `stop`.
pub async fn share(
    app: &Arc<AppState>,
    stop: &CancellationToken,
    opened: impl Fn(ServerUrl),
) -> Result<(), Problem> {
    let (own_ip, router) = spawn_blocking(default_route).await.ok().flatten().ok_or(Problem::NoRouter)?;
    let port = app.public_url.port().unwrap_or(DEFAULT_PORT).checked_add(PORT_OFFSET).unwrap_or(0);
    let cannot_listen = |cause| Problem::CannotListenForRouter { detail: root_cause(&cause) };
    let listener = http::bind((own_ip, port).into()).or_else(|_| http::bind((own_ip, 0).into()));
    let listener = listener.map_err(cannot_listen)?;
    let inside = listener.local_addr().map_err(cannot_listen)?;

    let Some(mapping) = stop.run_until_cancelled(Mapping::open(router, inside)).await else { return Ok(()) };
    let mut mapping = mapping?;
    opened(app.config.public_url.clone().unwrap_or_else(|| mapping.outside.into()));
    let ingress = ShareIngress::new(stop);
    let ended = tokio::select! {
        () = stop.cancelled() => Ok(()),
        () = Acceptor::new(app, Some(&ingress)).accept_forever(listener) => Ok(()),
        problem = keep_renewing(&mut mapping) => Err(problem),
    };
    _ = tokio::join!(ingress.close(), timeout(TIME_TO_REMOVE, mapping.remove()));
    ended
}

/// One renewal may fail, as on a bad moment of the Wi-Fi, without sending the guests away.
async fn keep_renewing(mapping: &mut Mapping) -> Problem {
    let mut has_failed = false;
    loop {
        let longest = if has_failed { SECOND_TRY_AFTER } else { RENEW_EVERY };
        sleep((mapping.lease() / 3).clamp(Duration::from_secs(1), longest)).await;
        match mapping.renew().await {
            Ok(outside) if outside == mapping.outside => has_failed = false,
            Ok(_) => return Problem::RouterMoved,
            Err(problem) if has_failed => return problem,
            Err(_) => has_failed = true,
        }
    }
}

/// This computer's address and the router's. A VPN has no router, so the network under it is next.
fn default_route() -> Option<(Ipv4Addr, Ipv4Addr)> {
    let mut interfaces = netdev::get_interfaces();
    interfaces.sort_by_key(|interface| !interface.default);
    interfaces.iter().find_map(|interface| {
        let router = *interface.gateway.as_ref()?.ipv4.first()?;
        Some((interface.ipv4.iter().find(|network| network.contains(&router))?.addr(), router))
    })
}
