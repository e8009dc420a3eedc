//! The readers of text: lists in every layout, their HTML and clozes, and exports.

#![no_main]

mod cards;

use flipshift_decks::is_media;
use flipshift_protocol::{ListChoices, Separator};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&flags, file)) = input.split_first() else { return };
    let flags = usize::from(flags);
    // What follows a zero, which no list has, is the text between the sides, and then between the cards.
    let mut parts = file.split(|&byte| byte == 0);
    let file = if std::str::from_utf8(file).is_ok() { parts.next().unwrap_or_default() } else { file };
    let mut mark = || String::from_utf8(parts.next()?.to_vec()).ok();
    let choices = ListChoices {
        separator: Separator::ALL.get(flags % 16).copied(),
        between_sides: mark(),
        between_cards: mark(),
        join_lines: (flags % 16 == 15).then_some(true),
        columns: [None, None, Some([2, 1]), Some([1, 3])][flags / 16 % 4],
        header: [None, None, Some(true), Some(false)][flags / 64],
        swap: flags % 16 == 14,
        sheet: None,
    };
    if !is_media(file) {
        cards::check(file, &choices);
    }
});
