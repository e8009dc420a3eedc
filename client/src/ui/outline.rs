//! Everything on the top layer that can be read or used, in reading order.

use std::hash::Hash;

use bevy::{prelude::*, ui::CalculatedClip};

use super::{
    Layer, Role,
    element::{Semantics, key_of},
};

#[derive(Resource, Default)]
pub struct Outline {
    pub items: Vec<Item>,
    pub(super) layer: Layer,
    pub(super) scrollers: Vec<Entity>,
}

pub struct Item {
    pub entity: Entity,
    pub(super) key: Option<u64>,
    pub meaning: Semantics,
    /// The item's area, in the units of the [`Viewport`](super::Viewport).
    pub rect: Rect,
    /// The part that is not scrolled out of sight.
    pub visible: Rect,
    /// The item has only just appeared, and takes no input yet.
    pub(super) fresh: bool,
    /// Some of the item's text is cut short.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub(super) shortened: bool,
}

impl Item {
    pub fn is_control(&self) -> bool {
        !matches!(self.meaning.role, Role::Text | Role::Heading)
    }

    pub fn is_cell(&self) -> bool {
        matches!(self.meaning.role, Role::Cell)
    }

    pub fn is_field(&self) -> bool {
        matches!(self.meaning.role, Role::Field(_))
    }

    pub fn is_enabled(&self) -> bool {
        self.meaning.action.is_some() || matches!(self.meaning.role, Role::Field(_) | Role::Slider(..))
    }
}

impl Outline {
    pub fn get(&self, entity: Option<Entity>) -> Option<&Item> {
        self.items.iter().find(|item| Some(item.entity) == entity)
    }

    pub fn controls(&self) -> impl DoubleEndedIterator<Item = &Item> {
        self.items.iter().filter(|item| item.is_control())
    }

    pub fn has_key(&self, entity: Option<Entity>, key: impl Hash) -> bool {
        self.get(entity).is_some_and(|item| item.key == Some(key_of(key)))
    }

    pub fn control_at(&self, point: Vec2) -> Option<&Item> {
        self.controls().rfind(|item| item.visible.contains(point))
    }
}

pub(super) fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    let scale = node.inverse_scale_factor;
    Rect::from_center_size(transform.translation * scale, node.size * scale)
}

pub(super) fn measure(
    mut outline: ResMut<Outline>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>)>,
) {
    for item in &mut outline.items {
        let Ok((node, transform, clip)) = nodes.get(item.entity) else { continue };
        let scale = node.inverse_scale_factor;
        item.rect = rect_of(node, transform);
        item.visible = clip.map_or(item.rect, |CalculatedClip { clip }| {
            item.rect.intersect(Rect { min: clip.min * scale, max: clip.max * scale })
        });
    }
}
