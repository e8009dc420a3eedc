//! Before an invitation is followed: shows a newcomer their name, or asks a device's people who is playing.

use flipshift_protocol::Name;

use crate::screens::{
    people::{self, tiles},
    prelude::*,
    room, settings,
};

impl NamePrompt {
    fn name(&self, prefs: &Prefs) -> Form {
        self.typed.clone().unwrap_or_else(|| Form::new(&prefs.me.name))
    }
}

pub fn plugin(app: &mut App) {
    app.screen::<NamePrompt>().view(view).address(|prompt: Res<NamePrompt>| room::address(&prompt.plan));
}

fn submit(mut prompt: ResMut<NamePrompt>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    match prompt.name(&prefs).parse::<Name>() {
        Ok(name) => {
            prefs.me.choose_name(name.into());
            commands.run(connect(prompt.plan.clone()));
        }
        Err(problem) => prompt.typed = Some(Form { problem: Some(problem), ..prompt.name(&prefs) }),
    }
}

/// The person who has been chosen may have a seat in that room already.
fn join_as_chosen(prompt: Res<NamePrompt>, prefs: Res<Prefs>, mut commands: Commands) {
    let plan = &prompt.plan;
    let known = plan.room().filter(|&room| !prefs.me.players_in(&plan.place, room).is_empty());
    let back = known.map(|room| plans::follow_link(&prefs, plan.place.clone(), room));
    commands.run(connect(back.unwrap_or_else(|| plan.clone())));
}

fn view(prompt: Res<NamePrompt>, prefs: Res<Prefs>, viewport: Res<Viewport>) -> El {
    let card =
        panel().child(platform::inviter().map(|host| text(t!("invited-by", name = host), BODY).bold()));
    let top = frame::title_bar(t!("you-are-invited"), t!("back"), route::home());
    let top = top.child(settings::language::opener());
    if prefs.is_shared() {
        let (everyone, width) = (tiles::everyone(&prefs), frame::panel_width(&viewport));
        let players = tiles::who_plays(&everyone, width, action(join_as_chosen));
        let card = card.child(heading(t!("who-is-playing"), 21.0)).child(players);
        return frame::reading_page(&viewport, route::home(), top, card);
    }
    let room = prompt.plan.room().map(|room| room.to_string()).unwrap_or_default();
    let (name, join) = (prompt.name(&prefs), action(submit));
    let on_change = edit_with(|prompt: &mut NamePrompt, text| prompt.typed = Some(Form::new(text)));
    let entry = field(t!("your-name"), &name.text, t!("name"), on_change);
    let form = card
        .child(text(t!("name-is-seen", room = room), BODY))
        .child(people::beside_name(&prefs, captioned(t!("your-name"), entry.on(join.clone()))))
        .child(name.problem.map(problem))
        .child(big_button(icons::PLAY, t!("join-the-game"), join).preferred());
    frame::page(&viewport, frame::NARROW, Some(route::home()), column(12.0).child(top).child(form))
}
