//! Updates the UI's entities to match a tree of elements, touching only what has changed.

use std::{collections::HashMap, mem, time::Duration};

use bevy::prelude::*;

use super::{
    El, Focus, Item, Outline, Pointer, Viewport,
    element::{Content, Paint},
    label,
    scroll::{END, Log, ScrollThumb, Tracked},
};
use crate::{
    platform::{FramePacer, now},
    theme::{PictureCache, palette},
};

/// How long a person needs to notice something new, and hold back a tap.
const REACTION_TIME: Duration = Duration::from_millis(600);

/// The state that was last applied to an entity.
struct Mounted {
    entity: Entity,
    since: Duration,
    node: Node,
    paint: Paint,
    content: Content,
    children: Vec<(ChildKey, Mounted)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ChildKey {
    Key(u64),
    Position(usize),
}

#[derive(Resource)]
struct Root {
    mounted: Mounted,
    pixel_ratio: f32,
}

struct Mounter<'w> {
    world: &'w mut World,
    outline: Outline,
    hovered: Option<Entity>,
    pressed: Option<Entity>,
    focus: Focus,
    pixel_ratio: f32,
    /// The pixel ratio has changed, so every picture must be painted again.
    repaint: bool,
    changed: bool,
    /// The current element is inside one that delays input and has only just appeared.
    fresh: bool,
}

pub fn mount(world: &mut World, tree: El) {
    let pixel_ratio = world.resource::<Viewport>().pixel_ratio;
    let last = world.remove_resource::<Root>();
    let pointer = world.resource::<Pointer>();
    let mut mounter = Mounter {
        outline: Outline::default(),
        hovered: pointer.hovered,
        pressed: pointer.pressed(),
        focus: *world.resource::<Focus>(),
        pixel_ratio,
        repaint: last.as_ref().is_some_and(|root| root.pixel_ratio != pixel_ratio),
        changed: false,
        fresh: false,
        world,
    };
    let mounted = mounter.update(last.map(|root| root.mounted), tree, true);
    let Mounter { outline, changed, .. } = mounter;
    world.insert_resource(Root { mounted, pixel_ratio });
    world.insert_resource(outline);
    if changed {
        // Focus and scrolling react to the new layout, which needs one more frame to show.
        world.resource_mut::<FramePacer>().draw_again();
    }
}

impl Mounter<'_> {
    fn update(&mut self, last: Option<Mounted>, mut el: El, listed: bool) -> Mounted {
        let mut mounted = self.reuse_or_spawn(last, &el);
        let entity = mounted.entity;
        if let Some(layer) = el.layer.take() {
            self.outline = Outline { layer, ..default() };
        }
        if el.node.overflow.y == OverflowAxis::Scroll {
            self.outline.scrollers.push(entity);
        }
        let lists_children = listed && el.meaning.is_none();
        let fresh_outside = self.fresh;
        if el.delays_input && now() < mounted.since + REACTION_TIME {
            self.fresh = true;
            self.world.resource_mut::<FramePacer>().draw_at(mounted.since + REACTION_TIME);
        }
        if let Some(mut meaning) = el.meaning.take().filter(|_| listed) {
            let (fresh, shortened) = (self.fresh, el.has_shortened_text());
            meaning.action.take_if(|_| fresh);
            let (key, rect) = (el.key, Rect::EMPTY);
            let item = Item { entity, key, meaning, rect, visible: rect, fresh, shortened };
            self.show_interaction(&item, &mut el.paint);
            self.outline.items.push(item);
        }
        if mounted.node != el.node {
            mounted.node = el.node.clone();
            self.insert(entity, el.node);
        }
        if mounted.paint != el.paint {
            self.paint(entity, mem::replace(&mut mounted.paint, el.paint), el.paint);
        }
        if mounted.content != el.content || self.repaint {
            self.fill(entity, &el.content);
            mounted.content = el.content;
        }
        self.update_children(&mut mounted, el.children, lists_children);
        self.fresh = fresh_outside;
        mounted
    }

    fn reuse_or_spawn(&mut self, last: Option<Mounted>, el: &El) -> Mounted {
        match last {
            Some(last) if mem::discriminant(&last.content) == mem::discriminant(&el.content) => return last,
            Some(other) => _ = self.world.despawn(other.entity),
            None => {}
        }
        let entity = self.world.spawn(Node::default()).id();
        let (node, paint, content, children) = default();
        Mounted { entity, since: now(), node, paint, content, children }
    }

    fn update_children(&mut self, parent: &mut Mounted, children: Vec<Option<El>>, listed: bool) {
        let entities =
            |parent: &Mounted| parent.children.iter().map(|(_, child)| child.entity).collect::<Vec<_>>();
        let before = entities(parent);
        let mut last: HashMap<ChildKey, Mounted> = parent.children.drain(..).collect();
        for (position, child) in children.into_iter().enumerate() {
            let Some(child) = child else { continue };
            let identity = child.key.map_or(ChildKey::Position(position), ChildKey::Key);
            parent.children.push((identity, self.update(last.remove(&identity), child, listed)));
        }
        for gone in last.into_values() {
            self.world.despawn(gone.entity);
        }
        let after = entities(parent);
        if after != before {
            self.changed = true;
            self.world.entity_mut(parent.entity).replace_children(&after);
        }
    }

    fn show_interaction(&self, item: &Item, paint: &mut Paint) {
        let (this, is_field) = (Some(item.entity), item.is_field());
        paint.focus_ring = self.focus.entity == this && (self.focus.visible || is_field);
        if item.meaning.action.is_some() && !is_field && self.hovered == this {
            paint.fill = palette::hovered(paint.fill);
            if self.pressed == this {
                paint.transform.scale *= 0.97;
            }
        }
    }

    fn paint(&mut self, entity: Entity, last: Paint, paint: Paint) {
        self.insert(entity, paint.transform);
        if (Paint { transform: paint.transform, ..last }) == paint {
            return;
        }
        let ring = if paint.focus_ring { palette::text() } else { Color::NONE };
        let outline = bevy::ui::Outline::new(px(3), px(2), ring);
        let (fill, border) = (BackgroundColor(paint.fill), BorderColor::all(paint.border));
        self.insert(entity, (fill, border, outline, ZIndex(paint.z)));
    }

    fn fill(&mut self, entity: Entity, content: &Content) {
        match content {
            Content::Box => {}
            Content::Log => self.insert(entity, (Log, ScrollPosition(Vec2::Y * END))),
            Content::Tracked(key) => self.insert(entity, Tracked(*key)),
            Content::ScrollThumb => self.insert(entity, (ScrollThumb, Visibility::Hidden)),
            Content::Text(text) => self.insert(entity, label::parts(text, self.pixel_ratio)),
            Content::Picture { picture, size, tint } => {
                let pixels = (*size * self.pixel_ratio).round().as_uvec2();
                let image = self.world.resource_scope(|world, mut pictures: Mut<PictureCache>| {
                    pictures.get(picture, pixels, &mut world.resource_mut())
                });
                let node = ImageNode { image, color: *tint, image_mode: NodeImageMode::Stretch, ..default() };
                self.insert(entity, node);
            }
        }
    }

    fn insert(&mut self, entity: Entity, bundle: impl Bundle) {
        self.changed = true;
        self.world.entity_mut(entity).insert(bundle);
    }
}
