//! Setting a challenge: someone's own, or the deal of the day.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use flipshift_engine::{record::ChallengeRecord, room::Denial};
use flipshift_protocol::{Settings, Setup};

use super::{Board, Refused, venue::Venue};
use crate::store::{Day, Occasion};

/// Far more than it takes to find a code that is free.
const CODES_TO_TRY: usize = 8;

impl Venue {
    pub async fn set_challenge(
        &self,
        title: &str,
        settings: &Settings,
        occasion: Occasion,
    ) -> Result<Arc<Board>, Refused> {
        let (stock, challenges) = (self.stock(settings.deck()).await?, self.store.challenges()?);
        for _ in 0..CODES_TO_TRY {
            let record =
                self.now(|cx| ChallengeRecord::new(title.to_owned(), settings.clone(), stock.as_ref(), cx))?;
            challenges.add(&record, occasion).await?;
            let board = match occasion {
                Occasion::Owned { owner, .. } => self
                    .boards
                    .open(record.code)
                    .await?
                    .filter(|it| *it.record == record && it.owner == Some(owner)),
                // Another node may have been first.
                Occasion::Daily(_) => self.deal_of_today().await?.1,
            };
            if let Some(board) = board {
                return Ok(board);
            }
        }
        Err(Refused::NoFreeCode)
    }

    /// It is set when it is first asked for.
    pub async fn today(&self) -> Result<Arc<Board>, Refused> {
        let day = match self.deal_of_today().await? {
            (_, Some(board)) => return Ok(board),
            (day, None) => day,
        };
        let settings = Setup::for_mode("memory").check_for_challenge().map_err(Denial::BadSettings)?;
        self.set_challenge(&format!("Deal of {}", date(day)), &settings, Occasion::Daily(day)).await
    }

    async fn deal_of_today(&self) -> Result<(Day, Option<Arc<Board>>), Refused> {
        Ok(match self.store.challenges()?.today().await? {
            (day, Some(code)) => (day, self.boards.open(code).await?),
            (day, None) => (day, None),
        })
    }
}

/// Such as `2026-12-29`.
pub fn date(day: Day) -> String {
    let midnight = SystemTime::UNIX_EPOCH + Duration::from_secs(day.unsigned_abs() * 24 * 60 * 60);
    humantime::format_rfc3339(midnight).to_string().chars().take_while(|&c| c != 'T').collect()
}
