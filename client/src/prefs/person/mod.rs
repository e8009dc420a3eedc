//! One of the device's people, with all that is theirs but their tokens.

mod awaited;
mod challenges;
mod friends;
mod played;
mod practice;
mod rooms;
mod team_bests;
mod unsent;

use std::collections::{BTreeMap, BTreeSet};

pub use awaited::AwaitedGame;
pub use challenges::{ChallengeForm, KnownChallenge};
use flipshift_link::{LocalPlayer, PlayerSlot, ServerRef};
use flipshift_protocol::{Avatar, CardRules, DeckId, Level, Persona, Points, RoomCode, Rules, Settings};
pub use friends::KnownFriend;
pub use practice::{PracticeNotes, Reminder, RoundInPlay, UnsentAnswer};
pub use rooms::{SavedGame, VisitedRoom, is_usual, usual_game};
use serde::{Deserialize, Serialize};
pub use unsent::{DeckChange, DeckRename, UnsentChat};

use super::names;
use crate::{
    platform::unix_time,
    theme::{FaceSet, Look, Portrait},
};

const MAX_PLAYED_DECKS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub slot: PlayerSlot,
    /// Change the name and the picture with [`Person::choose`], or other devices will undo it.
    pub name: String,
    pub picture: Avatar,
    /// When they were chosen, in Unix milliseconds. It is 0 while a server knows them better.
    pub(super) chosen_at: u64,
    /// The person has seen the name on the way into a room, or has set it.
    pub name_confirmed: bool,
    /// The last name that the game generated for this person.
    pub(super) suggested_name: Option<String>,
    /// They have never played and have made nothing, so a paired person may take their place.
    pub is_new: bool,
    /// If this device is only borrowed: when they vanish from it, in Unix seconds.
    pub borrowed_until: Option<u64>,
    /// The server that they were paired or recovered from, until it has said whether this device is borrowed.
    pub awaits_welcome: Option<ServerRef>,
    /// Their only server has stopped knowing them here, and nobody has yet said how to go on.
    pub is_signed_out: bool,
    /// The servers that have stopped knowing a token of theirs. What the device holds may have been erased there,
    /// so none of it is uploaded to these unasked.
    pub lost_servers: Vec<ServerRef>,
    /// They have turned down the offer of a recovery key.
    pub declined_recovery_key: bool,
    /// Another device plays as them on the server in this window, so that opens to the network at each launch.
    pub hosts_own_devices: bool,

    /// The chosen language's tag, or `None` to follow the device.
    pub language: Option<String>,
    pub faces: FaceSet,
    /// `None` follows the device's colour scheme.
    pub look: Option<Look>,
    pub muted: bool,
    /// Whether a phone vibrates. `None` means unless motion is reduced.
    pub vibration: Option<bool>,
    pub reduced_motion: bool,
    /// Whether cards and turns are said aloud. `None` means in a gentle game, and otherwise only the sides of a
    /// deck that name a language.
    pub speech: Option<bool>,
    /// Whether voices that send text off the device may be used. `None` means only if speech was turned on.
    pub online_voices: Option<bool>,
    /// Whether to show where other players point, and to tell them where this one does.
    pub hands: bool,
    pub chat_muted: bool,
    /// The titles of the games whose first-time hints have been shown.
    pub explained: BTreeSet<String>,

    /// The game last chosen. Its head start is ignored: see [`Prefs::game_for`](super::Prefs::game_for).
    pub game: Settings,
    /// The server that has the deck of `game`.
    pub deck_place: ServerRef,
    /// The level of the bot last chosen.
    pub level: Level,
    /// The people who last shared this device with them.
    pub company: Vec<PlayerSlot>,
    /// How many computers last played here with them.
    pub computers: usize,
    pub challenge_form: ChallengeForm,

    /// The games that can be continued, the most recent first.
    pub unfinished: Vec<SavedGame>,
    /// The rooms that they have not left but that have no game to continue, the most recent first.
    pub visited: Vec<VisitedRoom>,
    /// The challenges that they have created or entered, the latest first.
    pub challenges: Vec<KnownChallenge>,
    /// The last few challenges and days' deals that they have had their attempt at, the latest first.
    played: Vec<played::PlayedChallenge>,
    /// The server whose history opens first.
    pub last_played: ServerRef,
    /// The last few servers that they have played on, the latest first.
    pub(super) recent_servers: Vec<ServerRef>,
    /// Whom they have played with, as each server last listed them.
    pub(super) friends: Vec<KnownFriend>,
    /// The best solo 2048 score for each board size.
    pub best: BTreeMap<u8, Points>,
    team_bests: Vec<team_bests::TeamBest>,
    /// The renames and deletes of decks that no server has confirmed yet.
    pub deck_changes: Vec<DeckChange>,
    /// The chat that each room has yet to confirm, the latest room first.
    unsent_chats: Vec<(ServerRef, RoomCode, UnsentChat)>,
    /// The server's decks that they have played, of which a page keeps copies. The latest is first.
    pub played_decks: Vec<DeckId>,
    /// The host in the page may have games or decks of theirs that the server lacks.
    pub has_unsent: bool,
    /// How many games the host in the page last said that they have finished.
    pub(super) finished_here: u64,
    /// The latest is first.
    pub awaited_games: Vec<AwaitedGame>,
    pub practice: PracticeNotes,
}

