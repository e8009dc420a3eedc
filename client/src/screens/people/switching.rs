//! Hands the device to another person.

use crate::{platform::UnsavedChanges, screens::prelude::*};

/// Makes a person the current one, and runs `next` as them. It asks first if the last one's work could be lost.
pub fn switch_then(slot: PlayerSlot, next: Action) -> Action {
    action(move |prefs: Res<Prefs>, unsaved: Res<UnsavedChanges>, mut commands: Commands| {
        let go = both(edit(move |prefs: &mut Prefs| prefs.switch_to(slot)), next.clone());
        // Another tab may have removed them, and `next` must not run as someone else.
        if prefs.person(slot).is_none() {
            return;
        }
        commands.run(if unsaved.0 && slot != prefs.me.slot { ask_first(go) } else { go });
    })
}

fn ask_first(go: Action) -> Action {
    dialog::open(move |prefs: Res<Prefs>| {
        let consequence = t!("switch-unsaved", name = &prefs.me.name);
        (t!("switch-title"), confirm::stay_or(consequence, t!("switch-anyway"), go.clone()))
    })
}
