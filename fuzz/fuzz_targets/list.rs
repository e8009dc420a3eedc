//! No file makes the readers of lists panic, and every card that they give can be shown as it is.

#![no_main]

use flipshift_decks::{Choices, Draft, has_pictures, looks, read};
use flipshift_protocol::{Deck, Separator};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&said, file)) = input.split_first().filter(|(_, file)| !has_pictures(file)) else { return };
    let said = usize::from(said);
    let choices = Choices {
        separator: Separator::ALL.get(said % 16).copied(),
        columns: [None, None, Some([2, 1]), Some([1, 3])][said / 16 % 4],
        header: [None, None, Some(true), Some(false)][said / 64],
    };
    let mut draft = Draft::default();
    draft.add("list.csv", read("list.csv", file, &choices));
    let Ok(made) = draft.preview("") else { return };
    for card in made.deck.pairs.iter().flat_map(|pair| [&pair.a, &pair.b]) {
        assert!(!card.is_blank() && !card.text.contains(char::is_control));
        assert!(card.text.chars().count() <= Deck::MOST_CARD_CHARACTERS);
    }
    assert_eq!(looks(&made.deck.pairs).apart.is_empty(), made.deck.pairs.is_empty());
});
