//! What differs between a desktop window and a browser's page. Both export the same names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::{prelude::*, render::RenderPlugin, window::ExitCondition};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

fn engine(window: Window) -> bevy::app::PluginGroupBuilder {
    let windows = WindowPlugin {
        primary_window: Some(Window { title: "Flipshift".into(), ..window }),
        // A host is asked first.
        close_when_requested: false,
        exit_condition: ExitCondition::OnAllClosed,
        ..default()
    };
    // With frames drawn on demand, one that is drawn without its pipelines would stay on screen.
    DefaultPlugins.set(windows).set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}
