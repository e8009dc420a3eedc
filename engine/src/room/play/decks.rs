//! The decks that a room may deal from. The room's caller fetches their latest versions.

use flipshift_protocol::{CardRules, DeckId, Settings};

use crate::games::Lookalikes;

/// Holds the room's own deck, and the one that was last asked for. Each is kept under the id that
/// settings name it by, with the id and the lookalikes of its latest version.
#[derive(Default)]
pub struct Decks(Vec<(DeckId, (DeckId, Lookalikes))>);

impl Decks {
    /// Takes in the latest version of the deck `named`, and forgets all others but the room's `own`.
    pub fn update(&mut self, named: DeckId, latest: Option<(DeckId, Lookalikes)>, own: Option<DeckId>) {
        self.0.retain(|&(id, _)| Some(id) == own && id != named);
        self.0.extend(latest.map(|latest| (named, latest)));
    }

    pub fn latest(&self, settings: &Settings) -> Option<&(DeckId, Lookalikes)> {
        self.0.iter().find(|(id, _)| Some(*id) == settings.deck()).map(|(_, latest)| latest)
    }
}

/// Makes `settings` name their deck's `latest` version. A board that was chosen for an earlier one shrinks to fit.
pub fn with_latest_deck(mut settings: Settings, (latest, lookalikes): &(DeckId, Lookalikes)) -> Settings {
    if let Some(cards) = settings.rules.cards_mut().filter(|cards| cards.deck != Some(*latest)) {
        cards.deck = Some(*latest);
        cards.pairs = cards.pairs.min(lookalikes.max_pairs()).max(*CardRules::PAIRS.start());
        return settings.for_seats(usize::MAX);
    }
    settings
}
