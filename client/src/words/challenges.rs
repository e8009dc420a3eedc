//! A challenge in words: how it stands, a result, and the line to send to a friend.

use std::time::Duration;

use flipshift_protocol::{Challenge, Settings, Standing};

use super::{counted, games, lasting, minutes};

/// Such as "Memory · 10 pairs · Par 16".
pub fn terms(game: &Settings, par: Option<u64>) -> String {
    let par = par.map(|par| format!(" · Par {par}")).unwrap_or_default();
    format!("{} · {}{par}", game.rules.title(), games::summary(game))
}

/// `now` is the time since 1970.
pub fn state(challenge: &Challenge, now: Duration) -> String {
    let left = lasting(Duration::from_secs(challenge.closes_at).saturating_sub(now));
    match challenge {
        Challenge { open: false, .. } => "It has closed.".to_owned(),
        Challenge { daily: Some(_), .. } => format!("The next deal comes in {left}."),
        Challenge { held: true, .. } => "Everyone starts together.".to_owned(),
        _ => format!("It closes in {left}."),
    }
}

pub fn turnout(challenge: &Challenge) -> String {
    match (challenge.entrants, challenge.finishers) {
        (0, _) => "Nobody has come yet".to_owned(),
        (1, 0) => "1 has come".to_owned(),
        (entrants, 0) => format!("{entrants} have come"),
        (entrants, finishers) => format!("{finishers} of {entrants} finished"),
    }
}

/// What counts for the rank: turns with cards, and points with tiles.
pub fn result(game: &Settings, row: &Standing) -> String {
    if game.rules.cards().is_some() { counted(row.turns, "turn") } else { counted(row.score, "point") }
}

/// The right end of a row of the standings.
pub fn progress(challenge: &Challenge, row: &Standing) -> String {
    match (challenge.game.rules.cards(), row.duration_ms) {
        _ if row.struck => "Struck out".to_owned(),
        _ if row.gave_up => "Gave up".to_owned(),
        (Some(_), Some(ms)) => format!("{} · {}", result(&challenge.game, row), minutes(ms)),
        _ if row.turns == 0 && !row.finished => {
            (if challenge.open { "Ready" } else { "Did not play" }).to_owned()
        }
        (Some(cards), None) => format!("{} of {} pairs", row.score, cards.pairs),
        (None, _) => result(&challenge.game, row),
    }
}

pub fn against_par(turns: u64, par: u64) -> String {
    match turns.abs_diff(par) {
        0 => "That is par.".to_owned(),
        by if turns < par => format!("That is {by} under par."),
        by => format!("That is {by} over par."),
    }
}

/// The reader's place, once they have one.
pub fn place(challenge: &Challenge) -> Option<String> {
    let own = challenge.own()?;
    if own.struck {
        return Some("Your entry was struck out.".to_owned());
    }
    let so_far = if challenge.open { " so far" } else { "" };
    Some(match (own.rank?, challenge.finishers) {
        (_, 1) if challenge.open => "You are the first to finish.".to_owned(),
        (rank, finishers) => format!("Place {rank} of {finishers}{so_far}."),
    })
}

pub fn streak(challenge: &Challenge) -> Option<String> {
    let days = challenge.daily.as_ref()?.streak;
    (days > 0).then(|| format!("Streak: {}.", counted(days.into(), "day")))
}

/// It has only totals, since the run of hits and misses would give the order away.
pub fn to_share(challenge: &Challenge, link: Option<String>) -> Option<String> {
    let own = challenge.own().filter(|own| own.finished)?;
    let (result, game) = (result(&challenge.game, own), challenge.game.rules.title());
    let par = challenge.par.map(|par| format!(" (par {par})")).unwrap_or_default();
    let boast = match &challenge.daily {
        Some(daily) => format!("Flipshift {}: {result}{par} in {}.", daily.date, minutes(own.duration_ms?)),
        None if challenge.open => format!("Beat my {result}{par} at {game}!"),
        None => format!("I made {result}{par} at {game}."),
    };
    Some([Some(boast), streak(challenge), link].into_iter().flatten().collect::<Vec<_>>().join(" "))
}
