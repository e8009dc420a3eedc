//! Ranks a challenge's entries, and says which rows each reader gets.

use std::{cmp::Reverse, collections::HashMap};

use flipshift_protocol::{Challenge, Face, MissCount, Settings, Standing};

use crate::record::names::DistinctNames;
use crate::record::{Entry, EntryStage, PlayerId, Progress};

/// Every entry, in the order that it is shown.
#[derive(Debug, Default, PartialEq)]
pub struct Standings {
    /// Rows that are struck out come last.
    rows: Vec<Standing>,
    places: HashMap<PlayerId, usize>,
    entrants: usize,
    missed: Vec<MissCount>,
}

/// How much of the standings one reader may see.
#[derive(Clone, Copy)]
pub struct StandingsAccess {
    /// The reader gets their own row, wherever it stands.
    pub player: PlayerId,
    /// The reader gets every row, and the missed pairs.
    pub sees_all: bool,
    /// The reader gets the names of others.
    pub sees_names: bool,
}

impl Standings {
    /// Ranks `entries`, which are in the order of their numbers.
    pub fn of(entries: &[Entry], settings: &Settings, open: bool) -> Self {
        // Whoever had a name first keeps it, and the others get a number.
        let (mut names, mut by_name_taken) = (DistinctNames::default(), Vec::from_iter(entries));
        by_name_taken.sort_by_key(|entry| entry.named_at);
        let mut rows: Vec<_> =
            by_name_taken.into_iter().map(|it| (it.player, row(it, settings, open, &mut names))).collect();
        let has_cards = settings.rules.cards().is_some();
        // Among finishers with cards the scores are equal, and among those with tiles nothing else counts.
        let merit = |row: &Standing| (Reverse(row.score), has_cards.then_some((row.turns, row.duration_ms)));
        // The others move only when they score, so that a row stays put for long enough to be found.
        let place = |row: &Standing| {
            if row.finished { (merit(row), false) } else { ((Reverse(row.score), None), row.turns == 0) }
        };
        rows.sort_by_key(|(_, row)| (row.struck, !row.finished, row.gave_up, place(row), row.entrant));
        let mut ahead = None;
        for (place, (_, row)) in (1..).zip(&mut rows).filter(|(_, (_, row))| row.finished && !row.struck) {
            let rank = ahead.filter(|&(_, theirs)| theirs == merit(row)).map_or(place, |(rank, _)| rank);
            (ahead, row.rank) = (Some((rank, merit(row))), Some(rank));
        }
        let places = rows.iter().enumerate().map(|(place, &(player, _))| (player, place)).collect();
        let counted = entries.iter().filter(|entry| !entry.struck);
        Self {
            rows: rows.into_iter().map(|(_, row)| row).collect(),
            places,
            entrants: counted.clone().count(),
            missed: most_missed(counted),
        }
    }

    /// The rows that are not struck out.
    pub fn counted(&self) -> &[Standing] {
        &self.rows[..self.entrants]
    }

    /// Fills in what `access` allows.
    pub fn show(&self, challenge: &mut Challenge, access: StandingsAccess) {
        let shown = if access.sees_all { self.rows.len() } else { self.entrants.min(Challenge::ROWS_SHOWN) };
        let own = self.places.get(&access.player).copied();
        let as_read = |place: usize| {
            let mut row = self.rows[place].clone();
            row.you = Some(place) == own;
            if !access.sees_names && !row.you {
                (row.name, row.picture, row.nameless) = (nameless(&row), None, true);
            }
            row
        };
        challenge.standings = (0..shown).chain(own.filter(|&own| own >= shown)).map(as_read).collect();
        challenge.entrants = self.entrants;
        challenge.finishers = self.rows.partition_point(|row| row.rank.is_some());
        if access.sees_all {
            challenge.missed.clone_from(&self.missed);
        }
    }
}

/// How an entry has done, with no name or rank.
pub fn result_of(entry: &Entry, settings: &Settings, open: bool) -> Standing {
    let Progress { stage, turns, score, duration_ms, .. } = entry.progress;
    // A room that sleeps does not see its minutes end. With tiles, the score also stands at the close.
    let allowed_ms = settings.time_allowed().map(|time| time.as_millis() as u64);
    let timed = allowed_ms.zip(entry.ran_ms);
    let is_out_of_time = timed.is_some_and(|(allowed, ran)| ran >= allowed);
    let Entry { number: entrant, struck, name_struck, .. } = *entry;
    let mut row = Standing { entrant, turns, score, struck, name_struck, ..Standing::default() };
    (row.finished, row.duration_ms) = match (stage, timed) {
        (EntryStage::Finished, _) => (true, duration_ms),
        (EntryStage::Playing, Some((limit, ran))) if is_out_of_time || !open => (true, Some(ran.min(limit))),
        _ => (false, None),
    };
    row.cut_off = stage == EntryStage::Playing && !open && !is_out_of_time;
    row.gave_up = stage == EntryStage::GaveUp;
    row
}

fn row(entry: &Entry, settings: &Settings, open: bool, names: &mut DistinctNames) -> Standing {
    let mut row = result_of(entry, settings, open);
    // Every name is added, so that striking one renames no other.
    let (name, picture) = (names.add(&entry.progress.name), entry.progress.picture);
    (row.name, row.picture) = if entry.name_struck { (nameless(&row), None) } else { (name, picture) };
    row
}

fn nameless(row: &Standing) -> String {
    format!("Player {}", row.entrant)
}

fn most_missed<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<MissCount> {
    let mut by_face: HashMap<Face, MissCount> = HashMap::new();
    for (face, &times) in entries.flat_map(|entry| (0..=Face::MAX).zip(&entry.progress.missed)) {
        let missed = by_face.entry(face).or_insert(MissCount { face, times: 0, entrants: 0 });
        missed.times += u64::from(times);
        missed.entrants += usize::from(times > 0);
    }
    let mut missed: Vec<_> = by_face.into_values().filter(|missed| missed.times > 0).collect();
    // The number of entrants counts first, so that one entrant's wild tapping does not top the list.
    missed.sort_by_key(|it| (Reverse((it.entrants, it.times)), it.face));
    missed
}
