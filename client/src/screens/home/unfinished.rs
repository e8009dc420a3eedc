//! The game that Home offers to continue, and the list of all of them.

use super::{GAP, arrangement::Placed, cell_width};
use crate::{net::Reach, prefs::SavedGame, screens::prelude::*};

pub fn view(
    prefs: &Prefs,
    reach: &Reach,
    shown: &Option<Placed<(ServerRef, RoomCode)>>,
    width: f32,
) -> Option<El> {
    let Placed { item: (place, room), is_late } = shown.as_ref()?;
    let (game, others) = (prefs.me.saved_game(place, *room)?, prefs.me.unfinished.len() - 1);
    let more = (others > 0).then(|| super::more(others, t!("home-unfinished"), dialog::open(list), width));
    let width = if others > 0 { width - cell_width(width) - GAP } else { width };
    let game = saved_game(prefs, reach, game, width)
        .grow()
        .embossed(palette::surface())
        .when(*is_late, El::delay_input);
    Some(choices([game]).gap(GAP).child(more))
}

fn list(prefs: Res<Prefs>, reach: Res<Reach>, viewport: Res<Viewport>) -> Option<(String, El)> {
    let (games, width) = (&prefs.me.unfinished, frame::panel_width(&viewport));
    let all = column(6.0).children(games.iter().map(|game| saved_game(&prefs, &reach, game, width)));
    (!games.is_empty()).then(|| (t!("home-unfinished"), all))
}

fn saved_game(prefs: &Prefs, reach: &Reach, game: &SavedGame, width: f32) -> El {
    let with = match (&game.others[..], &game.friend) {
        ([], _) if game.attempt => t!("continue-attempt"),
        ([], Some(friend)) => t!("continue-with", names = words::player(&friend.name)),
        ([], None) if game.place == ServerRef::Device => t!("continue-alone"),
        ([], None) => t!("continue-room", room = game.room.as_str()),
        (others, _) => t!("continue-with", names = listed(others.iter().map(String::as_str))),
    };
    let title =
        if game.attempt { words::challenges::title(&game.title) } else { games::title_for(&game.title) };
    let lack = reach.is_offline(&game.place).then(|| t!("needs-connection"));
    let detail = tags([lack.clone().unwrap_or_else(|| t!("continue")), with.clone()]);
    let color = if lack.is_some() { palette::muted() } else { palette::accent() };
    let play = row(0.0).centered().size(Vec2::splat(36.0)).round(18.0).fill(color);
    entry()
        .key((game.room, &game.title))
        .pad(12.0, 1.0)
        .min_height(56.0)
        .round(14.0)
        .child(play.child(icon(icons::PLAY, 20.0, palette::on_accent())))
        .child(name_and_note(&title, &detail, width - 70.0))
        .means(Role::Button, t!("continue-label", game = title, company = tags([Some(with), lack])))
        .on(connect(plans::resume(prefs, game)))
}
