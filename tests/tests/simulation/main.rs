//! The real server without sockets or files, under seeded faults and on a clock that never waits.
//! `scripts/soak` runs these simulations at length.

mod challenges;
mod games;
mod link_player;
mod model;
mod random_player;
mod requests;
mod runner;
mod seats;
mod store;
