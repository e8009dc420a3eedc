//! What must hold of any file: no panic, and every card can be shown as it is.

use flipshift_decks::{DeckBuilder, looks, read};
use flipshift_protocol::{Deck, ListChoices};

pub fn check(file: &[u8], choices: &ListChoices) {
    let mut builder = DeckBuilder::default();
    builder.add("list", read("list", file, choices));
    let Ok(made) = builder.preview("") else { return };
    for card in made.deck.pairs.iter().flat_map(|pair| [&pair.a, &pair.b]) {
        assert!(!card.is_blank() && !card.text.contains(char::is_control));
        assert!(card.text.chars().count() <= Deck::MAX_CARD_CHARACTERS);
    }
    assert_eq!(looks(&made.deck.pairs).apart.is_empty(), made.deck.pairs.is_empty());
    // An answer to a question gives the deck that was shown for it.
    for reading in made.list.iter().flat_map(|list| &list.readings) {
        assert_eq!(read("list", file, &reading.choices).map(|found| found.pairs.len()), Ok(reading.pairs));
    }
}
