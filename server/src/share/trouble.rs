//! Why sharing does not work, in words for whoever hosts.

use std::{net::IpAddr, path::PathBuf};

use flipshift_protocol::{Explained, Reason};

/// Why friends on other networks cannot reach the server, in a sentence or two.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct ShareError(pub(super) Trouble);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Trouble {
    #[error("The relay {0} {1}.")]
    Relay(String, RelayFault),
    #[error("The key for the relay, {}, cannot be used: {}.", .0.display(), .1)]
    KeyFile(PathBuf, String),
    #[error("This computer is not on a network with a router.")]
    NoRouter,
    #[error("The router does not answer UPnP, NAT-PMP or PCP. They may be turned off in its settings.")]
    RouterSilent,
    #[error("The router would not open a port: {0}.")]
    RouterRefused(String),
    #[error(
        "The router has no public address{}, so no port on it can be reached from the internet. A relay can.",
        .0.map(|ip| format!(" (it has {ip})")).unwrap_or_default()
    )]
    NoPublicAddress(Option<IpAddr>),
    #[error("The router has a new outside address, so the link changes.")]
    MappingMoved,
    #[error("This computer cannot listen for the router: {0}.")]
    Listen(String),
}

/// Each finishes "The relay NAME …".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RelayFault {
    #[error("cannot be reached: {0}")]
    Unreachable(String),
    #[error("cannot be found. This computer may be offline")]
    NotFound,
    #[error("did not answer in time")]
    Slow,
    #[error("does not speak SSH as it should: {0}")]
    Garbled(String),
    #[error("has been lost")]
    Lost,
    #[error("showed the wrong key, so something may be posing as it. Expected {expected}, but got {shown}")]
    WrongKey { expected: String, shown: String },
    #[error("showed the key {0}. If that is its key, give it with --relay-key")]
    UnknownKey(String),
    #[error("has refused the login {user}. Add \"{key}\" to its authorized keys")]
    LoginRefused { user: String, key: String },
    #[error("would not forward port {port}. It may be taken, or the key \"{key}\" may not be allowed to")]
    ForwardRefused { port: u16, key: String },
    #[error(
        "gave no usable address{}. If you know it, give it with --public-url",
        .0.as_ref().map(|line| format!(", and said {line:?}")).unwrap_or_default()
    )]
    NoAddress(Option<String>),
    #[error("is connected, but {0} does not lead here: {1}")]
    LeadsElsewhere(String, String),
}

impl Explained for ShareError {
    fn reason(&self) -> Reason {
        match &self.0 {
            Trouble::Relay(relay, fault) => fault.reason().with("relay", relay),
            Trouble::KeyFile(path, detail) => {
                Reason::of("relay_key_file").with("file", path.display().to_string()).with("detail", detail)
            }
            Trouble::NoRouter => Reason::of("no_router"),
            Trouble::RouterSilent => Reason::of("router_silent"),
            Trouble::RouterRefused(detail) => Reason::of("router_refused").with("detail", detail),
            Trouble::NoPublicAddress(None) => Reason::of("router_not_public"),
            Trouble::NoPublicAddress(Some(address)) => {
                Reason::of("router_private_address").with("address", address)
            }
            Trouble::MappingMoved => Reason::of("router_moved"),
            Trouble::Listen(detail) => Reason::of("cannot_listen_for_router").with("detail", detail),
        }
    }
}

impl RelayFault {
    fn reason(&self) -> Reason {
        match self {
            Self::Unreachable(detail) => Reason::of("relay_unreachable").with("detail", detail),
            Self::NotFound => Reason::of("relay_not_found"),
            Self::Slow => Reason::of("relay_slow"),
            Self::Garbled(detail) => Reason::of("relay_garbled").with("detail", detail),
            Self::Lost => Reason::of("relay_lost"),
            Self::WrongKey { expected, shown } => {
                Reason::of("relay_wrong_key").with("expected", expected).with("key", shown)
            }
            Self::UnknownKey(shown) => Reason::of("relay_unknown_key").with("key", shown),
            Self::LoginRefused { user, key } => {
                Reason::of("relay_login_refused").with("user", user).with("key", key)
            }
            Self::ForwardRefused { port, key } => {
                Reason::of("relay_port_refused").with("port", port.to_string()).with("key", key)
            }
            Self::NoAddress(None) => Reason::of("relay_no_address"),
            Self::NoAddress(Some(detail)) => Reason::of("relay_odd_address").with("detail", detail),
            Self::LeadsElsewhere(url, detail) => {
                Reason::of("relay_leads_elsewhere").with("url", url).with("detail", detail)
            }
        }
    }
}

impl Trouble {
    /// Whether it would be wrong to try again unasked.
    pub fn is_final(&self) -> bool {
        use RelayFault::{LoginRefused, UnknownKey, WrongKey};
        matches!(
            self,
            Self::KeyFile(..) | Self::Relay(_, WrongKey { .. } | UnknownKey(_) | LoginRefused { .. })
        )
    }
}

/// The innermost cause, which is the one that says something, as the end of a sentence.
pub(super) fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    match error.source() {
        Some(source) => root_cause(source),
        None => {
            let words = one_short_line(&error.to_string());
            words.split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_owned()
        }
    }
}

/// Makes a stranger's words fit for a terminal or a label.
pub(super) fn one_short_line(text: &str) -> String {
    const MOST_CHARACTERS: usize = 160;

    text.trim().chars().filter(|it| it.is_ascii_graphic() || *it == ' ').take(MOST_CHARACTERS).collect()
}
