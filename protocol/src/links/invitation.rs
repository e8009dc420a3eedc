//! Finds the invitation, or the link to a replay, a deck, a challenge or homework, in whatever a player typed or pasted.

use std::str::FromStr;

use crate::{DeckCode, DeckLink, GameId, PairingCode, Problem, RoomCode, ServerUrl, narrow};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// A bare code names no server.
    pub server: Option<ServerUrl>,
    pub room: RoomCode,
}

impl FromStr for Invitation {
    type Err = Problem;

    /// Accepts a link, `host:port/CODE` or a bare code, alone or inside a sentence.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = &narrowed(text);
        // A message may hold other links too, and the invitation is the one with `/r/`.
        let (mut links, others): (Vec<&str>, Vec<_>) =
            words(text).filter_map(as_link).partition(|link| link.contains("/r/"));
        links.extend(others);
        // If none is an invitation, the first one says why.
        if let Some(first) = links.first() {
            return links.iter().find_map(|link| from_link(link).ok()).map_or_else(|| from_link(first), Ok);
        }
        let room = match strip_punctuation(text).parse() {
            Ok(room) => room,
            Err(_) if words(text).next().is_none() => return Err(Problem::NoInvitation),
            Err(cause) => words(text).filter_map(code_in_sentence).max().ok_or(cause)?.1,
        };
        Ok(Self { server: None, room })
    }
}

/// Finds the link to a finished game's replay, alone or inside a sentence.
pub fn find_replay_link(text: &str) -> Option<(ServerUrl, GameId)> {
    find_link(text, "/g/")
}

/// Finds the link that shares a deck, alone or inside a sentence.
pub fn find_deck_link(text: &str) -> Option<(ServerUrl, DeckLink)> {
    find_link(text, "/d/")
}

/// Finds a deck's code, however it is typed, or with its dashes inside a sentence. A room's code with a word before
/// it can be as long, and comes first.
pub fn find_deck_code(text: &str) -> Option<DeckCode> {
    let text = &narrowed(text);
    let in_groups = |word: &str| {
        let word = strip_punctuation(word.rsplit(':').next()?);
        word.parse().ok().filter(|_| word.split('-').all(|group| group.len() == 4))
    };
    let alone = || strip_punctuation(text).parse().ok().filter(|_| text.parse::<Invitation>().is_err());
    words(text).find_map(in_groups).or_else(alone)
}

/// Finds the link to a challenge, alone or inside a sentence.
pub fn find_challenge_link(text: &str) -> Option<(ServerUrl, RoomCode)> {
    find_link(text, "/c/")
}

/// Finds the link to homework, alone or inside a sentence.
pub fn find_homework_link(text: &str) -> Option<(ServerUrl, RoomCode)> {
    find_link(text, "/h/")
}

/// The link that brings a player to another device. Its code comes after the `#`, so that no server logs it.
pub fn pairing_link(server: &ServerUrl, code: PairingCode) -> String {
    format!("{server}/#pair={}", code.to_token().expose())
}

/// Finds a [`pairing_link`], alone or inside a sentence.
pub fn find_pairing_link(text: &str) -> Option<(ServerUrl, PairingCode)> {
    let read = |link: &str| {
        let (server, code) = link.rsplit_once("#pair=")?;
        Some((trim_link(server).parse().ok()?, trim_link(code).parse().ok()?))
    };
    words(&narrowed(text)).filter_map(as_link).find_map(read)
}

fn find_link<T: FromStr>(text: &str, folder: &str) -> Option<(ServerUrl, T)> {
    let read = |link: &str| {
        let (server, name) = trim_link(link).rsplit_once(folder)?;
        Some((server.parse().ok()?, name.parse().ok()?))
    };
    words(&narrowed(text)).filter_map(as_link).find_map(read)
}

/// Turns full-width letters and digits into ASCII. Full-width punctuation stays, and ends a word, unless the link
/// itself was typed in full width.
fn narrowed(text: &str) -> String {
    let has_wide_link = text.contains('／');
    let is_wanted = |c: char| c.is_alphanumeric() || c == '－' || has_wide_link && "：／．＿".contains(c);
    text.chars().map(|c| if is_wanted(c) { narrow(c) } else { c }).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_word).filter(|word| !word.is_empty())
}

/// Spaces, and the quotes and brackets that messages put around a link. No link that a server makes
/// holds anything but ASCII, so the punctuation of every other script ends a word too.
fn ends_word(c: char) -> bool {
    c.is_whitespace()
        || "<>()\"'`|*,".contains(c)
        || !c.is_ascii() && !c.is_alphanumeric() && !('\u{2010}'..='\u{2015}').contains(&c)
}

fn strip_punctuation(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// The part of `word` from which a link starts, if it looks like one.
fn as_link(word: &str) -> Option<&str> {
    let lower = word.to_ascii_lowercase();
    let scheme =
        ["https://", "http://", "wss://", "ws://"].iter().filter_map(|scheme| lower.find(scheme)).min();
    if let Some(start) = scheme {
        return Some(&word[start..]);
    }
    let (host, path) = word.split_once('/').unwrap_or((word, ""));
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let named = host.contains(['.', ':']) || lower.starts_with("localhost/") || path.starts_with("r/");
    (!host.is_empty() && !path.is_empty() && named || has_port && host.contains('.')).then_some(word)
}

/// Cuts off a query that a chat app has added, and any words that follow with no space, as in Chinese.
fn trim_link(link: &str) -> &str {
    let link = link.split(['?', '#']).next().unwrap_or(link);
    link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
}

fn from_link(link: &str) -> Result<Invitation, Problem> {
    let halves = trim_link(link).rsplit_once('/').filter(|(base, _)| !base.ends_with('/'));
    let (base, code) = halves.ok_or(Problem::LinkWithoutRoom)?;
    let (base, room) = match base.strip_suffix("/r").or_else(|| base.strip_suffix("/R")) {
        Some(base) => (base, code.parse()?),
        None => (base, code.parse().map_err(|_| Problem::LinkWithoutRoom)?),
    };
    Ok(Invitation { server: Some(base.parse()?), room })
}

/// Ordinary words can spell a code, so inside a sentence a code needs a digit or capitals. One with a digit ranks higher.
fn code_in_sentence(word: &str) -> Option<(bool, RoomCode)> {
    let word = strip_punctuation(word.rsplit([':', '/']).next()?);
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    let stands_out = has_digit || !word.contains(char::is_lowercase);
    word.parse().ok().filter(|_| stands_out).map(|room| (has_digit, room))
}
