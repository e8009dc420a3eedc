//! What the client remembers between launches. The platform stores it as JSON.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use flipshift_protocol::{CardRules, Level, Points, RoomCode, Rules, ServerUrl, Settings, Token};
use serde::{Deserialize, Serialize};

use crate::theme::FaceSet;

/// Fields may be added, never renamed: a stored profile must open in every later version.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    pub name: String,
    pub faces: FaceSet,
    pub muted: bool,
    pub reduced_motion: bool,
    /// Where rooms for friends are made, if not on this device's own server.
    pub server: Option<ServerUrl>,
    /// Where the last invitation led, which is where a bare code probably leads too.
    pub last_joined: Option<ServerUrl>,
    /// The address at which friends elsewhere reach this computer.
    pub public_url: Option<ServerUrl>,
    /// Kept so that invitations still work after a restart.
    pub host_port: Option<u16>,
    /// The game last chosen.
    pub game: Settings,
    pub identities: Vec<Identity>,
    /// Most recent first.
    pub unfinished: Vec<SavedGame>,
    /// The best 2048 score alone, by the board's size.
    pub best: BTreeMap<u8, Points>,
    /// The titles of the games that have explained themselves.
    pub explained: BTreeSet<String>,
    /// The bot last chosen.
    pub level: Level,
    pub chat_muted: bool,
    /// The server whose history opens first.
    pub last_played: Place,
    /// For servers that want a key from whoever creates a room.
    pub create_keys: Vec<(Place, Token)>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            name: suggest_name(),
            faces: FaceSet::default(),
            muted: false,
            reduced_motion: false,
            server: None,
            last_joined: None,
            public_url: None,
            host_port: None,
            game: Settings::new(Rules::Memory(CardRules::default())),
            identities: Vec::new(),
            unfinished: Vec::new(),
            best: BTreeMap::new(),
            explained: BTreeSet::new(),
            level: Level::Medium,
            chat_muted: false,
            last_played: Place::Own,
            create_keys: Vec::new(),
        }
    }
}

/// A server, as this device knows it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// The server inside this window, or the one that served this page.
    Own,
    Remote(ServerUrl),
}

/// Which of the players on this device: 0 is its owner.
pub type Slot = usize;

/// A token belongs to one local player on one server, and goes to no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    place: Place,
    slot: Slot,
    token: Token,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LocalPlayer {
    pub slot: Slot,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub place: Place,
    pub room: RoomCode,
    pub players: Vec<LocalPlayer>,
    /// Friends reach it through this window.
    pub hosted: bool,
    pub title: String,
    /// The names of everyone but the first local player.
    pub others: Vec<String>,
}

impl Prefs {
    pub fn token(&self, place: &Place, slot: Slot) -> Option<Token> {
        let identity = self.identities.iter().find(|known| known.place == *place && known.slot == slot);
        identity.map(|known| known.token.clone())
    }

    pub fn keep_token(&mut self, place: &Place, slot: Slot, token: Token) {
        self.identities.retain(|known| known.place != *place || known.slot != slot);
        self.identities.push(Identity { place: place.clone(), slot, token });
    }

    pub fn place_for_rooms(&self) -> Place {
        self.server.clone().map_or(Place::Own, Place::Remote)
    }

    /// The servers that know this device's owner, in an order that visiting them does not change.
    pub fn places(&self) -> Vec<Place> {
        let known = self.identities.iter().filter(|known| known.slot == 0).map(|known| known.place.clone());
        known.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn saved_game(&self, place: &Place, room: RoomCode) -> Option<&SavedGame> {
        self.unfinished.iter().find(|game| game.place == *place && game.room == room)
    }

    pub fn forget_game(&mut self, place: &Place, room: RoomCode) {
        self.unfinished.retain(|game| game.place != *place || game.room != room);
    }
}

pub fn suggest_name() -> String {
    const MOODS: [&str; 12] = [
        "Brave", "Clever", "Swift", "Lucky", "Merry", "Sunny", "Witty", "Bold", "Calm", "Keen", "Jolly",
        "Nimble",
    ];
    const ANIMALS: [&str; 12] =
        ["Otter", "Fox", "Owl", "Panda", "Koala", "Lynx", "Robin", "Seal", "Hare", "Gecko", "Wren", "Llama"];
    format!("{} {}", MOODS[fastrand::usize(..MOODS.len())], ANIMALS[fastrand::usize(..ANIMALS.len())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_stored_profile_opens_whole() {
        let stored = include_str!("../fixtures/profile-1.json");
        let prefs: Prefs = serde_json::from_str(stored).unwrap();
        let kept = serde_json::to_value(&prefs).unwrap();
        let stored: serde_json::Value = serde_json::from_str(stored).unwrap();
        for (field, value) in stored.as_object().unwrap() {
            assert_eq!(&kept[field], value, "{field}");
        }
    }

    #[test]
    fn a_token_is_only_given_for_its_own_server_and_player() {
        let [home, away] =
            ["example.org", "example.org/games"].map(|url| Place::Remote(url.parse().unwrap()));
        let mut prefs = Prefs::default();
        prefs.keep_token(&home, 0, Token::new("old"));
        prefs.keep_token(&home, 0, Token::new("new"));
        assert_eq!(prefs.token(&home, 0), Some(Token::new("new")));
        assert_eq!(
            [prefs.token(&home, 1), prefs.token(&away, 0), prefs.token(&Place::Own, 0)],
            [None, None, None]
        );
    }
}
