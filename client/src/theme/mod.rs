//! How Flipshift looks and sounds. All of it is inside the binary.

mod faces;
pub mod fonts;
pub mod icons;
pub mod palette;
mod pictures;
mod sounds;

use bevy::prelude::*;
pub use faces::{Deck, FaceSet};
pub use pictures::{Picture, Pictures};
pub use sounds::Sound;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::TABLE))
        .init_resource::<fonts::Fonts>()
        .init_resource::<Pictures>()
        .add_message::<Sound>();
}
