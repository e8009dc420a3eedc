//! A room and its game as players see them, while it runs and once it has ended.

mod board;
mod event;
mod grid;
mod history;
mod level;
mod lineup;
mod perfect_memory;
mod record;
mod reducer;
mod review;
mod settings;
mod setup;
mod snapshot;

pub use board::*;
pub use event::*;
pub use grid::*;
pub use history::*;
pub use level::*;
pub use lineup::*;
pub use perfect_memory::*;
pub use record::*;
pub use reducer::*;
pub use review::*;
pub use settings::*;
pub use setup::*;
pub use snapshot::*;

/// A cell's number, row by row from the top left, from 0.
pub type CellIndex = usize;
/// The picture on a card, from 0 to `pairs - 1`.
pub type Face = u8;
/// The value of a tile, or a score.
pub type Points = u64;
/// A seat's number, from 0. It never changes.
pub type SeatIndex = usize;
