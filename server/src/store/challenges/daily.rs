//! The deal of each date, and the streaks of those who finish them.

use std::ops::RangeInclusive;

use flipshift_engine::record::PlayerId;
use flipshift_protocol::RoomCode;

use super::{Challenges, Result};
use crate::store::statements::values;

const HOUR_MS: i64 = 60 * 60 * 1000;
const DAY_MS: i64 = 24 * HOUR_MS;

/// A date begins in UTC+14, and ends in UTC−12.
const FURTHEST_AHEAD_MS: i64 = 14 * HOUR_MS;
const FURTHEST_BEHIND_MS: i64 = 12 * HOUR_MS;

/// How long a deal stays open after its date has ended everywhere, for the attempts that have begun.
pub const GRACE_MS: i64 = HOUR_MS;

/// A date, as days since 1970.
pub type Day = i64;

pub fn closes_at(day: Day) -> i64 {
    (day + 1) * DAY_MS + FURTHEST_BEHIND_MS + GRACE_MS
}

fn days_at(now: i64) -> RangeInclusive<Day> {
    (now - FURTHEST_BEHIND_MS) / DAY_MS..=(now + FURTHEST_AHEAD_MS) / DAY_MS
}

impl Challenges<'_> {
    /// The date in UTC, and all those that it is anywhere.
    pub async fn days(&self) -> Result<(Day, RangeInclusive<Day>)> {
        self.now().await.map(|now| (now / DAY_MS, days_at(now)))
    }

    /// `None` until it has been set.
    pub async fn deal_of(&self, day: Day) -> Result<Option<RoomCode>> {
        self.code("SELECT code FROM challenges WHERE day = $1", values![day]).await
    }

    /// On how many days in a row, up to and with `day`, the player has finished the day's deal.
    ///
    /// Several dates are open at once and can be finished in any order, so the days are counted. Each entry also has
    /// the streak that led up to it, which stands in for the deals that have expired.
    pub async fn streak(&self, player: PlayerId, day: Day) -> Result<u32> {
        let finished = "SELECT day, streak FROM challenges JOIN entries ON challenge = code
            WHERE day <= $1 AND player = $2 AND stage = 2 ORDER BY day DESC";
        let mut longest = 0;
        for (back, row) in (0..).zip(self.0.query(finished, values![day, player]).await?) {
            if row.number::<Day>(0)? != day - Day::from(back) {
                break;
            }
            longest = longest.max(back + 1 + row.number::<u32>(1)?);
        }
        Ok(longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_open_from_its_first_moment_on_earth_to_its_last_and_closes_an_hour_later() {
        let (day, midnight) = (20_000, 20_000 * DAY_MS);
        let (first, last) = (midnight - 14 * HOUR_MS, midnight + 36 * HOUR_MS - 1);
        let is_open = [first - 1, first, last, last + 1].map(|now| days_at(now).contains(&day));
        assert_eq!(is_open, [false, true, true, false]);
        assert_eq!(closes_at(day), last + 1 + HOUR_MS);
        assert_eq!(days_at(midnight + 11 * HOUR_MS), day - 1..=day + 1);
    }
}
