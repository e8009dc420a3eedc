//! The friends on Home, each one tap from the table that the two share.

use flipshift_protocol::Tally;
use twemoji_assets::svg_twemoji_asset;

use super::{GAP, arrangement::Placed, cell_width};
use crate::{
    net::Reach,
    prefs::KnownFriend,
    screens::{
        friends::{play_again, record},
        prelude::*,
    },
};

const PICTURE: f32 = 48.0;

pub fn view(prefs: &Prefs, reach: &Reach, friends: &[Placed<KnownFriend>], width: f32) -> Option<El> {
    let cell = cell_width(width);
    let each = (width - cell) / friends.len().max(1) as f32 - GAP;
    let names: Vec<_> = friends.iter().map(|it| words::player(&it.item.friend.name)).collect();
    let tiles = friends.iter().enumerate().map(|(place, Placed { item, is_late })| {
        tile(prefs, reach, item, each, &names).key((place, item.friend.id)).when(*is_late, El::delay_input)
    });
    let all = column(4.0).centered().width(cell).round(14.0).embossed(palette::slot()).key("all");
    let all = all
        .child(icon(icons::FRIENDS, 26.0, palette::muted()))
        .child(text(t!("home-all-friends"), 13.0).muted().centered().fit_in(Vec2::new(cell - 8.0, TWO_NOTES)))
        .means(Role::Button, t!("home-all-friends"))
        .on(route::to(AllFriends));
    (!friends.is_empty()).then(|| choices(tiles).gap(GAP).child(all))
}

/// An only friend has room for words beside the picture.
fn tile(
    prefs: &Prefs,
    reach: &Reach,
    KnownFriend { place, friend }: &KnownFriend,
    width: f32,
    names: &[String],
) -> El {
    let (name, is_wide) = (words::player(&friend.name), names.len() == 1);
    let is_cut_off = reach.is_offline(place) && prefs.friend_here(place, friend).is_none();
    let lack = is_cut_off.then(|| t!("needs-connection"));
    let (fill, ink, faint, label) = match friend.waiting {
        _ if is_cut_off => {
            (palette::slot(), palette::muted(), palette::muted(), t!("home-play-again", name = &name))
        }
        true => (
            palette::good(),
            palette::on_accent(),
            palette::on_accent(),
            t!("home-play-waiting", name = &name),
        ),
        false => (palette::surface(), palette::text(), palette::muted(), t!("home-play-again", name = &name)),
    };
    let size = if is_wide { 68.0 } else { PICTURE };
    let wave = picture(Picture::emoji(svg_twemoji_asset!("👋")), Vec2::splat(20.0));
    let corner = Rect::new(size - 20.0, -4.0, size + 8.0, 24.0);
    let wave = row(0.0).centered().at(corner).round(14.0).fill(palette::on_accent()).child(wave);
    let portrait =
        avatar(friend, if friend.waiting { palette::on_accent() } else { palette::raised() }, size);
    let portrait = row(0.0).size(Vec2::splat(size)).child(portrait).child(friend.waiting.then_some(wave));
    let content = if is_wide {
        let (room, verb) =
            (width - size - 36.0, if friend.waiting { t!("home-waiting") } else { t!("play-again") });
        let words = column(0.0)
            .child(text(lack.clone().unwrap_or(verb), 13.0).color(faint).fit_in(Vec2::new(room, 32.0)))
            .child(text(&name, 19.0).bold().color(ink).fit_name(Vec2::new(room, 24.0), [&name]))
            .child(score(&friend.tally, BODY, faint));
        row(12.0).pad(12.0, 0.0).child(portrait).child(words)
    } else {
        let name =
            text(&name, SMALL).bold().color(ink).centered().fit_name(Vec2::new(width - 6.0, 28.0), names);
        let below = match is_cut_off {
            true => text(t!("friend-offline"), 13.0).muted().fit_in(Vec2::new(width - 6.0, 16.0)),
            false => score(&friend.tally, 13.0, faint),
        };
        column(2.0)
            .centered()
            .child(portrait)
            .child(row(0.0).centered().height(28.0).child(name))
            .child(below)
    };
    content
        .width(width)
        .round(14.0)
        .embossed(fill)
        .means(Role::Button, labelled(label, tags([Some(record(friend.tally)), lack])))
        .on(play_again(prefs, place, friend))
}

/// The player's wins come first. Two who have only ever been a team have the number of their games.
fn score(tally: &Tally, size: f32, color: Color) -> El {
    let figures = |figures: String| text(figures, size).bold().color(color).one_line();
    match tally {
        Tally { won: 0, lost: 0, tied: 0, together: games @ 1.. } => row(4.0)
            .child(picture(Picture::emoji(svg_twemoji_asset!("🤝")), Vec2::splat(size + 2.0)))
            .child(figures(games.to_string())),
        Tally { won, lost, .. } => figures(format!("{won} : {lost}")),
    }
}
