//! Choosing a look, from a small picture of each.

use crate::{
    screens::prelude::*,
    theme::{Look, table},
};

const GAP: f32 = 6.0;

/// `None` follows the device. A choice plays a sound of its look.
pub fn choices_of(chosen: Option<Look>, width: f32) -> El {
    let each = ((width + GAP) / 4.0 - GAP - 12.0).floor();
    let size = Vec2::new(each, (each * 0.8).round());
    let all = [None].into_iter().chain(Look::ALL.map(Some)).map(|look| {
        let title = look.map_or_else(|| t!("look-of-device"), Look::title);
        let choose = both(edit(move |prefs: &mut Prefs| prefs.me.look = look), sound());
        choice(&title, look == chosen, choose)
            .pad(2.0, 4.0)
            .child(picture(table::preview(look), size))
            .child(frame::choice_label(title, 13.0, TWO_NOTES))
    });
    choices(all).gap(GAP)
}

fn sound() -> Action {
    std::sync::Arc::new(|world| _ = world.write_message(Sound::Pair { run: 3, is_local: false }))
}
