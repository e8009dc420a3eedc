//! The deck that a room plays with. Whoever drives the room fetches its latest version.

use flipshift_protocol::{CardRules, DeckId, PairIndex, Seed, Settings};

use super::{Denial, Room};
use crate::games::Lookalikes;

/// What is known of a deck that settings name.
pub(super) struct Supplied {
    named: DeckId,
    /// The version that new games get, which may be a later one.
    latest: (DeckId, Lookalikes),
}

impl Room {
    /// The deck of its settings.
    pub fn deck(&self) -> Option<DeckId> {
        self.record.settings.deck()
    }

    /// The deck that it should be told the latest of, because a game may be about to start.
    pub fn deck_of_next_game(&self) -> Option<DeckId> {
        self.deck().filter(|_| !self.is_running() && self.record.challenge.is_none())
    }

    /// Hands over a deck's latest version, before the room is asked to use that.
    pub fn offer_deck(&mut self, latest: Option<(DeckId, Lookalikes)>) {
        if let Some(&(id, _)) = latest.as_ref() {
            self.update_deck(id, latest);
        }
    }

    /// Takes in the latest version of the deck that has or had the id `named`, or that it is gone.
    pub fn update_deck(&mut self, named: DeckId, latest: Option<(DeckId, Lookalikes)>) {
        let own = self.deck();
        self.stocks.retain(|it| Some(it.named) == own && it.named != named);
        self.stocks.extend(latest.map(|latest| Supplied { named, latest }));
    }

    fn latest(&self, settings: &Settings) -> Option<&(DeckId, Lookalikes)> {
        self.stocks.iter().find(|it| Some(it.named) == settings.deck()).map(|it| &it.latest)
    }

    pub(super) fn require_deck(&self, settings: &Settings) -> Result<(), Denial> {
        require_fit(settings, self.latest(settings).map(|(_, stock)| stock))
    }

    /// Draws from the latest version. Where that is gone or makes no board, the room goes on with the
    /// pictures that every client has.
    pub(super) fn draw_faces(&mut self, seed: &Seed) -> Vec<PairIndex> {
        let before = self.record.settings.clone();
        let latest = self.latest(&before).cloned();
        let drawn = latest.as_ref().and_then(|latest| {
            let settings = with_latest_deck(before.clone(), latest);
            Some((latest.1.draw(seed, settings.rules.cards()?.pairs)?, settings))
        });
        let (faces, settings) = drawn.unwrap_or_else(|| (Vec::new(), before.without_deck()));
        self.edit().settings = settings;
        self.offer_deck(latest);
        faces
    }
}

/// Has `settings` name their deck's `latest` version. A board that was chosen for an earlier one shrinks to fit.
pub fn with_latest_deck(mut settings: Settings, (latest, stock): &(DeckId, Lookalikes)) -> Settings {
    if let Some(cards) = settings.rules.cards_mut().filter(|cards| cards.deck != Some(*latest)) {
        cards.deck = Some(*latest);
        cards.pairs = cards.pairs.min(stock.most_pairs()).max(*CardRules::PAIRS.start());
        return settings.for_seats(usize::MAX);
    }
    settings
}

/// `stock` is that of the deck which `settings` name, if it was found.
pub fn require_fit(settings: &Settings, stock: Option<&Lookalikes>) -> Result<(), Denial> {
    let Some(cards) = settings.rules.cards().filter(|cards| cards.deck.is_some()) else { return Ok(()) };
    match stock.ok_or(Denial::NoSuchDeck)?.most_pairs() {
        most if most < cards.pairs => Err(Denial::DeckTooSmall(most)),
        _ => Ok(()),
    }
}
