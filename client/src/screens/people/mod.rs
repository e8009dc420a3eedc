//! The people on this device: choosing, adding, editing and removing one.

mod backup;
mod chooser;
mod editor;
mod page;
mod pictures;
mod removal;
mod switching;
pub mod tiles;

pub use editor::{add, add_dialog, edit_person};
pub use page::summary;
pub use pictures::beside_name;
pub use switching::switch_then;

use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(backup::plugin).screen::<ChoosePerson>().view(chooser::view);
    app.screen::<PersonPage>().view(page::view);
}
