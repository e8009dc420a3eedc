//! Homework: setting it, a pupil's way in, what its teacher sees, and the teacher's sheet of all results.

mod change;
pub mod list;
mod page;
mod pupil;
mod pupils;
mod setup;
mod sheet;
mod shown;
mod teacher;
mod term;

use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((change::plugin, setup::plugin, page::plugin, sheet::plugin));
}
