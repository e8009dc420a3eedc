//! Which challenge a page is about, and what it asks the server.

use flipshift_link::Place;
use flipshift_protocol::{ChallengeMessage, ClientMessage, NewChallenge, RoomCode, Today};

use super::Screen;
use crate::{platform, prefs::Prefs};

#[derive(Clone)]
pub struct ChallengePage {
    pub place: Place,
    pub topic: Topic,
    pub projected: bool,
}

/// Which challenge. Each of the others becomes a code once the server has answered.
#[derive(Clone)]
pub enum Topic {
    Code(RoomCode),
    /// The deal of this device's date.
    Today,
    /// For a device whose clock is so wrong that its date has no deal.
    TodayInUtc,
    New(Box<NewChallenge>),
}

impl Topic {
    pub fn is_today(&self) -> bool {
        matches!(self, Self::Today | Self::TodayInUtc)
    }
}

impl ChallengePage {
    pub fn at(place: Place, topic: Topic) -> Screen {
        Screen::Challenge(Self { place, topic, projected: false })
    }

    /// Where Back leads.
    pub fn earlier(&self) -> Screen {
        match self.topic {
            _ if self.projected => Screen::Challenge(Self { projected: false, ..self.clone() }),
            Topic::New(_) => Screen::NewChallenge,
            _ => Screen::Home,
        }
    }

    pub fn question(&self, prefs: &Prefs) -> ClientMessage {
        let key = prefs.create_key(&self.place);
        let today = |date| {
            let mut today = Today::default();
            (today.key, today.date) = (key.cloned(), date);
            ClientMessage::Challenge(ChallengeMessage::Today(today))
        };
        match self.topic.clone() {
            Topic::Code(code) => {
                ClientMessage::Challenge(ChallengeMessage::Standings { challenge: code.into() })
            }
            Topic::Today => today(Some(platform::local_day().date)),
            Topic::TodayInUtc => today(None),
            Topic::New(mut new) => {
                new.setup =
                    key.into_iter().fold(new.setup, |setup, key| setup.with_key(key.expose().to_owned()));
                ClientMessage::Challenge(ChallengeMessage::CreateChallenge(*new))
            }
        }
    }
}
