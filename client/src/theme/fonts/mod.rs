//! Noto Sans and its measurements. Other scripts use the device's fonts, or else Latin letters.

#[cfg(not(target_arch = "wasm32"))]
mod embedded;
#[cfg(target_arch = "wasm32")]
mod fetched;
#[cfg(any(target_arch = "wasm32", test))]
mod subset;

use std::borrow::Cow;

#[cfg(not(target_arch = "wasm32"))]
use embedded::{has, spelling};
#[cfg(target_arch = "wasm32")]
use fetched::{has, spelling};
use unicode_segmentation::UnicodeSegmentation;

use super::memo::Memo;
use crate::platform::{TextLine, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

#[cfg(not(target_arch = "wasm32"))]
impl Weight {
    pub fn bytes(self) -> &'static [u8] {
        embedded::FILES[self as usize]
    }
}

/// Whether Noto Sans, or the part of it that a page has, holds every character of `text`.
pub fn is_own(text: &str) -> bool {
    text.is_ascii() || text.chars().all(|c| matches!(c, '\n' | '\t') || has(c))
}

/// Transliterates whatever this device cannot draw into Latin letters.
pub fn readable(text: &str) -> Cow<'_, str> {
    static DRAWABLE: Memo<String, bool> = Memo::new();
    let is_drawable = |it: &str| it.trim().is_empty() || DRAWABLE.get(it.to_owned(), || text::can_draw(it));
    spelled_out(text, |character| is_own(character) || is_drawable(character))
}

fn spelled_out(text: &str, is_drawable: impl Fn(&str) -> bool) -> Cow<'_, str> {
    if text.is_ascii() || text.graphemes(true).all(&is_drawable) {
        return Cow::Borrowed(text);
    }
    let mut spelled = String::new();
    for character in text.graphemes(true) {
        match is_drawable(character) {
            true => spelled.push_str(character),
            false => spelled.extend(character.chars().map(|c| spelling(c).unwrap_or("?"))),
        }
    }
    Cow::Owned(spelled.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

pub fn line(text: &str, weight: Weight, size: f32) -> TextLine<'_> {
    TextLine { text, size, bold: weight == Weight::Bold, is_foreign: !is_own(text), right_to_left: false }
}

/// The width of one line, in multiples of the font size.
pub fn ems(text: &str, weight: Weight) -> f32 {
    const SIZE: f32 = 64.0;
    static WIDTHS: Memo<(String, Weight), f32> = Memo::new();
    WIDTHS.get((text.to_owned(), weight), || text::measure(line(text, weight, SIZE)) / SIZE)
}

pub fn width(text: &str, weight: Weight, size: f32) -> f32 {
    ems(text, weight) * size
}

/// Makes `text` one readable line no wider than `limit`, ending in an ellipsis if it had to be cut.
pub fn fit(text: &str, weight: Weight, size: f32, limit: f32) -> String {
    let text = readable(text);
    if width(&text, weight, size) <= limit {
        return text.into_owned();
    }
    let mut room = limit - width("…", weight, size);
    let fits = |character: &&str| {
        room -= width(character, weight, size);
        room >= 0.0
    };
    let kept: String = text.graphemes(true).take_while(fits).collect();
    format!("{}…", kept.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn european_names_are_drawn_as_they_are() {
        for name in ["Muñoz", "Zoë", "Иван", "Ελένη", "Łukasz", "Nguyễn"] {
            assert_eq!(readable(name), name);
        }
    }

    #[test]
    fn the_page_has_all_of_the_font_that_a_translation_uses() {
        let in_page: Vec<char> = subset::CHARACTERS.into_iter().flatten().collect();
        assert_eq!(in_page.iter().find(|&&it| !has(it)), None);
        for (tag, name) in crate::language::OFFERED {
            let (_, messages) = crate::language::file_for(tag).unwrap();
            let mut used = messages.chars().chain(name.chars());
            assert_eq!(used.find(|it| has(*it) && in_page.binary_search(it).is_err()), None, "{tag}");
        }
    }

    #[test]
    fn what_the_device_lacks_gets_a_readable_stand_in() {
        assert_eq!(readable("Bo \u{10FFFD}"), "Bo ?");
        let readable = |text| spelled_out(text, is_own);
        assert_eq!(readable("さくら"), "sakura");
        assert_eq!(readable("王芳 & Zoë"), "Wang Fang & Zoë");
        assert_eq!(readable("Bo 🦊"), "Bo fox face");
    }

    #[test]
    fn a_long_line_is_cut_to_fit() {
        let cut = fit("Wolfeschlegelsteinhausen", Weight::Bold, 16.0, 90.0);
        assert!(cut.starts_with("Wolfe") && cut.ends_with('…') && width(&cut, Weight::Bold, 16.0) <= 90.0);
        assert_eq!(fit("Bo", Weight::Bold, 16.0, 90.0), "Bo");
    }
}
