//! The part of Noto Sans that a page downloads. `web-tool` reads this file too.

use std::ops::RangeInclusive;

/// Today's Latin, Greek and Cyrillic alphabets, with their marks, punctuation and signs.
pub const CHARACTERS: [RangeInclusive<char>; 26] = [
    ' '..='~',
    '\u{A0}'..='ſ',
    'Ơ'..='ơ',
    'Ư'..='ư',
    'Ǎ'..='ǜ',
    'Ș'..='ț',
    'ʻ'..='ʼ',
    '\u{300}'..='\u{30C}',
    '\u{384}'..='Ί',
    'Ό'..='Ό',
    'Ύ'..='Ρ',
    'Σ'..='ώ',
    'Ѐ'..='џ',
    'Ґ'..='ґ',
    'ẞ'..='ẞ',
    'Ạ'..='ỹ',
    '\u{2000}'..='\u{200F}',
    '‒'..='•',
    '…'..='…',
    '\u{202A}'..='‰',
    '‹'..='›',
    '€'..='€',
    '№'..='№',
    '™'..='™',
    '←'..='↓',
    '−'..='−',
];
