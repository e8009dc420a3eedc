//! Which of a deck's cards look alike, and how many of its pairs can lie on one board.

use std::collections::HashMap;

use flipshift_protocol::{CardRules, MediaFile, Pair, PairIndex};
use petgraph::{algo::maximum_matching, graph::UnGraph, visit::EdgeRef};

/// What the rules need to know of a deck.
#[derive(Debug, Default)]
pub struct Looks {
    /// For each pair, a number for each side. Cards that look alike have the same number.
    pub of_pairs: Vec<[u16; 2]>,
    /// As many pairs as can lie together, up to the largest board.
    pub apart: Vec<PairIndex>,
}

/// Finds the cards that look alike. The `pairs` must be no more than a deck holds.
pub fn looks(pairs: &[Pair<MediaFile>]) -> Looks {
    // Looks are the nodes and pairs the edges, so pairs that can lie together are a matching.
    let (mut graph, mut nodes) = (UnGraph::<(), PairIndex, u16>::default(), HashMap::new());
    let mut of_pairs = Vec::new();
    for (index, pair) in (0..).zip(pairs) {
        let pair = pair.map(MediaFile::id);
        let [a, b] =
            [&pair.a, &pair.b].map(|card| *nodes.entry(card.look()).or_insert_with(|| graph.add_node(())));
        let other_end = if a == b { graph.add_node(()) } else { b };
        graph.update_edge(a, other_end, index);
        of_pairs.push([a, b].map(|node| node.index() as u16));
    }
    let matching = maximum_matching(&graph);
    let chosen = graph.edge_references().filter(|edge| matching.contains_edge(edge.source(), edge.target()));
    let apart = chosen.map(|edge| *edge.weight()).take((*CardRules::PAIRS.end()).into()).collect();
    Looks { of_pairs, apart }
}
