//! Every card that the players have been shown, followed through the slides.

use flipshift_protocol::{Board, CellIndex, Event, Face};

/// The cards that are still on the board, in the order that they were last shown.
#[derive(Clone, Debug, Default)]
pub struct Sightings {
    pub(super) cards: Vec<Sighting>,
    pub(super) flips: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// Where the card lies now.
    pub cell: CellIndex,
    pub face: Face,
    /// The number of the flip that last showed it, from 1.
    pub flip: u32,
    /// How many slides have moved it since.
    pub slides: u16,
}

impl Sightings {
    /// Takes in the cards that a game opens with face up, as if they had been turned one by one.
    pub fn see_look(&mut self, board: &Board) {
        board.faces().for_each(|(cell, face)| self.see(&Event::Flipped { seat: 0, cell, face }));
    }

    /// Takes in one public event.
    pub fn see(&mut self, event: &Event) {
        match *event {
            Event::Flipped { cell, face, .. } => {
                self.flips = self.flips.saturating_add(1);
                self.cards.retain(|card| card.cell != cell);
                self.cards.push(Sighting { cell, face, flip: self.flips, slides: 0 });
            }
            Event::Matched { cells, .. } => self.cards.retain(|card| !cells.contains(&card.cell)),
            Event::Shifted { ref moves, .. } => {
                for card in &mut self.cards {
                    if let Some(moved) = moves.iter().find(|moved| moved.from == card.cell) {
                        card.cell = moved.to;
                        card.slides = card.slides.saturating_add(1);
                    }
                }
            }
            _ => {}
        }
    }
}
