//! Which cards look alike.

use std::collections::BTreeSet;

use flipshift_decks::looks;

use crate::deck;

#[test]
fn a_deck_fills_the_largest_board_on_which_no_two_pairs_share_a_look() {
    for (file, pairs) in [
        ("青,blue\n青い,Blue\n赤,red\n", 2),
        // Taking the first pair would block both others.
        ("a,x\na,y\nb,x\n", 2),
        ("dog,chien\nchien,dog\n", 1),
        ("A,a\nB,b\nx²,square\nx2,double\n", 4),
        ("dog\ncat\nDOG\ndo\u{ad}g\n", 2),
        (&(0..1000).map(|row| format!("a{row},b{}\n", row % 60)).collect::<String>(), 50),
    ] {
        let found = looks(&deck(file).unwrap().deck.pairs);
        let (mut seen, on_board) = (BTreeSet::new(), found.apart.iter().map(|&pair| usize::from(pair)));
        let mut looks = on_board.flat_map(|pair| BTreeSet::from(found.of_pairs[pair]));
        assert!(looks.all(|it| seen.insert(it)), "{file}");
        assert_eq!(found.apart.len(), pairs, "{file}");
    }
}
