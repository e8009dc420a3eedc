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
mod request;
mod saved_rooms;
mod session;
mod tasks;

pub use alerts::window_title;
pub use api::{Api, DeckSave};
use bevy::prelude::*;
pub use deck_cache::DeckCache;
use flipshift_link::ServerRef;
pub use hosting::{Hosting, share};
pub use notice::NetNotice;
pub use query::ServerQuery;
pub use request::{Http, Request};
pub use session::{IntendedRoom, RoomSession, RoomUpdate};
pub use tasks::Tasks;

use crate::platform::{self, FrameStep};

/// Whether the server is inside this window. A page's own server is the one that sent it.
pub fn is_embedded(place: &ServerRef) -> bool {
    *place == ServerRef::Own && !platform::IN_BROWSER
}

pub fn plugin(app: &mut App) {
    let in_room = (session::receive, saved_rooms::track_room).chain();
    let plan = |session: Option<Res<RoomSession>>| session.map(|it| it.plan().clone());
    let gather = (
        query::receive.run_if(resource_exists::<ServerQuery>),
        (in_room.distributive_run_if(resource_exists::<RoomSession>), plan.pipe(departures::follow)).chain(),
        tasks::run_callbacks,
    );
    app.add_message::<NetNotice>()
        .init_resource::<departures::Departures>()
        .init_resource::<Tasks>()
        .init_resource::<DeckCache>()
        .add_systems(PostUpdate, (hosting::follow_prefs, deck_cache::fetch_wanted))
        .add_systems(Update, gather.in_set(FrameStep::Gather));
    crate::ui::run(app.world_mut(), hosting::resume);
}
