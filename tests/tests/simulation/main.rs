//! The real server, less its sockets and SQLite, under seeded faults and on a clock that never waits. `scripts/soak` runs it at length.

mod challenges;
mod fairness;
mod faults;
mod guest;
mod player;
mod referee;
mod seeds;
mod table;
mod wishes;
