//! The dialog that is open over the screen, if any.

use bevy::{prelude::*, window::WindowCloseRequested};
use flipshift_protocol::{ClientMessage, Phase};

use super::{
    chat, company, frame, go_home, invitation, review, rules,
    settings::{self, Form},
    waiting,
};
use crate::{
    Step,
    board::Stage,
    net::Session,
    platform,
    prefs::{Place, Prefs},
    theme::icons,
    ui::{Action, El, action, column, row, text, widgets::*},
};

#[derive(Resource, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Dialog {
    Settings,
    Name,
    Server,
    Quit,
    Menu,
    Rules,
    Game,
    AddPlayer,
    Qr,
    Elsewhere,
    Resign,
    Leave,
    Key,
    AddBot,
    Options,
    Chat,
    Review,
}

impl Dialog {
    fn form(self) -> Option<Form> {
        match self {
            Self::Name => Some(settings::NAME),
            Self::Server => Some(settings::SERVER),
            Self::Key => Some(settings::KEY),
            Self::AddPlayer => Some(settings::ADD_PLAYER),
            Self::Elsewhere => Some(settings::PUBLIC_ADDRESS),
            _ => None,
        }
    }

    fn suits(self, phase: Option<Phase>) -> bool {
        match self {
            Self::Settings | Self::Name | Self::Server | Self::Quit | Self::Key | Self::Review => true,
            Self::Rules | Self::Leave | Self::Options | Self::Chat => phase.is_some(),
            Self::Menu | Self::Resign => phase == Some(Phase::Playing),
            Self::Game | Self::AddPlayer | Self::AddBot | Self::Qr | Self::Elsewhere => {
                phase == Some(Phase::Waiting)
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (close_outdated, ask_before_closing).in_set(Step::React));
}

pub fn open(dialog: Dialog) -> Action {
    action(move |world| {
        if let Some(form) = dialog.form() {
            world.insert_resource(form.draft(world.resource()));
        }
        world.insert_resource(dialog);
    })
}

pub fn close(world: &mut World) {
    world.remove_resource::<Dialog>();
}

/// A game that starts or ends takes the screen from a dialog about what came before.
fn close_outdated(dialog: Option<Res<Dialog>>, stage: Option<Res<Stage>>, mut commands: Commands) {
    if dialog.is_some_and(|dialog| !dialog.suits(stage.map(|stage| stage.view().phase))) {
        commands.remove_resource::<Dialog>();
    }
}

fn ask_before_closing(
    mut requests: MessageReader<WindowCloseRequested>,
    prefs: Res<Prefs>,
    dialog: Option<Res<Dialog>>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    if requests.read().count() == 0 {
        return;
    }
    let others_depend_on_us =
        prefs.unfinished.iter().any(|game| game.hosted && game.others.len() >= game.players.len());
    if others_depend_on_us && dialog.as_deref() != Some(&Dialog::Quit) {
        commands.insert_resource(Dialog::Quit);
    } else {
        exit.write(AppExit::Success);
    }
}

pub fn view(world: &World) -> Option<El> {
    let dialog = *world.get_resource::<Dialog>()?;
    let room = world.get_resource::<Stage>().map(Stage::view);
    let form = dialog.form().map(|form| form.view(world));
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let (title, content) = match dialog {
        Dialog::Key => ("Key for new rooms", form?),
        Dialog::AddBot => ("Add a bot", company::add_bot(world.resource())),
        Dialog::Options => ("Room options", company::options(world.get_resource()?)?),
        Dialog::Chat => ("Chat", chat::view(world)?),
        Dialog::Review => ("Review", review::view(world, width)?),
        Dialog::Settings => ("Settings", settings::view(world, width)),
        Dialog::Name => ("Change name", form?),
        Dialog::Server => ("Server for new rooms", form?),
        Dialog::AddPlayer => ("Another player here", form?),
        Dialog::Qr => ("Scan to join", invitation::qr(world)),
        Dialog::Elsewhere => {
            let hosting = world.get_resource::<Session>()?.plan.place == Place::Own && !platform::IN_BROWSER;
            ("Friend elsewhere?", invitation::elsewhere(world).child(form.filter(|_| hosting)))
        }
        Dialog::Game => (
            "Choose the game",
            waiting::game_picker(world)?.child(button(Tone::Primary, None, "Done", action(close))),
        ),
        Dialog::Rules => (room?.game.rules.title(), rules::rules(&room?.game, room?.seats.len() == 1)),
        Dialog::Menu => ("Menu", menu(world.get_resource()?)),
        Dialog::Resign => (
            "Resign?",
            confirm(
                "You will be out of this game, and keep your seat for the next.",
                "Resign",
                action(resign),
            ),
        ),
        Dialog::Leave if room?.phase == Phase::Playing => (
            "Leave the game?",
            confirm("Leaving resigns the game and gives up your seat.", "Leave", action(waiting::leave)),
        ),
        Dialog::Leave => (
            "Leave the room?",
            confirm("Your seat will be free for someone else.", "Leave", action(waiting::leave)),
        ),
        Dialog::Quit => {
            let warning = "You are hosting, so closing pauses the game for everyone. Nothing is lost: open Flipshift again to play on.";
            (
                "Close Flipshift?",
                confirm(
                    warning,
                    "Pause and close",
                    action(|world| _ = world.write_message(AppExit::Success)),
                ),
            )
        }
    };
    Some(frame::dialog(world, title, Some(action(close)), content).key(dialog))
}

fn menu(stage: &Stage) -> El {
    let plain = |label, act: Action| button(Tone::Plain, None, label, act);
    let ways_out = match stage.local_seats.is_empty() {
        true => plain("Stop watching", action(waiting::leave)),
        false => column(8.0).child(plain("Finish later", go_home())).child(
            row(8.0)
                .child(plain("Resign", open(Dialog::Resign)).grow())
                .child(plain("Leave", open(Dialog::Leave)).grow()),
        ),
    };
    column(8.0)
        .child(button(Tone::Primary, Some(icons::PLAY), "Back to the game", action(close)).preferred())
        .child(plain("Rules", open(Dialog::Rules)))
        .child(plain("Settings", open(Dialog::Settings)))
        .child(stage.is_local(stage.view().host).then(|| plain("Room options", open(Dialog::Options))))
        .child(ways_out)
}

fn confirm(consequence: &str, verb: &str, act: Action) -> El {
    let stay = button(Tone::Plain, None, "Stay", action(close)).preferred();
    column(14.0)
        .child(text(consequence, BODY))
        .child(row(8.0).child(stay.grow()).child(button(Tone::Danger, None, verb, act).grow()))
}

/// On a shared device, it is the player whose turn it is who resigns.
fn resign(world: &mut World) {
    close(world);
    let Some((session, view)) =
        world.get_resource::<Session>().and_then(|session| Some((session, session.view()?)))
    else {
        return;
    };
    let mover = super::game::active_seat(view).filter(|&seat| session.is_local(seat));
    let playing = session.local_seats().find(|&seat| view.seat(seat).is_some_and(|player| !player.resigned));
    if let Some(seat) = mover.or(playing) {
        session.request(seat, ClientMessage::Resign);
    }
}
