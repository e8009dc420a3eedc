//! The screens on which a game is chosen before its room exists, and the picker that they share.

mod assists;
pub mod cards;
mod picker;
pub mod presets;
mod same_device;
mod seating;

use flipshift_protocol::Level;
pub use picker::Picker;
pub use seating::{Occupant, Seating};

use crate::screens::prelude::*;

/// Larger boards hardly ever end with several players.
const LARGEST_SHARED_BOARD: u8 = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<picker::Expanded>().add_plugins((cards::plugin, same_device::plugin));
    app.screen::<Alone>().view(alone);
    app.screen::<AgainstComputer>().view(against_computer);
}

fn alone(prefs: Res<Prefs>, picker: Picker) -> El {
    let start = connect(plans::alone(&prefs));
    picker.page(t!("play-alone"), Seating::me_with(&prefs, []), None, start)
}

fn against_computer(prefs: Res<Prefs>, picker: Picker) -> El {
    let seating = Seating::me_with(&prefs, [Occupant::Bot]);
    let start = connect(plans::against_computer(&prefs, &seating.game(&prefs)));
    picker.page(t!("play-the-computer"), seating, Some(panel().child(bot_levels(&prefs))), start)
}

pub fn bot_levels(prefs: &Prefs) -> El {
    let about = match prefs.me.level {
        Level::Easy => t!("about-easy"),
        Level::Medium => t!("about-medium"),
        Level::Hard => t!("about-hard"),
        _ => t!("about-expert"),
    };
    let levels = Level::ALL.map(|level| {
        choice(
            games::level(level),
            prefs.me.level == level,
            edit(move |prefs: &mut Prefs| prefs.me.level = level),
        )
        .pad(0.0, 11.0)
        .child(frame::choice_label(games::level(level), SMALL, TWO_NOTES))
    });
    column(8.0).child(choices(levels).gap(4.0)).child(note(about))
}

/// The action that keeps `game` for the next game.
pub fn remembering(game: Settings) -> Action {
    action(move |mut prefs: ResMut<Prefs>, session: Option<Res<RoomSession>>| {
        remember(&mut prefs, session.as_deref(), game.clone())
    })
}

pub fn remember(prefs: &mut Prefs, session: Option<&RoomSession>, game: Settings) {
    let place = cards::place(prefs, session);
    prefs.me.choose_game(game, &place);
}

/// Makes a game fit for several players.
pub fn shareable(mut game: Settings) -> Settings {
    if let Rules::Twenty48(tiles) = &mut game.rules {
        tiles.size = tiles.size.min(LARGEST_SHARED_BOARD);
    }
    game
}
