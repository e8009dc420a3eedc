//! A memory that forgets nothing, against which each turn of a card game is measured.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Board, CardRules, CellIndex, Event, Face, Side, follow_moves};

/// Remembers every card that has been shown. Give it every event of a game, in order.
#[derive(Clone, Debug)]
pub struct PerfectMemory {
    /// The cards on the board that have been face up, by where they lie now.
    shown: BTreeMap<CellIndex, Face>,
    /// The other cards, with their backs if there are two.
    never_shown: BTreeMap<CellIndex, Option<Side>>,
    first: Option<FirstFlip>,
}

#[derive(Clone, Debug)]
struct FirstFlip {
    face: Face,
    twin_was_shown: bool,
    /// A pair that could have been taken instead.
    known_pair: Option<Face>,
}

/// What a turn says of its player's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Recalled,
    Missed(Face),
    Lucky,
}

impl PerfectMemory {
    pub fn new(rules: &CardRules) -> Self {
        let pairs = usize::from(rules.pairs);
        let never_shown = (0..2 * pairs).map(|cell| (cell, rules.split.then_some(Side::BOTH[cell / pairs])));
        let mut memory = Self { shown: BTreeMap::new(), never_shown: BTreeMap::new(), first: None };
        memory.never_shown.extend(never_shown);
        memory
    }

    /// Takes in the cards that a game opens with face up.
    pub fn see_look(&mut self, board: &Board) {
        self.shown.extend(board.faces());
        self.never_shown.retain(|cell, _| !self.shown.contains_key(cell));
    }

    /// Takes in an event. The second flip of a turn also gives a judgement of that turn.
    pub fn see(&mut self, event: &Event) -> Option<Recall> {
        match *event {
            Event::Flipped { cell, face, .. } => return self.see_flip(cell, face),
            Event::Matched { cells, .. } => self.shown.retain(|cell, _| !cells.contains(cell)),
            Event::Shifted { ref moves, .. } => {
                follow_moves(&mut self.shown, moves);
                follow_moves(&mut self.never_shown, moves);
            }
            Event::Turn { .. } => self.first = None,
            _ => {}
        }
        None
    }

    fn see_flip(&mut self, cell: CellIndex, face: Face) -> Option<Recall> {
        let first = self.first.take();
        if first.is_none() {
            self.first = Some(self.first_flip(cell, face));
        }
        self.shown.insert(cell, face);
        let back = self.never_shown.remove(&cell);
        let was_a_guess = self.never_shown.values().any(|&other| Some(other) == back);
        Self::judge(&first?, face, was_a_guess)
    }

    fn first_flip(&self, cell: CellIndex, face: Face) -> FirstFlip {
        let mut faces = BTreeSet::new();
        FirstFlip {
            face,
            twin_was_shown: self.shown.iter().any(|(&other, &shown)| other != cell && shown == face),
            known_pair: self.shown.values().copied().find(|&shown| !faces.insert(shown)),
        }
    }

    fn judge(first: &FirstFlip, second: Face, was_a_guess: bool) -> Option<Recall> {
        if second != first.face {
            first.twin_was_shown.then_some(first.face).or(first.known_pair).map(Recall::Missed)
        } else if first.twin_was_shown {
            Some(Recall::Recalled)
        } else {
            was_a_guess.then_some(Recall::Lucky)
        }
    }
}
