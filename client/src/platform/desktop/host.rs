//! The server inside the window. It listens on loopback alone until the player chooses to host.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;
use flipshift_protocol::ServerUrl;
use flipshift_server::{Config, Server, StartError};
use tokio::sync::Mutex;

use super::{
    Address, RUNTIME,
    flags::Flags,
    profile::{self, Profile},
};
use crate::prefs::Prefs;

/// How many ports to try when the wanted one is taken.
const SPARE_PORTS: u16 = 20;

#[derive(Resource)]
struct Host {
    inner: Arc<Inner>,
    profile_folder: PathBuf,
    /// Where a stand-alone server on this computer would be.
    usual_port: u16,
}

struct Inner {
    config: Config,
    wanted: SocketAddr,
    /// The server and its private address, from when it is first needed.
    running: Mutex<Option<(Server, ServerUrl)>>,
    public_port: OnceLock<u16>,
}

pub fn install(app: &mut App, flags: &Flags, profile: &Profile, prefs: &Prefs) {
    let mut config = Config::new(profile.folder.join("server"));
    (config.public_url, config.web_dir) = (flags.public_url.clone(), flags.web_dir.clone());
    let usual_port = flags.listen.port();
    let first = usual_port.saturating_add(profile.index);
    // The remembered port counts unless --listen now asks for another range.
    let in_range = |port: &u16| usual_port == 0 || (first..=first.saturating_add(SPARE_PORTS)).contains(port);
    let port = prefs.host_port.filter(in_range).unwrap_or(if usual_port == 0 { 0 } else { first });
    let wanted = SocketAddr::new(flags.listen.ip(), port);
    let inner = Arc::new(Inner { config, wanted, running: Mutex::new(None), public_port: OnceLock::new() });
    if prefs.unfinished.iter().any(|game| game.hosted) {
        let address = inner.clone().address(true);
        super::spawn(async { _ = address.await.inspect_err(|cause| error!("cannot host: {cause}")) });
    }
    app.insert_resource(Host { inner, profile_folder: profile.folder.clone(), usual_port });
    app.add_systems(PostUpdate, remember_port);
}

pub fn own_server(world: &World, for_friends: bool) -> Address {
    Box::pin(world.resource::<Host>().inner.clone().address(for_friends))
}

/// Where other windows and a stand-alone server on this computer may be listening.
pub fn nearby_servers(world: &World) -> Vec<ServerUrl> {
    let host = world.resource::<Host>();
    let ports = profile::sibling_ports(&host.profile_folder).into_iter().chain([host.usual_port]);
    let others = ports.filter(|port| *port != 0 && Some(port) != host.inner.public_port.get());
    others.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into()).collect()
}

/// Whether invitations to this window's server open the game in a browser.
pub fn serves_browsers(world: &World) -> bool {
    let running = world.resource::<Host>().inner.running.try_lock();
    running.is_ok_and(|running| running.as_ref().is_some_and(|(server, _)| server.serves_browser_client()))
}

fn remember_port(host: Res<Host>, mut prefs: ResMut<Prefs>) {
    prefs.host_port = host.inner.public_port.get().copied().or(prefs.host_port);
}

impl Inner {
    async fn address(self: Arc<Self>, for_friends: bool) -> Result<ServerUrl, String> {
        let mut running = self.running.lock().await;
        let (server, url) = match &mut *running {
            Some(running) => running,
            idle => idle.insert(self.start().await.map_err(|cause| cause.to_string())?),
        };
        if for_friends && self.public_port.get().is_none() {
            let mut bound = server.listen(self.wanted).await;
            let mut spares = (1..=SPARE_PORTS).filter_map(|offset| self.wanted.port().checked_add(offset));
            while let Some(port) =
                spares.next().filter(|_| bound.as_ref().is_err_and(StartError::is_port_in_use))
            {
                bound = server.listen(SocketAddr::new(self.wanted.ip(), port)).await;
            }
            _ = self.public_port.set(bound.map_err(|cause| cause.to_string())?.port());
        }
        // A host dials the public port, so that its address is worth passing on even with no network.
        let ip =
            Some(self.wanted.ip()).filter(|ip| !ip.is_unspecified()).unwrap_or(Ipv4Addr::LOCALHOST.into());
        let public = self.public_port.get().filter(|_| for_friends);
        Ok(public.map_or(url.clone(), |&port| SocketAddr::new(ip, port).into()))
    }

    async fn start(&self) -> Result<(Server, ServerUrl), StartError> {
        let server = Server::start(self.config.clone()).await?;
        let private = server.listen((Ipv4Addr::LOCALHOST, 0).into()).await?;
        Ok((server, private.into()))
    }
}

/// Friends get a close frame, and so their banner at once.
impl Drop for Host {
    fn drop(&mut self) {
        RUNTIME.block_on(async {
            if let Some((server, _)) = self.inner.running.lock().await.take() {
                server.shutdown().await;
            }
        });
    }
}
