//! The room: its seats, chat, clocks and results.

mod chat;
mod clocks;
mod properties;
mod results;
mod seats;
