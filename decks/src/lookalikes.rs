//! Which of a deck's cards look alike, and how many of its pairs can lie on one board.

use std::collections::HashMap;

use flipshift_protocol::{Card, CardRules, MediaFile, MediaId, Pair, PairIndex};
use petgraph::{algo::maximum_matching, graph::UnGraph, visit::EdgeRef};
use unicode_normalization::UnicodeNormalization;

use crate::card::is_invisible;

/// What the rules need to know of a deck.
#[derive(Debug, Default)]
pub struct Looks {
    /// For each pair, a number for each side. Cards that look alike have the same number.
    pub of_pairs: Vec<[u16; 2]>,
    /// As many pairs as can lie together, up to the largest board.
    pub apart: Vec<PairIndex>,
}

#[derive(PartialEq, Eq, Hash)]
enum Look {
    /// A game of listening can have one picture on every card, so its clip counts too.
    Picture(MediaId, Option<MediaId>),
    /// The same word is the same answer, whoever says it.
    Words(String),
    Sound(MediaId),
}

fn look(card: &Card<MediaFile>) -> Look {
    // Compatibility normalisation is avoided, as it would take x² for x2.
    let words = || caseless::default_case_fold_str(&card.text).nfc().filter(|&c| !is_invisible(c)).collect();
    match (&card.picture, card.sound.as_ref().map(MediaFile::id)) {
        (Some(picture), sound) => Look::Picture(picture.id(), sound),
        (None, Some(sound)) if card.text.is_empty() => Look::Sound(sound),
        (None, _) => Look::Words(words()),
    }
}

/// Finds the cards that look alike. The `pairs` must be no more than a deck holds.
pub fn looks(pairs: &[Pair<MediaFile>]) -> Looks {
    // Looks are the nodes and pairs the edges, so pairs that can lie together are a matching.
    let (mut graph, mut nodes) = (UnGraph::<(), PairIndex, u16>::default(), HashMap::new());
    let mut of_pairs = Vec::new();
    for (index, pair) in (0..).zip(pairs) {
        let [a, b] =
            [&pair.a, &pair.b].map(|card| *nodes.entry(look(card)).or_insert_with(|| graph.add_node(())));
        let other_end = if a == b { graph.add_node(()) } else { b };
        graph.update_edge(a, other_end, index);
        of_pairs.push([a, b].map(|node| node.index() as u16));
    }
    let matching = maximum_matching(&graph);
    let chosen = graph.edge_references().filter(|edge| matching.contains_edge(edge.source(), edge.target()));
    let apart = chosen.map(|edge| *edge.weight()).take((*CardRules::PAIRS.end()).into()).collect();
    Looks { of_pairs, apart }
}
