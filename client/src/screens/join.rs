//! Joining with an invitation, and the wait for a seat.

use bevy::prelude::*;
use flipshift_link::Goal;
use flipshift_protocol::Invitation;

use super::{Screen, frame, go_home, go_to};
use crate::{
    net::{Plan, Session},
    platform,
    prefs::Place,
    theme::icons,
    ui::{El, action, column, row, text, widgets::*},
};

/// What is in the box. It outlives a failed attempt, so that a typo can be mended.
#[derive(Resource, Default)]
struct Typed {
    text: String,
    problem: Option<String>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Typed>();
}

/// Joins the room that `text` invites to, or shows it in the Join box with what is wrong.
pub fn follow_invitation(world: &mut World, text: &str) {
    let invitation = text.parse::<Invitation>();
    let problem = invitation.as_ref().err().map(ToString::to_string);
    world.insert_resource(Typed { text: text.split_whitespace().collect::<Vec<_>>().join(" "), problem });
    go_to(world, Screen::Join);
    if let Some(invitation) = invitation.ok().and_then(platform::take_invitation) {
        Session::begin(world, Plan::invited(world.resource(), invitation, platform::nearby_servers(world)));
    }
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
        (Goal::Create(_), place) => ("Setting up the room…".to_owned(), server_line(place)),
        (Goal::Join(room), place) => (format!("Joining {room}…"), server_line(place)),
    };
    let cancel = action(|world| _ = world.remove_resource::<Session>());
    let card = panel()
        .child(heading(title, 21.0).centered())
        .child(detail.map(|detail| note(detail).centered()))
        .child(button(Tone::Plain, None, "Cancel", cancel.clone()));
    frame::page(world, 360.0, Some(cancel), card)
}

fn server_line(place: &Place) -> Option<String> {
    match place {
        Place::Own => None,
        Place::Remote(url) => Some(format!("Waiting for {url} to answer.")),
    }
}
