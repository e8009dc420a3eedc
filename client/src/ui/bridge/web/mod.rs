//! The browser's bridge: page events, and real elements over the canvas.

mod input;
mod mirror;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, mirror::plugin));
}
