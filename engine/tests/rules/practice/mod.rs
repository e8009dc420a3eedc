//! The schedule, the rounds that follow from it, and what a teacher sees.

mod learner;
mod meaning;
mod rounds;
mod schedule;
mod sheet;

use std::collections::HashMap;

use flipshift_engine::practice::{PracticeDeck, Schedule, next_round};

use crate::prelude::*;

const DAY: Day = 20_000;

/// Reads cards such as `dog`, `#3` for a picture, `~3` for a clip, or several of those with a `+` between them.
fn card(parts: &str) -> Card<MediaId> {
    let mut card = Card::new(None, String::new());
    for part in parts.split('+') {
        let id = || Some(MediaId([part[1..].parse().unwrap(); 16]));
        match &part[..1] {
            "#" => card.picture = id(),
            "~" => card.sound = id(),
            _ => card.text = part.into(),
        }
    }
    card
}

/// Each pair is two [`card`]s with a `=` between them.
fn deck_of(pairs: impl IntoIterator<Item = impl AsRef<str>>) -> PracticeDeck {
    let read = |pair: &str| pair.split_once('=').map(|(a, b)| Pair { a: card(a), b: card(b) }).unwrap();
    let (pairs, mut numbers) =
        (Vec::from_iter(pairs.into_iter().map(|it| read(it.as_ref()))), HashMap::new());
    let mut number = |card: &Card<MediaId>| {
        let next = numbers.len() as u16;
        *numbers.entry(card.look()).or_insert(next)
    };
    let looks = pairs.iter().map(|pair| [number(&pair.a), number(&pair.b)]).collect();
    PracticeDeck::new(DeckId::default(), pairs, Lookalikes { looks, apart: Vec::new(), sides_differ: true })
        .unwrap()
}

fn words(count: usize) -> PracticeDeck {
    deck_of((0..count).map(|number| format!("mot{number}=word{number}")))
}

/// One device's answers.
struct Log {
    answers: Vec<PracticeAnswer>,
    entropy: FixedEntropy,
}

impl Log {
    fn new() -> Self {
        Self { answers: Vec::new(), entropy: FixedEntropy::new(FixedEntropy::seed_for(0)) }
    }

    fn schedule<'a>(&self, deck: &'a PracticeDeck) -> Schedule<'a> {
        Schedule::new(deck, &self.answers)
    }

    fn progress(&self, deck: &PracticeDeck, day: Day) -> DeckProgress {
        self.schedule(deck).progress(DeckLink::default(), String::new(), day)
    }

    fn plan(&self, deck: &PracticeDeck, day: Day) -> Round {
        next_round(&self.schedule(deck), day, day.max(0) as u64 * 86_400_000, &self.entropy)
    }

    /// Answers the next round, and gives it.
    fn round(&mut self, deck: &PracticeDeck, day: Day, mut knows: impl FnMut(PairIndex) -> bool) -> Round {
        let round = self.plan(deck, day);
        self.answers
            .extend(round.questions.iter().map(|it| PracticeAnswer { right: knows(it.pair), ..it.answer }));
        round
    }

    /// The box of the deck's first pair.
    fn first_box(&self, deck: &PracticeDeck) -> u8 {
        self.schedule(deck).boxes()[0].unwrap()
    }
}
