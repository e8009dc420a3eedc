//! Fits a label's text to a width: it wraps, then shrinks, then is hyphenated, and is cut only when all that fails.

use std::iter::successors;

use crate::{
    theme::{
        fonts::{self, Weight},
        text_layout::{self, Break, LINE_HEIGHT, Missing, Wrapped},
    },
    ui::label_style::Label,
};

/// A tolerance in pixels, so that the layout's rounding does not break a line that fitted.
pub const ROUNDING: f32 = 1.5;
pub const SMALLEST_FITTED: f32 = 11.0;
/// Text with a maximum height shrinks to this share of its size before it takes a second line.
const SOONER_THAN_WRAP: f32 = 0.85;

/// Text that is wrapped to some width. Its size is in pixels.
pub struct WrappedText {
    pub lines: Vec<String>,
    pub size: f32,
    weight: Weight,
    overflows: bool,
    /// Something is left out, or a word is broken against its language's rules.
    pub is_cut: bool,
}

impl WrappedText {
    /// `width` is in pixels.
    pub fn of(label: &Label, pixel_ratio: f32, width: f32, missing: Missing) -> Self {
        let &Label { ref text, weight, wraps, size, max_height, wraps_first, .. } = label;
        let wrap = |size: f32, breaks: &dyn Fn(&str) -> Vec<Break>| {
            let size = size * pixel_ratio;
            let ems = if wraps { (width + ROUNDING) / size } else { f32::MAX };
            let Wrapped { lines, overflows } = text_layout::wrap(text, weight, ems, breaks);
            Self { lines, size, weight, overflows, is_cut: false }
        };
        let whole = |size| wrap(size, &Break::nowhere);
        let hyphenated = |size| wrap(size, &|word| Break::in_label(word, missing));
        let smallest = SMALLEST_FITTED.min(size);
        let Some(height) = max_height else {
            let fits = |it: &Self| !it.overflows;
            let shrunk = || (width / pixel_ratio / text_layout::longest_word(text, weight)).floor();
            return (Some(whole(size)).filter(fits))
                .or_else(|| Some(shrunk()).filter(|&it| it >= smallest).map(whole))
                .or_else(|| Some(hyphenated(size)).filter(fits))
                .unwrap_or_else(|| wrap(size, &Break::anywhere).cut(usize::MAX, width));
        };
        let down_to = |least: f32| {
            successors(Some(size), |size| Some(size - 1.0)).take_while(move |&it| it >= least.max(smallest))
        };
        let most_lines = |it: &Self| ((height * pixel_ratio / (it.size * LINE_HEIGHT)) as usize).max(1);
        let fits = |it: &Self| !it.overflows && it.lines.len() <= most_lines(it);
        let least_in_one_line = if wraps_first { size } else { size * SOONER_THAN_WRAP };
        (down_to(least_in_one_line).map(whole).find(|it| !it.overflows && it.lines.len() == 1))
            .or_else(|| down_to(smallest).map(whole).find(fits))
            .unwrap_or_else(|| {
                let last = hyphenated(smallest);
                let kept = most_lines(&last);
                if fits(&last) { last } else { last.cut(kept, width) }
            })
    }

    /// Keeps at most so many lines, and ends each that is too long in an ellipsis.
    fn cut(mut self, kept: usize, width: f32) -> Self {
        if self.lines.len() > kept {
            self.lines.truncate(kept);
            self.lines[kept - 1] = format!("{}…", self.lines[kept - 1].trim_end_matches('-'));
        }
        for line in &mut self.lines {
            *line = fonts::fit(line, self.weight, self.size, width + ROUNDING);
        }
        Self { is_cut: true, ..self }
    }

    pub fn widest(&self) -> f32 {
        let widths = self.lines.iter().map(|line| text_layout::wrapped_width(line, self.weight));
        widths.fold(0.0, f32::max) * self.size
    }
}

#[cfg(test)]
mod tests {
    use bevy::color::Color;

    use super::*;

    fn wrapped(text: &str, width: f32, max_height: Option<f32>) -> WrappedText {
        let label = Label { max_height, ..Label::new(text.into(), 16.0, Color::NONE) };
        WrappedText::of(&label, 1.0, width, Missing::Fetch)
    }

    #[test]
    fn a_long_word_shrinks_first_and_only_the_game_s_own_gets_a_hyphen() {
        for height in [None, Some(60.0)] {
            let shrunk = wrapped("Geschwindigkeit", 100.0, height);
            assert!(shrunk.lines == ["Geschwindigkeit"] && shrunk.size < 16.0 && !shrunk.is_cut);
            let foreign = wrapped("Geschwindigkeit", 60.0, height);
            assert!(foreign.is_cut && !foreign.lines.concat().contains('-'));
            let own = wrapped("translations", 55.0, height);
            assert!(own.lines[0].ends_with('-') && !own.is_cut, "{:?}", own.lines);
            let address = wrapped("flipshift.example.org", 80.0, height);
            assert_eq!(address.lines.concat(), "flipshift.example.org");
        }
    }
}
