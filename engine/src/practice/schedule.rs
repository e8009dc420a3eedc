//! Boxes with fixed gaps. A right answer to a pair that is due moves it on by one box, and a wrong one back to the first.

use std::collections::BTreeSet;

use flipshift_protocol::{Day, DeckLink, DeckProgress, PairIndex, Practice, PracticeAnswer};

use super::meaning::PracticeDeck;

/// For each box, the days until a pair in it is due again.
pub const GAPS: [Day; 7] = [1, 1, 3, 7, 14, 30, 60];

/// Two places on Earth can be this many dates apart. A date that goes back further shows a wrong clock.
const TIME_ZONE_DAYS: Day = 2;

/// More can be met, but the day's practice then counts as done.
const NEW_PAIRS_A_DAY: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct PairState {
    pub in_box: u8,
    /// The day from which its gap is counted.
    since: Day,
    met_on: Day,
    /// The place of its latest answer among all of them.
    pub last_asked: usize,
}

impl PairState {
    /// A pair whose date lies in the future is due at once, or a wrong clock could put it off for years.
    pub fn due_day(&self, today: Day) -> Day {
        if self.is_ahead_of(today) { today } else { self.since + GAPS[usize::from(self.in_box)] }
    }

    pub fn is_known(&self) -> bool {
        self.in_box >= Practice::KNOWN_FROM_BOX
    }

    fn is_ahead_of(&self, day: Day) -> bool {
        self.since > day + TIME_ZONE_DAYS
    }

    fn after(self, &PracticeAnswer { day, right, .. }: &PracticeAnswer) -> Self {
        match right {
            false => Self { in_box: 0, since: day, ..self },
            true if self.is_ahead_of(day) => Self { since: day, ..self },
            true if day < self.due_day(day) => self,
            true => Self { in_box: (self.in_box + 1).min(GAPS.len() as u8 - 1), since: day, ..self },
        }
    }
}

/// Where each pair of a deck stands. The same answers give the same schedule, in whatever order they have arrived.
pub struct Schedule<'a> {
    pub(super) deck: &'a PracticeDeck,
    states: Vec<Option<PairState>>,
    days: BTreeSet<Day>,
    pub(super) last_at: u64,
    /// How many answers have been given since a new pair was last met.
    pub(super) answers_since_new: usize,
}

impl<'a> Schedule<'a> {
    /// No two of `answers` may have the same id.
    pub fn new<'b>(deck: &'a PracticeDeck, answers: impl IntoIterator<Item = &'b PracticeAnswer>) -> Self {
        let mut answers = Vec::from_iter(answers);
        answers.sort_by_key(|it| (it.at, it.id));
        let (states, last_at) = (vec![None; deck.pairs.len()], answers.last().map_or(0, |it| it.at));
        let mut schedule = Self { deck, states, days: BTreeSet::new(), last_at, answers_since_new: 0 };
        for (last_asked, answer) in answers.into_iter().enumerate() {
            schedule.days.insert(answer.day);
            let Some(pair) = deck.pair_with(answer.pair) else { continue };
            let (state, day) = (&mut schedule.states[usize::from(pair)], answer.day);
            schedule.answers_since_new = state.map_or(0, |_| schedule.answers_since_new + 1);
            let first = PairState { in_box: answer.right.into(), since: day, met_on: day, last_asked };
            *state = Some(state.map_or(first, |it| PairState { last_asked, ..it.after(answer) }));
        }
        schedule
    }

    pub(super) fn state(&self, pair: PairIndex) -> Option<PairState> {
        self.states[usize::from(pair)]
    }

    /// Lists the pairs that have been asked at least once.
    pub(super) fn met(&self) -> impl Iterator<Item = (PairIndex, PairState)> {
        (0..).zip(&self.states).filter_map(|(pair, state)| Some((pair, (*state)?)))
    }

    pub fn known(&self) -> usize {
        self.met().filter(|(_, state)| state.is_known()).count()
    }

    pub fn boxes(&self) -> Vec<Option<u8>> {
        self.deck.first_copies.iter().map(|&pair| Some(self.state(pair)?.in_box)).collect()
    }

    pub fn days(&self) -> Vec<Day> {
        self.days.iter().copied().collect()
    }

    pub fn progress(&self, link: DeckLink, title: String, today: Day) -> DeckProgress {
        let due_days = || self.met().map(|(_, state)| state.due_day(today));
        let (pairs, met) = (self.deck.distinct().count(), self.met().count());
        let due = due_days().filter(|&day| day <= today).count();
        let met_today = self.met().filter(|(_, state)| state.met_on == today).count();
        let is_done = due == 0 && (met == pairs || met_today >= NEW_PAIRS_A_DAY);
        // New pairs are waiting tomorrow, even if no old one is.
        let new_day = self.days.range(..=today).next_back().filter(|_| met < pairs).map(|last| last + 1);
        let next_day = due_days().chain(new_day).min();
        DeckProgress { link, title, pairs, met, known: self.known(), due, next_day, is_done }
    }
}
