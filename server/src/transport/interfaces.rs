//! This computer's addresses on its networks.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::Interface;

/// Interfaces that lead to containers and virtual machines.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "podman", "cni", "lxc"];

/// A VPN takes over the default route, but a friend in the same house is not on it.
const VPN: [&str; 4] = ["tun", "utun", "wg", "tailscale"];

/// Lists every address at which `listener` can be reached, the likeliest first. There is at least one.
pub fn addresses_on_networks(listener: SocketAddr) -> Vec<SocketAddr> {
    if !listener.ip().is_unspecified() {
        return vec![listener];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_link_local());
    let named = up.map(|it: &Interface| (it.name.as_str(), it.ip()));
    let ranked = rank(named, netdev::net::ip::get_local_ipaddr(), listener.is_ipv6());
    ranked.into_iter().map(|ip| SocketAddr::new(ip, listener.port())).collect()
}

/// After the default route's come the real interfaces, and then IPv4, whose links can be read aloud.
fn rank<'a>(
    interfaces: impl Iterator<Item = (&'a str, IpAddr)>,
    of_default_route: Option<IpAddr>,
    with_ipv6: bool,
) -> Vec<IpAddr> {
    let mut usable: Vec<_> =
        interfaces.filter(|(_, ip)| !ip.is_loopback() && (ip.is_ipv4() || with_ipv6)).collect();
    usable.sort_by_key(|&(name, ip)| {
        let is_among = |kinds: &[&str]| kinds.iter().any(|kind| name.to_lowercase().starts_with(kind));
        (is_among(&VPN) || Some(ip) != of_default_route, is_among(&VIRTUAL), is_among(&VPN), ip.is_ipv6())
    });
    let ips: Vec<IpAddr> = usable.into_iter().map(|(_, ip)| ip).collect();
    if ips.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { ips }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[(&'static str, &str)], default: &str, with_ipv6: bool) -> Vec<String> {
        let interfaces = interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap()));
        rank(interfaces, default.parse().ok(), with_ipv6).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_local_network_wins_over_loopback_bridges_and_ipv6() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("wlan0", "2001:db8::7"),
            ("wlan0", "192.168.1.20"),
        ];
        assert_eq!(ranked(&interfaces, "none", true), ["192.168.1.20", "2001:db8::7", "172.17.0.1"]);
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_vpn() {
        let interfaces = [("tun0", "10.8.0.2"), ("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "192.168.1.20")];
        assert_eq!(ranked(&interfaces, "192.168.1.20", false), ["192.168.1.20", "192.168.56.1", "10.8.0.2"]);
        assert_eq!(ranked(&interfaces, "10.8.0.2", false)[2], "10.8.0.2");
    }

    #[test]
    fn an_address_that_the_listener_does_not_cover_is_never_offered() {
        let interfaces = [("lo", "127.0.0.1"), ("eth0", "2001:db8::7")];
        assert_eq!(ranked(&interfaces, "2001:db8::7", true), ["2001:db8::7"]);
        assert_eq!(ranked(&interfaces, "2001:db8::7", false), ["127.0.0.1"]);
    }
}
