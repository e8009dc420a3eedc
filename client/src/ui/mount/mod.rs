//! Updates the UI's entities to match a tree of elements, touching only what has changed.

#[cfg(test)]
mod tests;

use std::{mem, time::Duration};

use bevy::prelude::*;

use super::{
    El, Focus, Item, Layer, Outline, Pointer, Viewport,
    element::{Content, Lazy, Paint, Semantics},
    label,
    scroll::{END, Log, ScrollThumb, Tracked},
};
use crate::{
    platform::{FramePacer, now},
    theme::{Look, PictureNode, palette},
};

/// How long a person needs to notice something new, and hold back a tap.
const REACTION_TIME: Duration = Duration::from_millis(600);

/// A lazy view may read the language, which is not among its inputs. So it is built again this often while something
/// moves, and in every frame in which nothing does.
const LONGEST_REUSE: Duration = Duration::from_millis(250);

/// An entity, with the element that last described it.
struct Mounted {
    entity: Entity,
    key: ChildKey,
    since: Duration,
    node: Box<Node>,
    paint: Paint,
    /// The paint that the entity has, with the marks of the pointer and the focus.
    shown: Paint,
    content: Content,
    meaning: Option<Semantics>,
    layer: Option<Layer>,
    delays_input: bool,
    children: Vec<Mounted>,
    lazy: Option<Box<dyn Lazy>>,
}

impl Mounted {
    fn spawn(world: &mut World, key: ChildKey) -> Self {
        let (entity, since) = (world.spawn(Node::default()).id(), now());
        let (node, paint, shown, content, meaning, layer, delays_input, children, lazy) = default();
        Self { entity, key, since, node, paint, shown, content, meaning, layer, delays_input, children, lazy }
    }

