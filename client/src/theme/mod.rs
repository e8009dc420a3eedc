//! How Flipshift looks and sounds. All but the fonts for other scripts is inside the binary.

mod faces;
pub mod fonts;
pub mod icons;
pub mod lettering;
mod memo;
pub mod palette;
mod photo;
mod pictures;
mod sounds;
pub mod turning;

use bevy::prelude::*;
pub use faces::{FaceSet, ThemeCards};
pub use lettering::CardText;
pub use photo::Photo;
pub use pictures::{Picture, Pictures, texture};
pub use sounds::Sound;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::TABLE)).init_resource::<Pictures>().add_message::<Sound>();
}
