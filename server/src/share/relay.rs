//! Sharing through a relay: opens a tunnel, finds the address that leads to it, and watches both.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use flipshift_protocol::{Problem, Reach, ServerUrl};
use futures_util::{
    FutureExt, StreamExt,
    future::{Either, select},
    stream::FuturesUnordered,
};
use russh::keys::PrivateKey;
use tokio::{
    task::spawn_blocking,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{check::Checker, key, relay_output::RelayOutput, tunnel::Tunnel};
use crate::{
    http::{Acceptor, AppState},
    transport::ShareIngress,
};

/// The time that a relay gets to connect and log in, and again to print an address.
const RELAY_TIMEOUT: Duration = Duration::from_secs(8);

/// A relay that has both prints the plain address and the secure one at nearly the same time.
const WAIT_FOR_HTTPS: Duration = Duration::from_millis(500);

/// An address that the operator has given comes first, if it proves itself this soon after a printed one.
const WAIT_FOR_GIVEN: Duration = Duration::from_secs(2);

/// How many of the printed addresses are tried.
const MAX_ADDRESSES: usize = 8;

/// Some relays move a tunnel to another address without ending it.
const CHECK_EVERY: Duration = Duration::from_secs(5 * 60);

/// A relay that logs requests prints its guests' words, which must not buy them a check each.
const MIN_BETWEEN_CHECKS: Duration = Duration::from_secs(5);

/// Goes on until the tunnel fails, or until `stop`.
pub async fn share(
    app: &Arc<AppState>,
    stop: &CancellationToken,
    opened: impl Fn(ServerUrl),
) -> Result<(), Problem> {
    let ingress = ShareIngress::new(stop);
    let (folder, proof, relay) = (app.config.data_dir.clone(), ingress.name.clone(), app.config.relay.name());
    let prepared = spawn_blocking(move || (key::read_or_make(&folder), Checker::new(proof, relay))).await;
    let Ok((key, checker)) = prepared else { return Ok(()) };
    // The tunnel is kept out here, so that the guests' close frames still have a way out after a stop.
    let mut tunnel = None;
    let problem = stop.run_until_cancelled(serve(app, &ingress, key?, &checker, &mut tunnel, opened)).await;
    ingress.close().await;
    problem.map_or(Ok(()), Err)
}

async fn serve(
    app: &Arc<AppState>,
    ingress: &Arc<ShareIngress>,
    key: PrivateKey,
    checker: &Checker,
    kept: &mut Option<Tunnel>,
    opened: impl Fn(ServerUrl),
) -> Problem {
    let (relay, acceptor) = (&app.config.relay, Acceptor::new(app, Some(ingress)));
    let tunnel = match timeout(RELAY_TIMEOUT, Tunnel::open(relay, key, acceptor)).await {
        Ok(Ok(tunnel)) => kept.insert(tunnel),
        Ok(Err(error)) => return error.into_problem(relay.name()),
        Err(_) => return Problem::RelaySlow { relay: relay.name() },
    };
    let mut output = RelayOutput::new(tunnel.output.take());
    let reach = ServerUrl::from(SocketAddr::new(tunnel.relay_ip, 0)).reach();
    let filter = AddressFilter { https_only: relay.is_public_service(), reach };
    let in_service = async {
        let url = match app.config.public_url.clone().filter(|given| given.reach() >= reach) {
            // It may be the server's address without the relay, as it is in a container.
            Some(given) => {
                let (given, found) = (checker.check(given), find_address(&mut output, checker, filter));
                match select(pin!(given), pin!(found)).await {
                    Either::Left((Ok(given), _)) => given,
                    Either::Left((Err(problem), found)) => found.await.map_err(|_| problem)?,
                    Either::Right((Ok(found), given)) => {
                        timeout(WAIT_FOR_GIVEN, given).await.ok().and_then(Result::ok).unwrap_or(found)
                    }
                    Either::Right((Err(_), given)) => given.await?,
                }
            }
            None => find_address(&mut output, checker, filter).await?,
        };
        opened(url.clone());
        loop {
            while_reading(&mut output, sleep(MIN_BETWEEN_CHECKS)).await;
            timeout(CHECK_EVERY, async { while output.next_address().await == url {} }).await.ok();
            while_reading(&mut output, checker.check(url.clone())).await?;
        }
    };
    tokio::select! {
        _ = &mut tunnel.ssh => Problem::RelayLost { relay: relay.name() },
        Err::<(), _>(problem) = in_service => problem,
    }
}

/// Which printed addresses are worth a try.
#[derive(Clone, Copy)]
struct AddressFilter {
    https_only: bool,
    /// The relay's own. One on the internet must not have this computer ask around its home network.
    reach: Reach,
}

impl AddressFilter {
    fn allows(self, url: &ServerUrl) -> bool {
        (is_secure(url) || !self.https_only) && url.reach() >= self.reach
    }
}

fn is_secure(url: &ServerUrl) -> bool {
    url.as_str().starts_with("https:")
}

/// Tries each address as it is printed. A plain one is taken only if no secure one works.
async fn find_address(
    output: &mut RelayOutput,
    checker: &Checker,
    filter: AddressFilter,
) -> Result<ServerUrl, Problem> {
    let (mut tried, mut checks) = (Vec::new(), FuturesUnordered::new());
    let (mut best, mut last_call) = (None, Instant::now() + RELAY_TIMEOUT);
    loop {
        tokio::select! {
            url = output.next_address(), if Instant::now() < last_call => {
                if filter.allows(&url) && !tried.contains(&url) && tried.len() < MAX_ADDRESSES {
                    tried.push(url.clone());
                    checks.push(checker.check(url).boxed());
                }
            }
            Some(checked) = checks.next() => match checked {
                Ok(url) if is_secure(&url) => return Ok(url),
                _ if matches!(best, Some(Ok(_))) => {}
                Ok(url) => (best, last_call) = (Some(Ok(url)), Instant::now() + WAIT_FOR_HTTPS),
                failed => best = Some(failed),
            },
            () = sleep_until(last_call), if checks.is_empty() || matches!(best, Some(Ok(_))) => {
                let relay = checker.relay.clone();
                return best.unwrap_or(Err(match output.last_line.take() {
                    Some(detail) => Problem::RelayOddAddress { relay, detail },
                    None => Problem::RelayNoAddress { relay },
                }));
            }
        }
    }
}

/// What a relay prints must be read all the time, or the relay would block on its output.
async fn while_reading<T>(output: &mut RelayOutput, work: impl Future<Output = T>) -> T {
    tokio::pin!(work);
    loop {
        tokio::select! {
            outcome = &mut work => return outcome,
            _ = output.next_address() => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_on_the_internet_cannot_point_at_the_home_network_nor_the_default_one_at_plain_http() {
        let allowed =
            |https_only, reach, url: &str| AddressFilter { https_only, reach }.allows(&url.parse().unwrap());
        for url in ["https://192.168.1.1", "https://localhost:631", "https://printer.local"] {
            assert!(!allowed(false, Reach::Anyone, url), "{url}");
        }
        assert!(allowed(false, Reach::ThisNetwork, "http://192.168.1.9"));
        assert!(allowed(false, Reach::Anyone, "http://a.example.org"));
        assert!(!allowed(true, Reach::Anyone, "http://a.example.org"));
        assert!(allowed(true, Reach::Anyone, "https://a.example.org"));
    }
}
