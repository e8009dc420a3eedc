//! A simulated learner who forgets. It checks the schedule, and says nothing about how people learn.

use flipshift_engine::practice::{GAPS, MAX_PAIRS_IN_A_ROUND};

use super::*;

/// The chance of recalling a pair halves in this many days. A right answer on a later day makes that longer.
#[derive(Clone, Copy)]
struct Trace {
    half_life: f64,
    last_asked: Day,
}

struct Learner {
    log: Log,
    traces: Vec<Option<Trace>>,
    rng: Rng,
    /// The most days that a pair has waited to be asked again.
    longest_wait: Day,
}

impl Learner {
    fn new(pairs: usize, seed: u64) -> Self {
        Self { log: Log::new(), traces: vec![None; pairs], rng: Rng::with_seed(seed), longest_wait: 0 }
    }

    /// One pair in fifty is never learnt, and can only be guessed.
    fn round(&mut self, deck: &PracticeDeck, day: Day) {
        let Self { log, traces, rng, longest_wait } = self;
        let round = log.round(deck, day, |pair| {
            let trace = traces[usize::from(pair)].get_or_insert(Trace { half_life: 6.0, last_asked: day });
            let waited = day - trace.last_asked;
            let recalls = pair % 50 != 49 && rng.f64() < 0.5_f64.powf(waited as f64 / trace.half_life);
            let half_life = trace.half_life
                * if waited == 0 {
                    1.0
                } else if recalls {
                    3.5
                } else {
                    1.2
                };
            (*trace, *longest_wait) = (Trace { half_life, last_asked: day }, waited.max(*longest_wait));
            recalls || rng.u8(..4) == 0
        });
        assert!((1..=MAX_PAIRS_IN_A_ROUND).contains(&round.questions.len()), "on day {day}");
    }

    /// Practises until the day's work is done, or for `most` rounds.
    fn visit(&mut self, deck: &PracticeDeck, day: Day, most: usize) {
        for _ in 0..most {
            if self.log.progress(deck, day).is_done {
                break;
            }
            self.round(deck, day);
        }
    }
}

#[test]
fn with_a_thousand_pairs_each_comes_round_again_and_a_round_stays_short_after_a_month_away() {
    let (deck, mut learner) = (words(1000), Learner::new(1000, 1));
    let (away, end) = (DAY + 60..DAY + 90, DAY + 260);
    for day in (DAY..end).filter(|day| !away.contains(day)) {
        if day == away.end {
            assert!(learner.log.progress(&deck, day).due > 300);
        }
        learner.visit(&deck, day, 8);
    }
    let (progress, longest_gap) = (learner.log.progress(&deck, end), GAPS[GAPS.len() - 1]);
    assert!(progress.met == 1000 && progress.known > 900, "{progress:?}");
    assert!(learner.longest_wait <= longest_gap + 30, "{}", learner.longest_wait);
    assert!(learner.traces.iter().all(|it| it.unwrap().last_asked >= end - longest_gap - 30));
}

#[test]
fn someone_who_gets_everything_wrong_in_one_round_a_day_still_meets_new_pairs_and_old_ones() {
    let (deck, mut log, mut last_asked) = (words(1000), Log::new(), HashMap::new());
    for day in DAY..DAY + 300 {
        for pair in log.round(&deck, day, |_| false).pairs() {
            // All that have been met are due, and take turns.
            let waited = last_asked.insert(pair, day).map_or(0, |last| day - last);
            assert!(waited <= last_asked.len() as Day / 7 + 2, "pair {pair} waited {waited} days");
        }
    }
    assert!(last_asked.len() >= 100, "{}", last_asked.len());
}

#[test]
fn five_days_of_a_fortnight_bring_most_of_twenty_pairs_into_the_boxes_of_those_known() {
    let known = |seed| {
        let (deck, mut learner) = (words(20), Learner::new(20, seed));
        [0, 3, 6, 9, 13].into_iter().for_each(|day| learner.visit(&deck, DAY + day, 4));
        let progress = learner.log.progress(&deck, DAY + 13);
        assert_eq!((progress.met, progress.due), (20, 0));
        progress.known
    };
    let known = Vec::from_iter((0..20).map(known));
    assert!(known.iter().all(|&it| it >= 14), "{known:?}");
}
