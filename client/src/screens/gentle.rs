//! The rules for small children: choosing them by their pictures, and what a team sees of its goal.

use bevy::prelude::*;
use flipshift_protocol::{CardRules, HeadStart, Points, Rules, SeatIndex, Settings, Snapshot};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use crate::{
    theme::{Picture, palette},
    ui::{Action, El, Role, column, picture, row, text, widgets::*},
};

const USUAL_LOOK_SECONDS: u8 = 6;
const LOOK_SECONDS: [u8; 8] = [2, 4, 6, 10, 15, 20, 30, 60];
const HEAD_START_POINTS: [Points; 8] = [20, 50, 100, 200, 500, 1000, 2000, 5000];

/// The preset. Turns alternate, so that the child plays as much as the adult.
pub fn soften(cards: &mut CardRules) {
    (cards.look_seconds, cards.pairs_stay, cards.together) = (Some(USUAL_LOOK_SECONDS), true, true);
    cards.again_on_match = false;
}

pub fn is_softened(cards: &CardRules) -> bool {
    cards.look_seconds.is_some() && cards.together && !cards.again_on_match
}

/// For another preset in its place.
pub fn harden(cards: &mut CardRules) {
    if is_softened(cards) {
        (cards.look_seconds, cards.pairs_stay, cards.together, cards.again_on_match) =
            (None, false, false, true);
    }
}

/// Whom a head start could be for.
#[derive(Clone, Copy)]
pub struct Table {
    pub seats: usize,
    pub own: SeatIndex,
    pub weaker: SeatIndex,
}

fn toggle(emoji: &'static SvgTwemojiAsset, label: String, is_on: bool, flip: Action) -> El {
    choice(&label, is_on, flip)
        .role(Role::Switch(is_on))
        .pad(2.0, 4.0)
        .child(picture(Picture::emoji(emoji), Vec2::splat(28.0)))
        .child(text(label, 13.0).bold().centered().snug(30.0).when(is_on, |it| it.color(palette::ACCENT)))
}

/// `change` makes the action that changes the game.
pub fn view(game: &Settings, table: Table, change: impl Fn(&dyn Fn(&mut Settings)) -> Action) -> Option<El> {
    let change_cards =
        |edit: &dyn Fn(&mut CardRules)| change(&|game| game.rules.cards_mut().into_iter().for_each(edit));
    let cards = game.rules.cards();
    let look = cards.map(|cards| {
        let seconds = cards.look_seconds.xor(Some(USUAL_LOOK_SECONDS));
        let flip = change_cards(&|cards| cards.look_seconds = seconds);
        toggle(svg_twemoji_asset!("👀"), t!("gentle-look"), cards.look_seconds.is_some(), flip)
    });
    let stay = cards.filter(|_| matches!(game.rules, Rules::Memory(_))).map(|cards| {
        toggle(
            svg_twemoji_asset!("📌"),
            t!("gentle-stay"),
            cards.pairs_stay,
            change_cards(&|it| it.pairs_stay ^= true),
        )
    });
    let together = cards.filter(|it| table.seats > 1 || it.together).map(|cards| {
        toggle(
            svg_twemoji_asset!("🤝"),
            t!("gentle-together"),
            cards.together,
            change_cards(&|it| it.together ^= true),
        )
    });
    let head_start = (table.seats > 1).then(|| {
        let score = cards.map_or(HEAD_START_POINTS[2], |cards| (cards.pairs / 3).max(1).into());
        let flip = change(&|game| {
            game.head_start = game.head_start.xor(Some(HeadStart { seat: table.weaker, score }));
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
    let lead = game
        .head_start
        .map(|it| head_start_options(game, it, table, |it| change(&|game| game.head_start = Some(it))));
    (!toggles.is_empty()).then(|| {
        column(8.0).child(choices(toggles).style(|node| node.column_gap = px(6))).child(length).child(lead)
    })
}

fn head_start_options(
    game: &Settings,
    now: HeadStart,
    table: Table,
    set: impl Fn(HeadStart) -> Action,
) -> El {
    let (unit, scores): (_, Vec<Points>) = match game.rules.cards() {
        Some(_) => (t!("option-pairs"), game.head_starts().collect()),
        None => (t!("option-points"), HEAD_START_POINTS.into()),
    };
    let amount = t!("labelled", label = t!("gentle-head-start"), value = unit);
    column(4.0)
        .child(steps(amount, now.score.to_string(), scores, now.score, |score| {
            set(HeadStart { score, ..now })
        }))
        .child(steps(t!("head-start-seat"), (now.seat + 1).to_string(), 0..table.seats, now.seat, |seat| {
            set(HeadStart { seat, ..now })
        }))
        .child(note(if now.seat == table.own { t!("head-start-own") } else { t!("head-start-other") }))
}

/// Under a team's board: its turns, and what it plays against.
pub fn team_strip(view: &Snapshot, area: Rect) -> El {
    let words = match (view.to_beat, view.game.rules.cards().is_some_and(|cards| cards.duplicate)) {
        (Some(par), true) => t!("turns-and-par", turns = view.turns, par = par),
        (Some(best), false) => t!("turns-and-best", turns = view.turns, best = best),
        (None, _) => t!("turns", turns = view.turns),
    };
    row(10.0)
        .key("team")
        .at(area)
        .centered()
        .child(picture(Picture::emoji(svg_twemoji_asset!("🤝")), Vec2::splat(32.0)))
        .child(text(words, 18.0).bold().snug(CONTROL))
}
