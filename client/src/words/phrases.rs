//! Lists, counts, times and directions.

use std::time::Duration;

use flipshift_protocol::Direction;

/// "Ada", "Ada and Bo", "Ada, Bo and Cy".
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match &names.into_iter().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as "2:05".
pub fn minutes(milliseconds: u64) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

pub fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|&(seconds, _)| age.as_secs() >= seconds);
    unit.map_or("just now".to_owned(), |(seconds, name)| {
        format!("{} ago", counted(age.as_secs() / seconds, name))
    })
}

/// To the nearest day, hour or minute, such as "3 hours".
pub fn lasting(time: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour")];
    let (seconds, name) = units
        .into_iter()
        .find(|&(seconds, _)| time.as_secs().saturating_add(30) >= seconds)
        .unwrap_or((60, "minute"));
    counted((time.as_secs().saturating_add(seconds / 2) / seconds).max(1), name)
}

pub fn direction(dir: Direction) -> &'static str {
    match dir {
        Direction::Left => "left",
        Direction::Right => "right",
        Direction::Up => "up",
        Direction::Down => "down",
    }
}
