//! The rooms that a person can go back to. A room that several people here share is in the list of each.

use flipshift_link::{PlayerSlot, ServerRef, TableFriend};
use flipshift_protocol::{GameId, RoomCode, Settings, Setup};
use serde::{Deserialize, Deserializer, Serialize};

use super::Person;

const MAX_GAMES: usize = 50;
const MAX_VISITS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub place: ServerRef,
    pub room: RoomCode,
    /// Who plays it on this device. The person whose list it is in comes first.
    #[serde(deserialize_with = "slots")]
    pub players: Vec<PlayerSlot>,
    /// Friends reach the room through this window's server.
    pub hosted: bool,
    pub title: String,
    /// The names of everyone else in the room.
    pub others: Vec<String>,
    /// The game is an attempt at a challenge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub attempt: bool,
    /// The game has begun, so its server lists it for as long as it runs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_begun: bool,
    /// It is played alone with its usual settings, so the page's shortcut to that game continues it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_usual: bool,
    /// It is set if the room was reached by playing again with this friend.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<TableFriend>,
}

/// The usual settings for playing a mode alone.
pub fn usual_game(mode: &str) -> Option<Settings> {
    Setup::for_mode(mode).check().ok().map(|(game, _)| game.for_seats(1))
}

pub fn is_usual(game: &Settings) -> bool {
    usual_game(game.rules.mode()).as_ref() == Some(game)
}

/// What is needed to return to a result, or to go on watching, after a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitedRoom {
    pub place: ServerRef,
    pub room: RoomCode,
    #[serde(deserialize_with = "slots")]
    pub players: Vec<PlayerSlot>,
    pub watching: bool,
    /// The game whose result was shown.
    pub game: Option<GameId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<TableFriend>,
}

/// Released profiles have a name beside each slot.
fn slots<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<PlayerSlot>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Bare(PlayerSlot),
        Named { slot: PlayerSlot },
    }
    Ok(Vec::deserialize(input)?
        .into_iter()
        .map(|(Stored::Bare(slot) | Stored::Named { slot })| slot)
        .collect())
}

impl Person {
    pub fn saved_game(&self, place: &ServerRef, room: RoomCode) -> Option<&SavedGame> {
        self.unfinished.iter().find(|game| game.place == *place && game.room == room)
    }

    pub fn visit(&self, place: &ServerRef, room: RoomCode) -> Option<&VisitedRoom> {
        self.visited.iter().find(|visit| visit.place == *place && visit.room == room)
    }

    /// Who was last in a room from this device, with this person. It is empty if they do not remember the room.
    pub fn players_in(&self, place: &ServerRef, room: RoomCode) -> &[PlayerSlot] {
        let saved = self.saved_game(place, room).map(|game| &game.players);
        saved.or(self.visit(place, room).map(|visit| &visit.players)).map_or(&[], Vec::as_slice)
    }

    /// `players` with this person first.
    pub fn leading(&self, players: impl IntoIterator<Item = PlayerSlot>) -> Vec<PlayerSlot> {
        [self.slot].into_iter().chain(players.into_iter().filter(|&slot| slot != self.slot)).collect()
    }

    pub fn keep_game(&mut self, game: SavedGame) {
        if self.saved_game(&game.place, game.room) != Some(&game) {
            self.forget_room(&game.place, game.room);
            self.unfinished.insert(0, game);
            self.unfinished.truncate(MAX_GAMES);
        }
    }

    pub fn keep_visit(&mut self, visit: VisitedRoom) {
        if self.visit(&visit.place, visit.room) != Some(&visit) {
            self.forget_room(&visit.place, visit.room);
            self.visited.insert(0, visit);
            self.visited.truncate(MAX_VISITS);
        }
    }

    pub fn forget_room(&mut self, place: &ServerRef, room: RoomCode) {
        self.unfinished.retain(|game| game.place != *place || game.room != room);
        self.visited.retain(|visit| visit.place != *place || visit.room != room);
    }
}
