//! Only the parts of Bevy that lay out a UI. Every guest downloads and sets up whatever is added here.
//!
//! Bevy's renderer and window library would double the download. The UI is only rounded boxes and pictures, so
//! `quads` lists those, `painter` draws them, and `frames` schedules the drawing.

mod batches;
pub mod frames;
mod gl;
mod layout;
mod painter;
pub mod pictures;
mod quads;
mod surface;
mod textures;

use bevy::{app::PanicHandlerPlugin, prelude::*, window::WindowCloseRequested};

pub fn plugin(app: &mut App) {
    app.add_plugins(PanicHandlerPlugin).add_message::<WindowCloseRequested>().add_plugins((
        frames::plugin,
        surface::plugin,
        layout::plugin,
    ));
}
