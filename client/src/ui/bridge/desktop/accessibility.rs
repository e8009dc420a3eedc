//! Gives the outline and the announcements to screen readers, through AccessKit.

use std::time::Duration;

use accesskit::{Action, Live, Node as AccessNode, Role as AccessRole, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    prelude::*,
    text::EditableText,
};

use crate::{
    platform::{FramePacer, FrameStep, now},
    ui::{Announcement, Input, Item, Measured, Outline, Role},
};

/// Bevy does not wake for a screen reader's requests, so they are polled while one is running.
const POLL: Duration = Duration::from_millis(150);

#[derive(Component)]
struct LiveRegion;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((LiveRegion, AccessibilityNode(live_region(""))));
    let is_listening = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(Update, take_requests.in_set(FrameStep::Gather)).add_systems(
        PostUpdate,
        (describe, announce).in_set(Measured).before(AccessibilitySystems::Update).run_if(is_listening),
    );
}

/// Every UI entity gets a node, because only then does the tree keep the reading order.
fn describe(world: &mut World) {
    let mut entities = world.query_filtered::<(Entity, Option<&ChildOf>, Has<EditableText>, Option<&AccessibilityNode>), With<Node>>();
    let outline = world.resource::<Outline>();
    let described = entities.iter(world).map(|(entity, parent, is_editor, last)| {
        // A field's editor has the focus, so the editor's node describes the field.
        let item = match is_editor {
            true => outline.get(parent.map(ChildOf::parent)),
            false => outline.get(Some(entity)).filter(|item| !item.is_field()),
        };
        let mut node = item.map_or_else(|| AccessNode::new(AccessRole::GenericContainer), node_for);
        last.and_then(|last| last.bounds()).into_iter().for_each(|bounds| node.set_bounds(bounds));
        last.and_then(|last| last.transform()).into_iter().for_each(|&it| node.set_transform(it));
        (entity, AccessibilityNode(node))
    });
    let described: Vec<_> = described.collect();
    world.insert_batch(described);
    world.resource_mut::<FramePacer>().draw_at(now() + POLL);
}

fn node_for(item: &Item) -> AccessNode {
    let mut node = AccessNode::new(match item.meaning.role {
        Role::Text => AccessRole::Label,
        Role::Heading => AccessRole::Heading,
        Role::Button | Role::System(_) | Role::Cell => AccessRole::Button,
        Role::Switch(_) => AccessRole::Switch,
        Role::Choice(_) => AccessRole::RadioButton,
        Role::Field(_) => AccessRole::TextInput,
        Role::Slider(..) => AccessRole::Slider,
    });
    node.set_label(item.meaning.label.as_str());
    match &item.meaning.role {
        Role::Text => node.set_value(item.meaning.label.as_str()),
        Role::Field(field) => node.set_value(field.value.as_str()),
        Role::Slider(share, _) => node.set_numeric_value(f64::from(share * 100.0)),
        Role::Switch(on) | Role::Choice(on) => node.set_toggled(Toggled::from(*on)),
        _ => {}
    }
    if item.is_control() {
        node.add_action(Action::Focus);
        if item.is_enabled() { node.add_action(Action::Click) } else { node.set_disabled() }
    }
    node
}

fn live_region(words: &str) -> AccessNode {
    let mut node = AccessNode::new(AccessRole::Label);
    node.set_live(Live::Polite);
    node.set_value(words);
    node
}

fn announce(
    mut announcements: MessageReader<Announcement>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
) {
    let words: Vec<&str> = announcements.read().map(|Announcement(words)| words.as_str()).collect();
    if !words.is_empty() {
        region.0 = live_region(&words.join(" "));
    }
}

fn take_requests(mut requests: MessageReader<ActionRequest>, mut inputs: MessageWriter<Input>) {
    inputs.write_batch(requests.read().filter_map(|request| {
        let entity = Entity::try_from_bits(request.target_node.0)?;
        match request.action {
            Action::Click => Some(Input::Activate(entity)),
            Action::Focus => Some(Input::Focus(entity)),
            _ => None,
        }
    }));
}
