//! A server's base address, in the one spelling under which its tokens are kept.

use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::url_parts::UrlParts;
use crate::{DEFAULT_PORT, DeckLink, GameId, Problem, RoomCode};

/// Endings of host names that only a local network resolves.
const LOCAL_DOMAINS: [&str; 5] = [".local", ".lan", ".home", ".home.arpa", ".internal"];

/// An `http` or `https` address with an optional sub-path, such as `https://example.org/games`.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerUrl {
    text: String,
    reach: Reach,
}

text_form!(ServerUrl, |url| url.as_str());

/// Who can open an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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

    pub fn homework(&self, code: RoomCode) -> String {
        format!("{self}/h/{code}")
    }

    pub fn reach(&self) -> Reach {
        self.reach
    }

    /// The address with no slash at its end.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

fn reach_of_host(host: &str) -> Reach {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => reach_of(ip.to_canonical()),
        Err(_) if host == "localhost" || host.ends_with(".localhost") => Reach::ThisComputer,
        Err(_) if host.contains('.') && !LOCAL_DOMAINS.iter().any(|end| host.ends_with(end)) => Reach::Anyone,
        Err(_) => Reach::ThisNetwork,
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

fn parse_url(text: &str) -> Result<UrlParts, Problem> {
    UrlParts::parse(text).map_err(|detail| Problem::NotAnAddress { detail })
}

/// With no scheme and no port, a public name is taken to have HTTPS, and anything else to be a
/// bare server on the default port.
fn guess_scheme(text: &str) -> Result<UrlParts, Problem> {
    let plain = parse_url(&format!("http://{text}"))?;
    let secure = parse_url(&format!("https://{text}"))?;
    let is_name = plain.host.trim_matches(['[', ']']).parse::<IpAddr>().is_err();
    // A URL drops its scheme's own port, so only the two together tell whether one was typed.
    Ok(match plain.port.or(secure.port) {
        Some(443) => secure,
        Some(_) => plain,
        None if is_name && reach_of_host(&plain.host) == Reach::Anyone => secure,
        None => UrlParts { port: Some(DEFAULT_PORT), ..plain },
    })
}

impl FromStr for ServerUrl {
    type Err = Problem;

    /// Accepts an address as people type it, also that of the socket or one with no scheme.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        let url = match text.split_once("://") {
            None => guess_scheme(text)?,
            Some((scheme, rest)) => match scheme.to_ascii_lowercase().as_str() {
                "http" | "ws" => parse_url(&format!("http://{rest}"))?,
                "https" | "wss" => parse_url(&format!("https://{rest}"))?,
                _ => return Err(Problem::AddressScheme { scheme: scheme.to_owned() }),
            },
        };
        if url.has_user {
            return Err(Problem::NotAnAddress { detail: "it holds a user name".into() });
        }
        let mut path = url.path.trim_end_matches('/');
        while let Some(base) = path.strip_suffix("/ws") {
            path = base.trim_end_matches('/');
        }
        let scheme = if url.is_secure { "https" } else { "http" };
        let port = url.port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self { text: format!("{scheme}://{}{port}{path}", url.host), reach: reach_of_host(&url.host) })
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        // Rebuilt to drop an IPv6 zone, which a URL cannot hold.
        let address = SocketAddr::new(address.ip(), address.port());
        format!("http://{address}").parse().expect("an IP address and a port make a URL")
    }
}
