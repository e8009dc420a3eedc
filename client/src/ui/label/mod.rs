//! Text nodes, which are measured during layout and painted once their width is known.
//!
//! Bevy's own text puts each letter on a whole pixel, lacks the device's fonts, and would be a fifth of the
//! browser's download.

pub(super) mod faults;
mod wrapping;

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    ui::{
        ContentSize, UiSystems,
        measurement::{AvailableSpace, Measure, MeasureArgs, NodeMeasure},
        widget::update_image_content_size_system,
    },
};

use wrapping::{ROUNDING, SMALLEST_FITTED, WrappedText};

use super::label_style::Label;
use crate::{
    platform::{
        Bitmap, hyphens,
        pictures::{TextureNode, Textures},
    },
    theme::{
        fonts,
        text_layout::{self, LINE_HEIGHT, Missing, Paragraph},
        texture,
    },
};

/// Accents and descenders reach this far beyond a line, as a share of the font size.
const OVERHANG: f32 = 0.35;

#[derive(Component, Clone)]
pub(super) struct Words {
    pub label: Label,
    pixel_ratio: f32,
}

#[derive(Component, Default)]
pub(super) struct Painted {
    /// The node's width when it was painted, in pixels.
    width: Option<f32>,
    /// The area that the picture covers, in pixels from the node's corner.
    area: Rect,
    /// The area that its lines take, likewise.
    ink: Rect,
    /// What is left of the text, if it is not whole.
    cut_to: Option<String>,
    is_too_wide: bool,
}

pub(super) fn plugin(app: &mut App) {
    // Bevy replaces the measure of a node whose picture is new, so ours is set afterwards.
    let measure = set_measure.in_set(UiSystems::Content).after(update_image_content_size_system);
    app.add_systems(PostUpdate, (measure, paint.after(UiSystems::Layout).before(AssetEventSystems)))
        .add_systems(Last, resize_to_picture);
    #[cfg(target_arch = "wasm32")]
    app.add_systems(PostUpdate, faults::report.after(paint).after(super::Measured));
}

pub(super) fn parts(label: &Label, pixel_ratio: f32) -> impl Bundle + use<> {
    let label = Label { text: fonts::readable(&label.text).into_owned(), ..label.clone() };
    let picture =
        TextureNode { image_mode: NodeImageMode::Stretch, visual_box: VisualBox::BorderBox, ..default() };
    (Words { label, pixel_ratio }, Painted::default(), picture)
}

impl Words {
    fn size(&self) -> f32 {
        self.label.size * self.pixel_ratio
    }

    fn narrowest(&self) -> f32 {
        let Label { text, weight, max_height, .. } = &self.label;
        match max_height {
            Some(_) => text_layout::longest_word(text, *weight) * SMALLEST_FITTED * self.pixel_ratio,
            None => 4.0 * self.size(),
        }
    }

    fn paint(&self, width: f32) -> (Bitmap, Painted) {
        let &Label { ref text, weight, color, justify, .. } = &self.label;
        let wrapped = WrappedText::of(&self.label, self.pixel_ratio, width, Missing::Fetch);
        let (widest, WrappedText { lines, size, is_cut, .. }) = (wrapped.widest(), wrapped);
        let margin = (size * OVERHANG).ceil();
        let right_to_left = text_layout::runs_right_to_left(text);
        let paragraph = Paragraph { lines: &lines, weight, size, area: Rect::EMPTY, justify, right_to_left };
        let corner = Vec2::X * (width - widest).max(0.0) * paragraph.indent();
        let ink =
            Rect::from_corners(corner, corner + Vec2::new(widest, lines.len() as f32 * LINE_HEIGHT * size));
        let area = Rect::from_corners(ink.min.floor(), ink.max.ceil()).inflate(margin);
        let scale = (Bitmap::LARGEST_SIDE as f32 / area.size().max_element()).min(1.0);
        let within = Rect::from_corners((ink.min - area.min) * scale, (ink.max - area.min) * scale);
        let paragraph = Paragraph { size: size * scale, area: within, ..paragraph };
        let cut_to = (is_cut || self.label.original.is_some()).then(|| lines.join(" "));
        let painted =
            Painted { width: Some(width), area, ink, cut_to, is_too_wide: widest > width + ROUNDING };
        (paragraph.paint(color, (area.size() * scale).as_uvec2()), painted)
    }
}

/// All lengths here are in pixels.
impl Measure for Words {
    fn measure(&mut self, room: MeasureArgs<'_>) -> Vec2 {
        let given = room.resolve_width().effective;
        let width = given.unwrap_or(match room.available_width {
            AvailableSpace::Definite(width) => width,
            AvailableSpace::MinContent => self.narrowest(),
            AvailableSpace::MaxContent => f32::MAX / 4.0,
        });
        let wrapped = WrappedText::of(&self.label, self.pixel_ratio, width, Missing::Skip);
        let widest = wrapped.widest();
        let taken = if widest <= width + ROUNDING { widest.min(width) } else { widest };
        let mut height = wrapped.lines.len() as f32 * LINE_HEIGHT * wrapped.size;
        // The layout may keep this height for a column that something else makes wider.
        if given.is_none() && room.available_width == AvailableSpace::MinContent {
            height = height.max(LINE_HEIGHT * self.size());
        }
        Vec2::new(given.unwrap_or(taken), height).ceil()
    }
}

fn set_measure(mut labels: Query<(Ref<Words>, &mut ContentSize, &mut Painted)>, mut revision: Local<usize>) {
    let has_new_patterns = std::mem::replace(&mut *revision, hyphens::revision()) != *revision;
    for (words, mut content, mut painted) in &mut labels {
        if words.is_changed() || has_new_patterns {
            content.set(NodeMeasure::Custom(Box::new(Words::clone(&words))));
            painted.width = None;
        }
    }
}

fn paint(
    mut labels: Query<(&Words, &ComputedNode, &mut Painted, &mut TextureNode)>,
    mut textures: ResMut<Textures>,
) {
    for (words, node, mut painted, mut picture) in &mut labels {
        if painted.width != Some(node.size.x) {
            let bitmap;
            (bitmap, *painted) = words.paint(node.size.x);
            picture.bypass_change_detection().image = texture(bitmap, &mut textures);
        }
    }
}

/// Bevy stretches a picture over its node, so the node is resized to the picture. The next layout undoes that.
fn resize_to_picture(mut labels: Query<(&Painted, &mut ComputedNode, &mut UiGlobalTransform)>) {
    for (Painted { area, .. }, mut node, mut place) in &mut labels {
        let off_centre = area.center() - std::mem::replace(&mut node.size, area.size()) / 2.0;
        *place = (**place * bevy::math::Affine2::from_translation(off_centre)).into();
    }
}
