//! Runs the link's sessions over real sockets, and hands their news to the frame.

mod alerts;
mod api;
mod connection;
mod errands;
mod hosting;
mod inquiry;
mod library;
pub mod outreach;
pub mod plans;
mod saved;
mod session;

pub use alerts::window_title;
pub use api::Api;
use bevy::prelude::*;
pub use errands::Errands;
pub use hosting::{has_guests, is_hosting, sharing};
pub use inquiry::Inquiry;
pub use library::Library;
pub use session::{News, Notice, Session};

use crate::platform::Step;

pub fn plugin(app: &mut App) {
    let in_room =
        (session::receive, saved::track_room).chain().distributive_run_if(resource_exists::<Session>);
    app.add_message::<Notice>()
        .init_resource::<session::Farewells>()
        .init_resource::<Errands>()
        .init_resource::<Library>()
        .add_plugins(hosting::plugin)
        .add_systems(Last, library::tidy)
        .add_systems(
            Update,
            (inquiry::receive.run_if(resource_exists::<Inquiry>), in_room, errands::follow_up)
                .in_set(Step::Gather),
        );
}
