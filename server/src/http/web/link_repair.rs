//! Repairs links that people have retyped, or that chat apps have cut out of a sentence.

use std::str::FromStr;

use flipshift_protocol::{DeckLink, GameId, RoomCode};

/// Gives the relative path to the server's base from `sent`, which is a path as the browser has it.
pub fn root_from(sent: &str) -> String {
    match sent.matches('/').count() {
        ..=1 => "./".into(),
        slashes => "../".repeat(slashes - 1),
    }
}

/// Gives the path from `sent` to the page that was meant. It is relative, so that it also holds under a proxy's
/// sub-path.
pub fn redirect_target(sent: &str, decoded: &str) -> Option<String> {
    let Some((folder, name)) = parse_link(decoded) else {
        let is_home = matches!(decoded.trim_matches(is_punctuation), "" | "index.html");
        return is_home.then(|| root_from(sent));
    };
    let up = |levels: usize| "../".repeat(sent.matches('/').count().saturating_sub(levels));
    let in_folder = sent.starts_with(&format!("/{folder}/"));
    Some(if in_folder { format!("{}{name}", up(2)) } else { format!("{}{folder}/{name}", up(1)) })
}

fn parse_link(path: &str) -> Option<(char, String)> {
    let mut parts = path.split('/').filter(|part| !part.is_empty());
    match (parts.next()?, parts.next()) {
        ("r" | "R", Some(code)) => Some(('r', leading::<RoomCode>(code)?.into())),
        ("c" | "C", Some(code)) => Some(('c', leading::<RoomCode>(code)?.into())),
        ("h" | "H", Some(code)) => Some(('h', leading::<RoomCode>(code)?.into())),
        ("g" | "G", Some(id)) => Some(('g', leading::<GameId>(&id.to_ascii_lowercase())?.to_string())),
        ("d" | "D", Some(link)) => Some(('d', leading::<DeckLink>(&link.to_ascii_lowercase())?.to_string())),
        (code, None) => Some(('r', code.trim_matches(is_punctuation).parse::<RoomCode>().ok()?.into())),
        _ => None,
    }
}

/// Parses what `text` begins with, before the rest of a sentence or a query that has lost its `?`.
fn leading<T: FromStr>(text: &str) -> Option<T> {
    let text = text.trim_matches(is_punctuation);
    text.parse().ok().or_else(|| text.split(|c| is_punctuation(c) && c != '-').next()?.parse().ok())
}

fn is_punctuation(c: char) -> bool {
    !c.is_ascii_alphanumeric()
}
