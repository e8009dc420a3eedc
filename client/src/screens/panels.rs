//! A player's panel in a game: name, colour, score, won pairs, clock and connection.

use bevy::prelude::*;
use flipshift_protocol::{Contestant, Rules, Seat};

use super::frame;
use crate::{
    board::{Faces, Stage, active_seat},
    prefs::Prefs,
    theme::{
        fonts::{self, Weight},
        palette,
    },
    ui::{El, Role, column, row, text},
    words::{self, counted},
};

const PADDING: f32 = 8.0;

pub fn panel(world: &World, player: &Contestant, rect: Rect) -> El {
    let stage = world.resource::<Stage>();
    let (view, index) = (stage.view(), player.seat);
    let mut departed = Seat::new(player.name.clone());
    (departed.score, departed.resigned) = (player.score, true);
    let seat = view.seat(index).filter(|_| !player.left).unwrap_or(&departed);
    let lit = active_seat(view) == Some(index);
    let (fill, ink, soft) = match lit {
        true => (palette::seat(index), palette::INK, palette::INK),
        false => (palette::SURFACE, palette::TEXT, palette::MUTED),
    };
    let large = rect.height() >= 76.0 && rect.width() >= 200.0;
    let avatar = (rect.width() >= 150.0).then_some(if large { 40.0 } else { 28.0 });
    let score = seat.score.to_string();
    let score_size = (rect.width() * 0.27 / fonts::width(&score, Weight::Bold, 1.0))
        .clamp(13.0, if large { 34.0 } else { 24.0 })
        .floor();
    let taken = 2.0 * PADDING
        + avatar.map_or(0.0, |size| size + PADDING)
        + fonts::width(&score, Weight::Bold, score_size)
        + PADDING;
    let width = rect.width() - taken;

    let seconds =
        stage.time_left().filter(|_| view.turn == Some(index)).map(|left| left.as_secs_f32().ceil());
    let state = state(world, player, seat, seconds);
    let alarming = !seat.online && !lit;
    let state_line = text(&state, 13.0)
        .when(lit, El::bold)
        .color(if alarming { palette::BAD } else { soft })
        .within(width);
    let urgent = !seat.online || seat.resigned || seconds.is_some();
    let shows_pairs = !seat.won.is_empty() && (large || !urgent);
    let details = column(1.0)
        .grow()
        .child(text(&seat.name, if large { 18.0 } else { 15.0 }).bold().color(ink).within(width))
        .child((!state.is_empty() && (large || !shows_pairs)).then_some(state_line))
        .child(shows_pairs.then(|| won_pairs(world, seat, width, if large { 24.0 } else { 18.0 })));
    let clock = seconds.zip(view.game.turn_seconds).map(|(left, whole)| {
        let length = (rect.width() - 24.0) * (left / f32::from(whole.max(1))).min(1.0);
        El::default()
            .at(Rect::new(12.0, rect.height() - 6.0, 12.0 + length, rect.height() - 3.0))
            .round(2.0)
            .fill(ink)
    });
    let unit = if matches!(view.game.rules, Rules::Twenty48(_)) { "point" } else { "pair" };
    let label = format!("{}: {}. {state}", seat.name, counted(seat.score, unit));

    row(PADDING)
        .key(index)
        .at(rect)
        .pad(PADDING, 0.0)
        .round(14.0)
        .fill(fill)
        .when(avatar.is_none(), |panel| panel.border(1.5, palette::seat(index)))
        .child(avatar.map(|size| frame::avatar(index, &seat.name, size, lit)))
        .child(details)
        .child(text(score, score_size).bold().color(if lit { ink } else { palette::seat(index) }).one_line())
        .child(clock)
        .means(Role::Text, label.trim_end())
}

fn state(world: &World, player: &Contestant, seat: &Seat, seconds: Option<f32>) -> String {
    let view = world.resource::<Stage>().view();
    let best = match &view.game.rules {
        Rules::Twenty48(tiles) if view.seats.len() == 1 && view.you.is_some() && tiles.minutes.is_none() => {
            world.resource::<Prefs>().best.get(&tiles.size)
        }
        _ => None,
    };
    let is_you = world.resource::<Stage>().is_you(player.seat) && view.seats.len() > 1;
    let offline = match seat.stand_in {
        Some(_) => "Bot stands in",
        None if seat.unseen => "Not here yet",
        None => "Offline",
    };
    let pressing = [
        words::whereabouts(player).map(str::to_owned),
        (!seat.online).then(|| offline.to_owned()),
        seconds.map(|seconds| format!("{seconds} s left")),
    ];
    let usual = [
        seat.bot.map(|level| format!("{} bot", level.title())).or(is_you.then(|| "You".to_owned())),
        (seat.wins > 0 && view.seats.len() > 1).then(|| counted(seat.wins.into(), "win")),
        best.map(|best| format!("Best {best}")),
    ];
    let parts = if pressing.iter().any(Option::is_some) { pressing } else { usual };
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Tiny cards that overlap more as there are more of them, the latest on top.
fn won_pairs(world: &World, seat: &Seat, width: f32, size: f32) -> El {
    const CLOSEST: f32 = 5.0;
    let faces = Faces::of(world, world.resource::<Stage>().view());
    let most = ((width - size) / CLOSEST).max(0.0) as usize + 1;
    let won = &seat.won[seat.won.len().saturating_sub(most)..];
    let step = ((width - size) / (won.len() as f32 - 1.0).max(1.0)).min(size + 2.0).floor();
    let card = |(index, &face)| {
        let corner = Vec2::X * step * index as f32;
        let art = faces.art(face, None).card(world.resource(), Vec2::splat(size - 2.0));
        row(0.0)
            .centered()
            .at(Rect::from_corners(corner, corner + size))
            .round(3.0)
            .fill(palette::MUTED)
            .child(art)
    };
    El::default().size(Vec2::new(width, size)).children(won.iter().enumerate().map(card))
}
