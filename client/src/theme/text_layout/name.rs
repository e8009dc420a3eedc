//! Fits a person's name into a given room, and keeps it distinct where it has to be shortened.

use std::iter::successors;

use bevy::prelude::*;
use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    breaks::{Break, Missing},
    lines::{LINE_HEIGHT, Wrapped, wrap},
};
use crate::{
    platform::hyphens,
    theme::{
        fonts::{self, Weight},
        memo::Memo,
    },
};

/// A name shrinks to this share of its size before it takes a second line.
const SOONER_THAN_WRAP: f32 = 0.85;
/// A name is shortened rather than made smaller than this share of its size, or than [`SMALLEST`].
const SMALLEST_SHARE: f32 = 0.55;
const SMALLEST: f32 = 10.0;
/// A name that is shortened anyway need not be as small.
const SHORTENED_SHARE: f32 = 0.75;

/// A name on one line or two.
#[derive(Clone, Debug)]
pub struct FittedName {
    pub text: String,
    pub size: f32,
    pub is_shortened: bool,
}

impl FittedName {
    /// `others` are the names that are shown with it. They are read only if it has to be shortened.
    pub fn of(
        name: &str,
        weight: Weight,
        size: f32,
        room: Vec2,
        others: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        type Key = (String, Weight, UVec3, usize);
        static WHOLE: Memo<Key, Option<FittedName>> = Memo::new();
        static SHORTENED: Memo<(Key, Vec<String>), FittedName> = Memo::new();
        let room = Room { weight, area: room.floor() };
        let readable = fonts::readable(name);
        let key = || (readable.to_string(), weight, room.area.extend(size).as_uvec3(), hyphens::revision());
        WHOLE.get(key(), || room.whole(&readable, size)).unwrap_or_else(|| {
            // Every shortened name keeps its first letter, so only those that share it can be confused.
            let is_similar = |other: &str| other != name && other.chars().next() == name.chars().next();
            let similar = others.into_iter().filter(|it| is_similar(it.as_ref()));
            let similar: Vec<_> = similar.map(|it| fonts::readable(it.as_ref()).into_owned()).collect();
            SHORTENED.get((key(), similar.clone()), || room.shortened(&readable, size, &similar))
        })
    }
}

struct Room {
    weight: Weight,
    area: Vec2,
}

impl Room {
    fn whole(&self, name: &str, size: f32) -> Option<FittedName> {
        let smallest = (size * SMALLEST_SHARE).max(SMALLEST).min(size);
        let down_to =
            |least: f32| successors(Some(size), |size| Some(size - 1.0)).take_while(move |&it| it >= least);
        let in_one_line = |size| self.fits(name, size).then(|| (name.to_owned(), size));
        let (text, size) = down_to(smallest.max(size * SOONER_THAN_WRAP))
            .find_map(in_one_line)
            .or_else(|| down_to(smallest).find_map(|size| Some((self.set(name, size)?, size))))
            .or_else(|| Some((self.hyphenated(name, smallest)?, smallest)))?;
        Some(FittedName { text, size, is_shortened: false })
    }

    /// Keeps the name's start if that is enough to know it by, or else a later word, or else any later letters.
    fn shortened(&self, name: &str, size: f32, similar: &[String]) -> FittedName {
        let size = (size * SHORTENED_SHARE).max(SMALLEST).min(size).floor();
        let letters: &[&str] = &name.graphemes(true).collect::<Vec<_>>();
        let counts = || (1..letters.len()).rev();
        let starts = || counts().map(|kept| Excerpt::of(letters, kept, letters.len(), 0));
        let later = |at_words: bool| {
            counts().flat_map(move |kept| {
                let most = if at_words { kept - kept.div_ceil(2).min(3) } else { kept / 2 };
                let froms = counts().filter(move |&from| !at_words || letters[from - 1] == " ");
                froms.filter_map(move |from| {
                    let taken = most.min(letters.len() - from);
                    let is_apart = kept - taken < from && (at_words || taken == most);
                    (taken > 0 && is_apart).then(|| Excerpt::of(letters, kept - taken, from, taken))
                })
            })
        };
        let set = |excerpt: Excerpt| self.set(&excerpt.text(), size);
        let is_distinct = |excerpt: &Excerpt| !similar.iter().any(|other| excerpt.could_be(other));
        let text = (starts().chain(later(true)).chain(later(false)).filter(is_distinct).find_map(set))
            .or_else(|| starts().find_map(set))
            .unwrap_or_else(|| "…".to_owned());
        FittedName { text, size, is_shortened: true }
    }

    fn fits(&self, line: &str, size: f32) -> bool {
        fonts::width(line, self.weight, size) <= self.area.x
    }

    /// A name such as "Computer" is the game's own word, and another may have soft hyphens.
    fn hyphenated(&self, name: &str, size: f32) -> Option<String> {
        let syllables = |word: &str| {
            Vec::from_iter(Break::in_label(word, Missing::Fetch).into_iter().filter(|it| it.has_hyphen))
        };
        let Wrapped { lines, overflows } = wrap(name, self.weight, self.area.x / size, &syllables);
        (!overflows && lines.len() == 2 && self.has_two_lines(size)).then(|| lines.join("\n"))
    }

