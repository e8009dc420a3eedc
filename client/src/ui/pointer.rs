//! Turns presses and releases into clicks, swipes and drags.
//!
//! Bevy's own clicks need the pointer to be over an entity a frame early, which loses quick taps.

use bevy::prelude::*;
use flipshift_protocol::Direction;

use super::{Focus, Outline, Role, activation::activate, inertia, scroll, widgets::SLIDER_INSET};

/// A finger that has travelled this far is not tapping.
const DRAG_DISTANCE: f32 = 12.0;
const SWIPE_DISTANCE: f32 = 28.0;

#[derive(Resource, Default)]
pub struct Pointer {
    /// The control under the mouse, or the one that a first touch is previewing.
    pub hovered: Option<Entity>,
    mouse: Option<Vec2>,
    press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    start: Vec2,
    last: Vec2,
    touch: bool,
    target: Option<Entity>,
    /// The area that the finger is dragging.
    scrolling: Option<Entity>,
}

impl Pointer {
    /// The position of the mouse, or of a finger that is down.
    pub fn position(&self) -> Option<Vec2> {
        self.mouse.or(self.press.map(|press| press.last))
    }

    pub(super) fn pressed(&self) -> Option<Entity> {
        self.press?.target
    }

    /// The control that is pressed, unless the mouse has left it or the finger is scrolling or swiping.
    pub(super) fn held(&self) -> Option<Entity> {
        let press = self.press?;
        let is_on_it = match press.touch {
            true => press.scrolling.is_none() && press.last.distance(press.start) <= DRAG_DISTANCE,
            false => self.hovered == press.target,
        };
        press.target.filter(|_| is_on_it)
    }
}

/// Moves the slider that is being held, and returns whether there is one.
fn drag_slider(world: &mut World, at: Vec2) -> bool {
    let pressed = world.resource::<Pointer>().pressed();
    let Some(item) = world.resource::<Outline>().get(pressed) else { return false };
    let Role::Slider(_, set) = item.meaning.role.clone() else { return false };
    let track = item.rect.inflate(-SLIDER_INSET);
    set(world, ((at.x - track.min.x) / track.width().max(1.0)).clamp(0.0, 1.0));
    true
}

pub(super) fn point(world: &mut World, at: Vec2) {
    drag_slider(world, at);
    let area = world.resource::<Pointer>().press.and_then(|it| scroll::area_near(world, it.start, true));
    let mut pointer = world.resource_mut::<Pointer>();
    let Some(press) = pointer.press.as_mut().filter(|press| press.touch) else {
        pointer.mouse = Some(at);
        return;
    };
    press.scrolling = press.scrolling.or(area.filter(|_| (at.y - press.start.y).abs() > DRAG_DISTANCE));
    let moved = std::mem::replace(&mut press.last, at).y - at.y;
    if let Some(area) = press.scrolling {
        scroll::scroll(world, area, moved);
    }
}

pub(super) fn wheel(world: &mut World, by: f32) {
    let at = world.resource::<Pointer>().position().unwrap_or_default();
    if let Some(area) = scroll::area_near(world, at, false) {
        scroll::scroll(world, area, by);
    }
}

pub(super) fn fling(world: &mut World, speed: Vec2) {
    if let Some(area) = world.resource::<Pointer>().press.and_then(|press| press.scrolling) {
        inertia::begin(world, area, -speed.y);
    }
}

pub(super) fn press(world: &mut World, at: Vec2, touch: bool) {
    // A touch that stops a scrolling list must not press whatever is under it.
    let was_still = !inertia::stop(world);
    let target =
        world.resource::<Outline>().control_at(at).filter(|it| was_still && !it.fresh).map(|it| it.entity);
    let mut pointer = world.resource_mut::<Pointer>();
    pointer.mouse = (!touch).then_some(at);
    pointer.press = Some(Press { start: at, last: at, touch, target, scrolling: None });
    let mut focus = world.resource_mut::<Focus>();
    focus.visible = false;
    focus.entity = target.or(focus.entity);
    drag_slider(world, at);
}

pub(super) fn release(world: &mut World, at: Vec2) {
    let dragged = drag_slider(world, at);
    let press = world.resource_mut::<Pointer>().press.take();
    let Some(press) = press.filter(|press| press.scrolling.is_none() && !dragged) else { return };
    let outline = world.resource::<Outline>();
    let travel = at - press.start;
    match outline.layer.on_direction {
        _ if travel.length() <= SWIPE_DISTANCE => {}
        Some(on_direction) => return on_direction(direction_of(travel), false)(world),
        // A result dialog can appear under a finger that is still swiping.
        None if press.touch => return,
        None => {}
    }
    let clicked = outline.control_at(at).filter(|item| Some(item.entity) == press.target && !item.is_field());
    let clicked = clicked.map(|item| (item.entity, item.meaning.previews && press.touch));
    let previewed = world.resource_mut::<Pointer>().hovered.take();
    match clicked {
        Some((entity, true)) if previewed != Some(entity) => {
            world.resource_mut::<Pointer>().hovered = Some(entity)
        }
        Some((entity, _)) => activate(world, entity),
        None => {}
    }
}

/// Finds the hovered control again, since the screen can change under a mouse that does not move.
pub(super) fn refresh_hover(world: &mut World) {
    if let Some(at) = world.resource::<Pointer>().mouse {
        let hovered = world.resource::<Outline>().control_at(at).map(|item| item.entity);
        world.resource_mut::<Pointer>().hovered = hovered;
    }
}

fn direction_of(travel: Vec2) -> Direction {
    match (travel.x.abs() > travel.y.abs(), travel.x > 0.0, travel.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
