//! The command line. Every flag also has a `FLIPSHIFT_*` variable.

use std::{error::Error, net::SocketAddr, num::NonZeroU16, path::PathBuf, time::Duration};

use axum::http::uri::Authority;
use clap::{
    Args, Parser, Subcommand,
    builder::{FalseyValueParser, RangedU64ValueParser},
};
use directories::ProjectDirs;
use flipshift_protocol::{Problem, ServerUrl};
use flipshift_server::{AddressRange, Config, HostKey, Limits, Relay, RelayAddress, ShareMethod, Site};

/// Hosts games of Memory, Shift Memory and 2048.
#[derive(Parser)]
#[command(name = "flipshift-server", version)]
pub struct Flags {
    #[command(subcommand)]
    pub task: Option<Task>,

    /// Where to listen [default: port 7420 on all interfaces]
    #[arg(long, env = "FLIPSHIFT_LISTEN", value_name = "ADDR:PORT", global = true)]
    pub listen: Option<SocketAddr>,

    /// The folder for the database [default: in the platform's data folder]
    #[arg(long, env = "FLIPSHIFT_DATA", value_name = "DIR", global = true)]
    data: Option<PathBuf>,

    /// Store games in PostgreSQL instead; servers that share a database act as one
    #[arg(long, env = "FLIPSHIFT_DATABASE", value_name = "URL", global = true, hide_env_values = true)]
    database: Option<String>,

    /// Where the other servers of that database reach this one [default: from --listen]
    #[arg(long, env = "FLIPSHIFT_NODE_ADDRESS", value_name = "HOST:PORT", value_parser = host_and_port)]
    node_address: Option<String>,

    /// The address that friends should use [default: found by listing interfaces]
    #[arg(long, env = "FLIPSHIFT_PUBLIC_URL", value_name = "URL", value_parser = url_or_blank)]
    public_url: Option<UrlOrBlank>,

    /// Serve the browser client in this folder instead of the embedded one
    #[arg(long, env = "FLIPSHIFT_WEB_DIR", value_name = "DIR")]
    web_dir: Option<PathBuf>,

    /// Believe X-Forwarded-For from this address or network; repeat it, or separate with commas
    #[arg(long, env = "FLIPSHIFT_TRUSTED_PROXY", value_name = "ADDR[/BITS]", value_delimiter = ',')]
    trusted_proxy: Vec<AddressRange>,

    /// Let this site's pages show the game in a frame; repeat it, or separate with commas
    #[arg(long, env = "FLIPSHIFT_FRAME_ANCESTOR", value_name = "SITE", value_delimiter = ',')]
    frame_ancestor: Vec<Site>,

    /// Let hosts list their rooms in a lobby, and players ask for a quick match
    #[arg(long, env = "FLIPSHIFT_LOBBY", value_parser = FalseyValueParser::new())]
    lobby: bool,

    /// Turn off chat and reactions in every room
    #[arg(long, env = "FLIPSHIFT_NO_CHAT", value_parser = FalseyValueParser::new())]
    no_chat: bool,

    /// Take no uploads, and let no new game use a deck
    #[arg(long, env = "FLIPSHIFT_NO_DECKS", value_parser = FalseyValueParser::new())]
    no_decks: bool,
    /// Let only people who know this key create a room or a deck; invitations work for anyone
    #[arg(long, env = "FLIPSHIFT_CREATE_KEY", value_name = "KEY", hide_env_values = true)]
    create_key: Option<String>,

    /// Serve Prometheus metrics at /metrics on this address [default: none]
    #[arg(long, env = "FLIPSHIFT_METRICS_LISTEN", value_name = "ADDR:PORT")]
    pub metrics_listen: Option<SocketAddr>,

    /// Write each log line as a JSON object
    #[arg(long, env = "FLIPSHIFT_LOG_JSON", value_parser = FalseyValueParser::new())]
    pub log_json: bool,

    #[command(flatten, next_help_heading = "Friends on other networks")]
    sharing: ShareFlags,

    #[command(flatten, next_help_heading = "Limits")]
    limits: LimitFlags,
}

#[derive(Subcommand)]
pub enum Task {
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

#[derive(Args)]
struct LimitFlags {
    /// Lift the limits of each connection, player and address, for load tests
    #[arg(long, env = "FLIPSHIFT_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,

    /// Messages a second from one connection
    #[arg(long, env = "FLIPSHIFT_MESSAGES_PER_SECOND", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = Limits::default().messages_per_second)]
    messages_per_second: u32,

    /// Open connections from one address
    #[arg(long, env = "FLIPSHIFT_CONNECTIONS_PER_ADDRESS", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = Limits::default().connections_per_address)]
    connections_per_address: u32,

    /// New players an hour from one address
    #[arg(long, env = "FLIPSHIFT_NEW_PLAYERS_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = Limits::default().new_players_per_hour)]
    new_players_per_hour: u32,

    /// New rooms an hour from one address
    #[arg(long, env = "FLIPSHIFT_NEW_ROOMS_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = Limits::default().new_rooms_per_hour)]
    new_rooms_per_hour: u32,

    /// Games started or joined an hour from one address
    #[arg(long, env = "FLIPSHIFT_GAMES_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = Limits::default().games_per_hour)]
    games_per_hour: u32,

    /// Wrong room codes and keys an hour from one address
    #[arg(long, env = "FLIPSHIFT_WRONG_CODES_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = Limits::default().wrong_codes_per_hour)]
    wrong_codes_per_hour: u32,

