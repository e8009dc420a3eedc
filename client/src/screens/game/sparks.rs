//! The sparks that fly from a match. Each match of a run throws more of them, and further.

use std::f32::consts::{PI, TAU};

use twemoji_assets::svg_twemoji_asset;

use crate::{board::Geometry, screens::prelude::*};

/// A longer run than this looks no larger.
const LONGEST: u8 = 5;

pub fn view(animator: &BoardAnimator, geometry: &Geometry) -> Option<El> {
    let effect = animator.runs.latest?;
    let (time, level) = (effect.progress(), usize::from(effect.run.min(LONGEST)));
    let (count, card) = (4 + 2 * level, geometry.piece.x.clamp(44.0, 150.0));
    let reach = card * (0.7 + 0.2 * level as f32) * EaseFunction::CubicOut.sample_clamped(time);
    let spark = |index: usize| {
        let centre = geometry.rect(effect.cells[index / count]).center();
        let is_large = index.is_multiple_of(2);
        let size = Vec2::splat((card * if is_large { 0.16 } else { 0.1 }).round());
        let (spark, size) = match is_large && level >= 3 {
            true => (picture(Picture::emoji(svg_twemoji_asset!("⭐")), 2.0 * size), 2.0 * size),
            false if is_large => (El::default().round(size.x).fill(palette::seat(effect.seat)), size),
            false => (El::default().round(size.x).fill(palette::accent()), size),
        };
        let way =
            Vec2::from_angle(TAU * index as f32 / count as f32 + 0.3) * if is_large { 1.0 } else { 0.7 };
        let fall = Vec2::Y * card * 0.25 * time * time;
        let scale = Vec2::splat((1.0 - time * time).max(0.01));
        spark.at(Rect::from_center_size(centre, size)).transform(way * reach + fall, scale, 2.0 * time)
    };
    // The number rises from the place that the second card has left, where it hides no other.
    let number = (effect.run > 1).then(|| {
        let side = (card * 0.72).round();
        let place = Rect::from_center_size(geometry.rect(effect.cells[1]).center(), Vec2::splat(side));
        let number =
            text(format!("×{}", effect.run), (side * 0.42).round()).bold().color(palette::on_accent());
        let disc = row(0.0).centered().at(place).round(side).fill(palette::accent());
        let scale = (3.0 * (time * PI).sin()).clamp(0.01, 1.0) * (0.8 + 0.06 * level as f32);
        disc.child(number.one_line().decorative()).transform(
            Vec2::NEG_Y * side * 0.3 * time,
            Vec2::splat(scale),
            -0.12,
        )
    });
    Some(El::default().cover().children((0..2 * count).map(spark)).child(number))
}
