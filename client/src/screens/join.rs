//! Joining with an invitation, and the wait for a seat.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::{Goal, Place, Plan};
use flipshift_protocol::{Invitation, Name, ReplayLink, ServerUrl, Setup, SharedChallenge, SharedDeck};

use super::{
    frame, languages,
    route::{self, ChallengePage, DeckPage, DeckPart, Part, Screen, Topic, begin, go_home},
};
use crate::{
    net::{Session, plans},
    platform::{self, Location, OwnServer, Pace, Step, now},
    prefs::{Prefs, Saver},
    theme::icons,
    ui::{El, action, column, row, text, widgets::*},
    words::why,
};

/// After this long without an opponent, a quick match offers the computer.
const LONELY_AFTER: Duration = Duration::from_secs(6);

/// What is in the box. It outlives a failed attempt, so that a typo can be mended.
#[derive(Resource, Default)]
struct Typed {
    text: String,
    problem: Option<String>,
}

/// The name with which a newcomer is about to join, once they have touched it.
#[derive(Resource, Default)]
struct Newcomer(Option<Typed>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .init_resource::<Newcomer>()
        .add_systems(Update, time_search.in_set(Step::React).run_if(resource_exists::<Session>));
}

fn time_search(session: Res<Session>, mut pace: ResMut<Pace>) {
    let offer_at = session.began + LONELY_AFTER;
    if matches!(session.plan().goal, Goal::QuickMatch(_)) && now() < offer_at {
        pace.draw_at(offer_at);
    }
}

/// The same game against a bot, for someone whom a quick match has kept waiting.
fn computer_instead(session: &Session, prefs: &Prefs) -> Option<El> {
    let Goal::QuickMatch(mode) = &session.plan().goal else { return None };
    let (game, _) = Setup::for_mode(mode).check().ok().filter(|_| now() >= session.began + LONELY_AFTER)?;
    let plan = plans::against_computer(prefs, &game);
    let wants_key = plan.place == session.plan().place && session.features().create_key;
    let is_allowed = !wants_key || prefs.create_key(&plan.place).is_some();
    is_allowed.then(|| button(Tone::Primary, Some(icons::BOT), t!("computer-instead"), begin(plan)).sudden())
}

/// Gives the way to the room that `text` leads to. It opens a replay, a deck or a challenge itself, and leaves
/// anything else in the Join box, with what is wrong.
pub fn read_link(world: &mut World, text: &str) -> Option<Plan> {
    if let Ok(ReplayLink { server, game }) = text.parse() {
        route::go(world, Screen::Home);
        route::look_back(world, place_of(&server, &server.replay(game))?, game, Part::Replay);
        return None;
    }
    if let Some(SharedDeck { server, link }) = SharedDeck::find(text) {
        let place = place_of(&server, &server.deck(link))?;
        route::go(world, Screen::Decks(DeckPage { place, part: DeckPart::Shown(link) }));
        return None;
    }
    if let Some(SharedChallenge { server, code, .. }) = SharedChallenge::find(text) {
        route::go(world, ChallengePage::at(place_of(&server, &server.challenge(code))?, Topic::Code(code)));
        return None;
    }
    let invitation = text.parse::<Invitation>();
    let problem = invitation.as_ref().err().map(why);
    world.insert_resource(Typed { text: text.split_whitespace().collect::<Vec<_>>().join(" "), problem });
    route::go(world, Screen::Join);
    let Invitation { server, room } = invitation.ok()?;
    let Some(server) = server else {
        let nearby = world.resource::<OwnServer>().neighbours(world.resource::<Saver>().neighbours_ports());
        return Some(plans::bare_code(world.resource(), room, nearby));
    };
    Some(plans::follow_link(world.resource(), place_of(&server, &server.invitation(room))?, room))
}

fn place_of(server: &ServerUrl, link: &str) -> Option<Place> {
    match platform::locate(server, link) {
        Location::Own => Some(Place::Own),
        Location::Remote => Some(Place::Remote(server.clone())),
        Location::Elsewhere => None,
    }
}

fn follow_invitation(world: &mut World, text: &str) {
    if let Some(plan) = read_link(world, text) {
        route::connect(world, plan);
    }
}

pub fn ask_name(world: &mut World, plan: Plan) {
    world.insert_resource(Newcomer::default());
    route::go(world, Screen::Arriving(Box::new(plan)));
}

