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
