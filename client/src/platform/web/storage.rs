//! Keeps the preferences in the browser's local storage, where all tabs share them.

use bevy::prelude::*;
use web_sys::{Storage, StorageEvent};

use super::{inbox, page};
use crate::prefs::Prefs;

/// What the storage is known to hold.
#[derive(Resource)]
struct Stored(Option<Prefs>);

pub fn plugin(app: &mut App) {
    let stored = load();
    let calm = page::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    let fresh = || Prefs { reduced_motion: calm.is_some_and(|query| query.matches()), ..default() };
    app.insert_resource(stored.clone().unwrap_or_else(fresh))
        .insert_resource(Stored(stored))
        .add_systems(Last, save_changes);
    page::listen(&page::window(), "storage", |event: &StorageEvent| {
        if event.key() == Some(key()) {
            inbox::post(adopt_from_another_tab);
        }
    });
}

/// Servers under different sub-paths share one storage, and must not share tokens.
fn key() -> String {
    format!("flipshift {}", page::server().map(String::from).unwrap_or_default())
}

/// Absent where the browser forbids it. The game then works until the tab is closed.
fn storage() -> Option<Storage> {
    page::window().local_storage().ok()?
}

fn load() -> Option<Prefs> {
    let text = storage()?.get_item(&key()).ok()??;
    let set_aside = |_: &serde_json::Error| {
        _ = storage().map(|storage| storage.set_item(&format!("{} damaged", key()), &text))
    };
    serde_json::from_str(&text).inspect_err(set_aside).ok()
}

fn adopt_from_another_tab(world: &mut World) {
    if let Some(prefs) = load() {
        world.insert_resource(Stored(Some(prefs.clone())));
        world.insert_resource(prefs);
    }
}

fn save_changes(prefs: Res<Prefs>, mut stored: ResMut<Stored>) {
    if stored.0.as_ref() != Some(&prefs) {
        stored.0 = Some(prefs.clone());
        _ = storage()
            .zip(serde_json::to_string(&*prefs).ok())
            .map(|(storage, text)| storage.set_item(&key(), &text));
    }
}
