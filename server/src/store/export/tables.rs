//! The tables that an export holds, in each format.

use std::ops::RangeInclusive;

use crate::store::migrations::FORMAT;

#[derive(Clone, Copy)]
pub enum ColumnType {
    Bytes,
    Number,
    Text,
}

pub struct Table {
    pub name: &'static str,
    /// Rows are in this order, so that the same contents always make the same file.
    pub key: &'static str,
    /// The names of the columns, with commas between them.
    pub columns: String,
    pub types: Vec<ColumnType>,
    /// Whether the present format has another table of this name in its place.
    is_replaced: bool,
}

/// The formats that have a table, its name, its key and its columns. A column is a number unless it is marked as
/// `:bytes` or `:text`. Those after a `|` came with format 4.
#[rustfmt::skip]
const TABLES: [(RangeInclusive<u64>, &str, &str, &str); 30] = [
    (1..=3, "players", "token_hash", "token_hash:bytes id:bytes created_at"),
    (4..=FORMAT, "players", "id", "id:bytes name:text picture chosen_at claimed_at created_at"),
    (4..=FORMAT, "devices", "token_hash", "token_hash:bytes player:bytes id:bytes name:text created_at ends_at"),
    (4..=FORMAT, "recovery_keys", "player", "player:bytes key_hash:bytes device:bytes"),
    (4..=FORMAT, "erasures", "player", "player:bytes"),
    (1..=FORMAT, "rooms", "code", "code:text record:text started visited_at | game:text deck:text"),
    (1..=FORMAT, "games", "id", "id:bytes rules_version settings:text players:text first_mover seed:bytes started_at
        finished_at result:text | deck:text"),
    (1..=FORMAT, "actions", "game, number", "game:bytes number at_ms action:text"),
    (1..=FORMAT, "history", "player, number", "player:bytes number game:bytes seat"),
    (1..=FORMAT, "rivals", "player, rival", "player:bytes rival:bytes name:text won lost tied"),
    (1..=FORMAT, "bests", "player, league", "player:bytes league:text game:bytes score turns duration_ms"),
    (4..=FORMAT, "room_players", "room, player", "room:text player:bytes playing"),
    (4..=FORMAT, "game_players", "game, player", "game:bytes player:bytes challenge:text"),
    (4..=FORMAT, "friends", "player, friend", "player:bytes friend:bytes recency played_at games streak won lost tied
        together hidden room:text"),
    (4..=FORMAT, "friend_modes", "player, friend, mode", "player:bytes friend:bytes mode:text won lost tied together"),
    (4..=FORMAT, "friend_games", "player, friend, number", "player:bytes friend:bytes number game:bytes outcome:text
        score their_score"),
    (4..=FORMAT, "device_games", "commitment", "commitment:bytes game:bytes actions_hash:bytes"),
    (2..=3, "decks", "id", "id:bytes link:bytes owner:bytes listed created_at bytes summary:text stock:text deck:text"),
    (4..=FORMAT, "decks", "link", "link:text latest:text owner:bytes address saved_at bytes summary:text stock:text"),
    (4..=FORMAT, "deck_versions", "id", "id:text link:text draft:text state bytes deck:text"),
    (4..=FORMAT, "deck_media", "link, file", "link:text file:bytes owner:bytes"),
    (4..=FORMAT, "deleted_decks", "id", "id:text deleted_at"),
    (2..=3, "pictures", "deck, id", "deck:bytes id:bytes jpeg:bytes"),
    (4..=FORMAT, "media", "owner, id", "owner:bytes id:bytes content:bytes"),
    (3..=FORMAT, "challenges", "code", "code:text owner:bytes day deck:text seed:bytes starts_at closes_at closed_at
        terms:text | open_ms request:text closed_up_ms created_at last_erased erased_changes"),
    (3..=FORMAT, "entries", "challenge, number", "challenge:text player:bytes number room:text streak struck
        name_struck stage began changes progress:text | named_at"),
    (3..=FORMAT, "uptime", "id", "id up_ms seen_at"),
    (4..=FORMAT, "answers", "player, deck, id", "player:bytes deck:text id pair at_ms day is_right server_day"),
    (4..=FORMAT, "homework", "code", "code:text owner:bytes request:text title:text deck:text first_day last_day
        created_at ends_at last_number"),
    (4..=FORMAT, "pupils", "homework, player", "homework:text player:bytes number name:text joined_at version:text
        changes effort:text wrong:text"),
];

impl Table {
    pub fn of_format(format: u64) -> impl Iterator<Item = Self> {
        let tables = TABLES.into_iter().filter(move |(formats, ..)| formats.contains(&format));
        tables.map(move |(formats, name, key, columns)| {
            let words = columns.split_whitespace().take_while(|&word| word != "|" || format >= 4);
            let column = |word: &'static str| match word.split_once(':') {
                Some((name, "bytes")) => (name, ColumnType::Bytes),
                Some((name, _)) => (name, ColumnType::Text),
                None => (word, ColumnType::Number),
            };
            let (names, types): (Vec<_>, _) = words.filter(|&word| word != "|").map(column).unzip();
            Self { name, key, columns: names.join(", "), types, is_replaced: !formats.contains(&FORMAT) }
        })
    }

    /// Gives the table and the columns that an import fills with its rows.
    pub fn destination(&self) -> String {
        match (self.name, self.is_replaced) {
            (name @ ("players" | "decks"), true) => format!("old_{name}"),
            ("pictures", true) => "media".into(),
            (name, _) => format!("{name} ({})", self.columns),
        }
    }
}
