//! A stable sort for short lists. The standard one is compiled anew for each use, which adds up in a page's download.

use std::cmp::Ordering;

pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let swaps = swaps_that_sort(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    swaps.into_iter().enumerate().for_each(|(place, from)| items.swap(place, from));
}

/// For each place in turn, the one to swap it with.
fn swaps_that_sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item from an earlier place has been swapped away by then.
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_sorts_as_the_standard_one_does_and_keeps_ties_in_order() {
        for mut rng in (0..200).map(fastrand::Rng::with_seed) {
            let mut ours = Vec::from_iter((0..rng.u8(..40)).map(|number| (rng.u8(..9), number)));
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |it| it.0);
            standard.sort_by_key(|it| it.0);
            assert_eq!(ours, standard);
        }
    }
}
