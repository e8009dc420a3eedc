//! What is sent depends only on what has been shown. Two rooms with different seeds get the same
//! commands, and must send the same bytes until a card or a tile first differs between them.
//! That holds for players, spectators, the lobby and a bot's moves, apart from the commitment.

use crate::prelude::*;

const PAIRS: u8 = 4;

/// So few that seeds can be found which agree on the pairs drawn, the faces and the sides.
const DECK_PAIRS: u8 = 3;
const SPECTATOR: usize = 8;
const LOBBY: usize = 9;

/// Plays `steps` moves, with refusals, snapshots and reconnections between them. Gives all that was
/// sent, and the events of the moves. In four scripts of five, the second seat is a bot's.
fn play(game: &Value, seed: &Seed, script: u64, steps: usize) -> (Vec<(usize, String)>, Vec<Event>) {
    let mut rng = Rng::with_seed(script);
    let game = settings(game.clone());
    let mut table = TestRoom::empty(game.clone(), 2, seed.clone());
    table.room.offer_deck(game.deck().map(|deck| (deck, plain_lookalikes(DECK_PAIRS.into()))));
    table.join(0).unwrap();
    match (script as usize % 5).checked_sub(1) {
        None => table.join(1).unwrap(),
        Some(level) => table.request(0, SeatRequest::AddBot(Level::ALL[level])).unwrap(),
    };
    table.request(0, SeatRequest::Options(RoomOptions { listed: true, ..RoomOptions::default() })).unwrap();
    let mut events = Vec::new();
    for _ in 0..steps {
        table.watch(SPECTATOR).unwrap();
        events.extend(table.play_on(&mut rng).unwrap());
        if table.view().revealing.is_some() {
            let action = Action::Flip(rng.usize(..8));
            table.request(0, SeatRequest::Move { action, ply: None }).unwrap_err();
        }
        table.command(SPECTATOR, Command::Sync).unwrap();
        table.command(SPECTATOR, Command::Disconnect).unwrap();
        table.command(0, Command::Disconnect).unwrap();
        table.join(0).unwrap();
        table.sent.push((LOBBY, json!(table.room.listing().unwrap()).to_string()));
    }
    let commitment = seed.commitment().to_string();
    (table.sent.into_iter().map(|(to, text)| (to, text.replace(&commitment, ""))).collect(), events)
}

/// Which dealt cards were flipped, following each through the slides.
fn cards_flipped(events: &[Event]) -> Vec<usize> {
    let (mut dealt_on, mut flipped): (Vec<usize>, _) = ((0..9).collect(), Vec::new());
    for event in events {
        match event {
            Event::Flipped { cell, .. } => flipped.push(dealt_on[*cell]),
            Event::Shifted { moves, .. } => moves.iter().for_each(|it| dealt_on[it.to] = dealt_on[it.from]),
            _ => {}
        }
    }
    flipped
}

#[test]
fn deals_that_agree_on_every_card_flipped_send_the_same_bytes() {
    let seeds: Vec<(Seed, Vec<u8>)> =
        (0..30_000).map(FixedEntropy::seed_for).map(|it| (it.clone(), it.deal(PAIRS))).collect();
    for (mode, reveal_ms) in [("memory", 0), ("memory", 500), ("shift", 0), ("shift", 500)] {
        let game = json!({"mode": mode, "pairs": PAIRS, "reveal_ms": reveal_ms, "pairs_stay": reveal_ms > 0});
        let mut compared = 0;
        for (script, (seed, deal)) in (0..25).zip(&seeds) {
            for steps in 0..12 {
                let (sent, events) = play(&game, seed, script, steps);
                let flipped = cards_flipped(&events);
                let agrees =
                    |other: &[u8]| other != deal && flipped.iter().all(|&card| other[card] == deal[card]);
                let Some((twin, _)) = seeds.iter().find(|(_, other)| agrees(other)) else { break };
                assert_eq!(play(&game, twin, script, steps).0, sent, "{game}, script {script}");
                compared += 1;
            }
        }
        assert!(compared > 200, "only {compared} pairs of games were compared");
    }
}

