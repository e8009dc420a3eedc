//! Setting a challenge: someone's own, or the deal of a day.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use flipshift_engine::{
    record::{ChallengeRecord, PlayerId},
    room::Denial,
};
use flipshift_protocol::{ErrorCode, Reason, Refusal, RoomCode, Settings, Setup};

use super::{Board, Refused, venue::Venue};
use crate::store::{Day, Occasion};

/// Far more than it takes to find a code that is free.
const CODES_TO_TRY: usize = 8;

impl Venue {
    pub async fn set_challenge(
        &self,
        title: &str,
        settings: &Settings,
        occasion: Occasion<'_>,
    ) -> Result<Arc<Board>, Refused> {
        let challenges = self.store.challenges()?;
        for _ in 0..CODES_TO_TRY {
            let (settings, stock) = self.with_latest_deck(settings.clone()).await?;
            let record =
                self.now(|cx| ChallengeRecord::new(title.to_owned(), settings, stock.as_ref(), cx))?;
            challenges.add(&record, occasion).await?;
            // Another node, or another copy of the request, may have been first.
            let board = match occasion {
                Occasion::Daily(day) => self.board(challenges.deal_of(day).await?).await?,
                Occasion::Owned { owner, request: Some(request), .. } => self.made_by(owner, request).await?,
                Occasion::Owned { owner, .. } => self
                    .board(Some(record.code))
                    .await?
                    .filter(|it| *it.record == record && it.owner == Some(owner)),
            };
            if let Some(board) = board {
                return Ok(board);
            }
        }
        Err(Refused::NoFreeCode)
    }

    /// The challenge that this request has made, if it has been here before.
    pub async fn made_by(&self, owner: PlayerId, request: &str) -> Result<Option<Arc<Board>>, Refused> {
        self.board(self.store.challenges()?.made_by(owner, request).await?).await
    }

    /// The deal of a date that it is somewhere, or else of UTC's. It is set when it is first asked for.
    pub async fn today(&self, wanted: Option<&str>) -> Result<Arc<Board>, Refusal> {
        let challenges = self.store.challenges()?;
        let (in_utc, anywhere) = challenges.days().await?;
        let day = wanted.map_or(Some(in_utc), |wanted| anywhere.clone().find(|&day| date(day) == wanted));
        let Some(day) = day else {
            let (first, last) = (date(*anywhere.start()), date(*anywhere.end()));
            let why = format!("date must be one that it is somewhere now, from {first} to {last}.");
            return Err(Refusal::new(ErrorCode::NotAllowed, why).because(Reason::of("not_that_date")));
        };
        if let Some(board) = self.board(challenges.deal_of(day).await?).await? {
            return Ok(board);
        }
        let settings = Setup::for_mode("memory").check_for_challenge().map_err(Denial::BadSettings)?;
        Ok(self.set_challenge(&format!("Deal of {}", date(day)), &settings, Occasion::Daily(day)).await?)
    }

    async fn board(&self, code: Option<RoomCode>) -> Result<Option<Arc<Board>>, Refused> {
        let Some(code) = code else { return Ok(None) };
        Ok(self.boards.open(code).await?)
    }
}

/// Such as `2026-12-29`.
pub fn date(day: Day) -> String {
    let midnight = SystemTime::UNIX_EPOCH + Duration::from_secs(day.unsigned_abs() * 24 * 60 * 60);
    humantime::format_rfc3339(midnight).to_string().chars().take_while(|&c| c != 'T').collect()
}
