//! Runs the server until it is told to stop.

use std::{
    io::{self, IsTerminal},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
};

use flipshift_protocol::{DEFAULT_PORT, Reach};
use flipshift_server::{Config, Server, StartError};
use tracing::{info, level_filters::LevelFilter, warn};
use tracing_subscriber::EnvFilter;

use crate::{Outcome, say};

pub fn serve(config: Config, listen: Option<SocketAddr>) -> Outcome {
    start_logging()?;
    if let Err(cause) = rlimit::increase_nofile_limit(u64::MAX) {
        warn!(%cause, "the limit on open files could not be raised");
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let data_dir = config.data_dir.clone();
        let server = Server::start(config).await?;
        let listening = match listen {
            Some(address) => server.listen(address).await,
            None => listen_everywhere(&server).await,
        };
        if let Ok(address) = listening {
            say(&format!("Listening on {address}"));
            say(&format!("Games are stored in {}", data_dir.display()));
            say(&how_to_reach(&server));
            stop.await;
            info!("stopping");
        }
        server.shutdown().await;
        Ok(listening.map(drop)?)
    });
    runtime.shutdown_background();
    outcome
}

fn start_logging() -> Outcome {
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    let logger = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        // The default is to panic when the log is on the disk that has just filled up.
        .log_internal_errors(false);
    // `init` would also take in the `log` crate, to which tungstenite traces whole frames, tokens and all.
    Ok(tracing::subscriber::set_global_default(logger.finish())?)
}

/// IPv6 and IPv4 together, or IPv4 alone on a machine that has no IPv6.
async fn listen_everywhere(server: &Server) -> Result<SocketAddr, StartError> {
    match server.listen((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into()).await {
        Err(cause) if !cause.is_port_in_use() => {
            server.listen((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into()).await
        }
        listening => listening,
    }
}

fn how_to_reach(server: &Server) -> String {
    let Some(url) = server.public_url() else {
        return "In a container, the address that friends should use cannot be found. \
                Give it with --public-url or FLIPSHIFT_PUBLIC_URL."
            .into();
    };
    let who = match url.reach() {
        Reach::ThisComputer => "Players on this computer",
        Reach::ThisNetwork => "Friends on this network",
        Reach::Anyone => "Friends anywhere",
    };
    if server.serves_browser_client() {
        format!("{who} can play at {url}")
    } else {
        format!("{who} can play with: flipshift --server {url}")
    }
}

/// Listens from the moment of the call, so that a signal during the start is not fatal.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // Once caught, a limit on file size fails a write, like a full disk, instead of ending the process.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
