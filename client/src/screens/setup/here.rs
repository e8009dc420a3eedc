//! The setup of a game on this device, alone or in any company.

use super::{
    Picker,
    company::{self, ShowsAll},
    form::{self, SetupPage},
};
use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowsAll>().screen::<PlayHere>().view(view).on_enter(enter);
}

fn enter(mut screen: ResMut<PlayHere>, mut prefs: ResMut<Prefs>, mut shows_all: ResMut<ShowsAll>) {
    shows_all.0 = false;
    // The company is set once, so that coming back here keeps what has been chosen since.
    let computers = match std::mem::replace(&mut *screen, PlayHere::AsLastTime) {
        PlayHere::AsLastTime => return,
        PlayHere::Alone => 0,
        PlayHere::AgainstComputer => 1,
    };
    (prefs.me.company, prefs.me.computers) = (Vec::new(), computers);
}

/// The action that starts the game last chosen, with this other person of the device.
pub fn start_with(slot: PlayerSlot) -> Action {
    let choose = edit(move |prefs: &mut Prefs| (prefs.me.company, prefs.me.computers) = (vec![slot], 0));
    both(choose, action(start))
}

fn start(prefs: Res<Prefs>, mut commands: Commands) {
    let (me, seating) = (&prefs.me, company::seating(&prefs));
    commands.run(connect(match seating.seats.len() {
        1 => plans::alone(&prefs),
        _ => plans::here(&prefs, &seating.game(&prefs), &me.company, vec![me.level; me.computers]),
    }));
}

fn view(prefs: Res<Prefs>, shows_all: Res<ShowsAll>, viewport: Res<Viewport>, picker: Picker) -> El {
    let seating = company::seating(&prefs);
    let game = seating.game(&prefs);
    let parts = picker.parts(&game, &seating, &|game| seating.remember(game));
    let most = *game.rules.seats().end();
    let too_many = (seating.seats.len() > most)
        .then(|| problem(t!("too-few-seats", game = games::title(&game.rules), most = most)));
    let start =
        button(Tone::Primary, Some(icons::PLAY), t!("start"), too_many.is_none().then(|| action(start)));
    let challenge = button(Tone::Plain, None, t!("challenge-a-friend"), ChallengeSetup::open());
    let buttons = [challenge, start.preferred()].map(|it| it.pad(6.0, 0.0).min_height(48.0).grow());
    let who = company::view(&prefs, shows_all.0, form::column_width(&viewport));
    SetupPage {
        title: t!("play-here"),
        columns: [column(14.0).child(who).child(parts.modes.child(parts.pitch)), parts.settings],
        changes: too_many.or(parts.changes),
        buttons: row(8.0).children(buttons),
    }
    .view(&viewport, picker.preview(&game))
}
