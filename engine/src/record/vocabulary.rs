//! What a version of the server knows, so that the nodes of a cluster store only what all can read.

use std::collections::BTreeSet;

use flipshift_protocol::Settings;
use serde::{Deserialize, Serialize};

use crate::games::{Action, RulesVersion};

/// The first release tells nobody what it knows, so this list stands for it, and never changes.
const FIRST_RELEASE: [&str; 17] = [
    "rules 1",
    "mode memory",
    "mode shift",
    "mode 2048",
    "setting pairs",
    "setting reveal_ms",
    "setting again_on_match",
    "setting size",
    "setting again_on_merge",
    "setting start",
    "setting turn_seconds",
    "action flip",
    "action shift",
    "action end_reveal",
    "action time_out",
    "action resign",
    "action stand_in",
];

/// A new mode, setting or action is refused even by a single server until it is listed here.
const ADDED_SINCE: [&str; 14] = [
    "action too_long",
    "setting deck",
    "setting duplicate",
    "setting minutes",
    "action time_up",
    "action close",
    "setting look_seconds",
    "setting pairs_stay",
    "setting together",
    "setting head_start",
    "setting undo",
    "action end_look",
    "action undo",
    "action finish",
];

/// Versions of the rules, modes, settings and actions, each under the name that it is stored by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vocabulary(BTreeSet<String>);

impl Vocabulary {
    /// That of a node which does not say.
    pub fn of_first_release() -> Self {
        Self(FIRST_RELEASE.map(String::from).into())
    }

    /// That of this program.
    pub fn own() -> Self {
        let Self(mut words) = Self::of_first_release();
        words.extend(ADDED_SINCE.map(String::from));
        words.extend(RulesVersion::ALL.map(rules_word));
        Self(words)
    }

    /// What both know.
    pub fn shared_with(mut self, other: &Self) -> Self {
        self.0.retain(|word| other.0.contains(word));
        self
    }

    /// The first part of `settings` that is not known, such as `setting pairs`.
    pub fn lacks(&self, settings: &Settings) -> Option<String> {
        let stored = serde_json::to_value(settings).expect("settings have only string keys");
        let fields = stored.as_object().into_iter().flat_map(|fields| fields.keys());
        let mut words = fields.map(|field| match field.as_str() {
            "mode" => format!("mode {}", settings.rules.mode()),
            setting => format!("setting {setting}"),
        });
        words.find(|word| !self.0.contains(word))
    }

    /// Whether a game's record may hold this kind of action.
    pub fn has(&self, action: Action) -> bool {
        let stored = serde_json::to_value(action).expect("actions have only string keys");
        let kind = stored.as_str().or_else(|| Some(stored.as_object()?.keys().next()?));
        kind.is_some_and(|kind| self.0.contains(&format!("action {kind}")))
    }

    /// The version of the rules for a game that starts now.
    pub fn newest_rules(&self) -> RulesVersion {
        let known = |version: &RulesVersion| self.0.contains(&rules_word(*version));
        RulesVersion::ALL.into_iter().rfind(known).unwrap_or(RulesVersion::V1)
    }
}

fn rules_word(version: RulesVersion) -> String {
    format!("rules {}", version.number())
}
