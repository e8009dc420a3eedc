use flipshift_protocol::{
    Avatar, BadDeal, DeckId, Name, RevealedSeed, Setup, SharedDeal, SharedResult, deal_link, find_deal_link,
};
use sha2::{Digest, Sha256};

/// The seed, Memory with 10 pairs and 1,200 ms, no title, and Ada's picture, turns, pairs and time.
const ADAS_BYTES: &str = "0123456789abcdef 01 0a b009 00 03416461 07 0e 0a a09603";

fn ada(mode: &str) -> SharedDeal {
    let (name, game) = ("Ada".parse().unwrap(), Setup::for_mode(mode).check_for_challenge().unwrap());
    let result = SharedResult { name, picture: Avatar(7), turns: 14, score: 10, duration_ms: 52_000 };
    SharedDeal { seed: 0x0123_4567_89ab_cdef, game, title: String::new(), result: Some(result) }
}

fn with_checksum(bytes: &[u8]) -> String {
    format!("1{}{}", hex::encode(bytes), hex::encode(&Sha256::digest(bytes)[..3]))
}

fn bytes(digits: &str) -> Vec<u8> {
    hex::decode(digits.replace(' ', "")).unwrap()
}

#[test]
fn a_link_is_short_and_keeps_its_form() {
    let text = ada("memory").to_string();
    assert_eq!(text, with_checksum(&bytes(ADAS_BYTES)));
    assert_eq!(text.len(), 53);
}

#[test]
fn every_game_comes_back_as_it_was_sent() {
    for mode in ["memory", "shift", "2048"] {
        let titled = SharedDeal { title: "Классная игра 🎉".into(), ..ada(mode) };
        for deal in [SharedDeal { result: None, ..titled.clone() }, titled] {
            assert_eq!(SharedDeal::short_seed(deal.full_seed()), Some(deal.seed));
            assert_eq!(deal.to_string().parse(), Ok(deal));
        }
    }
    assert_eq!(SharedDeal::short_seed(RevealedSeed([1; 32])), None);
}

#[test]
fn a_ready_deck_and_its_two_backs_come_back_too() {
    for (mode, split) in [("memory", true), ("shift", false)] {
        let mut deal = ada(mode);
        let cards = deal.game.rules.cards_mut().unwrap();
        (cards.deck, cards.split) = (Some(DeckId::of_ready(0x0103_030C)), split);
        assert_eq!(deal.to_string().parse(), Ok(deal));
    }
}

#[test]
fn the_longest_name_fits_with_the_longest_title() {
    let mut deal = SharedDeal { title: "🎉".repeat(80), ..ada("2048") };
    let name = format!("é{}", "\u{20D7}".repeat(11)).repeat(Name::MAX_CHARACTERS).parse().unwrap();
    let most = u32::MAX.into();
    deal.result =
        Some(SharedResult { name, picture: Avatar(255), turns: most, score: most, duration_ms: most });
    assert_eq!(deal.to_string().parse(), Ok(SharedDeal { title: "🎉".repeat(60), ..deal }));
}

#[test]
fn a_link_is_found_however_it_is_passed_on() {
    let link = deal_link(&"https://example.org/games/".parse().unwrap(), ada("memory"));
    let (site, deal) = link.split_once("#deal=").unwrap();
    assert_eq!(site, "https://example.org/games/");
    for text in [
        format!("Beat my 14 turns! {link}"),
        format!("(_{link}_)."),
        format!("来玩{link}吧"),
        format!("{site}?from=chat#deal={deal}&from=mail"),
        format!("#deal={}", deal.to_uppercase()),
    ] {
        assert_eq!(find_deal_link(&text).map(str::parse), Some(Ok(ada("memory"))), "{text}");
    }
    assert_eq!(find_deal_link("https://example.org/r/K7QF2M"), None);
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let text = ada("memory").to_string();
    for at in 0..text.len() {
        let changed =
            format!("{}{}{}", &text[..at], if &text[at..=at] == "0" { 1 } else { 0 }, &text[at + 1..]);
        assert_eq!(
            [&text[..at], &changed].map(str::parse::<SharedDeal>),
            [const { Err(BadDeal::Damaged) }; 2]
        );
    }
    assert_eq!(with_checksum(&[0; SharedDeal::MAX_CHARACTERS]).parse::<SharedDeal>(), Err(BadDeal::Damaged));
    assert_eq!(text.replacen('1', "2", 1).parse::<SharedDeal>(), Err(BadDeal::Newer));
}

#[test]
fn a_made_up_link_is_refused_unless_a_game_could_have_given_it() {
    for (what, real, made_up) in [
        ("no such game", " 01 0a", " 04 0a"),
        ("too many pairs", " 01 0a", " 01 33"),
        ("a text past the end", " 00 03", " 7f 03"),
        ("a line break in the name", "416461", "410a61"),
        ("no UTF-8", "416461", "41ff61"),
        ("fewer turns than pairs", " 0e ", " 09 "),
        ("more pairs than there are", "0a a0", "0b a0"),
        ("an endless number", "a09603", "ffffffffffffffffffff01"),
        ("more after the end", "a09603", "a0960300"),
    ] {
        let text = with_checksum(&bytes(&ADAS_BYTES.replace(real, made_up)));
        assert_eq!(text.parse::<SharedDeal>(), Err(BadDeal::Impossible), "{what}");
    }
    let real = bytes(ADAS_BYTES);
    for (at, byte) in (8..real.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let made_up = [&real[..at], &[byte], &real[at + 1..]].concat();
        if let Ok(deal) = with_checksum(&made_up).parse::<SharedDeal>() {
            assert_eq!(deal.to_string().parse(), Ok(deal));
        }
    }
}
