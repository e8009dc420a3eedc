//! Text. It takes part in the layout, and is painted once that has given it its width.
//!
//! Bevy's own text puts each letter on a whole pixel, lacks the device's fonts, and would be a fifth of the
//! browser's download.

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    ui::{
        ContentSize, UiSystems,
        measurement::{AvailableSpace, Measure, MeasureArgs, NodeMeasure},
        widget::update_image_content_size_system,
    },
};

use super::element::Label;
use crate::{
    platform::Bitmap,
    theme::{
        fonts,
        lettering::{self, LINE_HEIGHT, Paragraph},
        texture,
    },
};

/// Accents and tails reach this far beyond a line, as a share of the type's size.
const OVERHANG: f32 = 0.35;
/// The layout rounds, which must not break a line that fitted. In pixels.
const ROUNDING: f32 = 1.5;

#[derive(Component, Clone)]
struct Words {
    label: Label,
    pixel_ratio: f32,
}

#[derive(Component, Default)]
struct Painted {
    /// The node's, in pixels like the next.
    width: Option<f32>,
    /// What the picture covers, from the node's corner.
    area: Rect,
}

pub(super) fn plugin(app: &mut App) {
    // Bevy takes the measure from a node whose picture is new.
    let measure = offer_measure.in_set(UiSystems::Content).after(update_image_content_size_system);
    app.add_systems(PostUpdate, (measure, paint.after(UiSystems::Layout).before(AssetEventSystems)))
        .add_systems(Last, make_room_for_ink);
}

pub(super) fn parts(label: &Label, pixel_ratio: f32) -> impl Bundle + use<> {
    let label = Label { text: fonts::readable(&label.text).into_owned(), ..label.clone() };
    let picture =
        ImageNode { image_mode: NodeImageMode::Stretch, visual_box: VisualBox::BorderBox, ..default() };
    (Words { label, pixel_ratio }, Painted::default(), picture)
}

impl Words {
    fn size(&self) -> f32 {
        self.label.size * self.pixel_ratio
    }

    /// With the width of the longest.
    fn lines(&self, width: f32) -> (Vec<String>, f32) {
        let Label { text, weight, wraps, .. } = &self.label;
        let ems = if *wraps { (width + ROUNDING) / self.size() } else { f32::MAX };
        let lines = lettering::wrap(text, *weight, ems).0;
        let widest = lines.iter().map(|line| lettering::wrapped_width(line, *weight)).fold(0.0, f32::max);
        (lines, widest * self.size())
    }

    fn paint(&self, width: f32) -> (Bitmap, Rect) {
        let (Label { text, weight, color, justify, .. }, size) = (&self.label, self.size());
        let ((lines, widest), margin) = (self.lines(width), (size * OVERHANG).ceil());
        let right_to_left = lettering::runs_right_to_left(text);
        let paragraph = Paragraph {
            lines: &lines,
            weight: *weight,
            size,
            area: Rect::EMPTY,
            justify: *justify,
            right_to_left,
        };
        let corner = Vec2::X * (width - widest).max(0.0) * paragraph.indent();
        let ink =
            Rect::from_corners(corner, corner + Vec2::new(widest, lines.len() as f32 * LINE_HEIGHT * size));
        let area = Rect::from_corners(ink.min.floor(), ink.max.ceil()).inflate(margin);
        let scale = (Bitmap::LARGEST_SIDE as f32 / area.size().max_element()).min(1.0);
        let within = Rect::from_corners((ink.min - area.min) * scale, (ink.max - area.min) * scale);
        let paragraph = Paragraph { size: size * scale, area: within, ..paragraph };
        (paragraph.paint(*color, (area.size() * scale).as_uvec2()), area)
    }
}

/// All in pixels.
impl Measure for Words {
    fn measure(&mut self, room: MeasureArgs<'_>) -> Vec2 {
        let given = room.resolve_width().effective;
        let width = given.unwrap_or(match room.available_width {
            AvailableSpace::Definite(width) => width,
            AvailableSpace::MinContent => 4.0 * self.size(),
            AvailableSpace::MaxContent => f32::MAX / 4.0,
        });
        let (lines, widest) = self.lines(width);
        let taken = if widest <= width + ROUNDING { widest.min(width) } else { widest };
        Vec2::new(given.unwrap_or(taken), lines.len() as f32 * LINE_HEIGHT * self.size()).ceil()
    }
}

fn offer_measure(mut labels: Query<(&Words, &mut ContentSize), Changed<Words>>) {
    for (words, mut content) in &mut labels {
        content.set(NodeMeasure::Custom(Box::new(words.clone())));
    }
}

fn paint(
    mut labels: Query<(&Words, &ComputedNode, &mut Painted, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (words, node, mut painted, mut picture) in &mut labels {
        if painted.width != Some(node.size.x) {
            let (bitmap, area) = words.paint(node.size.x);
            *painted = Painted { width: Some(node.size.x), area };
            picture.bypass_change_detection().image = images.add(texture(bitmap));
        }
    }
}

/// Bevy stretches a picture over its node. This holds only for the drawing: the next layout undoes it.
fn make_room_for_ink(mut labels: Query<(&Painted, &mut ComputedNode, &mut UiGlobalTransform)>) {
    for (Painted { area, .. }, mut node, mut place) in &mut labels {
        let off_centre = area.center() - std::mem::replace(&mut node.size, area.size()) / 2.0;
        *place = (**place * bevy::math::Affine2::from_translation(off_centre)).into();
    }
}
