//! The command line.

use std::{net::SocketAddr, num::NonZeroU16, path::PathBuf};

use bevy::prelude::Resource;
use clap::{Parser, ValueEnum};
use directories::ProjectDirs;
use flipshift_protocol::{DEFAULT_PORT, Name, ServerUrl};
use flipshift_server::{HostKey, Relay, RelayAddress};

/// Play Memory, Shift Memory and 2048 with a friend.
#[derive(Parser)]
#[command(name = "flipshift", version, args_override_self = true)]
pub struct Flags {
    /// An invitation to join: a link, HOST:PORT/CODE, or a room's code
    pub invitation: Vec<String>,

    /// Make rooms on this server from now on, instead of hosting them
    #[arg(long, value_name = "URL", env = "FLIPSHIFT_SERVER")]
    pub server: Option<ServerUrl>,

    /// Play under this name from now on
    #[arg(long, env = "FLIPSHIFT_NAME")]
    pub name: Option<Name>,

    /// Where to listen when hosting. Further windows take the ports after it
    #[arg(long, value_name = "ADDR:PORT", env = "FLIPSHIFT_LISTEN", default_value_t = SocketAddr::from(([0, 0, 0, 0], DEFAULT_PORT)))]
    pub listen: SocketAddr,

    /// The address to put in invitations when hosting
    #[arg(long, value_name = "URL", env = "FLIPSHIFT_PUBLIC_URL")]
    pub public_url: Option<ServerUrl>,

    /// The relay for friends elsewhere, once you agree to it [default: the public service srv.us]
    #[arg(long, value_name = "ssh://USER@HOST:PORT", env = "FLIPSHIFT_RELAY")]
    pub relay: Option<RelayAddress>,

    /// The fingerprint of that relay's host key
    #[arg(long, value_name = "SHA256:…", env = "FLIPSHIFT_RELAY_KEY")]
    pub relay_key: Option<HostKey>,

    /// The port that the relay is asked to forward
    #[arg(long, value_name = "PORT", env = "FLIPSHIFT_RELAY_PORT", default_value_t = Relay::default().forwarded_port)]
    pub relay_port: NonZeroU16,

    /// Where profiles and hosted games are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "FLIPSHIFT_DATA")]
    data: Option<PathBuf>,

    /// Serve the browser client from this folder when hosting
    #[arg(long, value_name = "DIR", env = "FLIPSHIFT_WEB_DIR")]
    pub web_dir: Option<PathBuf>,

    /// The size that the window opens at
    #[arg(long, value_name = "WxH", env = "FLIPSHIFT_SIZE", default_value = "1280x720", value_parser = window_size)]
    pub size: (u32, u32),

    /// Keeps a description of the screen in this file, for the window tests
    #[arg(long, hide = true)]
    pub probe: Option<PathBuf>,

    /// Only tells of another window's crash
    #[arg(long, hide = true)]
    pub crashed: Option<Crashed>,

    /// Takes the place of a window that has crashed
    #[arg(long, hide = true)]
    pub reloaded: bool,
}

/// Present in the process that reports a crash. It says what the crashed process is still doing.
#[derive(Resource, Clone, Copy, ValueEnum)]
pub enum Crashed {
    Hosting,
    Idle,
}

impl Flags {
    /// Exits for `--help` and `--version`. A usage error is returned as one line.
    pub fn read() -> Result<Self, String> {
        Self::try_parse().map_err(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            let text = error.to_string();
            format!("{} (see --help)", text.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })
    }

    pub fn data_folder(&self) -> Result<PathBuf, String> {
        let usual = || ProjectDirs::from("", "", "flipshift").map(|dirs| dirs.data_dir().to_owned());
        let folder = self.data.clone().or_else(usual);
        folder.ok_or_else(|| "there is no home folder to keep games in. Name one with --data.".into())
    }
}

fn window_size(text: &str) -> Result<(u32, u32), &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (320..=8192).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or("expected a size such as 1280x720, each side from 320 to 8192")
}
