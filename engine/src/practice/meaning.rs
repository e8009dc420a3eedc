//! Knows a pair by what it means, so that its progress outlasts edits to its deck.

use std::collections::HashMap;

use flipshift_protocol::{Card, DeckId, MediaId, Pair, PairIndex, PairKey, PracticeAnswer, folded};
use sha2::{Digest, Sha256};

use crate::games::Lookalikes;

/// One version of a deck, with the keys of its pairs.
pub struct PracticeDeck {
    pub id: DeckId,
    pub(super) pairs: Vec<Pair<MediaId>>,
    pub(super) lookalikes: Lookalikes,
    /// The key under which each pair's new answers are stored. A repeated pair has the key of its first copy.
    keys: Vec<PairKey>,
    /// For each pair, the index of its first copy, which is usually its own.
    pub(super) first_copies: Vec<PairIndex>,
    by_key: HashMap<PairKey, PairIndex>,
}

impl PracticeDeck {
    /// Gives `None` unless `lookalikes` are those of these pairs.
    pub fn new(id: DeckId, pairs: Vec<Pair<MediaId>>, lookalikes: Lookalikes) -> Option<Self> {
        let (mut keys, mut by_key) = (Vec::new(), HashMap::new());
        let mut exact_keys = HashMap::new();
        for (index, pair) in (0..).zip(&pairs) {
            let (usual, exact) = (meanings(pair)[0], key_of(&in_full(&pair.a), &in_full(&pair.b)));
            // Pairs that differ only in a clip, or in letter case, are told apart by all that is on them.
            let key =
                *exact_keys.entry(exact).or_insert(if by_key.contains_key(&usual) { exact } else { usual });
            by_key.entry(key).or_insert(index);
            by_key.entry(exact).or_insert(index);
            keys.push(key);
        }
        // An answer from before a card got its picture or its words still counts.
        for (pair, key) in pairs.iter().zip(&keys) {
            let first = by_key[key];
            meanings(pair).into_iter().for_each(|earlier| _ = by_key.entry(earlier).or_insert(first));
        }
        let first_copies = keys.iter().map(|key| by_key[key]).collect();
        (lookalikes.looks.len() == pairs.len()).then_some(Self {
            id,
            pairs,
            lookalikes,
            keys,
            first_copies,
            by_key,
        })
    }

    pub fn key(&self, pair: PairIndex) -> PairKey {
        self.keys[usize::from(pair)]
    }

    /// Gives `None` if the pair has been removed, or means something else now.
    pub fn pair_with(&self, key: PairKey) -> Option<PairIndex> {
        self.by_key.get(&key).copied()
    }

    /// Lists the pairs, without those that repeat an earlier one.
    pub fn distinct(&self) -> impl Iterator<Item = PairIndex> {
        (0..).zip(&self.first_copies).filter(|(index, first)| index == *first).map(|(index, _)| index)
    }
}

/// What is on a card, beginning with what a player goes by.
fn parts(card: &Card<MediaId>) -> Vec<String> {
    let text = (!card.text.is_empty()).then(|| format!("t{}", folded(&card.text)));
    let all = [card.picture.map(|id| format!("p{id}")), text, card.sound.map(|id| format!("s{id}"))];
    let parts: Vec<_> = all.into_iter().flatten().collect();
    if parts.is_empty() { vec![String::new()] } else { parts }
}

fn in_full(card: &Card<MediaId>) -> String {
    let id = |media: Option<MediaId>| media.map(String::from).unwrap_or_default();
    format!("x{}/{}/{}", id(card.picture), id(card.sound), card.text)
}

/// The pair's usual key, and then those that it would have had with less on its cards.
fn meanings(pair: &Pair<MediaId>) -> Vec<PairKey> {
    let others = parts(&pair.b);
    parts(&pair.a).iter().flat_map(|a| others.iter().map(move |b| key_of(a, b))).collect()
}

/// The order of the sides does not count. This is part of the stored format.
fn key_of(a: &str, b: &str) -> PairKey {
    let hash = Sha256::new().chain_update(a.min(b)).chain_update([0]).chain_update(a.max(b)).finalize();
    u64::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes")) & PracticeAnswer::MAX_NUMBER
}
