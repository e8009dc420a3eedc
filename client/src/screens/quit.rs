//! Asks before the window closes, if work would be lost or friends cut off.

use bevy::window::WindowCloseRequested;

use crate::{platform::UnsavedChanges, screens::prelude::*};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask_before_closing.in_set(FrameStep::React));
}

fn hosts_unfinished_game(prefs: &Prefs) -> bool {
    prefs.hosted_games().any(|game| game.others.len() >= game.players.len())
}

fn ask_before_closing(
    mut requests: MessageReader<WindowCloseRequested>,
    open: Option<Res<OpenDialog>>,
    unsaved: Res<UnsavedChanges>,
    prefs: Res<Prefs>,
    hosting: Hosting,
    mut commands: Commands,
) {
    if requests.read().count() > 0 {
        let has_asked = open.is_some_and(|open| open.is(question));
        let has_cost =
            unsaved.0 || hosts_unfinished_game(&prefs) || prefs.hosts_lesson() || hosting.has_guests();
        commands.run(if has_cost && !has_asked { dialog::open(question) } else { send(AppExit::Success) });
    }
}

fn question(unsaved: Res<UnsavedChanges>, prefs: Res<Prefs>) -> (String, El) {
    let (consequence, verb) = match hosts_unfinished_game(&prefs) {
        _ if unsaved.0 => (t!("quit-unsaved"), t!("close-anyway")),
        true => (t!("quit-hosting"), t!("pause-and-close")),
        false if prefs.hosts_lesson() => (t!("quit-challenge"), t!("close-anyway")),
        false => (t!("quit-guests"), t!("close-anyway")),
    };
    (t!("quit-title"), confirm::stay_or(consequence, verb, send(AppExit::Success)))
}
