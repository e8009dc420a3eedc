//! The addresses of proxies.

use std::{net::IpAddr, str::FromStr};

use ipnet::IpNet;

/// One IP address, or a network such as `10.0.0.0/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AddressRange(IpNet);

impl AddressRange {
    pub(crate) fn contains(self, ip: IpAddr) -> bool {
        self.0.contains(&ip.to_canonical())
    }
}

impl FromStr for AddressRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let single = |_| text.parse().map(|ip: IpAddr| ip.to_canonical().into());
        let range = text.parse().or_else(single);
        range.map(Self).map_err(|_| "expected an IP address, or a network such as 10.0.0.0/8")
    }
}
