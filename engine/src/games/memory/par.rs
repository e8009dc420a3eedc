//! Par: the turns that the `hard` bot takes on a duplicate deal, where only the order of the faces matters.

use std::collections::HashSet;

use flipshift_protocol::{CardRules, Seed, Side};

/// Par is the same in Memory and Shift Memory, since a perfect memory follows every slide.
pub fn par(seed: &Seed, rules: &CardRules) -> u64 {
    if rules.split { with_two_backs(seed, rules.pairs) } else { with_one_back(seed, rules.pairs) }
}

fn with_one_back(seed: &Seed, pairs: u8) -> u64 {
    let (mut order, mut seen, mut turns) = (seed.deal(pairs).into_iter(), HashSet::new(), 0);
    while let Some(first) = order.next() {
        turns += 1;
        if seen.insert(first) {
            let second = order.next().expect("its twin is still to come");
            // A twin of an earlier card is a miss, and that pair then takes a turn of its own.
            turns += u64::from(second != first && !seen.insert(second));
        }
    }
    turns
}

/// A turn opens on a new `a` card for as long as there is one.
fn with_two_backs(seed: &Seed, pairs: u8) -> u64 {
    let (mut answers, mut seen, mut misses) = (seed.half(Side::B, pairs).into_iter(), HashSet::new(), 0);
    for question in seed.half(Side::A, pairs) {
        if seen.insert(question) {
            let answer = answers.next().expect("its twin is still to come");
            seen.insert(answer);
            misses += u64::from(answer != question);
        }
    }
    // After the last new `a` card, the twin of every card is known.
    u64::from(pairs) + misses
}
