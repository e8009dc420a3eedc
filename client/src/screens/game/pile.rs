//! Won pairs, each with both of its cards: piled on the table, and spread out in a dialog.

use flipshift_protocol::Face;

use crate::{board::SayPair, screens::prelude::*, theme::card_flip::CORNER};

const GAP: f32 = 4.0;
/// The heights between which a pair on a pile is drawn, if the pile is high enough.
const HEIGHTS: (f32, f32) = (34.0, 76.0);
const LEAST_FOR_WORDS: f32 = 52.0;
/// The least that shows of a pair under the next.
const CLOSEST: f32 = 7.0;

/// A pair's width over its height. A deck's two cards differ, so both lie open, and are wide enough for words.
pub fn shape(faces: CardFaces) -> f32 {
    if faces.has_deck() { 2.4 } else { 1.5 }
}

/// Both cards of a pair, in a box of this height. A deck's cards lie on a mat, which shows that they belong together.
pub fn pair(faces: CardFaces, viewport: &Viewport, face: Face, height: f32, mat: Color) -> El {
    let card = |side, size| {
        faces.art(face, Some(side)).card(viewport, size).border(1.0, palette::INK.with_alpha(0.3))
    };
    two_cards(faces, viewport, height, &card).when(faces.has_deck(), |it| it.round(height * 0.18).fill(mat))
}

fn two_cards(faces: CardFaces, viewport: &Viewport, height: f32, draw: &dyn Fn(Side, Vec2) -> El) -> El {
    let size = viewport.snap(Vec2::new(shape(faces), 1.0) * height);
    let (card, tilt) = match faces.has_deck() {
        true => (viewport.snap(Vec2::new(size.x / 2.0 - 2.5, size.y - 4.0).max(Vec2::ONE)), 0.0),
        false => (viewport.snap(Vec2::new(0.8, 0.92) * height), 0.09),
    };
    let inset = viewport.snap(Vec2::splat((size.y - card.y) / 2.0));
    let one = |side, left: f32, tilt| {
        let corner = inset.with_x(left);
        draw(side, card).at(Rect::from_corners(corner, corner + card)).transform(Vec2::ZERO, Vec2::ONE, tilt)
    };
    let (first, second) = (one(Side::A, inset.x, -tilt), one(Side::B, size.x - card.x - inset.x, tilt));
    El::default().size(size).child(first).child(second)
}

/// The number of columns with which `count` boxes of a `shape` are largest in `area`, and then their height.
pub fn largest(area: Vec2, count: usize, shape: f32, gap: f32) -> (usize, f32) {
    let count = count.max(1);
    let height = |cols: usize| {
        let cell = (area + gap) / Vec2::new(cols as f32, count.div_ceil(cols) as f32) - gap;
        (cols, cell.y.min(cell.x / shape))
    };
    (2..=count).map(height).fold(height(1), |best, next| if next.1 > best.1 { next } else { best })
}

/// Pairs in rows, which overlap once the area is full. They keep one size, so that none is painted twice.
pub struct Pile {
    area: Vec2,
    pair: Vec2,
    /// Half a word is of no use, so a deck's pairs never overlap.
    may_overlap: bool,
}

impl Pile {
    /// `expected` is how many pairs should fit side by side.
    pub fn new(faces: CardFaces, area: Vec2, expected: usize) -> Self {
        let shape = shape(faces);
        let least = if faces.has_deck() { LEAST_FOR_WORDS } else { HEIGHTS.0 };
        let height = largest(area, expected, shape, GAP).1.clamp(least, HEIGHTS.1);
        let height = height.min(area.y).min(area.x / shape).floor().max(1.0);
        Self { area, pair: Vec2::new(shape, 1.0) * height, may_overlap: !faces.has_deck() }
    }

