//! Makes a question of a pair: one side, and four choices of which only one is right.

use std::collections::HashSet;

use fastrand::Rng;
use flipshift_protocol::{Card, MediaId, Pair, PairIndex, PracticeAnswer, Question, Side};

use super::schedule::Schedule;

const CHOICES: usize = 4;

/// In this order, each is easier to choose from for someone who cannot read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CardKind {
    Sound,
    Words,
    Picture,
}

fn kind(card: &Card<MediaId>) -> CardKind {
    match card.picture {
        Some(_) => CardKind::Picture,
        None if card.text.is_empty() => CardKind::Sound,
        None => CardKind::Words,
    }
}

/// A word can be said aloud, so where one side is a picture, the pictures are the choices.
fn shown_side(pair: &Pair<MediaId>) -> Side {
    if kind(&pair.a) > kind(&pair.b) { Side::B } else { Side::A }
}

pub fn ask(
    schedule: &Schedule,
    pair: PairIndex,
    in_round: &[PairIndex],
    answer: PracticeAnswer,
    rng: &mut Rng,
) -> Question {
    let (pairs, looks) = (&schedule.deck.pairs, &schedule.deck.lookalikes.looks);
    let shown = shown_side(&pairs[usize::from(pair)]);
    let look = |pair: PairIndex, side: Side| looks[usize::from(pair)][usize::from(side == Side::B)];
    let kind_of = |pair: PairIndex| kind(pairs[usize::from(pair)].side(shown.other()));
    // Any card that goes with one like the shown card would be right too.
    let mut unusable: HashSet<u16> =
        looks.iter().filter(|both| both.contains(&look(pair, shown))).flatten().copied().collect();
    // A wrong choice of another kind, or one that has never been seen, would give the right one away.
    let mut others = Vec::from_iter(schedule.deck.distinct());
    rng.shuffle(&mut others);
    others.sort_by_cached_key(|it| {
        (kind_of(*it) != kind_of(pair), !in_round.contains(it), schedule.state(*it).is_none())
    });
    let wrong = others.into_iter().filter(|&other| unusable.insert(look(other, shown.other())));
    let mut choices = Vec::from_iter(wrong.take(CHOICES - 1).chain([pair]));
    rng.shuffle(&mut choices);
    Question { pair, shown, choices, answer }
}
