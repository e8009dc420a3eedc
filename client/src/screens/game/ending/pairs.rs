//! The won pairs of a finished game, laid out beside the result in their finders' colours.

use std::f32::consts::PI;

use flipshift_protocol::{Contestant, Face};

use crate::{
    board::BoardView,
    screens::{game::pile, prelude::*},
    words::Mood,
};

/// By this time every pair lies in its place.
pub const SECONDS: f32 = 1.1;
const LAYING_SECONDS: f32 = 0.35;
const GAP: f32 = 5.0;

/// Whether the pairs are shown in place of the board. What is left of Shift Memory could be shown only face down.
pub fn shows_pairs(view: &Snapshot) -> bool {
    let has_any = view.seated().any(|(_, player)| !player.won.is_empty());
    are_all_found(view) || has_any && matches!(view.game.rules, Rules::Shift(_))
}

fn are_all_found(view: &Snapshot) -> bool {
    view.game.rules.cards().is_some() && view.board.as_ref().is_some_and(|it| it.pieces().next().is_none())
}

/// Each pair with its finder, in the order of `lineup`. A player who has left took their list along, so the
/// pairs that nobody has are theirs, unless several have left.
fn with_finders<'a>(view: &Snapshot, lineup: &[&'a Contestant]) -> Vec<(Face, Option<&'a Contestant>)> {
    let won =
        |player: &Contestant| view.seat(player.seat).filter(|_| !player.left).map_or(&[][..], |it| &it.won);
    let all = 0..view.game.rules.cards().filter(|_| are_all_found(view)).map_or(0, |cards| cards.pairs);
    let mut rest: Vec<Face> = all.filter(|face| lineup.iter().all(|it| !won(it).contains(face))).collect();
    let is_missed = |player: &Contestant| player.left && player.score > 0;
    let is_clear = lineup.iter().filter(|it| is_missed(it)).count() == 1;
    let mut pairs = Vec::new();
    for &player in lineup {
        let faces =
            if is_clear && is_missed(player) { std::mem::take(&mut rest) } else { won(player).to_vec() };
        pairs.extend(faces.into_iter().map(|face| (face, Some(player))));
    }
    pairs.extend(rest.into_iter().map(|face| (face, None)));
    pairs
}

/// `seconds` is the time since the end, while the ending moves.
pub fn view(scene: &BoardView, lineup: &[Contestant], mood: Mood, seconds: Option<f32>, area: Rect) -> El {
    let (faces, mut lineup) = (scene.faces(), Vec::from_iter(lineup));
    // Someone who has lost sees first what they did find.
    platform::sort_by_key(&mut lineup, |player| {
        !(mood == Mood::Loss && scene.animator.is_local(player.seat))
    });
    let pairs = with_finders(scene.animator.view(), &lineup);
    // A pair's mat is larger by a tenth of its height on each side.
    let (shape, area) = (pile::shape(faces) * 0.8 + 0.2, area.inflate(-GAP));
    let (cols, height) = pile::largest(area.size(), pairs.len(), shape, GAP);
    let mat = (Vec2::new(shape, 1.0) * height.clamp(4.0, 150.0)).floor();
    let counts = Vec2::new(cols as f32, pairs.len().div_ceil(cols) as f32);
    let whole = counts * (mat + GAP) - GAP;

    let laid = |(index, &(face, finder)): (usize, &(Face, Option<&Contestant>))| {
        let (scale, lift) = motion(mood, finder.is_some_and(|it| it.winner), index, pairs.len(), seconds)?;
        let spare = if index / cols == pairs.len() / cols { cols - pairs.len() % cols } else { 0 };
        let place = Vec2::new((index % cols) as f32 + spare as f32 / 2.0, (index / cols) as f32);
        let corner = (place * (mat + GAP)).round();
        let finder = finder.filter(|_| lineup.len() > 1);
        let color = finder.map_or(palette::slot(), |it| palette::seat(it.seat));
        let is_first = index == 0 || pairs[index - 1].1.map(|it| it.seat) != finder.map(|it| it.seat);
        let side = (mat.y * 0.36).clamp(18.0, 44.0).round();
        let place = Rect::new(-GAP, -GAP, side - GAP, side - GAP);
        let portrait = finder.filter(|_| is_first).map(|it| avatar(it, color, side).at(place));
        let pair = row(0.0).centered().key(face).at(Rect::from_corners(corner, corner + mat));
        let pair = pair
            .round(mat.y * 0.16)
            .fill(color.with_alpha(0.22))
            .border(if mat.y < 40.0 { 1.0 } else { 2.0 }, color)
            .child(pile::pair(faces, &scene.viewport, face, mat.y * 0.8, Color::NONE));
        Some(pair.child(portrait).transform(Vec2::NEG_Y * lift * mat.y, Vec2::splat(scale), 0.0))
    };
    let corner = (area.center() - whole / 2.0).floor();
    El::default()
        .at(Rect::from_corners(corner, corner + whole))
        .round(mat.y * 0.16)
        // With no fill at all, the pointer would put a grey panel behind the pairs.
        .fill(palette::slot().with_alpha(0.01))
        .children(pairs.iter().enumerate().filter_map(laid))
        .means(Role::Button, t!("enlarge-pairs"))
        .on(dialog::open_for_phase(enlarged))
}

/// A pair's scale and how high it hops, or `None` before it is laid. The winners' pairs hop in a wave.
fn motion(
    mood: Mood,
    is_winners: bool,
    index: usize,
    count: usize,
    seconds: Option<f32>,
) -> Option<(f32, f32)> {
    let Some(seconds) = seconds else { return Some((1.0, 0.0)) };
    let since = seconds - (SECONDS - LAYING_SECONDS) * index as f32 / count as f32;
    let is_calm = matches!(mood, Mood::Loss | Mood::Quiet);
    let curve = if is_calm { EaseFunction::CubicOut } else { EaseFunction::BackOut };
    let hop = ((since - SECONDS) / 0.4).clamp(0.0, 1.0);
    let lift = if is_winners && !is_calm && hop < 1.0 { 0.2 * (hop * PI).sin() } else { 0.0 };
    (since > 0.0).then(|| (curve.sample_clamped(since / LAYING_SECONDS).max(0.01), lift))
}

fn enlarged(scene: BoardView) -> (String, El) {
    let view = scene.animator.view();
    let pairs = with_finders(view, &Vec::from_iter(&view.lineup));
    let all: Vec<Face> = pairs.into_iter().map(|(face, _)| face).collect();
    (t!("the-pairs"), pile::spread(scene.faces(), &scene.viewport, &all))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_pairs_of_a_player_who_has_left_stay_on_the_table() {
        let view: Snapshot = serde_json::from_value(json!({
            "room": "K7QF2M", "seq": 0, "phase": "finished", "host": 1, "game": {"mode": "memory", "pairs": 3}, "ply": 0,
            "seats": [{"name": "Cy", "online": true, "score": 0}, {"name": "Bo", "online": true, "score": 1, "won": [1]}],
            "board": {"cols": 2, "rows": 3, "cells": [null, null, null, null, null, null]},
            "lineup": [{"seat": 0, "name": "Ada", "score": 2, "left": true}, {"seat": 1, "name": "Bo", "score": 1}],
        }))
        .unwrap();
        let pairs = with_finders(&view, &Vec::from_iter(&view.lineup));
        let named: Vec<_> =
            pairs.iter().map(|(face, finder)| (*face, finder.unwrap().name.as_str())).collect();
        assert_eq!(named, [(0, "Ada"), (2, "Ada"), (1, "Bo")]);
    }
}
