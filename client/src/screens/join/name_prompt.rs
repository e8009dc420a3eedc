//! Shows a newcomer their name before they follow their first invitation.

use flipshift_protocol::Name;

use crate::screens::{prelude::*, room, settings};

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

fn view(prompt: Res<NamePrompt>, prefs: Res<Prefs>, viewport: Res<Viewport>) -> El {
    let room = prompt.plan.room().map(|room| room.to_string()).unwrap_or_default();
    let (name, join) = (prompt.name(&prefs), action(submit));
    let on_change = edit_with(|prompt: &mut NamePrompt, text| prompt.typed = Some(Form::new(text)));
    let entry = field(t!("your-name"), &name.text, t!("name"), on_change);
    let form = panel()
        .child(platform::inviter().map(|host| text(t!("invited-by", name = host), BODY).bold()))
        .child(text(t!("name-is-seen", room = room), BODY))
        .child(captioned(t!("your-name"), entry.on(join.clone())))
        .child(name.problem.map(problem))
        .child(big_button(icons::PLAY, t!("join-the-game"), join).preferred());
    let top = frame::title_bar(t!("you-are-invited"), t!("back"), route::home());
    let content = column(12.0).child(top.child(settings::language::opener())).child(form);
    frame::page(&viewport, frame::NARROW, Some(route::home()), content)
}
