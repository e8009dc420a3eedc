//! Whatever is dealt next gets the latest version of its deck.

use flipshift_engine::{
    games::Stock,
    room::{Command, Request, Room, with_latest_deck},
};
use flipshift_protocol::{DeckId, Settings, Setup};

use super::{Order, venue::Venue};
use crate::store::StoreError;

/// A deck's latest version. `None` with no deck, and for one that is gone.
type Latest = Option<(DeckId, Stock)>;

fn new_setup(command: &mut Command) -> Option<&mut Setup> {
    match command {
        Command::Seated(Request::Configure(setup)) => Some(setup),
        Command::Wished(_, command) => new_setup(command),
        _ => None,
    }
}

impl Venue {
    pub async fn stock(&self, deck: Option<DeckId>) -> Result<Latest, StoreError> {
        let Some(deck) = deck else { return Ok(None) };
        self.store.latest_deck(deck).await
    }

    /// The settings for a new game or challenge, and the version that they now name.
    pub async fn with_latest_deck(&self, settings: Settings) -> Result<(Settings, Latest), StoreError> {
        Ok(match self.stock(settings.deck()).await? {
            Some(latest) => (with_latest_deck(settings, &latest), Some(latest)),
            None => (settings, None),
        })
    }

    /// Has an order that chooses a deck name its latest version, and gives that.
    pub(super) async fn choose_latest_deck(&self, order: &mut Order) -> Result<Latest, StoreError> {
        match order {
            Order::Found(new) => {
                let latest;
                (new.0, latest) = self.with_latest_deck(new.0.clone()).await?;
                Ok(latest)
            }
            Order::Command(command) => {
                let Some(setup) = new_setup(command) else { return Ok(None) };
                let Ok((settings, seats)) = setup.check() else { return Ok(None) };
                let (settings, latest) = self.with_latest_deck(settings).await?;
                if latest.is_some() {
                    *setup = Setup::new(&settings, seats);
                }
                Ok(latest)
            }
            Order::Attempt(_) => Ok(None),
        }
    }

    /// Tells a room what has become of its own deck, if `command` may start a game.
    pub(super) async fn refresh_deck(&self, room: &mut Room, command: &Command) -> Result<(), StoreError> {
        let is_idle = matches!(command, Command::Sync | Command::Knock | Command::Point(_) | Command::Say(_));
        if let Some(own) = room.deck_of_next_game().filter(|_| !is_idle) {
            room.learn(own, self.store.latest_deck(own).await?);
        }
        Ok(())
    }
}
