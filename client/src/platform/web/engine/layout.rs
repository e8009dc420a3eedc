//! Does what Bevy's `UiPlugin` does, except for text, and only in frames that need it.
//!
//! Bevy's layout visits every node several times even if none has changed. In most frames of an animation only a few
//! transforms have, and then only those nodes and their contents are placed again.

use bevy::{
    app::Propagate,
    math::Affine2,
    prelude::*,
    text::FontCx,
    ui::{
        ContentSize, UiSystems, ui_layout_system,
        ui_surface::UiSurface,
        update::{propagate_ui_target_cameras, update_clipping_system},
    },
};

/// Whether this frame has changed more than transforms.
#[derive(Resource, Default)]
struct IsStale(bool);

pub fn plugin(app: &mut App) {
    use UiSystems::{Content, Layout, PostLayout, Prepare, Propagate};
    let is_stale = |stale: Res<IsStale>| stale.0;
    let lay_out = (propagate_ui_target_cameras, share_target, ui_layout_system).chain().run_if(is_stale);
    app.init_resource::<UiSurface>()
        .init_resource::<UiScale>()
        .init_resource::<FontCx>()
        .init_resource::<IsStale>()
        .configure_sets(PostUpdate, (Prepare, Propagate, Content, Layout, PostLayout).chain())
        .add_systems(PostUpdate, (find_changes, lay_out, follow_transforms).chain().in_set(Layout))
        .add_systems(PostUpdate, update_clipping_system.run_if(is_stale).in_set(PostLayout));
}

/// Looks at all that Bevy's layout reads, but for transforms.
fn find_changes(
    changed: Query<
        (),
        Or<(
            Changed<Node>,
            Changed<ContentSize>,
            Changed<Children>,
            Changed<ScrollPosition>,
            Changed<Outline>,
        )>,
    >,
    mut removed: RemovedComponents<Node>,
    (camera, scale): (Single<&Camera>, Res<UiScale>),
    mut last_size: Local<Option<UVec2>>,
    mut stale: ResMut<IsStale>,
) {
    let size = camera.physical_viewport_size();
    let is_resized = std::mem::replace(&mut *last_size, size) != size || scale.is_changed();
    stale.0 = removed.read().count() > 0 || is_resized || !changed.is_empty();
}

/// A page has one canvas, so every node has the root's target.
fn share_target(
    root: Single<&Propagate<ComputedUiRenderTargetInfo>>,
    mut nodes: Query<&mut ComputedUiRenderTargetInfo>,
) {
    for mut target in &mut nodes {
        target.set_if_neq(root.0);
    }
}

/// Places nodes as Bevy's layout would. That includes those that were moved after the last layout, as labels are.
fn follow_transforms(
    mut nodes: ParamSet<(
        Query<Entity, Or<(Changed<UiTransform>, Changed<UiGlobalTransform>)>>,
        Query<(&mut ComputedNode, &mut UiGlobalTransform)>,
    )>,
    styles: Query<(&Node, &UiTransform, &ComputedUiRenderTargetInfo, Option<&ChildOf>, Option<&Children>)>,
    mut surface: ResMut<UiSurface>,
    mut stale: ResMut<IsStale>,
) {
    if stale.0 {
        return;
    }
    let mut waiting: Vec<Entity> = nodes.p0().iter().collect();
    let mut places = nodes.p1();
    while let Some(entity) = waiting.pop() {
        let Ok((style, transform, target, parent, children)) = styles.get(entity) else { continue };
        let Ok((layout, _)) = surface.get_layout(entity, true) else { continue };
        let size = Vec2::new(layout.size.width, layout.size.height);
        let (outer, inset) = match parent.and_then(|parent| places.get(parent.parent()).ok()) {
            Some((node, place)) => (**place, node.scroll_position + node.size / 2.0),
            None => (Affine2::IDENTITY, Vec2::ZERO),
        };
        let mut own = transform.compute_affine(target.scale_factor(), size, target.physical_size().as_vec2());
        own.translation += Vec2::new(layout.location.x, layout.location.y) + size / 2.0 - inset;
        if let Ok((mut node, mut place)) = places.get_mut(entity) {
            (node.size, *place) = (size, (outer * own).into());
        }
        // The area to which it clips its contents has moved with it.
        stale.0 |= !style.overflow.is_visible();
        waiting.extend(children.into_iter().flatten());
    }
}
