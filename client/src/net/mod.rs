//! Runs the link's sessions over real sockets, and hands their news to the frame.

mod alerts;
mod api;
mod connection;
mod deck_cache;
mod departures;
mod device_sync;
mod fetched;
mod hosting;
mod lists;
mod notice;
mod pairing;
mod people;
pub mod plans;
mod query;
mod reach;
mod request;
mod saved_rooms;
mod session;
mod tasks;

pub use alerts::window_title;
pub use api::{Answer, Api, DeckSave};
use bevy::prelude::*;
pub use deck_cache::{DeckCache, DeckSource, ListedDeck};
pub use device_sync::DeviceSync;
pub use fetched::Fetched;
use flipshift_link::ServerRef;
pub use hosting::{Hosting, share};
pub use lists::ServerLists;
pub use notice::NetNotice;
pub use pairing::Pairing;
pub use query::ServerQuery;
pub use reach::Reach;
pub use request::{Http, Request};
pub use session::{IntendedRoom, RoomSession, RoomUpdate};
pub use tasks::Tasks;

use crate::platform::{self, FrameStep};

/// Whether the server is inside this window. A page's own server is the one that sent it.
pub fn is_embedded(place: &ServerRef) -> bool {
    *place == ServerRef::Own && !platform::IN_BROWSER
}

/// Where a game with no second device runs.
pub fn here() -> ServerRef {
    if platform::IN_BROWSER { ServerRef::Device } else { ServerRef::Own }
}

pub fn plugin(app: &mut App) {
    let in_room = (session::receive, saved_rooms::track_room).chain();
    let plan = |session: Option<Res<RoomSession>>| session.map(|it| it.plan().clone());
    let receive = (
        query::receive.run_if(resource_exists::<ServerQuery>),
        pairing::receive.run_if(resource_exists::<Pairing>),
        lists::receive,
        (in_room.distributive_run_if(resource_exists::<RoomSession>), plan.pipe(departures::follow)).chain(),
    );
    // What a server has said about a token comes as a callback, so this frame has it along with the session's end.
    let gather = (receive, tasks::run_callbacks, people::end_loans).chain();
    let ask = (hosting::follow_prefs, deck_cache::fetch_wanted, lists::ask, people::fetch_first_welcomes);
    app.add_message::<NetNotice>()
        .init_resource::<departures::Departures>()
        .init_resource::<people::FirstWelcomes>()
        .init_resource::<connection::OwnSockets>()
        .init_resource::<ServerLists>()
        .init_resource::<Tasks>()
        .init_resource::<Reach>()
        .init_resource::<DeckCache>()
        .add_plugins(device_sync::plugin)
        .add_systems(PostUpdate, (ask, reach::probe).chain())
        .add_systems(Update, gather.in_set(FrameStep::Gather));
    crate::ui::run(app.world_mut(), hosting::resume);
}
