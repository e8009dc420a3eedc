//! The settings, and the small forms that take one line of text.

use bevy::prelude::*;
use flipshift_protocol::{Name, ServerUrl, ServerUrlError};

use super::{Dialog, dialogs, trouble};
use crate::{
    net::Session,
    platform,
    prefs::{self, Prefs},
    theme::FaceSet,
    ui::{El, action, column, edit, picture, row, text, widgets::*},
};

const CREDITS: &str =
    "Pictures: Twemoji, by Twitter and its contributors, CC BY 4.0. Type: Noto Sans, by Google, Apache 2.0.";

/// What is being typed into the open dialog's form. Nothing is kept until it is valid.
#[derive(Resource)]
pub struct Draft {
    text: String,
    problem: Option<String>,
}

pub struct Form {
    pub caption: &'static str,
    pub placeholder: &'static str,
    pub confirm: &'static str,
    pub initial: fn(&Prefs) -> String,
    pub submit: fn(&mut World, &str) -> Result<(), String>,
}

pub const NAME: Form = Form {
    caption: "Your name",
    placeholder: "Name",
    confirm: "Save",
    initial: |prefs| prefs.name.clone(),
    submit: |world, typed| {
        let name = name(typed)?;
        Session::rename(world, &name);
        world.resource_mut::<Prefs>().name = name;
        Ok(())
    },
};

pub const ADD_PLAYER: Form = Form {
    caption: "Their name",
    placeholder: "Name",
    confirm: "Add",
    initial: |_| prefs::suggest_name(),
    submit: |world, typed| name(typed).map(|name| Session::add_player(world, name)),
};

pub const SERVER: Form = Form {
    caption: "Make rooms on this server, or leave it empty to host on this computer",
    placeholder: "https://example.org",
    confirm: "Save",
    initial: |prefs| prefs.server.clone().map(String::from).unwrap_or_default(),
    submit: |world, typed| address(typed).map(|server| world.resource_mut::<Prefs>().server = server),
};

pub const PUBLIC_ADDRESS: Form = Form {
    caption: "The public address to put in invitations",
    placeholder: "203.0.113.5:7420",
    confirm: "Use this address",
    initial: |prefs| prefs.public_url.clone().map(String::from).unwrap_or_default(),
    submit: |world, typed| address(typed).map(|url| world.resource_mut::<Prefs>().public_url = url),
};

pub const KEY: Form = Form {
    caption: "The key from whoever runs this server",
    placeholder: "Key",
    confirm: "Make the room",
    initial: |_| String::new(),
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
    pub fn draft(&self, prefs: &Prefs) -> Draft {
        Draft { text: (self.initial)(prefs), problem: None }
    }

    pub fn view(&self, world: &World) -> El {
        let (draft, submit) = (world.resource::<Draft>(), self.submit);
        let confirm = action(move |world| match submit(world, &world.resource::<Draft>().text.clone()) {
            Ok(()) => dialogs::close(world),
            Err(problem) => world.resource_mut::<Draft>().problem = Some(problem),
        });
        let entry = field(self.caption, &draft.text, self.placeholder, |world, text| {
            world.insert_resource(Draft { text, problem: None })
        });
        column(10.0)
            .child(captioned(self.caption, entry.on(confirm.clone()).preferred()))
            .child(draft.problem.as_ref().map(problem))
            .child(button(Tone::Primary, None, self.confirm, confirm))
    }
}

pub fn view(world: &World, width: f32) -> El {
    let prefs = world.resource::<Prefs>();
    let faces = FaceSet::ALL.map(|set| {
        let samples = set.faces()[..2].iter().map(|art| picture(art.picture(), Vec2::splat(30.0)));
        choice(set.title(), prefs.faces == set, edit(move |prefs: &mut Prefs| prefs.faces = set))
            .child(row(4.0).children(samples))
            .child(text(set.title(), SMALL).bold().one_line())
    });
    let entry = |title: &str, value: &str, dialog| {
        let words =
            column(0.0).grow().child(note(title)).child(text(value, BODY).bold().within(width - 110.0));
        let change = button(Tone::Plain, None, "Change", dialogs::open(dialog));
        row(8.0).child(words).child(change.called(format!("Change {}", title.to_lowercase())))
    };
    let server = prefs.server.as_ref().map_or("This computer", ServerUrl::as_str);
    column(10.0)
        .child(entry("Name", &prefs.name, Dialog::Name))
        .child(choices(faces))
        .child(switch("Sound", !prefs.muted, edit(|prefs: &mut Prefs| prefs.muted ^= true)))
        .child(switch(
            "Reduce motion",
            prefs.reduced_motion,
            edit(|prefs: &mut Prefs| prefs.reduced_motion ^= true),
        ))
        .child((!platform::IN_BROWSER).then(|| entry("Server for new rooms", server, Dialog::Server)))
        .child(text(CREDITS, 12.0).muted())
}