#[test]
fn after_a_look_whoever_comes_is_sent_nothing_of_it() {
    let told = |number| {
        let (game, seed) = (json!({"mode": "memory", "look_seconds": 3}), FixedEntropy::seed_for(number));
        let mut table = TestRoom::full(settings(game), 2, seed.clone());
        let look = table.sent.len();
        table.wait(Duration::from_secs(3));
        table.watch(SPECTATOR).unwrap();
        table.command(0, Command::Disconnect).unwrap();
        table.join(0).unwrap();
        let texts = table.sent.iter().map(|(_, text)| text.replace(&seed.commitment().to_string(), ""));
        (texts.clone().take(look).collect::<Vec<_>>(), texts.skip(look).collect::<Vec<_>>())
    };
    let (one, other) = (told(0), told(1));
    assert_ne!(one.0, other.0);
    assert!(one.1.len() > 4 && one.1 == other.1);
}

/// A client fetches the pictures of `faces`, which is among what must be the same.
#[test]
fn with_a_deck_neither_a_hidden_side_nor_the_pictures_to_fetch_tell_anything() {
    let secrets = |seed: Seed| {
        let cards: Vec<_> = seed.deal(DECK_PAIRS).into_iter().zip(seed.sides(DECK_PAIRS)).collect();
        (seed.order_of_pairs(DECK_PAIRS.into()), cards, seed)
    };
    let seeds: Vec<_> = (0..20_000).map(FixedEntropy::seed_for).map(secrets).collect();
    for (mode, reveal_ms) in [("memory", 0), ("shift", 500)] {
        let game =
            json!({"mode": mode, "pairs": DECK_PAIRS, "reveal_ms": reveal_ms, "deck": "07".repeat(16)});
        let mut compared = [0, 0];
        let cases = (0..25).zip(&seeds).flat_map(|it| (0..6).map(move |n| (it, n)));
        for ((script, (order, cards, seed)), steps) in cases {
            let (sent, events) = play(&game, seed, script, steps);
            let flipped = cards_flipped(&events);
            for same_faces in [false, true] {
                let agrees = |(other_order, other, _): &&(_, Vec<(u8, Side)>, _)| {
                    other_order == order
                        && other != cards
                        && flipped.iter().all(|&card| other[card] == cards[card])
                        && same_faces == other.iter().zip(cards).all(|(a, b)| a.0 == b.0)
                };
                let Some((.., twin)) = seeds.iter().find(agrees) else { continue };
                assert_eq!(play(&game, twin, script, steps).0, sent, "{game}, script {script}");
                compared[usize::from(same_faces)] += 1;
            }
        }
        assert!(compared.iter().all(|&count| count > 80), "only {compared:?} pairs of games were compared");
    }
    // Wherever a card lies and whichever side it shows, its twin is on each other cell as often.
    let mut twins = std::collections::HashMap::<_, u32>::new();
    for (_, cards, _) in &seeds {
        for (cell, card) in cards.iter().enumerate() {
            let twin = cards.iter().position(|other| other.0 == card.0 && other.1 != card.1).unwrap();
            *twins.entry((cell, card.1, twin)).or_default() += 1;
        }
    }
    assert!(twins.len() == 60 && twins.values().all(|count| (1850..2150).contains(count)), "{twins:?}");
}

#[test]
fn the_coming_tile_cannot_be_told_from_anything_sent() {
    let game = json!({"mode": "2048", "size": 3});
    let shown = |seed: &Seed, steps| {
        let mut table = TestRoom::full(settings(game.clone()), 2, seed.clone());
        let mut rng = Rng::with_seed(0);
        let opening = table.view().board;
        let events = (0..steps).flat_map(|_| table.play_on(&mut rng).unwrap());
        (opening, events.filter(|event| matches!(event, Event::Spawned { .. })).collect::<Vec<_>>())
    };
    let games: Vec<_> = (0..3000).map(FixedEntropy::seed_for).map(|seed| (shown(&seed, 4), seed)).collect();
    for steps in 0..4 {
        let mut compared = 0;
        for ((opening, tiles), seed) in &games[..200] {
            let parts_next = |((other_opening, other), _): &&((_, Vec<Event>), _)| {
                other_opening == opening && other[..steps] == tiles[..steps] && other[steps] != tiles[steps]
            };
            let Some((_, twin)) = games.iter().find(parts_next) else { continue };
            assert_eq!(play(&game, twin, 0, steps).0, play(&game, seed, 0, steps).0);
            assert_ne!(play(&game, twin, 0, steps + 1).0, play(&game, seed, 0, steps + 1).0);
            compared += 1;
        }
        assert!(compared > 3, "only {compared} pairs of games agreed for {steps} moves");
    }
}
