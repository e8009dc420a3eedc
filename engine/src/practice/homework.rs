//! What a teacher sees of pupils' answers.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use flipshift_protocol::{Day, Effort, PairIndex, PairKey, PracticeAnswer, Pupil, WrongPair};
use serde::{Deserialize, Serialize};

use super::{meaning::PracticeDeck, schedule::Schedule};
use crate::record::names::{DistinctNames, folded};

const MAX_WRONG_PAIRS: usize = 20;
const MAX_HARDEST_PAIRS: usize = 10;
const FEWEST_HARDEST_PAIRS: usize = 4;

/// All that a teacher may know of one pupil. Its JSON is part of the stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PupilReport {
    pub effort: Effort,
    /// Each pair that they have got wrong, how often, and whether they know it now.
    pub wrong: Vec<(PairKey, u32, bool)>,
}

impl PupilReport {
    /// What they had learnt before the homework's `days` counts as known. Nothing after those counts.
    pub fn new(deck: &PracticeDeck, answers: &[PracticeAnswer], days: RangeInclusive<Day>) -> Self {
        // A device whose clock is wrong would otherwise seem to have done nothing.
        let day_of =
            |it: &PracticeAnswer| it.server_day.filter(|_| !days.contains(&it.day)).unwrap_or(it.day);
        let schedule = Schedule::new(deck, answers.iter().filter(|it| day_of(it) <= *days.end()));
        let (mut practised, mut misses) = (BTreeSet::new(), BTreeMap::<PairIndex, u32>::new());
        for answer in answers.iter().filter(|it| days.contains(&day_of(it))) {
            practised.insert(day_of(answer));
            if let Some(pair) = deck.pair_with(answer.pair).filter(|_| !answer.right) {
                *misses.entry(pair).or_default() += 1;
            }
        }
        let is_known = |pair| schedule.state(pair).is_some_and(|it| it.is_known());
        let (pairs, last_day) = (deck.distinct().count(), practised.last().copied());
        Self {
            effort: Effort { days: practised.len(), known: schedule.known(), pairs, last_day },
            wrong: misses.into_iter().map(|(pair, times)| (deck.key(pair), times, is_known(pair))).collect(),
        }
    }
}

/// The number of pupils counts first, so that one pupil's wild tapping does not top the list.
pub fn wrong_pairs<'a>(
    deck: &PracticeDeck,
    reports: impl IntoIterator<Item = &'a PupilReport>,
) -> Vec<WrongPair> {
    let mut by_pair = BTreeMap::new();
    for &(key, times, is_known) in reports.into_iter().flat_map(|it| &it.wrong) {
        let Some(pair) = deck.pair_with(key) else { continue };
        let wrong = by_pair.entry(pair).or_insert(WrongPair { pair, pupils: 0, times: 0 });
        wrong.pupils += usize::from(!is_known);
        wrong.times += u64::from(times);
    }
    let mut wrong: Vec<_> = by_pair.into_values().collect();
    wrong.sort_by_key(|it| Reverse((it.pupils, it.times)));
    wrong.truncate(MAX_WRONG_PAIRS);
    wrong
}

/// The pairs for a board of those that are `wrong`. Too few of them would be no game, so others fill it up.
pub fn hardest_pairs(deck: &PracticeDeck, wrong: &[WrongPair]) -> Vec<PairIndex> {
    let apart = || deck.lookalikes.keep_apart(wrong.iter().map(|it| it.pair));
    let size =
        if wrong.is_empty() { 0 } else { apart().count().clamp(FEWEST_HARDEST_PAIRS, MAX_HARDEST_PAIRS) };
    deck.lookalikes.keep_apart(apart().chain(deck.distinct())).take(size).collect()
}

/// `pupils` are in the order of joining. Of two with the same name, the later gets a number.
pub fn in_order_of_names(mut pupils: Vec<Pupil>) -> Vec<Pupil> {
    let mut names = DistinctNames::kept_whole();
    pupils.iter_mut().for_each(|it| it.name = names.add(&it.name));
    pupils.sort_by_cached_key(|it| folded(&it.name));
    pupils
}
