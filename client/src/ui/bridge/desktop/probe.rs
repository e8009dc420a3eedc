//! Describes the screen in a file, so that the window tests can find what to click.
//!
//! It holds what a screen reader is told and the cost of each frame, and takes no input. A file beside it has the
//! samples of each track that is played.

use std::{fs, io::Write, path::PathBuf, time::Duration};

use bevy::{diagnostic::FrameCount, prelude::*, ui::UiSystems, window::WindowEvent};
use serde_json::{Value, json};

use crate::{
    platform::{FramePacer, FrameStep, LaunchOptions, Track, now},
    ui::{
        Announcement, Focus, Item, Measured, Measuring, Outline, Role, Viewport,
        label::faults::{self, Fault},
    },
};

#[derive(Resource, Default)]
struct Probe {
    path: PathBuf,
    /// Counts key presses and completed clicks.
    inputs: usize,
    announced: Vec<String>,
    /// Counts the frames in which something was drawn away from its resting place.
    displaced: usize,
    /// The time that this crate's own systems took in each frame, without Bevy's layout and drawing.
    own_micros: Vec<u64>,
    this_frame: Duration,
    timing_since: Duration,
}

pub fn plugin(app: &mut App) {
    if let Some(path) = app.world().resource::<LaunchOptions>().probe.clone() {
        app.insert_resource(Probe { path, ..default() })
            .add_systems(Update, (start_timing.before(FrameStep::Gather), stop_timing.after(FrameStep::Draw)))
            .add_systems(PostUpdate, start_timing.after(UiSystems::PostLayout).before(Measuring))
            .add_systems(
                PostUpdate,
                (stop_timing, keep_count, note_tracks, describe).chain().after(Measured),
            );
    }
}

fn start_timing(mut probe: ResMut<Probe>) {
    probe.timing_since = now();
}

fn stop_timing(mut probe: ResMut<Probe>) {
    let elapsed = now() - probe.timing_since;
    probe.this_frame += elapsed;
}

fn keep_count(
    mut probe: ResMut<Probe>,
    mut events: MessageReader<WindowEvent>,
    mut announcements: MessageReader<Announcement>,
    transforms: Query<&UiTransform, Without<ImageNode>>,
) {
    let takes_effect = |event: &&WindowEvent| match event {
        WindowEvent::KeyboardInput(key) => key.state.is_pressed(),
        WindowEvent::MouseButtonInput(button) => !button.state.is_pressed(),
        _ => false,
    };
    probe.inputs += events.read().filter(takes_effect).count();
    probe.announced.extend(announcements.read().map(|Announcement(words)| words.clone()));
    let is_displaced = |it: &UiTransform| ![Val2::px(0.0, 0.0), Val2::ZERO].contains(&it.translation);
    probe.displaced += usize::from(transforms.iter().any(is_displaced));
    let own_time = std::mem::take(&mut probe.this_frame);
    probe.own_micros.push(own_time.as_micros() as u64);
}

fn note_tracks(probe: Res<Probe>, mut tracks: MessageReader<Track>) {
    let Some(Track(Some(clip))) = tracks.read().last() else { return };
    let file = fs::OpenOptions::new().create(true).append(true).open(probe.path.with_extension("tracks"));
    let line = format!("{}\n", json!(clip.samples));
    if let Err(cause) = file.and_then(|mut file| file.write_all(line.as_bytes())) {
        error!("cannot note a track: {cause}");
    }
}

fn describe(
    probe: Res<Probe>,
    outline: Res<Outline>,
    focus: Res<Focus>,
    viewport: Res<Viewport>,
    pacer: Res<FramePacer>,
    frame: Res<FrameCount>,
    window: Single<&Window>,
    nodes: Query<&ComputedNode>,
    world: &World,
) {
    let pixel = |edge: f32| (edge * viewport.pixel_ratio).round() as i32;
    let pixels = |Rect { min, max }| [min.x, min.y, max.x, max.y].map(pixel);
    let item = |item: &Item| {
        let value = match &item.meaning.role {
            Role::Field(field) => json!(field.value),
            Role::Switch(on) | Role::Choice(on) => json!(on),
            _ => Value::Null,
        };
        let spills = nodes.get(item.entity).is_ok_and(|node| node.content_size.x > node.size.x + 1.0);
        json!({
            "label": item.meaning.label,
            "control": item.is_control(),
            "cell": item.is_cell(),
            "enabled": item.is_enabled(),
            "focused": focus.entity == Some(item.entity),
            "value": value,
            "cut": item.shortened || spills,
            "rect": pixels(item.rect),
            "visible": pixels(item.visible),
        })
    };
    let (cut, covered) =
        (faults::cut(world), if pacer.is_still() { faults::covered(world) } else { Vec::new() });
    let screen = json!({
        "title": window.title,
        "size": window.physical_size().to_array(),
        "frame": frame.0,
        "inputs": probe.inputs,
        "announced": probe.announced,
        "displaced": probe.displaced,
        "still": pacer.is_still(),
        "own_micros": probe.own_micros,
        "cut_words": cut.iter().map(|fault| &fault.shown).collect::<Vec<_>>(),
        "findings": cut.iter().chain(&covered).map(Fault::to_json).collect::<Vec<_>>(),
        "items": outline.items.iter().map(item).collect::<Vec<_>>(),
    });
    let draft = probe.path.with_extension("new");
    if let Err(cause) = fs::write(&draft, screen.to_string()).and_then(|()| fs::rename(draft, &probe.path)) {
        error!("cannot write {}: {cause}", probe.path.display());
    }
}
