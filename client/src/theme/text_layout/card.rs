//! Fits text onto a card.

use std::sync::Arc;

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    breaks::{Break, Missing},
    lines::{LINE_HEIGHT, Wrapped, wrap},
    paragraph::{Paragraph, is_right_to_left},
};
use crate::{
    platform::{Bitmap, hyphens},
    theme::{
        fonts::{self, Weight},
        memo::Memo,
        palette,
    },
};

/// On a card, a word is hyphenated rather than made smaller than this.
const SMALLEST_UNBROKEN: f32 = 10.5;
const LARGEST_BROKEN: f32 = 14.0;
const SMALLEST: f32 = 9.0;
/// A word that cannot be hyphenated is still better whole, beside a magnifier, than cut short.
const SMALLEST_UNCUT: f32 = 7.0;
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

    /// Words are hyphenated only by the rules of the `language` with this tag, or at their own soft hyphens.
    pub fn of(text: &str, language: Option<&str>, card: Vec2) -> Arc<Self> {
        type Key = (String, Option<String>, UVec2, usize);
        static SET: Memo<Key, Arc<CardText>> = Memo::new();
        let text = fonts::readable(text);
        let key = (text.to_string(), language.map(str::to_owned), card.as_uvec2(), hyphens::revision());
        SET.get(key, || Arc::new(Self::lay_out(&text, language, card)))
    }

    fn lay_out(text: &str, language: Option<&str>, card: Vec2) -> Self {
        let room = (card - (card.x * 0.14).max(4.0)).max(Vec2::ONE);
        let most_lines = |size: f32| ((room.y / (size * LINE_HEIGHT)) as usize).max(1);
        let sizes = |from: f32, to: f32| {
            std::iter::successors(Some(from), |size| Some(size * SIZE_STEP))
                .take_while(move |&size| size >= to)
        };
        let syllables = |word: &str| Break::at_syllables(word, language, Missing::Fetch);
        let attempt = |size: f32, breaks: &dyn Fn(&str) -> Vec<Break>| {
            let Wrapped { lines, overflows } = wrap(text, Self::WEIGHT, room.x / size, breaks);
            (!overflows && lines.len() <= most_lines(size)).then_some((lines, size))
        };
        let whole = |size| attempt(size, &Break::nowhere);
        let hyphenated = |size| attempt(size, &syllables);
        // One or two characters may be huge, but words that large would dwarf those on the next card.
        let largest = room.min_element() * if text.graphemes(true).nth(2).is_none() { 0.62 } else { 0.3 };
        // Chinese and Japanese can break anywhere, so one line is tried first to keep a short word whole.
        let in_one_line = sizes(largest, card.x / 5.5).filter(|_| !text.contains(' '));
        let in_one_line = in_one_line.filter_map(whole).find(|(lines, ..)| lines.len() == 1);
        let smallest = SMALLEST_UNBROKEN.max(card.x / 11.0).min(largest);
        let from = LARGEST_BROKEN.max(card.x / 9.0).min(largest.max(SMALLEST));
        let fitted = in_one_line
            .or_else(|| sizes(largest, smallest).find_map(whole))
            .or_else(|| sizes(from, smallest).filter_map(hyphenated).min_by_key(|it| it.0.len()))
            .or_else(|| sizes(smallest.max(SMALLEST), SMALLEST).find_map(hyphenated))
            .or_else(|| sizes(SMALLEST, SMALLEST_UNCUT).find_map(hyphenated))
            .map(|(lines, size)| (lines, size, false));
        let (lines, size, is_cut) = fitted.unwrap_or_else(|| {
            let mut lines = wrap(text, Self::WEIGHT, room.x / SMALLEST, &syllables).lines;
            let kept = most_lines(SMALLEST);
            if lines.len() > kept {
                lines.truncate(kept);
                lines[kept - 1] = format!("{}…", lines[kept - 1].trim_end_matches('-'));
            }
            (
                lines.iter().map(|line| fonts::fit(line, Self::WEIGHT, SMALLEST, room.x)).collect(),
                SMALLEST,
                true,
            )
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

    fn lines(text: &str, language: Option<&str>) -> Vec<String> {
        CardText::of(text, language, PHONE_CARD).lines.clone()
    }

    #[test]
    fn a_long_word_is_hyphenated_by_its_language_or_its_soft_hyphens_and_a_short_one_never() {
        assert_eq!(lines("Hund", Some("de")), ["Hund"]);
        assert_eq!(lines("Geschwindigkeit", Some("de-AT")), ["Geschwin-", "digkeit"]);
        assert_eq!(lines("Geschwindigkeitsbegrenzung", Some("de")), ["Geschwin-", "digkeitsbe-", "grenzung"]);
        assert_eq!(lines("Geschwin\u{AD}digkeit", None), ["Geschwin-", "digkeit"]);
        assert_eq!(lines("Kat\u{AD}ze", None), ["Katze"]);
        for width in 40..120 {
            let set = CardText::of("Geschwindigkeit", Some("de"), Vec2::new(width as f32, 140.0));
            let starts =
                |line: &String| ["Ge", "schwin", "dig", "keit"].iter().any(|it| line.starts_with(it));
            assert!(set.lines.iter().all(starts), "{set:?}");
        }
    }

    #[test]
    fn a_word_with_no_known_syllables_shrinks_or_gets_a_magnifier_and_is_never_broken() {
        for (word, language) in
            [("Geschwindigkeit", None), ("Geschwindigkeit", Some("tlh")), ("المستشفى", Some("ar"))]
        {
            for width in 26..120 {
                let set = CardText::of(word, language, Vec2::new(width as f32, 140.0));
                assert!(
                    set.lines.len() == 1 && (set.lines[0] == fonts::readable(word) || set.needs_enlarging),
                    "{set:?}"
                );
            }
        }
        let small = CardText::of("Geschwindigkeit", None, PHONE_CARD);
        assert!(small.lines == ["Geschwindigkeit"] && small.needs_enlarging);
    }

    #[test]
    fn any_text_stays_on_any_card_and_says_if_it_was_cut() {
        let essay = "a bundle of leafy birch twigs ".repeat(16);
        let texts =
            ["7 × 8", "W", "会う", "おはようございます", "صباح الخير", "สวัสดีตอนเช้าครับ", "👨‍👩‍👧 family", &essay];
        let cards = [30.0, 76.0, 300.0].map(|width| Vec2::new(width, width * 1.2));
        for (text, card) in texts.into_iter().flat_map(|text| cards.map(|card| (text, card))) {
            let set = CardText::of(text, None, card);
            let size = set.size as f32 * card.x / 1000.0;
            let widest = set.lines.iter().map(|line| fonts::ems(line, Weight::Bold)).fold(0.0, f32::max);
            let height = set.lines.len() as f32 * LINE_HEIGHT * size;
            assert!(widest * size <= card.x && height <= card.y, "{set:?}");
            assert!(set.paint(card.as_uvec2()).pixels.chunks(4).any(|it| it[3] > 128), "{text} is blank");
        }
        let cut = CardText::of(&essay, None, PHONE_CARD);
        assert!(cut.needs_enlarging && cut.lines.last().unwrap().ends_with('…'));
        assert!(!CardText::of(&essay, None, Vec2::new(300.0, 380.0)).needs_enlarging);
    }
}
