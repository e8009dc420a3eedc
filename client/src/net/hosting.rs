//! Keeps this window's own server where friends left it, and knows whether any are on it.

use bevy::prelude::*;
use flipshift_link::ServerRef;

use super::{RoomSession, ServerQuery, sharing};
use crate::{
    platform::{self, OwnServer},
    prefs::Prefs,
};

pub(super) fn plugin(app: &mut App) {
    let (server, prefs) = (app.world().resource::<OwnServer>().clone(), app.world().resource::<Prefs>());
    prefs.host_port.into_iter().for_each(|port| server.prefer_port(port));
    server.let_network_create(prefs.network_may_create);
    server.share(sharing::agreed_method(app.world()));
    if prefs.unfinished.iter().any(|game| game.hosted)
        || prefs.hosted_challenges(platform::unix_time()).next().is_some()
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
    let asks_own = || {
        world
            .get_resource::<ServerQuery>()
            .is_some_and(|it| it.place == ServerRef::Own && !platform::IN_BROWSER)
    };
    world.get_resource::<RoomSession>().map_or_else(asks_own, RoomSession::is_hosting)
}

/// Whether someone else would lose their connection if this window closed.
pub fn has_guests(world: &World) -> bool {
    let plan = world
        .get_resource::<RoomSession>()
        .map(RoomSession::plan)
        .filter(|plan| plan.place == ServerRef::Own);
    let asking = world.get_resource::<ServerQuery>().is_some_and(|query| query.place == ServerRef::Own);
    world.resource::<OwnServer>().connections()
        > plan.map_or(0, |plan| plan.players.len()) + usize::from(asking)
}
