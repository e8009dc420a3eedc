//! Par: the turns that the `hard` bot takes on a duplicate deal, where only the order of the faces matters.

use std::collections::HashSet;

use flipshift_protocol::Seed;

/// Par is the same in Memory and Shift Memory, since a perfect memory follows every slide.
pub fn par(seed: &Seed, pairs: u8) -> u64 {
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
