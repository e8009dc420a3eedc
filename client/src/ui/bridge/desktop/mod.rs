//! The desktop's bridge: window events, Bevy's text editor and AccessKit.

mod accessibility;
mod input;
mod probe;
mod text_fields;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, text_fields::plugin, accessibility::plugin, probe::plugin));
}
