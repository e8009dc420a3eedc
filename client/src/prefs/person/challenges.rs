//! The form for a new challenge, and the challenges that a person has made or entered.

use std::time::Duration;

use flipshift_link::ServerRef;
use flipshift_protocol::{NewChallenge, RoomCode, TileRules};
use serde::{Deserialize, Serialize};

use super::Person;
use crate::platform::{new_key, unix_time};

const MAX_KEPT: usize = 100;

/// A request id is reused only for this long. A challenge created earlier would have lost too much of its time.
const REQUEST_STANDS_FOR: Duration = Duration::from_secs(10 * 60);

/// The form is stored until its challenge has been created.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChallengeForm {
    pub title: String,
    pub hold: bool,
    pub minutes_open: u32,
    pub minutes_to_play: u8,
    /// The unanswered request, and when it was first sent.
    sent: Option<(NewChallenge, Duration)>,
}

impl Default for ChallengeForm {
    fn default() -> Self {
        let (minutes_open, minutes_to_play) = (7 * 24 * 60, TileRules::DEFAULT_MINUTES);
        Self { title: String::new(), hold: false, minutes_open, minutes_to_play, sent: None }
    }
}

impl ChallengeForm {
    /// Sets the request id of `new`, reusing the last one if it asks for the same challenge. `now` is Unix time.
    pub fn send(&mut self, mut new: NewChallenge, now: Duration) -> NewChallenge {
        if let Some((sent, at)) = &self.sent {
            new.request.clone_from(&sent.request);
            if new == *sent && now.abs_diff(*at) < REQUEST_STANDS_FOR {
                return new;
            }
        }
        new.request = Some(new_key());
        self.sent = Some((new.clone(), now));
        new
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownChallenge {
    pub place: ServerRef,
    pub code: RoomCode,
    pub title: String,
    pub yours: bool,
    /// The closing time in Unix seconds, or `None` once the challenge has been seen to close.
    pub open_until: Option<u64>,
}

impl KnownChallenge {
    pub fn is_open(&self) -> bool {
        self.open_until.is_some_and(|until| unix_time().as_secs() < until)
    }
}

impl Person {
    pub fn keep_challenge(&mut self, challenge: KnownChallenge) {
        match self.challenges.iter_mut().find(|it| it.place == challenge.place && it.code == challenge.code) {
            Some(known) => *known = challenge,
            None => self.challenges.insert(0, challenge),
        }
        self.challenges.truncate(MAX_KEPT);
        self.is_new = false;
    }
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::Setup;

    use super::*;

    #[test]
    fn the_same_form_sent_again_soon_is_the_same_request_even_after_a_reload() {
        let (mut form, minute) = (ChallengeForm::default(), Duration::from_secs(60));
        let of = |mode| NewChallenge::new(Setup::for_mode(mode));
        let first = form.send(of("memory"), minute).request;
        let mut form: ChallengeForm = serde_json::from_str(&serde_json::to_string(&form).unwrap()).unwrap();
        assert!(first.is_some() && form.send(of("memory"), 2 * minute).request == first);
        assert_ne!(form.clone().send(of("shift"), 2 * minute).request, first);
        assert_ne!(form.send(of("memory"), 60 * minute).request, first);
    }
}
