//! Makes pairs of Anki's cloze notes, such as `Bees make {{c1::honey::a food}}.`

use std::collections::BTreeSet;

use flipshift_protocol::Deck;

use crate::card;

const GAP: &str = "[…]";
/// With its hints and braces, a note can be longer than its cards.
const MAX_CHARACTERS: usize = 4 * Deck::MAX_CARD_CHARACTERS;

/// The number of the deletion with which `text` begins, and what follows that number.
fn opening(text: &str) -> Option<(u8, &str)> {
    let rest = text.strip_prefix("{{c")?;
    let (number, rest) = rest.split_at(rest.bytes().take(3).take_while(u8::is_ascii_digit).count());
    Some((number.parse().ok()?, rest.strip_prefix("::")?))
}

fn numbers(text: &str) -> impl Iterator<Item = u8> {
    let closed = text.rfind("}}").map_or("", |end| &text[..end]);
    closed.match_indices("{{c").filter_map(|(at, _)| Some(opening(&closed[at..])?.0))
}

pub fn is_in(text: &str) -> bool {
    numbers(text).next().is_some()
}

/// Makes a pair for each number, as Anki does: the text with a gap, and what fills it.
/// Gives `None` if one is too long.
pub fn pairs(text: &str) -> Option<Vec<[String; 2]>> {
    if text.chars().count() > MAX_CHARACTERS {
        return None;
    }
    let mut pairs = Vec::new();
    for number in numbers(text).collect::<BTreeSet<_>>() {
        let pair = pair(text, number);
        if pair.iter().any(|side| card::is_too_long(side)) {
            return None;
        }
        pairs.extend(Some(pair).filter(|pair| pair.iter().all(|side| !side.is_empty())));
    }
    Some(pairs)
}

fn pair(mut rest: &str, wanted: u8) -> [String; 2] {
    // Deletions can be nested. Each open one has its number, and where in `text` it begins.
    let (mut text, mut answers, mut open) = (String::new(), Vec::new(), Vec::new());
    while let Some(c) = rest.chars().next() {
        if let Some((number, after)) = opening(rest) {
            open.push((number, text.len()));
            rest = after;
        } else if let Some((number, start)) = open.pop_if(|_| rest.starts_with("}}")) {
            let content = text.split_off(start);
            let answer = content.split_once("::").map_or(&*content, |(answer, _hint)| answer);
            answers.extend((number == wanted).then(|| answer.to_owned()));
            text += if number == wanted { GAP } else { answer };
            rest = &rest[2..];
        } else {
            text.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    [card::words(&text), card::words(&answers.join(", "))]
}
