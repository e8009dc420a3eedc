//! Switches to the chosen language, and suggests a new name in it.

use bevy::prelude::*;

use super::{Prefs, names};
use crate::{language, platform};

impl Prefs {
    /// Online voices need consent, so the speech that a gentle game turns on sends nothing off the device.
    pub fn uses_online_voices(&self) -> bool {
        self.online_voices.unwrap_or(self.speech == Some(true))
    }
}

#[derive(Resource)]
pub struct Followed {
    chosen: Option<String>,
    in_use: String,
}

impl Followed {
    pub fn from(prefs: &Prefs) -> Self {
        Self { chosen: prefs.language.clone(), in_use: language::tag() }
    }
}

pub fn follow(mut prefs: ResMut<Prefs>, mut followed: ResMut<Followed>) {
    if followed.chosen != prefs.language {
        followed.chosen.clone_from(&prefs.language);
        platform::use_language(prefs.language.clone());
    }
    let has_changed = std::mem::replace(&mut followed.in_use, language::tag()) != followed.in_use;
    // A suggested name stays once other players may have seen it.
    if has_changed && prefs.has_suggested_name() && !prefs.name_confirmed && prefs.unfinished.is_empty() {
        prefs.name = names::suggest_name();
        prefs.suggested_name = Some(prefs.name.clone());
    }
}
