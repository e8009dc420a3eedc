//! The deck that a room plays with. Whoever drives the room fetches its stock.

use flipshift_protocol::{DeckId, PairIndex, Seed, Settings};

use super::{Denial, Room};
use crate::games::Stock;

impl Room {
    /// The deck of its settings.
    pub fn deck(&self) -> Option<DeckId> {
        self.record.settings.deck()
    }

    /// Hands over the stock of its own deck when it wakes, and of any other before it is asked to use that.
    pub fn supply(&mut self, stock: Option<(DeckId, Stock)>) {
        let Some((deck, stock)) = stock else { return };
        let own = self.deck();
        self.stocks.retain(|(id, _)| Some(*id) == own && *id != deck);
        self.stocks.push((deck, stock));
    }

    fn stock(&self, deck: DeckId) -> Option<&Stock> {
        self.stocks.iter().find(|(id, _)| *id == deck).map(|(_, stock)| stock)
    }

    pub(super) fn require_deck(&self, settings: &Settings) -> Result<(), Denial> {
        require_fit(settings, settings.deck().and_then(|deck| self.stock(deck)))
    }

    /// A room whose deck the operator has removed goes on with the pictures that every client has.
    pub(super) fn draw_faces(&mut self, seed: &Seed) -> Vec<PairIndex> {
        let (Some(deck), Some(cards)) = (self.deck(), self.record.settings.rules.cards()) else {
            return Vec::new();
        };
        let drawn = self.stock(deck).and_then(|stock| stock.draw(seed, cards.pairs));
        if drawn.is_none() {
            self.edit().settings = self.record.settings.clone().without_deck();
        }
        drawn.unwrap_or_default()
    }
}

/// `stock` is that of the deck which `settings` name, if it was found.
pub fn require_fit(settings: &Settings, stock: Option<&Stock>) -> Result<(), Denial> {
    let Some(cards) = settings.rules.cards().filter(|cards| cards.deck.is_some()) else { return Ok(()) };
    match stock.ok_or(Denial::NoSuchDeck)?.most_pairs() {
        most if most < cards.pairs => Err(Denial::DeckTooSmall(most)),
        _ => Ok(()),
    }
}
