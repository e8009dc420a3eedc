//! Loads the preferences at launch, and stores every change.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::{Prefs, suggest_name};
use crate::{
    language,
    platform::{self, FrameStep, LaunchOptions, Storage, StorageChanged, lock},
};

/// Present if the stored preferences could not be read, and were set aside.
#[derive(Resource)]
pub struct DamagedProfile;

#[derive(Resource, Clone)]
pub struct PrefsStore {
    storage: Storage,
    /// What the storage is known to hold.
    stored: Arc<Mutex<Option<Prefs>>>,
}

#[derive(Resource)]
struct FollowedLanguage {
    chosen: Option<String>,
    in_use: String,
}

pub fn install(app: &mut App) -> Result<(), String> {
    let storage = app.world().resource::<Storage>().clone();
    let stored = match storage.read()?.map(|json| serde_json::from_slice::<Prefs>(&json)).transpose() {
        Ok(stored) => stored,
        // The profile holds the tokens for unfinished games, so it is never overwritten.
        Err(cause) => {
            storage.set_aside(&cause.to_string())?;
            app.insert_resource(DamagedProfile);
            None
        }
    };
    platform::use_first_language(stored.as_ref().and_then(|prefs| prefs.language.as_deref()));
    let launch = app.world().resource::<LaunchOptions>();
    let first = || Prefs { reduced_motion: launch.prefers_reduced_motion, ..default() };
    let mut prefs = stored.clone().unwrap_or_else(first);
    prefs.server = launch.server.clone().or(prefs.server);
    if let Some(name) = launch.name.clone() {
        prefs.choose_name(name);
    }
    app.insert_resource(FollowedLanguage { chosen: prefs.language.clone(), in_use: language::tag() })
        .insert_resource(prefs)
        .add_systems(Update, follow_language.in_set(FrameStep::Route))
        .insert_resource(PrefsStore { storage, stored: Arc::new(Mutex::new(stored)) })
        .add_systems(Update, adopt_from_another_tab.after(FrameStep::Gather).before(FrameStep::Act))
        .add_systems(Last, save_changes);
    Ok(())
}

impl PrefsStore {
    /// Changes the stored profile without waiting for a frame, which a hidden tab does not get. The next frame
    /// must make the same change to the resource.
    pub fn amend(&self, change: impl FnOnce(&mut Prefs)) {
        let stored = lock(&self.stored).clone();
        if let Some(mut prefs) = stored {
            change(&mut prefs);
            self.save(&prefs);
        }
    }

    pub fn is_muted(&self) -> bool {
        lock(&self.stored).as_ref().is_some_and(|prefs| prefs.muted)
    }

    /// The ports on which this computer's other windows last hosted.
    pub fn neighbours_ports(&self) -> impl Iterator<Item = u16> + use<> {
        let port = |json: Vec<u8>| serde_json::from_slice::<Prefs>(&json).ok()?.host_port;
        self.storage.neighbours().into_iter().filter_map(port)
    }

    fn save(&self, prefs: &Prefs) {
        let mut stored = lock(&self.stored);
        if stored.as_ref() != Some(prefs) {
            *stored = Some(prefs.clone());
            serde_json::to_string_pretty(prefs).into_iter().for_each(|json| self.storage.write(json));
        }
    }
}

fn adopt_from_another_tab(
    mut changes: MessageReader<StorageChanged>,
    store: Res<PrefsStore>,
    mut prefs: ResMut<Prefs>,
) {
    if changes.read().count() > 0
        && let Ok(Some(json)) = store.storage.read()
        && let Ok(theirs) = serde_json::from_slice::<Prefs>(&json)
    {
        *lock(&store.stored) = Some(theirs.clone());
        *prefs = theirs;
    }
}

fn save_changes(prefs: Res<Prefs>, store: Res<PrefsStore>) {
    store.save(&prefs);
}

/// Switches to the chosen language, and suggests a new name in it.
fn follow_language(mut prefs: ResMut<Prefs>, mut followed: ResMut<FollowedLanguage>) {
    if followed.chosen != prefs.language {
        followed.chosen.clone_from(&prefs.language);
        platform::use_language(prefs.language.clone());
    }
    let has_changed = std::mem::replace(&mut followed.in_use, language::tag()) != followed.in_use;
    // A suggested name stays once other players may have seen it.
    if has_changed && prefs.has_suggested_name() && !prefs.name_confirmed && prefs.unfinished.is_empty() {
        prefs.name = suggest_name();
        prefs.suggested_name = Some(prefs.name.clone());
    }
}
