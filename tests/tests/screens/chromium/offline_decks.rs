//! Decks with no server.
