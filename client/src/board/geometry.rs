//! Fits a grid into a rectangle, with its longer side along the window's.
//!
//! Only the window's shape turns the board. Players remember cards by their places, so nothing that
//! comes and goes beside the board may do so.
//!
//! [`Geometry::place`] alone says where a cell is drawn. Rectangles, spoken places and the reading order follow it.

use bevy::prelude::*;
use flipshift_protocol::{CellIndex, Direction, Grid, Rules};

use crate::platform::sort_by_key;
use crate::{
    theme::card_flip::CORNER,
    ui::{El, Viewport},
};

/// The gap between pieces, as a share of their spacing.
const GAP: f32 = 0.09;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub grid: Grid,
    /// How many cells can ever hold a piece. Where nothing slides, the grid's spare cells cannot.
    pub cells: usize,
    /// The board's rows are drawn as columns.
    turned: bool,
    origin: Vec2,
    /// The size of a piece.
    pub piece: Vec2,
    pub gap: f32,
}

/// A piece's least and greatest width over its height. A card may be a little squat or slim to fill the window.
fn piece_shapes(rules: &Rules) -> [f32; 2] {
    if matches!(rules, Rules::Twenty48(_)) { [1.0, 1.0] } else { [0.74, 0.92] }
}

impl Geometry {
    fn unfitted(grid: Grid, rules: &Rules, viewport: &Viewport) -> Self {
        let is_landscape = viewport.size.x > viewport.size.y;
        let turned = if is_landscape { grid.rows > grid.cols } else { grid.cols > grid.rows };
        let cells = match rules {
            Rules::Memory(cards) => grid.cell_count().min(2 * usize::from(cards.pairs)),
            _ => grid.cell_count(),
        };
        Self { grid, cells, turned, origin: Vec2::ZERO, piece: Vec2::ZERO, gap: 0.0 }
    }

    /// The least and the greatest width over height of an area that the board can fill.
    pub fn shapes(grid: Grid, rules: &Rules, viewport: &Viewport) -> [f32; 2] {
        let counts = Self::unfitted(grid, rules, viewport).counts().max(Vec2::ONE);
        piece_shapes(rules).map(|shape| shape * counts.x / counts.y)
    }

    /// Makes the board as large as `area` allows, and puts it as near to `centre` as it can.
    pub fn fit(grid: Grid, rules: &Rules, area: Rect, centre: Vec2, viewport: &Viewport) -> Self {
        let [slimmest, widest] = piece_shapes(rules);
        let mut board = Self::unfitted(grid, rules, viewport);
        let spacing = area.size().max(Vec2::ONE) / (board.counts() + GAP);
        board.gap = viewport.snap(spacing * GAP).min_element();
        let room = (area.size() - board.gap) / board.counts() - board.gap;
        let piece = Vec2::new(room.x.min(room.y * widest), room.y.min(room.x / slimmest));
        board.piece = ((piece * viewport.pixel_ratio).floor() / viewport.pixel_ratio).max(Vec2::ONE);
        let half = board.bounds().half_size();
        board.origin = viewport.snap(centre.min(area.max - half).max(area.min + half) - half);
        board
    }

    /// Columns and rows, as drawn.
    pub fn counts(&self) -> Vec2 {
        let counts = Vec2::new(self.grid.cols.into(), self.grid.rows.into());
        if self.turned { counts.yx() } else { counts }
    }

