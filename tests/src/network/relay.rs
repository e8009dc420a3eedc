//! A relay on loopback that follows srv.us's handshake, and passes bytes on without reading them.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use flipshift_protocol::ServerUrl;
use flipshift_server::Relay;
use russh::{
    Channel,
    keys::{HashAlg, PrivateKey, ssh_key::private::Ed25519Keypair},
    server::{self, Auth, ChannelOpenHandle, Handle, Msg, Session, VerifiedPublicKey},
};
use tokio::{
    io::{copy_bidirectional, duplex},
    net::{TcpListener, TcpStream},
    task::{JoinHandle, JoinSet},
};

use crate::own_address;

/// The only user name that the relay accepts.
const USER: &str = "nomatch";

pub struct TestRelay {
    pub ssh: SocketAddr,
    /// The address that guests connect to.
    pub site: SocketAddr,
    state: Arc<Mutex<State>>,
    running: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct State {
    greeting: String,
    keys: Vec<String>,
    tunnel: Option<Handle>,
}

impl TestRelay {
    pub async fn start() -> Self {
        let mut relay =
            Self { ssh: own_address(), site: own_address(), state: Arc::default(), running: None };
        relay.greet_with(&format!("80: {}/\r\n", relay.url()));
        relay.start_again().await;
        relay
    }

    /// Sets the text that the relay prints to each later tunnel.
    pub fn greet_with(&self, greeting: &str) {
        self.state.lock().unwrap().greeting = greeting.into();
    }

    /// The key of each login so far.
    pub fn logins(&self) -> Vec<String> {
        self.state.lock().unwrap().keys.clone()
    }

    pub fn url(&self) -> ServerUrl {
        self.site.into()
    }

    pub fn fingerprint(&self) -> String {
        host_key().fingerprint(HashAlg::Sha256).to_string()
    }

    pub fn flags(&self) -> [String; 2] {
        [format!("--relay=ssh://{USER}@{}", self.ssh), format!("--relay-key={}", self.fingerprint())]
    }

    pub fn config(&self) -> Relay {
        let address = format!("{USER}@{}", self.ssh).parse().ok();
        Relay::new(address, self.fingerprint().parse().ok(), Relay::default().forwarded_port)
    }

    /// Drops every connection, as a crash would.
    pub async fn kill(&mut self) {
        let running = self.running.take().expect("it is running");
        running.abort();
        running.await.ok();
    }

    pub async fn start_again(&mut self) {
        let hosts = TcpListener::bind(self.ssh).await.expect("the address is ours");
        let guests = TcpListener::bind(self.site).await.expect("the address is ours");
        let state = Arc::clone(&self.state);
        self.running = Some(tokio::spawn(async move {
            let mut connections = JoinSet::new();
            loop {
                tokio::select! {
                    Ok((host, _)) = hosts.accept() => connections.spawn(serve_host(host, Arc::clone(&state))),
                    Ok((guest, _)) = guests.accept() => connections.spawn(forward_guest(guest, Arc::clone(&state))),
                };
            }
        }));
    }
}

impl Drop for TestRelay {
    fn drop(&mut self) {
        self.running.iter().for_each(JoinHandle::abort);
    }
}

fn host_key() -> PrivateKey {
    Ed25519Keypair::from_seed(&[7; 32]).into()
}

/// Gives russh a pipe instead of the socket, because its own task would keep the socket open after a kill.
async fn serve_host(mut socket: TcpStream, state: Arc<Mutex<State>>) {
    let mut config = server::Config::default();
    (config.keys, config.max_channels) = (vec![host_key()], usize::MAX);
    let (mut near, far) = duplex(64 << 10);
    socket.set_nodelay(true).ok();
    let session = server::run_stream(Arc::new(config), far, Host { state, output: None });
    _ = tokio::join!(session, copy_bidirectional(&mut socket, &mut near));
}

async fn forward_guest(mut guest: TcpStream, state: Arc<Mutex<State>>) {
    let Some(tunnel) = state.lock().unwrap().tunnel.clone() else { return };
    // The relay falsely reports the guest as the host's own computer, which the server must not believe.
    let opened = tunnel.channel_open_forwarded_tcpip("localhost", 80, "127.0.0.1", 1).await;
    let Ok(channel) = opened else { return };
    guest.set_nodelay(true).ok();
    copy_bidirectional(&mut guest, &mut channel.into_stream()).await.ok();
}

struct Host {
    state: Arc<Mutex<State>>,
    output: Option<Channel<Msg>>,
}

type Result<T> = std::result::Result<T, russh::Error>;

impl server::Handler for Host {
    type Error = russh::Error;

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth> {
        self.state.lock().unwrap().keys.push(key.public_key.to_string());
        Ok(if user == USER { Auth::Accept } else { Auth::reject() })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<()> {
        reply.accept().await;
        self.output = Some(channel);
        Ok(())
    }

    /// As srv.us does, this greets only a session that is already open, and answers with another port.
    async fn tcpip_forward(&mut self, _: &str, port: &mut u32, session: &mut Session) -> Result<bool> {
        let mut state = self.state.lock().unwrap();
        if let Some(output) = &self.output {
            session.data(output.id(), state.greeting.clone())?;
        }
        state.tunnel = Some(session.handle());
        Ok(std::mem::replace(port, 443) == 80)
    }
}
