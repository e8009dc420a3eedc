//! The tables that both stores have, as rows of plain cells.

use Kind::{Bytes, Number, Text};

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
    /// The first format that has it. In an earlier one, it counts as empty.
    pub since: u64,
    pub name: &'static str,
    pub columns: &'static str,
    pub kinds: &'static [Kind],
    /// Rows are in this order, so that the same contents always make the same file.
    pub key: &'static str,
}

impl Table {
    pub fn select_from(&self, source: &str) -> String {
        format!("SELECT {} FROM {source} ORDER BY {}", self.columns, self.key)
    }
}

pub static TABLES: [Table; 12] = [
    Table {
        since: 1,
        name: "players",
        columns: "token_hash, id, created_at",
        kinds: &[Bytes, Bytes, Number],
        key: "token_hash",
    },
    Table {
        since: 1,
        name: "rooms",
        columns: "code, record, started, visited_at",
        kinds: &[Text, Text, Number, Number],
        key: "code",
    },
    Table {
        since: 1,
        name: "games",
        columns: "id, rules_version, settings, players, first_mover, seed, started_at, finished_at, result",
        kinds: &[Bytes, Number, Text, Text, Number, Bytes, Number, Number, Text],
        key: "id",
    },
    Table {
        since: 1,
        name: "actions",
        columns: "game, number, at_ms, action",
        kinds: &[Bytes, Number, Number, Text],
        key: "game, number",
    },
    Table {
        since: 1,
        name: "history",
        columns: "player, number, game, seat",
        kinds: &[Bytes, Number, Bytes, Number],
        key: "player, number",
    },
    Table {
        since: 1,
        name: "rivals",
        columns: "player, rival, name, won, lost, tied",
        kinds: &[Bytes, Bytes, Text, Number, Number, Number],
        key: "player, rival",
    },
    Table {
        since: 1,
        name: "bests",
        columns: "player, league, game, score, turns, duration_ms",
        kinds: &[Bytes, Text, Bytes, Number, Number, Number],
        key: "player, league",
    },
    Table {
        since: 2,
        name: "decks",
        columns: "id, link, owner, listed, created_at, bytes, summary, stock, deck",
        kinds: &[Bytes, Bytes, Bytes, Number, Number, Number, Text, Text, Text],
        key: "id",
    },
    Table {
        since: 2,
        name: "pictures",
        columns: "deck, id, jpeg",
        kinds: &[Bytes, Bytes, Bytes],
        key: "deck, id",
    },
    Table {
        since: 3,
        name: "challenges",
        columns: "code, owner, day, deck, seed, starts_at, closes_at, closed_at, terms",
        kinds: &[Text, Bytes, Number, Text, Bytes, Number, Number, Number, Text],
        key: "code",
    },
    Table {
        since: 3,
        name: "entries",
        columns: "challenge, player, number, room, streak, struck, name_struck, stage, began, changes, progress",
        kinds: &[Text, Bytes, Number, Text, Number, Number, Number, Number, Number, Number, Text],
        key: "challenge, number",
    },
    Table { since: 3, name: "uptime", columns: "id, up_ms, seen_at", kinds: &[Number; 3], key: "id" },
];
