//! Parses a URL by the WHATWG's standard. With the feature `browser`, the browser does that, which spares a page
//! Unicode's tables for host names.

/// The parts of an `http` or `https` URL, in their normal form.
pub(super) struct UrlParts {
    pub is_secure: bool,
    pub has_user: bool,
    /// An IPv6 address is in brackets.
    pub host: String,
    /// It is `None` for the scheme's own port.
    pub port: Option<u16>,
    pub path: String,
}

impl UrlParts {
    #[cfg(not(all(feature = "browser", target_arch = "wasm32")))]
    pub fn parse(text: &str) -> Result<Self, String> {
        let url = url::Url::parse(text).map_err(|cause| cause.to_string())?;
        Ok(Self {
            is_secure: url.scheme() == "https",
            has_user: !url.username().is_empty() || url.password().is_some(),
            host: url.host_str().unwrap_or_default().to_owned(),
            port: url.port(),
            path: url.path().to_owned(),
        })
    }

    #[cfg(all(feature = "browser", target_arch = "wasm32"))]
    pub fn parse(text: &str) -> Result<Self, String> {
        // Chromium escapes a space in a host name, where the standard refuses it.
        let url = web_sys::Url::new(text).ok().filter(|url| !url.hostname().contains('%'));
        let url = url.ok_or("invalid URL")?;
        Ok(Self {
            is_secure: url.protocol() == "https:",
            has_user: !url.username().is_empty() || !url.password().is_empty(),
            host: url.hostname(),
            port: url.port().parse().ok(),
            path: url.pathname(),
        })
    }
}
