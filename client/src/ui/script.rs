//! Labels in scripts that the game's own font lacks. They take part in the layout like any text, and are
//! painted once it has given them their width.

use bevy::{
    prelude::*,
    ui::{
        ContentSize, UiSystems,
        measurement::{AvailableSpace, Measure, MeasureArgs, NodeMeasure},
    },
};

use super::element::Label;
use crate::{
    platform::Pace,
    theme::{
        fonts,
        lettering::{self, LINE_HEIGHT, Paragraph},
        texture,
    },
};

/// Accents and tails reach this far beyond a line, as a share of the type's size.
const OVERHANG: f32 = 0.4;

#[derive(Component, Clone)]
struct Script {
    label: Label,
    pixel_ratio: f32,
}

/// Beside the entity with the [`Script`], since only one with no children is measured.
#[derive(Component)]
struct Canvas {
    entity: Entity,
    /// The width that it was last painted for.
    painted: Option<f32>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint.after(UiSystems::PostLayout).before(super::Measuring));
}

pub(super) fn set(entity: EntityWorldMut, label: &Label, pixel_ratio: f32) {
    let label = Label { text: fonts::readable(&label.text).into_owned(), ..label.clone() };
    let (script, mut content) = (Script { label, pixel_ratio }, ContentSize::default());
    content.set(NodeMeasure::Custom(Box::new(script.clone())));
    let (frame, parts) =
        (entity.id(), entity.get::<Children>().and_then(|it| Some([*it.first()?, *it.get(1)?])));
    let world = entity.into_world_mut();
    let [measured, canvas] = parts.unwrap_or_else(|| {
        let nodes = [
            Node { align_self: AlignSelf::Stretch, ..default() },
            Node { position_type: PositionType::Absolute, ..default() },
        ];
        nodes.map(|node| world.spawn((node, ChildOf(frame))).id())
    });
    world.entity_mut(measured).insert((script, content, Canvas { entity: canvas, painted: None }));
}

impl Script {
    fn size(&self) -> f32 {
        self.label.size * self.pixel_ratio
    }

    fn lines(&self, width: f32) -> Vec<String> {
        // The layout rounds, and words are measured one by one, neither of which may break a line that fitted.
        let ems = if self.label.wraps { (width + 2.0) / self.size() * 1.02 } else { f32::MAX };
        lettering::wrap(&self.label.text, self.label.weight, ems).0
    }
}

/// All in pixels.
impl Measure for Script {
    fn measure(&mut self, room: MeasureArgs<'_>) -> Vec2 {
        let given = room.resolve_width().effective;
        let width = given.unwrap_or(match room.available_width {
            AvailableSpace::Definite(width) => width,
            AvailableSpace::MinContent => 4.0 * self.size(),
            AvailableSpace::MaxContent => f32::MAX / 4.0,
        });
        let lines = self.lines(width);
        let widest =
            lines.iter().map(|line| fonts::device_width(line, self.label.weight)).fold(0.0, f32::max);
        Vec2::new(given.unwrap_or(widest * self.size()), lines.len() as f32 * LINE_HEIGHT * self.size())
            .ceil()
    }
}

fn paint(
    mut labels: Query<(&Script, &ComputedNode, &mut Canvas)>,
    mut images: ResMut<Assets<Image>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (script, node, mut canvas) in &mut labels {
        if canvas.painted.replace(node.size.x) == Some(node.size.x) {
            continue;
        }
        let (Label { text, weight, color, justify, .. }, size) = (&script.label, script.size());
        let (lines, margin) = (&script.lines(node.size.x), (size * OVERHANG).ceil());
        let area = Rect::from_corners(Vec2::splat(margin), margin + node.size);
        let right_to_left = lettering::runs_right_to_left(text);
        let bitmap = Paragraph { lines, weight: *weight, size, area, justify: *justify, right_to_left }
            .paint(*color, (area.max + margin).ceil().as_uvec2());
        let [left, width, height] = [-margin, bitmap.size.x as f32, bitmap.size.y as f32]
            .map(|pixels| px(pixels / script.pixel_ratio));
        let picture = (
            Node { position_type: PositionType::Absolute, left, top: left, width, height, ..default() },
            ImageNode { image: images.add(texture(bitmap)), image_mode: NodeImageMode::Stretch, ..default() },
        );
        commands.entity(canvas.entity).insert(picture);
        pace.draw_again();
    }
}