    /// Where a pair lies when the pile has `count`.
    pub fn place(&self, index: usize, count: usize) -> Rect {
        let (usual, spare) = (self.pair + GAP, (self.area - self.pair).max(Vec2::ZERO));
        let room = (spare / usual).floor() + 1.0;
        let needed = count.max(1) as f32;
        let counts = match room.x > 1.0 || room.y == 1.0 {
            true => room.with_x(room.x.max((needed / room.y).ceil())),
            false => room.with_y(room.y.max(needed)),
        };
        let step = (spare / (counts - 1.0).max(Vec2::ONE)).min(usual);
        let margin = if room.y > 1.0 { (spare.x - step.x * (counts.x - 1.0)) / 2.0 } else { 0.0 };
        let across = counts.x as usize;
        let corner =
            (step * Vec2::new((index % across) as f32, (index / across) as f32) + Vec2::X * margin).round();
        Rect::from_corners(corner, corner + self.pair)
    }

    /// How many pairs can show at all. Older ones are not drawn.
    pub fn capacity(&self) -> usize {
        let spare = (self.area - self.pair).max(Vec2::ZERO);
        let [room, dense] = [self.pair + GAP, Vec2::splat(CLOSEST)].map(|step| (spare / step).floor() + 1.0);
        let most = match room.x > 1.0 || room.y == 1.0 {
            _ if !self.may_overlap => room.x * room.y,
            true => dense.x * room.y,
            false => dense.y,
        };
        most as usize
    }

    /// The last pair is drawn at `last_scale`. An empty pile shows where the first pair will go.
    pub fn view(
        &self,
        faces: CardFaces,
        viewport: &Viewport,
        won: &[Face],
        mat: Color,
        last_scale: f32,
    ) -> El {
        let won = &won[won.len().saturating_sub(self.capacity())..];
        let laid = |(index, &face)| {
            let scale = if index + 1 == won.len() { last_scale } else { 1.0 };
            let pair =
                pair(faces, viewport, face, self.pair.y, mat).key(face).at(self.place(index, won.len()));
            pair.transform(Vec2::ZERO, Vec2::splat(scale), 0.0)
        };
        let outline = |_, size: Vec2| {
            El::default()
                .round(size.x * CORNER)
                .fill(palette::well())
                .border(1.5, palette::muted().with_alpha(0.35))
        };
        let slot = || two_cards(faces, viewport, self.pair.y, &outline).at(self.place(0, 1));
        El::default()
            .size(self.area)
            .child(won.is_empty().then(slot))
            .children(won.iter().enumerate().map(laid))
    }
}

/// The content of a dialog with these pairs, large enough to read.
pub fn spread(faces: CardFaces, viewport: &Viewport, won: &[Face]) -> El {
    const APART: f32 = 10.0;
    let across = if faces.has_deck() { 1.0 } else { 2.0 };
    let width = (frame::panel_width(viewport) + APART) / across - APART - 1.0;
    let height = (width / shape(faces)).min(116.0).floor();
    let pair = |&it: &Face| {
        let is_audible = Side::BOTH.into_iter().any(|side| faces.can_hear(it, Some(side)));
        let pair = pair(faces, viewport, it, height, palette::raised()).means(Role::Text, faces.mention(it));
        pair.when(is_audible, |pair| pair.role(Role::Button).on(send(SayPair(it))))
    };
    row(APART).centered().style(|node| node.flex_wrap = FlexWrap::Wrap).children(won.iter().map(pair))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_stays_on_its_pile_in_a_place_of_its_own() {
        let areas = [[159.0, 36.0], [104.0, 120.0], [219.0, 500.0], [260.0, 74.0]].map(Vec2::from);
        for (area, shape) in areas.into_iter().flat_map(|area| [(area, 1.5), (area, 2.4)]) {
            let pile =
                Pile { area, pair: Vec2::new(shape, 1.0) * area.y.min(40.0), may_overlap: shape < 2.0 };
            let whole = Rect::from_corners(Vec2::ZERO, area).inflate(0.5);
            for count in 1..=pile.capacity().min(50) {
                let places: Vec<_> = (0..count).map(|index| pile.place(index, count)).collect();
                assert!(places.iter().all(|&place| whole.union(place) == whole), "{count} in {area}");
                assert!(places.windows(2).all(|two| two[0] != two[1]), "{count} in {area}");
            }
        }
    }
}
