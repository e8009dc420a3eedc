//! What the client remembers between launches. The platform stores it as JSON.

mod challenges;
mod departures;
mod language;
mod names;
mod players;
mod store;
mod team_bests;
mod unsent;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
pub use challenges::{ChallengeForm, KnownChallenge};
pub use departures::Departure;
use flipshift_link::{Keyring, LocalPlayer, Place};
use flipshift_protocol::{CardRules, GameId, Level, Points, RoomCode, Rules, ServerUrl, Settings, Token};
pub use names::suggest_name;
use serde::{Deserialize, Serialize};
pub use store::{DamagedProfile, PrefsStore, install};
pub use unsent::{DeckChange, DeckRename, UnsentChat};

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
    /// The game last chosen. Its head start is not heeded: see [`Prefs::game_for`].
    pub game: Settings,
    pub identities: Keyring,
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
    /// The player has seen the name on the way into a room, or has set it.
    pub name_confirmed: bool,
    /// The rooms that were not left and have no game to continue, most recent first.
    pub visited: Vec<VisitedRoom>,
    /// The way in for friends elsewhere that the player has agreed to, until they stop sharing.
    pub sharing: Option<SharingConsent>,
    /// Which of this computer's addresses to put in invitations, while it has that one.
    pub local_address: Option<ServerUrl>,
    /// The server that has the deck of `game`.
    pub deck_place: Place,
    /// Those that the player has made or entered, the latest first.
    pub challenges: Vec<KnownChallenge>,
    /// Whether to show where others point, and them where this player does.
    pub hands: bool,
    /// Who last played on this device with its owner.
    pub partner: Option<String>,
    /// A tag. With none, it is the device's.
    pub language: Option<String>,
    /// Whether cards and turns are said aloud. Until the player chooses, they are in a gentle game.
    pub speech: Option<bool>,
    /// Whether a voice that sends its words off the device may speak. Until the player says, only if they have
    /// asked for speech.
    pub online_voices: Option<bool>,
    /// The last that the game made up for this player.
    pub suggested_name: Option<String>,
    /// Whether others on this computer's networks may make rooms and decks on its server.
    pub network_may_create: bool,
    /// The challenge that is being set.
    pub challenge_form: ChallengeForm,
    /// Everyone but its owner who has played on this device.
    pub companions: Vec<LocalPlayer>,
    pub head_start: Option<players::NamedHeadStart>,
    pub team_bests: Vec<team_bests::TeamBest>,
    /// The seats that were given up, and whose servers have yet to confirm it.
    pub departures: Vec<Departure>,
    /// The renames and deletes that are under way.
    pub deck_changes: Vec<DeckChange>,
    /// The latest first.
    pub unsent_chats: Vec<(Place, RoomCode, UnsentChat)>,
}

impl Default for Prefs {
    fn default() -> Self {
        let name = suggest_name();
        Self {
            suggested_name: Some(name.clone()),
            name,
            faces: FaceSet::default(),
            muted: false,
            reduced_motion: false,
            server: None,
            last_joined: None,
            public_url: None,
            host_port: None,
            game: Settings::new(Rules::Memory(CardRules::default())),
            identities: Keyring::default(),
            unfinished: Vec::new(),
            best: BTreeMap::new(),
            explained: BTreeSet::new(),
            level: Level::Medium,
            chat_muted: false,
            last_played: Place::Own,
            create_keys: Vec::new(),
            name_confirmed: false,
            visited: Vec::new(),
            sharing: None,
            local_address: None,
            deck_place: Place::Own,
            challenges: Vec::new(),
            hands: true,
            partner: None,
            language: None,
            speech: None,
            online_voices: None,
            network_may_create: false,
            challenge_form: ChallengeForm::default(),
            companions: Vec::new(),
            head_start: None,
            team_bests: Vec::new(),
            departures: Vec::new(),
            deck_changes: Vec::new(),
            unsent_chats: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SharingConsent {
    /// To the relay of this name, and no other.
    Relay(String),
    Router,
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
    /// It is one at a challenge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub attempt: bool,
}

/// Enough to come back to a result, or to go on watching, after a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitedRoom {
    pub place: Place,
    pub room: RoomCode,
    pub players: Vec<LocalPlayer>,
    pub watching: bool,
    /// The game whose result was shown.
    pub game: Option<GameId>,
}

impl Prefs {
    pub fn place_for_rooms(&self) -> Place {
        self.server.clone().map_or(Place::Own, Place::Remote)
    }

    /// `place` is where its deck is, if it has one.
    pub fn choose_game(&mut self, mut game: Settings, place: &Place) {
        game.head_start = None;
        if game.deck().is_some() {
            self.deck_place = place.clone();
        }
        self.game = game;
    }

    /// The game last chosen, as far as the device's owner can play it at `place`.
    pub fn game_at(&self, place: &Place) -> Settings {
        let game = self.game_for(&[Some(&self.name)]);
        if *place == self.deck_place { game } else { game.without_deck() }
    }

    /// Where the game last chosen is played with no friend.
    pub fn place_alone(&self) -> Place {
        self.game.deck().map_or(Place::Own, |_| self.deck_place.clone())
    }

    pub fn create_key(&self, place: &Place) -> Option<&Token> {
        self.create_keys.iter().find(|(known, _)| known == place).map(|(_, key)| key)
    }

    pub fn keep_create_key(&mut self, place: &Place, key: &str) {
        self.create_keys.retain(|(known, _)| known != place);
        self.create_keys.push((place.clone(), Token::new(key)));
    }

    pub fn choose_name(&mut self, name: String) {
        (self.name, self.name_confirmed) = (name, true);
    }

    /// The name is one that the game made up.
    pub fn has_suggested_name(&self) -> bool {
        self.suggested_name.as_ref() == Some(&self.name) || names::is_first_suggestion(&self.name)
    }

    pub fn speaks_in(&self, game: Option<&Settings>) -> bool {
        self.speech.unwrap_or(game.is_some_and(Settings::is_gentle))
    }

    pub fn saved_game(&self, place: &Place, room: RoomCode) -> Option<&SavedGame> {
        self.unfinished.iter().find(|game| game.place == *place && game.room == room)
    }

    pub fn visit(&self, place: &Place, room: RoomCode) -> Option<&VisitedRoom> {
        self.visited.iter().find(|visit| visit.place == *place && visit.room == room)
    }

    pub fn forget_room(&mut self, place: &Place, room: RoomCode) {
        self.unfinished.retain(|game| game.place != *place || game.room != room);
        self.visited.retain(|visit| visit.place != *place || visit.room != room);
    }
}

#[rustfmt::skip] #[allow(unused)] pub use {PrefsStore as Saver, DamagedProfile as Damaged}; // TRANSITION

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_profile_opens_whole() {
        for stored in
            [include_str!("../../fixtures/profile-1.json"), include_str!("../../fixtures/profile-2.json")]
        {
            let prefs: Prefs = serde_json::from_str(stored).unwrap();
            let kept = serde_json::to_value(&prefs).unwrap();
            let stored: serde_json::Value = serde_json::from_str(stored).unwrap();
            for (field, value) in stored.as_object().unwrap() {
                assert_eq!(&kept[field], value, "{field}");
            }
        }
    }
}
