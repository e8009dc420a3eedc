//! Tests of the desktop client, in a real window.

mod bots;
mod challenges;
mod chat;
mod claims;
mod crashes;
mod decks;
mod history;
mod home;
mod joining;
mod languages;
mod layout;
mod lobby;
mod memory;
mod people;
mod results;
mod seats;
mod setup;
mod share;
mod shift_memory;
mod twenty48;
