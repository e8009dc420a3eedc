//! The command line, but for the flags that [`Config`] declares. Every flag also has a `FLIPSHIFT_*` variable.

use std::{error::Error, net::SocketAddr, num::NonZeroU16, path::PathBuf};

use clap::{Args, Parser, Subcommand, builder::FalseyValueParser};
use directories::ProjectDirs;
use flipshift_protocol::{Problem, ServerUrl};
use flipshift_server::{Config, HostKey, Relay, RelayAddress, ShareMethod};

/// Hosts games of Memory, Shift Memory and 2048.
#[derive(Parser)]
#[command(name = "flipshift-server", version)]
pub struct Flags {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to listen [default: port 7420 on all interfaces]
    #[arg(long, env = "FLIPSHIFT_LISTEN", value_name = "ADDR:PORT", global = true)]
    pub listen: Option<SocketAddr>,

    /// The folder for the database [default: in the platform's data folder]
    #[arg(long, env = "FLIPSHIFT_DATA", value_name = "DIR", global = true)]
    data: Option<PathBuf>,

    /// Store games in PostgreSQL instead; servers that share a database act as one
    #[arg(long, env = "FLIPSHIFT_DATABASE", value_name = "URL", global = true, hide_env_values = true)]
    database: Option<String>,

    /// The address that friends should use [default: found by listing interfaces]
    #[arg(long, env = "FLIPSHIFT_PUBLIC_URL", value_name = "URL", value_parser = url_or_blank)]
    public_url: Option<UrlOrBlank>,

    /// Serve Prometheus metrics at /metrics on this address [default: none]
    #[arg(long, env = "FLIPSHIFT_METRICS_LISTEN", value_name = "ADDR:PORT")]
    pub metrics_listen: Option<SocketAddr>,

    /// Write each log line as a JSON object
    #[arg(long, env = "FLIPSHIFT_LOG_JSON", value_parser = FalseyValueParser::new())]
    pub log_json: bool,

    #[command(flatten)]
    config: Config,

    #[command(flatten, next_help_heading = "Friends on other networks")]
    sharing: ShareFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a consistent copy of the database to a new file, also while games run
    Backup { file: PathBuf },
    /// Write everything that is stored to a new file, also while games run
    Export { file: PathBuf },
    /// Fill an empty store of either kind from an export
    Import { file: PathBuf },
    /// Erase every version of a deck and its pictures, as its owner's Delete does
    RemoveDeck {
        /// Its id, its link, or the address of one of its pictures
        deck: String,
    },
    /// List the decks by their size in the store, the largest first
    ListDecks {
        /// How many to list
        #[arg(long, value_name = "N", default_value_t = 50)]
        most: u32,
    },
    /// List the players with a name, and their ids
    FindPlayer {
        /// Any part of the name, or the first 8 digits or more of the id
        name: String,
    },
    /// Erase a player and all that is theirs, as their own Erase does
    ErasePlayer {
        /// The id that find-player gives
        id: String,
    },
    /// Exit with 0 if the server at --listen is healthy
    Health,
    /// Check a game's record: its commitment, its cards and tiles, its moves and its result
    Verify { file: PathBuf },
}

#[derive(Args)]
struct ShareFlags {
    /// Get a link that works anywhere, through a relay
    #[arg(long, env = "FLIPSHIFT_SHARE", value_parser = FalseyValueParser::new())]
    share: bool,

    /// Get one by asking the router to open a port instead
    #[arg(long, env = "FLIPSHIFT_SHARE_BY_ROUTER", value_parser = FalseyValueParser::new())]
    share_by_router: bool,

    /// The relay for --share [default: the public service srv.us]
    #[arg(long, env = "FLIPSHIFT_RELAY", value_name = "ssh://USER@HOST:PORT")]
    relay: Option<RelayAddress>,

    /// The fingerprint of that relay's host key
    #[arg(long, env = "FLIPSHIFT_RELAY_KEY", value_name = "SHA256:…")]
    relay_key: Option<HostKey>,

    /// The port that the relay is asked to forward
    #[arg(long, env = "FLIPSHIFT_RELAY_PORT", value_name = "PORT", default_value_t = Relay::default().forwarded_port)]
    relay_port: NonZeroU16,
}

/// A compose file passes a variable that is not set as an empty one.
#[derive(Clone)]
struct UrlOrBlank(Option<ServerUrl>);

fn url_or_blank(text: &str) -> Result<UrlOrBlank, Problem> {
    (!text.is_empty()).then(|| text.parse()).transpose().map(UrlOrBlank)
}

impl Flags {
    fn data_dir(&self) -> Result<PathBuf, &'static str> {
        let platform = || Some(ProjectDirs::from("", "", "flipshift-server")?.data_local_dir().to_owned());
        self.data.clone().or_else(platform).ok_or("this user has no home folder; name a folder with --data")
    }

    /// The two flags are not declared as a conflict, because to clap a variable that says "false" counts as given.
    pub fn share_method(&self) -> Result<Option<ShareMethod>, &'static str> {
        match (self.sharing.share, self.sharing.share_by_router) {
            (true, true) => Err("--share and --share-by-router are two ways to the same end; choose one"),
            (by_relay, by_router) => {
                Ok(by_relay.then_some(ShareMethod::Relay).or(by_router.then_some(ShareMethod::Router)))
            }
        }
    }

    pub fn config(&self) -> Result<Config, Box<dyn Error>> {
        // The URL is not parsed by clap, whose error would quote the password.
        let database = self.database.as_deref().filter(|url| !url.is_empty()).map(str::parse).transpose()?;
        let needs_folder = database.is_none() || self.sharing.share;
        let mut config = self.config.clone();
        config.data_dir = if needs_folder { self.data_dir()? } else { PathBuf::new() };
        config.database = database;
        config.public_url = self.public_url.clone().and_then(|url| url.0);
        config.create_key.take_if(|key| key.is_empty());
        config.relay =
            Relay::new(self.sharing.relay.clone(), self.sharing.relay_key, self.sharing.relay_port);
        Ok(config)
    }
}
