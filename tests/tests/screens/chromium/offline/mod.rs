//! Play that needs no server.

mod worker;
