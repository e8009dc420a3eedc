//! Sharing through a relay: opens a tunnel, finds the address that leads to it, and keeps an eye on both.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use flipshift_protocol::{Reach, ServerUrl};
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

use super::{
    check::Checker,
    key,
    printed::Printed,
    trouble::{RelayFault, Trouble},
    tunnel::Tunnel,
};
use crate::net::{Door, Entrance, Hub};

/// To be connected and logged in, and again to print an address.
const PATIENCE: Duration = Duration::from_secs(8);

/// A relay that has both prints the plain address and the secure one at nearly the same time.
const WAIT_FOR_HTTPS: Duration = Duration::from_millis(500);

/// An address that the operator has given comes first, if it proves itself this soon after a printed one.
const WAIT_FOR_GIVEN: Duration = Duration::from_secs(2);

/// How many of the printed addresses are tried.
const MOST_ADDRESSES: usize = 8;

/// Some relays move a tunnel to another address without ending it.
const CHECK_EVERY: Duration = Duration::from_secs(5 * 60);

/// A relay that logs requests prints its guests' words, which must not buy them a check each.
const LEAST_BETWEEN_CHECKS: Duration = Duration::from_secs(5);

/// Goes on until the tunnel fails, or until `stop`.
pub async fn share(
    hub: &Arc<Hub>,
    stop: &CancellationToken,
    opened: impl Fn(ServerUrl),
) -> Result<(), Trouble> {
    let door = Door::new(stop);
    let (folder, own_door) = (hub.config.data_dir.clone(), Arc::clone(&door));
    let prepared = spawn_blocking(move || (key::read_or_make(&folder), Checker::new(&own_door))).await;
    let Ok((key, checker)) = prepared else { return Ok(()) };
    // Kept out here, so that the guests' close frames still have a way out after a stop.
    let mut tunnel = None;
    let fault = stop.run_until_cancelled(serve(hub, &door, key?, &checker, &mut tunnel, opened)).await;
    door.close().await;
    fault.map_or(Ok(()), |fault| Err(Trouble::Relay(hub.config.relay.name(), fault)))
}

async fn serve(
    hub: &Arc<Hub>,
    door: &Arc<Door>,
    key: PrivateKey,
    checker: &Checker,
    kept: &mut Option<Tunnel>,
    opened: impl Fn(ServerUrl),
) -> RelayFault {
    let (relay, entrance) = (&hub.config.relay, Entrance::new(hub, Some(door)));
    let tunnel = match timeout(PATIENCE, Tunnel::open(relay, key, entrance)).await {
        Ok(Ok(tunnel)) => kept.insert(tunnel),
        Ok(Err(fault)) => return fault,
        Err(_) => return RelayFault::Slow,
    };
    let mut printed = Printed::new(tunnel.output.take());
    let reach = ServerUrl::from(SocketAddr::new(tunnel.relay_ip, 0)).reach();
    let offer = Offer { https_only: relay.is_public_service(), reach };
    let in_service = async {
        let url = match hub.config.public_url.clone().filter(|given| given.reach() >= reach) {
            // It may be the server's address without the relay, as it is in a container.
            Some(given) => {
                let (given, found) = (check(checker, given), find_address(&mut printed, checker, offer));
                match select(pin!(given), pin!(found)).await {
                    Either::Left((Ok(given), _)) => given,
                    Either::Left((Err(fault), found)) => found.await.map_err(|_| fault)?,
                    Either::Right((Ok(found), given)) => {
                        timeout(WAIT_FOR_GIVEN, given).await.ok().and_then(Result::ok).unwrap_or(found)
                    }
                    Either::Right((Err(_), given)) => given.await?,
                }
            }
            None => find_address(&mut printed, checker, offer).await?,
        };
        opened(url.clone());
        loop {
            while_reading(&mut printed, sleep(LEAST_BETWEEN_CHECKS)).await;
            timeout(CHECK_EVERY, async { while printed.next_address().await == url {} }).await.ok();
            while_reading(&mut printed, check(checker, url.clone())).await?;
        }
    };
    tokio::select! {
        _ = &mut tunnel.ssh => RelayFault::Lost,
        Err::<(), _>(fault) = in_service => fault,
    }
}

/// Which printed addresses are worth a try.
#[derive(Clone, Copy)]
struct Offer {
    https_only: bool,
    /// The relay's own. One on the internet must not have this computer ask around its home network.
    reach: Reach,
}

impl Offer {
    fn allows(self, url: &ServerUrl) -> bool {
        (is_secure(url) || !self.https_only) && url.reach() >= self.reach
    }
}

fn is_secure(url: &ServerUrl) -> bool {
    url.as_str().starts_with("https:")
}

async fn check(checker: &Checker, url: ServerUrl) -> Result<ServerUrl, RelayFault> {
    match checker.check(&url).await {
        Ok(()) => Ok(url),
        Err(cause) => Err(RelayFault::LeadsElsewhere(url.into(), cause)),
    }
}

/// Tries each address as it is printed. A plain one is taken only if no secure one works.
async fn find_address(
    printed: &mut Printed,
    checker: &Checker,
    offer: Offer,
) -> Result<ServerUrl, RelayFault> {
    let (mut tried, mut checks) = (Vec::new(), FuturesUnordered::new());
    let (mut best, mut last_call) = (None, Instant::now() + PATIENCE);
    loop {
        tokio::select! {
            url = printed.next_address(), if Instant::now() < last_call => {
                if offer.allows(&url) && !tried.contains(&url) && tried.len() < MOST_ADDRESSES {
                    tried.push(url.clone());
                    checks.push(check(checker, url).boxed());
                }
            }
            Some(checked) = checks.next() => match checked {
                Ok(url) if is_secure(&url) => return Ok(url),
                _ if matches!(best, Some(Ok(_))) => {}
                Ok(url) => (best, last_call) = (Some(Ok(url)), Instant::now() + WAIT_FOR_HTTPS),
                failed => best = Some(failed),
            },
            () = sleep_until(last_call), if checks.is_empty() || matches!(best, Some(Ok(_))) => {
                return best.unwrap_or_else(|| Err(RelayFault::NoAddress(printed.last_line.take())));
            }
        }
    }
}

/// What a relay prints must be read all the time, or it would come to wait for that.
async fn while_reading<T>(printed: &mut Printed, work: impl Future<Output = T>) -> T {
    tokio::pin!(work);
    loop {
        tokio::select! {
            outcome = &mut work => return outcome,
            _ = printed.next_address() => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_on_the_internet_cannot_point_at_the_home_network_nor_the_default_one_at_plain_http() {
        let allowed =
            |https_only, reach, url: &str| Offer { https_only, reach }.allows(&url.parse().unwrap());
        for url in ["https://192.168.1.1", "https://localhost:631", "https://printer.local"] {
            assert!(!allowed(false, Reach::Anyone, url), "{url}");
        }
        assert!(allowed(false, Reach::ThisNetwork, "http://192.168.1.9"));
        assert!(allowed(false, Reach::Anyone, "http://a.example.org"));
        assert!(!allowed(true, Reach::Anyone, "http://a.example.org"));
        assert!(allowed(true, Reach::Anyone, "https://a.example.org"));
    }
}
