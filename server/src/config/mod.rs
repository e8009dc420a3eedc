//! What an operator, or a program that embeds the server, can choose.

mod address_range;
mod database_url;
mod relay;
mod site;

use std::{path::PathBuf, time::Duration};

use flipshift_engine::room::Policy;
use flipshift_protocol::ServerUrl;

pub use address_range::AddressRange;
pub use database_url::{DatabaseUrl, DatabaseUrlError, Trust};
pub use relay::{HostKey, Relay, RelayAddress};
pub use site::Site;

const HOUR: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Debug)]
pub struct Config {
    /// The folder of the database, and of the key for a relay. It is made if it is missing.
    pub data_dir: PathBuf,
    /// A PostgreSQL database to use instead. The servers that share one act as one server.
    pub database: Option<DatabaseUrl>,
    /// The `HOST:PORT` at which the cluster's other nodes reach this one. The default is its first listener's.
    pub node_address: Option<String>,
    /// The address that friends should use. Without it, the server looks at its interfaces.
    pub public_url: Option<ServerUrl>,
    /// A browser client to serve instead of the embedded one. It may be filled while the server runs.
    pub web_dir: Option<PathBuf>,
    /// The proxies whose `X-Forwarded-For` header is believed.
    pub trusted_proxies: Vec<AddressRange>,
    /// The sites whose pages may show the game in a frame.
    pub frame_ancestors: Vec<Site>,
    /// Whether hosts may list their rooms, and players ask for a quick match.
    pub lobby: bool,
    /// Whether rooms may have chat and reactions.
    pub chat: bool,
    /// Whether players may make decks, and new games use them.
    pub decks: bool,
    /// If set, only someone who sends this may create a room or a deck.
    pub create_key: Option<String>,
    /// The relay, which is used only if the server is told to [`share`](crate::Server::share).
    pub relay: Relay,
    /// Whether other computers can only use what they have a link to, as on a home computer.
    pub invited_only: bool,
    pub limits: Limits,
    pub(crate) timing: Timing,
}

impl Config {
    pub fn new(data_dir: PathBuf) -> Self {
        Self {
            data_dir,
            database: None,
            node_address: None,
            public_url: None,
            web_dir: None,
            trusted_proxies: Vec::new(),
            frame_ancestors: Vec::new(),
            lobby: false,
            chat: true,
            decks: true,
            create_key: None,
            relay: Relay::default(),
            invited_only: false,
            limits: Limits::default(),
            timing: Timing::default(),
        }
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

/// An address is one IPv4 address or one IPv6 /64. The defaults leave room for a hall of 300
/// behind one of them.
#[derive(Clone, Debug)]
pub struct Limits {
    /// Whether the limits on one connection, player or address apply, and the rates in a room.
    /// Those `per_hour` are for each address, and an hour's worth may come at once.
    pub rate_limited: bool,
    /// The rate of one connection. Twice as many may come at once.
    pub messages_per_second: u32,
    pub connections_per_address: u32,
    pub new_players_per_hour: u32,
    pub new_rooms_per_hour: u32,
    /// Counts what can start a game: joining, adding a bot, starting, and asking for a rematch.
    pub games_per_hour: u32,
    pub wrong_codes_per_hour: u32,
    pub records_per_hour: u32,
    /// Counts the files that are uploaded for decks, and the decks that are exported or renamed.
    pub files_per_hour: u32,
    pub decks_per_player: usize,
    /// The space for all decks, with the versions that only games still have.
    pub deck_bytes: u64,
    /// The default is an eighth of `deck_bytes`.
    pub deck_bytes_per_player: Option<u64>,
    /// The default is a quarter of `deck_bytes`.
    pub deck_bytes_per_address: Option<u64>,
    /// Rooms with someone connected. Those that sleep take no memory, and do not count.
    pub rooms: usize,
    /// It is lowered to fit the limit on open files.
    pub connections: usize,
    /// The time to finish an HTTP request, and again to say `hello`.
    pub handshake_timeout: Duration,
    /// How much may wait for a client that does not read before it is dropped.
    pub send_queue_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rate_limited: true,
            messages_per_second: 100,
            connections_per_address: 3072,
            new_players_per_hour: 2000,
            new_rooms_per_hour: 6000,
            games_per_hour: 18_000,
            wrong_codes_per_hour: 600,
            records_per_hour: 12_000,
            files_per_hour: 12_000,
            decks_per_player: 100,
            deck_bytes: 2048 << 20,
            deck_bytes_per_player: None,
            deck_bytes_per_address: None,
            rooms: 25_000,
            connections: 50_000,
            handshake_timeout: Duration::from_secs(10),
            send_queue_bytes: 256 << 10,
        }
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
    pub longest_stall: Duration,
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
            longest_stall: Duration::from_secs(30),
            absent_after,
            claim_after,
            bot_pause,
            lifetimes: Lifetimes { never_started: 24 * HOUR, started: 30 * 24 * HOUR },
            sweep_every: HOUR / 4,
        }
    }
}

/// How long a room is kept after its last visitor.
#[derive(Clone, Copy, Debug)]
pub struct Lifetimes {
    pub never_started: Duration,
    pub started: Duration,
}
