//! What each player of a card game remembered, measured against a memory that forgets nothing.

use std::collections::{BTreeMap, BTreeSet};

use crate::{CellIndex, Event, Face, Points, Record, Rules, SeatIndex, grid::follow};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub players: Vec<PlayerReview>,
    /// One for each chance that was not taken, in the order of play.
    pub missed: Vec<MissedPair>,
    /// Each seat's score after each turn. The first entry is before any turn.
    pub scores: Vec<Vec<Points>>,
}

/// The turns that a bot played in the player's place are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerReview {
    pub seat: SeatIndex,
    /// The turns that ended on the twin of their first card, which had been shown before.
    pub recalled: u32,
    /// Those turns, and the misses in which the cards shown before would have given a pair.
    pub chances: u32,
    /// The pairs whose second card had never been shown, and was not the only such card.
    pub lucky: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedPair {
    pub seat: SeatIndex,
    pub face: Face,
    /// From 1.
    pub turn: u64,
    /// The index of the step with that turn's first flip.
    pub step: usize,
}

impl Review {
    /// Gives `None` for a game without cards.
    pub fn of(record: &Record) -> Option<Self> {
        let opening = &record.opening;
        let (Rules::Memory(rules) | Rules::Shift(rules)) = &opening.game.rules else { return None };
        let players = opening.seated().map(|(seat, _)| PlayerReview { seat, ..PlayerReview::default() });
        let scores = vec![vec![0; opening.seats.len()]];
        let mut reviewer = Reviewer {
            review: Self { players: players.collect(), missed: Vec::new(), scores },
            shown: BTreeMap::new(),
            never_shown: 2 * usize::from(rules.pairs),
            first: None,
            stood_in: BTreeSet::new(),
        };
        for (index, step) in record.steps.iter().enumerate() {
            step.events.iter().for_each(|event| reviewer.see(index, event));
        }
        Some(reviewer.review)
    }
}

struct Reviewer {
    review: Review,
    /// The cards on the board that have been face up, by where they lie now.
    shown: BTreeMap<CellIndex, Face>,
    never_shown: usize,
    first: Option<FirstFlip>,
    stood_in: BTreeSet<SeatIndex>,
}

struct FirstFlip {
    step: usize,
    face: Face,
    twin_was_shown: bool,
    /// A pair that could have been taken instead.
    known_pair: Option<Face>,
}

impl Reviewer {
    fn see(&mut self, step: usize, event: &Event) {
        match *event {
            Event::Flipped { seat, cell, face } => {
                match self.first.take() {
                    None => self.first = Some(self.first_flip(step, cell, face)),
                    Some(first) => self.judge(seat, &first, face),
                }
                if self.shown.insert(cell, face).is_none() {
                    self.never_shown = self.never_shown.saturating_sub(1);
                }
            }
            Event::Matched { cells, .. } => {
                self.shown.retain(|cell, _| !cells.contains(cell));
                self.count_turn();
            }
            Event::Missed { .. } => self.count_turn(),
            Event::Scored { seat, score } => {
                if let Some(latest) = self.review.scores.last_mut().and_then(|scores| scores.get_mut(seat)) {
                    *latest = score;
                }
            }
            Event::Shifted { ref moves, .. } => follow(&mut self.shown, moves),
            Event::Turn { .. } => self.first = None,
            Event::StandIn { seat, level: Some(_) } => _ = self.stood_in.insert(seat),
            Event::StandIn { seat, level: None } => _ = self.stood_in.remove(&seat),
            _ => {}
        }
    }

    fn first_flip(&self, step: usize, cell: CellIndex, face: Face) -> FirstFlip {
        let mut faces = BTreeSet::new();
        FirstFlip {
            step,
            face,
            twin_was_shown: self.shown.iter().any(|(&other, &shown)| other != cell && shown == face),
            known_pair: self.shown.values().copied().find(|&shown| !faces.insert(shown)),
        }
    }

    fn judge(&mut self, seat: SeatIndex, first: &FirstFlip, second: Face) {
        let Review { players, missed, scores } = &mut self.review;
        let player = players.iter_mut().find(|player| player.seat == seat);
        let Some(player) = player.filter(|_| !self.stood_in.contains(&seat)) else { return };
        if second != first.face {
            if let Some(face) = first.twin_was_shown.then_some(first.face).or(first.known_pair) {
                player.chances += 1;
                missed.push(MissedPair { seat, face, turn: scores.len() as u64, step: first.step });
            }
        } else if first.twin_was_shown {
            player.chances += 1;
            player.recalled += 1;
        } else if self.never_shown > 1 {
            player.lucky += 1;
        }
    }

    fn count_turn(&mut self) {
        let scores = &mut self.review.scores;
        scores.extend(scores.last().cloned());
    }
}
