use std::collections::HashMap;

use flipshift_protocol::{Face, Seed, Side};

fn numbered(number: u32) -> Seed {
    Seed::new(std::array::from_fn(|index| number.to_le_bytes()[index % 4]))
}

/// These were computed apart from this crate, from the description in docs/storage.md.
#[test]
fn a_seed_always_gives_the_same_deal_tiles_and_commitment() {
    let seed = Seed::new(std::array::from_fn(|index| index as u8));
    assert_eq!(seed.deal(5), [4, 0, 1, 4, 1, 3, 0, 2, 2, 3]);
    let sides: String = seed.sides(5).iter().map(|&side| if side == Side::A { 'a' } else { 'b' }).collect();
    assert_eq!((&*sides, seed.order_of_pairs(8)), ("bbbaaaabab", vec![1, 6, 0, 7, 3, 2, 4, 5]));
    let tiles: Vec<_> =
        (0..4).map(|nth| seed.tile(nth, 16).unwrap()).map(|it| (it.place, it.points)).collect();
    assert_eq!(tiles, [(12, 2), (2, 2), (9, 4), (4, 2)]);
    assert_eq!(seed.tile(0, 0), None);
    let commitment = seed.commitment().to_string();
    assert_eq!(commitment, "1eba44515940b10df6a40982282eb1e4c533cc50f5c65a8713f71ca633beb51e");
    assert_eq!(format!("{seed:?}"), "Seed(..)");
}

/// Pearson's statistic over the 90 arrangements of three pairs.
fn chi_squared(shuffle: impl Fn(Seed) -> Vec<Face>) -> f64 {
    const DEALS: u32 = 45_000;
    let mut counts: HashMap<Vec<Face>, f64> = HashMap::new();
    for number in 0..DEALS {
        *counts.entry(shuffle(numbered(number))).or_default() += 1.0;
    }
    assert_eq!(counts.len(), 90);
    let expected = f64::from(DEALS) / 90.0;
    counts.values().map(|count| (count - expected).powi(2) / expected).sum()
}

#[test]
fn the_deal_passes_a_chi_squared_test_that_a_biased_shuffle_fails() {
    /// Exceeded once in a thousand times with 89 degrees of freedom.
    const LIMIT: f64 = 135.98;
    // The classic mistake: swapping each card with any card, not only with one not yet placed.
    let naive = |seed: Seed| {
        let mut faces = vec![0, 0, 1, 1, 2, 2];
        (0..6).for_each(|card| faces.swap(card, seed.tile(card as u64, 6).unwrap().place));
        faces
    };
    let (fair, biased) = (chi_squared(|seed| seed.deal(3)), chi_squared(naive));
    println!("fair {fair:.1}, biased {biased:.1}");
    assert!(fair < LIMIT && biased > LIMIT);
}
