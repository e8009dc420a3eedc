//! Whatever is dealt next gets the latest version of its deck.

use flipshift_engine::{
    games::Lookalikes,
    room::{Command, Room, SeatRequest, with_latest_deck},
};
use flipshift_protocol::{DeckId, Problem, Settings, Setup};

use crate::{Services, store::Result};

/// A deck's latest version. It is `None` where there is no deck, or the deck has been deleted.
pub type LatestDeck = Option<(DeckId, Lookalikes)>;

fn new_setup(command: &mut Command) -> Option<&mut Setup> {
    match command {
        Command::Seated(SeatRequest::Configure(setup)) => Some(setup),
        Command::Numbered(_, command) => new_setup(command),
        _ => None,
    }
}

impl Services {
    pub async fn latest_deck(&self, deck: Option<DeckId>) -> Result<LatestDeck> {
        let Some(deck) = deck else { return Ok(None) };
        #[cfg(feature = "uploads")]
        if let Some(ready) = flipshift_decks::ReadyDeck::find(deck) {
            return Ok(Some((deck, crate::store::ready::lookalikes(&ready))));
        }
        self.store.latest_deck(deck).await
    }

    /// Gives a small deck a small board, unless the setup names a number of pairs.
    pub(crate) async fn fit_to_deck(&self, setup: Setup) -> Result<Setup, Problem> {
        if setup.deck().is_some() && !self.config.decks {
            return Err(Problem::DeckSettingOff);
        }
        Ok(match self.latest_deck(setup.deck()).await? {
            Some((_, lookalikes)) => setup.fitted_to(lookalikes.max_pairs()),
            None => setup,
        })
    }

    /// Gives the settings for a new game or challenge, and the version of the deck that they now name.
    pub(crate) async fn with_latest_deck(&self, settings: Settings) -> Result<(Settings, LatestDeck)> {
        Ok(match self.latest_deck(settings.deck()).await? {
            Some(latest) => (with_latest_deck(settings, &latest), Some(latest)),
            None => (settings, None),
        })
    }

    /// Gives a room the decks that it may need for `command`: the one that the command chooses, and its own.
    pub(crate) async fn supply_decks(&self, room: &mut Room, command: &mut Command) -> Result<()> {
        let mut chosen = None;
        if let Some(setup) = new_setup(command)
            && let Ok((settings, seats)) = setup.check()
            && let (settings, Some(latest)) = self.with_latest_deck(settings).await?
        {
            (*setup, chosen) = (Setup::new(&settings, seats), Some(latest));
        }
        let starts_no_game =
            matches!(command, Command::Sync | Command::Knock | Command::Point(_) | Command::Say(_));
        if let Some(own) = room.deck_of_next_game().filter(|_| !starts_no_game) {
            room.update_deck(own, self.latest_deck(Some(own)).await?);
        }
        room.offer_deck(chosen);
        Ok(())
    }
}
