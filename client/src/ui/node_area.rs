//! Where the last layout put each entity, in the units of the [`Viewport`](super::Viewport), and in which order.

use bevy::{prelude::*, ui::CalculatedClip};

use super::{Outline, outline::rect_of};
use crate::platform::sort_by_key;

pub fn ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    let parent = |&entity: &Entity| world.get(entity).map(ChildOf::parent);
    std::iter::successors(Some(entity), parent).skip(1)
}

/// Every node, from the back to the front. The page has no `UiStack` that would say.
pub fn in_drawing_order(world: &World) -> Vec<Entity> {
    let root =
        world.resource::<Outline>().items.first().and_then(|item| ancestors(world, item.entity).last());
    let (mut order, mut waiting) = (Vec::new(), Vec::from_iter(root));
    while let Some(entity) = waiting.pop() {
        order.push(entity);
        let first = waiting.len();
        waiting.extend(world.get::<Children>(entity).into_iter().flatten());
        sort_by_key(&mut waiting[first..], |&child| world.get::<ZIndex>(child).map_or(0, |z| z.0));
        waiting[first..].reverse();
    }
    order
}

pub fn whole_rect(world: &World, entity: Entity) -> Rect {
    world.get(entity).zip(world.get(entity)).map(|(node, place)| rect_of(node, place)).unwrap_or_default()
}

/// The part that is not scrolled out of sight.
pub fn visible_rect(world: &World, entity: Entity) -> Rect {
    let whole = whole_rect(world, entity);
    let Some((CalculatedClip { clip }, node)) = world.get(entity).zip(world.get::<ComputedNode>(entity))
    else {
        return whole;
    };
    whole.intersect(Rect {
        min: clip.min * node.inverse_scale_factor,
        max: clip.max * node.inverse_scale_factor,
    })
}
