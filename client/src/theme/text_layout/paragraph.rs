//! Paints lines of text, in the direction of their script.

use bevy::prelude::*;

use super::lines::LINE_HEIGHT;
use crate::{
    platform::{Bitmap, TextLine, text},
    theme::fonts::{self, Weight},
};

/// The distance from the top of a line to its baseline, as a multiple of the font size.
const BASELINE: f32 = 0.99;

pub(super) fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFF}')
}

/// Whether all letters are right-to-left, so that a sentence which only begins with an Arabic name is not.
pub fn runs_right_to_left(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphabetic()).peekable();
    letters.peek().is_some() && letters.all(is_right_to_left)
}

/// Lines that start at the top of an area, each aligned by `justify`.
pub struct Paragraph<'a> {
    pub lines: &'a [String],
    pub weight: Weight,
    /// The font size and the area are in pixels.
    pub size: f32,
    pub area: Rect,
    pub justify: Justify,
    pub right_to_left: bool,
}

impl Paragraph<'_> {
    /// The share of the spare width that goes before a line.
    pub fn indent(&self) -> f32 {
        match self.justify {
            Justify::Center => 0.5,
            _ => f32::from(self.right_to_left && self.lines.len() > 1),
        }
    }

    pub fn paint(&self, color: Color, pixels: UVec2) -> Bitmap {
        let Self { weight, size, area, right_to_left, .. } = *self;
        let placed = self.lines.iter().enumerate().map(|(index, text)| {
            let spare = area.width() - fonts::width(text, weight, size);
            let start = Vec2::new(spare * self.indent(), (index as f32 * LINE_HEIGHT + BASELINE) * size);
            (TextLine { right_to_left, ..fonts::line(text, weight, size) }, area.min + start)
        });
        let mut bitmap = text::draw(&placed.collect::<Vec<_>>(), color, pixels);
        // Bevy blends in linear light, which makes bright letters look thicker and dark ones thinner.
        let is_bright = color.luminance() > 0.2;
        for [.., alpha] in bitmap.pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] > 0) {
            let bend = (u16::from(*alpha) * u16::from(!*alpha) / 360) as u8;
            *alpha = if is_bright { *alpha - bend } else { *alpha + bend };
        }
        bitmap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_about_an_arabic_name_still_runs_left_to_right() {
        assert!(runs_right_to_left("صباح الخير!") && runs_right_to_left("שלום 3"));
        assert!(!runs_right_to_left("عبدالرحمن's turn") && !runs_right_to_left("7 × 8"));
    }
}
