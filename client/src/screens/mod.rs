//! The screens. `route` says which is shown, and each is a function from the world to an element.

mod address;
mod aside;
mod banners;
mod browse;
mod card_choice;
mod challenges;
mod chat;
mod company;
#[cfg(not(target_arch = "wasm32"))]
pub mod crashed;
mod decks;
mod dialog;
mod dialogs;
mod elsewhere;
mod forms;
mod frame;
mod game;
mod gentle;
mod hint;
mod history;
mod home;
mod invitation;
mod join;
mod languages;
mod layout;
mod leaving;
mod lobby;
mod offered;
mod panels;
mod past;
mod picker;
mod pile;
mod presets;
mod replay;
mod result;
mod review;
mod room_full;
mod route;
mod rules;
mod settings;
mod table_cards;
mod toast;
mod together;
mod trouble;
mod waiting;

use bevy::prelude::*;
use flipshift_protocol::{Phase, Snapshot};
use route::{Part, Screen};

use crate::{
    board::{Replay, Stage},
    platform::Step,
    ui::{self, El},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((route::plugin, address::plugin, dialog::plugin, toast::plugin, layout::plugin))
        .add_plugins((join::plugin, trouble::plugin, invitation::plugin, picker::plugin, offered::plugin))
        .add_plugins((game::plugin, hint::plugin, chat::plugin, leaving::plugin, past::plugin))
        .add_plugins((card_choice::plugin, table_cards::plugin, decks::plugin, challenges::plugin))
        .add_plugins((aside::plugin, together::plugin, languages::plugin))
        .add_systems(Update, draw.in_set(Step::Draw));
    // Now, so that the room answers while the graphics start.
    address::follow_visits(app.world_mut());
}

fn draw(world: &mut World) {
    let tree = El::default()
        .cover()
        .child(screen(world))
        .child(dialogs::view(world))
        .child(challenges::countdown::banner(world))
        .child(toast::view(world));
    ui::mount(world, tree);
}

fn screen(world: &World) -> Option<El> {
    let has_record = world.contains_resource::<Replay>();
    Some(match world.resource::<Screen>() {
        Screen::Home => home::view(world).key("home"),
        Screen::Join => join::view(world).key("join"),
        Screen::Arriving(plan) => join::arriving(world, plan).key("arriving"),
        Screen::Alone => picker::alone(world).key("alone"),
        Screen::Computer => picker::against_computer(world).key("computer"),
        Screen::Together => together::view(world).key("together"),
        Screen::Lobby { .. } => lobby::view(world).key("lobby"),
        Screen::History(page) => history::view(world, page).key("history"),
        Screen::Decks(page) => decks::view(world, page),
        Screen::NewChallenge => challenges::setup::view(world).key("new challenge"),
        Screen::Challenge(page) => challenges::view(world, page),
        Screen::Connecting { .. } => join::connecting(world, world.get_resource()?).key("connecting"),
        Screen::Room => match world.get_resource::<Stage>()?.view() {
            Snapshot { phase: Phase::Waiting, attempt: Some(attempt), .. } => {
                challenges::attempt::waiting(world, attempt).key("held")
            }
            Snapshot { phase: Phase::Waiting, .. } => waiting::view(world).key("waiting"),
            _ => game::view(world).key("game"),
        },
        Screen::Past(past) => match past.part {
            _ if !has_record => past::loading(world, past.part).key("loading"),
            Part::Replay => game::view(world).key("replay"),
            Part::Review => review::view(world).key("review"),
        },
        Screen::Trouble(trouble) => trouble::view(world, trouble).key("trouble"),
    })
}
