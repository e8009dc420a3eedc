//! Which address a request that a proxy has passed on comes from.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use flipshift_host::limits::Address;

use crate::config::AddressRange;

pub const FORWARDED_FOR: &str = "x-forwarded-for";

pub fn is_trusted(ip: IpAddr, proxies: &[AddressRange]) -> bool {
    proxies.iter().any(|range| range.contains(ip))
}

/// Each proxy appends whom it heard from, so the header is believed from the right, for as long
/// as the speaker is trusted. Whatever stands left of that is the client's own invention.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[AddressRange]) -> Address {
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
