//! As little of Bevy as lays out and draws a UI. Whatever else is named here is downloaded by every guest,
//! and set up before their first frame.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{HierarchyPropagatePlugin, PanicHandlerPlugin, PropagateSet},
    camera::{CameraPlugin, CameraUpdateSystems},
    core_pipeline::Core2d,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    log::{Level, LogPlugin},
    mesh::skinning::SkinnedMeshInverseBindposes,
    prelude::*,
    render::{
        RenderApp,
        camera::CameraRenderGraph,
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::RenderPassDescriptor,
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        view::{ExtractedView, ViewTarget},
    },
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    text::FontCx,
    time::TimePlugin,
    ui::{
        ComputedStackIndex, UiStack, UiSystems, ui_layout_system,
        ui_surface::UiSurface,
        update::{propagate_ui_target_cameras, update_clipping_system},
    },
    ui_render::{TransparentUi, UiCameraView, UiRenderPlugin},
    winit::WinitPlugin,
};

use crate::platform::{renderer, windows};

pub fn install(app: &mut App, window: Window) {
    app.add_plugins((PanicHandlerPlugin, LogPlugin { level: Level::WARN, ..default() }))
        .add_plugins((TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, InputPlugin))
        .add_plugins((windows(window), AccessibilityPlugin, AssetPlugin::default(), WinitPlugin::default()))
        .add_plugins((renderer(), ImagePlugin::default(), CameraPlugin, layout, drawing))
        // The renderer looks for these, though there never are any.
        .init_asset::<Mesh>()
        .init_asset::<SkinnedMeshInverseBindposes>()
        .init_asset::<TextureAtlasLayout>();
}

/// Bevy's `UiPlugin`, without its text.
fn layout(app: &mut App) {
    use UiSystems::{Content, Layout, PostLayout, Prepare, Propagate};
    let propagating = (
        PropagateSet::<ComputedUiTargetCamera>::default(),
        PropagateSet::<ComputedUiRenderTargetInfo>::default(),
    );
    app.init_resource::<UiSurface>()
        .init_resource::<UiScale>()
        .init_resource::<UiStack>()
        .init_resource::<FontCx>()
        .configure_sets(
            PostUpdate,
            (CameraUpdateSystems, Prepare, Propagate, Content, Layout, PostLayout).chain(),
        )
        .configure_sets(PostUpdate, propagating.in_set(Propagate))
        .add_plugins(HierarchyPropagatePlugin::<ComputedUiTargetCamera>::new(PostUpdate))
        .add_plugins(HierarchyPropagatePlugin::<ComputedUiRenderTargetInfo>::new(PostUpdate))
        .add_systems(
            PostUpdate,
            (propagate_ui_target_cameras.in_set(Prepare), ui_layout_system.in_set(Layout)),
        )
        .add_systems(PostUpdate, (update_clipping_system.in_set(PostLayout), stack));
}

/// Numbers the nodes from the back to the front.
fn stack(
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    children: Query<&Children>,
    heights: Query<&ZIndex>,
    mut places: Query<&mut ComputedStackIndex>,
) {
    let (mut waiting, mut next): (Vec<Entity>, _) = (roots.iter().collect(), 0);
    while let Some(node) = waiting.pop() {
        places.get_mut(node).into_iter().for_each(|mut place| place.0 = next);
        next += 1;
        let mut inside: Vec<Entity> = children.get(node).into_iter().flatten().copied().collect();
        inside.sort_by_key(|&child| heights.get(child).map_or(0, |height| height.0));
        waiting.extend(inside.into_iter().rev());
    }
}

/// In place of Bevy's core pipeline, which would draw off screen, and then need a second shader to show that.
fn drawing(app: &mut App) {
    app.add_plugins(UiRenderPlugin)
        .register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(Core2d))
        .sub_app_mut(RenderApp)
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events)
        .add_systems(RenderGraph, draw_on_canvas.in_set(RenderGraphSystems::Render));
}

fn draw_on_canvas(world: &World, camera: Single<(&ViewTarget, &UiCameraView)>) -> Result {
    let (target, &UiCameraView(view)) = *camera;
    let phases = world.resource::<ViewSortedRenderPhases<TransparentUi>>();
    let phase = world.get::<ExtractedView>(view).and_then(|view| phases.get(&view.retained_view_entity));
    let Some(phase) = phase else { return Ok(()) };
    let canvas = target.out_texture_color_attachment(Some(world.resource::<ClearColor>().0.into()));
    if canvas.is_some() {
        let device = world.resource::<RenderDevice>();
        let mut encoder = device.create_command_encoder(&default());
        let pass =
            encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &[canvas], ..default() });
        phase.render(&mut TrackedRenderPass::new(device, pass), world, view)?;
        world.resource::<RenderQueue>().submit([encoder.finish()]);
    }
    Ok(())
}
