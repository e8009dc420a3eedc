//! Chooses the pairs of the next round.

use fastrand::Rng;
use flipshift_protocol::{Day, PairIndex, PracticeAnswer, Round};

use super::{questions, schedule::Schedule};
use crate::context::Entropy;

/// A round with this many takes about three minutes, however many are due.
pub const MAX_PAIRS_IN_A_ROUND: usize = 8;
const MAX_NEW_PAIRS: usize = 6;
/// A smaller round is filled up with pairs that are not due.
const FEWEST_PAIRS: usize = 4;
/// After this many answers with no new pair, one comes before all that are due. So a backlog starves none.
const MAX_ANSWERS_WITHOUT_NEW: usize = 2 * MAX_PAIRS_IN_A_ROUND;

/// `now` is in milliseconds since 1970.
pub fn next_round(schedule: &Schedule, today: Day, now: u64, entropy: &dyn Entropy) -> Round {
    let (mut pairs, mut rng) = (choose(schedule, today), Rng::with_seed(entropy.number() as u64));
    let (deck, first_at) = (schedule.deck, now.max(schedule.last_at.saturating_add(1)));
    let new = pairs.iter().copied().filter(|&pair| schedule.state(pair).is_none()).collect();
    rng.shuffle(&mut pairs);
    let ask = |(place, pair): (u64, PairIndex)| {
        let answer = PracticeAnswer {
            id: entropy.number() as u64 & PracticeAnswer::MAX_NUMBER,
            pair: deck.key(pair),
            at: first_at.saturating_add(place).min(PracticeAnswer::MAX_NUMBER),
            day: today,
            right: false,
            server_day: None,
        };
        questions::ask(schedule, pair, &pairs, answer, &mut rng)
    };
    let questions = (0..).zip(pairs.iter().copied()).map(ask).collect();
    Round { deck: deck.id, new, questions }
}

/// The pairs that have waited longest come first, so each comes round again.
fn choose(schedule: &Schedule, today: Day) -> Vec<PairIndex> {
    let (mut due, mut others): (Vec<_>, Vec<_>) =
        schedule.met().partition(|(_, it)| it.due_day(today) <= today);
    due.sort_by_key(|(_, it)| (it.due_day(today), it.last_asked));
    others.sort_by_key(|(_, it)| it.last_asked);
    let unmet = || schedule.deck.distinct().filter(|&pair| schedule.state(pair).is_none());
    let overdue_new = unmet().take((schedule.answers_since_new >= MAX_ANSWERS_WITHOUT_NEW).into());
    let wanted = overdue_new.chain(due.iter().map(|it| it.0)).chain(unmet());

    let lookalikes = &schedule.deck.lookalikes;
    let mut chosen: Vec<_> = lookalikes.keep_apart(wanted).take(MAX_PAIRS_IN_A_ROUND).collect();
    let old = chosen.iter().filter(|&&pair| schedule.state(pair).is_some()).count();
    chosen.truncate(old + MAX_NEW_PAIRS);
    let size = if chosen.is_empty() { MAX_PAIRS_IN_A_ROUND } else { chosen.len().max(FEWEST_PAIRS) };
    lookalikes.keep_apart(chosen.into_iter().chain(others.iter().map(|it| it.0))).take(size).collect()
}
