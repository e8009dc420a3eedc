//! Draws the tiles of 2048, and remembers the best score.

use flipshift_protocol::{CellIndex, Piece, Points};

use super::{prelude::*, sprite::Pose};
use crate::theme::fonts::{self, Weight};

pub fn tile(geometry: &Geometry, points: Points, pose: Pose) -> El {
    let (fill, ink) = palette::tile(points);
    let number = short(points);
    let fitting = geometry.piece.x * 0.8 / fonts::width(&number, Weight::Bold, 1.0);
    row(0.0)
        .centered()
        .at(pose.rect)
        .round(geometry.radius())
        .embossed(fill)
        .transform(pose.offset, Vec2::splat(pose.scale), pose.radians)
        .child(text(number, fitting.min(geometry.piece.x * 0.44)).bold().color(ink).one_line().decorative())
}

/// At most five characters, counting in 1,024s as players do: 131,072 is 128K.
fn short(points: Points) -> String {
    const UNITS: [char; 6] = ['K', 'M', 'G', 'T', 'P', 'E'];
    if points < 100_000 {
        return points.to_string();
    }
    let thousands = points.ilog2() as usize / 10;
    format!("{}{}", points >> (10 * thousands), UNITS[thousands - 1])
}

pub fn tray(geometry: &Geometry) -> El {
    let tray = El::default().at(geometry.bounds()).round(geometry.radius() + geometry.gap);
    let [well, empty] = palette::tray();
    let slot = |cell| geometry.outline(cell).fill(empty);
    layer().child(tray.fill(well)).children((0..geometry.grid.cell_count()).map(slot))
}

/// The board in words, a row at a time.
pub fn labels(animator: &BoardAnimator, geometry: &Geometry) -> Option<El> {
    let board = animator.view().board.as_ref()?;
    let value = |&cell: &CellIndex| match board.piece(cell) {
        Some(Piece::Tile(points)) => points.to_string(),
        _ => t!("empty-cell"),
    };
    let cells = geometry.reading_order();
    let rows = cells.chunks(geometry.counts().x as usize).enumerate().map(|(index, cells)| {
        let span = cells.iter().fold(Rect::EMPTY, |span, &cell| span.union(geometry.rect(cell)));
        let values: Vec<String> = cells.iter().map(value).collect();
        El::default().at(span).means(Role::Text, t!("tile-row", row = index + 1, tiles = values.join(", ")))
    });
    Some(layer().children(rows))
}

pub(super) fn store_best(
    animator: Res<BoardAnimator>,
    session: If<Res<RoomSession>>,
    mut prefs: ResMut<Prefs>,
) {
    for person in prefs.people_mut().filter(|person| session.status().slots.contains(&person.slot)) {
        person.keep_team_best(animator.view());
        if let Some((size, score)) = animator.outcome().earned_alone() {
            let best = person.best.entry(size).or_default();
            *best = score.max(*best);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_tile_has_a_number_of_at_most_five_characters() {
        let numbers = [2, 65_536, 131_072, 1 << 20, 1 << 63].map(super::short);
        assert_eq!(numbers, ["2", "65536", "128K", "1M", "8E"]);
        assert!((1..64).all(|power| super::short(1 << power).len() <= 5));
    }
}
