//! Games with a deck: which pairs they draw, and the sides of their cards.

use std::collections::BTreeSet;

use flipshift_protocol::{CardRules, Settings};

use crate::prelude::*;

const DECK: DeckId = DeckId([7; 16]);

fn game(mode: &str, pairs: u8) -> Value {
    json!({"mode": mode, "pairs": pairs, "deck": DECK, "reveal_ms": 500})
}

fn cards(pairs: u8) -> CardRules {
    let settings: Settings = serde_json::from_value(game("memory", pairs)).unwrap();
    settings.rules.cards().unwrap().clone()
}

fn waiting(mode: &str, pairs: u8, seed: u64) -> TestRoom {
    let mut table = TestRoom::empty(settings(game(mode, pairs)), 2, FixedEntropy::seed_for(seed));
    table.room.offer_deck(Some((DECK, plain_lookalikes(30))));
    table.join(0).unwrap();
    table
}

#[test]
fn a_game_with_a_bot_and_a_spectator_shows_both_sides_of_each_pair_and_verifies() {
    for (mode, seed) in [("memory", 1), ("shift", 2)] {
        let (mut table, mut rng) = (waiting(mode, 5, seed), Rng::with_seed(seed));
        table.watch(8).unwrap();
        table.request(0, SeatRequest::AddBot(Level::Hard)).unwrap();
        while table.view().game_id.is_none() {
            table.play_on(&mut rng).unwrap();
            let (view, woken) = (table.view(), table.stored_view());
            assert_eq!(table.views[&8].sides, view.sides);
            assert_eq!((woken.sides, woken.faces), (view.sides, view.faces));
        }
        let mut record = table.play_out(&mut rng);
        assert_eq!((record.opening.faces.len(), verify(&record).unwrap()), (5, 10));
        assert_eq!(Review::of(&record).unwrap().scores.last().unwrap().iter().sum::<u64>(), 5);
        let shown = record.steps.iter().filter_map(|step| match step.events[..] {
            [Event::Flipped { cell, face, .. }, Event::Side { cell: same, side }] if cell == same => {
                Some((face, side == Side::A))
            }
            [Event::Flipped { .. }, ..] => panic!("a flip has no side"),
            _ => None,
        });
        assert_eq!(shown.collect::<BTreeSet<_>>().len(), 10);

        let Event::Side { side, .. } = &mut record.steps[0].events[1] else { panic!() };
        *side = if *side == Side::A { Side::B } else { Side::A };
        let said = verify(&record).unwrap_err().to_string();
        assert_eq!(said, "Step 0: The face does not follow from the seed.");
    }
}

#[test]
fn each_game_draws_its_own_pairs_and_every_pair_has_its_chance() {
    let (deck, mut times) = (plain_lookalikes(30), [0; 30]);
    let draws: BTreeSet<_> =
        (0..600).map(|seed| deck.draw(&FixedEntropy::seed_for(seed), &cards(10)).unwrap()).collect();
    draws.iter().flatten().for_each(|&pair| times[usize::from(pair)] += 1);
    assert!(draws.len() == 600 && times.iter().all(|count| (150..250).contains(count)), "{times:?}");
}

#[test]
fn no_game_holds_two_pairs_that_share_a_look_even_when_only_one_choice_fits() {
    // A chain, of which only every other link can be had for the largest board.
    let deck = Lookalikes {
        looks: (0..9).map(|link| [link, link + 1]).collect(),
        apart: vec![0, 2, 4, 6, 8],
        sides_differ: true,
    };
    for (seed, pairs) in (0..200).flat_map(|seed| (2..=5).map(move |pairs| (seed, pairs))) {
        let drawn = deck.draw(&FixedEntropy::seed_for(seed), &cards(pairs)).unwrap();
        let looks: BTreeSet<_> = drawn.iter().flat_map(|&pair| deck.looks[usize::from(pair)]).collect();
        assert_eq!(looks.len(), 2 * usize::from(pairs));
    }
    assert_eq!(deck.draw(&FixedEntropy::seed_for(0), &cards(6)), None);
}

#[test]
fn a_deck_that_is_missing_or_too_small_is_refused_and_the_room_keeps_its_own() {
    let (mut table, other) = (waiting("memory", 5, 0), DeckId([8; 16]));
    let with_other = |pairs| settings(json!({"mode": "memory", "pairs": pairs, "deck": other}));
    let configure = |pairs| SeatRequest::Configure(Setup::new(&with_other(pairs), 2));
    assert_eq!(table.request(0, configure(3)), Err(ErrorCode::BadSettings));
    table.room.offer_deck(Some((other, plain_lookalikes(3))));
    assert_eq!(table.request(0, configure(4)), Err(ErrorCode::BadSettings));
    table.request(0, SeatRequest::Options(RoomOptions { listed: true, ..RoomOptions::default() })).unwrap();
    assert_eq!(table.room.listing().unwrap().game.deck(), None, "the lobby names a deck");
    table.join(1).unwrap();
    assert_eq!((table.view().game.deck(), table.view().faces.len()), (Some(DECK), 5));
}
