//! Counts each player's matches in a row, and times the effect of the latest.

use std::collections::HashMap;

use flipshift_protocol::{CellIndex, Event, SeatIndex, Settings};

use crate::board::sprite::Path;

/// How long a pair takes to settle on its pile, after its flight.
const LANDING_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct Runs {
    lengths: HashMap<SeatIndex, u8>,
    /// A team has one run between its players.
    is_shared: bool,
    /// The last match, while its effect lasts. With reduced motion there is none.
    pub latest: Option<MatchEffect>,
}

#[derive(Clone, Copy)]
pub struct MatchEffect {
    pub seat: SeatIndex,
    pub cells: [CellIndex; 2],
    /// This match's number in its run, from 1.
    pub run: u8,
    elapsed: f32,
}

impl MatchEffect {
    /// From 0 to 1 over the whole effect.
    pub fn progress(self) -> f32 {
        self.elapsed / (Path::Collect(self.seat).seconds() + LANDING_SECONDS)
    }

    /// From 0 to 1 as the pair settles on its pile, and `None` while it is in the air.
    pub fn landed(self) -> Option<f32> {
        Some((self.elapsed - Path::Collect(self.seat).seconds()) / LANDING_SECONDS).filter(|&it| it >= 0.0)
    }
}

impl Runs {
    /// How many pairs the seat has found since it last missed.
    pub fn of(&self, seat: SeatIndex) -> u8 {
        self.lengths.get(&self.owner(seat)).copied().unwrap_or_default()
    }

    pub fn follow(&mut self, event: &Event, game: &Settings, has_effect: bool) {
        self.is_shared = game.is_together();
        match *event {
            Event::Matched { seat, cells } => {
                let run = self.of(seat).saturating_add(1);
                self.lengths.insert(self.owner(seat), run);
                self.latest = has_effect.then_some(MatchEffect { seat, cells, run, elapsed: 0.0 });
            }
            Event::Missed { seat, .. } | Event::TimedOut { seat } => {
                _ = self.lengths.insert(self.owner(seat), 0)
            }
            _ => {}
        }
    }

    pub(super) fn animate(&mut self, seconds: f32) {
        self.latest.take_if(|effect| {
            effect.elapsed += seconds;
            effect.progress() >= 1.0
        });
    }

    fn owner(&self, seat: SeatIndex) -> SeatIndex {
        if self.is_shared { 0 } else { seat }
    }
}
