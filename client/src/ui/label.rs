//! Text nodes, which are measured during layout and painted once their width is known.
//!
//! Bevy's own text puts each letter on a whole pixel, lacks the device's fonts, and would be a fifth of the
//! browser's download.

use std::iter::successors;

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    ui::{
        ContentSize, UiSystems,
        measurement::{AvailableSpace, Measure, MeasureArgs, NodeMeasure},
        widget::update_image_content_size_system,
    },
};

use super::label_style::Label;
use crate::{
    platform::{
        Bitmap,
        pictures::{TextureNode, Textures},
    },
    theme::{
        fonts::{self, Weight},
        text_layout::{self, Breaks, LINE_HEIGHT, Paragraph},
        texture,
    },
};

/// Accents and descenders reach this far beyond a line, as a share of the font size.
const OVERHANG: f32 = 0.35;
/// A tolerance in pixels, so that the layout's rounding does not break a line that fitted.
const ROUNDING: f32 = 1.5;
const SMALLEST_FITTED: f32 = 11.0;
/// Text with a maximum height shrinks to this share of its size before it takes a second line.
const SOONER_THAN_WRAP: f32 = 0.85;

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
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub is_cut: bool,
}

/// Text that is wrapped to some width. Its size is in pixels.
struct WrappedText {
    lines: Vec<String>,
    breaks: Breaks,
    size: f32,
    weight: Weight,
    is_cut: bool,
}

impl WrappedText {
    fn widest(&self) -> f32 {
        let widths = self.lines.iter().map(|line| text_layout::wrapped_width(line, self.weight));
        widths.fold(0.0, f32::max) * self.size
    }
}

pub(super) fn plugin(app: &mut App) {
    // Bevy replaces the measure of a node whose picture is new, so ours is set afterwards.
    let measure = set_measure.in_set(UiSystems::Content).after(update_image_content_size_system);
    app.add_systems(PostUpdate, (measure, paint.after(UiSystems::Layout).before(AssetEventSystems)))
        .add_systems(Last, resize_to_picture);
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

    fn wrap(&self, width: f32) -> WrappedText {
        let Label { text, weight, wraps, size, max_height, wraps_first, .. } = &self.label;
        let at = |size: f32| {
            let ems = if *wraps { (width + ROUNDING) / (size * self.pixel_ratio) } else { f32::MAX };
            let (lines, breaks) = text_layout::wrap(text, *weight, ems);
            WrappedText { lines, breaks, size: size * self.pixel_ratio, weight: *weight, is_cut: false }
        };
        let Some(height) = *max_height else { return at(*size) };
        let down_to = |least: f32| {
            successors(Some(*size), |size| Some(size - 1.0)).take_while(move |&it| it >= least).map(at)
        };
        let most_lines =
            |it: &WrappedText| ((height * self.pixel_ratio / (it.size * LINE_HEIGHT)) as usize).max(1);
        let is_whole = |it: &WrappedText| it.breaks == Breaks::Nowhere && it.lines.len() <= most_lines(it);
        let least_in_one_line = if *wraps_first { *size } else { size * SOONER_THAN_WRAP };
        let in_one_line = down_to(SMALLEST_FITTED.max(least_in_one_line)).find(|it| it.lines.len() == 1);
        in_one_line.or_else(|| down_to(SMALLEST_FITTED).find(is_whole)).unwrap_or_else(|| {
            let mut smallest = at(SMALLEST_FITTED.min(*size));
            let kept = most_lines(&smallest);
            if smallest.lines.len() > kept {
                let rest = smallest.lines.split_off(kept - 1).join(" ");
                smallest.lines.push(fonts::fit(&rest, *weight, smallest.size, width));
                smallest.is_cut = true;
            }
            smallest
        })
    }

    fn narrowest(&self) -> f32 {
        let Label { text, weight, max_height, .. } = &self.label;
        match max_height {
            Some(_) => text_layout::longest_word(text, *weight) * SMALLEST_FITTED * self.pixel_ratio,
            None => 4.0 * self.size(),
        }
    }

    fn paint(&self, width: f32) -> (Bitmap, Painted) {
        let (&Label { ref text, weight, color, justify, .. }, wrapped) = (&self.label, self.wrap(width));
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
        let is_cut = is_cut || self.label.shortened || widest > width + ROUNDING;
        let painted = Painted { width: Some(width), area, is_cut };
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
        let wrapped = self.wrap(width);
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

fn set_measure(mut labels: Query<(&Words, &mut ContentSize), Changed<Words>>) {
    for (words, mut content) in &mut labels {
        content.set(NodeMeasure::Custom(Box::new(words.clone())));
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
