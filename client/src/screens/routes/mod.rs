//! The screens that one feature opens in another, and what each is about. They are declared here so that
//! features need not import each other. Each feature registers its own screens' views, enter and exit.

mod challenge;
mod decks;
mod people;
mod practice;
mod record;

pub use PlayHere::{AgainstComputer, Alone};
use bevy::prelude::*;
pub use challenge::*;
pub use decks::*;
use flipshift_link::{Plan, ServerRef};
use flipshift_protocol::{ClientMessage, ConnectionMessage, DeckLink, LobbyMessage};
pub use people::*;
pub use practice::*;
pub use record::*;

use super::shell::{Form, Home, Route, Screen, route};
use crate::{prefs::Prefs, ui::Action};

/// The session's waiting room, game or result. Those features each add a view to it.
#[derive(Resource, Clone)]
pub struct InRoom;

impl Screen for InRoom {}

#[derive(Resource, Clone)]
pub struct Lobby {
    /// The page of the server's list that is being followed.
    pub page: usize,
}

impl Screen for Lobby {
    fn back(&self) -> Route {
        JoinByLink.into()
    }

    fn query(&self, prefs: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        Some((prefs.place_for_rooms(), LobbyMessage::Lobby { page: self.page }.into()))
    }
}

/// The setup of a game on this device, and the company with which it opens.
#[derive(Resource, Clone)]
pub enum PlayHere {
    AsLastTime,
    Alone,
    AgainstComputer,
}

impl Screen for PlayHere {}

/// The screen with a box for a link or a code.
#[derive(Resource, Clone)]
pub struct JoinByLink;

impl Screen for JoinByLink {}

/// Says on a static site that playing on two devices takes a server, and leads to one.
#[derive(Resource, Clone)]
pub struct NeedsServer;

impl Screen for NeedsServer {}

#[derive(Resource, Clone)]
pub struct NamePrompt {
    pub plan: Plan,
    /// `None` until the field is touched, so that the suggested name follows the language.
    pub typed: Option<Form>,
}

impl Screen for NamePrompt {}

#[derive(Resource, Clone)]
pub struct Connecting {
    pub plan: Plan,
    /// Where Cancel leads.
    pub from: Route,
}

impl Screen for Connecting {
    fn back(&self) -> Route {
        self.from.clone()
    }
}

/// The action that carries out `plan`.
pub fn connect(plan: Plan) -> Action {
    route::from_here(move |here| {
        let from = match here.get::<Connecting>() {
            Some(connecting) => connecting.from.clone(),
            None if here.is::<InRoom>() || here.is::<RecordPage>() || here.is::<NamePrompt>() => Home.into(),
            None => here,
        };
        match DeckWait::before(&plan, &from) {
            Some(wait) => wait.into(),
            None => Connecting { plan: plan.clone(), from }.into(),
        }
    })
}

#[derive(Resource, Clone)]
pub struct DeckPage {
    pub place: ServerRef,
    pub part: DeckPart,
}

impl DeckPage {
    /// The deck whose details are shown.
    pub fn link(&self) -> Option<DeckLink> {
        if let DeckPart::Details(link) = self.part { Some(link) } else { None }
    }
}

impl Screen for DeckPage {
    fn back(&self) -> Route {
        match self.part {
            DeckPart::List => Home.into(),
            _ => Self { part: DeckPart::List, ..self.clone() }.into(),
        }
    }

    /// The server's welcome gives a token, and says whether it takes decks.
    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        Some((self.place.clone(), ConnectionMessage::Ping.into()))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum DeckPart {
    List,
    Details(DeckLink),
    Editor,
}
