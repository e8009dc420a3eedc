//! What cards and tiles are made of.

use flipshift_protocol::{self as protocol, CellIndex, Face};
use specs::{Component, HashMapStorage, VecStorage};

/// The cell that a piece lies on. A piece that loses it has left the board, and is deleted after the step.
#[derive(Clone, Copy)]
pub struct Position(pub CellIndex);

/// A card's face, which is secret unless the card is also [`FaceUp`].
#[derive(Clone, Copy, PartialEq)]
pub struct Card(pub Face);

/// Which of its pair a card is, in a game with a deck. It is as secret as the face, unless there are two backs.
#[derive(Clone, Copy, PartialEq)]
pub struct Side(pub protocol::Side);

/// Marks a card that everyone can see, with its place in the turn.
#[derive(Clone, Copy, PartialEq)]
pub enum FaceUp {
    First,
    Second,
    /// The card is up for the look before the first turn.
    ForLook,
}

/// A tile's value.
#[derive(Clone, Copy, PartialEq)]
pub struct Points(pub protocol::Points);

impl Component for Position {
    type Storage = VecStorage<Self>;
}

impl Component for Card {
    type Storage = VecStorage<Self>;
}

impl Component for Side {
    type Storage = VecStorage<Self>;
}

impl Component for FaceUp {
    type Storage = HashMapStorage<Self>;
}

impl Component for Points {
    type Storage = VecStorage<Self>;
}
