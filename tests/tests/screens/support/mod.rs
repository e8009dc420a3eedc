//! Set-ups and steps that several tests share.

mod decks;
pub mod drafts;
mod friends;
pub mod journey;
mod phrases;
mod player;
mod practice;
mod proxy;
mod servers;
pub mod share;
mod sound;
mod tour;
mod ways_in;

pub use decks::*;
pub use friends::*;
pub use phrases::*;
pub use player::*;
pub use practice::*;
pub use proxy::*;
pub use servers::*;
pub use sound::*;
pub use tour::*;
pub use ways_in::*;
