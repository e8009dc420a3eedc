//! Joining with an invitation, and the wait for a seat.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::Goal;
use flipshift_protocol::{Invitation, ReplayLink, Setup};

use super::{Screen, begin, frame, go_home, go_to, replay};
use crate::{
    Step,
    clock::{Pace, now},
    net::{Plan, Session},
    platform,
    prefs::{Place, Prefs},
    theme::icons,
    ui::{El, action, column, row, text, widgets::*},
};

/// After this long without an opponent, a quick match offers the computer.
const LONELY_AFTER: Duration = Duration::from_secs(6);

/// What is in the box. It outlives a failed attempt, so that a typo can be mended.
#[derive(Resource, Default)]
struct Typed {
    text: String,
    problem: Option<String>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_systems(Update, time_search.in_set(Step::React).run_if(resource_exists::<Session>));
}

fn time_search(session: Res<Session>, mut pace: ResMut<Pace>) {
    let offer_at = session.began + LONELY_AFTER;
    if matches!(session.plan.goal, Goal::QuickMatch(_)) && now() < offer_at {
        pace.draw_at(offer_at);
    }
}

/// The same game against a bot, for someone whom a quick match has kept waiting.
fn computer_instead(session: &Session, prefs: &Prefs) -> Option<El> {
    let Goal::QuickMatch(mode) = &session.plan.goal else { return None };
    let (game, _) = Setup::for_mode(mode).check().ok().filter(|_| now() >= session.began + LONELY_AFTER)?;
    Some(button(
        Tone::Primary,
        Some(icons::BOT),
        "Play the computer instead",
        begin(Plan::against_computer(prefs, &game)),
    ))
}

/// Opens the room or the replay that `text` leads to, or shows it in the Join box with what is wrong.
pub fn follow_invitation(world: &mut World, text: &str) {
    if let Ok(ReplayLink { server, game }) = text.parse() {
        go_to(world, Screen::Home);
        let place = platform::place_of(&server, &server.replay(game));
        return place.into_iter().for_each(|place| replay::open(world, place, game, false));
    }
    let invitation = text.parse::<Invitation>();
    let problem = invitation.as_ref().err().map(ToString::to_string);
    world.insert_resource(Typed { text: text.split_whitespace().collect::<Vec<_>>().join(" "), problem });
    go_to(world, Screen::Join);
    let Ok(Invitation { server, room }) = invitation else { return };
    let plan = match server {
        Some(server) => platform::place_of(&server, &server.invitation(room))
            .map(|place| Plan::join(world.resource(), place, room)),
        None => Some(Plan::bare_code(world.resource(), room, platform::nearby_servers(world))),
    };
    plan.into_iter().for_each(|plan| Session::begin(world, plan));
}

pub fn view(world: &World) -> El {
    let typed = world.resource::<Typed>();
    let join = action(|world| follow_invitation(world, &world.resource::<Typed>().text.clone()));
    let paste = action(follow_invitation_from_clipboard);
    let entry = field("Invitation", &typed.text, "Link or code", |world, text| {
        world.insert_resource(Typed { text, problem: None })
    });
    let buttons = row(8.0)
        .child((!platform::IN_BROWSER).then(|| button(Tone::Plain, Some(icons::COPY), "Paste", paste).grow()))
        .child(button(Tone::Primary, None, "Join the game", join.clone()).grow());
    let form = panel()
        .child(text("Paste the link that your friend sent, or type the room's code.", BODY))
        .child(entry.on(join).preferred())
        .child(typed.problem.as_ref().map(problem))
        .child(buttons);
    let content = column(12.0).child(frame::title_bar("Join a game", "Back", go_home())).child(form);
    frame::page(world, frame::NARROW, Some(go_home()), content)
}

fn follow_invitation_from_clipboard(world: &mut World) {
    match platform::paste(world) {
        Some(text) => follow_invitation(world, &text),
        None => {
            world.resource_mut::<Typed>().problem =
                Some("The clipboard holds no text. Copy the invitation first.".into())
        }
    }
}

pub fn connecting(world: &World) -> El {
    let plan = &world.resource::<Session>().plan;
    let (title, detail) = match (&plan.goal, &plan.place) {
        (Goal::Claim(..), _) => {
            ("Asking for the seat…".to_owned(), Some("A player in the room has to agree.".to_owned()))
        }
        (Goal::QuickMatch(_), _) => (
            "Looking for an opponent…".to_owned(),
            Some("The game starts when someone else wants it too.".to_owned()),
        ),
        (Goal::Create(_) | Goal::Ask(_), place) => ("Setting up the room…".to_owned(), server_line(place)),
        (Goal::Join(room) | Goal::Watch(room), place) => (format!("Joining {room}…"), server_line(place)),
    };
    let cancel = action(|world| _ = world.remove_resource::<Session>());
    let card = panel()
        .child(heading(title, 21.0).centered())
        .child(detail.map(|detail| note(detail).centered()))
        .child(computer_instead(world.resource(), world.resource()))
        .child(button(Tone::Plain, None, "Cancel", cancel.clone()));
    frame::page(world, 360.0, Some(cancel), card)
}

fn server_line(place: &Place) -> Option<String> {
    match place {
        Place::Own => None,
        Place::Remote(url) => Some(format!("Waiting for {url} to answer.")),
    }
}
