//! Whole games between bots, through the real rules and with nothing around them.

use crate::prelude::*;

pub struct Arena {
    pub view: Snapshot,
    game: Game,
    sightings: Sightings,
    number: u64,
}

impl Arena {
    /// `number` gives the seed and the bots' random numbers. The seats take turns to move first.
    pub fn new(settings: &Settings, seats: usize, number: u64) -> Self {
        let (first_mover, seed) = (number as usize % seats, FixedEntropy::seed_for(number));
        let game = Game::new(RulesVersion::NEWEST, settings, &vec![true; seats], first_mover, &seed).unwrap();
        let seats = vec![Some(Seat::new("Bot".into())); seats];
        let mut view = Snapshot { game: settings.clone(), seats, ..Snapshot::default() };
        game.show(&mut view);
        Self { view, game, sightings: Sightings::default(), number }
    }

    /// A game between these levels, played to its end.
    pub fn played(settings: &Settings, levels: &[Level], number: u64) -> Self {
        let mut arena = Self::new(settings, levels.len(), number);
        while !arena.is_over() {
            arena.step(levels);
        }
        arena
    }

    pub fn is_over(&self) -> bool {
        self.view.phase == Phase::Finished
    }

    /// Ends the reveal, or has the mover's level move.
    pub fn step(&mut self, levels: &[Level]) -> Vec<Event> {
        let choose = |seat: usize| {
            let bot = Bot { level: levels[seat], rng_seed: (self.number << 8 | seat as u64) << 8 };
            bot.choose(&self.view, &self.sightings).unwrap()
        };
        self.play(self.view.turn.map_or(Action::EndReveal, choose))
    }

    pub fn play(&mut self, action: Action) -> Vec<Event> {
        let events = self.game.play(TimedAction { at_ms: 0, action }).expect("the move is legal").events;
        for event in &events {
            self.view.apply_event(event).unwrap();
            self.sightings.see(event);
        }
        events
    }

    pub fn score(&self, seat: usize) -> f64 {
        self.view.seat(seat).unwrap().score as f64
    }

    /// The lead of seat 0 over seat 1.
    pub fn lead(&self) -> f64 {
        self.score(0) - self.score(1)
    }
}
