//! Wraps text in any script, fits it onto cards, and paints it.

use std::sync::Arc;

use bevy::prelude::*;
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    fonts::{self, Weight},
    memo::Memo,
    palette,
};
use crate::platform::{Bitmap, TextLine, text};

/// The height of a line, as a multiple of the font size.
pub const LINE_HEIGHT: f32 = 1.2;
/// The distance from the top of a line to its baseline, as a multiple of the font size.
const BASELINE: f32 = 0.99;

/// On a card, a word is broken rather than made smaller than this.
const SMALLEST_UNBROKEN: f32 = 10.5;
const LARGEST_BROKEN: f32 = 14.0;
const SMALLEST: f32 = 9.0;
const SIZE_STEP: f32 = 0.94;

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFF}')
}

/// Whether all letters are right-to-left, so that a sentence which only begins with an Arabic name is not.
pub fn runs_right_to_left(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphabetic()).peekable();
    letters.peek().is_some() && letters.all(is_right_to_left)
}

/// Where words had to be broken, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breaks {
    Nowhere,
    BetweenSyllables,
    Anywhere,
}

/// Wraps `text` into lines no wider than `ems` times the font size.
pub fn wrap(text: &str, weight: Weight, ems: f32) -> (Vec<String>, Breaks) {
    let width = |text: &str| fonts::ems(text, weight);
    let (mut lines, mut line) = (Vec::new(), String::new());
    let (mut taken, mut start, mut worst) = (0.0, 0, Breaks::Nowhere);
    for (end, opportunity) in linebreaks(text) {
        let mut word = &text[std::mem::replace(&mut start, end)..end];
        if !line.is_empty() && taken + width(word.trim_end()) > ems {
            lines.push(std::mem::take(&mut line));
            taken = 0.0;
        }
        while let Some((head, rest, breaks)) = break_word(word, weight, ems) {
            (word, worst) = (rest, worst.max(breaks));
            lines.push(head);
        }
        line.push_str(word);
        taken += width(word.trim_end_matches('\n'));
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(std::mem::take(&mut line));
            taken = 0.0;
        }
    }
    (lines.into_iter().map(|line| line.trim_end().to_owned()).collect(), worst)
}

/// The width of the longest unbreakable part of `text`.
pub fn longest_word(text: &str, weight: Weight) -> f32 {
    let mut start = 0;
    let words = linebreaks(text).map(|(end, _)| text[std::mem::replace(&mut start, end)..end].trim_end());
    words.map(|word| fonts::ems(word, weight)).fold(0.0, f32::max)
}

/// The width of a line in ems, measured word by word as [`wrap`] does.
pub fn wrapped_width(line: &str, weight: Weight) -> f32 {
    let mut start = 0;
    linebreaks(line).map(|(end, _)| fonts::ems(&line[std::mem::replace(&mut start, end)..end], weight)).sum()
}

/// Splits a word that is too long for a line into its first line and the rest.
fn break_word(word: &str, weight: Weight, ems: f32) -> Option<(String, &str, Breaks)> {
    if fonts::ems(word.trim_end(), weight) <= ems {
        return None;
    }
    // In an address or a number, a hyphen would be taken for part of it.
    let takes_hyphen = word.chars().all(|c| c < '\u{590}' && !c.is_ascii_digit() && !"/:".contains(c));
    let hyphen = if takes_hyphen { "-" } else { "" };
    let mut room = ems - fonts::ems(hyphen, weight);
    let fits = |(_, character): &(usize, &str)| {
        room -= fonts::ems(character, weight);
        room >= 0.0
    };
    let characters = || word.trim_end().grapheme_indices(true);
    let most = characters().take_while(fits).count().max(1);
    let ends: Vec<usize> = characters().skip(1).take(most).map(|(start, _)| start).collect();
    let mut likely =
        ends.iter().skip(most / 2).rev().filter(|&&end| word[end..].trim_end().chars().nth(2).is_some());
    let (&end, breaks) = match likely.find(|&&end| begins_syllable(word, end)) {
        Some(end) => (end, Breaks::BetweenSyllables),
        None => (ends.last()?, Breaks::Anywhere),
    };
    Some((format!("{}{hyphen}", &word[..end]), &word[end..], breaks))
}

/// Guesses whether a syllable starts here, by looking for an onset and then a vowel. That suits most European
/// languages. Thai writes some vowels before their consonant.
fn begins_syllable(word: &str, at: usize) -> bool {
    const OPENINGS: [&str; 26] = [
        "schw", "schl", "schm", "schn", "schr", "sch", "ch", "ck", "ph", "sh", "th", "qu", "bl", "br", "cl",
        "cr", "dr", "fl", "fr", "gl", "gr", "kl", "kr", "pl", "pr", "tr",
    ];
    let is_vowel = |c: char| "aeiouyäöüàáâèéêìíòóôùúаеёиоуыэюяαεηιουω".contains(c);
    let leads_thai = |c: char| ('\u{E40}'..='\u{E44}').contains(&c);
    let (before, after) = word.split_at(at);
    let splits = |sound: &&str| {
        (1..sound.len()).any(|cut| before.ends_with(&sound[..cut]) && after.starts_with(&sound[cut..]))
    };
    let sound = OPENINGS.iter().find_map(|sound| after.strip_prefix(sound));
    let rest = sound.or_else(|| after.strip_prefix(|c: char| c.is_alphabetic() && !is_vowel(c)));
    after.starts_with(leads_thai)
        || rest.is_some_and(|rest| rest.starts_with(is_vowel)) && !OPENINGS.iter().any(splits)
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

    #[test]
    fn a_sentence_about_an_arabic_name_still_runs_left_to_right() {
        assert!(runs_right_to_left("صباح الخير!") && runs_right_to_left("שלום 3"));
        assert!(!runs_right_to_left("عبدالرحمن's turn") && !runs_right_to_left("7 × 8"));
    }
}
