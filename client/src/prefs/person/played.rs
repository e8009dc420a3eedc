//! The challenges at which a person has had their attempt, so that a shared device can show whose turn is over.

use flipshift_link::ServerRef;
use flipshift_protocol::{Challenge, EntrantNumber, RoomCode};
use serde::{Deserialize, Serialize};

use super::Person;

const MAX_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PlayedChallenge {
    place: ServerRef,
    code: RoomCode,
    /// Their row, once they have seen the standings.
    entrant: Option<EntrantNumber>,
}

impl PlayedChallenge {
    fn is(&self, place: &ServerRef, code: RoomCode) -> bool {
        self.place == *place && self.code == code
    }
}

impl Person {
    pub fn has_played(&self, place: &ServerRef, code: RoomCode) -> bool {
        self.played.iter().any(|it| it.is(place, code))
    }

    pub fn note_played(&mut self, place: &ServerRef, code: RoomCode, entrant: Option<EntrantNumber>) {
        match self.played.iter_mut().find(|it| it.is(place, code)) {
            Some(known) => known.entrant = entrant.or(known.entrant),
            None => self.played.insert(0, PlayedChallenge { place: place.clone(), code, entrant }),
        }
        self.played.truncate(MAX_KEPT);
    }

    /// Notes the reader's finished attempt, and forgets anyone's that the owner has erased.
    pub fn follow_standings(&mut self, place: &ServerRef, challenge: &Challenge, is_reader: bool) {
        let Challenge { code, standings, entrants, .. } = challenge;
        let own = challenge.own().filter(|_| is_reader);
        if let Some(own) = own.filter(|own| own.finished || own.gave_up) {
            self.note_played(place, *code, Some(own.entrant));
        }
        let is_missing =
            |number| standings.len() >= *entrants && standings.iter().all(|it| it.entrant != number);
        self.played.retain(|it| !it.is(place, *code) || !it.entrant.is_some_and(is_missing));
    }

    pub(super) fn forget_played(&mut self, place: &ServerRef) {
        self.played.retain(|it| it.place != *place);
    }
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::Standing;
    use serde_json::json;

    use super::*;

    #[test]
    fn an_attempt_counts_as_played_until_standings_that_are_whole_lack_it() {
        let mut challenge: Challenge = serde_json::from_value(json!({
            "code": "M3XK7Q", "title": "", "open": true, "closes_at": 0, "game": Person::default().game,
            "commitment": "0".repeat(64), "entrants": 1, "finishers": 1, "standings": [],
        }))
        .unwrap();
        challenge.standings.push(Standing { entrant: 7, you: true, finished: true, ..Standing::default() });
        let has_played = |person: &mut Person, challenge: &Challenge, is_reader| {
            person.follow_standings(&ServerRef::Own, challenge, is_reader);
            person.has_played(&ServerRef::Own, challenge.code)
        };
        let ada = &mut Person::default();
        assert!(!has_played(ada, &challenge, false), "the reader's row is not hers");
        assert!(has_played(ada, &challenge, true));
        (challenge.standings[0].entrant, challenge.entrants) = (8, 60);
        assert!(has_played(ada, &challenge, false), "her row may be among those left out");
        challenge.entrants = 1;
        assert!(!has_played(ada, &challenge, false));
    }
}
