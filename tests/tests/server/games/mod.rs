//! The three games, played over sockets.

mod keys;
mod playing;
mod pointing;
mod refused_moves;
