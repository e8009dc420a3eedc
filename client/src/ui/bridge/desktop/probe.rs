//! Describes the screen in a file, so that the window tests can find what to click.
//!
//! It holds what a screen reader is told and the cost of each frame, and takes no input.

use std::{fs, path::PathBuf};

use bevy::{diagnostic::FrameCount, prelude::*, window::WindowEvent};
use serde_json::{Value, json};

use super::stopwatch::{self, Stopwatch, Timed};
use crate::{
    platform::{FramePacer, LaunchOptions},
    ui::{
        Announcement, Focus, Item, Outline, Role, Viewport,
        label::{Painted, Words},
        outline::rect_of,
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
    own_micros: Vec<u64>,
}

pub fn plugin(app: &mut App) {
    if let Some(path) = app.world().resource::<LaunchOptions>().probe.clone() {
        app.insert_resource(Probe { path, ..default() })
            .add_plugins(stopwatch::plugin)
            .add_systems(PostUpdate, (keep_count, describe).chain().after(Timed));
    }
}

fn keep_count(
    mut probe: ResMut<Probe>,
    mut events: MessageReader<WindowEvent>,
    mut announcements: MessageReader<Announcement>,
    stopwatch: Res<Stopwatch>,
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
    probe.own_micros.push(stopwatch.this_frame.as_micros() as u64);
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
    labels: Query<(Entity, &Words, &Painted)>,
    (places, parents): (Query<(&Node, &ComputedNode, &UiGlobalTransform)>, Query<&ChildOf>),
) {
    let pixels = |rect: Rect| {
        [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
            .map(|edge| (edge * viewport.pixel_ratio).round() as i32)
    };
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
    let rect = |entity| places.get(entity).map_or(Rect::EMPTY, |(_, node, place)| rect_of(node, place));
    let scrolls = |entity| places.get(entity).is_ok_and(|(node, ..)| node.overflow.y == OverflowAxis::Scroll);
    let spills = |label| {
        let boxes = parents.iter_ancestors(label).take_while(|&outer| !scrolls(outer)).map(rect);
        let leaves = |outer: Rect| outer.union(rect(label).inflate(-2.0)) != outer;
        boxes.filter(|outer| !outer.is_empty()).any(leaves)
    };
    let cut = labels.iter().filter(|&(label, _, painted)| {
        painted.is_cut || !rect(label).inflate(-2.0).is_empty() && spills(label)
    });
    let screen = json!({
        "title": window.title,
        "size": window.physical_size().to_array(),
        "frame": frame.0,
        "inputs": probe.inputs,
        "announced": probe.announced,
        "displaced": probe.displaced,
        "still": pacer.is_still(),
        "own_micros": probe.own_micros,
        "cut_words": cut.map(|(_, words, _)| &words.label.text).collect::<Vec<_>>(),
        "items": outline.items.iter().map(item).collect::<Vec<_>>(),
    });
    let draft = probe.path.with_extension("new");
    if let Err(cause) = fs::write(&draft, screen.to_string()).and_then(|()| fs::rename(draft, &probe.path)) {
        error!("cannot write {}: {cause}", probe.path.display());
    }
}
