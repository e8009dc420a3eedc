//! Whom a request counts against.

use std::net::{IpAddr, Ipv6Addr};

use flipshift_engine::record::PlayerId;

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

impl Address {
    pub fn octets(self) -> [u8; 16] {
        match self.0 {
            IpAddr::V4(ip) => ip.to_ipv6_mapped().octets(),
            IpAddr::V6(ip) => ip.octets(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Requester {
    /// The server itself, or another node, which has applied its own clients' limits.
    #[default]
    Server,
    /// All who come from one address with no token count as one player.
    Anonymous(Address),
    Player(Address, PlayerId),
}

/// Someone whose use of a budget or a queue is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Account {
    Player(PlayerId),
    Anonymous(Address),
    Address(Address),
    Everyone,
}

impl Requester {
    pub fn address(self) -> Option<Address> {
        match self {
            Self::Server => None,
            Self::Anonymous(address) | Self::Player(address, _) => Some(address),
        }
    }

    /// Gives the narrowest account first.
    pub(super) fn accounts(self) -> impl DoubleEndedIterator<Item = Account> {
        let own = match self {
            Self::Server => None,
            Self::Anonymous(address) => Some(Account::Anonymous(address)),
            Self::Player(_, player) => Some(Account::Player(player)),
        };
        [own, self.address().map(Account::Address), Some(Account::Everyone)].into_iter().flatten()
    }
}
