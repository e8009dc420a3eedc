//! The screens. Each is a function from the world to an element, and `draw` picks which.

mod banners;
mod dialogs;
mod frame;
mod game;
mod home;
mod invitation;
mod join;
mod layout;
mod panels;
mod picker;
mod result;
mod rules;
mod settings;
mod toast;
mod trouble;
mod waiting;

use bevy::prelude::*;
pub use dialogs::Dialog;
use flipshift_protocol::Phase;
pub use join::follow_invitation;
pub use toast::Toast;

use crate::{
    Step,
    board::Stage,
    net::{Plan, Session},
    ui::{self, Action, El, action},
};

/// What is shown while there is no session.
#[derive(Resource, Default)]
pub enum Screen {
    #[default]
    Home,
    Join,
    Alone,
    Trouble(Box<trouble::Trouble>),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .add_plugins((join::plugin, trouble::plugin, toast::plugin, invitation::plugin, picker::plugin))
        .add_plugins((game::plugin, dialogs::plugin))
        .add_systems(Update, draw.in_set(Step::Draw));
}

fn draw(world: &mut World) {
    let in_game = world.get_resource::<Stage>().map(|stage| stage.view().phase != Phase::Waiting);
    let screen = match (world.contains_resource::<Session>(), in_game, world.resource::<Screen>()) {
        (true, Some(true), _) => game::view(world).key("game"),
        (true, Some(false), _) => waiting::view(world).key("waiting"),
        (true, None, _) => join::connecting(world).key("connecting"),
        (false, _, Screen::Home) => home::view(world).key("home"),
        (false, _, Screen::Join) => join::view(world).key("join"),
        (false, _, Screen::Alone) => picker::alone(world).key("alone"),
        (false, _, Screen::Trouble(trouble)) => trouble::view(world, trouble).key("trouble"),
    };
    let tree = El::default().cover().child(screen).child(dialogs::view(world)).child(toast::view(world));
    ui::mount(world, tree);
}

/// Shows a screen outside any room. Seats stay held, under Continue.
pub fn go_to(world: &mut World, screen: Screen) {
    world.remove_resource::<Session>();
    world.remove_resource::<Dialog>();
    world.insert_resource(screen);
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
