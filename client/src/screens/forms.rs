//! The dialogs that take one line of text.

use bevy::prelude::*;
use flipshift_protocol::{Name, ServerUrl, ServerUrlError};

use super::{
    dialog::{self, Open},
    trouble,
};
use crate::{
    net::Session,
    prefs::Prefs,
    ui::{El, action, column, widgets::*},
    words::why,
};

const EXAMPLE_SERVER: &str = "https://example.org";

pub struct Form {
    /// Its caption, its placeholder and its button.
    pub words: fn() -> [String; 3],
    pub submit: fn(&mut World, &str) -> Result<(), String>,
}

pub const NAME: Form = Form {
    words: || [t!("your-name"), t!("name"), t!("save")],
    submit: |world, typed| {
        let name = name(typed)?;
        world.get_resource::<Session>().into_iter().for_each(|session| session.rename_owner(&name));
        world.resource_mut::<Prefs>().choose_name(name);
        Ok(())
    },
};

pub const ADD_PLAYER: Form = Form {
    words: || [t!("their-name"), t!("name"), t!("add")],
    submit: |world, typed| {
        let name = name(typed)?;
        if let Some(seated) = world.get_resource::<Session>().map(|session| session.plan().players.clone()) {
            let player = world.resource_mut::<Prefs>().companion(&name, &seated);
            world.resource::<Session>().add_player(player);
        }
        Ok(())
    },
};

pub const SERVER: Form = Form {
    words: || [t!("server-caption"), EXAMPLE_SERVER.into(), t!("save")],
    submit: |world, typed| address(typed).map(|server| world.resource_mut::<Prefs>().server = server),
};

pub const PUBLIC_ADDRESS: Form = Form {
    words: || [t!("public-address-caption"), "203.0.113.5:7420".into(), t!("use-this-address")],
    submit: |world, typed| address(typed).map(|url| world.resource_mut::<Prefs>().public_url = url),
};

pub const KEY: Form = Form {
    words: || [t!("key-caption"), t!("key"), t!("use-the-key")],
    submit: |world, typed| {
        trouble::retry_with_key(world, typed.trim());
        Ok(())
    },
};

fn name(typed: &str) -> Result<String, String> {
    typed.parse::<Name>().map(String::from).map_err(|problem| why(&problem))
}

fn address(typed: &str) -> Result<Option<ServerUrl>, String> {
    let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
    typed.map(str::parse).transpose().map_err(|problem: ServerUrlError| why(&problem))
}

impl Form {
    pub fn view(&self, open: &Open) -> El {
        let (submit, [caption, placeholder, verb]) = (self.submit, (self.words)());
        let confirm = action(move |world| {
            let Some(typed) = world.get_resource::<Open>().map(|open| open.draft.clone()) else { return };
            match submit(world, &typed) {
                Ok(()) => dialog::close(world),
                Err(problem) => world.resource_mut::<Open>().problem = Some(problem),
            }
        });
        let entry = field(&caption, &open.draft, placeholder, |world, text| {
            if let Some(mut open) = world.get_resource_mut::<Open>() {
                (open.draft, open.problem) = (text, None);
            }
        });
        column(10.0)
            .child(captioned(caption, entry.on(confirm.clone()).preferred()))
            .child(open.problem.as_ref().map(problem))
            .child(button(Tone::Primary, None, verb, confirm))
    }
}
