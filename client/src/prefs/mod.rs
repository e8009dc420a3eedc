//! What the client remembers between launches: the device's own things, and its people with theirs. The platform
//! stores it as JSON.

mod departures;
mod head_start;
mod names;
mod overview;
mod people;
mod person;
mod released;
mod senses;
mod store;
#[cfg(test)]
mod tests;
mod tokens;

use bevy::prelude::*;
pub use departures::Departure;
use flipshift_link::{Keyring, PlayerSlot, ServerRef};
use flipshift_protocol::{GameId, ServerUrl, Settings, Token};
pub use names::name_for;
pub use person::*;
use serde::{Deserialize, Serialize};
pub use store::{DamagedProfile, PrefsStore, install};

use crate::platform;

/// Fields may be added, never renamed: a stored profile must open in every later version.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// The person who is using this window or tab.
    pub me: Person,
    /// Everyone else, in the order of their slots.
    others: Vec<Person>,
    /// The slot that the next new person gets.
    next_slot: PlayerSlot,
    pub identities: Keyring,
    /// The server for rooms with friends, if that is not this device's own.
    pub server: Option<ServerUrl>,
    /// On a static site, the server to whose page the player goes to play a friend.
    pub named_server: Option<ServerUrl>,
    /// The server of the last invitation, which is also the likeliest one for a bare room code.
    pub last_joined: Option<ServerUrl>,
    /// The address at which friends elsewhere reach this computer.
    pub public_url: Option<ServerUrl>,
    /// The port is remembered so that invitations still work after a restart.
    pub host_port: Option<u16>,
    /// The keys for servers that require one to create a room.
    pub create_keys: Vec<(ServerRef, Token)>,
    /// The sharing method that the player has agreed to, until they stop sharing.
    pub sharing: Option<SharingConsent>,
    /// The local address to put in invitations, for as long as this computer has it.
    pub local_address: Option<ServerUrl>,
    /// Whether others on this computer's networks may make rooms and decks on its server.
    pub network_may_create: bool,
    personal_head_start: Option<head_start::PersonalHeadStart>,
    /// The seats that people have given up, until their servers confirm it.
    pub departures: Vec<Departure>,
    /// The device keys of people who have been removed, until the host in the page has erased them too.
    pub keys_to_erase: Vec<Token>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SharingConsent {
    /// The consent covers only the relay with this name.
    Relay(String),
    Router,
}

impl Prefs {
    /// A device with one new person.
    pub fn new() -> Self {
        let mut prefs = Self::default();
        prefs.me = prefs.newcomer();
        prefs
    }

    pub fn place_for_rooms(&self) -> ServerRef {
        let own = if platform::is_static_site() { ServerRef::Device } else { ServerRef::Own };
        self.server.clone().map_or(own, ServerRef::Remote)
    }

    /// The current person's token for a server.
    pub fn token(&self, place: &ServerRef) -> Option<Token> {
        self.identities.token(place, self.me.slot)
    }

    /// The servers that know the current person.
    pub fn places(&self) -> Vec<ServerRef> {
        self.identities.places(self.me.slot)
    }

    /// The game last chosen, for the current person at `place`. Its deck is dropped if that is on another server.
    pub fn game_at(&self, place: &ServerRef) -> Settings {
        let game = self.game_for(&[Some(self.me.slot)]);
        if *place == self.me.deck_place { game } else { game.without_deck() }
    }

    pub fn create_key(&self, place: &ServerRef) -> Option<&Token> {
        self.create_keys.iter().find(|(known, _)| known == place).map(|(_, key)| key)
    }

    pub fn keep_create_key(&mut self, place: &ServerRef, key: &str) {
        self.create_keys.retain(|(known, _)| known != place);
        self.create_keys.push((place.clone(), Token::new(key)));
    }

    /// Notes that the server has taken a game of this page, or that its refusal has been told.
    pub fn stop_awaiting(&mut self, game: GameId) {
        self.people_mut().for_each(|person| person.awaited_games.retain(|it| it.id != game));
    }

    /// Everyone's unfinished games that friends reach through this device's own server.
    pub fn hosted_games(&self) -> impl Iterator<Item = &SavedGame> {
        self.people().flat_map(|person| &person.unfinished).filter(|game| game.hosted)
    }

    /// Whether anyone has an open challenge or homework that others reach through this device's own server.
    pub fn hosts_lesson(&self) -> bool {
        let mut homework = self.people().flat_map(|person| person.practice.homework_at(&ServerRef::Own));
        self.hosted_challenges().next().is_some()
            || homework.any(|it| it.yours && platform::today() <= it.until)
    }

    /// Everyone's open challenges that others reach through this device's own server.
    pub fn hosted_challenges(&self) -> impl Iterator<Item = &KnownChallenge> {
        let all = self.people().flat_map(|person| &person.challenges);
        all.filter(|it| it.yours && it.place == ServerRef::Own && it.is_open())
    }
}
