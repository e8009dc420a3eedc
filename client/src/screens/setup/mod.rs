//! The setup of a game on this device, and the picker that it shares with rooms and challenges.

mod assists;
pub mod cards;
mod company;
pub mod form;
mod here;
mod picker;
pub mod presets;
pub mod preview;
pub mod ready;
mod seating;

pub use company::bot_levels;
pub use here::start_with;
pub use picker::Picker;
pub use seating::{Occupant, Seating};

use crate::screens::prelude::*;

/// Larger boards hardly ever end with several players.
const LARGEST_SHARED_BOARD: u8 = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<picker::Expanded>()
        .init_resource::<ready::ReadyChoice>()
        .add_plugins((cards::plugin, here::plugin));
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
