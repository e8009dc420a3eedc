//! Tests of the desktop client, in a real window.

mod bots;
mod challenges;
mod chat;
mod claims;
mod crashes;
mod decks;
mod games;
mod history;
mod home;
mod joining;
mod languages;
mod layout;
mod lobby;
mod people;
mod practice;
mod results;
mod seats;
mod setup;
mod share;
mod sound;
