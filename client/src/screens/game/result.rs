//! The end of a game: who won, the scores, and how the series or the match stands.

use flipshift_protocol::Contestant;
use twemoji_assets::svg_twemoji_asset;

use super::{confetti, next_steps, panels};
use crate::{
    screens::{
        challenges, history,
        prelude::*,
        room::{self, chat::ChatView, dismissed},
    },
    words::{Outcome, matches},
};

#[derive(SystemParam)]
pub struct ResultView<'w> {
    animator: Res<'w, BoardAnimator>,
    session: Res<'w, RoomSession>,
    prefs: Res<'w, Prefs>,
    viewport: Res<'w, Viewport>,
    banner: room::Banner<'w>,
    chat: ChatView<'w>,
    attempt: challenges::AttemptView<'w>,
}

impl ResultView<'_> {
    pub fn view(&self) -> El {
        let Self { animator, session, prefs, viewport, .. } = self;
        let view = animator.view();
        let width = frame::panel_width(viewport);
        let outcome = animator.outcome();
        let best_alone = outcome.earned_alone().and_then(|(size, _)| prefs.me.best.get(&size).copied());
        let has_space = !viewport.is_short() && viewport.size.y > 480.0 + 50.0 * outcome.lineup.len() as f32;
        let standing_of_match = outcome.match_standing.as_ref();
        let top = column(2.0)
            .centered()
            .child(winners(view, &outcome, if has_space { 76.0 } else { 40.0 }, width - 2.0 * CONTROL))
            .child(heading(outcome.verdict(), if has_space { 28.0 } else { 24.0 }).centered())
            .child(
                standing_of_match.map(|words| text(words, BODY).bold().color(palette::accent()).centered()),
            )
            .child(note(outcome.summary(best_alone.or(prefs.me.team_best(view)))).centered());
        let table = column(4.0).children(outcome.lineup.iter().map(|player| standing(view, player, width)));
        // A deal that checks out is told in the review.
        let unfair = session.status().deal.as_ref().filter(|verdict| verdict.is_err()).map(|verdict| {
            let warning = history::review::fairness(verdict, &view.game.rules);
            warning.pad(10.0, 8.0).round(12.0).fill(palette::well()).border(2.0, palette::bad())
        });
        let table = (outcome.lineup.len() > 1).then_some(table);
        // A long table would push the next game out of sight on a phone that lies on its side.
        let has_table_first = viewport.size.y >= 230.0 + 50.0 * outcome.lineup.len() as f32;
        let (table_above, table_below) = if has_table_first { (table, None) } else { (None, table) };
        let body = column(8.0)
            .pad(16.0, 12.0)
            .child(top)
            .child(unfair)
            .child(table_above)
            .child(newcomers(view, session))
            .child(self.banner.in_flow())
            .child(match &view.attempt {
                Some(attempt) => self.attempt.next_steps(view, attempt),
                None => next_steps::rematch(view, session, has_space),
            })
            .child(table_below)
            .child(next_steps::others(view, session));
        let confetti =
            confetti::elapsed(animator, prefs).map(|it| confetti::view(it.as_secs_f32(), viewport.size));
        let see_board = dismissed::see_board(view.round);
        let dismiss = icon_button(Tone::Quiet, icons::CLOSE, t!("see-board"), see_board.clone())
            .style(|it| (it.position_type, it.right, it.top) = (PositionType::Absolute, px(4), px(4)));
        let corner = Rect::from_corners(Vec2::splat(4.0), Vec2::splat(4.0 + CONTROL));
        let body = body.child(self.chat.opener(Tone::Quiet).map(|chat| chat.at(corner))).child(dismiss);
        let sheet = frame::sheet(viewport, see_board, column(0.0).child(scrolling(body)));
        El::default().cover().child(sheet.delay_input()).child(confetti)
    }
}

/// The winners' pictures, each at most `size` and together at most `width` wide, with a sign for the kind of win.
fn winners(view: &Snapshot, outcome: &Outcome, size: f32, width: f32) -> El {
    let winners = outcome.winners();
    let sign = match winners[..] {
        [] => return picture(Picture::emoji(svg_twemoji_asset!("🏁")), Vec2::splat(size)),
        _ if view.game.is_together() => svg_twemoji_asset!("🎉"),
        [_] if matches::goal(view).is_some() && view.match_winner().is_none() => svg_twemoji_asset!("⭐"),
        [_] => svg_twemoji_asset!("🏆"),
        _ => svg_twemoji_asset!("🤝"),
    };
    let side = ((width - size / 2.0) / winners.len() as f32 - 4.0).min(size).floor();
    let (sign_side, overhang) = ((side * 0.5).round(), px(-(side * 0.22).round()));
    let sign = picture(Picture::emoji(sign), Vec2::splat(sign_side))
        .style(|it| (it.position_type, it.right, it.bottom) = (PositionType::Absolute, overhang, px(0)));
    let pictures = winners.iter().map(|&player| avatar(player, palette::seat(player.seat), side));
    row(4.0).min_height(size).children(pictures).child(sign)
}

/// A player's row: their name and score in the game, and what they have done in the room since.
fn standing(view: &Snapshot, player: &Contestant, width: f32) -> El {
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
    let label = tags([head_start.map(|it| panels::badge_label(&view.game.rules, it)), Some(series.clone())]);
    let badge_width = head_start.map_or(0.0, |it| panels::badge_width(it) + 10.0);
    let pips_width = in_match.map_or(0.0, |(_, goal)| panels::pips_width(goal) + 10.0);
    let room = width - 76.0 - badge_width - pips_width - 14.0 * player.score.to_string().len() as f32;
    let series = note(series).when(wants_rematch, |line| line.color(palette::good()));
    let name = words::player(&player.name);
    row(10.0)
        .pad(10.0, 5.0)
        .round(12.0)
        .fill(if player.winner { palette::raised() } else { palette::slot() })
        .child(avatar(player, palette::seat(seat), 32.0))
        .child(stacked(text(&name, BODY).bold().fit_width(room), series.fit_in(Vec2::new(room, TWO_NOTES))))
        .child(in_match.map(|(wins, goal)| panels::pips(wins, goal, palette::seat(seat))))
        .child(head_start.map(|score| panels::badge(score, palette::muted())))
        .child(text(player.score.to_string(), 24.0).bold().color(palette::seat(seat)).one_line())
        .means(Role::Text, t!("standing-label", name = name, score = player.score, state = label))
}

/// Those who have sat down since the game, and are not in its table of scores.
fn newcomers(view: &Snapshot, session: &RoomSession) -> Option<El> {
    let has_played =
        |seat, name: &String| view.lineup.iter().any(|it| it.name == *name || it.seat == seat && !it.left);
    let new = view.seated().filter(|&(seat, it)| !session.is_local(seat) && !has_played(seat, &it.name));
    let names: Vec<_> = new.map(|(_, it)| it.name.as_str()).collect();
    (!names.is_empty())
        .then(|| note(t!("new-at-table", names = listed(names))).color(palette::good()).centered())
}
