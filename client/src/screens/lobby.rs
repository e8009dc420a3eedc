//! Finding someone to play, on a server that has a lobby.

use flipshift_protocol::ListedRoom;

use crate::screens::{pending, prelude::*};

pub fn plugin(app: &mut App) {
    app.screen::<Lobby>().view(view);
}

fn view(prefs: Res<Prefs>, query: Option<Res<ServerQuery>>, viewport: Res<Viewport>) -> El {
    let (place, width) = (prefs.place_for_rooms(), frame::panel_width(&viewport));
    let modes = [Rules::Memory(default()), Rules::Shift(default()), Rules::Twenty48(default())];
    let modes = modes.map(|rules| {
        let search = connect(plans::new(&prefs, place.clone(), Goal::QuickMatch(rules.mode().to_owned())));
        choice(labelled(t!("quick-match"), games::title(&rules)), false, search)
            .role(Role::Button)
            .child(frame::emblem(&rules))
            .child(frame::choice_label(games::title(&rules), SMALL, TWO_NOTES))
    });
    let rooms = match query.as_deref().and_then(ServerQuery::message) {
        Some(ServerMessage::Lobby(page)) => panel()
            .gap(6.0)
            .child(heading(t!("open-rooms"), BODY))
            .child(page.rooms.is_empty().then(|| note(t!("no-open-rooms"))))
            .children(page.rooms.iter().map(|room| listed_room(&prefs, &place, room, width)))
            .child(frame::pager(page.page, page.pages, |page| route::to(Lobby { page }))),
        _ => pending::view(query.as_deref(), t!("fetching-rooms")),
    };
    let content = column(12.0)
        .child(frame::title_bar(t!("find-a-game"), t!("back"), route::back()))
        .child(panel().child(heading(t!("quick-match"), BODY)).child(choices(modes)))
        .child(rooms);
    frame::list_page(&viewport, route::back(), content)
}

fn listed_room(prefs: &Prefs, place: &ServerRef, room: &ListedRoom, width: f32) -> El {
    let watch = Goal::Watch(room.room);
    let (verb, plan) = match room.phase != Phase::Playing && room.players < room.seats {
        true => (t!("join"), Some(plans::join(prefs, place.clone(), room.room))),
        false if room.watching => (t!("watch"), Some(plans::new(prefs, place.clone(), watch))),
        false => (t!("full"), None),
    };
    let seats = t!("seats-taken", players = room.players, seats = room.seats);
    let detail = tags([games::title(&room.game.rules), games::summary(&room.game), seats]);
    let color = if plan.is_some() { palette::accent() } else { palette::muted() };
    two_lines(&room.host, &detail, width - 114.0)
        .key(room.room)
        .delay_input()
        .child(text(&verb, BODY).bold().color(color).fit_in(Vec2::new(80.0, CONTROL)))
        .means(Role::Button, t!("listed-room", action = verb, name = &room.host, detail = detail))
        .on(plan.map(connect))
}
