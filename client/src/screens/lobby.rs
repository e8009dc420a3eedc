//! Finding someone to play, on a server that has a lobby.

use bevy::prelude::*;
use flipshift_link::Goal;
use flipshift_protocol::{ClientMessage, ListedRoom, Phase, Rules, ServerMessage};

use super::{Screen, Viewing, begin, browse, frame, go_home, go_to, picker, rules};
use crate::{
    Step,
    net::{Inquiry, Plan, Session},
    platform,
    prefs::{Place, Prefs},
    theme::palette,
    ui::{El, Role, column, text, widgets::*},
};

/// Whether the server on which rooms are made has a lobby, once it has been asked.
#[derive(Resource, Default)]
pub struct Offered(Option<(Place, Answer)>);

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Lobby,
    NoLobby,
    Unreachable,
}

impl Offered {
    pub fn at(&self, place: &Place) -> bool {
        self.0.as_ref().is_some_and(|(asked, answer)| asked == place && *answer == Answer::Lobby)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Offered>().add_systems(Update, ask_server.in_set(Step::React));
}

/// Home shows nothing that does not work, so it asks first. A seat ends the interest in the lobby.
fn ask_server(world: &mut World) {
    let place = world.resource::<Prefs>().place_for_rooms();
    let at_home = matches!(world.resource::<Screen>(), Screen::Home) && !world.contains_resource::<Session>();
    if !at_home {
        // A server that was down is asked again on the way back.
        world.resource_mut::<Offered>().0.take_if(|(_, answer)| *answer == Answer::Unreachable);
    }
    let known = world.resource::<Offered>().0.as_ref().is_some_and(|(asked, _)| *asked == place);
    let is_seated = world.get_resource::<Session>().is_some_and(|session| session.view().is_some());
    match world.get_resource::<Inquiry>() {
        Some(inquiry) if is_seated && matches!(inquiry.question, ClientMessage::Lobby { .. }) => {
            world.remove_resource::<Inquiry>();
        }
        Some(inquiry)
            if inquiry.question == ClientMessage::Ping
                && (inquiry.is_welcomed() || inquiry.answer.is_some()) =>
        {
            let answer = match &inquiry.answer {
                _ if inquiry.features.lobby => Answer::Lobby,
                Some(Err(_)) => Answer::Unreachable,
                _ => Answer::NoLobby,
            };
            world.insert_resource(Offered(Some((inquiry.place.clone(), answer))));
            world.remove_resource::<Inquiry>();
        }
        None if at_home
            && !known
            && (platform::IN_BROWSER || place != Place::Own)
            && !world.contains_resource::<Viewing>() =>
        {
            Inquiry::ask(world, place, ClientMessage::Ping);
        }
        _ => {}
    }
}

fn question(page: usize) -> ClientMessage {
    ClientMessage::Lobby { page }
}

pub fn open(world: &mut World) {
    go_to(world, Screen::Lobby);
    Inquiry::ask(world, world.resource::<Prefs>().place_for_rooms(), question(0));
}

pub fn view(world: &World) -> El {
    let prefs = world.resource::<Prefs>();
    let (place, width) =
        (prefs.place_for_rooms(), frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING);
    let modes =
        [Rules::Memory(default()), Rules::Shift(default()), Rules::Twenty48(default())].map(|rules| {
            let search = begin(Plan::new(prefs, place.clone(), Goal::QuickMatch(rules.mode().to_owned())));
            choice(format!("Quick match: {}", rules.title()), false, search)
                .role(Role::Button)
                .child(rules::emblem(&rules))
                .child(text(rules.title(), SMALL).bold().centered())
        });
    let rooms = match world.get_resource::<Inquiry>().and_then(|inquiry| inquiry.answer.as_ref()) {
        Some(Ok(ServerMessage::Lobby(page))) => panel()
            .style(|node| node.row_gap = px(6))
            .child(heading("Open rooms", BODY))
            .child(
                page.rooms
                    .is_empty()
                    .then(|| note("No room is listed just now. New ones appear here by themselves.")),
            )
            .children(page.rooms.iter().map(|room| listed_room(prefs, &place, room, width)))
            .child(browse::pager(&place, page.page, page.pages, question)),
        _ => browse::pending(world, "the open rooms"),
    };
    let content = column(12.0)
        .child(frame::title_bar("Find a game", "Back", go_home()))
        .child(panel().child(heading("Quick match", BODY)).child(choices(modes)))
        .child(rooms);
    frame::list_page(world, go_home(), content)
}

fn listed_room(prefs: &Prefs, place: &Place, room: &ListedRoom, width: f32) -> El {
    let (verb, plan) = match room.phase != Phase::Playing && room.players < room.seats {
        true => ("Join", Some(Plan::join(prefs, place.clone(), room.room))),
        false if room.watching => ("Watch", Some(Plan::new(prefs, place.clone(), Goal::Watch(room.room)))),
        false => ("Full", None),
    };
    let detail = format!(
        "{} · {} · {} of {}",
        room.game.rules.title(),
        picker::summary(&room.game),
        room.players,
        room.seats
    );
    two_lines(&room.host, &detail, width - 84.0)
        .key(room.room)
        .child(
            text(verb, BODY)
                .bold()
                .color(if plan.is_some() { palette::ACCENT } else { palette::MUTED })
                .one_line(),
        )
        .means(Role::Button, format!("{verb}: {}'s room. {detail}", room.host))
        .on(plan.map(begin))
}
