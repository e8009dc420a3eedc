//! One SSH connection to a relay, over which it brings guests.

use std::{
    io,
    net::{self, IpAddr, Shutdown, SocketAddr},
    sync::Arc,
    time::Duration,
};

use russh::{
    Channel,
    client::{self, ChannelOpenHandle, Handle, Msg, Session},
    keys::{HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate},
};
use socket2::SockRef;
use tokio::net::{TcpStream, lookup_host};

use super::trouble::{RelayFault, root_cause};
use crate::{
    config::{HostKey, Relay},
    net::Entrance,
    outbound,
};

/// Three of these without an answer end the connection, as after sleep or a change of network.
const KEEPALIVE: Duration = Duration::from_secs(3);

/// Ends a connection that cannot even be written to.
const LONGEST_STALL: Duration = Duration::from_secs(20);

/// Every move waits behind what the kernel holds of somebody's download.
const KERNEL_SEND_BUFFER_BYTES: usize = 128 << 10;

/// What one guest may have sent that is not yet read.
const WINDOW_BYTES: u32 = 64 << 10;

/// Far above what the door lets linger, so that there is always one for a player who returns.
const MOST_CHANNELS: usize = 4096;

pub struct Tunnel {
    /// Ends with the connection.
    pub ssh: Handle<Doorkeeper>,
    /// Where the relay prints, if it allows a session.
    pub output: Option<Channel<Msg>>,
    pub relay_ip: IpAddr,
    _line: Line,
}

impl Tunnel {
    pub async fn open(relay: &Relay, key: PrivateKey, entrance: Entrance) -> Result<Self, RelayFault> {
        let unreachable = |cause: io::Error| RelayFault::Unreachable(root_cause(&cause));
        let found = lookup_host(relay.address.host_and_port()).await.map_err(|_| RelayFault::NotFound)?;
        let (stream, line) = dial(found.collect()).await.map_err(unreachable)?;
        let relay_ip = stream.peer_addr().map_err(unreachable)?.ip();
        let mut config = client::Config::default();
        (config.keepalive_interval, config.keepalive_max) = (Some(KEEPALIVE), 2);
        config.inactivity_timeout = Some(LONGEST_STALL);
        (config.window_size, config.max_channels) = (WINDOW_BYTES, MOST_CHANNELS);
        let doorkeeper = Doorkeeper { expected: relay.expected_key(), entrance };
        let mut ssh = client::connect_stream(Arc::new(config), stream, doorkeeper).await?;

        let (user, port) = (relay.address.user.clone(), relay.forwarded_port.get());
        let public_key = key.public_key().to_string();
        let login = ssh.authenticate_publickey(&user, PrivateKeyWithHashAlg::new(Arc::new(key), None));
        if !login.await?.success() {
            return Err(RelayFault::LoginRefused { user, key: public_key });
        }
        // srv.us prints only to a session that came first, and ends it if no forward follows within 1 s.
        let output = ssh.channel_open_session().await.ok();
        if let Some(output) = &output {
            output.request_shell(false).await?;
        }
        match ssh.tcpip_forward("localhost", port.into()).await {
            Err(russh::Error::RequestDenied) => Err(RelayFault::ForwardRefused { port, key: public_key }),
            Err(cause) => Err(cause.into()),
            Ok(_) => Ok(Self { ssh, output, relay_ip, _line: line }),
        }
    }
}

/// Hangs up when it is dropped. The library's own task would go on waiting for a relay that is silent.
struct Line(net::TcpStream);

impl Drop for Line {
    fn drop(&mut self) {
        self.0.shutdown(Shutdown::Both).ok();
    }
}

async fn dial(addresses: Vec<SocketAddr>) -> io::Result<(TcpStream, Line)> {
    let stream = outbound::connect(addresses).await?;
    let socket = SockRef::from(&stream);
    socket.set_send_buffer_size(KERNEL_SEND_BUFFER_BYTES)?;
    let line = Line(socket.try_clone()?.into());
    Ok((stream, line))
}

pub struct Doorkeeper {
    expected: Option<HostKey>,
    entrance: Entrance,
}

/// The relay can open no other kind of channel: the library refuses those that are not handled.
impl client::Handler for Doorkeeper {
    type Error = RelayFault;

    async fn check_server_key(&mut self, key: &PublicKeyOrCertificate) -> Result<bool, RelayFault> {
        let PublicKeyOrCertificate::PublicKey { key, .. } = key else { return Ok(false) };
        let shown = HostKey(key.fingerprint(HashAlg::Sha256));
        match self.expected {
            Some(expected) if expected == shown => Ok(true),
            Some(expected) => {
                Err(RelayFault::WrongKey { expected: expected.to_string(), shown: shown.to_string() })
            }
            None => Err(RelayFault::UnknownKey(shown.to_string())),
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
    ) -> Result<(), RelayFault> {
        reply.accept().await;
        self.entrance.take_tunnelled(channel.into_stream());
        Ok(())
    }
}

impl From<russh::Error> for RelayFault {
    fn from(cause: russh::Error) -> Self {
        use russh::Error::{Disconnect, HUP, IO, InactivityTimeout, KeepaliveTimeout, RecvError, SendError};
        match cause {
            Disconnect | HUP | IO(_) | RecvError | SendError => Self::Lost,
            InactivityTimeout | KeepaliveTimeout => Self::Slow,
            other => Self::Garbled(root_cause(&other)),
        }
    }
}