    /// The board with a gap all round it.
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(self.origin, self.origin + self.counts() * (self.piece + self.gap) + self.gap)
    }

    /// A cell's column and row, as drawn. A last row that stays short is centred, which may be by half a column.
    pub fn place(&self, cell: CellIndex) -> Vec2 {
        let cols = usize::from(self.grid.cols);
        let (column, row) = (cell % cols, cell / cols);
        let spare = if row == self.cells / cols { cols - self.cells % cols } else { 0 };
        let place = Vec2::new(column as f32 + spare as f32 / 2.0, row as f32);
        if self.turned { place.yx() } else { place }
    }

    pub fn rect(&self, cell: CellIndex) -> Rect {
        let corner = self.origin + self.gap + self.place(cell) * (self.piece + self.gap);
        Rect::from_corners(corner, corner + self.piece)
    }

    /// An empty element with the place and the shape of a cell's piece.
    pub fn outline(&self, cell: CellIndex) -> El {
        El::default().at(self.rect(cell)).round(self.radius())
    }

    /// The corner of a piece at a column and row of the board itself, which need not be whole.
    pub fn corner(&self, spot: Vec2) -> Vec2 {
        self.origin + self.gap + if self.turned { spot.yx() } else { spot } * (self.piece + self.gap)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<CellIndex> {
        (0..self.cells).find(|&cell| self.rect(cell).contains(point))
    }

    pub fn radius(&self) -> f32 {
        self.piece.x * CORNER
    }

    /// Every cell, in the order that the screen is read.
    pub fn reading_order(&self) -> Vec<CellIndex> {
        let mut cells: Vec<CellIndex> = (0..self.cells).collect();
        sort_by_key(&mut cells, |&cell| self.place(cell).as_uvec2().yx().to_array());
        cells
    }

    /// Where a cell is, in words.
    pub fn describe(&self, cell: CellIndex) -> String {
        let place = self.place(cell).floor() + 1.0;
        t!("place", row = place.y, column = place.x)
    }

    /// Turns a direction on the screen into one on the board, and back.
    pub fn turn(&self, dir: Direction) -> Direction {
        match dir {
            _ if !self.turned => dir,
            Direction::Left => Direction::Up,
            Direction::Up => Direction::Left,
            Direction::Right => Direction::Down,
            Direction::Down => Direction::Right,
        }
    }
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::{Board, CardRules, Piece};

    use super::*;

    fn fit(pairs: u8, width: f32, height: f32) -> (Geometry, Rect) {
        fit_game(Rules::Memory, pairs, width, height)
    }

    fn fit_game(mode: fn(CardRules) -> Rules, pairs: u8, width: f32, height: f32) -> (Geometry, Rect) {
        let (area, rules) = (Rect::new(8.0, 120.0, width, height), mode(CardRules { pairs, ..default() }));
        let viewport = Viewport { size: area.max + 8.0, pixel_ratio: 1.0 };
        (Geometry::fit(Grid::for_pairs(pairs), &rules, area, Vec2::ZERO, &viewport), area)
    }

    #[test]
    fn every_board_stays_inside_its_area_and_fills_it_one_way() {
        for pairs in CardRules::PAIRS {
            for (width, height) in [(352.0, 632.0), (632.0, 352.0), (1272.0, 712.0)] {
                let (geometry, area) = fit(pairs, width, height);
                let (bounds, case) = (geometry.bounds(), format!("{pairs} pairs at {width}×{height}"));
                assert_eq!(bounds.union(area).inflate(-0.5).union(area), area, "{case}");
                assert!((bounds.size() / area.size()).max_element() > 0.94, "{case}");
            }
        }
    }

    #[test]
    fn a_short_last_row_is_centred_and_each_card_keeps_a_place_of_its_own() {
        for pairs in CardRules::PAIRS {
            for (width, height) in [(352.0, 632.0), (1272.0, 712.0)] {
                let (geometry, _) = fit(pairs, width, height);
                let (cards, cols) = (2 * usize::from(pairs), usize::from(geometry.grid.cols));
                let ends = geometry.rect((cards - 1) / cols * cols).union(geometry.rect(cards - 1));
                let off_centre = (ends.center() - geometry.bounds().center()).abs();
                assert!(off_centre.min_element() < 0.01, "{pairs} pairs: {off_centre}");
                let said: std::collections::HashSet<_> = (0..cards).map(|it| geometry.describe(it)).collect();
                assert_eq!((said.len(), geometry.reading_order().len()), (cards, cards));
                assert!((0..cards).all(|cell| geometry.cell_at(geometry.rect(cell).center()) == Some(cell)));
                // Rows stay level, or the arrows could not follow them.
                assert!((0..cards).all(|cell| geometry.place(cell).y.fract() == 0.0));
            }
        }
        assert_eq!(fit(4, 352.0, 632.0).0.describe(7), "row 3, column 2");
    }

    #[test]
    fn cards_that_slide_lie_on_the_grid_with_its_spare_cells() {
        let (geometry, _) = fit_game(Rules::Shift, 4, 352.0, 632.0);
        let last_row = [6, 7, 8].map(|cell| geometry.place(cell).to_array());
        assert_eq!((last_row, geometry.cells), ([[0.0, 2.0], [1.0, 2.0], [2.0, 2.0]], 9));
    }

    #[test]
    fn the_space_that_a_board_gets_never_turns_it() {
        let rules = Rules::Shift(CardRules::default());
        for (pairs, size) in CardRules::PAIRS.flat_map(|it| [(it, [360.0, 640.0]), (it, [640.0, 360.0])]) {
            let viewport = Viewport { size: size.into(), pixel_ratio: 1.0 };
            let counts = |height: f32| {
                let area = Rect::new(0.0, 0.0, 344.0, height);
                Geometry::fit(Grid::for_pairs(pairs), &rules, area, Vec2::ZERO, &viewport).counts()
            };
            assert!([250.0, 316.0, 384.0, 500.0].map(counts).iter().all(|&it| it == counts(200.0)));
        }
    }

    #[test]
    fn on_a_turned_board_cards_slide_the_way_that_was_pressed() {
        let (geometry, _) = fit(10, 1272.0, 712.0);
        assert_eq!(geometry.counts(), Vec2::new(5.0, 4.0));
        let mut board = Board::empty(geometry.grid);
        board.cells_mut()[5] = Some(Piece::FaceDown);
        for dir in Direction::ALL {
            let step = board.preview(geometry.turn(dir)).moves[0];
            let way = geometry.place(step.to) - geometry.place(step.from);
            assert_eq!(way.normalize(), crate::ui::vector(dir));
        }
    }
}
