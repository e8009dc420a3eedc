//! The real server, less its sockets and SQLite, against the client's real link, under seeded faults
//! and on a clock that never waits. `scripts/soak` runs it at length.

mod faults;
mod player;
mod referee;
