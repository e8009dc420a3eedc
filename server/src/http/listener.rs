//! Accepts connections and serves HTTP on them.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{Extension, Router};
use flipshift_host::Metrics;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use socket2::{Domain, Socket, Type};
use tokio::{
    io::AsyncWriteExt,
    net::TcpListener,
    sync::Semaphore,
    time::{sleep, timeout},
};
use tracing::{debug, warn};

use super::{AppState, peer::Peer, routes};
use crate::{
    limits::Overload,
    transport::{LINGER, ShareIngress, Stream, TUNNEL, Tunnelled, hang_up},
};

/// This is deep enough for every player to come back at once after a restart.
const BACKLOG: i32 = 4096;

/// Accepting fails while no file can be opened, and would spin without this pause.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Ends a download that nobody reads. The browser client arrives within it at 64 kbit/s.
const HTTP_CONNECTION_LIFETIME: Duration = Duration::from_secs(20 * 60);

/// A refusal that lingers holds a file open, so only this many linger at once.
static LINGERING_REFUSALS: Semaphore = Semaphore::const_new(16);

const MAX_HEADER_BYTES: usize = 32 << 10;

/// Linux would otherwise take megabytes of each download that nobody reads.
#[cfg(target_os = "linux")]
const MAX_UNSENT_IN_KERNEL: u32 = 64 << 10;

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Lets a restart take the port at once. On Windows it would let two servers share it.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Where connections come in: one of the server's own listeners, or an ingress.
pub struct Acceptor {
    app: Arc<AppState>,
    router: Router,
    ingress: Option<Arc<ShareIngress>>,
}

impl Acceptor {
    pub fn new(app: &Arc<AppState>, ingress: Option<&Arc<ShareIngress>>) -> Self {
        Self { app: Arc::clone(app), router: routes::router(Arc::clone(app)), ingress: ingress.cloned() }
    }

    pub async fn accept_forever(self, listener: TcpListener) {
        let (mut failing, own_ip) = (false, listener.local_addr().ok().map(|it| it.ip()));
        loop {
            let accepted = listener.accept().await;
            let was_failing = std::mem::replace(&mut failing, accepted.is_err());
            match accepted {
                Ok((stream, address)) => {
                    stream.set_nodelay(true).ok();
                    #[cfg(target_os = "linux")]
                    socket2::SockRef::from(&stream).set_tcp_notsent_lowat(MAX_UNSENT_IN_KERNEL).ok();
                    let from = address.ip().to_canonical();
                    // A listener on one address has no other by which this computer could reach it.
                    let is_own = from.is_loopback() || Some(from) == own_ip;
                    let network =
                        (self.app.config.invited_only && !is_own).then_some(&self.app.network_ingress);
                    self.take(Stream::Left(stream), from, self.ingress.as_ref().or(network));
                }
                Err(cause) => {
                    if !was_failing {
                        warn!(%cause, "cannot accept connections for now");
                    }
                    sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }

    pub fn take_tunnelled(&self, stream: Tunnelled) {
        self.take(Stream::Right(Box::new(stream)), TUNNEL, self.ingress.as_ref());
    }

    fn take(&self, stream: Stream, from: IpAddr, ingress: Option<&Arc<ShareIngress>>) {
        let Self { app, router, .. } = self;
        match Peer::admit(from, ingress, app) {
            Ok(peer) => drop(app.runtime.tasks.spawn(serve(stream, peer, router.clone(), Arc::clone(app)))),
            Err(overload) => {
                app.metrics.refused(overload.code());
                app.runtime.tasks.spawn(timeout(LINGER, refuse(stream, overload)));
            }
        }
    }
}

async fn serve(stream: Stream, peer: Peer, router: Router, app: Arc<AppState>) {
    let disconnect = peer.disconnect(&app);
    let service = tower_layer::Layer::layer(&Extension(Arc::new(peer)), router);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.config.limits.handshake_timeout)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    let served = disconnect.run_until_cancelled(timeout(HTTP_CONNECTION_LIFETIME, connection)).await;
    if let Some(Ok(Err(cause))) = served {
        debug!(%cause, "an HTTP connection ended early");
    }
}

/// Answers without waiting for the request, so that a refusal is quick and holds nothing for long.
async fn refuse(mut stream: Stream, overload: Overload) -> io::Result<()> {
    let (status, reason) = overload.response();
    let length = reason.len();
    let head = format!(
        "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-type: text/plain\r\ncontent-length: {length}"
    );
    stream.write_all(format!("{head}\r\n\r\n{reason}").as_bytes()).await?;
    let Ok(_lingering) = LINGERING_REFUSALS.try_acquire() else { return Ok(()) };
    hang_up(&mut stream).await
}
