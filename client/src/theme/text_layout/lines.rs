//! Wraps text in any script into lines.

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use crate::theme::fonts::{self, Weight};

/// The height of a line, as a multiple of the font size.
pub const LINE_HEIGHT: f32 = 1.2;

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
