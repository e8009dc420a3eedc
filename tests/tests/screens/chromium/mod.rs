//! Tests of the page in Chromium, on plain HTTP unless a test says otherwise.

mod app;
mod background;
mod challenges;
mod chat;
mod deck_page;
mod deck_saving;
mod decks;
mod editor;
mod every_screen;
mod history;
mod input;
mod journey;
mod languages;
mod layout;
mod loading;
mod looks;
mod offline;
mod offline_decks;
mod painter;
mod people;
mod ready_decks;
mod rooms;
mod sound;
mod static_site;
mod train;
