//! Whom a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

use crate::config::AddressRange;

/// One IPv4 address, or one IPv6 /64, because a single subscriber has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ipv4 => ipv4,
        })
    }
}

pub fn is_trusted(ip: IpAddr, proxies: &[AddressRange]) -> bool {
    proxies.iter().any(|range| range.contains(ip))
}

/// Each proxy appends whom it heard from, so the header is believed from the right, for as long
/// as the speaker is trusted. Whatever stands left of that is the client's own invention.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[AddressRange]) -> Address {
    let lines = headers.get_all("x-forwarded-for").iter();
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
