//! What a game says about its players' memory, and whether its deal was fair.

use flipshift_protocol::{DealMismatch, MissedPair, PlayerReview, Problem, Review};

use super::record;
use crate::{
    screens::{prelude::*, room},
    theme::Portrait,
};

const CHART_HEIGHT: f32 = 110.0;

pub fn view(
    page: Res<RecordPage>,
    replay: Res<Replay>,
    prefs: Res<Prefs>,
    cache: Res<DeckCache>,
    viewport: Res<Viewport>,
    banner: room::Banner,
) -> Option<El> {
    (page.part == RecordPart::Review).then(|| {
        let top = column(10.0)
            .child(frame::title_bar(t!("review"), t!("close-review"), route::back()))
            .child(banner.in_flow());
        let faces = CardFaces::new(&prefs, &cache, &replay.record.opening);
        frame::reading_page(&viewport, route::back(), top, panel().child(findings(&replay, faces, &viewport)))
    })
}

fn findings(replay: &Replay, faces: CardFaces, viewport: &Viewport) -> El {
    let view = &replay.record.opening;
    let fairness = replay.verdict.as_ref().map(|verdict| fairness(verdict, &view.game.rules));
    let Some(review) = &replay.review else {
        let results = replay.lineup.iter().map(|player| {
            let score = games::score(&view.game.rules, player.score);
            text(labelled(words::player(&player.name), tags([Some(score), words::whereabouts(player)])), BODY)
        });
        return column(10.0).children(results).child(fairness);
    };
    let missed = review.missed.iter().map(|missed| missed_pair(faces, viewport, missed, view));
    let players = review.players.iter().map(|it| recall(it, view, review));
    column(10.0)
        .children(players)
        .child(heading(t!("score-by-turn"), BODY))
        .child(chart(review, view, frame::panel_width(viewport)))
        .child(heading(t!("could-have-known"), BODY))
        .child(review.missed.is_empty().then(|| note(t!("none-missed"))))
        .child(column(4.0).children(missed))
        .child(fairness)
}

fn recall(player: &PlayerReview, view: &Snapshot, review: &Review) -> El {
    let name = &games::player_name(view, player.seat);
    let portrait = view.seat(player.seat).map_or(Portrait::Nobody, Portrait::from);
    let missed = review.missed.iter().filter(|missed| missed.seat == player.seat).count();
    let share = (100 * u64::from(player.recalled))
        .checked_div(player.chances.into())
        .map_or("–".to_owned(), |percent| t!("percent", count = percent));
    let &PlayerReview { recalled, chances, lucky, .. } = player;
    let details = t!("recall", recalled = recalled, chances = chances, missed = missed, lucky = lucky);
    let share = text(share, 20.0).bold().color(palette::seat(player.seat)).one_line();
    let title = row(10.0).child(column(0.0).grow().child(text(name, BODY).bold())).child(share);
    row(10.0)
        .child(avatar(portrait, palette::seat(player.seat), 32.0))
        .child(stacked(title, note(&details)))
        .means(Role::Text, labelled(name, details))
}

fn chart(review: &Review, view: &Snapshot, width: f32) -> El {
    let line = |seat: SeatIndex| review.scores.iter().map(move |it| it.get(seat).copied().unwrap_or(0));
    let lines: Vec<(_, Vec<_>)> = view.seated().map(|(seat, _)| (seat, line(seat).collect())).collect();
    let top = lines.iter().flat_map(|(_, line)| line).copied().max().unwrap_or(0);
    let turns = review.scores.len().saturating_sub(1);
    let scale = row(0.0)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .child(note(t!("chart-top", pairs = top)).one_line())
        .child(note(t!("turns", turns = turns)).one_line());
    let plot = picture(Picture::Chart(lines), Vec2::new(width, CHART_HEIGHT));
    column(2.0)
        .child(row(0.0).round(10.0).fill(palette::well()).child(plot))
        .child(scale)
        .means(Role::Text, t!("chart-label", turns = turns))
}

fn missed_pair(faces: CardFaces, viewport: &Viewport, &missed: &MissedPair, view: &Snapshot) -> El {
    let name = games::player_name(view, missed.seat);
    let words = t!("missed-in-turn", turn = missed.turn, name = name, pair = faces.mention(missed.face));
    let jump =
        both(edit(move |replay: &mut Replay| replay.point_out(missed)), record::turn_to(RecordPart::Replay));
    let size = if faces.has_deck() { Vec2::new(44.0, 54.0) } else { Vec2::splat(32.0) };
    let card = faces.art(missed.face, None).card(viewport, size);
    entry()
        .child(card)
        .child(column(0.0).grow().child(text(&words, SMALL)))
        .child(icon(icons::PLAY, 18.0, palette::accent()))
        .means(Role::Button, words)
        .on(jump)
}

pub fn fairness(verdict: &Result<usize, DealMismatch>, rules: &Rules) -> El {
    let (symbol, color) = fairness_sign(verdict);
    let words = text(fairness_words(verdict, rules), 13.0).when(verdict.is_err(), El::bold);
    row(8.0).child(icon(symbol, 20.0, color)).child(words.color(color).grow())
}

pub(super) fn fairness_words(verdict: &Result<usize, DealMismatch>, rules: &Rules) -> String {
    match verdict {
        Ok(0) => t!("fair-deal"),
        &Ok(count) if rules.cards().is_some() => t!("fair-deal-cards", count = count),
        &Ok(count) => t!("fair-deal-tiles", count = count),
        Err(cause) => sentences([t!("unfair-deal"), why(&Problem::from(*cause))]),
    }
}

pub(super) fn fairness_sign(verdict: &Result<usize, DealMismatch>) -> (icons::Icon, Color) {
    if verdict.is_ok() { (icons::SHIELD, palette::good()) } else { (icons::CLOSE, palette::bad()) }
}
