//! The values that a host is configured with.

use std::time::Duration;

use flipshift_engine::room::Policy;

pub struct HostConfig {
    /// Also says whether there is a lobby, and whether the limits of one player or address apply.
    pub policy: Policy,
    pub chat: bool,
    pub decks: bool,
    /// Whether the standings of a daily deal name the other players, who on a server are strangers.
    pub daily_names: bool,
    /// If set, only someone who sends this may create a room, a deck or a challenge.
    pub create_key: Option<String>,
    pub messages_per_second: u32,
    pub connections_per_player: usize,
    /// How many rooms may be awake at once.
    pub rooms: usize,
    pub send_queue_bytes: usize,
    pub deck_limits: DeckLimits,
    /// How many long computations of one kind may run at once.
    pub workers: usize,
    /// How often expired rooms are deleted.
    pub sweep_every: Duration,
}

pub struct DeckLimits {
    pub decks_per_player: usize,
    pub bytes: u64,
    /// The default is an eighth of `bytes`.
    pub bytes_per_player: Option<u64>,
    /// The default is a quarter of `bytes`.
    pub bytes_per_address: Option<u64>,
}

impl HostConfig {
    /// For a host that serves only the device that it runs on, and so needs no lobby and no limits.
    pub fn local() -> Self {
        Self {
            policy: Policy { lobby: false, rate_limited: false, ..Policy::default() },
            chat: true,
            decks: true,
            daily_names: true,
            create_key: None,
            messages_per_second: u32::MAX,
            connections_per_player: usize::MAX,
            rooms: usize::MAX,
            send_queue_bytes: usize::MAX,
            deck_limits: DeckLimits {
                decks_per_player: usize::MAX,
                bytes: u64::MAX,
                bytes_per_player: None,
                bytes_per_address: None,
            },
            workers: 1,
            sweep_every: Duration::from_secs(15 * 60),
        }
    }
}
