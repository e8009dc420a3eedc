//! The line that explains a game, until the player has been through what it explains.

use bevy::prelude::*;
use flipshift_protocol::{Event, Phase, Rules};

use super::toast::Toast;
use crate::{
    board::{self, Shown, Stage},
    platform::Step,
    prefs::Prefs,
    theme::palette,
    ui::{El, edit, row, text, widgets::*},
    words::games,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_game.in_set(Step::React).run_if(resource_exists::<Stage>));
}

pub fn is_due(stage: &Stage, prefs: &Prefs) -> bool {
    stage.view().you.is_some()
        && !stage.view().game.is_gentle()
        && !prefs.explained.contains(stage.view().game.rules.title())
}

pub fn view(rules: &Rules, area: Rect) -> El {
    let title = rules.title();
    let dismiss = edit(move |prefs: &mut Prefs| _ = prefs.explained.insert(title.to_owned()));
    let strip = row(8.0).at(area).pad(10.0, 0.0).round(14.0).fill(palette::SURFACE);
    strip.child(text(games::hint(rules), SMALL).grow().snug(area.height() - 4.0)).child(button(
        Tone::Plain,
        None,
        t!("got-it"),
        dismiss,
    ))
}

/// The hint goes only between games, as the board takes its space.
fn follow_game(
    mut shown: MessageReader<Shown>,
    stage: Res<Stage>,
    mut prefs: ResMut<Prefs>,
    mut has_slid: Local<bool>,
    mut commands: Commands,
) {
    let (view, is_due) = (stage.view(), is_due(&stage, &prefs));
    let is_shift = matches!(view.game.rules, Rules::Shift(_));
    for item in shown.read().filter(|_| is_due && is_shift) {
        match *item {
            Shown::Event(Event::Shifted { seat, .. }) => *has_slid |= stage.is_local(seat),
            Shown::Event(Event::Missed { seat, .. }) if stage.is_local(seat) && board::is_packed(view) => {
                commands.insert_resource(Toast::new(t!("no-gaps-yet")));
            }
            _ => {}
        }
    }
    if is_due && view.phase == Phase::Finished && (*has_slid || !is_shift) {
        prefs.explained.insert(view.game.rules.title().to_owned());
    }
}
