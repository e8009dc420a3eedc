//! What each player of a card game remembered, measured against a memory that forgets nothing.

use std::collections::BTreeSet;

use crate::{Event, Face, PerfectMemory, Points, Recall, Record, SeatIndex, Snapshot, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub players: Vec<PlayerReview>,
    /// One for each chance that was not taken, in the order of play.
    pub missed: Vec<MissedPair>,
    /// Each seat's score after each turn. The first entry is before any turn.
    pub scores: Vec<Vec<Points>>,
}

/// One player's counts. The turns that a bot played in the player's place are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerReview {
    pub seat: SeatIndex,
    /// The turns that ended on the twin of their first card, which had been shown before.
    pub recalled: u32,
    /// The recalled turns, and the misses in which the cards shown before would have given a pair.
    pub chances: u32,
    /// The pairs whose second card had never been shown, and was not the only such card.
    pub lucky: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedPair {
    pub seat: SeatIndex,
    pub face: Face,
    /// Turns count from 1.
    pub turn: u64,
    /// The index of the step with that turn's first flip.
    pub step: usize,
}

impl Review {
    /// Gives `None` for a game without cards.
    pub fn of(record: &Record) -> Option<Self> {
        Self::of_steps(&record.opening, &record.steps)
    }

    /// Reviews the steps of a record or a [`Transcript`](crate::Transcript).
    pub fn of_steps(opening: &Snapshot, steps: &[Step]) -> Option<Self> {
        let players = opening.seated().map(|(seat, _)| PlayerReview { seat, ..PlayerReview::default() });
        let scores = vec![opening.seats.iter().map(|seat| seat.as_ref().map_or(0, |it| it.score)).collect()];
        let mut review = Self { players: players.collect(), missed: Vec::new(), scores };
        let mut memory = PerfectMemory::new(opening.game.rules.cards()?);
        opening.board.iter().for_each(|board| memory.see_look(board));
        let (mut last_flip, mut stood_in) = (0, BTreeSet::new());
        let events = (0..).zip(steps).flat_map(|(index, it)| it.events.iter().map(move |it| (index, it)));
        for (index, event) in events {
            let recall = memory.see(event);
            match *event {
                Event::Flipped { seat, .. } => {
                    if let Some(recall) = recall.filter(|_| !stood_in.contains(&seat)) {
                        review.count(seat, recall, last_flip);
                    }
                    last_flip = index;
                }
                Event::Matched { .. } | Event::Missed { .. } => {
                    review.scores.extend(review.scores.last().cloned())
                }
                Event::Scored { seat, score } => {
                    if let Some(latest) = review.scores.last_mut().and_then(|scores| scores.get_mut(seat)) {
                        *latest = score;
                    }
                }
                Event::StandIn { seat, level: Some(_) } => _ = stood_in.insert(seat),
                Event::StandIn { seat, level: None } => _ = stood_in.remove(&seat),
                _ => {}
            }
        }
        Some(review)
    }

    /// Counts a turn whose first flip was at `step`.
    fn count(&mut self, seat: SeatIndex, recall: Recall, step: usize) {
        let Some(player) = self.players.iter_mut().find(|player| player.seat == seat) else { return };
        player.chances += u32::from(recall != Recall::Lucky);
        let turn = self.scores.len() as u64;
        match recall {
            Recall::Recalled => player.recalled += 1,
            Recall::Lucky => player.lucky += 1,
            Recall::Missed(face) => self.missed.push(MissedPair { seat, face, turn, step }),
        }
    }
}
