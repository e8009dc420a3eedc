//! The result's table of scores, and who has sat down since.

use flipshift_protocol::Contestant;

use crate::{
    screens::{game::panels::marks, prelude::*},
    words::matches,
};

/// A player's row: their name and score in the game, and what they have done in the room since.
pub fn row_of(view: &Snapshot, player: &Contestant, width: f32) -> El {
    let (seat, present) = (player.seat, view.seated().map(|it| it.1).find(|it| it.name == player.name));
    let present = view.seat(seat).filter(|_| !player.left).or(present);
    let wants_rematch = present.is_some_and(|it| it.rematch && it.bot.is_none());
    let in_match = present.map(|it| it.match_wins).zip(matches::goal(view));
    let state = match present {
        Some(seat) if !seat.online => Some(t!("offline")),
        _ if wants_rematch && in_match.is_some() => Some(t!("ready")),
        _ if wants_rematch => Some(t!("wants-rematch")),
        _ => words::whereabouts(player),
    };
    let wins = match in_match {
        Some((wins, goal)) => Some(matches::progress(wins, goal)),
        None => present.map(|seat| words::series(seat).unwrap_or_else(|| t!("wins", wins = 0))),
    };
    let series = tags([wins, state]);
    let head_start = view.game.head_start.filter(|it| it.seat == seat).map(|it| it.score);
    let label = tags([head_start.map(|it| marks::badge_label(&view.game.rules, it)), Some(series.clone())]);
    let badge_width = head_start.map_or(0.0, |it| marks::badge_width(it) + 10.0);
    let pips_width = in_match.map_or(0.0, |(_, goal)| marks::pips_width(goal) + 10.0);
    let room = width - 74.0 - badge_width - pips_width - 14.0 * player.score.to_string().len() as f32;
    let series = note(series).when(wants_rematch, |line| line.color(palette::good()));
    let name = words::player(&player.name);
    let others = view.lineup.iter().map(|it| &it.name);
    let name_line = text(&name, BODY).bold().fit_name(Vec2::new(room, 28.0), others);
    row(10.0)
        .pad(10.0, 3.0)
        .min_height(CONTROL)
        .round(12.0)
        .fill(if player.winner { palette::raised() } else { palette::slot() })
        .child(avatar(player, palette::seat(seat), 32.0))
        .child(stacked(name_line, series.fit_in(Vec2::new(room, TWO_NOTES))))
        .child(in_match.map(|(wins, goal)| marks::pips(wins, goal, palette::seat(seat))))
        .child(head_start.map(|score| marks::badge(score, palette::muted())))
        .child(text(player.score.to_string(), 24.0).bold().color(palette::seat(seat)).one_line())
        .means(Role::Text, t!("standing-label", name = name, score = player.score, state = label))
}

/// Those who have sat down since the game, and are not in its table of scores.
pub fn newcomers(view: &Snapshot, session: &RoomSession) -> Option<El> {
    let has_played =
        |seat, name: &String| view.lineup.iter().any(|it| it.name == *name || it.seat == seat && !it.left);
    let new = view.seated().filter(|&(seat, it)| !session.is_local(seat) && !has_played(seat, &it.name));
    let names: Vec<_> = new.map(|(_, it)| it.name.as_str()).collect();
    (!names.is_empty())
        .then(|| note(t!("new-at-table", names = listed(names))).color(palette::good()).centered())
}
