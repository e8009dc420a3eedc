//! Finds the likely layouts of a text by its structure. A separator is whatever splits nearly every row alike.

mod fit;
mod lines;
mod marks;

use std::cmp::Reverse;

use self::fit::{Fit, Strength};
use super::{
    layout::{Given, ListLayout, Sides},
    mark::DELIMITERS,
};
use crate::cloze;

/// How much of a text is tried in each way.
const SAMPLE_BYTES: usize = 32 << 10;

/// Gives at least one layout, with the likeliest first.
pub fn likely(text: &str, given: &Given) -> Vec<ListLayout> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut layouts = match &given.sides {
        Some(sides) => with_sides(sample, &marks::spelled(sample, sides, given.kind), given),
        None => with_any_sides(sample, given.cards.as_deref()),
    };
    if let Some(joins_lines) = given.joins_lines {
        layouts.iter_mut().for_each(|layout| layout.joins_lines = joins_lines);
    }
    let is_new = |&(at, layout): &(usize, &ListLayout)| !layouts[..at].contains(layout);
    layouts.iter().enumerate().filter(is_new).map(|(_, layout)| layout.clone()).collect()
}

fn with_sides(text: &str, sides: &Sides, given: &Given) -> Vec<ListLayout> {
    let layout = ListLayout::new(sides.clone(), given.cards.as_deref().unwrap_or("\n"));
    let has_them = |other: &ListLayout| other.sides == *sides;
    let found = match &given.cards {
        _ if sides.mark().is_empty() => None,
        // A semicolon between cards may also stand in one.
        Some(cards) => (!cards.contains('\n')).then(|| layout.clone().joining()),
        None if sides.mark().trim_matches('\n').is_empty() => lines::blocks(text)
            .into_iter()
            .find(has_them)
            .or(Some(ListLayout::new(sides.clone(), sides.mark()))),
        None => lines::single_line(text, std::slice::from_ref(sides)).into_iter().next(),
    };
    match found {
        Some(found) => vec![found],
        None if sides.mark().is_empty() || Fit::of(text, layout.clone()).is_close() => vec![layout],
        None => vec![layout.clone(), layout.joining()],
    }
}

fn with_any_sides(text: &str, given_cards: Option<&str>) -> Vec<ListLayout> {
    let cards = given_cards.unwrap_or("\n");
    let allowed = |layouts: Vec<ListLayout>| -> Vec<ListLayout> {
        layouts.into_iter().filter(|it| given_cards.is_none_or(|cards| it.cards == cards)).collect()
    };
    let labelled = allowed(lines::labelled(text));
    if !labelled.is_empty() {
        return labelled;
    }
    let marks = marks::candidates(text, cards);
    let joins_lines = !cards.contains('\n');
    let layout = |sides: &Sides| ListLayout { sides: sides.clone(), cards: cards.into(), joins_lines };
    let mut fits: Vec<Fit> = marks.iter().map(|sides| Fit::of(text, layout(sides))).collect();
    let twins = twins(&fits, cards);
    fits.retain(Fit::is_possible);
    // The sort is stable, so the order of the candidates settles a tie.
    fits.sort_by_key(|fit| Reverse(fit.rank()));
    // A cloze is a pair by itself, and its commas are those of a sentence.
    let is_cloze = text.lines().filter(|line| !line.is_empty()).take(5).all(cloze::is_in);
    if is_cloze && !fits.first().is_some_and(|best| best.is_close() && best.strength >= Strength::Plain) {
        return vec![twins];
    }
    let mixed = Fit::of(text, ListLayout::new(Sides::Mixed, cards));

    let mut layouts = allowed(lines::single_line(text, &marks));
    match fits.first().filter(|best| best.is_sure()) {
        Some(best) => {
            layouts.extend(best.is_improved_by(&mixed).then(|| mixed.layout.clone()));
            layouts.push(best.layout.clone());
            layouts.extend(fits[1..].iter().filter(|it| it.rivals(best)).map(|it| it.layout.clone()));
            if best.strength == Strength::Prose {
                layouts.extend(allowed(lines::blocks(text)));
            }
            // Many parts on one line may be as many words.
            if best.parts > 3 && !text.trim().contains('\n') {
                layouts.extend(allowed(vec![ListLayout::new(Sides::Whole, best.layout.sides.mark())]));
            }
        }
        // One column of a spreadsheet is empty, or nearly so.
        None if fits.iter().all(|fit| fit.strength < Strength::Prose) && twins.sides != Sides::Whole => {
            layouts.push(twins)
        }
        None => {
            layouts.extend(allowed(lines::blocks(text)));
            let (likelier, less_likely) = sort_doubtful(&fits, &mixed);
            let has_marks = fits.iter().any(|fit| fit.strength >= Strength::Plain && fit.splits_most());
            let in_turn = |is_evident| {
                allowed(lines::alternate(text, is_evident).filter(|_| !has_marks).into_iter().collect())
            };
            layouts.extend([likelier, in_turn(true), vec![twins], less_likely, in_turn(false)].concat());
        }
    }
    layouts
}

/// Sorts the doubtful layouts into those that are likelier than no split at all, and the rest.
fn sort_doubtful(fits: &[Fit], mixed: &Fit) -> (Vec<ListLayout>, Vec<ListLayout>) {
    let (mut likelier, mut less_likely) = (Vec::new(), Vec::new());
    let has_tabs = fits.first().is_some_and(|best| best.strength == Strength::Tab);
    for fit in fits.iter().take(if has_tabs { 1 } else { 3 }) {
        let (plain, joining) = (fit.layout.clone(), fit.layout.clone().joining());
        match fit.strength {
            Strength::Word => less_likely.push(plain),
            Strength::Weak => likelier.push(plain),
            _ if fit.splits_most() => likelier.extend([plain, joining]),
            Strength::Prose => less_likely.push(plain),
            Strength::Plain | Strength::Tab => likelier.extend([joining, plain]),
        }
    }
    let is_beaten = |fit: &Fit| fit.strength < Strength::Prose || fit.is_improved_by(mixed);
    if mixed.is_close() && fits.iter().all(is_beaten) {
        let is_second = fits.first().is_some_and(|best| best.strength > Strength::Word && best.splits_most());
        likelier.insert(usize::from(is_second), mixed.layout.clone());
    }
    (likelier, less_likely)
}

/// The layout that makes twins of each row. A spreadsheet can save one column with a delimiter at the end
/// of each row.
fn twins(fits: &[Fit], cards: &str) -> ListLayout {
    let pads = |fit: &&Fit| DELIMITERS.contains(&fit.layout.sides.mark()) && fit.is_padding;
    fits.iter().find(pads).map_or(ListLayout::new(Sides::Whole, cards), |fit| fit.layout.clone())
}
