//! The room that this device is in: its screen, and the actions and dialogs that its parts share.

mod banner;
pub mod chat;
pub mod dismissed;
mod event_toasts;
pub mod leaving;
pub mod options;
pub mod rules;
pub mod seats;
mod waiting;

use std::sync::Arc;

pub use banner::{Banner, is_playing};
pub use waiting::{game_summary, plugin as rest};

use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((chat::plugin, event_toasts::plugin, dismissed::plugin))
        .screen::<InRoom>()
        .on_enter(require_session)
        .on_exit(close_session)
        .address(|session: Res<RoomSession>| address(session.plan()));
}

fn require_session(session: Option<Res<RoomSession>>, mut commands: Commands) {
    if session.is_none() {
        commands.run(route::home());
    }
}

/// Closes the session, unless the next screen is its room or a record that leads back there. The seats stay held.
pub fn close_session(room: Option<Res<InRoom>>, record: Option<Res<RecordPage>>, mut commands: Commands) {
    if room.is_none() && !record.is_some_and(|record| record.from.is::<InRoom>()) {
        commands.remove_resource::<RoomSession>();
    }
}

/// What follows Home's address in a browser.
pub fn address(plan: &Plan) -> Option<String> {
    plan.room().map(|room| format!("r/{room}"))
}

/// Whether the room's host is on this device.
fn is_host(session: &RoomSession) -> bool {
    session.view().is_some_and(|view| session.is_local(view.host))
}

/// Whether anyone elsewhere could reach the room. Nobody can reach the host in a page.
pub fn is_networked(session: &RoomSession) -> bool {
    session.plan().place != ServerRef::Device
}

/// Gives up this device's seats, and goes Home.
pub fn leave() -> Action {
    both(Arc::new(RoomSession::leave), route::home())
}

/// An action on the session, which may have ended since the button was drawn.
pub fn in_session(act: impl Fn(&RoomSession) + Send + Sync + 'static) -> Action {
    Arc::new(move |world| world.get_resource().into_iter().for_each(&act))
}

/// The action that sends `message`, as the host if the host is on this device.
pub fn ask(message: RoomMessage) -> Action {
    in_session(move |session| session.ask(message.clone()))
}
