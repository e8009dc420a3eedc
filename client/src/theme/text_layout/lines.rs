//! Wraps text in any script into lines.

use std::{borrow::Cow, mem};

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::breaks::{Break, SOFT_HYPHEN};
use crate::theme::fonts::{self, Weight};

/// The height of a line, as a multiple of the font size.
pub const LINE_HEIGHT: f32 = 1.2;

#[derive(Default)]
pub struct Wrapped {
    pub lines: Vec<String>,
    /// Some word is too long for its line, even after any breaks.
    pub overflows: bool,
}

/// Wraps `text` into lines of `ems` times the font size. A word too long for one is broken only at its `breaks`.
pub fn wrap(text: &str, weight: Weight, ems: f32, breaks: &dyn Fn(&str) -> Vec<Break>) -> Wrapped {
    let width = |text: &str| fonts::ems(&shown(text), weight);
    let (mut wrapped, mut line, mut taken) = (Wrapped::default(), String::new(), 0.0);
    for (word, opportunity) in words(text) {
        let (bare, mut start) = (word.trim_end(), 0);
        let mut needed = width(bare);
        if !line.is_empty() && taken + needed > ems {
            wrapped.lines.push(mem::take(&mut line));
            taken = 0.0;
        }
        if needed > ems {
            // Widths are summed piece by piece, so that a very long word takes no more than linear time.
            let (hyphen, mut last, mut filled) = (width("-"), None::<Break>, 0.0);
            let end = Break { at: bare.len(), has_hyphen: false };
            for next in breaks(bare).into_iter().filter(|it| (1..bare.len()).contains(&it.at)).chain([end]) {
                let piece = width(&bare[last.map_or(0, |it| it.at)..next.at]);
                let mark = if next.has_hyphen { hyphen } else { 0.0 };
                if let Some(Break { at, has_hyphen }) = last.filter(|_| filled + piece + mark > ems) {
                    wrapped
                        .lines
                        .push(shown(&bare[start..at]).into_owned() + if has_hyphen { "-" } else { "" });
                    (start, filled) = (at, 0.0);
                }
                wrapped.overflows |= piece + mark > ems;
                (last, filled) = (Some(next), filled + piece);
            }
            needed = filled;
        }
        line.push_str(&shown(&word[start..]));
        taken += if word.ends_with(' ') { width(&word[start..]) } else { needed };
        if opportunity == BreakOpportunity::Mandatory {
            wrapped.lines.push(mem::take(&mut line));
            taken = 0.0;
        }
    }
    wrapped.lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
    wrapped
}

/// The width of the longest word in `text`.
pub fn longest_word(text: &str, weight: Weight) -> f32 {
    words(text).map(|(word, _)| fonts::ems(&shown(word.trim_end()), weight)).fold(0.0, f32::max)
}

/// The width of a line in ems, measured word by word as [`wrap`] does.
pub fn wrapped_width(line: &str, weight: Weight) -> f32 {
    words(line).map(|(word, _)| fonts::ems(word, weight)).sum()
}

/// Each word with the spaces after it. A soft hyphen does not end one, since shrinking comes first.
fn words(text: &str) -> impl Iterator<Item = (&str, BreakOpportunity)> {
    let mut start = 0;
    let ends =
        linebreaks(text).filter(move |&(end, _)| end == text.len() || !text[..end].ends_with(SOFT_HYPHEN));
    ends.map(move |(end, opportunity)| (&text[mem::replace(&mut start, end)..end], opportunity))
}

fn shown(text: &str) -> Cow<'_, str> {
    if text.contains(SOFT_HYPHEN) { text.replace(SOFT_HYPHEN, "").into() } else { text.into() }
}
