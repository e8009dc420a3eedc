//! What an operator, or a program that embeds the server, can choose.

mod address_range;
mod database_url;
mod relay;
mod site;

use std::{path::PathBuf, time::Duration};

use axum::http::uri::Authority;
use clap::{
    Args, Command,
    builder::{FalseyValueParser, RangedU64ValueParser, TypedValueParser},
};
use flipshift_engine::room::Policy;
use flipshift_protocol::ServerUrl;

pub use address_range::AddressRange;
pub use database_url::{DatabaseUrl, DatabaseUrlError, Trust};
pub use relay::{HostKey, Relay, RelayAddress};
pub use site::Site;

const HOUR: Duration = Duration::from_secs(60 * 60);

/// Each field that `arg` does not skip is also a flag and a variable, and its comment is the text of `--help`.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Config {
    /// The folder of the database, and of the key for a relay. It is made if it is missing.
    #[arg(skip)]
    pub data_dir: PathBuf,
    /// A PostgreSQL database to use instead. The servers that share one act as one server.
    #[arg(skip)]
    pub database: Option<DatabaseUrl>,
    /// The address that friends should use. Without it, the server looks at its interfaces.
    #[arg(skip)]
    pub public_url: Option<ServerUrl>,
    /// Where the other servers of that database reach this one [default: from --listen]
    #[arg(long, env = "FLIPSHIFT_NODE_ADDRESS", value_name = "HOST:PORT", value_parser = host_and_port)]
    pub node_address: Option<String>,
    /// Serve the browser client in this folder instead of the embedded one
    #[arg(long, env = "FLIPSHIFT_WEB_DIR", value_name = "DIR")]
    pub web_dir: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address or network; repeat it, or separate with commas
    #[arg(long = "trusted-proxy", env = "FLIPSHIFT_TRUSTED_PROXY", value_name = "ADDR[/BITS]")]
    #[arg(value_delimiter = ',')]
    pub trusted_proxies: Vec<AddressRange>,
    /// Let this site's pages show the game in a frame; repeat it, or separate with commas
    #[arg(long = "frame-ancestor", env = "FLIPSHIFT_FRAME_ANCESTOR", value_name = "SITE")]
    #[arg(value_delimiter = ',')]
    pub frame_ancestors: Vec<Site>,
    /// Let hosts list their rooms in a lobby, and players ask for a quick match
    #[arg(long, env = "FLIPSHIFT_LOBBY", value_parser = FalseyValueParser::new())]
    pub lobby: bool,
    /// Whether rooms may have chat and reactions.
    #[arg(long = "no-chat", env = "FLIPSHIFT_NO_CHAT", value_parser = negated())]
    #[arg(help = "Turn off chat and reactions in every room")]
    pub chat: bool,
    /// Whether players may make decks, and new games use them.
    #[arg(long = "no-decks", env = "FLIPSHIFT_NO_DECKS", value_parser = negated())]
    #[arg(help = "Take no uploads, and let no new game use a deck")]
    pub decks: bool,
    /// Let only people who know this key create a room or a deck; invitations work for anyone
    #[arg(long, env = "FLIPSHIFT_CREATE_KEY", value_name = "KEY", hide_env_values = true)]
    pub create_key: Option<String>,
    /// The relay, which is used only if the server is told to [`share`](crate::Server::share).
    #[arg(skip)]
    pub relay: Relay,
    /// Whether other computers can only use what they have a link to, as on a home computer.
    #[arg(skip)]
    pub invited_only: bool,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
    #[arg(skip)]
    pub(crate) timing: Timing,
}

impl Config {
    /// Gives what a server has with no flags and no variables.
    pub fn new(data_dir: PathBuf) -> Self {
        Self { data_dir, ..defaults() }
    }

    pub(crate) fn policy(&self) -> Policy {
        let Timing { absent_after, claim_after, bot_pause, .. } = self.timing;
        Policy {
            absent_after,
            claim_after,
            bot_pause,
            lobby: self.lobby,
            create_key: self.create_key.is_some(),
            rate_limited: self.limits.rate_limited,
        }
    }
}

