//! Only the parts of Bevy that lay out a UI. Every guest downloads and sets up whatever is added here.
//!
//! Bevy's renderer and window library would double the download. The UI is only rounded boxes and pictures, so
//! `quads` lists those, `painter` draws them, and `frames` schedules the drawing.

pub mod frames;
pub mod overlays;
mod painter;
mod quads;
mod surface;

use bevy::{
    app::{HierarchyPropagatePlugin, PanicHandlerPlugin, PropagateSet},
    prelude::*,
    text::FontCx,
    ui::{
        UiSystems, ui_layout_system,
        ui_surface::UiSurface,
        update::{propagate_ui_target_cameras, update_clipping_system},
    },
    window::WindowCloseRequested,
};

pub fn plugin(app: &mut App) {
    tracing_wasm::set_as_global_default();
    _ = tracing_log::LogTracer::init();
    app.add_plugins((PanicHandlerPlugin, AssetPlugin::default()))
        .init_asset::<Image>()
        .add_message::<WindowCloseRequested>()
        .add_plugins((frames::plugin, surface::plugin, layout));
}

/// Does what Bevy's `UiPlugin` does, except for text.
fn layout(app: &mut App) {
    use UiSystems::{Content, Layout, PostLayout, Prepare, Propagate};
    app.init_resource::<UiSurface>()
        .init_resource::<UiScale>()
        .init_resource::<FontCx>()
        .configure_sets(PostUpdate, (Prepare, Propagate, Content, Layout, PostLayout).chain())
        .configure_sets(PostUpdate, PropagateSet::<ComputedUiTargetCamera>::default().in_set(Propagate))
        .configure_sets(PostUpdate, PropagateSet::<ComputedUiRenderTargetInfo>::default().in_set(Propagate))
        .add_plugins(HierarchyPropagatePlugin::<ComputedUiTargetCamera>::new(PostUpdate))
        .add_plugins(HierarchyPropagatePlugin::<ComputedUiRenderTargetInfo>::new(PostUpdate))
        .add_systems(PostUpdate, propagate_ui_target_cameras.in_set(Prepare))
        .add_systems(PostUpdate, ui_layout_system.in_set(Layout))
        .add_systems(PostUpdate, update_clipping_system.in_set(PostLayout));
}
