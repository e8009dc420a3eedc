//! The questions before resigning, leaving a room and closing the window. Each says whom it affects.

use bevy::{prelude::*, window::WindowCloseRequested};
use flipshift_protocol::{ClientMessage, Phase, SeatIndex};

use super::{
    dialog::{self, Dialog, Open},
    frame::short_name,
    route,
};
use crate::{
    board::Stage,
    net::{self, Session},
    platform::{Step, Unsaved, since_1970},
    prefs::Prefs,
    ui::{Action, El, action, column, row, text, widgets::*},
    words::listed,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask_before_closing.in_set(Step::React));
}

fn hosts_unfinished_game(prefs: &Prefs) -> bool {
    prefs.unfinished.iter().any(|game| game.hosted && game.others.len() >= game.players.len())
}

fn hosts_challenge(prefs: &Prefs) -> bool {
    prefs.hosted_challenges(since_1970()).next().is_some()
}

fn ask_before_closing(world: &mut World) {
    if world.resource_mut::<Messages<WindowCloseRequested>>().drain().count() == 0 {
        return;
    }
    let has_asked = world.get_resource::<Open>().is_some_and(|open| open.dialog == Dialog::Quit);
    if !has_asked
        && (world.resource::<Unsaved>().0
            || hosts_unfinished_game(world.resource())
            || hosts_challenge(world.resource())
            || net::has_guests(world))
    {
        dialog::show(world, Dialog::Quit);
    } else {
        world.write_message(AppExit::Success);
    }
}

pub fn quit(world: &World) -> El {
    let exit = action(|world| _ = world.write_message(AppExit::Success));
    match hosts_unfinished_game(world.resource()) {
        _ if world.resource::<Unsaved>().0 => {
            confirm("A deck has changes that are not saved. They are under My decks.", "Close anyway", exit)
        }
        true => confirm(
            "You are hosting, so closing pauses the game for everyone. Nothing is lost: open Flipshift again to play on.",
            "Pause and close",
            exit,
        ),
        false if hosts_challenge(world.resource()) => confirm(
            "A challenge of yours is open, and nobody can play it while Flipshift is closed here. Nothing is lost.",
            "Close anyway",
            exit,
        ),
        false => confirm(
            "Others are still connected to this computer. They keep the result that they see, but rematches, chat and links to replays stop when you close.",
            "Close anyway",
            exit,
        ),
    }
}

pub fn resign(stage: &Stage) -> (&'static str, El) {
    let resign = |seat| for_seat(seat, |session, seat| session.request(seat, ClientMessage::Resign));
    let playing: Vec<_> = stage.local_players().filter(|(_, player)| !player.resigned).collect();
    if stage.view().attempt.is_some() {
        return (
            "Give up?",
            confirm("You will have no place, and there is no second attempt.", "Give up", resign(0)),
        );
    }
    if let [(seat, _)] = playing[..]
        && stage.is_you(seat)
    {
        let consequence = "You will be out of this game, and keep your seat for the next.";
        return ("Resign?", confirm(consequence, "Resign", resign(seat)));
    }
    let each = playing.iter().map(|(seat, player)| {
        button(Tone::Danger, None, &format!("{} resigns", short_name(&player.name)), resign(*seat))
    });
    let consequence = text("They will be out of this game, and keep their seat for the next.", BODY);
    ("Who resigns?", column(8.0).child(consequence).children(each).child(stay()))
}

pub fn leave(stage: &Stage, session: &Session) -> (&'static str, El) {
    let players: Vec<_> = stage.local_players().collect();
    let names = listed(players.iter().map(|(_, player)| player.name.as_str()));
    let (phase, several) = (stage.view().phase, players.len() > 1);
    let own = match (phase, several) {
        (Phase::Playing, false) => "Leaving resigns the game and gives up your seat.".to_owned(),
        (Phase::Playing, true) => format!("Leaving resigns the game for {names}, and gives up their seats."),
        (_, false) => "Your seat will be free for someone else.".to_owned(),
        (_, true) => format!("The seats of {names} will be free for someone else."),
    };
    let hosting = "The room runs on this computer, so the others can stay only while Flipshift is open here.";
    let consequence = if has_guests_in_room(session) { format!("{own} {hosting}") } else { own };
    let singly = players.iter().filter(|_| several).map(|(seat, player)| {
        let label = format!("Only {} leaves", short_name(&player.name));
        button(Tone::Plain, None, &label, for_seat(*seat, Session::remove))
    });
    let title = if phase == Phase::Playing { "Leave the game?" } else { "Leave the room?" };
    (title, confirm(&consequence, "Leave", action(route::leave)).children(singly))
}

/// Whether someone is in this room by way of this window's server.
pub fn has_guests_in_room(session: &Session) -> bool {
    session.is_hosting() && session.has_company()
}

fn for_seat(seat: SeatIndex, act: fn(&Session, SeatIndex)) -> Action {
    action(move |world| {
        dialog::close(world);
        world.get_resource().into_iter().for_each(|session| act(session, seat));
    })
}

fn stay() -> El {
    button(Tone::Plain, None, "Stay", action(dialog::close)).preferred()
}

pub fn confirm(consequence: &str, verb: &str, act: Action) -> El {
    column(10.0)
        .child(text(consequence, BODY))
        .child(row(8.0).child(stay().grow()).child(button(Tone::Danger, None, verb, act).grow()))
}
