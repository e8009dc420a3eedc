//! The decks that are made by code.

use std::collections::HashSet;

use flipshift_decks::{Drawing, ReadyDeck};
use flipshift_protocol::{DeckCode, DeckId, DeckLink, MediaFile, Pair};

const LANGUAGES: [&str; 8] = ["en", "de", "es", "fr", "ja", "pt-BR", "ru", "zh-Hans"];

fn all() -> impl Iterator<Item = ReadyDeck> {
    LANGUAGES.into_iter().flat_map(ReadyDeck::all)
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// Works out what a question asks, without the code that wrote it.
fn is_right(question: &Pair<Drawing>, answer: &str) -> bool {
    let text = &question.a.text;
    match (question.a.picture, &numbers(text)[..]) {
        (Some(Drawing::Dots(count)), _) => answer == count.to_string(),
        (Some(Drawing::Clock { hour, minute }), _) => {
            numbers(answer).into_iter().chain([0]).take(2).eq([hour, minute].map(u32::from))
        }
        (Some(Drawing::Emoji(_)), _) => answer == text,
        (None, [a, b]) if text.contains('+') => answer == (a + b).to_string(),
        (None, [a, b]) if text.contains('−') => answer == (a - b).to_string(),
        (None, [a, b]) if text.contains('×') => answer == (a * b).to_string(),
        (None, _) => {
            let as_katakana =
                text.chars().filter_map(|c| char::from_u32(u32::from(c) + 0x60).filter(|_| c > '\u{3040}'));
            answer != text && answer.to_uppercase() == *text || answer.chars().eq(as_katakana)
        }
    }
}

#[test]
fn every_pair_is_right_and_two_that_may_lie_together_never_answer_each_other() {
    for deck in all() {
        let (looks, title) = (deck.looks(), &deck.title);
        assert!(looks.apart.len() >= 4 && deck.pairs.iter().all(Pair::sides_differ), "{title}");
        for (one, question) in deck.pairs.iter().enumerate() {
            assert!(is_right(question, &question.b.text), "{title}: {}", question.a.text);
            for (other, pair) in deck.pairs.iter().enumerate().filter(|(other, _)| *other != one) {
                let may_meet = looks.of_pairs[one].iter().all(|look| !looks.of_pairs[other].contains(look));
                assert!(!(may_meet && is_right(question, &pair.b.text)), "{title}: {}", question.a.text);
            }
        }
        let on_board = looks.apart.iter().flat_map(|&pair| looks.of_pairs[usize::from(pair)]);
        assert_eq!(HashSet::<u16>::from_iter(on_board).len(), 2 * looks.apart.len(), "{title}");
    }
}

#[test]
fn a_language_is_the_nearest_that_there_is_and_an_id_or_a_code_finds_only_its_deck() {
    let title = |tag| ReadyDeck::all(tag).nth(4).unwrap().title;
    assert_eq!(
        ["FR-ca", "pt", "zh_CN", "xx", ""].map(title),
        ["Additions\u{A0}: 1–10", "Somas: 1–10", "加法：1–10", "Sums: 1–10", "Sums: 1–10"]
    );
    for deck in all() {
        assert_eq!(ReadyDeck::with_code(DeckCode::of(DeckLink(deck.id.0))).unwrap().title, deck.title);
    }
    assert!(ReadyDeck::with_code(DeckCode::from_random(0x0100_0001)).is_none());
    for number in [0x0100_0000, 0x0100_0004, 0x0100_0701, 0x0108_0001, 0x0200_0001, 0x0100_03FF] {
        assert!(ReadyDeck::find(DeckId::of_ready(number)).is_none(), "{number:x}");
    }
}

/// If this fails, stored games would show other cards. Only the spelling of a word may be mended under the same id.
#[test]
fn each_id_gives_the_pairs_that_it_always_has() {
    let content = |deck: ReadyDeck| {
        let pairs = Vec::from_iter(deck.pairs.iter().map(|pair| pair.map(|it| it.id())));
        serde_json::json!([deck.id, pairs, deck.looks().of_pairs]).to_string()
    };
    let hash = MediaFile::new(all().map(content).collect::<String>().into()).id();
    assert_eq!((all().count(), &*hash.to_string()), (8 * 33, "d54d939f9a306cce8dc2c66e9bdfcb70"));
}