    fn has_shortened_text(&self) -> bool {
        matches!(&self.content, Content::Text(label) if label.original.is_some())
            || self.children.iter().any(Self::has_shortened_text)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ChildKey {
    Key(u64),
    Position(usize),
}

#[derive(Resource, Default)]
struct Root {
    mounted: Option<Mounted>,
    pixel_ratio: f32,
    look: Look,
    /// When every lazy view was last built.
    built: Duration,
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
    reuses_lazy: bool,
    changed: bool,
}

pub fn mount(world: &mut World, tree: El) {
    let pixel_ratio = world.resource::<Viewport>().pixel_ratio;
    let last = mem::take(&mut *world.get_resource_or_init::<Root>());
    let mut root = last.mounted.unwrap_or_else(|| Mounted::spawn(world, ChildKey::Position(0)));
    let look = *world.resource::<Look>();
    let repaint = last.pixel_ratio != pixel_ratio;
    let is_moving = !world.resource::<FramePacer>().is_still();
    let reuses_lazy = is_moving && !repaint && look == last.look && now() < last.built + LONGEST_REUSE;
    let pointer = world.resource::<Pointer>();
    let mut mounter = Mounter {
        outline: Outline::default(),
        hovered: pointer.hovered,
        pressed: pointer.held(),
        focus: *world.resource::<Focus>(),
        pixel_ratio,
        repaint,
        reuses_lazy,
        changed: false,
        world,
    };
    mounter.update(&mut root, tree);
    mounter.list(&mut root, true, false);
    let Mounter { outline, changed, .. } = mounter;
    let built = if reuses_lazy { last.built } else { now() };
    *world.resource_mut() = Root { mounted: Some(root), pixel_ratio, look, built };
    *world.resource_mut() = outline;
    if changed {
        // Focus and scrolling react to the new layout, which needs one more frame to show.
        world.resource_mut::<FramePacer>().draw_again();
    }
}

impl Mounter<'_> {
    fn update(&mut self, mounted: &mut Mounted, el: El) {
        let El { node, paint, content, meaning, layer, delays_input, mut children, lazy, key: _ } = el;
        if mounted.node != node {
            self.insert(mounted.entity, Node::clone(&node));
            mounted.node = node;
        }
        if mounted.content != content || self.repaint {
            self.fill(mounted.entity, &content);
            mounted.content = content;
        }
        (mounted.paint, mounted.meaning) = (paint, meaning);
        (mounted.layer, mounted.delays_input) = (layer, delays_input);
        if mounted.meaning.is_none() {
            self.paint(mounted, paint);
        }
        let (last, is_only_child) = (mounted.lazy.take(), children.is_empty());
        if let Some(lazy) = lazy {
            if self.reuses_lazy && is_only_child && last.as_deref().is_some_and(|last| lazy.is_same(last)) {
                mounted.lazy = last;
                return;
            }
            children.push(Some(lazy.build()));
            mounted.lazy = is_only_child.then_some(lazy);
        }
        self.update_children(mounted, children);
    }

    /// Moves the child that each element describes to the front, so that the rest are those that have gone.
    fn update_children(&mut self, parent: &mut Mounted, children: Vec<Option<El>>) {
        let (mounted, mut count, mut differ) = (&mut parent.children, 0, false);
        for (position, child) in children.into_iter().enumerate() {
            let Some(child) = child else { continue };
            let key = child.key.map_or(ChildKey::Position(position), ChildKey::Key);
            let kind = mem::discriminant(&child.content);
            let is_same = |it: &Mounted| it.key == key && mem::discriminant(&it.content) == kind;
            let ahead = mounted[count..].iter().position(is_same);
            if ahead != Some(0) {
                differ = true;
                let found = ahead.map_or(mounted.len(), |ahead| count + ahead);
                if ahead.is_none() {
                    mounted.push(Mounted::spawn(self.world, key));
                }
                mounted.swap(count, found);
            }
            self.update(&mut mounted[count], child);
            count += 1;
        }
        if differ || count < mounted.len() {
            for gone in mounted.drain(count..) {
                self.world.despawn(gone.entity);
            }
            let entities: Vec<Entity> = mounted.iter().map(|child| child.entity).collect();
            self.world.entity_mut(parent.entity).replace_children(&entities);
            self.changed = true;
        }
    }

    /// Adds an element and its contents to the outline. It is `fresh` inside one that delays input and has only just
    /// appeared.
    fn list(&mut self, mounted: &mut Mounted, listed: bool, mut fresh: bool) {
        let entity = mounted.entity;
        if let Some(layer) = &mounted.layer {
            self.outline = Outline { layer: layer.clone(), ..default() };
        }
        if mounted.node.overflow.y == OverflowAxis::Scroll {
            self.outline.scrollers.push(entity);
        }
        if mounted.delays_input && now() < mounted.since + REACTION_TIME {
            fresh = true;
            self.world.resource_mut::<FramePacer>().draw_at(mounted.since + REACTION_TIME);
        }
        if let Some(meaning) = &mounted.meaning {
            let mut paint = mounted.paint;
            if listed {
                let (mut meaning, shortened) = (meaning.clone(), mounted.has_shortened_text());
                meaning.action.take_if(|_| fresh);
                let key = if let ChildKey::Key(key) = mounted.key { Some(key) } else { None };
                let rect = Rect::EMPTY;
                let item = Item { entity, key, meaning, rect, visible: rect, fresh, shortened };
                self.show_interaction(&item, &mounted.node, &mut paint);
                self.outline.items.push(item);
            }
            self.paint(mounted, paint);
        }
        for child in &mut mounted.children {
            self.list(child, listed && mounted.meaning.is_none(), fresh);
        }
    }

    fn show_interaction(&self, item: &Item, node: &Node, paint: &mut Paint) {
        let (this, is_field) = (Some(item.entity), item.is_field());
        paint.focus_ring = self.focus.entity == this && (self.focus.visible || is_field);
        if item.meaning.action.is_some() && !is_field {
            if self.pressed == this {
                let mut el = El { node: Box::new(node.clone()), paint: *paint, ..default() };
                el.show_pressed();
                *paint = el.paint;
            } else if self.hovered == this {
                paint.fill = palette::hovered(paint.fill);
            }
        }
    }

    fn paint(&mut self, mounted: &mut Mounted, paint: Paint) {
        if mounted.shown == paint {
            return;
        }
        let (entity, last) = (mounted.entity, mem::replace(&mut mounted.shown, paint));
        self.insert(entity, paint.transform);
        if (Paint { transform: paint.transform, ..last }) == paint {
            return;
        }
        self.insert(entity, (BackgroundColor(paint.fill), BorderColor::all(paint.border), ZIndex(paint.z)));
        // A new outline needs a new layout.
        if paint.focus_ring || last.focus_ring {
            let ring = if paint.focus_ring { palette::text() } else { Color::NONE };
            self.insert(entity, bevy::ui::Outline::new(px(3), px(2), ring));
        }
    }

    fn fill(&mut self, entity: Entity, content: &Content) {
        match content {
            Content::Box => {}
            Content::Log => self.insert(entity, (Log, ScrollPosition(Vec2::Y * END))),
            Content::Tracked(key) => self.insert(entity, Tracked(*key)),
            Content::ScrollThumb => self.insert(entity, (ScrollThumb, Visibility::Hidden)),
            Content::Text(text) => self.insert(entity, label::parts(text, self.pixel_ratio)),
            &Content::Picture { ref picture, size, tint } => {
                let (picture, pixel_ratio) = (picture.clone(), self.pixel_ratio);
                self.insert(entity, PictureNode { picture, size, pixel_ratio, tint });
            }
        }
    }

    fn insert(&mut self, entity: Entity, bundle: impl Bundle) {
        self.changed = true;
        self.world.entity_mut(entity).insert(bundle);
    }
}
