//! Creates a challenge: someone's own, or the deal of a day.

use std::{sync::Arc, time::Duration};

use flipshift_engine::record::{ChallengeRecord, Player};
use flipshift_protocol::{ErrorCode, NewChallenge, Problem, Settings, Setup, tidy};

use super::{ChallengeService, Found, Opened, date};
use crate::{
    limits::{Address, Quota},
    store::ChallengeKind,
};

/// This is far more than it takes to find a free code.
pub const CODES_TO_TRY: usize = 8;

impl ChallengeService {
    /// A request that has been here before gives the challenge that it made then.
    pub(crate) async fn create(self: &Arc<Self>, owner: &Player, from: Address, new: NewChallenge) -> Found {
        let services = &self.services;
        services.check_create_key(from, new.setup.key())?;
        let title = checked_title(&new.title)?.unwrap_or_else(|| format!("{}'s challenge", owner.name));
        let open_for = open_for(&new)?;
        let request = new.request.as_deref().map(checked_request).transpose()?;
        let kind = ChallengeKind::Owned { owner: owner.id, held: new.hold, open_for, request };
        if let Some(live) = self.open_by_key(kind).await? {
            return Ok(live);
        }
        let settings = services.fit_to_deck(new.setup).await?.check_for_challenge()?;
        services.quotas.spend(from, Quota::NewRoom)?;
        self.add(&title, &settings, kind).await
    }

    /// Gives the deal of a date that is today somewhere, or else of UTC's. The first request for it creates it.
    pub(crate) async fn today(self: &Arc<Self>, wanted: Option<&str>) -> Found {
        let (in_utc, anywhere) = self.services.store.challenges().days().await?;
        let day = wanted.map_or(Some(in_utc), |wanted| anywhere.clone().find(|&day| date(day) == wanted));
        let (first, last) = (*anywhere.start(), *anywhere.end());
        let day = day.ok_or_else(|| Problem::NotThatDate { first: date(first), last: date(last) })?;
        if let Some(live) = self.open_by_key(ChallengeKind::Daily(day)).await? {
            return Ok(live);
        }
        let settings = Setup::for_mode("memory").check_for_challenge()?;
        self.add(&format!("Deal of {}", date(day)), &settings, ChallengeKind::Daily(day)).await
    }

    async fn add(self: &Arc<Self>, title: &str, settings: &Settings, kind: ChallengeKind<'_>) -> Found {
        let challenges = self.services.store.challenges();
        for _ in 0..CODES_TO_TRY {
            let (settings, deck) = self.services.with_latest_deck(settings.clone()).await?;
            let record =
                ChallengeRecord::new(title.to_owned(), settings, deck.as_ref(), self.services.context())?;
            challenges.add(&record, kind).await?;
            // Another node, or another copy of the request, may have been first.
            let added = match kind {
                ChallengeKind::Owned { owner, request: None, .. } => {
                    self.open(record.code).await?.filter(|it| *it.record == record && it.owner == Some(owner))
                }
                _ => self.open_by_key(kind).await?,
            };
            if let Some(live) = added {
                return Ok(live);
            }
        }
        Err(Problem::NoFreeCode)
    }

    async fn open_by_key(self: &Arc<Self>, kind: ChallengeKind<'_>) -> Opened {
        match self.services.store.challenges().find_by_key(kind.key()).await? {
            Some(code) => self.open(code).await,
            None => Ok(None),
        }
    }
}

/// Gives `None` for one that is blank.
pub fn checked_title(title: &str) -> Result<Option<String>, Problem> {
    let most = NewChallenge::MAX_TITLE_CHARACTERS;
    match tidy(title) {
        title if title.chars().count() <= most => Ok(Some(title).filter(|it| !it.is_empty())),
        _ => Err(Problem::TitleTooLong { most }),
    }
}

pub fn checked_request(request: &str) -> Result<&str, Problem> {
    let most = NewChallenge::MAX_REQUEST_BYTES;
    if (1..=most).contains(&request.len()) && request.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(request);
    }
    let why = format!("request must be from 1 to {most} ASCII letters, digits or signs.");
    Err(Problem::bad_request(ErrorCode::BadMessage, why))
}

fn open_for(new: &NewChallenge) -> Result<Duration, Problem> {
    let longest = *NewChallenge::OPEN_SECONDS.end();
    let seconds = new.open_seconds.unwrap_or(longest);
    if NewChallenge::OPEN_SECONDS.contains(&seconds) {
        return Ok(Duration::from_secs(seconds.unsigned_abs()));
    }
    let rule = format!("open_seconds must be from 1 to {longest}, which is 30 days.");
    Err(Problem::BadSetting { setting: "open_seconds", rule })
}
