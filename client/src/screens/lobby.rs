//! Finding someone to play, on a server that has a lobby.

use bevy::prelude::*;
use flipshift_link::{Goal, Place};
use flipshift_protocol::{ListedRoom, Phase, Rules, ServerMessage};

use super::{
    browse, frame,
    route::{Screen, begin, go_home},
    rules,
};
use crate::{
    net::{Inquiry, plans},
    prefs::Prefs,
    theme::palette,
    ui::{El, Role, column, text, widgets::*},
    words::{games, labelled, tags},
};

pub fn view(world: &World) -> El {
    let prefs = world.resource::<Prefs>();
    let (place, width) =
        (prefs.place_for_rooms(), frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING);
    let modes =
        [Rules::Memory(default()), Rules::Shift(default()), Rules::Twenty48(default())].map(|rules| {
            let search = begin(plans::of(prefs, place.clone(), Goal::QuickMatch(rules.mode().to_owned())));
            choice(labelled(t!("quick-match"), games::title(&rules)), false, search)
                .role(Role::Button)
                .child(rules::emblem(&rules))
                .child(text(games::title(&rules), SMALL).bold().centered().snug(TWO_NOTES))
        });
    let rooms = match world.get_resource::<Inquiry>().and_then(|inquiry| inquiry.answer.as_ref()) {
        Some(Ok(ServerMessage::Lobby(page))) => panel()
            .style(|node| node.row_gap = px(6))
            .child(heading(t!("open-rooms"), BODY))
            .child(page.rooms.is_empty().then(|| note(t!("no-open-rooms"))))
            .children(page.rooms.iter().map(|room| listed_room(prefs, &place, room, width)))
            .child(browse::pager(page.page, page.pages, |page| Screen::Lobby { page })),
        _ => browse::pending(world, t!("fetching-rooms")),
    };
    let content = column(12.0)
        .child(frame::title_bar(t!("find-a-game"), t!("back"), go_home()))
        .child(panel().child(heading(t!("quick-match"), BODY)).child(choices(modes)))
        .child(rooms);
    frame::list_page(world, go_home(), content)
}

fn listed_room(prefs: &Prefs, place: &Place, room: &ListedRoom, width: f32) -> El {
    let (verb, plan) = match room.phase != Phase::Playing && room.players < room.seats {
        true => (t!("join"), Some(plans::join(prefs, place.clone(), room.room))),
        false if room.watching => {
            (t!("watch"), Some(plans::of(prefs, place.clone(), Goal::Watch(room.room))))
        }
        false => (t!("full"), None),
    };
    let seats = t!("seats-taken", players = room.players, seats = room.seats);
    let detail = tags([games::title(&room.game.rules), games::summary(&room.game), seats]);
    two_lines(&room.host, &detail, width - 114.0)
        .key(room.room)
        .sudden()
        .child(
            text(&verb, BODY)
                .bold()
                .color(if plan.is_some() { palette::ACCENT } else { palette::MUTED })
                .fitted(Vec2::new(80.0, CONTROL)),
        )
        .means(Role::Button, t!("listed-room", action = verb, name = &room.host, detail = detail))
        .on(plan.map(begin))
}
