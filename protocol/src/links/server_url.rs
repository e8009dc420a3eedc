//! A server's base address, in the one spelling under which its tokens are kept.

use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use url::{Host, Url};

use crate::{DEFAULT_PORT, DeckLink, GameId, Problem, RoomCode};

/// Endings of host names that only a local network resolves.
const LOCAL_DOMAINS: [&str; 5] = [".local", ".lan", ".home", ".home.arpa", ".internal"];

/// An `http` or `https` address with an optional sub-path, such as `https://example.org/games`.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerUrl(Url);

text_form!(ServerUrl, |url| url.as_str());

/// Who can open an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    ThisComputer,
    ThisNetwork,
    Anyone,
}

impl ServerUrl {
    /// The address of the WebSocket.
    pub fn socket(&self) -> String {
        format!("{}/ws", self.as_str().replacen("http", "ws", 1))
    }

    /// The link that invites to `room`.
    pub fn invitation(&self, room: RoomCode) -> String {
        format!("{self}/r/{room}")
    }

    /// The link to a finished game's replay.
    pub fn replay(&self, game: GameId) -> String {
        format!("{self}/g/{game}")
    }

    /// The link that shares a deck.
    pub fn deck(&self, link: DeckLink) -> String {
        format!("{self}/d/{link}")
    }

    /// The link that invites to a challenge.
    pub fn challenge(&self, code: RoomCode) -> String {
        format!("{self}/c/{code}")
    }

    pub fn reach(&self) -> Reach {
        let is_local = |name: &str| LOCAL_DOMAINS.iter().any(|end| name.ends_with(end));
        match self.0.host() {
            Some(Host::Ipv4(ip)) => reach_of(ip.into()),
            Some(Host::Ipv6(ip)) => reach_of(IpAddr::from(ip).to_canonical()),
            Some(Host::Domain("localhost")) => Reach::ThisComputer,
            Some(Host::Domain(name)) if name.ends_with(".localhost") => Reach::ThisComputer,
            Some(Host::Domain(name)) if is_local(name) => Reach::ThisNetwork,
            Some(Host::Domain(name)) if name.contains('.') => Reach::Anyone,
            _ => Reach::ThisNetwork,
        }
    }

    /// The address with no slash at its end.
    pub fn as_str(&self) -> &str {
        self.0.as_str().trim_end_matches('/')
    }
}

fn reach_of(ip: IpAddr) -> Reach {
    let private = match ip {
        // 100.64.0.0/10 is used by carriers and by private overlay networks.
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local() || matches!(ip.octets(), [100, 64..=127, ..]),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    };
    if ip.is_loopback() || ip.is_unspecified() {
        Reach::ThisComputer
    } else if private {
        Reach::ThisNetwork
    } else {
        Reach::Anyone
    }
}

fn parse_url(text: &str) -> Result<Url, Problem> {
    Url::parse(text).map_err(|cause| Problem::NotAnAddress { detail: cause.to_string() })
}

/// With no scheme and no port, a public name is taken to have HTTPS, and anything else to be a
/// bare server on the default port.
fn guess_scheme(text: &str) -> Result<Url, Problem> {
    let mut plain = parse_url(&format!("http://{text}"))?;
    let secure = parse_url(&format!("https://{text}"))?;
    // A URL drops its scheme's own port, so only the two together tell whether one was typed.
    match plain.port().or(secure.port()) {
        Some(443) => Ok(secure),
        Some(_) => Ok(plain),
        None if plain.domain().is_some() && ServerUrl(plain.clone()).reach() == Reach::Anyone => Ok(secure),
        None => {
            plain.set_port(Some(DEFAULT_PORT)).expect("an http address takes a port");
            Ok(plain)
        }
    }
}

impl FromStr for ServerUrl {
    type Err = Problem;

    /// Accepts an address as people type it, also that of the socket or one with no scheme.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        let mut url = match text.split_once("://") {
            None => guess_scheme(text)?,
            Some((scheme, rest)) => match scheme.to_ascii_lowercase().as_str() {
                "http" | "ws" => parse_url(&format!("http://{rest}"))?,
                "https" | "wss" => parse_url(&format!("https://{rest}"))?,
                _ => return Err(Problem::AddressScheme { scheme: scheme.to_owned() }),
            },
        };
        if !url.username().is_empty() || url.password().is_some() {
            return Err(Problem::NotAnAddress { detail: "it holds a user name".into() });
        }
        let mut path = url.path().trim_end_matches('/');
        while let Some(base) = path.strip_suffix("/ws") {
            path = base.trim_end_matches('/');
        }
        let path = path.to_owned();
        url.set_path(&path);
        url.set_query(None);
        url.set_fragment(None);
        Ok(Self(url))
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        // Rebuilt to drop an IPv6 zone, which a URL cannot hold.
        let address = SocketAddr::new(address.ip(), address.port());
        Self(Url::parse(&format!("http://{address}")).expect("an IP address and a port make a URL"))
    }
}
