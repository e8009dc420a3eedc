//! Runs the server until it is told to stop.

use std::{
    io::{self, IsTerminal},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    pin::pin,
};

use flipshift_protocol::DEFAULT_PORT;
use flipshift_server::{Server, ShareMethod, StartError};
use tracing::{info, level_filters::LevelFilter, subscriber::set_global_default};
use tracing_subscriber::EnvFilter;

use crate::{CommandResult, banner, flags::Flags, say};

pub fn serve(flags: &Flags) -> CommandResult {
    let (config, method) = (flags.config()?, flags.share_method()?);
    let relay = config.relay.clone();
    start_logging(flags.log_json)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        let mut stop = pin!(stop_signal()?);
        let stored_in =
            config.database.as_ref().map_or(config.data_dir.display().to_string(), ToString::to_string);
        // In a cluster, a migration can wait for the older nodes.
        let server = tokio::select! {
            started = Server::start(config) => started?,
            () = &mut stop => return Ok(()),
        };
        let opened = listen(&server, flags, method, &stored_in).await;
        if opened.is_ok() {
            tokio::select! {
                () = stop => {}
                () = banner::print_addresses(&server, &relay) => {}
            }
            info!("stopping");
        }
        server.shutdown().await;
        Ok(opened?)
    });
    runtime.shutdown_background();
    outcome
}

async fn listen(
    server: &Server,
    flags: &Flags,
    method: Option<ShareMethod>,
    stored_in: &str,
) -> Result<(), StartError> {
    let metrics = match flags.metrics_listen {
        Some(address) => Some(server.serve_metrics(address).await?),
        None => None,
    };
    let address = match flags.listen {
        Some(address) => server.listen(address).await?,
        None => listen_everywhere(server).await?,
    };
    method.into_iter().for_each(|method| server.share(method));
    say(&format!("Listening on {address}"));
    say(&format!("Games are stored in {stored_in}"));
    if let Some(metrics) = metrics {
        say(&format!("Metrics are at http://{metrics}/metrics"));
    }
    Ok(())
}

fn start_logging(as_json: bool) -> CommandResult {
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    let logger = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        // The default is to panic when the log is on the disk that has just filled up.
        .log_internal_errors(false);
    // `init` would also take in the `log` crate, to which tungstenite traces whole frames, tokens and all.
    if as_json {
        let logger = logger.with_ansi(false).json().flatten_event(true).with_span_list(false);
        return Ok(set_global_default(logger.finish())?);
    }
    Ok(set_global_default(logger.finish())?)
}

/// Listens on IPv6 and IPv4 together, or IPv4 alone on a machine that has no IPv6.
async fn listen_everywhere(server: &Server) -> Result<SocketAddr, StartError> {
    match server.listen((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into()).await {
        Err(cause) if !cause.is_port_in_use() => {
            server.listen((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into()).await
        }
        listening => listening,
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
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut broken) = (ctrl_c()?, ctrl_break()?);
    // Windows waits about 5 s after these, which is time enough.
    let (mut closed, mut shut_down) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = broken.recv() => {}
            _ = closed.recv() => {}
            _ = shut_down.recv() => {}
        }
    })
}
