//! Who plays on this device, and by which token each server knows them. Profiles store these types.

use flipshift_protocol::{ServerUrl, Token};
use serde::{Deserialize, Serialize};

/// A server, as this device knows it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerRef {
    /// The server inside this window, or the one that served this page.
    Own,
    Remote(ServerUrl),
}

/// The number of a player on this device. The owner has 0, and no number is ever given to a second player.
pub type PlayerSlot = usize;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LocalPlayer {
    pub slot: PlayerSlot,
    pub name: String,
}

impl LocalPlayer {
    pub fn owner(name: String) -> Self {
        Self { slot: 0, name }
    }

    pub fn is_owner(&self) -> bool {
        self.slot == 0
    }
}

/// A token belongs to one local player on one server, and goes to no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub place: ServerRef,
    pub slot: PlayerSlot,
    pub token: Token,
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

    /// The highest slot that has a token anywhere.
    pub fn last_slot(&self) -> PlayerSlot {
        self.0.iter().map(|known| known.slot).max().unwrap_or_default()
    }

    /// The servers that know this device's owner, in an order that visiting them does not change.
    pub fn places(&self) -> Vec<ServerRef> {
        let mut places: Vec<_> = self.0.iter().filter(|it| it.slot == 0).map(|it| it.place.clone()).collect();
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
