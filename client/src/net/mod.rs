//! Being in a room: one connection for each player on this device.

mod connection;
mod inquiry;
mod plan;
mod saved;
mod session;

use bevy::prelude::*;
pub use connection::SocketEvent;
pub use inquiry::Inquiry;
pub use plan::Plan;
pub use session::{News, Session, Setback};

use crate::Step;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, inquiry::receive.in_set(Step::Gather).run_if(resource_exists::<Inquiry>));
    app.add_message::<Setback>().add_systems(
        Update,
        (session::receive, saved::track_game)
            .chain()
            .in_set(Step::Gather)
            .distributive_run_if(resource_exists::<Session>),
    );
}
