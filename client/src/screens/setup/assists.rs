//! The rules that help small children: a first look, pairs that stay, team play and a head start.

use flipshift_protocol::{HeadStart, Points};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::{Occupant, Seating};
use crate::screens::prelude::*;

pub const USUAL_LOOK_SECONDS: u8 = 6;
const LOOK_SECONDS: [u8; 8] = [2, 4, 6, 10, 15, 20, 30, 60];
const HEAD_START_POINTS: [Points; 8] = [20, 50, 100, 200, 500, 1000, 2000, 5000];

/// `change` makes the action that changes the game.
pub fn view(
    game: &Settings,
    seating: &Seating,
    change: impl Fn(&dyn Fn(&mut Settings)) -> Action,
) -> Option<El> {
    let change_cards =
        |edit: &dyn Fn(&mut CardRules)| change(&|game| game.rules.cards_mut().into_iter().for_each(edit));
    let cards = game.rules.cards();
    let look = cards.map(|cards| {
        let seconds = cards.look_seconds.xor(Some(USUAL_LOOK_SECONDS));
        let flip = change_cards(&|cards| cards.look_seconds = seconds);
        toggle(svg_twemoji_asset!("👀"), t!("gentle-look"), cards.look_seconds.is_some(), flip)
    });
    let stay = cards.filter(|_| matches!(game.rules, Rules::Memory(_))).map(|cards| {
        let flip = change_cards(&|it| it.pairs_stay ^= true);
        toggle(svg_twemoji_asset!("📌"), t!("gentle-stay"), cards.pairs_stay, flip)
    });
    let together = cards.filter(|it| seating.seats.len() > 1 || it.together).map(|cards| {
        let flip = change_cards(&|it| it.together ^= true);
        toggle(svg_twemoji_asset!("🤝"), t!("gentle-together"), cards.together, flip)
    });
    let head_start = (seating.seats.len() > 1).then(|| {
        let seat =
            seating.candidates().map(|it| it.0).find(|&seat| seat != seating.own).unwrap_or(seating.own);
        let score = cards.map_or(HEAD_START_POINTS[2], |cards| (cards.pairs / 3).max(1).into());
        let flip = change(&|game| {
            game.head_start = game.head_start.xor(Some(HeadStart { seat, score }));
            game.rules.cards_mut().into_iter().for_each(|cards| cards.together = false);
        });
        toggle(svg_twemoji_asset!("🐢"), t!("gentle-head-start"), game.head_start.is_some(), flip)
    });
    let toggles: Vec<El> = [look, stay, together, head_start].into_iter().flatten().collect();
    let length = cards.and_then(|cards| cards.look_seconds).map(|seconds| {
        steps(t!("look-length"), t!("seconds-short", count = seconds), LOOK_SECONDS, seconds, |seconds| {
            change_cards(&|cards| cards.look_seconds = Some(seconds))
        })
    });
    let set_lead = |it| change(&|game| game.head_start = Some(it));
    let lead = game.head_start.map(|it| head_start_options(game, it, seating, set_lead));
    let has_any = !toggles.is_empty();
    let grid = row(6.0).style(|node| node.flex_wrap = FlexWrap::Wrap).children(toggles);
    has_any.then(|| column(8.0).child(grid).child(length).child(lead))
}

/// These stand two to a row.
fn toggle(emoji: &'static SvgTwemojiAsset, label: String, is_on: bool, flip: Action) -> El {
    row(5.0)
        .grow()
        .style(|node| node.flex_basis = percent(40))
        .height(CONTROL)
        .pad(8.0, 0.0)
        .round(CONTROL / 2.0)
        .fill(palette::slot())
        .child(picture(Picture::emoji(emoji), Vec2::splat(20.0)))
        .child(text(&label, 13.0).grow().fit_height(TWO_NOTES))
        .child(switch_track(is_on, 18.0))
        .means(Role::Switch(is_on), label)
        .on(flip)
}

fn head_start_options(
    game: &Settings,
    now: HeadStart,
    seating: &Seating,
    set: impl Fn(HeadStart) -> Action,
) -> El {
    let (unit, scores): (_, Vec<Points>) = match game.rules.cards() {
        Some(_) => (t!("option-pairs"), game.head_starts().collect()),
        None => (t!("option-points"), HEAD_START_POINTS.into()),
    };
    let amount = labelled(t!("gentle-head-start"), unit);
    let width = 270.0 / seating.candidates().count() as f32 - 8.0;
    let person = |(seat, name): (SeatIndex, String)| {
        choice(t!("head-start-to", name = &name), seat == now.seat, set(HeadStart { seat, ..now }))
            .min_height(CONTROL)
            .child(
                text(name, SMALL)
                    .bold()
                    .centered()
                    .fit_name(Vec2::new(width, 28.0), seating.candidates().map(|it| it.1)),
            )
    };
    let people: Vec<El> = seating.candidates().map(person).collect();
    let set_score = |score| set(HeadStart { score, ..now });
    column(4.0)
        .child(steps(amount, now.score.to_string(), scores, now.score, set_score))
        .child((people.len() > 1).then(|| choices(people).gap(4.0)))
        .child(note(match seating.seats.get(now.seat) {
            Some(Occupant::Here(_, name) | Occupant::Elsewhere(name)) => t!("head-start-for", name = name),
            _ => t!("head-start-other"),
        }))
}
