//! The relay through which a server can be shared.

use std::{fmt, num::NonZeroU16, str::FromStr};

use russh::keys::ssh_key::Fingerprint;
use url::{Host, Url};

const DEFAULT_HOST: &str = "srv.us";

/// The default relay would look any other user name up at GitHub and GitLab.
const DEFAULT_USER: &str = "nomatch";

/// The fingerprint of the default relay's Ed25519 key.
const DEFAULT_HOST_KEY: &str = "SHA256:oG4TmU4TFvLkEOWN80+x+ITOMfFRyusJ1IC7ZBYAKTM";

const SSH_PORT: u16 = 22;
const HTTP_PORT: NonZeroU16 = NonZeroU16::new(80).unwrap();

/// An SSH server that passes visitors on to this one. The default is the public service srv.us.
#[derive(Clone, Debug)]
pub struct Relay {
    pub address: RelayAddress,
    /// The key that it must show. Without one, only srv.us is trusted, whose key is built in.
    pub host_key: Option<HostKey>,
    /// The port that it is asked to forward.
    pub forwarded_port: NonZeroU16,
}

impl Default for Relay {
    fn default() -> Self {
        Self::new(None, None, HTTP_PORT)
    }
}

impl Relay {
    /// Without an address, it is the default relay.
    pub fn new(address: Option<RelayAddress>, host_key: Option<HostKey>, forwarded_port: NonZeroU16) -> Self {
        let host = Host::Domain(DEFAULT_HOST.into());
        let default = RelayAddress { user: DEFAULT_USER.into(), host, port: SSH_PORT };
        Self { address: address.unwrap_or(default), host_key, forwarded_port }
    }

    /// The name that people know it by.
    pub fn name(&self) -> String {
        self.address.host.to_string()
    }

    /// Who runs it and what they could see, for whoever is about to use it.
    pub fn notice(&self) -> String {
        let (name, risk) = (self.name(), "this computer's address, and could read the games and chat");
        if self.is_public_service() {
            format!(
                "{name} is a free relay that one volunteer runs. It sees {risk}, or take a seat. \
                 It says that it records no traffic, and keeps addresses for a day."
            )
        } else {
            format!("Whoever runs the relay {name} sees {risk}, or take a seat.")
        }
    }

    /// Whether it is the default relay.
    pub fn is_public_service(&self) -> bool {
        self.name() == DEFAULT_HOST
    }

    pub(crate) fn expected_key(&self) -> Option<HostKey> {
        self.host_key.or_else(|| DEFAULT_HOST_KEY.parse().ok().filter(|_| self.is_public_service()))
    }
}

/// `ssh://USER@HOST:PORT`. The scheme and the port may be left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayAddress {
    pub(crate) user: String,
    host: Host,
    port: u16,
}

impl RelayAddress {
    pub(crate) fn host_and_port(&self) -> String {
        format!("{}:{}", self.host, self.port)
    }
}

impl FromStr for RelayAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a relay as ssh://USER@HOST:PORT";

        let text = text.trim();
        let url = Url::parse(&if text.contains("://") { text.into() } else { format!("ssh://{text}") });
        let fits = |url: &Url| url.scheme() == "ssh" && matches!(url.path(), "" | "/");
        let url = url.ok().filter(fits).ok_or(EXPECTED)?;
        let host = url.host_str().and_then(|host| Host::parse(host).ok()).ok_or(EXPECTED)?;
        match (url.username(), url.password()) {
            (_, Some(_)) => Err("a relay takes no password: the server logs in with a key of its own"),
            ("", None) => Err("expected the name to log in with, as in ssh://USER@HOST:PORT"),
            (user, None) => Ok(Self { user: user.into(), host, port: url.port().unwrap_or(SSH_PORT) }),
        }
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "ssh://{}@{}", self.user, self.host_and_port())
    }
}

/// The SHA-256 fingerprint of a relay's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostKey(pub(crate) Fingerprint);

impl FromStr for HostKey {
    type Err = &'static str;

    /// Takes the whole line of `ssh-keygen -l` too.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = text.split_whitespace().filter_map(|word| word.split_once(':'));
        let mut hashes = words.filter(|(kind, _)| kind.eq_ignore_ascii_case("SHA256"));
        let print =
            |(_, hash): (_, &str)| format!("SHA256:{}", hash.trim_end_matches(['=', '.'])).parse().ok();
        match (hashes.next().and_then(print), hashes.next()) {
            (Some(print), None) => Ok(Self(print)),
            _ => Err("expected one fingerprint, as ssh-keygen -l prints it: SHA256: and 43 characters"),
        }
    }
}

impl fmt::Display for HostKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        let read = |text: &str| text.parse::<RelayAddress>().map(|address| address.to_string());
        for typed in ["ssh://me@example.org:22", " me@Example.ORG ", "SSH://me@example.org/"] {
            assert_eq!(read(typed).unwrap(), "ssh://me@example.org:22");
        }
        assert_eq!(read("me@[::1]:2222").unwrap(), "ssh://me@[::1]:2222");
        for (typed, cause) in [
            ("example.org", "the name to log in with"),
            ("me:secret@example.org", "no password"),
            ("https://me@example.org", "expected a relay"),
            ("me@example.org:99999", "expected a relay"),
            ("me@example.org/80", "expected a relay"),
            ("", "expected a relay"),
        ] {
            assert!(read(typed).unwrap_err().contains(cause), "{typed}");
        }
    }

    #[test]
    fn a_fingerprint_is_found_in_what_ssh_prints() {
        let padded = format!("{}=", DEFAULT_HOST_KEY.replace("SHA", "sha"));
        let listed = format!("256 {DEFAULT_HOST_KEY} root@relay (ED25519)\n");
        let asked = format!("ED25519 key fingerprint is {DEFAULT_HOST_KEY}.");
        for typed in [DEFAULT_HOST_KEY, &padded, &listed, &asked] {
            assert_eq!(typed.parse::<HostKey>().unwrap().to_string(), DEFAULT_HOST_KEY);
        }
        for typed in ["", &DEFAULT_HOST_KEY[..30], "MD5:16:27:ac", &listed.repeat(2)] {
            assert!(typed.parse::<HostKey>().is_err(), "{typed}");
        }
    }

    #[test]
    fn the_built_in_key_is_for_the_default_relay_alone() {
        let mut relay = Relay::default();
        assert_eq!(relay.address.to_string(), "ssh://nomatch@srv.us:22");
        assert_eq!(relay.expected_key().unwrap().to_string(), DEFAULT_HOST_KEY);
        relay.address = "me@example.org".parse().unwrap();
        assert_eq!(relay.expected_key(), None);
    }
}
