//! Scrolling for what does not fit the window. A layer's scrolling areas stand side by side, and are not nested.

use std::{hash::Hash, ops::Range};

use bevy::prelude::*;

use super::{
    El, Focus, Outline, column,
    element::{Content, key_of},
    outline::rect_of,
};
use crate::{platform::FramePacer, theme::palette};

/// Space left around a control that is scrolled into view.
const MARGIN: f32 = 12.0;
/// The layout clamps any larger scroll position to the end.
pub(super) const END: f32 = 1e7;

#[derive(Component)]
pub(super) struct ScrollThumb;

#[derive(Component)]
pub(super) struct Log;

#[derive(Component)]
pub(super) struct Tracked(pub u64);

/// Which part of each [`tracked`] box is in sight, so that a long list can build only that part.
#[derive(Resource, Default)]
pub struct InSight(Vec<Sight>);

struct Sight {
    key: u64,
    entity: Entity,
    area: Entity,
    span: Range<f32>,
}

impl InSight {
    /// From where to where the scrolling area showed the box in the last layout, measured from the box's top.
    pub fn span(&self, key: impl Hash) -> Option<Range<f32>> {
        self.find(key_of(key)).map(|sight| sight.span.clone())
    }

    /// Scrolls the area that the box is in.
    pub fn scroll(world: &mut World, key: impl Hash, by: f32) {
        if let Some(area) = world.resource::<Self>().find(key_of(key)).map(|sight| sight.area) {
            scroll(world, area, by);
        }
    }

    fn find(&self, key: u64) -> Option<&Sight> {
        self.0.iter().find(|sight| sight.key == key)
    }
}

/// A box in a scrolling area that [`InSight`] knows by `key`. If it goes and returns, it is scrolled to where it was.
pub fn tracked(key: impl Hash) -> El {
    El { content: Content::Tracked(key_of(&key)), ..default() }.key(key)
}

/// Shrinks to the space there is, and scrolls `content` if that is too little.
pub fn scrolling(content: El) -> El {
    area_of(Content::Box, content)
}

/// A scrolling area that sticks to its end, unless the player has scrolled away from there.
pub fn log(content: El) -> El {
    area_of(Content::Log, content)
}

fn area_of(kind: Content, content: El) -> El {
    let shrinkable = |node: &mut Node| node.min_height = px(0);
    let area = El { content: kind, ..column(0.0) }
        .style(shrinkable)
        .style(|node| (node.overflow, node.flex_grow) = (Overflow::scroll_y(), 1.0));
    let thumb =
        El { content: Content::ScrollThumb, ..default() }.fill(palette::muted().with_alpha(0.35)).round(2.0);
    let thumb = thumb
        .style(|node| (node.position_type, node.right, node.width) = (PositionType::Absolute, px(3), px(4)));
    column(0.0).style(shrinkable).child(area.child(content.style(|node| node.flex_shrink = 0.0))).child(thumb)
}

fn hidden_height(node: &ComputedNode) -> f32 {
    ((node.content_size.y - node.size.y) * node.inverse_scale_factor).max(0.0)
}

/// The nearest area that has something to scroll. Where swipes steer a game, a `swipe` must begin inside it.
pub(super) fn area_near(world: &World, point: Vec2, swipe: bool) -> Option<Entity> {
    let outline = world.resource::<Outline>();
    let must_be_inside = swipe && outline.layer.on_direction.is_some();
    let distance = |&area: &Entity| {
        let (node, place) = world.get(area).zip(world.get(area))?;
        let rect = rect_of(node, place);
        let distance = point.distance(point.max(rect.min).min(rect.max));
        (hidden_height(node) >= 1.0 && (!must_be_inside || distance == 0.0)).then_some((area, distance))
    };
    outline.scrollers.iter().filter_map(distance).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(area, _)| area)
}

