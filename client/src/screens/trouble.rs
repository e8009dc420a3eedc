//! Says why there is no seat, and offers the next step.

use bevy::prelude::*;
use flipshift_link::{End, Goal};
use flipshift_protocol::{ErrorCode, Reach, Token};

use super::{Dialog, Screen, Toast, begin, dialogs, frame, go_home, go_to};
use crate::{
    Step,
    net::{Plan, Session, Setback},
    platform,
    prefs::{Place, Prefs},
    theme::fonts::{self, Weight},
    ui::{Action, El, action, edit, text, widgets::*},
};

pub struct Trouble {
    plan: Plan,
    end: End,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_setbacks.in_set(Step::React));
}

fn report_setbacks(world: &mut World) {
    let setbacks: Vec<Setback> = world.resource_mut::<Messages<Setback>>().drain().collect();
    for setback in setbacks {
        match setback {
            Setback::Refused(refusal) => world.insert_resource(Toast::new(refusal.message)),
            Setback::Ended(_, End::Left) => go_to(world, Screen::Home),
            Setback::Ended(plan, end) => {
                let seat_is_gone = match &end {
                    End::Refused(refusal) => {
                        matches!(refusal.code, ErrorCode::NoSuchRoom | ErrorCode::RoomFull)
                    }
                    other => *other == End::Removed,
                };
                if let Some(room) = plan.room().filter(|_| seat_is_gone) {
                    world.resource_mut::<Prefs>().forget_game(&plan.place, room);
                }
                go_to(world, Screen::Trouble(Box::new(Trouble { plan: *plan, end })));
            }
        }
    }
}

/// Keeps `key` for the server that asked for one, and tries again.
pub fn retry_with_key(world: &mut World, key: &str) {
    let Screen::Trouble(trouble) = world.resource::<Screen>() else { return };
    let plan = trouble.plan.clone();
    let keys = &mut world.resource_mut::<Prefs>().create_keys;
    keys.retain(|(place, _)| *place != plan.place);
    keys.push((plan.place.clone(), Token::new(key)));
    Session::begin(world, plan);
}

pub fn view(world: &World, Trouble { plan, end }: &Trouble) -> El {
    let (title, explanation, steps) = explain(world, plan, end);
    let steps =
        steps.into_iter().chain([("Home".to_owned(), go_home())]).enumerate().map(|(index, (label, act))| {
            let tone = if index == 0 { Tone::Primary } else { Tone::Plain };
            button(tone, None, &label, act)
        });
    let card = panel().child(heading(title, 21.0)).child(text(explanation, BODY)).children(steps);
    frame::page(world, frame::NARROW, Some(go_home()), card)
}

type NextStep = (String, Action);

fn explain(world: &World, plan: &Plan, end: &End) -> (&'static str, String, Vec<NextStep>) {
    let again = |label: &str| (label.to_owned(), begin(plan.clone()));
    let retype = |label: &str| (label.to_owned(), edit(|screen: &mut Screen| *screen = Screen::Join));
    let room = plan.room().map(|room| room.to_string()).unwrap_or_default();
    let refusal = if let End::Refused(refusal) = end { Some(refusal) } else { None };
    match (end, refusal.map(|refusal| refusal.code)) {
        (End::Unreachable(_), _) | (_, Some(ErrorCode::NoSuchRoom))
            if plan.guesses.is_some() && !platform::IN_BROWSER =>
        {
            (
                "That code needs its link",
                format!(
                    "No server that this computer knows has a room {room}. Check the code, or ask your friend for the whole link, which says where the room is."
                ),
                vec![retype("Enter the link")],
            )
        }
        (End::Unreachable(cause), _) => {
            let mut steps = vec![again("Try again")];
            steps.extend(way_around(world, plan));
            ("No connection", unreachable(&plan.place, cause), steps)
        }
        (_, Some(ErrorCode::NoSuchRoom)) => (
            "No such room",
            format!(
                "This server has no room {room}. The code may have a typo, or the room has closed. Ask your friend for a new link."
            ),
            vec![retype("Check the invitation")],
        ),
        (End::Refused(refusal), Some(ErrorCode::RoomFull)) => {
            let claims =
                plan.room().into_iter().flat_map(|room| refusal.offline.iter().map(move |held| (room, held)));
            let claims = claims.map(|(room, held)| {
                let name = fonts::fit(&held.name, Weight::Bold, BODY, 130.0);
                (
                    format!("Ask for {name}'s seat"),
                    begin(Plan { goal: Goal::Claim(room, held.seat), guesses: None, ..plan.clone() }),
                )
            });
            let watch = plan.room().filter(|_| refusal.can_watch).map(|room| {
                ("Watch".to_owned(), begin(Plan { goal: Goal::Watch(room), guesses: None, ..plan.clone() }))
            });
            let advice = match refusal.offline.len() {
                0 if refusal.can_watch => "You can watch the game instead.",
                0 => "Ask the host to add a seat after this game, then try again.",
                _ => "If you were playing on another device, ask for your seat here.",
            };
            (
                "This room is full",
                format!("Room {room} has no free seat. {advice}"),
                claims.chain(watch).chain([again("Try again")]).collect(),
            )
        }
        (_, Some(ErrorCode::Replaced)) => (
            "Playing in another window",
            "Your seat was opened somewhere else, so this window has stepped aside.".to_owned(),
            vec![again("Play here instead")],
        ),
        (End::Refused(refusal), Some(ErrorCode::BadName)) => (
            "That name was refused",
            refusal.message.clone(),
            vec![("Change name".to_owned(), dialogs::open(Dialog::Name))],
        ),
        (End::Refused(refusal), Some(ErrorCode::KeyNeeded)) => (
            "This server needs a key",
            refusal.message.clone(),
            vec![("Enter the key".to_owned(), dialogs::open(Dialog::Key))],
        ),
        (End::Refused(refusal), _) => {
            ("That did not work", refusal.message.clone(), vec![again("Try again")])
        }
        _ if matches!(plan.goal, Goal::Watch(_)) => {
            ("Watching has ended", format!("Room {room} no longer has spectators."), Vec::new())
        }
        _ => ("You were removed", format!("You no longer have a seat in room {room}."), Vec::new()),
    }
}

pub fn unreachable(place: &Place, cause: &str) -> String {
    let Place::Remote(url) = place else {
        return format!("The game's own server could not be used: {}.", cause.trim_end_matches('.'));
    };
    let advice = match url.reach() {
        Reach::ThisComputer => {
            "That address only works on the host's own computer, while Flipshift is open there."
        }
        Reach::ThisNetwork => {
            "Check that the host has Flipshift open and that you are on the same network. Most often, the host's firewall has to allow Flipshift."
        }
        Reach::Anyone => {
            "Check your connection, and that the host has Flipshift running with its port open in the firewall."
        }
    };
    format!("{url} could not be reached: {cause}.\n\n{advice}")
}

/// A step for when trying again will not help.
fn way_around(world: &World, plan: &Plan) -> Option<NextStep> {
    let place = plan.place.clone();
    let Some(room) = plan.room() else {
        return (place != Place::Own)
            .then(|| ("Change the server".to_owned(), dialogs::open(Dialog::Server)));
    };
    world.resource::<Prefs>().saved_game(&place, room)?;
    let forget = action(move |world| {
        world.resource_mut::<Prefs>().forget_game(&place, room);
        go_to(world, Screen::Home);
    });
    Some(("Forget this game".to_owned(), forget))
}
