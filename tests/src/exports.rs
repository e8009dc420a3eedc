//! What an export of the first format looks like after it is imported and exported again.

use serde_json::{Value, json};

/// The tables that came after format 1, with their columns.
const ADDED: [(&str, &str); 7] = [
    ("decks", "link, latest, owner, address, saved_at, bytes, summary, stock"),
    ("deck_versions", "id, link, draft, state, bytes, deck"),
    ("deck_pictures", "link, picture, owner"),
    ("pictures", "owner, id, jpeg"),
    (
        "challenges",
        "code, owner, day, deck, seed, starts_at, closes_at, closed_at, terms, open_ms, request, closed_up_ms",
    ),
    (
        "entries",
        "challenge, player, number, room, streak, struck, name_struck, stage, began, changes, progress, named_at",
    ),
    ("uptime", "id, up_ms, seen_at"),
];

/// The rows of an export of format 1 in the newest format, whose later tables are empty.
pub fn as_written_today(export: &str) -> String {
    let parse = |json: &str| serde_json::from_str::<Value>(json).expect("an export has JSON");
    let (mut lines, mut table) = (vec![json!({"flipshift_export": 4})], String::new());
    for mut line in export.lines().skip(1).map(parse) {
        table = line["table"].as_str().map_or(table, String::from);
        match (&mut line, &*table) {
            (Value::Array(row), "rooms") => {
                let game = parse(row[1].as_str().expect("a room has a record"))["game"].take();
                row.extend([game, Value::Null]);
            }
            (Value::Array(row), "games") => row.push(Value::Null),
            (Value::Object(heading), "rooms" | "games") => {
                if let Some(Value::String(columns)) = heading.get_mut("columns") {
                    columns.push_str(if table == "rooms" { ", game, deck" } else { ", deck" });
                }
            }
            _ => {}
        }
        lines.push(line);
    }
    let end = lines.last().expect("an export has lines").clone();
    lines.extend(
        ADDED.iter().flat_map(|(table, columns)| [json!({"columns": columns, "table": table}), end.clone()]),
    );
    lines.iter().map(|line| format!("{line}\n")).collect()
}
