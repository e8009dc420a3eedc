//! Practice on a deck, the homework that asks for it, and a teacher's sheet.

mod answers;
mod homework;
mod reports;
mod sheet;

use std::{ops::RangeInclusive, sync::Arc};

pub use answers::{MAX_ANSWERS_PER_DECK, check_answers};
use flipshift_engine::practice::{PracticeDeck, Schedule, next_round};
use flipshift_protocol::{Day, DeckId, DeckLink, ErrorCode, Practice, PracticeAnswer, PracticeList, Problem};

use crate::{
    Services,
    limits::FairQueue,
    players::Caller,
    store::{
        PracticeStore, ShownDeck, StoreError, StoredHomework,
        challenges::{DAY_MS, days_at},
        media_at,
    },
};

const MAX_LISTED_DECKS: usize = 50;

/// Wherever a method takes a `name`, that is a deck's link or the id of any of its versions.
pub struct PracticeService {
    services: Arc<Services>,
    reads: FairQueue,
}

/// The latest version of a deck.
struct FoundDeck {
    link: DeckLink,
    title: String,
    most_pairs: u8,
    pairs: Arc<PracticeDeck>,
}

/// The host's clock.
struct Now {
    /// It is in milliseconds since 1970.
    time: u64,
    in_utc: Day,
    /// The dates that it is somewhere on Earth.
    dates: RangeInclusive<Day>,
}

impl Now {
    fn is_open(&self, homework: &StoredHomework) -> bool {
        homework.until >= *self.dates.start()
    }
}

impl PracticeService {
    pub(crate) fn new(services: &Arc<Services>, reads: FairQueue) -> Self {
        Self { services: Arc::clone(services), reads }
    }

    /// Gives the caller's progress with a deck, and their next round. `query` may have their date as `today`.
    pub async fn show(&self, caller: Caller, name: &str, query: &str) -> Result<Practice, Problem> {
        let (_turn, now) = (self.reads.turn(caller.requester()).await, self.now().await?);
        let (today, deck) = (today(query, &now)?, self.find(parse_name(name)?).await?);
        let answers = self.store()?.answers(caller.player, deck.link).await?;
        let entropy = Arc::clone(&self.services.entropy);
        self.compute(move || {
            let schedule = Schedule::new(&deck.pairs, &answers);
            Practice {
                progress: schedule.progress(deck.link, deck.title, today),
                boxes: schedule.boxes(),
                days: schedule.days(),
                round: next_round(&schedule, today, now.time, &*entropy),
            }
        })
        .await
    }

    pub async fn list(&self, caller: Caller, query: &str) -> Result<PracticeList, Problem> {
        let (today, mut decks) = (today(query, &self.now().await?)?, Vec::new());
        for log in self.logs(caller).await?.decks.into_iter().take(MAX_LISTED_DECKS) {
            let _turn = self.reads.turn(caller.requester()).await;
            let Some(deck) = self.find_if_there(log.deck).await? else { continue };
            let answers = self.store()?.answers(caller.player, deck.link).await?;
            let progress =
                move || Schedule::new(&deck.pairs, &answers).progress(deck.link, deck.title, today);
            decks.push(self.compute(progress).await?);
        }
        Ok(PracticeList { decks })
    }

    fn store(&self) -> Result<&dyn PracticeStore, Problem> {
        self.services.store.practice().filter(|_| self.services.config.decks).ok_or(Problem::DecksOff)
    }

    async fn now(&self) -> Result<Now, Problem> {
        let now = self.services.store.challenges().now().await?;
        Ok(Now { time: now.try_into().unwrap_or(0), in_utc: now.div_euclid(DAY_MS), dates: days_at(now) })
    }

    /// A deck or a list of answers can be long enough to delay other tasks.
    async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.services.runtime.compute(job).await.map_err(|_| Problem::Storage)
    }

    async fn find(&self, name: DeckId) -> Result<FoundDeck, Problem> {
        let Some((id, lookalikes)) = self.services.latest_deck(Some(name)).await? else {
            return Err(self.why_missing(name).await);
        };
        let shown = self.services.store.decks().show(id).await?.filter(|it| it.deck.id == id);
        let ShownDeck { link, deck } =
            shown.filter(|it| it.deck.latest.is_none()).ok_or(StoreError::DeckChanged)?;
        let with_keys = move || {
            let pairs = deck.pairs.iter().map(|pair| pair.filter_map(|_, path| media_at(path))).collect();
            let pairs = Arc::new(PracticeDeck::new(id, pairs, lookalikes)?);
            Some(FoundDeck { link, title: deck.title, most_pairs: deck.most_pairs, pairs })
        };
        Ok(self.compute(with_keys).await?.ok_or(StoreError::Damaged)?)
    }

    async fn find_if_there(&self, link: DeckLink) -> Result<Option<FoundDeck>, Problem> {
        match self.find(link.into()).await {
            Err(missing) if missing.code() == ErrorCode::NoSuchDeck => Ok(None),
            found => found.map(Some),
        }
    }

    /// Reads none of the deck's pairs.
    async fn link_of(&self, name: DeckId) -> Result<DeckLink, Problem> {
        let link = match name.is_ready() {
            true => self.services.latest_deck(Some(name)).await?.map(|_| DeckLink(name.0)),
            false => self.services.store.decks().find(name).await?.map(|stored| stored.link),
        };
        match link {
            Some(link) => Ok(link),
            None => Err(self.why_missing(name).await),
        }
    }

    async fn why_missing(&self, name: DeckId) -> Problem {
        let was_deleted = self.services.store.decks().was_deleted(name).await;
        was_deleted
            .map_or_else(Problem::from, |it| if it { Problem::DeckDeleted } else { Problem::NoSuchDeck })
    }
}

fn parse_name(name: &str) -> Result<DeckId, Problem> {
    name.parse().map_err(|_| Problem::NoSuchDeck)
}

fn today(query: &str, now: &Now) -> Result<Day, Problem> {
    let Some(given) = query.split('&').find_map(|part| part.strip_prefix("today=")) else {
        return Ok(now.in_utc);
    };
    let bad = || Problem::bad_request(ErrorCode::BadMessage, "today must be a date, as days since 1970.");
    given.parse().ok().filter(|day| PracticeAnswer::DAYS.contains(day)).ok_or_else(bad)
}
