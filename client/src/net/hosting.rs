//! Keeps this window's own server where friends left it, and knows whether any are on it.

use bevy::prelude::*;
use flipshift_link::Place;

use super::{Inquiry, Session, outreach};
use crate::{
    platform::{self, OwnServer, Sharing},
    prefs::Prefs,
};

pub(super) fn plugin(app: &mut App) {
    let (server, prefs) = (app.world().resource::<OwnServer>().clone(), app.world().resource::<Prefs>());
    prefs.host_port.into_iter().for_each(|port| server.prefer_port(port));
    server.let_network_create(prefs.network_may_create);
    server.share(outreach::agreed_way(app.world()));
    if prefs.unfinished.iter().any(|game| game.hosted)
        || prefs.hosted_challenges(platform::since_1970()).next().is_some()
    {
        platform::spawn(async move {
            _ = server.address(true).await.inspect_err(|cause| error!("cannot host: {cause}"))
        });
    }
    app.add_systems(PostUpdate, (remember_port, follow_settings));
}

fn follow_settings(server: Res<OwnServer>, prefs: Res<Prefs>) {
    server.let_network_create(prefs.network_may_create);
}

fn remember_port(server: Res<OwnServer>, mut prefs: ResMut<Prefs>) {
    prefs.host_port = server.port().or(prefs.host_port);
}

/// Whether the server of the room, or else of the challenge, is inside this window.
pub fn is_hosting(world: &World) -> bool {
    let asks_own =
        || world.get_resource::<Inquiry>().is_some_and(|it| it.place == Place::Own && !platform::IN_BROWSER);
    world.get_resource::<Session>().map_or_else(asks_own, Session::is_hosting)
}

/// How that server is shared, if it is.
pub fn sharing(world: &World) -> Sharing {
    if is_hosting(world) { world.resource::<OwnServer>().sharing() } else { Sharing::Off }
}

/// Whether someone else would lose their connection if this window closed.
pub fn has_guests(world: &World) -> bool {
    let plan = world.get_resource::<Session>().map(Session::plan).filter(|plan| plan.place == Place::Own);
    let asking = world.get_resource::<Inquiry>().is_some_and(|inquiry| inquiry.place == Place::Own);
    world.resource::<OwnServer>().connections()
        > plan.map_or(0, |plan| plan.players.len()) + usize::from(asking)
}
