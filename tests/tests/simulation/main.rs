//! The real server without sockets or files, under seeded faults and on a clock that never waits.
//! `scripts/soak` runs these simulations at length.

mod challenges;
mod games;
mod guest;
mod player;
mod referee;
mod requests;
mod seats;
mod seeds;
