//! Choosing a language, which takes no reading: the button is a picture, and each language goes by its own name.

use crate::{language, platform::LanguageFailed, screens::prelude::*};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (report_failure, close_once_loaded).chain().in_set(FrameStep::React));
}

/// Exists from a choice until that language has loaded, and holds the choice before it.
#[derive(Resource)]
struct PreviousChoice(Option<String>);

fn close_once_loaded(
    previous: Option<Res<PreviousChoice>>,
    open: Option<Res<OpenDialog>>,
    mut commands: Commands,
) {
    if previous.is_some() && !language::is_loading() {
        commands.remove_resource::<PreviousChoice>();
        if open.is_some_and(|open| open.is(view)) {
            commands.run(dialog::close());
        }
    }
}

/// The choice goes back to what is in use, so that it can be made again.
fn report_failure(
    mut failures: MessageReader<LanguageFailed>,
    previous: Option<Res<PreviousChoice>>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    if failures.read().count() > 0 {
        prefs.me.language = previous.map_or_else(|| Some(language::tag()), |before| before.0.clone());
        commands.remove_resource::<PreviousChoice>();
        commands.toast(t!("language-not-loaded"));
    }
}

pub fn opener() -> El {
    icon_button(Tone::Plain, icons::LANGUAGE, t!("language"), dialog::open(view))
}

/// Languages in two columns, after a choice of no language that is labelled `none`.
pub fn grid(
    all: &[(&'static str, &'static str)],
    chosen: Option<&str>,
    none: String,
    choose: impl Fn(Option<&'static str>) -> Action,
) -> El {
    let one = |tag: Option<&'static str>, name: String| {
        let label = frame::choice_label(&name, BODY, 28.0);
        choice(name, tag == chosen, choose(tag)).min_height(48.0).child(label)
    };
    let rows =
        all.chunks(2).map(|two| choices(two.iter().map(|&(tag, name)| one(Some(tag), name.to_owned()))));
    column(8.0).child(choices([one(None, none)])).children(rows)
}

fn choose(tag: Option<&'static str>) -> Action {
    action(move |mut prefs: ResMut<Prefs>, previous: Option<Res<PreviousChoice>>, mut commands: Commands| {
        let before = std::mem::replace(&mut prefs.me.language, tag.map(str::to_owned));
        if before.as_deref() != tag {
            language::set_loading(true);
        }
        if previous.is_none() {
            commands.insert_resource(PreviousChoice(before));
        }
    })
}

pub fn view(prefs: Res<Prefs>) -> (String, El) {
    let footer = if language::is_loading() {
        text(t!("language-loading"), SMALL).bold().centered()
    } else {
        text(t!("language-by-model"), 12.0).muted()
    };
    let list = grid(language::OFFERED, prefs.me.language.as_deref(), t!("language-of-device"), choose);
    (t!("language"), list.child(footer.min_height(32.0)))
}
