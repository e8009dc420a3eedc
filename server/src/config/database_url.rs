//! Where a PostgreSQL database is, and how far to trust its certificate.

use std::{error::Error, fmt, path::PathBuf, str::FromStr};

use tokio_postgres::config::{Host, SslMode};
use url::form_urlencoded;

/// Database providers put these options into the URLs that they hand out, for other drivers. They change nothing here.
const FOR_OTHER_DRIVERS: [&str; 6] =
    ["pgbouncer", "connection_limit", "pool_timeout", "statement_cache_size", "supa", "uselibpqcompat"];

/// A `postgres://` URL. It is shown without its user and password.
#[derive(Clone)]
pub struct DatabaseUrl {
    pub(crate) config: Box<tokio_postgres::Config>,
    pub(crate) trust: Trust,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trust {
    /// As with `psql`, TLS that was not asked to verify only hides the traffic.
    Anyone,
    SystemRoots,
    Roots(PathBuf),
}

/// It never quotes the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
#[error("the database's URL is not like postgres://user:password@host/name ({0})")]
pub struct DatabaseUrlError(String);

impl FromStr for DatabaseUrl {
    type Err = DatabaseUrlError;

    fn from_str(text: &str) -> Result<Self, DatabaseUrlError> {
        let text = text.trim();
        if !text.starts_with("postgres://") && !text.starts_with("postgresql://") {
            return Err(DatabaseUrlError("it starts with something else".into()));
        }
        // The driver leaves certificates to us, and refuses the options that are about them.
        let (base, query) = text.split_once('?').unwrap_or((text, ""));
        let (mut options, mut trust, mut verify, mut unverified) = (Vec::new(), Trust::Anyone, false, false);
        for option in query.split('&') {
            let Some((key, value)) = form_urlencoded::parse(option.as_bytes()).next() else { continue };
            match (&*key, &*value) {
                ("sslmode", "verify-full" | "verify-ca") | ("sslrootcert", "system") => verify = true,
                ("sslrootcert", file) => trust = Trust::Roots(file.into()),
                ("sslmode", "no-verify") => unverified = true,
                ("sslmode", "allow") => options.push("sslmode=prefer"),
                ("ssl", "true") => options.push("sslmode=require"),
                ("schema", "public") | ("gssencmode", "disable") => {}
                ("sslcert" | "sslkey", _) => {
                    let way_out = "client certificates are not supported; log in with a password";
                    return Err(DatabaseUrlError(way_out.into()));
                }
                (key, _) if FOR_OTHER_DRIVERS.contains(&key) => {}
                _ => options.push(option),
            }
        }
        let mut config: tokio_postgres::Config =
            format!("{base}?{}", options.join("&")).parse().map_err(malformed)?;
        if config.get_hosts().is_empty() {
            return Err(DatabaseUrlError("it names no host".into()));
        }
        if unverified && !verify {
            trust = Trust::Anyone;
        } else if verify && trust == Trust::Anyone {
            trust = Trust::SystemRoots;
        }
        if unverified || trust != Trust::Anyone {
            config.ssl_mode(SslMode::Require);
        }
        Ok(Self { config: Box::new(config), trust })
    }
}

fn malformed(error: tokio_postgres::Error) -> DatabaseUrlError {
    let said = error.source().map_or_else(|| error.to_string(), |cause| format!("{error}: {cause}"));
    DatabaseUrlError(if said.contains("unknown option") { format!("{said}; take it out") } else { said })
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = match &self.config.get_hosts()[0] {
            Host::Tcp(name) => name.clone(),
            #[cfg(unix)]
            Host::Unix(folder) => folder.display().to_string(),
        };
        let port = self.config.get_ports().first().map(|port| format!(":{port}")).unwrap_or_default();
        write!(out, "postgres://{host}{port}/{}", self.config.get_dbname().unwrap_or_default())
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
