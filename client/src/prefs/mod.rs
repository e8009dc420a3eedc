//! What the client remembers between launches. The platform stores it as JSON.

mod challenges;
mod departures;
mod names;
mod players;
mod store;
mod team_bests;
mod unsent;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
pub use challenges::{ChallengeForm, KnownChallenge};
pub use departures::Departure;
use flipshift_link::{Keyring, LocalPlayer, ServerRef};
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
    /// The server for rooms with friends, if that is not this device's own.
    pub server: Option<ServerUrl>,
    /// The server of the last invitation, which is also the likeliest one for a bare room code.
    pub last_joined: Option<ServerUrl>,
    /// The address at which friends elsewhere reach this computer.
    pub public_url: Option<ServerUrl>,
    /// The port is remembered so that invitations still work after a restart.
    pub host_port: Option<u16>,
    /// The game last chosen. Its head start is ignored: see [`Prefs::game_for`].
    pub game: Settings,
    pub identities: Keyring,
    /// The games that can be continued, the most recent first.
    pub unfinished: Vec<SavedGame>,
    /// The best solo 2048 score for each board size.
    pub best: BTreeMap<u8, Points>,
    /// The titles of the games whose first-time hints have been shown.
    pub explained: BTreeSet<String>,
    /// The level of the bot last chosen.
    pub level: Level,
    pub chat_muted: bool,
    /// The server whose history opens first.
    pub last_played: ServerRef,
    /// The keys for servers that require one to create a room.
    pub create_keys: Vec<(ServerRef, Token)>,
    /// The player has seen the name on the way into a room, or has set it.
    pub name_confirmed: bool,
    /// The rooms that the player has not left but that have no game to continue, the most recent first.
    pub visited: Vec<VisitedRoom>,
    /// The sharing method that the player has agreed to, until they stop sharing.
    pub sharing: Option<SharingConsent>,
    /// The local address to put in invitations, for as long as this computer has it.
    pub local_address: Option<ServerUrl>,
    /// The server that has the deck of `game`.
    pub deck_place: ServerRef,
    /// The challenges that the player has created or entered, the latest first.
    pub challenges: Vec<KnownChallenge>,
    /// Whether to show where other players point, and to tell them where this player does.
    pub hands: bool,
    /// The name of the last player who shared this device with its owner.
    pub partner: Option<String>,
    /// The chosen language's tag, or `None` to follow the device.
    pub language: Option<String>,
    /// Whether cards and turns are said aloud. `None` means only in a gentle game.
    pub speech: Option<bool>,
    /// Whether voices that send text off the device may be used. `None` means only if the player turned speech on.
    pub online_voices: Option<bool>,
    /// The last name that the game generated for this player.
    pub suggested_name: Option<String>,
    /// Whether others on this computer's networks may make rooms and decks on its server.
    pub network_may_create: bool,
    pub challenge_form: ChallengeForm,
    /// Everyone who has played on this device, other than its owner.
    pub companions: Vec<LocalPlayer>,
    pub head_start: Option<players::NamedHeadStart>,
    pub team_bests: Vec<team_bests::TeamBest>,
    /// The seats that players have given up, until their servers confirm it.
    pub departures: Vec<Departure>,
    /// The renames and deletes of decks that no server has confirmed yet.
    pub deck_changes: Vec<DeckChange>,
    /// The chat that each room has yet to confirm, the latest room first.
    pub unsent_chats: Vec<(ServerRef, RoomCode, UnsentChat)>,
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
            last_played: ServerRef::Own,
            create_keys: Vec::new(),
            name_confirmed: false,
            visited: Vec::new(),
            sharing: None,
            local_address: None,
            deck_place: ServerRef::Own,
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
    /// The consent covers only the relay with this name.
    Relay(String),
    Router,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub place: ServerRef,
    pub room: RoomCode,
    pub players: Vec<LocalPlayer>,
    /// Friends reach the room through this window's server.
    pub hosted: bool,
    pub title: String,
    /// The names of everyone but the first local player.
    pub others: Vec<String>,
    /// The game is an attempt at a challenge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub attempt: bool,
}

/// What is needed to return to a result, or to go on watching, after a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitedRoom {
    pub place: ServerRef,
    pub room: RoomCode,
    pub players: Vec<LocalPlayer>,
    pub watching: bool,
    /// The game whose result was shown.
    pub game: Option<GameId>,
}

impl Prefs {
    pub fn place_for_rooms(&self) -> ServerRef {
        self.server.clone().map_or(ServerRef::Own, ServerRef::Remote)
    }

    /// `place` is the server that has the game's deck, if it uses one.
    pub fn choose_game(&mut self, mut game: Settings, place: &ServerRef) {
        game.head_start = None;
        if game.deck().is_some() {
            self.deck_place = place.clone();
        }
        self.game = game;
    }

    /// The game last chosen, for the device's owner at `place`. Its deck is dropped if that is on another server.
    pub fn game_at(&self, place: &ServerRef) -> Settings {
        let game = self.game_for(&[Some(&self.name)]);
        if *place == self.deck_place { game } else { game.without_deck() }
    }

    /// The server on which the game last chosen is played without a friend.
    pub fn place_alone(&self) -> ServerRef {
        self.game.deck().map_or(ServerRef::Own, |_| self.deck_place.clone())
    }

    pub fn create_key(&self, place: &ServerRef) -> Option<&Token> {
        self.create_keys.iter().find(|(known, _)| known == place).map(|(_, key)| key)
    }

    pub fn keep_create_key(&mut self, place: &ServerRef, key: &str) {
        self.create_keys.retain(|(known, _)| known != place);
        self.create_keys.push((place.clone(), Token::new(key)));
    }

    pub fn choose_name(&mut self, name: String) {
        (self.name, self.name_confirmed) = (name, true);
    }

    /// Whether the player's name is one that the game generated.
    pub fn has_suggested_name(&self) -> bool {
        self.suggested_name.as_ref() == Some(&self.name) || names::is_first_suggestion(&self.name)
    }

    pub fn speaks_in(&self, game: Option<&Settings>) -> bool {
        self.speech.unwrap_or(game.is_some_and(Settings::is_gentle))
    }

    /// Online voices need consent, so the speech that a gentle game turns on sends nothing off the device.
    pub fn uses_online_voices(&self) -> bool {
        self.online_voices.unwrap_or(self.speech == Some(true))
    }

    pub fn saved_game(&self, place: &ServerRef, room: RoomCode) -> Option<&SavedGame> {
        self.unfinished.iter().find(|game| game.place == *place && game.room == room)
    }

    pub fn visit(&self, place: &ServerRef, room: RoomCode) -> Option<&VisitedRoom> {
        self.visited.iter().find(|visit| visit.place == *place && visit.room == room)
    }

    pub fn forget_room(&mut self, place: &ServerRef, room: RoomCode) {
        self.unfinished.retain(|game| game.place != *place || game.room != room);
        self.visited.retain(|visit| visit.place != *place || visit.room != room);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_profile_opens_whole() {
        let first = include_str!("../../fixtures/profile-1.json");
        for stored in [first, include_str!("../../fixtures/profile-2.json")] {
            let prefs: Prefs = serde_json::from_str(stored).unwrap();
            let kept = serde_json::to_value(&prefs).unwrap();
            let stored: serde_json::Value = serde_json::from_str(stored).unwrap();
            for (field, value) in stored.as_object().unwrap() {
                assert_eq!(&kept[field], value, "{field}");
            }
        }
    }
}
