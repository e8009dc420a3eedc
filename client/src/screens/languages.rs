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
    app.add_systems(Update, report_failure.in_set(Step::React));
}

/// The choice goes back to what is in use, so that it can be made again.
fn report_failure(
    mut failures: MessageReader<LanguageFailed>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    if failures.read().count() > 0 {
        prefs.language = Some(language::tag());
        commands.insert_resource(Toast::new(t!("language-not-loaded")));
    }
}

pub fn opener() -> El {
    icon_button(Tone::Plain, icons::LANGUAGE, t!("language"), dialog::open(Dialog::Language))
}

/// Two to a row, after the choice of none, which is called `none`.
pub fn list(
    all: &[(&'static str, &'static str)],
    chosen: Option<&str>,
    none: String,
    choose: impl Fn(Option<&'static str>) -> Action,
) -> El {
    let one = |tag: Option<&'static str>, name: String| {
        let set = choose(tag);
        let pick = action(move |world| {
            set(world);
            dialog::close(world);
        });
        choice(&name, tag == chosen, pick)
            .style(|node| node.min_height = px(48))
            .child(text(name, BODY).bold().centered().snug(28.0))
    };
    let rows =
        all.chunks(2).map(|two| choices(two.iter().map(|&(tag, name)| one(Some(tag), name.to_owned()))));
    column(8.0).child(choices([one(None, none)])).children(rows)
}

pub fn view(prefs: &Prefs) -> El {
    let choose = |tag: Option<&'static str>| {
        action(move |world| world.resource_mut::<Prefs>().language = tag.map(str::to_owned))
    };
    list(language::OFFERED, prefs.language.as_deref(), t!("language-of-device"), choose)
        .child(text(t!("language-by-model"), 12.0).muted())
}
