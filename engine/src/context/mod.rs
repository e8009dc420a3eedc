//! What a room takes from outside, apart from its commands: the time, random numbers and the server's policy.

mod entropy;
mod rate;
mod time;

use std::time::Duration;

pub use entropy::Entropy;
pub use rate::{Allowance, Rate};
pub use time::Moment;

/// The outside world, as it is given to every call that may change a room.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Moment,
    /// The source of seeds, ids and the first mover.
    pub entropy: &'a dyn Entropy,
    pub policy: Policy,
}

/// What is the same for every room of a server.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// How long a seat is offline before others may remove it.
    pub absent_after: Duration,
    /// How long a seat is offline before it can change hands, so that a hiccup loses nobody a seat.
    pub claim_after: Duration,
    /// About how long a bot waits before a move, so that people can follow its play.
    pub bot_pause: Duration,
    /// Whether there is a lobby to be listed in.
    pub lobby: bool,
    /// Whether chat and changes to a room have rates.
    pub rate_limited: bool,
    /// Whether making a room takes a key.
    pub create_key: bool,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            absent_after: Duration::from_secs(60),
            claim_after: Duration::from_secs(15),
            bot_pause: Duration::from_millis(800),
            lobby: true,
            rate_limited: true,
            create_key: false,
        }
    }
}