impl Default for Person {
    fn default() -> Self {
        Self {
            slot: 0,
            name: String::new(),
            picture: Avatar::default(),
            chosen_at: 0,
            name_confirmed: false,
            suggested_name: None,
            is_new: false,
            borrowed_until: None,
            awaits_welcome: None,
            is_signed_out: false,
            lost_servers: Vec::new(),
            declined_recovery_key: false,
            hosts_own_devices: false,
            language: None,
            faces: FaceSet::default(),
            look: None,
            muted: false,
            vibration: None,
            reduced_motion: false,
            speech: None,
            online_voices: None,
            hands: true,
            chat_muted: false,
            explained: BTreeSet::new(),
            game: Settings::new(Rules::Memory(CardRules::default())),
            deck_place: ServerRef::Own,
            level: Level::Medium,
            company: Vec::new(),
            computers: 0,
            challenge_form: ChallengeForm::default(),
            unfinished: Vec::new(),
            visited: Vec::new(),
            challenges: Vec::new(),
            played: Vec::new(),
            last_played: ServerRef::Own,
            recent_servers: Vec::new(),
            friends: Vec::new(),
            best: BTreeMap::new(),
            team_bests: Vec::new(),
            deck_changes: Vec::new(),
            unsent_chats: Vec::new(),
            played_decks: Vec::new(),
            has_unsent: false,
            finished_here: 0,
            awaited_games: Vec::new(),
            practice: PracticeNotes::default(),
        }
    }
}

impl Person {
    /// A nameless person with those of this one's settings that suit the device and the room that it stands in.
    pub(super) fn relative(&self, slot: PlayerSlot) -> Self {
        let Self { faces, look, muted, vibration, reduced_motion, speech, online_voices, .. } = *self;
        Self {
            slot,
            language: self.language.clone(),
            faces,
            look,
            muted,
            vibration,
            reduced_motion,
            speech,
            online_voices,
            ..Self::default()
        }
    }

    pub fn player(&self) -> LocalPlayer {
        let persona =
            Persona { name: self.name.clone(), picture: Some(self.picture), chosen_at: Some(self.chosen_at) };
        LocalPlayer { slot: self.slot, persona }
    }

    /// Sets the name, which must be a valid one, and the picture. Open connections pass them on.
    pub fn choose(&mut self, name: String, picture: Avatar) {
        self.name_confirmed = true;
        self.appear_as(name, picture);
    }

    pub fn choose_name(&mut self, name: String) {
        self.choose(name, self.picture);
    }

    /// A change counts as later than the last one, even if this device's clock is behind another's.
    pub(super) fn appear_as(&mut self, name: String, picture: Avatar) {
        if (&name, picture) != (&self.name, self.picture) {
            self.chosen_at = self.chosen_at.saturating_add(1).max(unix_time().as_millis() as u64);
            (self.name, self.picture) = (name, picture);
        }
    }

    /// Whether the name is one that the game generated.
    pub fn has_suggested_name(&self) -> bool {
        self.suggested_name.as_ref() == Some(&self.name) || names::is_first_suggestion(&self.name)
    }

    pub fn is_borrowed(&self) -> bool {
        self.borrowed_until.is_some()
    }

    /// `place` is the server that has the game's deck, if it uses one.
    pub fn choose_game(&mut self, mut game: Settings, place: &ServerRef) {
        game.head_start = None;
        if game.deck().is_some() {
            self.deck_place = place.clone();
        }
        self.game = game.with_whole_deck();
    }

    pub fn note_played_deck(&mut self, deck: DeckId) {
        self.played_decks.retain(|it| *it != deck);
        self.played_decks.insert(0, deck);
        self.played_decks.truncate(MAX_PLAYED_DECKS);
    }

    pub fn vibrates(&self) -> bool {
        self.vibration.unwrap_or(!self.reduced_motion)
    }

    pub fn speaks_in(&self, game: Option<&Settings>) -> bool {
        self.speech.unwrap_or(game.is_some_and(Settings::is_gentle))
    }

    /// Whether the sides of a deck that name a language are said.
    pub fn speaks_decks(&self) -> bool {
        self.speech != Some(false)
    }

    /// Online voices need consent, so the speech that a gentle game or a deck turns on sends nothing off the device.
    pub fn uses_online_voices(&self) -> bool {
        self.online_voices.unwrap_or(self.speech == Some(true))
    }

    /// Drops all that only `place` could make sense of.
    pub(super) fn forget_server(&mut self, place: &ServerRef) {
        self.unfinished.retain(|it| it.place != *place);
        self.visited.retain(|it| it.place != *place);
        self.challenges.retain(|it| it.place != *place);
        self.forget_played(place);
        self.practice.forget_server(place);
        self.friends.retain(|it| it.place != *place);
        self.deck_changes.retain(|it| it.place != *place);
        self.unsent_chats.retain(|it| it.0 != *place);
        self.recent_servers.retain(|it| it != place);
    }
}

impl From<&Person> for Portrait {
    fn from(person: &Person) -> Self {
        person.picture.into()
    }
}
