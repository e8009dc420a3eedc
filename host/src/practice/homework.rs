//! Setting homework, joining it, and what its teacher can do. Knowing the code is the permission to join.

use flipshift_engine::{
    practice::{hardest_pairs, in_order_of_names, wrong_pairs},
    record::PlayerId,
};
use flipshift_protocol::{
    CardRules, Day, DeckLink, Homework, Name, NewHomework, Problem, Pupil, PupilNumber, RoomCode,
};

use super::{Now, PracticeService};
use crate::{
    challenges::{CODES_TO_TRY, checked_request, checked_title},
    limits::Quota,
    players::Caller,
    store::{HomeworkStore, PupilQuery, StoredHomework, StoredPupil},
};

impl PracticeService {
    /// A request that has been here before gives the homework that it made then.
    pub async fn set_homework(&self, caller: Caller, new: NewHomework) -> Result<Homework, Problem> {
        self.store().and(self.require_leave(caller, new.key.as_ref()))?;
        let (store, owner) = (self.homework_store()?, caller.player);
        let (title, request) =
            (checked_title(&new.title)?, new.request.as_deref().map(checked_request).transpose()?);
        let earlier = async || match request {
            Some(request) => store.find_by_request(owner, request).await,
            None => Ok(None),
        };
        if let Some(homework) = earlier().await? {
            return self.view(caller, homework).await;
        }
        let (deck, now) = (self.find(new.deck).await?, self.now().await?);
        if deck.most_pairs < *CardRules::PAIRS.start() {
            return Err(Problem::DeckTooSmallToPractise);
        }
        let until = checked_date(new.until, *now.dates.start(), &now)?;
        let from = new.today.filter(|today| now.dates.contains(today)).unwrap_or(now.in_utc).min(until);
        self.services.quotas.spend(caller.address, Quota::NewRoom)?;
        let title = title.unwrap_or(deck.title);
        for _ in 0..CODES_TO_TRY {
            let code = RoomCode::from_random(self.services.entropy.number() as u64);
            let homework = StoredHomework { code, owner, title: title.clone(), deck: deck.link, from, until };
            store.add(&homework, request).await?;
            // Another node, or another copy of the request, may have been first.
            let added = store.find(code).await?.filter(|it| *it == homework);
            if let Some(added) = added.or(earlier().await?) {
                return self.view(caller, added).await;
            }
        }
        Err(Problem::NoFreeCode)
    }

    pub async fn homework(&self, caller: Caller, code: &str) -> Result<Homework, Problem> {
        self.view(caller, self.find_homework(caller, code).await?).await
    }

    /// Joining again changes the name.
    pub async fn join_homework(&self, caller: Caller, code: &str, name: &str) -> Result<Homework, Problem> {
        let (homework, name) = (self.find_homework(caller, code).await?, Name::check_real(name)?);
        let (store, code) = (self.homework_store()?, homework.code);
        if self.own_row(code, caller.player).await?.is_none() {
            if !self.now().await?.is_open(&homework) {
                return Err(Problem::HomeworkClosed);
            }
            self.services.quotas.spend(caller.address, Quota::NewRoom)?;
        }
        store.join(code, caller.player, &name).await?;
        match self.own_row(code, caller.player).await? {
            Some(_) => self.view(caller, homework).await,
            None if store.find(code).await?.is_none() => Err(Problem::NoSuchHomework),
            None => Err(Problem::HomeworkFull { most: Homework::MAX_PUPILS }),
        }
    }

    /// A date that has passed closes it, and a later one opens it again.
    pub async fn move_homework(&self, caller: Caller, code: &str, until: Day) -> Result<Homework, Problem> {
        let homework = self.find_own_homework(caller, code).await?;
        let until = checked_date(until, homework.from, &self.now().await?)?;
        if until != homework.until {
            self.services.quotas.spend(caller.address, Quota::Record)?;
            self.homework_store()?.set_until(homework.code, until).await?;
        }
        self.view(caller, StoredHomework { until, ..homework }).await
    }

    pub async fn delete_homework(&self, caller: Caller, code: &str) -> Result<(), Problem> {
        caller.require_own_device()?;
        let homework = self.find_own_homework(caller, code).await?;
        Ok(self.homework_store()?.delete(homework.code).await?)
    }

