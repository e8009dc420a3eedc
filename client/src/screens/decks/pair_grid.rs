//! Pairs side by side, at the size that cards have on a phone.

use std::hash::Hash;

use crate::screens::prelude::*;

const GAP: f32 = 6.0;
const PADDING: f32 = 4.0;
/// A list has as many pairs in a row as are at least this wide.
const NARROWEST: f32 = 132.0;

pub struct PairArt {
    /// Pairs are numbered from 1.
    pub number: usize,
    pub sides: [CardArt; 2],
    pub change: Option<Action>,
}

fn card_size(pair_width: f32) -> Vec2 {
    let width = ((pair_width - 3.0 * PADDING) / 2.0).floor();
    Vec2::new(width, (width * 1.2).round())
}

impl PairArt {
    pub fn label(&self) -> String {
        match self.sides.each_ref().map(|art| &art.name) {
            [a, b] if a == b => t!("pair-twice", number = self.number, first = a),
            [a, b] => t!("pair-of-two", number = self.number, first = a, second = b),
        }
    }

    /// Both cards in `width`. A further child goes under them.
    pub fn tile(self, viewport: &Viewport, width: f32) -> El {
        let cards = row(PADDING).children(self.sides.iter().map(|art| art.card(viewport, card_size(width))));
        let tile = column(0.0).pad(PADDING, PADDING).round(12.0).fill(palette::slot()).child(cards);
        let role = if self.change.is_some() { Role::Button } else { Role::Text };
        tile.key(self.number).means(role, self.label()).on(self.change)
    }
}

/// Lays out a few pairs two to a row.
pub fn view(viewport: &Viewport, width: f32, pairs: impl IntoIterator<Item = PairArt>) -> El {
    let tiles = pairs.into_iter().map(|pair| pair.tile(viewport, (width - GAP) / 2.0));
    row(GAP).style(|node| node.flex_wrap = FlexWrap::Wrap).children(tiles)
}

/// A list of any number of tiles, each with a `caption` of this height.
pub fn list(in_sight: &InSight, name: impl Hash, count: usize, width: f32, caption: f32) -> List {
    let mut list = List::new(in_sight, name, count, Vec2::new(width, 0.0)).grid(NARROWEST, GAP);
    list.cell.y = card_size(list.cell.x).y + 2.0 * PADDING + caption;
    list
}
