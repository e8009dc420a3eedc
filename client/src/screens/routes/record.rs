//! Which finished game is shown, and where closing it leads.

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::GameId;

use crate::{
    screens::shell::{Route, Screen, route},
    ui::Action,
};

/// Ends the address of a game's review.
pub const REVIEW: &str = "#review";

#[derive(Clone, Copy, PartialEq)]
pub enum RecordPart {
    Replay,
    Review,
}

#[derive(Resource, Clone)]
pub struct RecordPage {
    pub place: ServerRef,
    pub game: GameId,
    pub part: RecordPart,
    /// The screen from which the record was opened.
    pub from: Route,
    /// It was reached from the other part, to which Back then leads.
    is_second: bool,
}

impl RecordPage {
    pub fn new(place: ServerRef, game: GameId, part: RecordPart, from: Route) -> Self {
        Self { place, game, part, from, is_second: false }
    }

    pub fn other_part(&self) -> Route {
        let part = if self.part == RecordPart::Replay { RecordPart::Review } else { RecordPart::Replay };
        Self { part, is_second: !self.is_second, ..self.clone() }.into()
    }
}

impl Screen for RecordPage {
    fn back(&self) -> Route {
        if self.is_second { self.other_part() } else { self.from.clone() }
    }
}

pub fn open_record(place: ServerRef, game: GameId, part: RecordPart) -> Action {
    route::from_here(move |here| match here.is::<RecordPage>() {
        true => here,
        false => RecordPage::new(place.clone(), game, part, here).into(),
    })
}
