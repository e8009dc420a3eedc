//! The rules for small children: choosing them by their pictures, and what a team sees of its goal.

use bevy::prelude::*;
use flipshift_protocol::{CardRules, HeadStart, Points, Rules, SeatIndex, Settings, Snapshot};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use crate::{
    prefs::Prefs,
    theme::{
        Picture,
        fonts::{self, Weight},
        palette,
    },
    ui::{Action, El, Role, column, picture, row, text, widgets::*},
    words::games,
};

pub const USUAL_LOOK_SECONDS: u8 = 6;
const LOOK_SECONDS: [u8; 8] = [2, 4, 6, 10, 15, 20, 30, 60];
const HEAD_START_POINTS: [Points; 8] = [20, 50, 100, 200, 500, 1000, 2000, 5000];

const BADGE_TEXT: f32 = 12.0;
const BADGE_PICTURE: f32 = 18.0;

/// Who is to play.
#[derive(Clone)]
pub struct Table {
    pub seats: Vec<Sitter>,
    pub own: SeatIndex,
}

#[derive(Clone, PartialEq)]
pub enum Sitter {
    /// A person on this device.
    Here(String),
    Elsewhere(String),
    Bot,
    Free,
}

impl Table {
    /// By seat, of those on this device.
    pub fn names(&self) -> Vec<Option<&str>> {
        self.seats
            .iter()
            .map(|it| if let Sitter::Here(name) = it { Some(name.as_str()) } else { None })
            .collect()
    }

    /// The game last chosen, with the head start of whoever here has one.
    pub fn game(&self, prefs: &Prefs) -> Settings {
        prefs.game_for(&self.names())
    }

    /// Those whom a head start could be for.
    fn candidates(&self) -> impl Iterator<Item = (SeatIndex, String)> {
        self.seats.iter().enumerate().filter_map(|(seat, sitter)| match sitter {
            Sitter::Here(name) | Sitter::Elsewhere(name) => Some((seat, name.clone())),
            Sitter::Free => Some((seat, t!("seat-number", seat = seat + 1))),
            Sitter::Bot => None,
        })
    }
}

fn toggle(emoji: &'static SvgTwemojiAsset, label: String, is_on: bool, flip: Action) -> El {
    choice(&label, is_on, flip)
        .role(Role::Switch(is_on))
        .pad(2.0, 4.0)
        .child(picture(Picture::emoji(emoji), Vec2::splat(28.0)))
        .child(text(label, 13.0).bold().centered().snug(30.0).when(is_on, |it| it.color(palette::ACCENT)))
}

/// `change` makes the action that changes the game.
pub fn view(game: &Settings, table: &Table, change: impl Fn(&dyn Fn(&mut Settings)) -> Action) -> Option<El> {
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
    let together = cards.filter(|it| table.seats.len() > 1 || it.together).map(|cards| {
        toggle(
            svg_twemoji_asset!("🤝"),
            t!("gentle-together"),
            cards.together,
            change_cards(&|it| it.together ^= true),
        )
    });
    let head_start = (table.seats.len() > 1).then(|| {
        let seat = table.candidates().map(|it| it.0).find(|&seat| seat != table.own).unwrap_or(table.own);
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
    table: &Table,
    set: impl Fn(HeadStart) -> Action,
) -> El {
    let (unit, scores): (_, Vec<Points>) = match game.rules.cards() {
        Some(_) => (t!("option-pairs"), game.head_starts().collect()),
        None => (t!("option-points"), HEAD_START_POINTS.into()),
    };
    let amount = t!("labelled", label = t!("gentle-head-start"), value = unit);
    let width = 270.0 / table.candidates().count() as f32 - 8.0;
    let person = |(seat, name): (SeatIndex, String)| {
        choice(t!("head-start-to", name = &name), seat == now.seat, set(HeadStart { seat, ..now }))
            .style(|node| node.min_height = px(CONTROL))
            .child(text(name, SMALL).bold().centered().fitted(Vec2::new(width, 28.0)))
    };
    let people: Vec<El> = table.candidates().map(person).collect();
    column(4.0)
        .child(steps(amount, now.score.to_string(), scores, now.score, |score| {
            set(HeadStart { score, ..now })
        }))
        .child((people.len() > 1).then(|| choices(people).style(|node| node.column_gap = px(4))))
        .child(note(match table.seats.get(now.seat) {
            Some(Sitter::Here(name) | Sitter::Elsewhere(name)) => t!("head-start-for", name = name),
            _ => t!("head-start-other"),
        }))
}

/// Stands beside the score of whoever began ahead.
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

/// Under a team's board: its turns, and what it plays against.
pub fn team_strip(view: &Snapshot, prefs: &Prefs, area: Rect) -> El {
    let words = match (prefs.team_best(view), view.to_beat) {
        (Some(best), _) => t!("turns-and-best", turns = view.turns, best = best),
        (None, Some(par)) => t!("turns-and-par", turns = view.turns, par = par),
        (None, None) => t!("turns", turns = view.turns),
    };
    row(10.0)
        .key("team")
        .at(area)
        .centered()
        .child(picture(Picture::emoji(svg_twemoji_asset!("🤝")), Vec2::splat(32.0)))
        .child(text(words, 18.0).bold().snug(CONTROL))
}
