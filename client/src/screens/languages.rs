//! Choosing a language, which takes no reading: the button is a picture, and each language goes by its own name.

use bevy::prelude::*;

use super::{
    dialog::{self, Dialog},
    toast::Toast,
};
use crate::{
    language,
    platform::{LanguageFailed, Step},
    prefs::Prefs,
    theme::icons,
    ui::{Action, El, action, column, text, widgets::*},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (report_failure, close_once_loaded).chain().in_set(Step::React));
}

/// The list stays open from a choice until that language is in use. It holds the choice before.
#[derive(Resource)]
struct Choosing(Option<String>);

fn close_once_loaded(world: &mut World) {
    let is_open = world.get_resource::<dialog::Open>().is_some_and(|open| open.dialog == Dialog::Language);
    if !language::is_loading() && world.remove_resource::<Choosing>().is_some() && is_open {
        dialog::close(world);
    }
}

/// The choice goes back to what is in use, so that it can be made again.
fn report_failure(
    mut failures: MessageReader<LanguageFailed>,
    choosing: Option<Res<Choosing>>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    if failures.read().count() > 0 {
        prefs.language = choosing.map_or_else(|| Some(language::tag()), |before| before.0.clone());
        commands.remove_resource::<Choosing>();
        commands.insert_resource(Toast::new(t!("language-not-loaded")));
    }
}

pub fn opener() -> El {
    icon_button(Tone::Plain, icons::LANGUAGE, t!("language"), dialog::open(Dialog::Language))
}

/// Two to a row, after the choice of none, which is called `none`. A choice closes the dialog.
pub fn list(
    all: &[(&'static str, &'static str)],
    chosen: Option<&str>,
    none: String,
    choose: impl Fn(Option<&'static str>) -> Action,
) -> El {
    grid(all, chosen, none, |tag| {
        let set = choose(tag);
        action(move |world| {
            set(world);
            dialog::close(world);
        })
    })
}

fn grid(
    all: &[(&'static str, &'static str)],
    chosen: Option<&str>,
    none: String,
    choose: impl Fn(Option<&'static str>) -> Action,
) -> El {
    let one = |tag: Option<&'static str>, name: String| {
        choice(&name, tag == chosen, choose(tag))
            .style(|node| node.min_height = px(48))
            .child(text(name, BODY).bold().centered().snug(28.0))
    };
    let rows =
        all.chunks(2).map(|two| choices(two.iter().map(|&(tag, name)| one(Some(tag), name.to_owned()))));
    column(8.0).child(choices([one(None, none)])).children(rows)
}

pub fn view(prefs: &Prefs) -> El {
    let choose = |tag: Option<&'static str>| {
        action(move |world| {
            let before =
                std::mem::replace(&mut world.resource_mut::<Prefs>().language, tag.map(str::to_owned));
            if before.as_deref() != tag {
                language::set_loading(true);
            }
            world.get_resource_or_insert_with(|| Choosing(before));
        })
    };
    let footer = if language::is_loading() {
        text(t!("language-loading"), SMALL).bold().centered()
    } else {
        text(t!("language-by-model"), 12.0).muted()
    };
    grid(language::OFFERED, prefs.language.as_deref(), t!("language-of-device"), choose)
        .child(footer.style(|node| node.min_height = px(32)))
}
