//! A challenge in words: how it stands, a result, and the line to send to a friend.

use std::time::Duration;

use flipshift_protocol::{Challenge, Settings, Standing};

use super::{games, lasting, minutes, phrases::date, sentences, tags};

/// The server names each day's deal in English.
pub fn title(given: &str) -> String {
    const DAILY: &str = "Deal of ";
    given.strip_prefix(DAILY).and_then(date).map_or(given.to_owned(), |date| t!("deal-of", date = date))
}

pub fn entrant(row: &Standing) -> String {
    let is_nameless = row.nameless || row.name_struck;
    if is_nameless { t!("entrant-number", number = row.entrant) } else { super::player(&row.name) }
}

/// Such as "Memory · 10 pairs · Par 16".
pub fn terms(game: &Settings, par: Option<u64>) -> String {
    tags([Some(games::title(&game.rules)), Some(games::summary(game)), par.map(|par| t!("par", par = par))])
}

/// `now` is the time since 1970.
pub fn state(challenge: &Challenge, now: Duration) -> String {
    let (count, unit) = lasting(Duration::from_secs(challenge.closes_at).saturating_sub(now));
    match challenge {
        Challenge { open: false, .. } => t!("has-closed"),
        Challenge { held: true, .. } => t!("starts-together"),
        _ => t!("closes-in", unit = unit, count = count),
    }
}

pub fn needs_server() -> String {
    t!("challenge-offline")
}

/// What is said of a challenge that no server runs.
pub fn on_trust() -> String {
    t!("deal-on-trust")
}

pub fn next_deal(comes_in: Duration) -> String {
    let (count, unit) = lasting(comes_in);
    t!("next-deal-in", unit = unit, count = count)
}

pub fn turnout(challenge: &Challenge) -> String {
    match (challenge.entrants, challenge.finishers) {
        (0, _) => t!("nobody-has-come"),
        (entrants, 0) => t!("have-come", count = entrants),
        (entrants, finishers) => t!("finished-of", finished = finishers, count = entrants),
    }
}

/// What counts for the rank: turns with cards, and points with tiles.
pub fn result(game: &Settings, row: &Standing) -> String {
    let has_cards = game.rules.cards().is_some();
    if has_cards { t!("turns", turns = row.turns) } else { t!("points", points = row.score) }
}

/// The right end of a row of the standings.
pub fn progress(challenge: &Challenge, row: &Standing) -> String {
    let is_unplayed = row.turns == 0 && !row.finished && !row.cut_off;
    match (challenge.game.rules.cards(), row.duration_ms) {
        _ if row.struck => t!("struck-out"),
        _ if row.gave_up => t!("gave-up"),
        (Some(_), Some(ms)) => tags([result(&challenge.game, row), minutes(ms)]),
        _ if is_unplayed && challenge.open => t!("ready"),
        _ if is_unplayed => t!("did-not-play"),
        (Some(cards), None) => t!("pairs-found", found = row.score, pairs = cards.pairs),
        (None, _) => result(&challenge.game, row),
    }
}

/// The time of the finisher in this row, with cards, where it breaks a tie. It is as exact as it has to be to show
/// why a neighbour with the same turns has another rank.
pub fn deciding_time(challenge: &Challenge, index: usize) -> Option<String> {
    let row = challenge.standings.get(index).filter(|row| !row.struck && !row.gave_up)?;
    let ms = row.duration_ms.filter(|_| challenge.game.rules.cards().is_some())?;
    let beside = challenge.standings.iter().take(index + 2).skip(index.saturating_sub(1));
    Some(time_among(
        ms,
        &Vec::from_iter(beside.filter(|it| it.turns == row.turns).filter_map(|it| it.duration_ms)),
    ))
}

fn time_among(ms: u64, others: &[u64]) -> String {
    let looks_alike = |unit: u64| others.iter().any(|&other| other != ms && other / unit == ms / unit);
    let digits = [1000, 100, 10].into_iter().filter(|&unit| looks_alike(unit)).count();
    let fraction = format!("{:03}", ms % 1000);
    if digits == 0 {
        minutes(ms)
    } else {
        t!("time-with-fraction", time = minutes(ms), fraction = &fraction[..digits])
    }
}

pub fn against_par(turns: u64, par: u64) -> String {
    match turns.abs_diff(par) {
        0 => t!("at-par"),
        by if turns < par => t!("under-par", count = by),
        by => t!("over-par", count = by),
    }
}

/// The reader's place, once they have one.
pub fn place(challenge: &Challenge) -> Option<String> {
    let own = challenge.own()?;
    if own.struck {
        return Some(t!("entry-struck-out"));
    }
    Some(match (own.rank?, challenge.finishers) {
        (_, 1) if challenge.open => t!("first-to-finish"),
        (rank, count) if challenge.open => t!("place-so-far", rank = rank, count = count),
        (rank, count) => t!("final-place", rank = rank, count = count),
    })
}

pub fn streak(challenge: &Challenge) -> Option<String> {
    let days = challenge.daily.as_ref()?.streak;
    (days > 0).then(|| t!("streak", count = days))
}

/// The line to send to a friend. It has only totals, since the run of hits and misses would give the order away.
pub fn to_share(challenge: &Challenge, link: Option<String>) -> Option<String> {
    let own = challenge.own().filter(|own| own.finished)?;
    let (turns, points, game) = (own.turns, own.score, games::title(&challenge.game.rules));
    let boast = match (&challenge.daily, challenge.par) {
        (Some(daily), Some(par)) => {
            let time = minutes(own.duration_ms?);
            t!("boast-daily", date = date(&daily.date)?, turns = turns, par = par, time = time)
        }
        (_, Some(par)) if challenge.open => t!("boast-turns-open", turns = turns, par = par, game = game),
        (_, Some(par)) => t!("boast-turns", turns = turns, par = par, game = game),
        (_, None) if challenge.open => t!("boast-points-open", points = points, game = game),
        (_, None) => t!("boast-points", points = points, game = game),
    };
    // A link needs a space before it in any language.
    Some([sentences([Some(boast), streak(challenge)])].into_iter().chain(link).collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_times_that_differ_never_read_the_same() {
        let shown = [42_050, 43_000, 42_900, 42_010, 42_051].map(|other| time_among(42_050, &[other]));
        assert_eq!(shown, ["0:42", "0:42", "0:42.0", "0:42.05", "0:42.050"]);
    }
}
