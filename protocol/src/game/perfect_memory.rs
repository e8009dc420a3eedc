//! A memory that forgets nothing, against which each turn of a card game is measured.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Board, CellIndex, Event, Face, follow_moves};

/// Remembers every card that has been shown. Give it every event of a game, in order.
#[derive(Clone, Debug)]
pub struct PerfectMemory {
    /// The cards on the board that have been face up, by where they lie now.
    shown: BTreeMap<CellIndex, Face>,
    never_shown: usize,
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
    pub fn new(pairs: u8) -> Self {
        Self { shown: BTreeMap::new(), never_shown: 2 * usize::from(pairs), first: None }
    }

    /// Takes in the cards that a game opens with face up.
    pub fn see_look(&mut self, board: &Board) {
        self.shown.extend(board.faces());
        self.never_shown = self.never_shown.saturating_sub(self.shown.len());
    }

    /// Takes in an event. The second flip of a turn also gives a judgement of that turn.
    pub fn see(&mut self, event: &Event) -> Option<Recall> {
        match *event {
            Event::Flipped { cell, face, .. } => return self.see_flip(cell, face),
            Event::Matched { cells, .. } => self.shown.retain(|cell, _| !cells.contains(cell)),
            Event::Shifted { ref moves, .. } => follow_moves(&mut self.shown, moves),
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
        let recall = first.and_then(|first| self.judge(&first, face));
        if self.shown.insert(cell, face).is_none() {
            self.never_shown = self.never_shown.saturating_sub(1);
        }
        recall
    }

    fn first_flip(&self, cell: CellIndex, face: Face) -> FirstFlip {
        let mut faces = BTreeSet::new();
        FirstFlip {
            face,
            twin_was_shown: self.shown.iter().any(|(&other, &shown)| other != cell && shown == face),
            known_pair: self.shown.values().copied().find(|&shown| !faces.insert(shown)),
        }
    }

    fn judge(&self, first: &FirstFlip, second: Face) -> Option<Recall> {
        if second != first.face {
            first.twin_was_shown.then_some(first.face).or(first.known_pair).map(Recall::Missed)
        } else if first.twin_was_shown {
            Some(Recall::Recalled)
        } else {
            (self.never_shown > 1).then_some(Recall::Lucky)
        }
    }
}
