//! The questions before resigning, leaving a room and closing the window. Each says whom it affects.

use bevy::{prelude::*, window::WindowCloseRequested};
use flipshift_protocol::{Phase, RoomMessage, SeatIndex};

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
    theme::icons,
    ui::{Action, El, action, column, row, text, widgets::*},
    words::{listed, sentences},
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
        _ if world.resource::<Unsaved>().0 => confirm(t!("quit-unsaved"), t!("close-anyway"), exit),
        true => confirm(t!("quit-hosting"), t!("pause-and-close"), exit),
        false if hosts_challenge(world.resource()) => confirm(t!("quit-challenge"), t!("close-anyway"), exit),
        false => confirm(t!("quit-guests"), t!("close-anyway"), exit),
    }
}

pub fn resign(stage: &Stage, open: &Open) -> (String, El) {
    let guard = Guard::of(stage, open);
    let resign = |seat| for_seat(seat, |session, seat| session.request(seat, RoomMessage::Resign));
    let playing: Vec<_> = stage.local_players().filter(|(_, player)| !player.resigned).collect();
    if stage.view().attempt.is_some() {
        return (t!("give-up-title"), confirm(t!("give-up-detail"), t!("give-up"), resign(0)));
    }
    if let [(seat, _)] = playing[..]
        && stage.is_you(seat)
    {
        let consequence = t!("resign-detail");
        return (t!("resign-title"), guard.confirm(consequence, t!("resign"), resign(seat)));
    }
    let each = playing.iter().map(|(seat, player)| {
        button(
            Tone::Danger,
            None,
            t!("player-resigns", name = short_name(&player.name)),
            guard.allow(resign(*seat)),
        )
        .sudden()
    });
    let consequence = text(t!("who-resigns-detail"), BODY);
    (t!("who-resigns"), column(8.0).child(consequence).child(guard.switch()).children(each).child(stay()))
}

pub fn leave(stage: &Stage, session: &Session, open: &Open) -> (String, El) {
    let guard = Guard::of(stage, open);
    let players: Vec<_> = stage.local_players().collect();
    let names = listed(players.iter().map(|(_, player)| player.name.as_str()));
    let (phase, several) = (stage.view().phase, players.len() > 1);
    let own = match (phase, several) {
        (Phase::Playing, false) => t!("leave-game-detail"),
        (Phase::Playing, true) => t!("leave-game-several", names = names),
        (_, false) => t!("leave-room-detail"),
        (_, true) => t!("leave-room-several", names = names),
    };
    let consequence = sentences([Some(own), has_guests_in_room(session).then(|| t!("leave-hosting"))]);
    let singly = players.iter().filter(|_| several).map(|(seat, player)| {
        let label = t!("only-player-leaves", name = short_name(&player.name));
        button(Tone::Plain, None, label, guard.allow(for_seat(*seat, Session::remove))).sudden()
    });
    let title = if phase == Phase::Playing { t!("leave-game-title") } else { t!("leave-room-title") };
    let later = (guard.0.is_some() && phase == Phase::Playing)
        .then(|| button(Tone::Plain, None, t!("finish-later"), guard.allow(route::go_home())));
    (title, guard.confirm(consequence, t!("leave"), action(route::leave)).child(later).children(singly))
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
    button(Tone::Primary, Some(icons::PLAY), t!("stay"), action(dialog::close)).preferred()
}

pub fn confirm(consequence: String, verb: String, act: Action) -> El {
    Guard(None).confirm(consequence, verb, act)
}

/// In a gentle game, the way out opens only with a switch, which a small child's taps will hardly find in turn.
#[derive(Clone, Copy)]
struct Guard(Option<bool>);

impl Guard {
    fn of(stage: &Stage, open: &Open) -> Self {
        Self(stage.view().game.is_gentle().then_some(open.is_sure))
    }

    fn allow(self, act: Action) -> Option<Action> {
        (self.0 != Some(false)).then_some(act)
    }

    fn switch(self) -> Option<El> {
        let flip = action(|world| {
            world.get_resource_mut::<Open>().into_iter().for_each(|mut open| open.is_sure ^= true)
        });
        self.0.map(|is_sure| switch(t!("i-am-sure"), is_sure, flip).sudden())
    }

    /// The second tap of a double one does nothing.
    fn confirm(self, consequence: String, verb: String, act: Action) -> El {
        let go = button(Tone::Danger, None, verb, self.allow(act)).sudden();
        column(10.0)
            .child(text(consequence, BODY))
            .child(self.switch())
            .child(row(8.0).child(stay().grow()).child(go.grow()))
    }
}
