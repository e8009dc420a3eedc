//! The screens, in a folder for each feature. `shell` shows them, and says how one is written.

mod challenges;
mod decks;
mod devices;
mod friends;
mod game;
mod history;
mod home;
mod homework;
mod join;
#[cfg(target_arch = "wasm32")]
mod loading;
mod lobby;
mod notices;
mod offline;
mod pending;
mod people;
mod practice;
mod prelude;
mod quit;
mod room;
mod routes;
mod server_features;
mod settings;
mod setup;
mod share;
mod shell;
mod signed_out;

use bevy::prelude::*;
#[cfg(target_arch = "wasm32")]
pub use loading::run;
#[cfg(not(target_arch = "wasm32"))]
pub use shell::crashed;

/// What an invited guest needs for a first board. A page starts with this, and fetches the [`rest`] apart.
fn first(app: &mut App) {
    app.add_plugins((shell::plugin, shell::list::plugin, server_features::plugin)).add_plugins((
        join::plugin,
        room::plugin,
        game::plugin,
        notices::plugin,
    ));
}

/// A page may add these while it runs, so they have no `Startup` systems.
fn rest(app: &mut App) {
    app.add_plugins((home::plugin, settings::plugin, setup::plugin, join::rest, lobby::plugin))
        // A record's review and its loading page come before the game's view of it.
        .add_plugins((share::plugin, room::rest, history::plugin, game::rest))
        .add_plugins((people::plugin, devices::plugin, friends::plugin, signed_out::plugin))
        .add_plugins((decks::plugin, challenges::plugin, practice::plugin, homework::plugin))
        .add_plugins((offline::plugin, quit::plugin));
}

/// The first link is followed at once, so that its room answers while the graphics start.
fn start(mut app: App) -> AppExit {
    crate::ui::run(app.world_mut(), join::follow_visits);
    crate::platform::run(app)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn run(mut app: App) -> AppExit {
    app.add_plugins((first, rest));
    start(app)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Registering a view checks its parameters, and so does initializing a schedule.
    #[test]
    fn no_view_or_scheduled_system_has_conflicting_parameters() {
        let mut app = App::new();
        app.add_plugins((crate::board::plugin, first, rest));
        let world = app.world_mut();
        world.schedule_scope(Update, |world, schedule| schedule.initialize(world).map(drop)).unwrap();
    }
}