/// What one connection, one address and everyone together may use.
///
/// An address is one IPv4 address or one IPv6 /64, and the defaults leave room for a hall of 300 behind one. An
/// hour's worth of a rate `per_hour` may come at once, and so may two seconds' worth of messages.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Limits {
    /// Whether the limits on one connection, player or address apply, and the rates in a room.
    #[arg(long = "no-rate-limits", env = "FLIPSHIFT_NO_RATE_LIMITS", value_parser = negated())]
    #[arg(help = "Lift the limits of each connection, player and address, for load tests")]
    pub rate_limited: bool,
    /// Messages a second from one connection
    #[arg(long, env = "FLIPSHIFT_MESSAGES_PER_SECOND", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = 100)]
    pub messages_per_second: u32,
    /// Open connections from one address
    #[arg(long, env = "FLIPSHIFT_CONNECTIONS_PER_ADDRESS", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = 3072)]
    pub connections_per_address: u32,
    /// New players an hour from one address
    #[arg(long, env = "FLIPSHIFT_NEW_PLAYERS_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = 2000)]
    pub new_players_per_hour: u32,
    /// New rooms an hour from one address
    #[arg(long, env = "FLIPSHIFT_NEW_ROOMS_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = 6000)]
    pub new_rooms_per_hour: u32,
    /// Games started or joined an hour from one address
    #[arg(long, env = "FLIPSHIFT_GAMES_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = 18_000)]
    pub games_per_hour: u32,
    /// Wrong room codes and keys an hour from one address
    #[arg(long, env = "FLIPSHIFT_WRONG_CODES_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = 600)]
    pub wrong_codes_per_hour: u32,
    /// Records of games an hour to one address
    #[arg(long, env = "FLIPSHIFT_RECORDS_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = 12_000)]
    pub records_per_hour: u32,
    /// Files for decks an hour from or to one address
    #[arg(long, env = "FLIPSHIFT_FILES_PER_HOUR", value_name = "N", value_parser = positive::<u32>())]
    #[arg(default_value_t = 12_000)]
    pub files_per_hour: u32,
    /// Decks in one player's list
    #[arg(long, env = "FLIPSHIFT_DECKS_PER_PLAYER", value_name = "N", value_parser = positive::<usize>())]
    #[arg(default_value_t = 100)]
    pub decks_per_player: usize,
    /// MiB that all decks may take in the store
    #[arg(long = "max-deck-mib", env = "FLIPSHIFT_MAX_DECK_MIB", value_name = "N")]
    #[arg(value_parser = mebibytes(), default_value = "2048")]
    pub deck_bytes: u64,
    /// MiB that one player's decks may take [default: an eighth of all]
    #[arg(long = "deck-mib-per-player", env = "FLIPSHIFT_DECK_MIB_PER_PLAYER", value_name = "N")]
    #[arg(value_parser = mebibytes())]
    pub deck_bytes_per_player: Option<u64>,
    /// MiB that the decks from one address may take [default: a quarter of all]
    #[arg(long = "deck-mib-per-address", env = "FLIPSHIFT_DECK_MIB_PER_ADDRESS", value_name = "N")]
    #[arg(value_parser = mebibytes())]
    pub deck_bytes_per_address: Option<u64>,
    /// Rooms with someone connected, in all
    #[arg(long = "max-rooms", env = "FLIPSHIFT_MAX_ROOMS", value_name = "N")]
    #[arg(value_parser = positive::<usize>(), default_value_t = 25_000)]
    pub rooms: usize,
    /// Open connections in all
    #[arg(long = "max-connections", env = "FLIPSHIFT_MAX_CONNECTIONS", value_name = "N")]
    #[arg(value_parser = positive::<usize>(), default_value_t = 50_000)]
    pub connections: usize,
    /// Seconds to finish an HTTP request, and again to say hello
    #[arg(long = "handshake-seconds", env = "FLIPSHIFT_HANDSHAKE_SECONDS", value_name = "N")]
    #[arg(value_parser = seconds(), default_value = "10")]
    pub handshake_timeout: Duration,
    /// Bytes that may wait for a client that does not read before it is dropped
    #[arg(long, env = "FLIPSHIFT_SEND_QUEUE_BYTES", value_name = "N", value_parser = positive::<usize>())]
    #[arg(default_value_t = 256 << 10)]
    pub send_queue_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        defaults()
    }
}

/// Durations that the rules and the protocol fix. Only tests shorten them.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// A client that has been quiet this long is pinged, and one that stays quiet as long again is
    /// given up. It is well within the 60 s after which nginx closes an idle socket.
    pub ping_after: Duration,
    /// A client that has sent nothing but pings for this long makes way while the server is nearly full.
    pub idle_after: Duration,
    /// How far an upload or a long download may fall behind the lowest rate.
    pub max_stall: Duration,
    /// See [`Policy::absent_after`].
    pub absent_after: Duration,
    /// See [`Policy::claim_after`].
    pub claim_after: Duration,
    /// See [`Policy::bot_pause`].
    pub bot_pause: Duration,
    pub lifetimes: Lifetimes,
    /// How often expired rooms are deleted. It must be shorter than their lifetimes.
    pub sweep_every: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        let Policy { absent_after, claim_after, bot_pause, .. } = Policy::default();
        Self {
            ping_after: Duration::from_secs(22),
            idle_after: HOUR / 6,
            max_stall: Duration::from_secs(30),
            absent_after,
            claim_after,
            bot_pause,
            lifetimes: Lifetimes {
                never_started: 24 * HOUR,
                started: 30 * 24 * HOUR,
                results: 366 * 24 * HOUR,
            },
            sweep_every: HOUR / 4,
        }
    }
}

/// How long a room is kept after its last visitor, and a challenge or homework after its end.
#[derive(Clone, Copy, Debug)]
pub struct Lifetimes {
    pub never_started: Duration,
    pub started: Duration,
    pub results: Duration,
}

/// Gives the default of each flag, whatever the environment says.
fn defaults<T: Args>() -> T {
    let flags = T::augment_args(Command::new("")).mut_args(|flag| flag.env(None));
    T::from_arg_matches(&flags.get_matches_from([""])).expect("no flag is required")
}

/// For a field that is `true` unless its `--no-` flag is given.
fn negated() -> impl TypedValueParser<Value = bool> {
    FalseyValueParser::new().map(|is_given| !is_given)
}

fn positive<T: TryFrom<u64>>() -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}

/// Reads a number of MiB, and gives it in bytes.
fn mebibytes() -> impl TypedValueParser<Value = u64> {
    positive::<u64>().map(|mib| mib << 20)
}

fn seconds() -> impl TypedValueParser<Value = Duration> {
    positive().map(Duration::from_secs)
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    let fits = |address: &Authority| address.port_u16().is_some() && !address.host().is_empty();
    let address = text.trim().parse().ok().filter(fits);
    address.map(|address| address.to_string()).ok_or("expected a host and a port, such as 10.0.0.5:7420")
}
