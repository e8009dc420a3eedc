//! A player's panel in a game: name, colour, score, won pairs, clock and connection.

use flipshift_protocol::{Contestant, Points, Seat};
use twemoji_assets::svg_twemoji_asset;

use super::pile;
use crate::{
    board::{BoardView, active_seat},
    screens::prelude::*,
    theme::Portrait,
    words::matches,
};

const PADDING: f32 = 8.0;
/// With less height left below the name, the pairs go beside it.
const LEAST_PILE: f32 = 28.0;

const BADGE_TEXT: f32 = 12.0;
const BADGE_PICTURE: f32 = 18.0;
const PIP_GAP: f32 = 2.0;

pub fn view(scene: &BoardView, player: &Contestant, rect: Rect) -> El {
    let animator = &scene.animator;
    let (view, index) = (animator.view(), player.seat);
    let mut departed = Seat::new(player.name.clone());
    (departed.score, departed.resigned) = (player.score, true);
    let seat = view.seat(index).filter(|_| !player.left).unwrap_or(&departed);
    let portrait = if player.left { Portrait::from(player) } else { Portrait::from(seat) };
    let name = words::player(&seat.name);
    let lit = active_seat(view) == Some(index);
    let (fill, ink, soft) = match lit {
        true => (palette::seat(index), palette::on_accent(), palette::on_accent()),
        false => (palette::surface(), palette::text(), palette::muted()),
    };
    let has_cards = view.game.rules.cards().is_some();
    let large = rect.height() >= if has_cards { 120.0 } else { 76.0 } && rect.width() >= 200.0;
    let top = if large { 62.0 } else { 42.0 };
    let room = Some(rect.size() - Vec2::new(2.0 * PADDING, top + PADDING))
        .filter(|room| room.y >= LEAST_PILE && has_cards);
    let least_for_avatar = match view.game.head_start {
        Some(_) if has_cards => 165.0,
        Some(_) => 200.0,
        None => 150.0,
    };
    let avatar_size = (rect.width() >= least_for_avatar).then_some(if large { 40.0 } else { 28.0 });
    let score = seat.score.to_string();
    let score_size = (rect.width() * 0.27 / fonts::width(&score, Weight::Bold, 1.0))
        .clamp(13.0, if large { 34.0 } else { 24.0 })
        .floor();
    let head_start = view.game.head_start.filter(|it| it.seat == index).map(|it| it.score);
    let goal = matches::goal(view);
    let taken = 2.0 * PADDING
        + head_start.map_or(0.0, |score| badge_width(score) + PADDING)
        + avatar_size.map_or(0.0, |size| size + PADDING)
        + fonts::width(&score, Weight::Bold, score_size).max(goal.map_or(0.0, pips_width))
        + PADDING;
    let width = rect.width() - taken;

    let seconds =
        animator.time_left().filter(|_| view.turn == Some(index)).map(|left| left.as_secs_f32().ceil());
    let state = state(scene, player, seat, seconds);
    let alarming = !seat.online && !lit;
    let state_line = text(&state, 13.0)
        .when(lit, El::bold)
        .color(if alarming { palette::bad() } else { soft })
        .fit_in(Vec2::new(width, if large { 34.0 } else { 26.5 }));
    let urgent = !seat.online || seat.resigned || seconds.is_some();
    let shows_pairs = !seat.won.is_empty() && room.is_none() && (large || !urgent);
    let pile = |area| pile::stacked(scene.faces(), &scene.viewport, &seat.won, area);
    let name_line = text(&name, if large { 18.0 } else { 15.0 }).bold().color(ink);
    // What stands for an erased player is a phrase, which would lose its sense if it were cut.
    let name_line = match portrait {
        Portrait::Nobody => name_line.fit_in(Vec2::new(width, 26.5)),
        _ => name_line.fit_width(width),
    };
    let details = column(1.0)
        .grow()
        .child(name_line)
        .child((!state.is_empty() && (large || !shows_pairs)).then_some(state_line))
        .child(shows_pairs.then(|| pile(Vec2::new(width, if large { 26.0 } else { 20.0 }))));
    let clock = seconds.zip(view.game.turn_seconds).map(|(left, whole)| {
        let length = (rect.width() - 24.0) * (left / f32::from(whole.max(1))).min(1.0);
        let bar = Rect::new(12.0, rect.height() - 6.0, 12.0 + length, rect.height() - 3.0);
        El::default().at(bar).round(2.0).fill(ink)
    });
    let lead = head_start.map(|it| badge_label(&view.game.rules, it));
    let state = tags([
        lead,
        (!state.is_empty()).then_some(state),
        goal.map(|it| matches::progress(seat.match_wins, it)),
    ]);
    let amount = games::score(&view.game.rules, seat.score);
    let label = t!("panel-label", name = name, score = amount, state = state);

    let color = if lit { ink } else { palette::seat(index) };
    let score = column(0.0)
        .centered()
        .style(|node| node.flex_shrink = 0.0)
        .child(text(score, score_size).bold().color(color).one_line())
        .child(goal.map(|goal| pips(seat.match_wins, goal, color)));
    let heading = row(PADDING)
        .child(avatar_size.map(|size| avatar(portrait, color, size)))
        .child(details)
        .child(head_start.map(|score| badge(score, soft)))
        .child(score)
        .style(|node| (node.height, node.flex_shrink) = (room.map_or(percent(100), |_| px(top)), 0.0));

    let panel = column(0.0)
        .key(index)
        .at(rect)
        .pad(PADDING, 0.0)
        .round(14.0)
        .fill(fill)
        .when(avatar_size.is_none(), |panel| panel.border(1.5, palette::seat(index)))
        .child(heading)
        .child(room.map(pile))
        .child(clock)
        .means(Role::Text, label.trim_end());
    let can_spread = !seat.won.is_empty() && scene.replay.is_none();
    panel.when(can_spread, |panel| panel.role(Role::Button).on(open_pairs(index)))
}

fn state(scene: &BoardView, player: &Contestant, seat: &Seat, seconds: Option<f32>) -> String {
    let view = scene.animator.view();
    let is_solo = view.seats.len() == 1 && view.you.is_some();
    let best = match &view.game.rules {
        Rules::Twenty48(it) if is_solo && it.minutes.is_none() && !it.undo => {
            scene.prefs.me.best.get(&it.size)
        }
        _ => None,
    };
    let is_you = scene.animator.is_you(player.seat) && view.seats.len() > 1;
    let offline = match seat.stand_in {
        Some(_) => t!("bot-stands-in"),
        None if seat.unseen => t!("not-here-yet"),
        None => t!("offline"),
    };
    let pressing = [
        words::whereabouts(player),
        (!seat.online).then_some(offline),
        seconds.map(|seconds| t!("seconds-left", count = seconds)),
    ];
    let usual = [
        seat.bot.map(games::bot).or(is_you.then(|| t!("you"))),
        words::series(seat).filter(|_| view.seats.len() > 1 && matches::goal(view).is_none()),
        best.map(|best| t!("best-score", score = *best)),
    ];
    tags(if pressing.iter().any(Option::is_some) { pressing } else { usual })
}

fn open_pairs(seat: SeatIndex) -> Action {
    dialog::open_for_phase(move |scene: BoardView| {
        let player = scene.animator.view().seat(seat)?;
        let title = t!("pairs-of", name = frame::short_name(&player.name));
        Some((title, pile::spread(scene.faces(), &scene.viewport, &player.won)))
    })
}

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
