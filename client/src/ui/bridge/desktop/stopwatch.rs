//! Times this crate's own systems in each frame, without Bevy's layout and drawing, for the probe.

use std::time::{Duration, Instant};

use bevy::{prelude::*, ui::UiSystems};

use crate::{
    platform::FrameStep,
    ui::{Measured, Measuring},
};

#[derive(Resource, Default)]
pub struct Stopwatch {
    pub this_frame: Duration,
    running_since: Option<Instant>,
}

/// Systems after this set see the whole frame's time on the stopwatch.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timed;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>()
        .add_systems(Update, ((reset, start).chain().before(FrameStep::Gather), stop.after(FrameStep::Draw)))
        .add_systems(
            PostUpdate,
            (start.after(UiSystems::PostLayout).before(Measuring), stop.after(Measured).in_set(Timed)),
        );
}

fn reset(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.this_frame = Duration::ZERO;
}

fn start(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.running_since = Some(Instant::now());
}

fn stop(mut stopwatch: ResMut<Stopwatch>) {
    let ran = stopwatch.running_since.take().map_or(Duration::ZERO, |since| since.elapsed());
    stopwatch.this_frame += ran;
}
