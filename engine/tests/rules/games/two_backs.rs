//! `split`: each side has its own back, and a turn is one card of each.

use crate::{bots::arena::Arena, prelude::*};

const DECK: DeckId = DeckId([7; 16]);

fn game(mode: &str, pairs: u8) -> Value {
    json!({"mode": mode, "pairs": pairs, "deck": DECK, "split": true, "reveal_ms": 0})
}

fn waiting(game: Value, seed: u64) -> TestRoom {
    let mut table = TestRoom::empty(settings(game), 2, FixedEntropy::seed_for(seed));
    table.room.offer_deck(Some((DECK, plain_lookalikes(30))));
    table.join(0).unwrap();
    table
}

fn flip(table: &mut TestRoom, cell: CellIndex) -> Result<Vec<Event>, ErrorCode> {
    table.request(table.view().turn.unwrap(), SeatRequest::Move { action: Action::Flip(cell), ply: None })
}

#[test]
fn a_second_card_of_the_same_side_is_refused_and_takes_no_face_from_the_deal() {
    for (together, first, same, other) in [(false, 0, 1, 4), (true, 0, 1, 7), (true, 5, 4, 2)] {
        let mut game = game("memory", 4);
        (game["together"], game["reveal_ms"]) = (json!(together), json!(500));
        let mut table = waiting(game, 3);
        table.join(1).unwrap();
        assert_eq!(json!(table.view().backs), json!(["a", "a", "a", "a", "b", "b", "b", "b", null]));
        flip(&mut table, first).unwrap();
        let before = table.view();
        assert_eq!(flip(&mut table, same), Err(ErrorCode::IllegalMove));
        assert_eq!(table.view(), before);
        flip(&mut table, other).unwrap();
        let (view, seed) = (table.view(), FixedEntropy::seed_for(3));
        for cell in [first, other] {
            let half = seed.half(view.back(cell).unwrap(), 4);
            let due = half[if together { 0 } else { cell % 4 }];
            assert_eq!(view.board.as_ref().unwrap().piece(cell), Some(Piece::FaceUp(due)));
        }
    }
}

#[test]
fn backs_follow_the_cards_for_everyone_and_every_level_plays_a_game_that_verifies() {
    let rules = [json!({}), json!({"together": true}), json!({"look_seconds": 1, "pairs_stay": true})];
    let cases = ["memory", "shift"].into_iter().flat_map(|mode| Level::ALL.map(|level| (mode, level)));
    for (seed, ((mode, level), rules)) in
        (0..).zip(cases.flat_map(|it| rules.clone().map(|rules| (it, rules))))
    {
        let mut game = game(mode, 7);
        game.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
        let (mut table, mut rng) = (waiting(game, seed), Rng::with_seed(seed));
        table.watch(8).unwrap();
        table.request(0, SeatRequest::AddBot(level)).unwrap();
        while table.view().game_id.is_none() {
            table.play_on(&mut rng).unwrap();
            let (followed, woken) = (&table.views[&8], table.stored_view());
            assert_eq!(followed.backs, woken.backs);
            let cells = woken.board.as_ref().unwrap().cells().iter().map(Option::is_some);
            assert!(woken.backs.iter().map(Option::is_some).eq(cells));
            assert!(woken.sides.iter().all(|up| woken.back(up.cell) == Some(up.side)));
        }
        let record = table.play_out(&mut rng);
        assert_eq!(verify(&record).unwrap(), 14, "{mode} {level:?}");
        assert_eq!(Review::of(&record).unwrap().scores.last().unwrap().iter().sum::<u64>(), 7);
    }
}

#[test]
fn hard_makes_par_on_every_duplicate_deal() {
    for (mode, pairs, seed) in (0..600).map(|seed| (MODES[seed as usize % 2], 2 + (seed % 11) as u8, seed)) {
        let setup: Setup = serde_json::from_value(json!({"game": game(mode, pairs)})).unwrap();
        let settings = setup.check_for_challenge().unwrap();
        let due = par(&FixedEntropy::seed_for(seed), settings.rules.cards().unwrap());
        assert_eq!(Arena::played(&settings, &[Level::Hard], seed).view.turns, due, "{mode} {seed}");
    }
}

#[test]
fn a_back_tells_its_side_and_nothing_of_its_face() {
    let told = |seed| {
        let mut table = TestRoom::empty(settings(game("shift", 6)), 2, FixedEntropy::seed_for(seed));
        table.room.offer_deck(Some((DECK, plain_lookalikes(6))));
        table.join(0).unwrap();
        table.join(1).unwrap();
        Snapshot { commitment: None, faces: Vec::new(), ..table.view() }
    };
    assert!((1..20).all(|seed| told(seed) == told(0)));
    // Wherever a question lies, its answer is on each cell of the other half as often.
    let mut times = [[0; 4]; 4];
    for seed in (0..8000).map(FixedEntropy::seed_for) {
        let [questions, answers] = Side::BOTH.map(|side| seed.half(side, 4));
        for (cell, face) in questions.iter().enumerate() {
            times[cell][answers.iter().position(|it| it == face).unwrap()] += 1;
        }
    }
    assert!(times.as_flattened().iter().all(|count| (1850..2150).contains(count)), "{times:?}");
}

#[test]
fn the_last_new_card_of_a_side_is_no_luck() {
    let rules = CardRules { pairs: 2, split: true, ..CardRules::default() };
    let last_of = |flips: &[(CellIndex, Face)]| {
        let mut memory = PerfectMemory::new(&rules);
        flips
            .iter()
            .map(|&(cell, face)| memory.see(&Event::Flipped { seat: 0, cell, face }))
            .fold(None, |_, it| it)
    };
    assert_eq!(last_of(&[(0, 0), (2, 0)]), Some(Recall::Lucky));
    assert_eq!(last_of(&[(0, 0), (2, 1), (0, 0), (3, 0)]), None);
}

#[test]
fn it_needs_sides_that_differ_and_a_room_drops_it_with_the_deck_or_for_an_edit_that_adds_twins() {
    let twins = Lookalikes { looks: vec![[0, 1], [2, 2], [3, 4]], apart: vec![0, 1, 2], sides_differ: false };
    let (mut table, other) = (waiting(game("memory", 3), 0), DeckId([8; 16]));
    table.room.offer_deck(Some((other, twins.clone())));
    for deck in [json!(other), Value::Null] {
        let game = settings(json!({"mode": "memory", "pairs": 3, "deck": deck, "split": true}));
        assert_eq!(
            table.request(0, SeatRequest::Configure(Setup::new(&game, 2))),
            Err(ErrorCode::BadSettings)
        );
    }
    for latest in [Some((other, twins)), None] {
        let mut table = waiting(game("memory", 3), 0);
        table.room.update_deck(DECK, latest);
        table.join(1).unwrap();
        assert!(table.view().backs.is_empty() && !table.view().game.rules.cards().unwrap().split);
    }
    let leagues =
        [true, false].map(|split| league(&Rules::Memory(CardRules { split, ..CardRules::default() })));
    assert_ne!(leagues[0], leagues[1]);
}
