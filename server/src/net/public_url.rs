//! The address that friends should use.

use std::{
    env,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::Path,
    sync::Mutex,
    time::{Duration, Instant},
};

use flipshift_protocol::ServerUrl;
use if_addrs::Interface;

use crate::lock;

/// A laptop changes networks while it hosts, so what was found is trusted only this long.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(5);

/// Interfaces that lead to containers, virtual machines and tunnels rather than to the local network.
const VIRTUAL_INTERFACES: [&str; 13] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "podman",
    "cni",
    "lxc",
    "tun",
    "utun",
    "wg",
    "tailscale",
];

pub struct PublicUrl {
    configured: Option<ServerUrl>,
    search: Mutex<Search>,
}

#[derive(Default)]
struct Search {
    widest_listener: Option<SocketAddr>,
    found: Option<(Instant, Option<ServerUrl>)>,
}

impl PublicUrl {
    pub fn new(configured: Option<ServerUrl>) -> Self {
        Self { configured, search: Mutex::default() }
    }

    pub fn add_listener(&self, address: SocketAddr) {
        let width = |address: SocketAddr| (address.ip().is_unspecified(), !address.ip().is_loopback());
        let mut search = lock(&self.search);
        if search.widest_listener.is_none_or(|widest| width(address) > width(widest)) {
            *search = Search { widest_listener: Some(address), found: None };
        }
    }

    pub fn get(&self) -> Option<ServerUrl> {
        self.configured.clone().or_else(|| {
            let mut search = lock(&self.search);
            let listener = search.widest_listener?;
            search.found.take_if(|(at, _)| at.elapsed() > LOOK_AGAIN_AFTER);
            search.found.get_or_insert_with(|| (Instant::now(), find(listener))).1.clone()
        })
    }
}

fn find(listener: SocketAddr) -> Option<ServerUrl> {
    // A container's interfaces say nothing about how it is reached from outside.
    let unknown = listener.ip().is_unspecified() && in_container();
    (!unknown).then(|| address_on_network(listener).into())
}

/// Where a neighbour would reach `listener`.
pub fn address_on_network(listener: SocketAddr) -> SocketAddr {
    if !listener.ip().is_unspecified() {
        return listener;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_link_local());
    let ip = best_address(up.map(|it: &Interface| (it.name.as_str(), it.ip())), listener.is_ipv6());
    SocketAddr::new(ip, listener.port())
}

/// Prefers a real interface to a virtual one, and then IPv4, whose links can be read aloud.
fn best_address<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>, with_ipv6: bool) -> IpAddr {
    let is_virtual = |name: &str| VIRTUAL_INTERFACES.iter().any(|it| name.to_lowercase().starts_with(it));
    interfaces
        .filter(|(_, ip)| !ip.is_loopback() && (ip.is_ipv4() || with_ipv6))
        .min_by_key(|(name, ip)| (is_virtual(name), ip.is_ipv6()))
        .map_or(Ipv4Addr::LOCALHOST.into(), |(_, ip)| ip)
}

fn in_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|marker| Path::new(marker).exists())
        || env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(interfaces: &[(&'static str, &str)], with_ipv6: bool) -> String {
        best_address(interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap())), with_ipv6).to_string()
    }

    #[test]
    fn the_local_network_wins_over_loopback_bridges_and_ipv6() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("wlan0", "2001:db8::7"),
            ("wlan0", "192.168.1.20"),
        ];
        assert_eq!(best(&interfaces, true), "192.168.1.20");
    }

    #[test]
    fn an_address_that_the_listener_does_not_cover_is_never_offered() {
        let interfaces = [("lo", "127.0.0.1"), ("eth0", "2001:db8::7")];
        assert_eq!(best(&interfaces, true), "2001:db8::7");
        assert_eq!(best(&interfaces, false), "127.0.0.1");
    }
}
