//! Runs the link's sessions over real sockets, and hands their news to the frame.

mod alerts;
mod api;
mod connection;
mod departures;
mod errands;
mod hosting;
mod inquiry;
mod library;
mod notice;
pub mod outreach;
pub mod plans;
mod saved;
mod session;

pub use alerts::window_title;
pub use api::*;
use bevy::prelude::*;
pub use errands::Errands;
pub use hosting::{has_guests, is_hosting, sharing};
pub use inquiry::Inquiry;
pub use library::Library;
pub use notice::Notice;
pub use session::{Intended, News, Session};

use crate::platform::Step;

pub fn plugin(app: &mut App) {
    let in_room =
        (session::receive, saved::track_room).chain().distributive_run_if(resource_exists::<Session>);
    let plan = |session: Option<Res<Session>>| session.map(|it| it.plan().clone());
    app.add_message::<Notice>()
        .init_resource::<departures::Departures>()
        .init_resource::<connection::LateNotices>()
        .init_resource::<Errands>()
        .init_resource::<Library>()
        .add_plugins(hosting::plugin)
        .add_systems(Last, library::tidy)
        .add_systems(
            Update,
            (
                inquiry::receive.run_if(resource_exists::<Inquiry>),
                (in_room, plan.pipe(departures::follow)).chain(),
                connection::pass_on_late_notices,
                errands::follow_up,
            )
                .in_set(Step::Gather),
        );
}
