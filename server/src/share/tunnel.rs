//! One SSH connection to a relay, over which it brings guests.

use std::{
    io,
    net::{self, IpAddr, Shutdown, SocketAddr},
    sync::Arc,
    time::Duration,
};

use flipshift_protocol::Problem;
use russh::{
    Channel,
    client::{self, ChannelOpenHandle, Handle, Msg, Session},
    keys::{HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate},
};
use socket2::SockRef;
use tokio::net::{TcpStream, lookup_host};

use super::detail::root_cause;
use crate::{
    config::{HostKey, Relay},
    http::Acceptor,
    outbound,
};

/// Three of these without an answer end the connection, as after sleep or a change of network.
const KEEPALIVE: Duration = Duration::from_secs(3);

/// Ends a connection that cannot even be written to.
const MAX_STALL: Duration = Duration::from_secs(20);

/// Every move waits behind what the kernel holds of somebody's download.
const KERNEL_SEND_BUFFER_BYTES: usize = 128 << 10;

/// What one guest may have sent that is not yet read.
const WINDOW_BYTES: u32 = 64 << 10;

/// This is far above the limit on idle guests, so that there is always a channel for a player who returns.
const MAX_CHANNELS: usize = 4096;

pub struct Tunnel {
    /// As a future, it ends with the connection.
    pub ssh: Handle<TunnelHandler>,
    /// Where the relay prints, if it allows a session.
    pub output: Option<Channel<Msg>>,
    pub relay_ip: IpAddr,
    _guard: ShutdownGuard,
}

impl Tunnel {
    pub async fn open(relay: &Relay, key: PrivateKey, acceptor: Acceptor) -> Result<Self, TunnelError> {
        let unreachable =
            |cause: io::Error| Problem::RelayUnreachable { relay: relay.name(), detail: root_cause(&cause) };
        let found = lookup_host(relay.address.host_and_port()).await;
        let found = found.map_err(|_| Problem::RelayNotFound { relay: relay.name() })?;
        let (stream, guard) = dial(found.collect()).await.map_err(unreachable)?;
        let relay_ip = stream.peer_addr().map_err(unreachable)?.ip();
        let mut config = client::Config::default();
        (config.keepalive_interval, config.keepalive_max) = (Some(KEEPALIVE), 2);
        config.inactivity_timeout = Some(MAX_STALL);
        (config.window_size, config.max_channels) = (WINDOW_BYTES, MAX_CHANNELS);
        let handler = TunnelHandler { relay: relay.name(), expected: relay.expected_key(), acceptor };
        let mut ssh = client::connect_stream(Arc::new(config), stream, handler).await?;

        let (user, port) = (relay.address.user.clone(), relay.forwarded_port.get());
        let public_key = key.public_key().to_string();
        let login = ssh.authenticate_publickey(&user, PrivateKeyWithHashAlg::new(Arc::new(key), None));
        if !login.await?.success() {
            return Err(Problem::RelayLoginRefused { relay: relay.name(), user, key: public_key }.into());
        }
        // srv.us prints only to a session that came first, and ends it if no forward follows within 1 s.
        let output = ssh.channel_open_session().await.ok();
        if let Some(output) = &output {
            output.request_shell(false).await?;
        }
        match ssh.tcpip_forward("localhost", port.into()).await {
            Err(russh::Error::RequestDenied) => Err(Problem::RelayPortRefused {
                relay: relay.name(),
                port: port.to_string(),
                key: public_key,
            }
            .into()),
            Err(cause) => Err(cause.into()),
            Ok(_) => Ok(Self { ssh, output, relay_ip, _guard: guard }),
        }
    }
}

/// Shuts the socket down when it is dropped. The library's own task would go on waiting for a relay that is silent.
struct ShutdownGuard(net::TcpStream);

impl Drop for ShutdownGuard {
    fn drop(&mut self) {
        self.0.shutdown(Shutdown::Both).ok();
    }
}

async fn dial(addresses: Vec<SocketAddr>) -> io::Result<(TcpStream, ShutdownGuard)> {
    let stream = outbound::connect(addresses).await?;
    let socket = SockRef::from(&stream);
    socket.set_send_buffer_size(KERNEL_SEND_BUFFER_BYTES)?;
    let guard = ShutdownGuard(socket.try_clone()?.into());
    Ok((stream, guard))
}

pub struct TunnelHandler {
    relay: String,
    expected: Option<HostKey>,
    acceptor: Acceptor,
}

/// The relay can open no other kind of channel: the library refuses those that are not handled.
impl client::Handler for TunnelHandler {
    type Error = TunnelError;

    async fn check_server_key(&mut self, key: &PublicKeyOrCertificate) -> Result<bool, TunnelError> {
        let PublicKeyOrCertificate::PublicKey { key, .. } = key else { return Ok(false) };
        let shown = HostKey(key.fingerprint(HashAlg::Sha256));
        let (relay, key) = (self.relay.clone(), shown.to_string());
        match self.expected {
            Some(expected) if expected == shown => Ok(true),
            Some(expected) => {
                Err(Problem::RelayWrongKey { relay, expected: expected.to_string(), key }.into())
            }
            None => Err(Problem::RelayUnknownKey { relay, key }.into()),
        }
    }

    async fn server_channel_open_forwarded_tcpip(
        &mut self,
        channel: Channel<Msg>,
        _to_address: &str,
        _to_port: u32,
        _from_address: &str,
        _from_port: u32,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), TunnelError> {
        reply.accept().await;
        self.acceptor.take_tunnelled(channel.into_stream());
        Ok(())
    }
}

/// The library wants an error that its own converts into.
#[derive(Debug, thiserror::Error)]
pub enum TunnelError {
    #[error(transparent)]
    Ssh(#[from] russh::Error),
    #[error(transparent)]
    Other(#[from] Problem),
}

impl TunnelError {
    pub fn into_problem(self, relay: String) -> Problem {
        use russh::Error::{Disconnect, HUP, IO, InactivityTimeout, KeepaliveTimeout, RecvError, SendError};
        match self {
            Self::Ssh(Disconnect | HUP | IO(_) | RecvError | SendError) => Problem::RelayLost { relay },
            Self::Ssh(InactivityTimeout | KeepaliveTimeout) => Problem::RelaySlow { relay },
            Self::Ssh(other) => Problem::RelayGarbled { relay, detail: root_cause(&other) },
            Self::Other(problem) => problem,
        }
    }
}
