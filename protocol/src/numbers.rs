//! What the protocol's plain numbers mean.

/// A cell's number, row by row from the top left, from 0.
pub type CellIndex = usize;
/// The picture on a card, from 0 to `pairs - 1`.
pub type Face = u8;
/// The value of a tile, or a score.
pub type Points = u64;
/// A seat's number, from 0. It never changes.
pub type SeatIndex = usize;
