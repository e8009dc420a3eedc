//! The board as everyone may see it.

use serde::{Deserialize, Serialize};

use crate::{CellIndex, Direction, Face, Grid, Points, Slide};

/// What lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WirePiece", into = "WirePiece")]
pub enum Piece {
    FaceDown,
    FaceUp(Face),
    Tile(Points),
}

#[derive(Serialize, Deserialize)]
struct WirePiece {
    #[serde(skip_serializing_if = "Option::is_none")]
    face: Option<Face>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Points>,
}

impl From<WirePiece> for Piece {
    fn from(wire: WirePiece) -> Self {
        match (wire.face, wire.points) {
            (Some(face), _) => Self::FaceUp(face),
            (None, Some(points)) => Self::Tile(points),
            (None, None) => Self::FaceDown,
        }
    }
}

impl From<Piece> for WirePiece {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::FaceDown => Self { face: None, points: None },
            Piece::FaceUp(face) => Self { face: Some(face), points: None },
            Piece::Tile(points) => Self { face: None, points: Some(points) },
        }
    }
}

/// A grid and what lies on each of its cells. There is always one entry for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WireBoard")]
pub struct Board {
    #[serde(flatten)]
    grid: Grid,
    cells: Vec<Option<Piece>>,
}

#[derive(Deserialize)]
struct WireBoard {
    cols: u8,
    rows: u8,
    cells: Vec<Option<Piece>>,
}

impl TryFrom<WireBoard> for Board {
    type Error = &'static str;

    fn try_from(WireBoard { cols, rows, cells }: WireBoard) -> Result<Self, Self::Error> {
        let grid = Grid { cols, rows };
        if cells.is_empty() || cells.len() != grid.cell_count() {
            return Err("a board has cols × rows cells, and at least one");
        }
        Ok(Self { grid, cells })
    }
}

impl Board {
    pub fn empty(grid: Grid) -> Self {
        Self { grid, cells: vec![None; grid.cell_count()] }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn cells(&self) -> &[Option<Piece>] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [Option<Piece>] {
        &mut self.cells
    }

    /// The piece on `cell`, if the cell exists and holds one.
    pub fn piece(&self, cell: CellIndex) -> Option<Piece> {
        self.cells.get(cell).copied().flatten()
    }

    /// Every piece, with its cell.
    pub fn pieces(&self) -> impl Iterator<Item = (CellIndex, Piece)> + '_ {
        self.cells.iter().enumerate().filter_map(|(cell, piece)| Some((cell, (*piece)?)))
    }

    /// The cards that are up, with their cells.
    pub fn faces(&self) -> impl Iterator<Item = (CellIndex, Face)> + '_ {
        let up = |(cell, piece)| if let Piece::FaceUp(face) = piece { Some((cell, face)) } else { None };
        self.pieces().filter_map(up)
    }

    /// The directions in which a shift would move something.
    pub fn open_directions(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&dir| !self.preview(dir).moves.is_empty())
    }

    pub fn is_locked(&self) -> bool {
        self.open_directions().next().is_none()
    }

    /// What a shift would do. Equal tiles merge; cards never do.
    pub fn preview(&self, dir: Direction) -> Slide {
        self.grid.slide(&self.cells, dir, |a, b| matches!(a, Piece::Tile(_)) && a == b)
    }
}
