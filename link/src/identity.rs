//! Who plays on this device, and by which token each server knows them. Profiles store the keyring.

use flipshift_protocol::{Persona, ServerUrl, Token};
use serde::{Deserialize, Serialize};

/// A server, as this device knows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerRef {
    /// The server inside this window, or the one that served this page.
    Own,
    /// The host inside this page, which needs no network. The desktop has none.
    Device,
    Remote(ServerUrl),
}

/// The number of a person on this device. No number is ever given to a second person.
pub type PlayerSlot = usize;

/// One of this device's people, as they appear to others.
#[derive(Clone, Debug, PartialEq)]
pub struct LocalPlayer {
    pub slot: PlayerSlot,
    pub persona: Persona,
}

impl LocalPlayer {
    /// Takes `persona` if it was chosen later than this one, and returns whether it was.
    pub(crate) fn adopt(&mut self, persona: &Persona) -> bool {
        let is_later = persona.chosen_at > self.persona.chosen_at;
        if is_later {
            self.persona.clone_from(persona);
        }
        is_later
    }
}

/// What a session needs to greet a server for any of this device's people.
#[derive(Clone, Debug, Default)]
pub struct LocalDevice {
    /// What the device calls itself, such as "Firefox on Android".
    pub name: String,
    pub keyring: Keyring,
}

/// A token belongs to one local player on one server, and goes to no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub place: ServerRef,
    pub slot: PlayerSlot,
    pub token: Token,
}

/// What a server has said about a token.
#[derive(Clone, Debug, PartialEq)]
pub enum IdentityUpdate {
    /// The server knows the player by this token, and as this persona.
    Welcomed { identity: Identity, persona: Persona, borrowed_seconds: Option<u64> },
    /// The server no longer knows this token. It may have made a new player instead, who has `new_token`.
    SignedOut { identity: Identity, new_token: Option<Token> },
}

/// All the tokens that this device has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keyring(Vec<Identity>);

impl Keyring {
    pub fn token(&self, place: &ServerRef, slot: PlayerSlot) -> Option<Token> {
        let identity = self.0.iter().find(|known| known.place == *place && known.slot == slot);
        identity.map(|known| known.token.clone())
    }

    pub fn keep(&mut self, identity: Identity) {
        match self.0.iter_mut().find(|known| known.place == identity.place && known.slot == identity.slot) {
            Some(known) => *known = identity,
            None => self.0.push(identity),
        }
    }

    /// Drops the tokens for which `is_unwanted` holds.
    pub fn forget(&mut self, is_unwanted: impl Fn(&Identity) -> bool) {
        self.0.retain(|known| !is_unwanted(known));
    }

    /// The slot of each token.
    pub fn slots(&self) -> impl Iterator<Item = PlayerSlot> {
        self.0.iter().map(|known| known.slot)
    }

    /// The servers that know a person, in an order that visiting them does not change. The host inside a page is
    /// not among them.
    pub fn places(&self, slot: PlayerSlot) -> Vec<ServerRef> {
        let on_servers = self.0.iter().filter(|it| it.slot == slot && it.place != ServerRef::Device);
        let mut places: Vec<_> = on_servers.map(|it| it.place.clone()).collect();
        places.sort();
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_only_given_for_its_own_server_and_player() {
        let [home, away] =
            ["example.org", "example.org/games"].map(|url| ServerRef::Remote(url.parse().unwrap()));
        let mut keyring = Keyring::default();
        for token in ["old", "new"] {
            keyring.keep(Identity { place: home.clone(), slot: 0, token: Token::new(token) });
        }
        assert_eq!(keyring.token(&home, 0), Some(Token::new("new")));
        let others = [keyring.token(&home, 1), keyring.token(&away, 0), keyring.token(&ServerRef::Own, 0)];
        assert_eq!(others, [None, None, None]);
    }
}
