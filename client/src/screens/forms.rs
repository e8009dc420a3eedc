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
};

pub struct Form {
    pub caption: &'static str,
    pub placeholder: &'static str,
    pub confirm: &'static str,
    pub submit: fn(&mut World, &str) -> Result<(), String>,
}

pub const NAME: Form = Form {
    caption: "Your name",
    placeholder: "Name",
    confirm: "Save",
    submit: |world, typed| {
        let name = name(typed)?;
        world.get_resource::<Session>().into_iter().for_each(|session| session.rename_owner(&name));
        world.resource_mut::<Prefs>().choose_name(name);
        Ok(())
    },
};

pub const ADD_PLAYER: Form = Form {
    caption: "Their name",
    placeholder: "Name",
    confirm: "Add",
    submit: |world, typed| {
        let name = name(typed)?;
        world.get_resource::<Session>().into_iter().for_each(|session| session.add_player(name.clone()));
        Ok(())
    },
};

pub const SERVER: Form = Form {
    caption: "Make rooms on this server, or leave it empty to host on this computer",
    placeholder: "https://example.org",
    confirm: "Save",
    submit: |world, typed| address(typed).map(|server| world.resource_mut::<Prefs>().server = server),
};

pub const PUBLIC_ADDRESS: Form = Form {
    caption: "The public address to put in invitations",
    placeholder: "203.0.113.5:7420",
    confirm: "Use this address",
    submit: |world, typed| address(typed).map(|url| world.resource_mut::<Prefs>().public_url = url),
};

pub const KEY: Form = Form {
    caption: "The key from whoever runs this server",
    placeholder: "Key",
    confirm: "Use the key",
    submit: |world, typed| {
        trouble::retry_with_key(world, typed.trim());
        Ok(())
    },
};

fn name(typed: &str) -> Result<String, String> {
    typed.parse::<Name>().map(String::from).map_err(|problem| problem.to_string())
}

fn address(typed: &str) -> Result<Option<ServerUrl>, String> {
    let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
    typed.map(str::parse).transpose().map_err(|problem: ServerUrlError| problem.to_string())
}

impl Form {
    pub fn view(&self, open: &Open) -> El {
        let submit = self.submit;
        let confirm = action(move |world| {
            let Some(typed) = world.get_resource::<Open>().map(|open| open.draft.clone()) else { return };
            match submit(world, &typed) {
                Ok(()) => dialog::close(world),
                Err(problem) => world.resource_mut::<Open>().problem = Some(problem),
            }
        });
        let entry = field(self.caption, &open.draft, self.placeholder, |world, text| {
            if let Some(mut open) = world.get_resource_mut::<Open>() {
                (open.draft, open.problem) = (text, None);
            }
        });
        column(10.0)
            .child(captioned(self.caption, entry.on(confirm.clone()).preferred()))
            .child(open.problem.as_ref().map(problem))
            .child(button(Tone::Primary, None, self.confirm, confirm))
    }
}
