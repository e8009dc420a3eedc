//! Choosing flips and slides in Memory and Shift Memory.

use std::sync::LazyLock;

use fastrand::Rng;
use flipshift_protocol::{Board, CardRules, CellIndex, Direction, Face, Level, Side, Snapshot};

use super::{open_directions, recall::Beliefs};

/// Takes a known pair; else turns an unknown card, and then its twin if that is known. Failing
/// that it turns another unknown card, or in a `duel`, a known one if a new one would help the
/// opponent more.
pub fn flip(view: &Snapshot, beliefs: &Beliefs, duel: bool, rng: &mut Rng) -> Option<CellIndex> {
    let (board, allowed) = (view.board.as_ref()?, Vec::from_iter(view.flippable()));
    let showing = |face: Face| beliefs.iter().filter(move |&(_, &it)| it == face).map(|(&cell, _)| cell);
    let first = board.faces().next().map(|(_, face)| face);
    let sure = match first {
        Some(face) => showing(face).find(|cell| allowed.contains(cell)),
        None => beliefs.values().find_map(|&face| showing(face).nth(1)),
    };
    let (known, mut unknown): (Vec<_>, Vec<_>) =
        allowed.into_iter().partition(|cell| beliefs.contains_key(cell));
    // Par counts on a turn that opens on a question.
    if unknown.iter().any(|&cell| view.back(cell) == Some(Side::A)) {
        unknown.retain(|&cell| view.back(cell) == Some(Side::A));
    }
    let holds_back =
        duel && first.is_some() && LEADS.favour_holding_back(board.pieces().count() / 2, known.len());
    sure.or_else(|| rng.choice(if holds_back || unknown.is_empty() { known } else { unknown }))
}

/// The levels that cannot lose track move as many cards as they can, in case others do.
pub fn slide(level: Level, board: &Board, rng: &mut Rng) -> Option<Direction> {
    let mut open = open_directions(board, rng).into_iter();
    match level {
        Level::Easy | Level::Medium => open.next(),
        _ => open.max_by_key(|&dir| board.preview(dir).moves.len()),
    }
}

static LEADS: LazyLock<Leads> = LazyLock::new(Leads::compute);

/// The mover's expected lead between two players who forget nothing, by the pairs left and the
/// single cards known.
///
/// The recurrence is from Zwick and Paterson, "The memory game", Theoretical Computer Science 110
/// (1993), less their move of turning two known cards, which can stall a game for ever.
struct Leads(Vec<Vec<f64>>);

impl Leads {
    fn compute() -> Self {
        let mut leads = Self(Vec::new());
        for pairs in 0..=usize::from(*CardRules::PAIRS.end()) {
            // With one card of each pair known, the mover takes them all.
            leads.0.push(vec![pairs as f64; pairs + 1]);
            for known in (0..pairs).rev() {
                leads.0[pairs][known] = leads.at_first_flip(pairs, known);
            }
        }
        leads
    }

    fn at_first_flip(&self, pairs: usize, known: usize) -> f64 {
        if known == 0 {
            return self.after_a_new_card(pairs, known);
        }
        let twin_is_known = known as f64 / (2 * pairs - known) as f64;
        let otherwise = self.after_a_new_card(pairs, known).max(self.after_a_known_card(pairs, known));
        twin_is_known * (1.0 + self.0[pairs - 1][known - 1]) + (1.0 - twin_is_known) * otherwise
    }

    /// Whether a first card with no known twin is best followed by one of the `known` others.
    fn favour_holding_back(&self, pairs: usize, known: usize) -> bool {
        (1..pairs).contains(&known)
            && self.after_a_known_card(pairs, known) > self.after_a_new_card(pairs, known)
    }

    fn after_a_known_card(&self, pairs: usize, known: usize) -> f64 {
        -self.0[pairs][known + 1]
    }

    /// One card is the twin, `known` of them hand the opponent a pair, and the rest show a new face.
    fn after_a_new_card(&self, pairs: usize, known: usize) -> f64 {
        let new_faces = 2 * (pairs - known - 1);
        let taking_a_pair = 1.0 + self.0[pairs - 1][known];
        let showing_a_face = self.0[pairs].get(known + 2).map_or(0.0, |lead| -lead);
        let total = (1.0 - known as f64) * taking_a_pair + new_faces as f64 * showing_a_face;
        total / (1 + known + new_faces) as f64
    }
}
