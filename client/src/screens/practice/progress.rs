//! Draws how much of a deck is known.

use flipshift_protocol::{DeckProgress, Practice};

use crate::screens::prelude::*;

/// A bar of the pairs that are known, those that are being learnt, and the rest.
pub fn bar(known: usize, met: usize, pairs: usize, height: f32) -> El {
    stacked_bar(&[(met, learning()), (known, palette::good())], pairs, height)
}

/// Each part begins at the start of the bar, and covers those before it.
pub fn stacked_bar(parts: &[(usize, Color)], whole: usize, height: f32) -> El {
    let part = |&(count, color): &(usize, Color)| {
        let width = percent(100.0 * count.min(whole) as f32 / whole.max(1) as f32);
        let part = El::default().cover().round(height).fill(color);
        (count > 0).then(|| part.style(|node| (node.width, node.min_width) = (width, px(height))))
    };
    let track = El::default().height(height).round(height).fill(palette::well());
    track.style(|node| node.flex_shrink = 0.0).children(parts.iter().filter_map(part))
}

/// It is faint, so that a deck that has only been met does not look finished.
pub fn learning() -> Color {
    palette::accent().to_srgba().mix(&palette::surface().to_srgba(), 0.4).into()
}

pub fn known(progress: &DeckProgress) -> String {
    t!("pairs-known", known = progress.known, pairs = progress.pairs)
}

pub fn due(progress: &DeckProgress) -> Option<String> {
    (progress.due > 0).then(|| t!("pairs-due", count = progress.due))
}

/// The sign on a pair that has been met, and the word for it.
pub fn mark(in_box: u8, size: f32) -> (El, String) {
    let disc = row(0.0).centered().size(Vec2::splat(size)).round(size);
    match in_box >= Practice::KNOWN_FROM_BOX {
        true => (
            disc.fill(palette::good()).child(icon(icons::CHECK, size - 3.0, palette::on_accent())),
            t!("pair-known"),
        ),
        false => (disc.border((size / 5.0).round(), palette::accent()), t!("pair-learning")),
    }
}
