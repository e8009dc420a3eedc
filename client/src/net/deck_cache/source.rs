//! Where decks are read from. In a page, a person's decks are on the device, which keeps them in step with its server.

use flipshift_link::ServerRef;

use crate::{
    net::{Api, Http},
    platform,
    prefs::Prefs,
};

#[derive(Clone, PartialEq)]
pub enum DeckSource {
    Server(ServerRef),
    Device,
    /// The device, and the page's own server for what the device lacks.
    DeviceThenServer,
}

impl DeckSource {
    /// Where the current person's decks at `place` are. A borrowed device may not change them, so it asks the server.
    pub fn for_person(prefs: &Prefs, place: &ServerRef) -> Self {
        match place {
            ServerRef::Own if platform::is_static_site() => Self::Device,
            ServerRef::Own if platform::IN_BROWSER && !prefs.me.is_borrowed() => Self::DeviceThenServer,
            place => place.into(),
        }
    }

    pub fn has_device(&self) -> bool {
        !matches!(self, Self::Server(_))
    }

    pub fn server(&self) -> Option<ServerRef> {
        match self {
            Self::Server(place) => Some(place.clone()),
            Self::Device => None,
            Self::DeviceThenServer => Some(ServerRef::Own),
        }
    }

    /// Where a new deck is saved.
    pub fn first(&self) -> ServerRef {
        if let Self::Server(place) = self { place.clone() } else { ServerRef::Device }
    }

    /// It reads decks, their exports and their pictures from here.
    pub fn api(&self, http: &Http) -> Api {
        let last = self.server().unwrap_or(ServerRef::Device);
        http.api(&last).preferring_copies(*self == Self::DeviceThenServer)
    }
}

/// This place and no other, as a room needs.
impl From<&ServerRef> for DeckSource {
    fn from(place: &ServerRef) -> Self {
        if *place == ServerRef::Device { Self::Device } else { Self::Server(place.clone()) }
    }
}

impl From<&DeckSource> for DeckSource {
    fn from(source: &DeckSource) -> Self {
        source.clone()
    }
}
