//! What a game says about its players' memory, and whether its deal was fair.

use flipshift_protocol::{Contestant, DealMismatch, MissedPair, PlayerReview, Problem, Review};

use super::record;
use crate::{
    screens::{prelude::*, room},
    theme::Portrait,
};

pub fn view(
    page: Res<RecordPage>,
    replay: Res<Replay>,
    prefs: Res<Prefs>,
    cache: Res<DeckCache>,
    in_sight: Res<InSight>,
    viewport: Res<Viewport>,
    banner: room::Banner,
) -> Option<El> {
    if page.part != RecordPart::Review {
        return None;
    }
    let top = column(10.0)
        .child(frame::title_bar(t!("review"), t!("close-review"), route::back()))
        .child(banner.in_flow());
    let view = &replay.record.opening;
    let fairness = replay.verdict.as_ref().map(|verdict| fairness(verdict, &view.game.rules));
    let Some(review) = &replay.review else {
        let results = panel().children(replay.lineup.iter().map(|player| result(player, &view.game.rules)));
        return Some(Pane::new(results.child(fairness)).page(&viewport, frame::NARROW, route::back(), top));
    };
    let (panes, faces) = (Panes::new(&viewport, 0.55), CardFaces::new(&prefs, &cache, view));
    let width = panes.first - frame::PANEL_PADDING;
    let height = (width * 0.42).min(viewport.size.y * 0.34).floor();
    let has_turns = review.scores.len() > 1;
    let findings = panel()
        .children(review.players.iter().map(|it| recall(it, view, review, width)))
        .child(has_turns.then(|| heading(t!("score-by-turn"), BODY)))
        .child(has_turns.then(|| chart(review, view, Vec2::new(width, height))))
        .child(fairness.map(|it| it.width(width)));
    let list = List::new(&in_sight, replay.record.id, review.missed.len(), Vec2::new(panes.second, 66.0));
    let missed = match review.missed.is_empty() {
        true => rows::empty(icons::CHECK, t!("none-missed"), panes.second),
        false => {
            list.view(&mut |at| missed_pair(faces, &viewport, &review.missed[at], view, list.cell).key(at))
        }
    };
    let missed = Pane::new(missed).head(heading(t!("could-have-known"), 18.0));
    Some(panes.page(&viewport, route::back(), top, [Pane::new(findings), missed]))
}

fn result(player: &Contestant, rules: &Rules) -> El {
    let score = tags([Some(games::score(rules, player.score)), words::whereabouts(player)]);
    let words = text(labelled(words::player(&player.name), score), BODY).when(player.winner, El::bold);
    row(10.0).child(avatar(player, palette::seat(player.seat), CONTROL)).child(words.grow())
}

fn recall(player: &PlayerReview, view: &Snapshot, review: &Review, width: f32) -> El {
    let name = &games::player_name(view, player.seat);
    let portrait = view.seat(player.seat).map_or(Portrait::Nobody, Portrait::from);
    let missed = review.missed.iter().filter(|missed| missed.seat == player.seat).count();
    let share = (100 * u64::from(player.recalled))
        .checked_div(player.chances.into())
        .map_or("–".to_owned(), |percent| t!("percent", count = percent));
    let &PlayerReview { recalled, chances, lucky, .. } = player;
    let details = t!("recall", recalled = recalled, chances = chances, missed = missed, lucky = lucky);
    let share = text(share, 20.0).bold().color(palette::seat(player.seat)).one_line();
    let others = view.seated().map(|(_, seat)| &seat.name);
    let shown = text(name, BODY).bold().fit_name(Vec2::new(width - 120.0, 22.0), others);
    let title = row(10.0).child(row(0.0).grow().child(shown)).child(share);
    let bar = |color| row(0.0).height(6.0).round(3.0).fill(color);
    let filled = percent(100.0 * recalled as f32 / chances.max(1) as f32);
    let filled = bar(palette::seat(player.seat)).style(|node| node.width = filled);
    row(10.0)
        .child(avatar(portrait, palette::seat(player.seat), CONTROL))
        .child(
            stacked(title, bar(palette::well()).child(filled))
                .gap(3.0)
                .child(note(&details).width(width - CONTROL - 10.0)),
        )
        .means(Role::Text, labelled(name, details))
}

fn chart(review: &Review, view: &Snapshot, size: Vec2) -> El {
    let line = |seat: SeatIndex| review.scores.iter().map(move |it| it.get(seat).copied().unwrap_or(0));
    let lines: Vec<(_, Vec<_>)> = view.seated().map(|(seat, _)| (seat, line(seat).collect())).collect();
    let top = lines.iter().flat_map(|(_, line)| line).copied().max().unwrap_or(0);
    let turns = review.scores.len().saturating_sub(1);
    let scale = row(0.0)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .child(note(t!("chart-top", pairs = top)).one_line())
        .child(note(t!("turns", turns = turns)).one_line());
    let plot = picture(Picture::Chart(lines), size);
    column(2.0)
        .child(row(0.0).round(10.0).fill(palette::well()).child(plot))
        .child(scale)
        .means(Role::Text, t!("chart-label", turns = turns))
}

fn missed_pair(
    faces: CardFaces,
    viewport: &Viewport,
    &missed: &MissedPair,
    view: &Snapshot,
    cell: Vec2,
) -> El {
    let name = games::player_name(view, missed.seat);
    let words = t!("missed-in-turn", turn = missed.turn, name = name, pair = faces.mention(missed.face));
    let jump =
        both(edit(move |replay: &mut Replay| replay.point_out(missed)), record::turn_to(RecordPart::Replay));
    rows::tile()
        .child(faces.art(missed.face, None).card(viewport, Vec2::new(44.0, 54.0)))
        .child(row(0.0).grow().child(text(&words, SMALL).fit_in(cell - Vec2::new(102.0, 8.0))))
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
