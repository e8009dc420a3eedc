//! Pairs side by side, at the size that cards have on a phone.

use crate::screens::prelude::*;

pub const PAIRS_A_PAGE: usize = 24;
const GAP: f32 = 6.0;
const PADDING: f32 = 4.0;

pub struct PairArt {
    /// Pairs are numbered from 1.
    pub number: usize,
    pub sides: [CardArt; 2],
    pub change: Option<Action>,
}

/// Lays out the pairs two to a row.
pub fn view(viewport: &Viewport, width: f32, pairs: impl IntoIterator<Item = PairArt>) -> El {
    let card = ((width - GAP - 6.0 * PADDING) / 4.0).floor();
    let card = Vec2::new(card, (card * 1.2).round());
    let pair = |PairArt { number, sides, change }: PairArt| {
        let label = match sides.each_ref().map(|art| &art.name) {
            [a, b] if a == b => t!("pair-twice", number = number, first = a),
            [a, b] => t!("pair-of-two", number = number, first = a, second = b),
        };
        let cards = sides.iter().map(|art| art.card(viewport, card));
        let both = row(PADDING).pad(PADDING, PADDING).round(12.0).fill(palette::slot()).children(cards);
        both.key(number).means(if change.is_some() { Role::Button } else { Role::Text }, label).on(change)
    };
    row(GAP).style(|node| node.flex_wrap = FlexWrap::Wrap).children(pairs.into_iter().map(pair))
}
