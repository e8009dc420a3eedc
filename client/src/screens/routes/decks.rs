//! The step before a page makes a room with a deck, and the way to a draft.

use bevy::prelude::*;
use flipshift_link::{Goal, Plan, ServerRef};
use flipshift_protocol::DeckId;

use crate::{
    platform,
    screens::shell::{Route, Screen},
};

/// The wait until a plan's deck is where its game will run.
#[derive(Resource, Clone)]
pub struct DeckWait {
    pub plan: Plan,
    pub deck: DeckId,
    /// Where Cancel leads.
    pub from: Route,
}

impl DeckWait {
    /// It is `None` unless the deck may have to pass between the device and the page's own server first.
    pub fn before(plan: &Plan, from: &Route) -> Option<Self> {
        let Goal::Create(setup) = &plan.goal else { return None };
        let has_both = platform::IN_BROWSER && !platform::is_static_site();
        let deck = setup.deck().filter(|deck| !deck.is_ready())?;
        (has_both && !matches!(plan.place, ServerRef::Remote(_))).then(|| Self {
            plan: plan.clone(),
            deck,
            from: from.clone(),
        })
    }
}

impl Screen for DeckWait {
    fn back(&self) -> Route {
        self.from.clone()
    }
}

/// An address that leads to no screen, unless it is a draft's.
#[derive(Resource)]
pub struct OtherAddress(pub String);
