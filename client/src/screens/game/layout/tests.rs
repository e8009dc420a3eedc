//! The layout of every kind of game, at the sizes of phones, tablets and laptops.

use flipshift_protocol::Grid;

use super::areas::{Footer, HEADER, Layout, Parts};
use crate::{board::Geometry, screens::prelude::*};

/// A phone of 320×568 is laid out as 340×603, and one whose keyboard is up as 453×340.
const SIZES: [[f32; 2]; 10] = [
    [340.0, 603.0],
    [603.0, 340.0],
    [740.0, 340.0],
    [360.0, 640.0],
    [640.0, 360.0],
    [453.0, 340.0],
    [640.0, 480.0],
    [1152.0, 720.0],
    [768.0, 1024.0],
    [1720.0, 720.0],
];

fn shift_memory(
    size: [f32; 2],
    pairs: u8,
    players: usize,
    footer: Option<Footer>,
    chat: bool,
) -> (Layout, Geometry) {
    let viewport = Viewport { size: size.into(), pixel_ratio: 1.0 };
    let (grid, rules) = (Grid::for_pairs(pairs), Rules::Shift(CardRules { pairs, ..default() }));
    let shapes = Geometry::shapes(grid, &rules, &viewport);
    let layout = Layout::new(&viewport, Parts { players, piles: true, pad: true, footer, chat, shapes });
    let geometry = Geometry::fit(grid, &rules, layout.board, layout.centre, &viewport);
    (layout, geometry)
}

fn assert_apart(parts: &[Rect], size: [f32; 2], case: &str) {
    for (index, part) in parts.iter().enumerate() {
        let is_inside = part.min.cmpge(Vec2::ZERO).all() && part.max.cmple(size.into()).all();
        let is_apart = parts[..index].iter().all(|other| other.intersect(*part).is_empty());
        assert!(!part.is_empty() && is_inside && is_apart, "{case}: {part:?}");
    }
}

#[test]
fn the_clock_and_every_score_are_always_in_sight_and_nothing_overlaps() {
    let footers = [None, Some(Footer::Hint), Some(Footer::Team), Some(Footer::Controls)];
    for (size, players) in SIZES.into_iter().flat_map(|size| (1..=6).map(move |players| (size, players))) {
        for (footer, chat) in footers.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            for pairs in [2, 3, 10, 50] {
                let case = format!("{size:?}, {players} players, {pairs} pairs, {footer:?}, chat: {chat}");
                let (layout, _) = shift_memory(size, pairs, players, footer, chat);
                assert_eq!(layout.panels.len(), players, "{case}");
                assert!(
                    chat || layout.pad.is_some() && layout.footer.is_some() == footer.is_some(),
                    "{case}"
                );
                for (banner, _) in [true, false].map(|has_buttons| layout.banner(has_buttons)) {
                    assert!(banner.height() >= HEADER && banner.intersect(layout.board).is_empty(), "{case}");
                }
                let mut parts = vec![layout.header, layout.clock(), layout.board];
                parts.extend(layout.panels.iter().flat_map(|it| [Some(it.plate), it.pile]).flatten());
                parts.extend([layout.pad, layout.footer, layout.chat].into_iter().flatten());
                assert_apart(&parts, size, &case);
            }
        }
    }
}

#[test]
fn cards_that_slide_can_be_tapped_on_the_smallest_phone_either_way_up() {
    for (size, players) in SIZES[..3].iter().flat_map(|&size| (1..=6).map(move |players| (size, players))) {
        for (pairs, least) in [(10, 40.0), (50, 17.0)] {
            let (_, geometry) = shift_memory(size, pairs, players, Some(Footer::Hint), false);
            assert!(
                geometry.piece.x >= least,
                "{size:?}, {players} players, {pairs} pairs: {}",
                geometry.piece
            );
        }
    }
}

#[test]
fn a_result_leaves_a_quarter_of_the_window_to_the_cards() {
    for (size, players) in SIZES.into_iter().flat_map(|size| (1..=6).map(move |players| (size, players))) {
        let layout = Layout::of_result(&Viewport { size: size.into(), pixel_ratio: 1.0 }, players, false);
        let (result, case) = (layout.result.unwrap(), format!("{size:?}, {players} players"));
        assert_apart(&[result, layout.board], size, &case);
        let whole = result.union(layout.board).size().element_product();
        assert!(layout.board.size().element_product() >= whole / 4.0, "{case}");
    }
}
