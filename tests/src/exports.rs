//! Exports of earlier formats.

/// The tables that each format added, with their columns.
const ADDED: [(u8, &str, &str); 5] = [
    (2, "decks", "id, link, owner, listed, created_at, bytes, summary, stock, deck"),
    (2, "pictures", "deck, id, jpeg"),
    (3, "challenges", "code, owner, day, deck, seed, starts_at, closes_at, closed_at, terms"),
    (
        3,
        "entries",
        "challenge, player, number, room, streak, struck, name_struck, stage, began, changes, progress",
    ),
    (3, "uptime", "id, up_ms, seen_at"),
];

/// The same rows in the newest format, whose later tables are empty.
pub fn as_written_today(export: &str) -> String {
    let (header, tables) = export.split_once('\n').expect("an export has lines");
    let format: u8 = header.trim_matches(|c: char| !c.is_ascii_digit()).parse().expect("it has a format");
    let end = export.lines().last().expect("an export has lines");
    let empty = |(_, table, columns): &(u8, &str, &str)| {
        format!("{{\"columns\":\"{columns}\",\"table\":\"{table}\"}}\n{end}\n")
    };
    let later: String = ADDED.iter().filter(|(since, ..)| *since > format).map(empty).collect();
    format!("{{\"flipshift_export\":3}}\n{tables}{later}")
}
