//! How Flipshift looks and sounds. Everything is embedded, except for the fonts for other scripts.

pub mod avatars;
mod card_back;
pub mod card_flip;
mod clip_face;
mod faces;
pub mod fonts;
pub mod icons;
mod look;
mod lookalikes;
mod memo;
pub mod palette;
mod photo;
mod picture_cache;
mod pictures;
mod sounds;
mod svg;
pub mod table;
pub mod text_layout;

pub use avatars::Portrait;
use bevy::prelude::*;
pub use clip_face::clip_face;
pub use faces::{FaceSet, ThemeCards};
pub use look::Look;
pub use photo::Photo;
pub use picture_cache::{PictureCache, PictureNode, texture};
pub use pictures::Picture;
pub use sounds::Sound;
pub use table::card_back;
pub use text_layout::CardText;

pub fn plugin(app: &mut App) {
    app.init_resource::<Look>();
    app.insert_resource(ClearColor(palette::table())).init_resource::<PictureCache>().add_message::<Sound>();
    app.add_systems(PostUpdate, picture_cache::show_pictures.before(bevy::ui::UiSystems::Prepare));
}
