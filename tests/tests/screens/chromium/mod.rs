//! Tests of the page in Chromium, on plain HTTP unless a test says otherwise.

mod app;
mod background;
mod challenges;
mod chat;
mod decks;
mod every_screen;
mod history;
mod input;
mod journey;
mod languages;
mod layout;
mod loading;
mod looks;
mod offline;
mod painter;
mod people;
mod practice;
mod rooms;
mod static_site;
mod train;
