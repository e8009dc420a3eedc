//! The tables that both stores have, as rows of plain cells.

use std::ops::RangeInclusive;

use Kind::{Bytes, Number, Text};

use crate::store::FORMAT;

#[derive(Clone, Copy)]
pub enum Kind {
    Bytes,
    Number,
    Text,
}

pub enum Cell {
    Bytes(Vec<u8>),
    Number(Option<i64>),
    Text(Option<String>),
}

pub struct Table {
    /// The formats that have it with these columns.
    formats: RangeInclusive<u64>,
    pub name: &'static str,
    pub columns: &'static str,
    pub kinds: &'static [Kind],
    /// Rows are in this order, so that the same contents always make the same file.
    key: &'static str,
}

impl Table {
    const fn new(
        formats: RangeInclusive<u64>,
        name: &'static str,
        columns: &'static str,
        kinds: &'static [Kind],
        key: &'static str,
    ) -> Self {
        Self { formats, name, columns, kinds, key }
    }

    pub fn of_format(format: u64) -> impl Iterator<Item = &'static Self> {
        TABLES.iter().filter(move |table| table.formats.contains(&format))
    }

    pub fn select_from(&self, source: &str) -> String {
        format!("SELECT {} FROM {source} ORDER BY {}", self.columns, self.key)
    }

    /// The table and the columns that an import fills with its rows.
    pub fn destination(&self) -> String {
        match (self.name, self.formats.contains(&FORMAT)) {
            ("decks", false) => "old_decks".into(),
            ("pictures", false) => "pictures".into(),
            (name, _) => format!("{name} ({})", self.columns),
        }
    }
}

static TABLES: [Table; 20] = [
    Table::new(1..=FORMAT, "players", "token_hash, id, created_at", &[Bytes, Bytes, Number], "token_hash"),
    Table::new(1..=3, "rooms", "code, record, started, visited_at", &[Text, Text, Number, Number], "code"),
    Table::new(
        4..=FORMAT,
        "rooms",
        "code, record, started, visited_at, game, deck",
        &[Text, Text, Number, Number, Text, Text],
        "code",
    ),
    Table::new(
        1..=3,
        "games",
        "id, rules_version, settings, players, first_mover, seed, started_at, finished_at, result",
        &[Bytes, Number, Text, Text, Number, Bytes, Number, Number, Text],
        "id",
    ),
    Table::new(
        4..=FORMAT,
        "games",
        "id, rules_version, settings, players, first_mover, seed, started_at, finished_at, result, deck",
        &[Bytes, Number, Text, Text, Number, Bytes, Number, Number, Text, Text],
        "id",
    ),
    Table::new(
        1..=FORMAT,
        "actions",
        "game, number, at_ms, action",
        &[Bytes, Number, Number, Text],
        "game, number",
    ),
    Table::new(
        1..=FORMAT,
        "history",
        "player, number, game, seat",
        &[Bytes, Number, Bytes, Number],
        "player, number",
    ),
    Table::new(
        1..=FORMAT,
        "rivals",
        "player, rival, name, won, lost, tied",
        &[Bytes, Bytes, Text, Number, Number, Number],
        "player, rival",
    ),
    Table::new(
        1..=FORMAT,
        "bests",
        "player, league, game, score, turns, duration_ms",
        &[Bytes, Text, Bytes, Number, Number, Number],
        "player, league",
    ),
    Table::new(
        2..=3,
        "decks",
        "id, link, owner, listed, created_at, bytes, summary, stock, deck",
        &[Bytes, Bytes, Bytes, Number, Number, Number, Text, Text, Text],
        "id",
    ),
    Table::new(
        4..=FORMAT,
        "decks",
        "link, latest, owner, address, saved_at, bytes, summary, stock",
        &[Text, Text, Bytes, Number, Number, Number, Text, Text],
        "link",
    ),
    Table::new(
        4..=FORMAT,
        "deck_versions",
        "id, link, draft, state, bytes, deck",
        &[Text, Text, Text, Number, Number, Text],
        "id",
    ),
    Table::new(4..=FORMAT, "deck_pictures", "link, picture, owner", &[Text, Bytes, Bytes], "link, picture"),
    Table::new(2..=3, "pictures", "deck, id, jpeg", &[Bytes; 3], "deck, id"),
    Table::new(4..=FORMAT, "pictures", "owner, id, jpeg", &[Bytes; 3], "owner, id"),
    Table::new(
        3..=3,
        "challenges",
        "code, owner, day, deck, seed, starts_at, closes_at, closed_at, terms",
        &[Text, Bytes, Number, Text, Bytes, Number, Number, Number, Text],
        "code",
    ),
    Table::new(
        4..=FORMAT,
        "challenges",
        "code, owner, day, deck, seed, starts_at, closes_at, closed_at, terms, open_ms, request, closed_up_ms",
        &[Text, Bytes, Number, Text, Bytes, Number, Number, Number, Text, Number, Text, Number],
        "code",
    ),
    Table::new(
        3..=3,
        "entries",
        "challenge, player, number, room, streak, struck, name_struck, stage, began, changes, progress",
        &[Text, Bytes, Number, Text, Number, Number, Number, Number, Number, Number, Text],
        "challenge, number",
    ),
    Table::new(
        4..=FORMAT,
        "entries",
        "challenge, player, number, room, streak, struck, name_struck, stage, began, changes, progress, named_at",
        &[Text, Bytes, Number, Text, Number, Number, Number, Number, Number, Number, Text, Number],
        "challenge, number",
    ),
    Table::new(3..=FORMAT, "uptime", "id, up_ms, seen_at", &[Number; 3], "id"),
];
