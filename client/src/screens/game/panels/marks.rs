//! The marks beside a score: the wins in a match, and a head start.

use flipshift_protocol::Points;
use twemoji_assets::svg_twemoji_asset;

use crate::screens::prelude::*;

const BADGE_TEXT: f32 = 12.0;
const BADGE_PICTURE: f32 = 18.0;
const PIP_GAP: f32 = 2.0;

/// A ring for each win that takes the match, filled for each that the player has.
pub fn pips(wins: u8, goal: u8, color: Color) -> El {
    let side = pip_side(goal);
    let pip = |index| {
        let ring = El::default().size(Vec2::splat(side)).round(side).border((side / 5.0).floor(), color);
        ring.when(index < wins, |ring| ring.fill(color))
    };
    row(PIP_GAP).style(|node| node.flex_shrink = 0.0).children((0..goal).map(pip))
}

pub fn pips_width(goal: u8) -> f32 {
    f32::from(goal) * (pip_side(goal) + PIP_GAP) - PIP_GAP
}

fn pip_side(goal: u8) -> f32 {
    if goal > 3 { 7.0 } else { 10.0 }
}

/// The badge beside the score of a player who had a head start.
pub fn badge(score: Points, color: Color) -> El {
    column(0.0)
        .centered()
        .style(|node| (node.width, node.flex_shrink) = (px(badge_width(score)), 0.0))
        .child(picture(Picture::emoji(svg_twemoji_asset!("🐢")), Vec2::splat(BADGE_PICTURE)))
        .child(text(format!("+{score}"), BADGE_TEXT).bold().color(color).one_line().decorative())
}

pub fn badge_width(score: Points) -> f32 {
    fonts::width(&format!("+{score}"), Weight::Bold, BADGE_TEXT).ceil().max(BADGE_PICTURE)
}

pub fn badge_label(rules: &Rules, score: Points) -> String {
    t!("head-start-amount", amount = games::score(rules, score))
}
