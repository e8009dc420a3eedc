//! Lists, times and directions, and sentences side by side.

use std::time::Duration;

use flipshift_protocol::{Day, Direction, FORMER_PLAYER, ListedHomework};

use crate::platform;

/// A player's name as it is shown. A server names someone who has been erased in English.
pub fn player(name: &str) -> String {
    if name == FORMER_PLAYER { t!("former-player") } else { name.to_owned() }
}

/// "Ada", "Ada and Bo", "Ada, Bo and Cy".
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names: Vec<String> = names.into_iter().map(player).collect();
    let last = names.pop().unwrap_or_default();
    match names.into_iter().reduce(|first, second| t!("list-middle", first = first, second = second)) {
        Some(first) => t!("list-end", first = first, second = last),
        None => last,
    }
}

/// Adds the full stop to a sentence that is also used without one.
pub fn sentence(text: String) -> String {
    t!("sentence", text = text)
}

pub fn sentences<S: Into<Option<String>>>(all: impl IntoIterator<Item = S>) -> String {
    let all = all.into_iter().filter_map(Into::into);
    all.reduce(|first, second| t!("sentences", first = first, second = second)).unwrap_or_default()
}

pub fn labelled(label: impl Into<String>, value: impl Into<String>) -> String {
    t!("labelled", label = label.into(), value = value.into())
}

/// Joins separate facts into one line.
pub fn tags<S: Into<Option<String>>>(all: impl IntoIterator<Item = S>) -> String {
    all.into_iter().filter_map(Into::into).collect::<Vec<_>>().join(" · ")
}

/// Such as "2:05".
pub fn minutes(milliseconds: u64) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

/// Each unit's length in seconds, and its selector in messages.
const UNITS: [(u64, &str); 3] = [(86_400, "day"), (3600, "hour"), (60, "minute")];

pub fn ago(age: Duration) -> String {
    match UNITS.into_iter().find(|&(seconds, _)| age.as_secs() >= seconds) {
        Some((seconds, unit)) => t!("ago", unit = unit, count = age.as_secs() / seconds),
        None => t!("just-now"),
    }
}

/// Rounds to the nearest day, hour or minute, and gives the count and the unit.
pub fn lasting(time: Duration) -> (u64, &'static str) {
    let fits = |&(seconds, _): &(u64, _)| time.as_secs().saturating_add(30) >= seconds;
    let (seconds, unit) = UNITS.into_iter().find(fits).unwrap_or(UNITS[2]);
    ((time.as_secs().saturating_add(seconds / 2) / seconds).max(1), unit)
}

/// Words a date such as 2026-03-09. Any other text gives `None`.
pub fn date(iso: &str) -> Option<String> {
    let parts: Vec<u16> = iso.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [year, month, day] = parts[..] else { return None };
    Some(t!("date", year = year, month = month, day = day))
}

pub fn day(day: Day) -> String {
    date(&platform::iso_date(day)).unwrap_or_default()
}

pub fn homework_term(homework: &ListedHomework) -> String {
    match platform::today() <= homework.until {
        true => t!("homework-until", date = day(homework.until)),
        false => t!("homework-ended", date = day(homework.until)),
    }
}

/// The selector by which a message picks its wording.
pub fn direction(dir: Direction) -> &'static str {
    match dir {
        Direction::Left => "left",
        Direction::Right => "right",
        Direction::Up => "up",
        Direction::Down => "down",
    }
}
