//! The pairs of each group of ready decks.

use flipshift_protocol::{Card, Pair};

use super::{drawing::Drawing, languages::Language, words::SETS};

/// A level's label and its pairs.
type Level = (String, Vec<Pair<Drawing>>);

/// Each group's name, and what makes its levels, which count from 0. A group's place is part of its decks' ids.
pub const GROUPS: [(&str, fn(&Language, usize) -> Option<Level>); 7] = [
    ("counting", counting),
    ("sums", sums),
    ("differences", differences),
    ("times", times),
    ("letters", letters),
    ("clock", clock),
    ("words", words),
];

fn written(question: impl ToString, answer: impl ToString) -> Pair<Drawing> {
    Pair { a: Card::new(None, question.to_string()), b: Card::new(None, answer.to_string()) }
}

/// The answer also describes the picture, for those who cannot see it.
fn drawn(picture: Drawing, answer: String) -> Pair<Drawing> {
    Pair { a: Card::new(Some(picture), answer.clone()), b: Card::new(None, answer) }
}

fn counting(_: &Language, level: usize) -> Option<Level> {
    let most = *[5, 10, 20].get(level)?;
    Some((
        format!("1–{most}"),
        (1..=most).map(|count| drawn(Drawing::Dots(count), count.to_string())).collect(),
    ))
}

/// Makes a pair of each two numbers whose sum is within the level.
fn adding(level: usize, pair: fn(u16, u16) -> Pair<Drawing>) -> Option<Level> {
    let most = *[5, 10, 20, 100].get(level)?;
    // All the sums to 100 would be too many. These steps share no factor with 10, so every last digit comes up.
    let (numbers, steps) = if most == 100 { (11..=89, [3, 7]) } else { (1..=10, [1, 1]) };
    let all = numbers
        .clone()
        .step_by(steps[0])
        .flat_map(|a| numbers.clone().step_by(steps[1]).map(move |b| (a, b)));
    Some((format!("1–{most}"), all.filter(|(a, b)| a + b <= most).map(|(a, b)| pair(a, b)).collect()))
}

fn sums(_: &Language, level: usize) -> Option<Level> {
    adding(level, |a, b| written(format!("{a} + {b}"), a + b))
}

/// A voice says "minus" for the true sign, and nothing for a hyphen.
fn differences(_: &Language, level: usize) -> Option<Level> {
    adding(level, |a, b| written(format!("{} − {b}", a + b), a))
}

/// The tables of 2 to 12, and then those that the language's schools teach, mixed.
fn times(language: &Language, level: usize) -> Option<Level> {
    let last = language.last_factor;
    let (label, tables, factors) = match level + 2 {
        table @ ..=12 => (format!("× {table}"), table..=table, 1..=last),
        13 => (format!("× 2–{last}"), 2..=last, 2..=last),
        _ => return None,
    };
    let of_table =
        |table| factors.clone().map(move |factor| written(format!("{factor} × {table}"), factor * table));
    Some((label, tables.flat_map(of_table).collect()))
}

/// The first half of the alphabet, the second, and all of it.
fn letters(language: &Language, level: usize) -> Option<Level> {
    let all: Vec<char> = language.letters.chars().collect();
    let (first_half, second_half) = all.split_at(language.letters_first);
    let part = *[first_half, second_half, &all].get(level)?;
    let partner = |letter: char| match letter {
        // Katakana follow hiragana in the same order.
        'ぁ'..='ん' => char::from_u32(u32::from(letter) - u32::from('ぁ') + u32::from('ァ')),
        _ => letter.to_lowercase().next(),
    };
    let pairs = part.iter().map(|&letter| Some(written(letter, partner(letter)?))).collect::<Option<_>>()?;
    Some((format!("{}–{}", part.first()?, part.last()?), pairs))
}

fn clock(language: &Language, level: usize) -> Option<Level> {
    let step = *[60, 30, 15, 5].get(level)?;
    let times = (1..=12).flat_map(|hour| (0..60).step_by(step).map(move |minute| (hour, minute)));
    let pair = |(hour, minute)| drawn(Drawing::Clock { hour, minute }, (language.time)(hour, minute));
    Some((language.clocks[level].into(), times.map(pair).collect()))
}

fn words(language: &Language, level: usize) -> Option<Level> {
    let pair = |&(emoji, names): &(_, &str)| {
        Some(drawn(Drawing::Emoji(emoji), names.split('|').nth(language.column)?.into()))
    };
    let pairs = SETS.get(level)?.iter().map(pair).collect::<Option<_>>()?;
    Some((language.sets[level].into(), pairs))
}
