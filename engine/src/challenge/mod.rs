//! Challenges: one deal that many entrants play, each alone in a room of their own.

mod standings;
mod state;

pub use standings::{Standings, StandingsAccess};
pub use state::ChallengeState;
