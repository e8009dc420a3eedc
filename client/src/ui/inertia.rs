//! Inertial scrolling: a list that was flung keeps moving and slows down, as on a phone.

use std::time::Duration;

use bevy::prelude::*;

use super::{Outline, scroll};
use crate::platform::{FramePacer, now};

/// A list loses two thirds of its speed in this time.
const DRAG_SECONDS: f32 = 0.325;
/// Both speeds are in viewport units per second.
const SLOWEST: f32 = 60.0;
const FASTEST: f32 = 5000.0;

#[derive(Resource)]
pub(super) struct Inertia {
    area: Entity,
    speed: f32,
    since: Duration,
}

pub(super) fn begin(world: &mut World, area: Entity, speed: f32) {
    if speed.abs() > 2.0 * SLOWEST {
        world.insert_resource(Inertia { area, speed: speed.clamp(-FASTEST, FASTEST), since: now() });
    }
}

/// Returns whether a list was moving.
pub(super) fn stop(world: &mut World) -> bool {
    world.remove_resource::<Inertia>().is_some()
}

pub(super) fn advance(world: &mut World) {
    let Some(Inertia { area, speed, since }) = world.remove_resource() else { return };
    let time = now();
    let left = speed * (-(time - since).as_secs_f32() / DRAG_SECONDS).exp();
    let is_same_list = world.resource::<Outline>().scrollers.contains(&area);
    if is_same_list && scroll::scroll(world, area, (speed - left) * DRAG_SECONDS) && left.abs() > SLOWEST {
        world.insert_resource(Inertia { area, speed: left, since: time });
        world.resource_mut::<FramePacer>().draw_again();
    }
}
