//! The screens. Each is a function from the world to an element, and `draw` picks which.

mod banners;
mod browse;
mod chat;
mod company;
mod dialogs;
mod frame;
mod game;
mod history;
mod home;
mod invitation;
mod join;
mod layout;
mod lobby;
mod panels;
mod picker;
mod replay;
mod result;
mod review;
mod rules;
mod settings;
mod toast;
mod trouble;
mod waiting;

use bevy::prelude::*;
pub use dialogs::Dialog;
use flipshift_protocol::Phase;
pub use join::follow_invitation;
pub use replay::Viewing;
pub use toast::Toast;

use crate::{
    Step,
    board::{Replay, Stage},
    net::{Inquiry, Plan, Session},
    ui::{self, Action, El, action},
};

/// What is shown while there is no session.
#[derive(Resource, Default)]
pub enum Screen {
    #[default]
    Home,
    Join,
    Alone,
    Computer,
    Lobby,
    History(history::Tab),
    Trouble(Box<trouble::Trouble>),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .add_plugins((join::plugin, trouble::plugin, toast::plugin, invitation::plugin, picker::plugin))
        .add_plugins((game::plugin, dialogs::plugin, chat::plugin, lobby::plugin, replay::plugin))
        .add_systems(Update, draw.in_set(Step::Draw));
}

fn draw(world: &mut World) {
    let in_game = world.get_resource::<Stage>().map(|stage| stage.view().phase != Phase::Waiting);
    let is_replay = world.contains_resource::<Replay>() && in_game == Some(true);
    let screen = match (world.contains_resource::<Session>(), in_game, world.resource::<Screen>()) {
        _ if is_replay => game::view(world).key("replay"),
        _ if world.contains_resource::<Viewing>() => replay::loading(world).key("loading"),
        (true, Some(true), _) => game::view(world).key("game"),
        (true, Some(false), _) => waiting::view(world).key("waiting"),
        (true, None, _) => join::connecting(world).key("connecting"),
        (false, _, Screen::Home) => home::view(world).key("home"),
        (false, _, Screen::Join) => join::view(world).key("join"),
        (false, _, Screen::Alone) => picker::alone(world).key("alone"),
        (false, _, Screen::Computer) => picker::against_computer(world).key("computer"),
        (false, _, Screen::Lobby) => lobby::view(world).key("lobby"),
        (false, _, &Screen::History(tab)) => history::view(world, tab).key("history"),
        (false, _, Screen::Trouble(trouble)) => trouble::view(world, trouble).key("trouble"),
    };
    let tree = El::default().cover().child(screen).child(dialogs::view(world)).child(toast::view(world));
    ui::mount(world, tree);
}

/// Shows a screen outside any room. Seats stay held, under Continue.
pub fn go_to(world: &mut World, screen: Screen) {
    replay::close(world);
    world.remove_resource::<Inquiry>();
    world.remove_resource::<Session>();
    world.remove_resource::<Dialog>();
    world.insert_resource(screen);
}

/// What a browser's Back button does.
#[cfg(target_arch = "wasm32")]
pub fn go_back(world: &mut World) {
    if world.remove_resource::<Dialog>().is_some() {
        return;
    }
    if world.contains_resource::<Viewing>() { replay::close(world) } else { go_to(world, Screen::Home) }
}

fn go_home() -> Action {
    action(|world| go_to(world, Screen::Home))
}

fn begin(plan: Plan) -> Action {
    action(move |world| Session::begin(world, plan.clone()))
}

/// An action on the session, which may have ended since the button was drawn.
fn in_session(act: impl Fn(&Session) + Send + Sync + 'static) -> Action {
    action(move |world| world.get_resource().into_iter().for_each(&act))
}

/// "Ada", "Ada and Bo", "Ada, Bo and Cy".
fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match &names.into_iter().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as "2:05".
fn minutes(milliseconds: u64) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}
