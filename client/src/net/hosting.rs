//! This window's own server: how far it reaches, and whether friends are on it.

use bevy::{ecs::system::SystemParam, prelude::*};
use flipshift_protocol::{Reach, ServerUrl};

use super::{
    Pairing, RoomSession, ServerQuery,
    connection::{Connection, OwnSockets},
    is_embedded,
};
use crate::{
    platform::{self, OwnServer, ShareMethod, ShareStatus},
    prefs::{Prefs, SharingConsent},
};

/// Puts the server back where friends and other devices left it.
pub(super) fn resume(hosting: Hosting) {
    let (server, prefs) = (hosting.server.clone(), &hosting.prefs);
    prefs.host_port.into_iter().for_each(|port| server.prefer_port(port));
    server.let_network_create(prefs.network_may_create);
    server.share(hosting.agreed_method());
    let has_devices = prefs.people().any(|person| person.hosts_own_devices);
    if has_devices || prefs.hosted_games().next().is_some() || prefs.hosts_lesson() {
        platform::spawn(async move {
            _ = server.address(true).await.inspect_err(|cause| error!("cannot host: {cause}"))
        });
    }
}

pub(super) fn follow_prefs(server: Res<OwnServer>, mut prefs: ResMut<Prefs>) {
    server.let_network_create(prefs.network_may_create);
    prefs.host_port = server.port().or(prefs.host_port);
}

/// Shares the server by `method`, or stops. Either holds for later games too.
pub fn share(server: &OwnServer, prefs: &mut Prefs, method: Option<ShareMethod>) {
    server.share(method);
    prefs.sharing = method.map(|method| match method {
        ShareMethod::Relay => SharingConsent::Relay(server.relay().name),
        ShareMethod::Router => SharingConsent::Router,
    });
}

#[derive(SystemParam)]
pub struct Hosting<'w> {
    pub server: Res<'w, OwnServer>,
    pub session: Option<Res<'w, RoomSession>>,
    pub query: Option<Res<'w, ServerQuery>>,
    prefs: Res<'w, Prefs>,
    own_sockets: Res<'w, OwnSockets>,
}

impl Hosting<'_> {
    /// Whether the server of the room, or else of the challenge, is inside this window.
    pub fn is_hosting(&self) -> bool {
        let of_room = self.session.as_ref().map(|session| &session.plan().place);
        of_room.or(self.query.as_ref().map(|query| &query.place)).is_some_and(is_embedded)
    }

    /// Whether someone else would lose their connection if this window closed.
    pub fn has_guests(&self) -> bool {
        self.server.connections() > self.own_sockets.count()
    }

    /// How many sockets this window has open to its own server.
    pub fn own_sockets(&self) -> usize {
        self.own_sockets.count()
    }

    /// How the server of the room or the challenge is shared, if it is inside this window.
    pub fn share_status(&self) -> ShareStatus {
        if self.is_hosting() { self.server.sharing() } else { ShareStatus::Off }
    }

    /// The method that the player has agreed to, unless that was another relay than this window's.
    pub fn agreed_method(&self) -> Option<ShareMethod> {
        match self.prefs.sharing.as_ref()? {
            SharingConsent::Relay(name) => (*name == self.server.relay().name).then_some(ShareMethod::Relay),
            SharingConsent::Router => Some(ShareMethod::Router),
        }
    }

    /// The address to put in links to the session's server.
    pub fn session_address(&self) -> Option<ServerUrl> {
        self.address_of(&self.session.as_ref()?.connection)
    }

    /// The address to put in links to the query's server.
    pub fn query_address(&self) -> Option<ServerUrl> {
        self.address_of(&self.query.as_ref()?.connection)
    }

    /// The address at which the other device finds the pairing's server.
    pub fn pairing_address(&self, pairing: &Pairing) -> Option<ServerUrl> {
        self.address_of(&pairing.connection)
    }

    /// Of the addresses that lead to the connection's server, this is the one that reaches furthest.
    fn address_of(&self, Connection { status, dialled, .. }: &Connection) -> Option<ServerUrl> {
        let dialled = dialled.clone()?;
        let further = match is_embedded(&status.plan.place) {
            true => self.own_address(),
            false => status.public_url.clone().filter(|public| public.reach() > dialled.reach()),
        };
        further.or(Some(dialled))
    }

    /// The address at which friends can reach the server now, if it has one beyond this computer.
    pub fn own_address(&self) -> Option<ServerUrl> {
        let Self { server, prefs, .. } = self;
        if let ShareStatus::Open(_, url) = server.sharing() {
            return Some(url);
        }
        let (local, found) = (server.local_urls(), server.public_url());
        let is_local = |url: &ServerUrl| local.contains(url);
        let chosen =
            prefs.local_address.clone().filter(|it| is_local(it) && found.as_ref().is_some_and(is_local));
        prefs.public_url.clone().or(chosen).or(found.filter(|url| url.reach() > Reach::ThisComputer))
    }
}
