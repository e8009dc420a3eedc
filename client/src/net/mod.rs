//! Runs the link's sessions over real sockets, and hands their news to the frame.

mod alerts;
mod api;
mod connection;
mod deck_cache;
mod departures;
mod hosting;
mod notice;
pub mod plans;
mod query;
mod saved_rooms;
mod session;
pub mod sharing;
mod tasks;

pub use alerts::window_title;
pub use api::*;
use bevy::prelude::*;
pub use deck_cache::DeckCache;
pub use hosting::{has_guests, is_hosting};
pub use notice::NetNotice;
pub use query::ServerQuery;
pub use session::{IntendedRoom, RoomSession, RoomUpdate};
pub use tasks::Tasks;

use crate::platform::FrameStep;

pub fn plugin(app: &mut App) {
    let in_room = (session::receive, saved_rooms::track_room)
        .chain()
        .distributive_run_if(resource_exists::<RoomSession>);
    let plan = |session: Option<Res<RoomSession>>| session.map(|it| it.plan().clone());
    app.add_message::<NetNotice>()
        .init_resource::<departures::Departures>()
        .init_resource::<connection::LateNotices>()
        .init_resource::<Tasks>()
        .init_resource::<DeckCache>()
        .add_plugins(hosting::plugin)
        .add_systems(Last, deck_cache::tidy)
        .add_systems(
            Update,
            (
                query::receive.run_if(resource_exists::<ServerQuery>),
                (in_room, plan.pipe(departures::follow)).chain(),
                connection::pass_on_late_notices,
                tasks::follow_up,
            )
                .in_set(FrameStep::Gather),
        );
}
