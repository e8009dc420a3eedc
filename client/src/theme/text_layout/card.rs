//! Fits text onto a card.

use std::sync::Arc;

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    lines::{Breaks, LINE_HEIGHT, wrap},
    paragraph::{Paragraph, is_right_to_left},
};
use crate::{
    platform::Bitmap,
    theme::{
        fonts::{self, Weight},
        memo::Memo,
        palette,
    },
};

/// On a card, a word is broken rather than made smaller than this.
const SMALLEST_UNBROKEN: f32 = 10.5;
const LARGEST_BROKEN: f32 = 14.0;
const SMALLEST: f32 = 9.0;
const SIZE_STEP: f32 = 0.94;

/// A text that is laid out as large as a card allows.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct CardText {
    lines: Vec<String>,
    /// The font size in thousandths of the card's width, so that it holds at any pixel ratio.
    size: u32,
    right_to_left: bool,
    /// The text is cut short, or too small for most eyes.
    pub needs_enlarging: bool,
}

impl CardText {
    const WEIGHT: Weight = Weight::Bold;

    pub fn of(text: &str, card: Vec2) -> Arc<Self> {
        static SET: Memo<(String, UVec2), Arc<CardText>> = Memo::new();
        SET.get((text.to_owned(), card.as_uvec2()), || Arc::new(Self::lay_out(&fonts::readable(text), card)))
    }

    fn lay_out(text: &str, card: Vec2) -> Self {
        let room = (card - (card.x * 0.14).max(4.0)).max(Vec2::ONE);
        let most_lines = |size: f32| ((room.y / (size * LINE_HEIGHT)) as usize).max(1);
        let sizes = |from: f32, to: f32| {
            std::iter::successors(Some(from), |size| Some(size * SIZE_STEP))
                .take_while(move |&size| size >= to)
        };
        let attempt = |size: f32| {
            let (lines, breaks) = wrap(text, Self::WEIGHT, room.x / size);
            (lines.len() <= most_lines(size)).then_some((lines, size, breaks))
        };
        let whole = |size| attempt(size).filter(|it| it.2 == Breaks::Nowhere);
        // One or two characters may be huge, but words that large would dwarf those on the next card.
        let largest = room.min_element() * if text.graphemes(true).nth(2).is_none() { 0.62 } else { 0.3 };
        // Chinese and Japanese can break anywhere, so one line is tried first to keep a short word whole.
        let in_one_line = sizes(largest, card.x / 5.5).filter(|_| !text.contains(' '));
        let in_one_line = in_one_line.filter_map(whole).find(|(lines, ..)| lines.len() == 1);
        let smallest = SMALLEST_UNBROKEN.max(card.x / 11.0).min(largest);
        let from = LARGEST_BROKEN.max(card.x / 9.0).min(largest.max(SMALLEST));
        let fitted = in_one_line
            .or_else(|| sizes(largest, smallest).find_map(whole))
            .or_else(|| sizes(from, smallest).filter_map(attempt).min_by_key(|it| (it.2, it.0.len())))
            .or_else(|| sizes(smallest.max(SMALLEST), SMALLEST).find_map(attempt))
            .map(|(lines, size, _)| (lines, size, false));
        let (lines, size, is_cut) = fitted.unwrap_or_else(|| {
            let mut lines = wrap(text, Self::WEIGHT, room.x / SMALLEST).0;
            lines.truncate(most_lines(SMALLEST));
            if let Some(last) = lines.last_mut() {
                let cut = format!("{}…", last.trim_end_matches('-'));
                *last = fonts::fit(&cut, Self::WEIGHT, SMALLEST, room.x);
            }
            (lines, SMALLEST, true)
        });
        let right_to_left = text.chars().find(|c| c.is_alphabetic()).is_some_and(is_right_to_left);
        let needs_enlarging = is_cut || size < SMALLEST_UNBROKEN;
        Self { lines, size: (1000.0 * size / card.x.max(1.0)) as u32, right_to_left, needs_enlarging }
    }

    pub fn paint(&self, pixels: UVec2) -> Bitmap {
        let (card, lines, right_to_left) = (pixels.as_vec2(), &self.lines, self.right_to_left);
        let size = self.size as f32 * card.x / 1000.0;
        let area = Rect::from_center_size(card / 2.0, card.with_y(lines.len() as f32 * LINE_HEIGHT * size));
        let text =
            Paragraph { lines, weight: Self::WEIGHT, size, area, justify: Justify::Center, right_to_left };
        text.paint(palette::INK, pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE_CARD: Vec2 = Vec2::new(76.0, 92.0);

    #[test]
    fn a_long_word_is_broken_between_syllables_and_a_short_one_never() {
        assert_eq!(CardText::of("Hund", PHONE_CARD).lines, ["Hund"]);
        assert_eq!(CardText::of("Geschwindigkeit", PHONE_CARD).lines, ["Geschwin-", "digkeit"]);
        let longer = CardText::of("Geschwindigkeitsbegrenzung", PHONE_CARD);
        assert_eq!(longer.lines, ["Geschwin-", "digkeitsbe-", "grenzung"]);
        let long = CardText::of("Donaudampfschifffahrtsgesellschaft", PHONE_CARD);
        assert_eq!(long.lines.concat().replace('-', ""), "Donaudampfschifffahrtsgesellschaft");
    }

    #[test]
    fn any_text_stays_on_any_card_and_says_if_it_was_cut() {
        let essay = "a bundle of leafy birch twigs ".repeat(16);
        let texts =
            ["7 × 8", "W", "会う", "おはようございます", "صباح الخير", "สวัสดีตอนเช้าครับ", "👨‍👩‍👧 family", &essay];
        let cards = [30.0, 76.0, 300.0].map(|width| Vec2::new(width, width * 1.2));
        for (text, card) in texts.into_iter().flat_map(|text| cards.map(|card| (text, card))) {
            let set = CardText::of(text, card);
            let size = set.size as f32 * card.x / 1000.0;
            let widest = set.lines.iter().map(|line| fonts::ems(line, Weight::Bold)).fold(0.0, f32::max);
            let height = set.lines.len() as f32 * LINE_HEIGHT * size;
            assert!(widest * size <= card.x && height <= card.y, "{set:?}");
            assert!(set.paint(card.as_uvec2()).pixels.chunks(4).any(|it| it[3] > 128), "{text} is blank");
        }
        let cut = CardText::of(&essay, PHONE_CARD);
        assert!(cut.needs_enlarging && cut.lines.last().unwrap().ends_with('…'));
        assert!(!CardText::of(&essay, Vec2::new(300.0, 380.0)).needs_enlarging);
    }
}
