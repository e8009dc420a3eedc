//! Takes a person's answers, each once, and gives them to their other devices.

use flipshift_protocol::{
    AnswerLogs, Day, DeckLink, ErrorCode, PracticeAnswer, PracticeAnswers, Problem, Token,
};

use super::{Now, PracticeService, parse_name};
use crate::{limits::Quota, players::Caller};

/// A round a day makes this many in seventeen years.
pub const MAX_ANSWERS_PER_DECK: usize = 50_000;
const MAX_ANSWERS: usize = 200_000;
const MAX_DECKS: usize = 1000;

/// An upload counts against the quota as at least this many answers, because it may remake a report.
const LEAST_COST: usize = 10;

/// An answer that is dated this near to its device's own date was given by the same clock.
const SAME_CLOCK_DAYS: Day = 90;

impl PracticeService {
    /// Also deletes the answers for decks that have been deleted.
    pub async fn logs(&self, caller: Caller) -> Result<AnswerLogs, Problem> {
        let (_turn, mut decks) = (self.reads.turn(caller.requester()).await, Vec::new());
        for log in self.store()?.logs(caller.player).await? {
            match self.services.store.decks().was_deleted(log.deck.into()).await? {
                true => self.store()?.forget(caller.player, log.deck).await?,
                false => decks.push(log),
            }
        }
        Ok(AnswerLogs { decks })
    }

    pub async fn answers(&self, caller: Caller, name: &str) -> Result<PracticeAnswers, Problem> {
        let _turn = self.reads.turn(caller.requester()).await;
        let mut answers =
            self.store()?.answers(caller.player, self.link_of(parse_name(name)?).await?).await?;
        answers.sort_by_key(|it| (it.at, it.id));
        Ok(PracticeAnswers { answers, ..PracticeAnswers::default() })
    }

    /// If this fails after the answers are stored, the next reader of a report that is stale remakes it.
    pub async fn add_answers(
        &self,
        caller: Caller,
        name: &str,
        sent: PracticeAnswers,
    ) -> Result<(), Problem> {
        let PracticeAnswers { mut answers, today, key } = sent;
        if answers.len() > PracticeAnswer::MAX_AT_ONCE {
            let why = format!("One request takes at most {} answers.", PracticeAnswer::MAX_AT_ONCE);
            return Err(Problem::bad_request(ErrorCode::TooLarge, why));
        }
        check_answers(&answers)?;
        let (store, deck) = (self.store()?, self.link_of(parse_name(name)?).await?);
        let homework = self.joined(caller.player, deck).await?;
        if homework.is_empty() {
            self.require_leave(caller, key.as_ref())?;
        }
        self.services.quotas.spend_many(
            caller.address,
            Quota::Answer,
            answers.len().max(LEAST_COST) as u32,
        )?;
        self.require_space(caller, deck, answers.len()).await?;
        let now = self.now().await?;
        answers.iter_mut().for_each(|it| it.server_day = true_day(it.day, today, &now));
        store.add_answers(caller.player, deck, &answers).await?;
        self.refresh_own_reports(caller, &homework).await
    }

    /// Whoever may make a room may also set homework, and keep their own practice here.
    pub(super) fn require_leave(&self, caller: Caller, key: Option<&Token>) -> Result<(), Problem> {
        if caller.is_invited_only {
            return Err(Problem::GuestStartsNoGame);
        }
        self.services.check_create_key(caller.address, key.map(Token::expose))
    }

    async fn require_space(&self, caller: Caller, deck: DeckLink, added: usize) -> Result<(), Problem> {
        let _turn = self.reads.turn(caller.requester()).await;
        let logs = self.store()?.logs(caller.player).await?;
        let own = logs.iter().find(|log| log.deck == deck).map(|log| log.answers);
        let fits = own.map_or(logs.len() < MAX_DECKS, |own| own + added <= MAX_ANSWERS_PER_DECK)
            && logs.iter().map(|log| log.answers).sum::<usize>() + added <= MAX_ANSWERS;
        if fits { Ok(()) } else { Err(Problem::TooMuchPractice) }
    }
}

pub fn check_answers(answers: &[PracticeAnswer]) -> Result<(), Problem> {
    let Some(index) = answers.iter().position(|it| !it.is_in_range()) else { return Ok(()) };
    let why = format!("Answer {index} has a number of over 53 bits, or a day outside the years 1 to 9999.");
    Err(Problem::bad_request(ErrorCode::BadMessage, why))
}

/// Estimates the date of an answer from a device whose date is `today`. It is `None` if `day` can be believed.
fn true_day(day: Day, today: Option<Day>, now: &Now) -> Option<Day> {
    let is_wrong =
        |today: &Day| today.abs_diff(now.in_utc) > 1 && today.abs_diff(day) <= SAME_CLOCK_DAYS as u64;
    let moved = today.filter(is_wrong).map_or(day, |today| now.in_utc + (day - today));
    let estimate = if moved > now.in_utc + 1 { now.in_utc } else { moved };
    (estimate != day).then_some(estimate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_dates_of_a_wrong_clock_are_estimated() {
        let now = Now { time: 0, in_utc: 20_000, dates: 19_999..=20_001 };
        let cases = [
            ((20_001, Some(20_001)), None),
            ((19_990, Some(19_999)), None),
            ((19_990, None), None),
            // The clock is still wrong, so the days between the answers are kept.
            ((3, Some(5)), Some(19_998)),
            ((25_000, Some(25_001)), Some(19_999)),
            // It has been set right since, or has only gone wrong since.
            ((25_000, Some(20_000)), Some(20_000)),
            ((19_990, Some(Day::MIN)), None),
        ];
        for ((day, today), estimate) in cases {
            assert_eq!(true_day(day, today, &now), estimate, "{day} {today:?}");
        }
    }
}
