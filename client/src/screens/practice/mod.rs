//! Practice on a deck: its page, and a round of meeting pairs, playing with them and recalling them.

mod answers;
mod board;
mod homework;
mod meet;
mod page;
mod page_view;
pub mod progress;
mod recall;
mod reminders;
mod round;
mod stages;
mod status;
mod voice;

pub use status::PracticeStatus;

use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((answers::plugin, status::plugin, reminders::plugin, stages::plugin, board::plugin))
        .screen::<PracticePage>()
        .view(page::view)
        .address(|page: Res<PracticePage>| address(page.deck));
}

fn address(deck: DeckLink) -> String {
    format!("{PRACTISE}{deck}")
}
