//! Derives a game's deal, tiles and commitment from its secret seed.
//!
//! Stored games are replayed through these functions, so their results must never change.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::{CardRules, Commitment, Face, PairIndex, Points, RevealedSeed, Side};

const COMMITMENT: &[u8] = b"flipshift/1/commitment";
const DEAL: &[u8] = b"flipshift/1/deal";
const SIDE: &[u8] = b"flipshift/1/side";
const HALVES: [&[u8]; 2] = [b"flipshift/1/split/a", b"flipshift/1/split/b"];
const PAIRS: &[u8] = b"flipshift/1/pairs";
const TILE: &[u8] = b"flipshift/1/tile";

/// One new tile in this many is a 4.
const TILES_PER_FOUR: u128 = 10;

/// A game's secret. It has no `Display`, no `Serialize` and a blank `Debug`, so that it cannot slip into a log or a
/// message.
#[derive(Clone, PartialEq, Eq)]
pub struct Seed([u8; 32]);

/// A tile that is about to appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    /// Which of the empty cells it takes, counted in cell order from 0.
    pub place: usize,
    pub points: Points,
}

impl Seed {
    pub fn new(secret: [u8; 32]) -> Self {
        Self(secret)
    }

    pub fn expose(&self) -> &[u8; 32] {
        &self.0
    }

    /// What the players are told before the first move.
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::new_with_prefix(COMMITMENT).chain_update(self.0).finalize().into())
    }

    /// The only way from a seed into a message, for a game that has ended.
    pub fn reveal(&self) -> RevealedSeed {
        RevealedSeed(self.0)
    }

    /// The face on each cell: a Fisher-Yates shuffle of 0, 0, 1, 1 and so on.
    pub fn deal(&self, pairs: u8) -> Vec<Face> {
        self.shuffle(DEAL, (0..pairs).flat_map(|face| [face, face]).collect())
    }

    /// The side on each cell, in a game with a deck. A coin for each face says which of its cards lies first.
    pub fn sides(&self, pairs: u8) -> Vec<Side> {
        let deal = self.deal(pairs);
        let side = |(cell, face): (usize, &Face)| {
            let coin = below(self.draw(SIDE, (*face).into()), 2);
            Side::BOTH[coin ^ usize::from(deal[..cell].contains(face))]
        };
        deal.iter().enumerate().map(side).collect()
    }

    /// With two backs: the faces in one side's half of the cells.
    pub fn half(&self, side: Side, pairs: u8) -> Vec<Face> {
        self.shuffle(HALVES[side as usize], (0..pairs).collect())
    }

    /// The face and the side on each cell under these rules.
    pub fn cards(&self, rules: &CardRules) -> Vec<(Face, Side)> {
        if !rules.split {
            return self.deal(rules.pairs).into_iter().zip(self.sides(rules.pairs)).collect();
        }
        let half = |side| self.half(side, rules.pairs).into_iter().map(move |face| (face, side));
        Side::BOTH.into_iter().flat_map(half).collect()
    }

    /// The order in which a game takes the pairs of a deck of this size.
    pub fn order_of_pairs(&self, pairs: PairIndex) -> Vec<PairIndex> {
        self.shuffle(PAIRS, (0..pairs).collect())
    }

    fn shuffle<T>(&self, label: &[u8], mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, below(self.draw(label, last as u64), last + 1));
        }
        items
    }

    /// The game's `nth` random tile, from 0, or `None` if no cell is empty.
    pub fn tile(&self, nth: u64, empty_cells: usize) -> Option<NewTile> {
        let number = self.draw(TILE, nth);
        (empty_cells > 0).then(|| NewTile {
            place: below(number / TILES_PER_FOUR, empty_cells),
            points: if number.is_multiple_of(TILES_PER_FOUR) { 4 } else { 2 },
        })
    }

    fn draw(&self, label: &[u8], nth: u64) -> u128 {
        let hash = Sha256::new_with_prefix(label).chain_update(self.0).chain_update(nth.to_be_bytes());
        u128::from_be_bytes(*hash.finalize().first_chunk().expect("a hash has 32 bytes"))
    }
}

impl From<RevealedSeed> for Seed {
    fn from(revealed: RevealedSeed) -> Self {
        Self(revealed.0)
    }
}

/// With 128 bits to draw from, the remainder's bias is below one part in 2^117.
fn below(number: u128, bound: usize) -> usize {
    (number % bound as u128) as usize
}

impl fmt::Debug for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Seed(..)")
    }
}
