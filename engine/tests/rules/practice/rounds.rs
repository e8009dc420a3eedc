//! What a round has, and its questions.

use std::collections::HashSet;

use super::*;

#[test]
fn a_round_has_what_is_due_before_what_is_new_and_a_day_s_practice_has_an_end() {
    let (deck, mut log) = (words(30), Log::new());
    assert_eq!(log.round(&deck, DAY, |_| true).new, [0, 1, 2, 3, 4, 5]);
    assert!(!log.progress(&deck, DAY).is_done);
    assert_eq!(log.round(&deck, DAY, |_| true).new, [6, 7, 8, 9, 10, 11]);
    assert!(log.progress(&deck, DAY).is_done);

    let sizes =
        [(); 3].map(|()| log.round(&deck, DAY + 1, |_| true)).map(|it| (it.questions.len(), it.new.len()));
    assert_eq!(sizes, [(8, 0), (8, 4), (6, 6)]);
    assert_eq!(log.progress(&deck, DAY + 1).known, 12);
}

#[test]
fn of_the_four_choices_only_one_is_right_and_the_board_has_no_two_cards_alike() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        // So few words make many pairs share a card, on either side.
        let pairs = Vec::from_iter((0..rng.usize(2..40)).map(|_| [rng.u8(..25), rng.u8(..25)]));
        let (deck, mut log) = (deck_of(pairs.iter().map(|[a, b]| format!("w{a}=w{b}"))), Log::new());
        let goes_with = |a, b| pairs.contains(&[a, b]) || pairs.contains(&[b, a]);
        for day in DAY..DAY + 3 {
            let (round, mut on_board) = (log.round(&deck, day, |_| rng.bool()), HashSet::new());
            for Question { pair, shown, choices, .. } in round.questions {
                let [a, b] = pairs[usize::from(pair)];
                assert!(shown == Side::A && on_board.insert(a) && (a == b || on_board.insert(b)));
                let words = HashSet::<u8>::from_iter(choices.iter().map(|&it| pairs[usize::from(it)][1]));
                let right =
                    Vec::from_iter(choices.iter().filter(|&&it| goes_with(a, pairs[usize::from(it)][1])));
                assert_eq!((words.len(), right), (choices.len(), vec![&pair]));
                let wrong = HashSet::<u8>::from_iter(
                    pairs.iter().map(|it| it[1]).filter(|&it| it != a && !goes_with(a, it)),
                );
                assert_eq!(choices.len(), 1 + wrong.len().min(3));
            }
        }
    }
}

#[test]
fn the_right_choice_is_as_often_in_each_place() {
    let (deck, log, mut places) = (words(6), Log::new(), [0; 4]);
    for question in (0..200).flat_map(|_| log.plan(&deck, DAY).questions) {
        places[question.choices.iter().position(|&it| it == question.pair).unwrap()] += 1;
    }
    assert!(places.iter().all(|count| (250..350).contains(count)), "{places:?}");
}

#[test]
fn pictures_are_chosen_for_what_can_be_heard() {
    let deck = deck_of(["#1=dog", "#2=cat", "#3=~3", "#4=hen", "#5=pig", "cow=~6"]);
    for question in Log::new().plan(&deck, DAY).questions {
        assert_eq!(question.shown, Side::B);
        assert!(question.pair == 5 || !question.choices.contains(&5), "{question:?}");
    }
}
