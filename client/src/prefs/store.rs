//! Loads the preferences at launch, and stores every change.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use flipshift_link::PlayerSlot;

use super::Prefs;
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
    /// What the storage is known to hold, with this tab's person as the current one.
    stored: Arc<Mutex<Option<Prefs>>>,
}

#[derive(Resource)]
struct FollowedLanguage {
    chosen: Option<String>,
    in_use: String,
}

pub fn install(app: &mut App) -> Result<(), String> {
    let storage = app.world().resource::<Storage>().clone();
    let mut stored = match storage.read()?.map(|json| Prefs::read(&json)).transpose() {
        Ok(stored) => stored,
        // The profile holds the tokens for unfinished games, so it is never overwritten.
        Err(cause) => {
            storage.set_aside(&cause.to_string())?;
            app.insert_resource(DamagedProfile);
            None
        }
    };
    if let (Some(prefs), Some(slot)) = (&mut stored, storage.tab_person()) {
        prefs.switch_to(slot);
    }
    platform::use_first_language(stored.as_ref().and_then(|prefs| prefs.me.language.as_deref()));
    let launch = app.world().resource::<LaunchOptions>();
    let mut prefs = stored.unwrap_or_else(|| {
        let mut first = Prefs::new();
        first.me.reduced_motion = launch.prefers_reduced_motion;
        first
    });
    prefs.remove_expired(platform::unix_time().as_secs());
    prefs.server = launch.server.clone().or(prefs.server);
    if let Some(name) = launch.name.clone() {
        prefs.me.choose_name(name);
    }
    let store = PrefsStore { storage, stored: default() };
    store.save(&prefs);
    app.insert_resource(FollowedLanguage { chosen: prefs.me.language.clone(), in_use: language::tag() })
        .insert_resource(prefs)
        .add_systems(Update, follow_language.in_set(FrameStep::Route))
        .insert_resource(store)
        .add_systems(Update, adopt_from_another_tab.after(FrameStep::Gather).before(FrameStep::Act))
        .add_systems(Last, save_changes)
        .add_plugins(super::senses::plugin);
    Ok(())
}

impl PrefsStore {
    /// Changes the stored profile without waiting for a frame, which a hidden tab does not get. The next frame
    /// must make the same change to the resource.
    pub fn amend(&self, change: impl FnOnce(&mut Prefs)) {
        let stored = lock(&self.stored).clone();
        let Some(stored) = stored else { return };
        // Nor has a hidden tab taken in what other tabs have stored since its last frame.
        let before = self.read_shared(stored.me.slot).unwrap_or(stored);
        let mut prefs = before.clone();
        change(&mut prefs);
        if prefs != before {
            self.save(&prefs);
        }
    }

    /// What any tab has last stored, with this person as the current one unless they have been removed.
    fn read_shared(&self, slot: PlayerSlot) -> Option<Prefs> {
        let json = platform::IN_BROWSER.then(|| self.storage.read())?.ok()??;
        let mut prefs = Prefs::read(&json).ok()?;
        prefs.switch_to(slot);
        Some(prefs)
    }

    pub fn is_muted(&self) -> bool {
        lock(&self.stored).as_ref().is_some_and(|prefs| prefs.me.muted)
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
            self.storage.set_tab_person(prefs.me.slot);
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
        && let Some(theirs) = store.read_shared(prefs.me.slot)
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
    if followed.chosen != prefs.me.language {
        followed.chosen.clone_from(&prefs.me.language);
        platform::use_language(prefs.me.language.clone());
    }
    let has_changed = std::mem::replace(&mut followed.in_use, language::tag()) != followed.in_use;
    // A suggested name stays once other players may have seen it.
    if has_changed && prefs.me.has_suggested_name() && !prefs.me.name_confirmed && prefs.me.is_new {
        prefs.suggest_again();
    }
}
