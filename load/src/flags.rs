//! The command line.

use std::{ffi::OsString, path::PathBuf};

use clap::{Parser, value_parser};

/// Starts a Flipshift server on loopback, and plays two-player games of Memory against it.
///
/// It exits with 1 if the server said anything wrong, or dropped a player.
#[derive(Parser)]
#[command(name = "flipshift-load", version)]
pub struct Flags {
    /// Rooms that play at once, each with two sockets
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=100_000))]
    pub rooms: u32,

    /// Flips a second, in all
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub rate: u32,

    /// How long to play
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=86_400))]
    pub seconds: u32,

    /// Pairs of cards in each game. A game that ends is followed by a rematch
    #[arg(long, default_value_t = 32, value_parser = value_parser!(u8).range(2..=50))]
    pub pairs: u8,

    /// First let this many rooms come and go
    #[arg(long, value_name = "ROOMS", default_value_t = 0, value_parser = value_parser!(u32).range(..=10_000_000))]
    pub churn: u32,

    /// Offer this many flips a second instead, for the second fifth of the time
    #[arg(long, value_name = "RATE", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub surge: Option<u32>,

    /// After playing, stay connected and idle for this long
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=86_400))]
    pub idle: Option<u32>,

    /// At the end, kill a server in mid-play. The only one is started again
    #[arg(long)]
    pub kill: bool,

    /// Servers to start. More than one needs `-- --database URL`; a room's players then use different ones
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=16))]
    pub nodes: u32,

    /// The server's binary [default: the one beside this]
    #[arg(long, value_name = "FILE")]
    pub server: Option<PathBuf>,

    /// Print the report as JSON, with a row for each second
    #[arg(long)]
    pub json: bool,

    /// More flags for the server
    #[arg(last = true)]
    pub server_flags: Vec<OsString>,
}
