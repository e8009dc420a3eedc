//! How far this window's own server reaches: what the player has agreed to, and the address that gives.

use bevy::prelude::*;
use flipshift_protocol::{Reach, ServerUrl};

use crate::{
    platform::{OwnServer, ShareMethod, ShareStatus},
    prefs::{Prefs, SharingConsent},
};

/// The way that the player has agreed to, unless it was another relay than this window's.
pub fn agreed_method(world: &World) -> Option<ShareMethod> {
    match world.resource::<Prefs>().sharing.as_ref()? {
        SharingConsent::Relay(name) => {
            (*name == world.resource::<OwnServer>().relay().name).then_some(ShareMethod::Relay)
        }
        SharingConsent::Router => Some(ShareMethod::Router),
    }
}

/// Shares by `way`, or stops. Either holds for later games too.
pub fn share(world: &mut World, way: Option<ShareMethod>) {
    let server = world.resource::<OwnServer>();
    server.share(way);
    let consent = way.map(|way| match way {
        ShareMethod::Relay => SharingConsent::Relay(server.relay().name),
        ShareMethod::Router => SharingConsent::Router,
    });
    world.resource_mut::<Prefs>().sharing = consent;
}

/// The address at which friends can reach it just now, if it has one beyond this computer.
pub fn own_address(world: &World) -> Option<ServerUrl> {
    let (server, prefs) = (world.resource::<OwnServer>(), world.resource::<Prefs>());
    if let ShareStatus::Open(_, url) = server.sharing() {
        return Some(url);
    }
    let (local, found) = (server.local_urls(), server.public_url());
    let is_local = |url: &ServerUrl| local.contains(url);
    let chosen =
        prefs.local_address.clone().filter(|it| is_local(it) && found.as_ref().is_some_and(is_local));
    prefs.public_url.clone().or(chosen).or(found.filter(|url| url.reach() > Reach::ThisComputer))
}

/// How the current room's or challenge's server is shared, if it is inside this window.
pub fn status(world: &World) -> ShareStatus {
    if super::is_hosting(world) { world.resource::<OwnServer>().sharing() } else { ShareStatus::Off }
}
