//! Which challenge a page is about, and what it asks the server.

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::{ChallengeMessage, ClientMessage, NewChallenge, RoomCode, Today};

use crate::{
    platform,
    prefs::Prefs,
    screens::shell::{Home, Route, Screen, route},
    ui::Action,
};

/// Ends the address of a challenge on a projector.
pub const PROJECTOR: &str = "#projector";

#[derive(Resource, Clone)]
pub struct ChallengeSetup {
    pub from: Route,
}

impl ChallengeSetup {
    pub fn open() -> Action {
        route::from_here(|from| Self { from }.into())
    }
}

impl Screen for ChallengeSetup {
    fn back(&self) -> Route {
        self.from.clone()
    }
}

/// Opens the deal in a link. It has the part of the link after `#deal=`.
#[derive(Resource, Clone)]
pub struct DealLink(pub String);

impl Screen for DealLink {}

/// Which challenge a page is about. It becomes a code once the server has answered.
#[derive(Clone)]
pub enum Topic {
    Code(RoomCode),
    /// The deal of this device's date.
    Today,
    /// The deal of the server's date, for a device whose clock is so wrong that its own date has none.
    TodayInUtc,
    /// It has the screen that it came from.
    New(Box<NewChallenge>, Route),
}

#[derive(Resource, Clone)]
pub struct ChallengePage {
    pub place: ServerRef,
    pub topic: Topic,
    pub projected: bool,
}

impl ChallengePage {
    pub fn at(place: ServerRef, topic: Topic) -> Self {
        Self { place, topic, projected: false }
    }

    /// The action that opens the page of the challenge with this code.
    pub fn open(place: &ServerRef, code: RoomCode) -> Action {
        route::to(Self::at(place.clone(), Topic::Code(code)))
    }

    pub fn is_today(&self) -> bool {
        matches!(self.topic, Topic::Today | Topic::TodayInUtc)
    }
}

impl Screen for ChallengePage {
    fn back(&self) -> Route {
        match &self.topic {
            _ if self.projected => Self { projected: false, ..self.clone() }.into(),
            Topic::New(_, from) => from.clone(),
            _ => Home.into(),
        }
    }

    fn outlasts_switch(&self) -> bool {
        !matches!(self.topic, Topic::New(..))
    }

    fn query(&self, prefs: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        let key = prefs.create_key(&self.place);
        let today = |date| {
            let mut today = Today::default();
            (today.key, today.date) = (key.cloned(), date);
            ChallengeMessage::Today(today)
        };
        let question = match self.topic.clone() {
            Topic::Code(code) => ChallengeMessage::Standings { challenge: code.into() },
            Topic::Today => today(Some(platform::local_day().date)),
            Topic::TodayInUtc => today(None),
            Topic::New(mut new, _) => {
                new.setup =
                    key.into_iter().fold(new.setup, |setup, key| setup.with_key(key.expose().to_owned()));
                ChallengeMessage::CreateChallenge(*new)
            }
        };
        Some((self.place.clone(), question.into()))
    }
}
