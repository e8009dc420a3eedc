//! The screens of practice and homework.

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::{ClientMessage, ConnectionMessage, DeckLink, RoomCode};

use crate::{
    net::DeckSource,
    prefs::Prefs,
    screens::shell::{Home, Route, Screen, route},
    theme::icons,
    ui::{
        Action, El,
        widgets::{Tone, button},
    },
};

/// Comes before a deck's link in the address of its practice.
pub const PRACTISE: &str = "#practise=";

pub const SHEET: &str = "#results";

/// The server's welcome gives a token, which its routes need.
fn greeting(place: &ServerRef) -> Option<(ServerRef, ClientMessage)> {
    Some((place.clone(), ConnectionMessage::Ping.into()))
}

/// How far the person is with a deck, and the way into the next round.
#[derive(Resource, Clone)]
pub struct PracticePage {
    pub place: ServerRef,
    pub deck: DeckLink,
    pub from: Route,
    /// After a round: how many were right at the first try, and of how many.
    pub score: Option<[usize; 2]>,
}

impl PracticePage {
    pub fn new(place: ServerRef, deck: DeckLink) -> Self {
        Self { place, deck, from: Home.into(), score: None }
    }
}

impl Screen for PracticePage {
    fn back(&self) -> Route {
        self.from.clone()
    }

    /// Practice on the device tells the server nothing until there is an answer to keep.
    fn query(&self, prefs: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        let is_here = DeckSource::for_person(prefs, &self.place).has_device();
        greeting(&self.place).filter(|_| !is_here || prefs.token(&self.place).is_some())
    }
}

#[derive(Resource, Clone)]
pub struct HomeworkSetup {
    pub place: ServerRef,
    pub deck: DeckLink,
    pub from: Route,
}

impl Screen for HomeworkSetup {
    fn back(&self) -> Route {
        self.from.clone()
    }

    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        greeting(&self.place)
    }
}

/// A teacher's view of homework, or a pupil's way into it.
#[derive(Resource, Clone)]
pub struct HomeworkPage {
    pub place: ServerRef,
    pub code: RoomCode,
    pub purpose: HomeworkPurpose,
    pub from: Route,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HomeworkPurpose {
    /// A pupil who has joined goes straight on to practise.
    Open,
    /// It first asks who has the device.
    ChoosePerson,
    /// A pupil who has joined changes their name, or leaves.
    Change,
}

impl HomeworkPage {
    /// Whoever follows a link has not passed Home, so a shared device asks who they are.
    pub fn from_link(prefs: &Prefs, place: ServerRef, code: RoomCode) -> Self {
        let is_teacher = prefs.me.practice.homework_at(&place).any(|it| it.code == code && it.yours);
        let asks = prefs.is_shared() && (!is_teacher || prefs.me.is_borrowed());
        let purpose = if asks { HomeworkPurpose::ChoosePerson } else { HomeworkPurpose::Open };
        Self { place, code, purpose, from: Home.into() }
    }

    pub fn open(place: &ServerRef, code: RoomCode, purpose: HomeworkPurpose) -> Action {
        let place = place.clone();
        route::from_here(move |from| Self { place: place.clone(), code, purpose, from }.into())
    }
}

impl Screen for HomeworkPage {
    fn back(&self) -> Route {
        self.from.clone()
    }

    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        greeting(&self.place).filter(|_| self.purpose != HomeworkPurpose::ChoosePerson)
    }
}

/// All of a teacher's results.
#[derive(Resource, Clone)]
pub struct SheetPage {
    pub place: ServerRef,
    pub from: Route,
}

impl SheetPage {
    pub fn open(place: &ServerRef) -> Action {
        let place = place.clone();
        route::from_here(move |from| Self { place: place.clone(), from }.into())
    }

    /// There is one for whoever has set anything there, unless they have only borrowed this device.
    pub fn button(prefs: &Prefs, place: &ServerRef) -> Option<El> {
        let has_set = prefs.me.practice.homework_at(place).any(|it| it.yours)
            || prefs.me.challenges.iter().any(|it| it.yours && it.place == *place);
        (has_set && !prefs.me.is_borrowed() && *place != ServerRef::Device)
            .then(|| button(Tone::Plain, Some(icons::TABLE), t!("all-results"), Self::open(place)))
    }
}

impl Screen for SheetPage {
    fn back(&self) -> Route {
        self.from.clone()
    }

    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        greeting(&self.place)
    }
}