/// Returns whether the area could scroll the whole distance.
pub(super) fn scroll(world: &mut World, area: Entity, by: f32) -> bool {
    let (limit, is_log) = (world.get(area).map_or(0.0, hidden_height), world.get::<Log>(area).is_some());
    let Some(mut position) = world.get_mut::<ScrollPosition>(area) else { return false };
    let wanted = position.y.min(limit) + by;
    position.y = if is_log && wanted >= limit { END } else { wanted.clamp(0.0, limit) };
    (0.0..=limit).contains(&wanted)
}

pub(super) fn reveal_focus(
    focus: Res<Focus>,
    outline: Res<Outline>,
    mut revealed: Local<Option<(Entity, Vec2)>>,
    mut areas: Query<(&ComputedNode, &UiGlobalTransform, &mut ScrollPosition)>,
    parents: Query<&ChildOf>,
    mut pacer: ResMut<FramePacer>,
) {
    let Some(item) = outline.get(focus.entity).filter(|item| focus.visible || item.is_field()) else {
        return;
    };
    let Some(area) = parents.iter_ancestors(item.entity).find(|it| outline.scrollers.contains(it)) else {
        return;
    };
    let Ok((node, transform, mut position)) = areas.get_mut(area) else { return };
    // The control is revealed once, so that the wheel can scroll away, and again if a phone's keyboard takes space.
    let sight = Some((item.entity, node.size));
    if std::mem::replace(&mut *revealed, sight) != sight && item.visible != item.rect {
        let (area, wanted) = (rect_of(node, transform), item.rect.inflate(MARGIN));
        let by = (wanted.max.y - area.max.y).max(0.0) + (wanted.min.y - area.min.y).min(0.0);
        position.y = (position.y + by).clamp(0.0, hidden_height(node));
        pacer.draw_again();
    }
}

pub(super) fn track(
    boxes: Query<(Entity, &Tracked, &ComputedNode, &UiGlobalTransform)>,
    mut areas: Query<(&Node, &ComputedNode, &UiGlobalTransform, &mut ScrollPosition)>,
    parents: Query<&ChildOf>,
    mut in_sight: ResMut<InSight>,
    mut pacer: ResMut<FramePacer>,
) {
    for (entity, &Tracked(key), node, place) in &boxes {
        let scrolls =
            |&outer: &Entity| areas.get(outer).is_ok_and(|it| it.0.overflow.y == OverflowAxis::Scroll);
        let Some(area) = parents.iter_ancestors(entity).find(scrolls) else { continue };
        let Ok((_, area_node, area_place, mut position)) = areas.get_mut(area) else { continue };
        let (shown, top) = (rect_of(area_node, area_place), rect_of(node, place).min.y);
        let mut span = shown.min.y - top..shown.max.y - top;
        let last = in_sight.0.iter().position(|it| it.key == key).map(|at| in_sight.0.swap_remove(at));
        if last.as_ref().is_none_or(|last| last.span != span) {
            pacer.draw_again();
        }
        if let Some(last) = last.filter(|last| last.entity != entity && last.span.start > 0.0) {
            position.y += last.span.start - span.start;
            span = last.span;
        }
        in_sight.0.push(Sight { key, entity, area, span });
    }
}

pub(super) fn place_thumbs(
    mut thumbs: Query<(&ChildOf, &mut Node, &mut Visibility), With<ScrollThumb>>,
    children: Query<&Children>,
    areas: Query<&ComputedNode>,
    mut pacer: ResMut<FramePacer>,
) {
    for (parent, mut thumb, mut visibility) in &mut thumbs {
        let area = children.get(parent.parent()).ok().and_then(|siblings| areas.get(*siblings.first()?).ok());
        let Some(area) = area else { continue };
        let share = |length: f32| percent(100.0 * length / area.content_size.y.max(1.0));
        let place = (share(area.scroll_position.y), share(area.size.y));
        let shown = if hidden_height(area) >= 1.0 { Visibility::Inherited } else { Visibility::Hidden };
        if visibility.set_if_neq(shown) || shown != Visibility::Hidden && (thumb.top, thumb.height) != place {
            (thumb.top, thumb.height) = place;
            pacer.draw_again();
        }
    }
}
