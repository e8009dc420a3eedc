//! Says why there is no seat, and offers the next step.

use bevy::prelude::*;
use flipshift_link::{End, Goal, Place, Plan};
use flipshift_protocol::{ErrorCode, Setup};

use super::{
    dialog::{self, Dialog, Open},
    frame,
    route::{self, ChallengePage, Screen, Topic, Trouble, begin, go_home},
    toast::Toast,
};
use crate::{
    net::{Notice, plans},
    platform::{self, Step},
    prefs::Prefs,
    ui::{Action, El, action, text, widgets::*},
    words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_notices.in_set(Step::Route));
}

fn report_notices(world: &mut World) {
    let notices: Vec<Notice> = world.resource_mut::<Messages<Notice>>().drain().collect();
    for notice in notices {
        let words = match notice {
            Notice::Refused(refusal) => {
                world.get_resource_mut::<Open>().into_iter().for_each(|mut open| open.sent = false);
                refusal.message
            }
            Notice::Called { asked, given } => format!("{asked} is {given} at this table"),
            Notice::Lost { name, end: End::Refused(refusal) } if refusal.code != ErrorCode::NotPlaying => {
                format!("{name} has no seat. {}", refusal.message)
            }
            Notice::Lost { name, .. } => format!("{name} no longer has a seat"),
            Notice::Ended(plan, End::Refused(refusal))
                if refusal.challenge
                    && let Some(code) = plan.room() =>
            {
                route::go(world, ChallengePage::at(plan.place, Topic::Code(code)));
                continue;
            }
            Notice::Ended(plan, end) => {
                let trouble =
                    (end != End::Left).then(|| Screen::Trouble(Box::new(Trouble { plan: *plan, end })));
                route::go_unless_reading(world, trouble.unwrap_or_default());
                continue;
            }
        };
        world.insert_resource(Toast::new(words).firm());
    }
}

/// Keeps `key` for the server that asked for one, and tries again.
pub fn retry_with_key(world: &mut World, key: &str) {
    match world.resource::<Screen>().clone() {
        Screen::Trouble(trouble) => {
            world.resource_mut::<Prefs>().keep_create_key(&trouble.plan.place, key);
            route::connect(world, trouble.plan);
        }
        Screen::Challenge(page) => {
            world.resource_mut::<Prefs>().keep_create_key(&page.place, key);
            route::go(world, Screen::Challenge(page));
        }
        _ => {}
    }
}

pub fn view(world: &World, Trouble { plan, end }: &Trouble) -> El {
    let (title, explanation, steps) = explain(world, plan, end);
    let steps =
        steps.into_iter().chain([("Home".to_owned(), go_home())]).enumerate().map(|(index, (label, act))| {
            let tone = if index == 0 { Tone::Primary } else { Tone::Plain };
            button(tone, None, &label, act)
        });
    let card = panel().child(heading(title, 21.0)).child(text(explanation, BODY)).children(steps);
    let interrupts = matches!(end, End::Removed);
    frame::page(world, frame::NARROW, Some(go_home()), card.when(interrupts, El::sudden))
}

type NextStep = (String, Action);

fn explain(world: &World, plan: &Plan, end: &End) -> (&'static str, String, Vec<NextStep>) {
    let again = |label: &str| (label.to_owned(), begin(plans::again(world.resource(), plan)));
    let retype = |label: &str| (label.to_owned(), route::to(Screen::Join));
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
            ("No connection", words::unreachable(&plan.place, cause), steps)
        }
        (End::Refused(refusal), Some(ErrorCode::RoomFull | ErrorCode::NotAllowed))
            if let Some(code) = plan.goal.challenge() =>
        {
            let page = ChallengePage::at(plan.place.clone(), Topic::Code(code));
            ("You cannot enter", refusal.message.clone(), vec![("Standings".to_owned(), route::to(page))])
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
                let name = frame::short_name(&held.name);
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
        (_, Some(ErrorCode::NotPlaying)) => (
            "Your seat is gone",
            format!(
                "You no longer have a seat in room {room}. It was given up, removed or moved to another device."
            ),
            vec![("Join again".to_owned(), begin(Plan { returning: false, ..plan.clone() }))],
        ),
        (_, Some(ErrorCode::Removed)) => (
            "You were removed",
            format!("The host has removed you from room {room}, and only the host can let you back in."),
            vec![("Try again".to_owned(), begin(Plan { returning: false, ..plan.clone() }))],
        ),
        (End::Refused(refusal), Some(ErrorCode::BadName)) => (
            "That name was refused",
            refusal.message.clone(),
            vec![("Change name".to_owned(), dialog::open(Dialog::Name))],
        ),
        (End::Refused(refusal), Some(ErrorCode::KeyNeeded)) => (
            "This server needs a key",
            refusal.message.clone(),
            vec![("Enter the key".to_owned(), dialog::open(Dialog::Key))],
        ),
        (End::Refused(refusal), Some(ErrorCode::BadSettings)) if let Some(step) = without_deck(plan) => {
            ("That deck cannot be used", refusal.message.clone(), vec![step])
        }
        (End::Refused(refusal), _) => {
            ("That did not work", refusal.message.clone(), vec![again("Try again")])
        }
        _ if matches!(plan.goal, Goal::Watch(_)) => {
            ("Watching has ended", format!("Room {room} no longer has spectators."), Vec::new())
        }
        _ => ("You were removed", format!("You no longer have a seat in room {room}."), Vec::new()),
    }
}

/// The deck last chosen may have been deleted or changed since.
fn without_deck(plan: &Plan) -> Option<NextStep> {
    let Goal::Create(setup) = &plan.goal else { return None };
    let (game, seats) = setup.check().ok().filter(|(game, _)| game.deck().is_some())?;
    let game = game.without_deck();
    let plan = Plan { goal: Goal::Create(Setup::new(&game, seats)), ..plan.clone() };
    let play = action(move |world| {
        world.resource_mut::<Prefs>().game = game.clone();
        route::connect(world, plan.clone());
    });
    Some(("Play with the usual pictures".to_owned(), play))
}

/// A step for when trying again will not help.
fn way_around(world: &World, plan: &Plan) -> Option<NextStep> {
    let place = plan.place.clone();
    let Some(room) = plan.room() else {
        return (place != Place::Own && plan.goal.challenge().is_none())
            .then(|| ("Change the server".to_owned(), dialog::open(Dialog::Server)));
    };
    world.resource::<Prefs>().saved_game(&place, room)?;
    let forget = action(move |world| {
        world.resource_mut::<Prefs>().forget_room(&place, room);
        route::go(world, Screen::Home);
    });
    Some(("Forget this game".to_owned(), forget))
}
