//! Challenges: setting one, its page and its projector view, and an attempt's wait and result.

mod attempt;
mod countdown;
mod daily;
mod entry;
mod owner;
mod page;
mod projector;
mod results;
pub mod setup;
mod standings;

pub use attempt::AttemptView;
use flipshift_protocol::{Challenge, ChallengeMessage, ClientMessage, NewChallenge, RoomCode, Today};
pub use setup::ChallengeSetup;

use crate::{prefs::KnownChallenge, screens::prelude::*};

/// Ends the address of a challenge on a projector.
pub const PROJECTOR: &str = "#projector";

#[derive(Resource, Clone)]
pub struct ChallengePage {
    place: ServerRef,
    topic: Topic,
    pub projected: bool,
}

/// Which challenge a page is about. It becomes a code once the server has answered.
#[derive(Clone)]
pub enum Topic {
    Code(RoomCode),
    /// The deal of this device's date.
    Today,
    /// The deal of the server's date, for a device whose clock is so wrong that its own date has none.
    TodayInUtc,
    New(Box<NewChallenge>),
}

impl ChallengePage {
    pub fn at(place: ServerRef, topic: Topic) -> Self {
        Self { place, topic, projected: false }
    }

    /// The action that opens the page of the challenge with this code.
    pub fn open(place: &ServerRef, code: RoomCode) -> Action {
        route::to(Self::at(place.clone(), Topic::Code(code)))
    }

    fn is_today(&self) -> bool {
        matches!(self.topic, Topic::Today | Topic::TodayInUtc)
    }
}

impl Screen for ChallengePage {
    fn back(&self) -> Route {
        match self.topic {
            _ if self.projected => Self { projected: false, ..self.clone() }.into(),
            Topic::New(_) => ChallengeSetup.into(),
            _ => Home.into(),
        }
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
            Topic::New(mut new) => {
                new.setup =
                    key.into_iter().fold(new.setup, |setup, key| setup.with_key(key.expose().to_owned()));
                ChallengeMessage::CreateChallenge(*new)
            }
        };
        Some((self.place.clone(), question.into()))
    }
}

pub fn plugin(app: &mut App) {
    let follow_query = (remember, owner::fetch_missed_cards, projector::keep_time);
    app.add_plugins((setup::plugin, attempt::plugin, countdown::plugin))
        .init_resource::<entry::TypedName>()
        .init_resource::<standings::StandingsPage>()
        .add_systems(Update, daily::follow_answer.in_set(FrameStep::Route))
        .add_systems(
            Update,
            follow_query.in_set(FrameStep::React).distributive_run_if(resource_exists::<ServerQuery>),
        )
        .screen::<ChallengePage>()
        .view(projector::view)
        .view(page::view)
        .view(page::loading)
        .address(|page: Res<ChallengePage>| {
            let Topic::Code(code) = page.topic else { return None };
            Some(format!("c/{code}{}", if page.projected { PROJECTOR } else { "" }))
        });
}

/// Keeps the challenge's code, so that a reload or another try leads to the same challenge and makes no other.
fn remember(query: Res<ServerQuery>, page: Option<ResMut<ChallengePage>>, mut prefs: ResMut<Prefs>) {
    let Some(challenge @ &Challenge { code, yours, open, closes_at, .. }) = query.challenge() else { return };
    if let Some(mut page) = page
        && let Topic::New(_) = std::mem::replace(&mut page.topic, Topic::Code(code))
    {
        prefs.challenge_form = default();
    }
    if challenge.daily.is_none() && (yours || challenge.own().is_some()) {
        let (place, title, open_until) =
            (query.place.clone(), challenge.title.clone(), open.then_some(closes_at));
        prefs.keep_challenge(KnownChallenge { place, code, title, yours, open_until });
    }
}
