//! Scrolling for what does not fit a small window. A layer has at most one scrolling area.

use bevy::prelude::*;

use super::{El, Focus, Outline, column, element::Content, outline::rect_of};
use crate::{platform::FramePacer, theme::palette};

/// Space left around a control that is scrolled into view.
const MARGIN: f32 = 12.0;
/// The layout clamps any larger scroll position to the end.
pub(super) const END: f32 = 1e7;

#[derive(Component)]
pub(super) struct ScrollThumb;

#[derive(Component)]
pub(super) struct Log;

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

/// Where swipes steer a game, only a swipe that begins inside the scrolling area scrolls it.
pub(super) fn can_scroll(world: &World, from: Vec2) -> bool {
    let outline = world.resource::<Outline>();
    let mut areas = outline.scrollers.iter().filter_map(|&area| world.get(area).zip(world.get(area)));
    areas.any(|(node, place)| {
        hidden_height(node) >= 1.0
            && (outline.layer.on_direction.is_none() || rect_of(node, place).contains(from))
    })
}

/// Returns whether the area could scroll the whole distance.
pub(super) fn scroll(world: &mut World, by: f32) -> bool {
    let Some(&area) = world.resource::<Outline>().scrollers.last() else { return false };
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
    mut pacer: ResMut<FramePacer>,
) {
    let focused = outline.get(focus.entity).filter(|item| focus.visible || item.is_field());
    let Some((item, &area)) = focused.zip(outline.scrollers.last()) else { return };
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
