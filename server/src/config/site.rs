//! A site that may show the game in a frame.

use std::{fmt, str::FromStr};

/// A scheme and a host, with an optional port. The host may begin with `*.`, for all of its subdomains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

impl FromStr for Site {
    type Err = &'static str;

    /// Takes the address of any of the site's pages too, and `https` where no scheme is given.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", &text));
        let host = rest.split(['/', '?', '#']).next().unwrap_or_default();
        let (name, port) = host.split_once(':').unwrap_or((host, "443"));
        // It goes into a header, in which anything else could begin another rule.
        let plain = |label: &str| {
            !label.is_empty() && label.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
        };
        let fits = matches!(scheme, "http" | "https")
            && name.strip_prefix("*.").unwrap_or(name).split('.').all(plain)
            && port.parse::<u16>().is_ok();
        fits.then(|| Self(format!("{scheme}://{host}")))
            .ok_or("expected a site, such as https://school.example or *.school.example")
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