    /// The teacher can remove anyone, and a pupil can leave. The pupil keeps their own answers either way.
    pub async fn remove_pupil(&self, caller: Caller, code: &str, number: PupilNumber) -> Result<(), Problem> {
        caller.require_own_device()?;
        let homework = self.find_homework(caller, code).await?;
        let is_own = self.own_row(homework.code, caller.player).await?.is_some_and(|it| it.number == number);
        if !is_own && homework.owner != caller.player {
            return Err(Problem::NotTeacher);
        }
        Ok(self.homework_store()?.remove_pupil(homework.code, number).await?)
    }

    pub(crate) async fn has_homework(&self, code: &str) -> bool {
        let (Ok(store), Ok(code)) = (self.homework_store(), code.parse()) else { return false };
        matches!(store.find(code).await, Ok(Some(_)))
    }

    pub(super) fn homework_store(&self) -> Result<&dyn HomeworkStore, Problem> {
        self.services.store.homework().ok_or(Problem::NoSuchHomework)
    }

    pub(super) async fn joined(
        &self,
        player: PlayerId,
        deck: DeckLink,
    ) -> Result<Vec<StoredHomework>, Problem> {
        let Ok(store) = self.homework_store() else { return Ok(Vec::new()) };
        Ok(store.joined(player, deck).await?)
    }

    async fn own_row(&self, code: RoomCode, player: PlayerId) -> Result<Option<StoredPupil>, Problem> {
        Ok(self.homework_store()?.pupils(code, PupilQuery::One(player)).await?.pop())
    }

    /// Counts a wrong code against the caller's address. One address's guessing does not lock its other players out of
    /// homework that they are part of.
    async fn find_homework(&self, caller: Caller, code: &str) -> Result<StoredHomework, Problem> {
        let (quotas, _turn) = (&self.services.quotas, self.reads.turn(caller.requester()).await);
        let is_guessing = quotas.is_spent(caller.address, Quota::WrongCode);
        if let Ok(code) = code.parse()
            && let Some(homework) = self.homework_store()?.find(code).await?
            && (!is_guessing
                || homework.owner == caller.player
                || self.own_row(code, caller.player).await?.is_some())
        {
            return Ok(homework);
        }
        if is_guessing {
            return Err(Quota::WrongCode.into());
        }
        quotas.spend(caller.address, Quota::WrongCode).and(Err(Problem::NoSuchHomework))
    }

    async fn find_own_homework(&self, caller: Caller, code: &str) -> Result<StoredHomework, Problem> {
        let homework = self.find_homework(caller, code).await?;
        if homework.owner == caller.player { Ok(homework) } else { Err(Problem::NotTeacher) }
    }

    async fn view(&self, caller: Caller, homework: StoredHomework) -> Result<Homework, Problem> {
        let (reader, _turn) = (caller.player, self.reads.turn(caller.requester()).await);
        let (is_teacher, open) = (homework.owner == reader, self.now().await?.is_open(&homework));
        let which = if is_teacher { PupilQuery::All } else { PupilQuery::One(reader) };
        let (stored, version) = self.current_pupils(&homework, which).await?;
        let has_wrong = is_teacher && stored.iter().any(|it| !it.report.wrong.is_empty());
        let deck = if has_wrong { self.find_if_there(homework.deck).await? } else { None };
        self.compute(move || {
            let deck = deck.as_ref().map(|it| &*it.pairs);
            let wrong =
                deck.map(|it| wrong_pairs(it, stored.iter().map(|it| &it.report))).unwrap_or_default();
            let name = stored.iter().find(|it| it.player == reader).map(|it| it.name.clone());
            let row = |StoredPupil { player, number, name, report, .. }| Pupil {
                number,
                name,
                effort: report.effort,
                you: player == reader,
            };
            Homework {
                listed: homework.listed(reader, name),
                open,
                version: deck.map(|it| it.id).or(version),
                pupils: in_order_of_names(stored.into_iter().map(row).collect()),
                hardest: deck.map(|it| hardest_pairs(it, &wrong)).unwrap_or_default(),
                wrong,
            }
        })
        .await
    }
}

fn checked_date(until: Day, earliest: Day, now: &Now) -> Result<Day, Problem> {
    let is_allowed = (earliest..=now.dates.end() + Homework::MAX_DAYS).contains(&until);
    if is_allowed { Ok(until) } else { Err(Problem::HomeworkDate { most: Homework::MAX_DAYS }) }
}
