//! The tiles of 2048 as they will lie once the keys that were pressed have been played. Only the new tiles are
//! missing from that, so it is corrected as each becomes known.

use bevy::prelude::*;
use flipshift_protocol::{Board, CellIndex, Direction, Grid, Piece, Points};

use crate::board::sprite::{Look, Motion, Path, Sprite};

/// A slide begins this far along, so that it has already moved in the frame of its key.
const HEAD_START: f32 = 0.016;

#[derive(Clone, Debug)]
struct Tile {
    id: u64,
    points: Points,
    /// The tiles that have merged into it since it was last on the true board.
    parts: Vec<u64>,
}

pub struct Tiles {
    grid: Grid,
    /// The tiles as the server has them.
    settled: Vec<Option<Tile>>,
    /// The tiles as they are drawn.
    shown: Vec<Option<Tile>>,
    last_id: u64,
}

impl Tiles {
    /// The tiles get the ids that follow `after`.
    pub fn new(board: &Board, after: u64) -> Self {
        let empty = vec![None; board.cells().len()];
        let mut tiles = Self { grid: board.grid(), settled: empty.clone(), shown: empty, last_id: after };
        for (cell, piece) in board.pieces() {
            if let Piece::Tile(points) = piece {
                tiles.spawn(cell, points);
            }
        }
        tiles.shown.clone_from(&tiles.settled);
        tiles
    }

    pub fn spawn(&mut self, cell: CellIndex, points: Points) {
        self.last_id += 1;
        let tile = Tile { id: self.last_id, points, parts: Vec::new() };
        self.settled.get_mut(cell).into_iter().for_each(|place| *place = Some(tile.clone()));
    }

    pub fn shift(&mut self, dir: Direction) {
        self.settled = slid(self.grid, &self.settled, dir);
    }

    pub fn would_move(&self, dir: Direction) -> bool {
        !self.grid.slide(&self.shown, dir, |a, b| a.points == b.points).moves.is_empty()
    }

    /// Sends each sprite from wherever it is to where `keys` leave its tile.
    pub fn predict(&mut self, keys: &[Direction], sprites: &mut Vec<Sprite>) {
        let wanted = keys.iter().fold(self.settled.clone(), |tiles, &dir| slid(self.grid, &tiles, dir));
        let before = std::mem::replace(&mut self.shown, wanted);
        self.settled.iter_mut().flatten().for_each(|tile| tile.parts.clear());
        let places: Vec<(u64, Vec2)> = sprites.iter().map(|it| (it.id, it.spot(self.grid))).collect();
        let place_of = |id: u64| places.iter().find(|place| place.0 == id).map(|place| place.1);
        let start = |path| Some(Motion { path, elapsed: HEAD_START });

        for (_, tile) in placed(&before) {
            let Some(index) = sprites.iter().position(|sprite| sprite.id == tile.id) else { continue };
            let sprite = &mut sprites[index];
            let is_part = |id: &u64| *id == tile.id || tile.parts.contains(id);
            let from = sprite.spot(self.grid);
            let same = placed(&self.shown).find(|(_, other)| other.id == tile.id);
            let successor =
                || placed(&self.shown).find(|(_, it)| is_part(&it.id) || it.parts.iter().any(is_part));
            let slide = same.map(|it| (it.0, Path::TileSlide { from }));
            match slide.or_else(|| Some((successor()?.0, Path::TileMerge { from }))) {
                Some((cell, Path::TileSlide { .. })) if cell == sprite.cell => {}
                Some((cell, path)) => (sprite.cell, sprite.motion) = (cell, start(path)),
                None => _ = sprites.remove(index),
            }
        }

        let sliding = sprites.iter().filter_map(|sprite| sprite.motion).filter(|it| it.path.is_slide());
        let elapsed = -sliding.map(|it| it.path.seconds() - it.elapsed).fold(0.0, f32::max);
        for (cell, tile) in placed(&self.shown).filter(|it| placed(&before).all(|old| old.1.id != it.1.id)) {
            // A merge that was predicted has turned out not to happen.
            let merged_into = placed(&before).find(|(_, old)| old.parts.contains(&tile.id));
            let motion = match merged_into.and_then(|(_, old)| place_of(old.id)) {
                Some(from) => start(Path::TileSlide { from }),
                None if tile.parts.is_empty() => Some(Motion { path: Path::Appear, elapsed }),
                None => Some(Motion { path: Path::Pop, elapsed }),
            };
            sprites.retain(|leaving| leaving.id != tile.id);
            sprites.push(Sprite { id: tile.id, cell, look: Look::Tile(tile.points), side: None, motion });
        }
    }
}

fn placed(tiles: &[Option<Tile>]) -> impl Iterator<Item = (CellIndex, &Tile)> {
    tiles.iter().enumerate().filter_map(|(cell, tile)| Some((cell, tile.as_ref()?)))
}

fn slid(grid: Grid, tiles: &[Option<Tile>], dir: Direction) -> Vec<Option<Tile>> {
    let moves = grid.slide(tiles, dir, |a, b| a.points == b.points).moves;
    let mut after = vec![None; tiles.len()];
    for (cell, tile) in placed(tiles) {
        let place = &mut after[moves.iter().find(|step| step.from == cell).map_or(cell, |step| step.to)];
        *place = Some(place.take().map_or_else(|| tile.clone(), |other| merged(&other, tile)));
    }
    after
}

/// The same two tiles give the same id, whether their merge is predicted or confirmed.
fn merged(a: &Tile, b: &Tile) -> Tile {
    let id = fastrand::Rng::with_seed(a.id.min(b.id).rotate_left(32) ^ a.id.max(b.id)).u64(..);
    let parts = [&[a.id, b.id], &a.parts[..], &b.parts[..]].concat();
    Tile { id, points: a.points.saturating_mul(2), parts }
}