fn newcomers_name(world: &World) -> &str {
    world.resource::<Newcomer>().0.as_ref().map_or(&world.resource::<Prefs>().name, |typed| &typed.text)
}

pub fn arriving(world: &World, plan: &Plan) -> El {
    let Newcomer(typed) = world.resource();
    let room = plan.room().map(|room| room.to_string()).unwrap_or_default();
    let plan = plan.clone();
    let join = action(move |world| match newcomers_name(world).parse::<Name>() {
        Ok(name) => {
            world.resource_mut::<Prefs>().choose_name(name.into());
            route::connect(world, plan.clone());
        }
        Err(problem) => {
            world.resource_mut::<Newcomer>().0.iter_mut().for_each(|it| it.problem = Some(why(&problem)))
        }
    });
    let entry = field(t!("your-name"), newcomers_name(world), t!("name"), |world, text| {
        world.insert_resource(Newcomer(Some(Typed { text, problem: None })))
    });
    let form = panel()
        .child(crate::platform::inviter().map(|host| text(t!("invited-by", name = host), BODY).bold()))
        .child(text(t!("name-is-seen", room = room), BODY))
        .child(captioned(t!("your-name"), entry.on(join.clone())))
        .child(typed.as_ref().and_then(|it| it.problem.as_ref()).map(problem))
        .child(big_button(icons::PLAY, t!("join-the-game"), join).preferred());
    let content = column(12.0)
        .child(frame::title_bar(t!("you-are-invited"), t!("back"), go_home()).child(languages::opener()))
        .child(form);
    frame::page(world, frame::NARROW, Some(go_home()), content)
}

pub fn view(world: &World) -> El {
    let typed = world.resource::<Typed>();
    let join = action(|world| follow_invitation(world, &world.resource::<Typed>().text.clone()));
    let paste = action(follow_invitation_from_clipboard);
    let entry = field(t!("invitation"), &typed.text, t!("link-or-code"), |world, text| {
        world.insert_resource(Typed { text, problem: None })
    });
    let buttons = row(8.0)
        .child(
            (!platform::IN_BROWSER)
                .then(|| button(Tone::Plain, Some(icons::COPY), t!("paste"), paste).grow()),
        )
        .child(button(Tone::Primary, None, t!("join-the-game"), join.clone()).grow());
    let form = panel()
        .child(text(t!("reason-no_invitation"), BODY))
        .child(entry.on(join).preferred())
        .child(typed.problem.as_ref().map(problem))
        .child(buttons);
    let content = column(12.0).child(frame::title_bar(t!("join-a-game"), t!("back"), go_home())).child(form);
    frame::page(world, frame::NARROW, Some(go_home()), content)
}

fn follow_invitation_from_clipboard(world: &mut World) {
    match platform::paste(world) {
        Some(text) => follow_invitation(world, &text),
        None => world.resource_mut::<Typed>().problem = Some(t!("clipboard-no-invitation")),
    }
}

pub fn connecting(world: &World, session: &Session) -> El {
    let plan = session.plan();
    let (title, detail) = match (&plan.goal, &plan.place) {
        (Goal::Claim(..), _) => (t!("asking-for-seat"), Some(t!("asking-for-seat-detail").to_owned())),
        (Goal::QuickMatch(_), _) => (t!("looking-for-opponent"), Some(t!("looking-for-opponent-detail"))),
        (goal, place) if goal.challenge().is_some() => (t!("entering-challenge"), server_line(place)),
        (Goal::Create(_) | Goal::Ask(_), place) => (t!("setting-up-room"), server_line(place)),
        (Goal::Join(room) | Goal::JoinUnlessOffline(room) | Goal::Watch(room), place) => {
            (t!("joining-room", room = room.as_str()), server_line(place))
        }
    };
    let cancel = action(route::back);
    let card = panel()
        .child(heading(title, 21.0).centered())
        .child(detail.map(|detail| note(detail).centered()))
        .child(computer_instead(session, world.resource()))
        .child(button(Tone::Plain, None, t!("cancel"), cancel.clone()));
    frame::page(world, 360.0, Some(cancel), card)
}

fn server_line(place: &Place) -> Option<String> {
    match place {
        Place::Own => None,
        Place::Remote(url) => Some(t!("waiting-for-server", url = url.as_str())),
    }
}