    fn has_two_lines(&self, size: f32) -> bool {
        2.0 * LINE_HEIGHT * size <= self.area.y + 0.5
    }

    /// Sets `name` on one line, or on two if there is room. No word is broken.
    fn set(&self, name: &str, size: f32) -> Option<String> {
        if self.fits(name, size) {
            return Some(name.to_owned());
        }
        if !self.has_two_lines(size) {
            return None;
        }
        // Japanese has no spaces, but a word in hiragana ends where another script begins.
        let is_hiragana = |c| matches!(c, '\u{3041}'..='\u{309F}');
        let awkwardness = |&(first, second): &(&str, &str)| {
            let ends_word =
                first.ends_with(' ') || first.ends_with(is_hiragana) != second.starts_with(is_hiragana);
            (!ends_word, first.len().abs_diff(second.len()))
        };
        let halves = linebreaks(name).map(|(at, _)| name.split_at(at));
        let fitting = halves.filter(|it| self.fits(it.0.trim_end(), size) && self.fits(it.1, size));
        fitting.min_by_key(awkwardness).map(|(first, second)| format!("{}\n{second}", first.trim_end()))
    }
}

/// The start of a name and perhaps a later part, with an ellipsis wherever something is left out.
struct Excerpt {
    start: String,
    later: String,
    reaches_end: bool,
}

impl Excerpt {
    fn of(letters: &[&str], first: usize, from: usize, taken: usize) -> Self {
        Self {
            start: letters[..first].concat().trim_end().to_owned(),
            later: letters[from..from + taken].concat().trim().to_owned(),
            reaches_end: from + taken == letters.len(),
        }
    }

    fn text(&self) -> String {
        format!("{}…{}{}", self.start, self.later, if self.reaches_end { "" } else { "…" })
    }

    fn could_be(&self, name: &str) -> bool {
        name.strip_prefix(&self.start).is_some_and(|rest| match self.reaches_end {
            true => rest.ends_with(&self.later),
            false => rest.contains(&self.later),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn fitted(name: &str, room: Vec2, others: &[&str]) -> FittedName {
        FittedName::of(name, Weight::Bold, 15.0, room, others)
    }

    #[test]
    fn no_suggested_name_is_shortened_in_any_language() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/languages")).unwrap();
        let files: Vec<_> =
            folder.filter_map(|it| std::fs::read_to_string(it.unwrap().path()).ok()).collect();
        let lists: Vec<_> = files
            .iter()
            .flat_map(|it| it.lines())
            .filter_map(|it| it.strip_prefix("suggested-names = "))
            .collect();
        assert_eq!(lists.len(), 8);
        // A device without a script's font spells its names out, which makes them longer.
        for name in lists.iter().flat_map(|it| it.split(", ")).filter(|it| fonts::readable(it) == *it) {
            for room in [Vec2::new(62.0, 24.0), Vec2::new(110.0, 18.0)] {
                assert!(!fitted(name, room, &[]).is_shortened, "{name} in {room}");
            }
        }
    }

    #[test]
    fn a_name_shrinks_a_little_and_then_takes_a_second_line() {
        let at = |width| fitted("Умный Дельфин", Vec2::new(width, 36.0), &[]);
        assert_eq!((at(200.0).text.as_str(), at(200.0).size), ("Умный Дельфин", 15.0));
        assert!(at(120.0).size < 15.0 && !at(120.0).text.contains('\n'));
        assert_eq!((at(80.0).text.as_str(), at(80.0).size), ("Умный\nДельфин", 15.0));
    }

    #[test]
    fn similar_names_keep_the_part_that_differs() {
        let names = [
            "Maximiliane Schmidt",
            "Maximiliane Schmidt 2",
            "Maximiliane Schmitt",
            "Maximiliane Müller",
            "Maximiliane Müller 2",
            "Wolfeschlegelsteinhausen",
            "Wolfeschlegelsteinhauser",
            "Wolfeschlagelsteinhausen",
        ];
        for room in [Vec2::new(62.0, 18.0), Vec2::new(62.0, 28.0), Vec2::new(90.0, 18.0)] {
            let shown = names.map(|name| fitted(name, room, &names));
            assert_eq!(
                shown.iter().map(|it| &it.text).collect::<HashSet<_>>().len(),
                names.len(),
                "{shown:?}"
            );
            for FittedName { text, size, .. } in &shown {
                assert!(text.lines().all(|it| fonts::width(it, Weight::Bold, *size) <= room.x), "{text}");
            }
        }
        let room = Vec2::new(90.0, 18.0);
        assert!(fitted(names[3], room, &names).text.ends_with("…Müller"));
        assert!(fitted(names[3], room, &[]).text.starts_with("Maximiliane"));
    }
}
