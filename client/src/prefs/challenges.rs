//! The challenges that this device can find again. No server lists them.

use std::time::Duration;

use flipshift_link::Place;
use flipshift_protocol::RoomCode;
use serde::{Deserialize, Serialize};

use super::Prefs;

const MOST_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownChallenge {
    pub place: Place,
    pub code: RoomCode,
    pub title: String,
    pub yours: bool,
    /// In seconds since 1970, unless it has been seen to close.
    pub open_until: Option<u64>,
}

impl KnownChallenge {
    /// `now` is the time since 1970, here and below.
    pub fn is_open(&self, now: Duration) -> bool {
        self.open_until.is_some_and(|until| now.as_secs() < until)
    }
}

impl Prefs {
    pub fn keep_challenge(&mut self, challenge: KnownChallenge) {
        match self.challenges.iter_mut().find(|it| it.place == challenge.place && it.code == challenge.code) {
            Some(known) => *known = challenge,
            None => self.challenges.insert(0, challenge),
        }
        self.challenges.truncate(MOST_KEPT);
    }

    /// Those that others reach through this device's own server.
    pub fn hosted_challenges(&self, now: Duration) -> impl Iterator<Item = &KnownChallenge> {
        self.challenges.iter().filter(move |it| it.yours && it.place == Place::Own && it.is_open(now))
    }
}
