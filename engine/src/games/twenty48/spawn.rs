//! Puts a new tile on an empty cell after each shift.

use flipshift_protocol::{Event, Grid, Seed};
use specs::{Entities, Join, ReadExpect, System, WriteExpect, WriteStorage};

use crate::games::{
    components::{Points, Position},
    slide::by_cell,
    state::{BoardLayout, Step},
};

/// The game's tiles, in the order that its seed fixes.
pub struct TileSupply {
    pub seed: Seed,
    pub drawn: u64,
}

impl TileSupply {
    /// Makes the last tile the next again.
    pub fn put_back(&mut self) {
        self.drawn -= 1;
    }

    /// Places the next tile, unless the board is full.
    pub fn place(
        &mut self,
        grid: Grid,
        entities: &Entities,
        positions: &mut WriteStorage<Position>,
        points: &mut WriteStorage<Points>,
    ) -> Option<Event> {
        let cells = by_cell(grid, (&*positions).join().map(|position| (position, ())));
        let empty = || (0..cells.len()).filter(|&cell| cells[cell].is_none());
        let tile = self.seed.tile(self.drawn, empty().count())?;
        let cell = empty().nth(tile.place)?;
        self.drawn += 1;
        entities.build_entity().with(Position(cell), positions).with(Points(tile.points), points).build();
        Some(Event::Spawned { cell, points: tile.points })
    }
}

pub struct Spawn;

impl<'a> System<'a> for Spawn {
    type SystemData = (
        Entities<'a>,
        ReadExpect<'a, BoardLayout>,
        WriteExpect<'a, TileSupply>,
        WriteExpect<'a, Step>,
        WriteStorage<'a, Position>,
        WriteStorage<'a, Points>,
    );

    fn run(&mut self, (entities, layout, mut supply, mut step, mut positions, mut points): Self::SystemData) {
        if step.shifted().is_some() {
            step.events.extend(supply.place(layout.grid, &entities, &mut positions, &mut points));
        }
    }
}
