//! What a game says about its players' memory, and whether its deal was fair.

use bevy::prelude::*;
use flipshift_protocol::{DealMismatch, MissedPair, PlayerReview, Review, Rules, SeatIndex, Snapshot};

use super::{
    banners, frame, past, replay,
    route::{self, Part},
};
use crate::{
    board::{Faces, Replay},
    theme::{Picture, icons, palette},
    ui::{El, Role, action, column, picture, row, text, widgets::*},
    words::{self, counted},
};

const CHART_HEIGHT: f32 = 110.0;

pub fn view(world: &World) -> El {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let top = column(10.0)
        .child(frame::title_bar("Review", "Close the review", action(route::back)))
        .child(banners::notice(world).map(banners::Notice::in_flow));
    frame::reading_page(world, action(route::back), top, panel().child(findings(world, width)))
}

fn findings(world: &World, width: f32) -> El {
    let replay = world.resource::<Replay>();
    let view = &replay.record.opening;
    let fairness = replay.verdict.as_ref().map(|verdict| fairness(verdict, &view.game.rules));
    let Some(review) = &replay.review else {
        let results = replay.lineup.iter().map(|player| {
            let exit = words::whereabouts(player).map(|tag| format!(" · {tag}")).unwrap_or_default();
            text(format!("{}: {}{exit}", player.name, counted(player.score, "point")), BODY)
        });
        return column(10.0).children(results).child(fairness);
    };
    let missed = review.missed.iter().map(|missed| missed_pair(world, missed, view));
    column(10.0)
        .children(review.players.iter().map(|player| recall(player, name(view, player.seat), review)))
        .child(heading("Score by turn", BODY))
        .child(chart(review, view, width))
        .child(heading("Pairs that could have been known", BODY))
        .child(review.missed.is_empty().then(|| note("None was missed.")))
        .child(column(4.0).children(missed))
        .child(fairness)
}

fn name(view: &Snapshot, seat: SeatIndex) -> &str {
    view.seat(seat).map_or("A player", |player| &player.name)
}

fn recall(player: &PlayerReview, name: &str, review: &Review) -> El {
    let missed = review.missed.iter().filter(|missed| missed.seat == player.seat).count();
    let share = (100 * u64::from(player.recalled))
        .checked_div(player.chances.into())
        .map_or("–".to_owned(), |percent| format!("{percent}%"));
    let details = format!(
        "Recalled {} of {} · {missed} missed · {} lucky",
        player.recalled, player.chances, player.lucky
    );
    let share = text(share, 20.0).bold().color(palette::seat(player.seat)).one_line();
    let title = row(10.0).child(column(0.0).grow().child(text(name, BODY).bold())).child(share);
    row(10.0)
        .child(frame::avatar(player.seat, name, 32.0, false))
        .child(column(0.0).grow().child(title).child(note(&details)))
        .means(Role::Text, format!("{name}: {details}"))
}

fn chart(review: &Review, view: &Snapshot, width: f32) -> El {
    let line = |seat: SeatIndex| {
        review.scores.iter().map(|scores| scores.get(seat).copied().unwrap_or(0)).collect::<Vec<_>>()
    };
    let lines: Vec<_> = view.seated().map(|(seat, _)| (seat, line(seat))).collect();
    let top = lines.iter().flat_map(|(_, line)| line).copied().max().unwrap_or(0);
    let turns = counted(review.scores.len().saturating_sub(1) as u64, "turn");
    let scale = row(0.0)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .child(note(format!("Up to {}", counted(top, "pair"))).one_line())
        .child(note(&turns).one_line());
    column(2.0)
        .child(
            row(0.0)
                .round(10.0)
                .fill(palette::WELL)
                .child(picture(Picture::Chart(lines), Vec2::new(width, CHART_HEIGHT))),
        )
        .child(scale)
        .means(Role::Text, format!("A chart of each player's pairs over {turns}"))
}

fn missed_pair(world: &World, &missed: &MissedPair, view: &Snapshot) -> El {
    let (faces, name) = (Faces::of(world, view), name(view, missed.seat));
    let words = format!("Turn {}: {name} missed {}", missed.turn, faces.mention(missed.face));
    let jump = action(move |world| {
        replay::steer(move |replay| replay.point_out(missed))(world);
        past::turn_to(world, Part::Replay);
    });
    let size = if faces.has_deck() { Vec2::new(44.0, 54.0) } else { Vec2::splat(32.0) };
    let card = faces.art(missed.face, None).card(world.resource(), size);
    entry()
        .child(card)
        .child(column(0.0).grow().child(text(&words, SMALL)))
        .child(icon(icons::PLAY, 18.0, palette::ACCENT))
        .means(Role::Button, words)
        .on(jump)
}

pub fn fairness(verdict: &Result<usize, DealMismatch>, rules: &Rules) -> El {
    let piece = if matches!(rules, Rules::Twenty48(_)) { "tile" } else { "card" };
    let (symbol, color, words) = match verdict {
        Ok(0) => (icons::SHIELD, palette::GOOD, "Fair deal: it was fixed before the first move.".to_owned()),
        Ok(count) => (
            icons::SHIELD,
            palette::GOOD,
            format!("Fair deal: {} checked, all fixed before the first move.", counted(*count as u64, piece)),
        ),
        Err(cause) => (icons::CLOSE, palette::BAD, format!("The deal does not check out. {cause}")),
    };
    row(8.0).child(icon(symbol, 20.0, color)).child(text(words, 13.0).color(color).grow())
}
