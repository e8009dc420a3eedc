//! Finds the layouts in which a card is not one line: several lines a card, or all cards on one line.

use std::{cmp::Reverse, collections::BTreeMap};

use flipshift_protocol::ListChoices;

use super::{fit::Fit, marks};
use crate::list::{
    layout::{ListLayout, Sides},
    line,
    mark::is_latin,
};

/// What can stand between the sides and between the cards, where each side has its own lines.
const BLOCKS: [[&str; 2]; 4] = [["\n\n", "\n\n\n"], ["\n", "\n\n"], ["\n", "\t\n"], ["\n", ";\n"]];
/// A block of more lines is a group of words, and no card.
const MAX_LINES_PER_CARD: usize = 3;

fn fitting(text: &str, layout: ListLayout) -> Option<ListLayout> {
    let fit = Fit::of(text, layout);
    (fit.splits_most() && fit.split > 1 && fit.parts <= MAX_LINES_PER_CARD).then_some(fit.layout)
}

/// Cards with an empty line, or the like, between them.
pub fn blocks(text: &str) -> Vec<ListLayout> {
    let layout = |[sides, cards]: [&str; 2]| ListLayout::new(Sides::at(sides), cards);
    let usual = BLOCKS.into_iter().filter(|[_, cards]| text.trim().contains(cards)).map(layout);
    let own = match &dividers(text)[..] {
        [] => Vec::new(),
        [cards] => vec![layout(["\n", cards])],
        [sides, cards, ..] => vec![layout([sides, cards]), layout(["\n", sides])],
    };
    own.into_iter().chain(usual).filter_map(|layout| fitting(text, layout)).collect()
}

/// The two lines such as "---" or "#END#" that come most often, in their order and with their line breaks.
fn dividers(text: &str) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    let is_short = |line: &str| line.len() + 2 <= ListChoices::MAX_MARK_CHARACTERS / 2;
    let could_be = |line: &&str| line.starts_with(|c: char| c.is_ascii_punctuation()) && is_short(line);
    text.lines().filter(could_be).for_each(|line| *counts.entry(line).or_default() += 1);
    let least = (text.lines().count() / 12).max(2);
    let mut counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count >= least).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let mut dividers: Vec<_> = counts.iter().take(2).map(|(line, _)| format!("\n{line}\n")).collect();
    dividers.sort_by_key(|divider| text.find(divider));
    dividers
}

/// Lines that begin with two labels in turn, such as "Q:" and "A:".
pub fn labelled(text: &str) -> Vec<ListLayout> {
    let labels: Vec<_> = text.lines().filter_map(|line| Some(line::label(line)?.0)).collect();
    let recurs =
        |label: &&str| 4 * labels.iter().filter(|other| *other == label).count() > labels.len().max(4);
    let mut recurring = labels.iter().copied().take(8).filter(recurs);
    let Some(first) = recurring.next() else { return Vec::new() };
    let Some(second) = recurring.find(|label| *label != first) else { return Vec::new() };
    let turns: Vec<_> = labels.iter().filter(|label| [first, second].contains(label)).collect();
    let repeats = turns.windows(2).filter(|two| two[0] == two[1]).count();
    // In a list that is split at colons, two words may just happen to recur.
    let with_colons = text.lines().filter(|line| line.contains([':', '：'])).count();
    if 10 * repeats > turns.len() || 5 * turns.len() < 3 * with_colons {
        return Vec::new();
    }
    let by_labels = ListLayout::new(Sides::At(format!("\n{second}:")), &format!("\n{first}:"));
    let by_lines = (turns.len() == lines(text).len()).then(|| in_turn(text));
    fitting(text, by_labels).into_iter().chain(blocks(text)).chain(by_lines).collect()
}

/// The layout with first and second sides on alternate lines. With `is_evident`, odd and even lines must look
/// different. Without it, any text will do, except a few lines of which one would be left over.
pub fn alternate(text: &str, is_evident: bool) -> Option<ListLayout> {
    let lines = lines(text);
    let traits: [fn(&str) -> usize; 4] = [
        |line| line.split(' ').count(),
        |line| usize::from(line.chars().all(is_latin)),
        |line| usize::from(line.ends_with('?')),
        |line| usize::from(line.starts_with(char::is_uppercase)),
    ];
    let (twos, _) = lines.as_chunks::<2>();
    let leans = |measure: fn(&str) -> usize| {
        let lean: isize = twos.iter().map(|[a, b]| measure(a).cmp(&measure(b)) as isize).sum();
        twos.len() > 2 && 3 * lean.unsigned_abs() > 2 * twos.len()
    };
    let is_possible = lines.len().is_multiple_of(2) || twos.len() > 2;
    let could_be = if is_evident { traits.into_iter().any(leans) } else { is_possible };
    (could_be && twos.len() > 1).then(|| in_turn(text))
}

fn in_turn(text: &str) -> ListLayout {
    let gaps = text.trim().split("\n\n").filter(|block| !block.trim().is_empty()).count();
    let mark = if gaps >= lines(text).len() { "\n\n" } else { "\n" };
    ListLayout::new(Sides::at(mark), mark)
}

fn lines(text: &str) -> Vec<&str> {
    let has_words = |line: &&str| !line.is_empty() && !line::is_rule(line) && line::heading(line).is_none();
    text.lines().map(str::trim).filter(has_words).collect()
}

/// Quizlet can put all its cards on one line, with any mark between them.
pub fn single_line(text: &str, sides: &[Sides]) -> Vec<ListLayout> {
    if text.trim().contains('\n') {
        return Vec::new();
    }
    let is_mark = |it: &&Sides| !it.mark().trim_matches([' ', '\n']).is_empty();
    let (all, mut fits) = (marks::candidates(text, "\n"), Vec::new());
    for cards in all.iter().filter(is_mark).map(Sides::mark) {
        let tried = sides.iter().filter(|it| it.mark() != cards).filter(is_mark);
        fits.extend(tried.map(|sides| Fit::of(text, ListLayout::new(sides.clone(), cards))));
    }
    fits.retain(|fit| fit.is_sure() && fit.split > 1 && fit.parts == 2);
    // The mark between the sides comes first in the line.
    let position = |mark: &str| text.find(mark.trim_matches(' '));
    fits.retain(|fit| position(fit.layout.sides.mark()) < position(&fit.layout.cards));
    fits.sort_by_key(|fit| Reverse(fit.rank()));
    fits.into_iter().take(2).map(|fit| fit.layout.joining()).collect()
}