    /// Records of games an hour to one address
    #[arg(long, env = "FLIPSHIFT_RECORDS_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = Limits::default().records_per_hour)]
    records_per_hour: u32,

    /// Files for decks an hour from or to one address
    #[arg(long, env = "FLIPSHIFT_FILES_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = Limits::default().files_per_hour)]
    files_per_hour: u32,
    /// Decks in one player's list
    #[arg(long, env = "FLIPSHIFT_DECKS_PER_PLAYER", value_name = "N", value_parser = positive::<usize>())]
    #[arg(default_value_t = Limits::default().decks_per_player)]
    decks_per_player: usize,
    /// MiB that all decks may take in the store
    #[arg(long, env = "FLIPSHIFT_MAX_DECK_MIB", value_name = "N", value_parser = positive::<u64>())]
    #[arg(default_value_t = Limits::default().deck_bytes >> 20)]
    max_deck_mib: u64,

    /// MiB that one player's decks may take [default: an eighth of all]
    #[arg(long, env = "FLIPSHIFT_DECK_MIB_PER_PLAYER", value_name = "N", value_parser = positive::<u64>())]
    deck_mib_per_player: Option<u64>,

    /// MiB that the decks from one address may take [default: a quarter of all]
    #[arg(long, env = "FLIPSHIFT_DECK_MIB_PER_ADDRESS", value_name = "N", value_parser = positive::<u64>())]
    deck_mib_per_address: Option<u64>,

    /// Rooms with someone connected, in all
    #[arg(long, env = "FLIPSHIFT_MAX_ROOMS", value_name = "N", value_parser = positive::<usize>())]
    #[arg(default_value_t = Limits::default().rooms)]
    max_rooms: usize,

    /// Open connections in all
    #[arg(long, env = "FLIPSHIFT_MAX_CONNECTIONS", value_name = "N", value_parser = positive::<usize>())]
    #[arg(default_value_t = Limits::default().connections)]
    max_connections: usize,

    /// Seconds to finish an HTTP request, and again to say hello
    #[arg(long, env = "FLIPSHIFT_HANDSHAKE_SECONDS", value_name = "N", value_parser = positive::<u64>())]
    #[arg(default_value_t = Limits::default().handshake_timeout.as_secs())]
    handshake_seconds: u64,

    /// Bytes that may wait for a client that does not read before it is dropped
    #[arg(long, env = "FLIPSHIFT_SEND_QUEUE_BYTES", value_name = "N", value_parser = positive::<usize>())]
    #[arg(default_value_t = Limits::default().send_queue_bytes)]
    send_queue_bytes: usize,
}

fn positive<T: TryFrom<u64>>() -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    let fits = |address: &Authority| address.port_u16().is_some() && !address.host().is_empty();
    let address = text.trim().parse().ok().filter(fits);
    address.map(|address| address.to_string()).ok_or("expected a host and a port, such as 10.0.0.5:7420")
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

    /// Not a conflict for clap, to which a variable that says "false" counts as given.
    pub fn way(&self) -> Result<Option<ShareMethod>, &'static str> {
        match (self.sharing.share, self.sharing.share_by_router) {
            (true, true) => Err("--share and --share-by-router are two ways to the same end; choose one"),
            (by_relay, by_router) => {
                Ok(by_relay.then_some(ShareMethod::Relay).or(by_router.then_some(ShareMethod::Router)))
            }
        }
    }

    pub fn config(&self) -> Result<Config, Box<dyn Error>> {
        // Not parsed by clap, whose error would quote the password.
        let database = self.database.as_deref().filter(|url| !url.is_empty()).map(str::parse).transpose()?;
        let needs_folder = database.is_none() || self.sharing.share;
        let mut config = Config::new(if needs_folder { self.data_dir()? } else { PathBuf::new() });
        config.database = database;
        config.node_address.clone_from(&self.node_address);
        config.public_url = self.public_url.clone().and_then(|url| url.0);
        config.web_dir.clone_from(&self.web_dir);
        config.trusted_proxies.clone_from(&self.trusted_proxy);
        config.frame_ancestors.clone_from(&self.frame_ancestor);
        config.lobby = self.lobby;
        config.chat = !self.no_chat;
        config.decks = !self.no_decks;
        config.create_key = self.create_key.clone().filter(|key| !key.is_empty());
        config.relay =
            Relay::new(self.sharing.relay.clone(), self.sharing.relay_key, self.sharing.relay_port);
        let (limits, flags) = (&mut config.limits, &self.limits);
        limits.rate_limited = !flags.no_rate_limits;
        limits.messages_per_second = flags.messages_per_second;
        limits.connections_per_address = flags.connections_per_address;
        limits.new_players_per_hour = flags.new_players_per_hour;
        limits.new_rooms_per_hour = flags.new_rooms_per_hour;
        limits.games_per_hour = flags.games_per_hour;
        limits.wrong_codes_per_hour = flags.wrong_codes_per_hour;
        limits.records_per_hour = flags.records_per_hour;
        limits.files_per_hour = flags.files_per_hour;
        limits.decks_per_player = flags.decks_per_player;
        limits.deck_bytes = flags.max_deck_mib << 20;
        limits.deck_bytes_per_player = flags.deck_mib_per_player.map(|mib| mib << 20);
        limits.deck_bytes_per_address = flags.deck_mib_per_address.map(|mib| mib << 20);
        limits.rooms = flags.max_rooms;
        limits.connections = flags.max_connections;
        limits.handshake_timeout = Duration::from_secs(flags.handshake_seconds);
        limits.send_queue_bytes = flags.send_queue_bytes;
        Ok(config)
    }
}
