//! The rules, as specs systems in one `World` for each game.
//!
//! A [`Game`] takes one [`Action`] at a time and runs its mode's systems over it, in a fixed order.

mod action;
mod components;
mod forfeit;
mod game;
mod lookalikes;
mod memory;
mod shift_memory;
mod slide;
mod state;
mod turns;
mod twenty48;
mod version;
mod view;

use flipshift_protocol::{Rules, Seed};
use specs::World;

pub use action::{Action, TimedAction};
pub use game::{Game, Played};
pub use lookalikes::Lookalikes;
pub(crate) use lookalikes::require_deck_fits;
pub use memory::par;
pub use state::{SeatScore, Stage};
pub use version::RulesVersion;

/// Runs a mode's own systems over the action in the world's [`Step`](state::Step).
type Systems = fn(&World);

/// Lays out the board for `rules`. This is the one list of the modes, in each version of the rules.
fn set_up(world: &mut World, version: RulesVersion, rules: &Rules, seed: &Seed) -> Option<Systems> {
    match (version, rules) {
        (RulesVersion::V1, Rules::Memory(rules)) => Some(memory::set_up(world, rules, seed)),
        (RulesVersion::V1, Rules::Shift(rules)) => Some(shift_memory::set_up(world, rules, seed)),
        (RulesVersion::V1, Rules::Twenty48(rules)) => Some(twenty48::set_up(world, rules, seed)),
        (RulesVersion::V1, _) => None,
    }
}

/// Names the boards on which results alone can be compared. A chosen start, a time limit, undo, a look
/// and a team compare with nothing.
///
/// These names are part of the stored format.
pub fn league(rules: &Rules) -> Option<String> {
    let size = match rules {
        Rules::Memory(it) | Rules::Shift(it) if it.look_seconds.is_none() && !it.together => it.pairs,
        Rules::Twenty48(it) if it.start.is_none() && it.minutes.is_none() && !it.undo => it.size,
        _ => return None,
    };
    let backs = if rules.cards().is_some_and(|it| it.split) { " split" } else { "" };
    Some(format!("{} {size:02}{backs}", rules.mode()))
}
