//! People as large pictures, from which one can be chosen without reading.

use twemoji_assets::svg_twemoji_asset;

use super::{editor, switch_then};
use crate::{prefs::Person, screens::prelude::*, theme::avatars};

const GAP: f32 = 8.0;
/// The width of a page of tiles, on which a class fits a tablet.
pub const PAGE_WIDTH: f32 = 720.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Current,
    Played,
}

/// A tile for each of `people`, and a last one that adds a person.
pub fn grid(
    people: &[(&Person, Option<Mark>)],
    width: f32,
    choose: impl Fn(PlayerSlot) -> Action,
    add: Action,
) -> El {
    let narrowest = match people.len() {
        ..4 => 136.0,
        4..12 => 88.0_f32.max(width / 5.5),
        _ => 70.0_f32.max(width / 9.0),
    };
    let columns = ((width + GAP) / (narrowest + GAP)).floor().max(1.0);
    let side = ((width + GAP) / columns - GAP).floor();
    let size = (side * 0.76).min(96.0).floor();
    let caption = |words: &str| text(words, if side < 120.0 { SMALL } else { BODY }).bold().centered();
    let room = Vec2::new(side - 8.0, TWO_NOTES);
    let of_person = |&(person, mark): &(&Person, Option<Mark>)| {
        let is_current = mark == Some(Mark::Current);
        let has_namesake = people.iter().any(|(it, _)| it.slot != person.slot && it.name == person.name);
        let label = tags([
            Some(person.name.clone()),
            has_namesake.then(|| avatars::name(person.picture)),
            (mark == Some(Mark::Played)).then(|| t!("person-has-played")),
        ]);
        let name = caption(&person.name).fit_name(room, people.iter().map(|it| &it.0.name));
        tile(portrait(person, mark, size), name, side)
            .key(person.slot)
            .fill(if mark == Some(Mark::Played) { palette::slot() } else { palette::raised() })
            .border(2.0, if is_current { palette::accent() } else { Color::NONE })
            .means(Role::Button, label)
            .on(choose(person.slot))
            .when(is_current, El::preferred)
    };
    let plus = row(0.0).centered().size(Vec2::splat(size)).round(size).border(2.0, palette::muted());
    let plus = plus.child(icon(icons::PLUS, (size * 0.3).round() * 2.0, palette::text()));
    let add = tile(plus, caption(&t!("person-add")).fit_in(room), side)
        .key("add")
        .border(2.0, palette::raised())
        .means(Role::Button, t!("person-add"))
        .on(add);
    let is_one_row = (people.len() as f32) < columns;
    row(GAP)
        .when(is_one_row, El::centered)
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .children(people.iter().map(of_person))
        .child(add)
        .delay_input()
}

/// A [`grid`] in which whoever is chosen or added becomes the current person, and goes on with `next`.
pub fn who_plays(people: &[(&Person, Option<Mark>)], width: f32, next: Action) -> El {
    let choose = move |slot| switch_then(slot, next.clone());
    grid(people, width, choose.clone(), editor::add(choose))
}

/// Everyone on the device, with the current person marked.
pub fn everyone(prefs: &Prefs) -> Vec<(&Person, Option<Mark>)> {
    prefs.people().map(|it| (it, (it.slot == prefs.me.slot).then_some(Mark::Current))).collect()
}

fn portrait(person: &Person, mark: Option<Mark>, size: f32) -> El {
    let ring = match mark {
        Some(Mark::Current) => palette::accent(),
        Some(Mark::Played) => palette::good(),
        None => palette::muted(),
    };
    let tick = (mark == Some(Mark::Played)).then(|| {
        let side = (size * 0.38).round();
        let tick = picture(Picture::emoji(svg_twemoji_asset!("✅")), Vec2::splat(side));
        tick.at(Rect::new(size - side, size - side, size, size))
    });
    El::default().size(Vec2::splat(size)).child(avatar(person, ring, size)).child(tick)
}

fn tile(art: El, name: El, side: f32) -> El {
    let name = row(0.0).centered().height(TWO_NOTES).child(name);
    let tile = column(4.0).centered().width(side).round(16.0).child(art).child(name);
    tile.style(|node| node.padding = UiRect::new(px(0), px(0), px(8), px(6)))
}
