//! Which edits a pair's progress outlasts.

use super::*;

fn keeps_progress(before: &str, after: &str) -> bool {
    let edited = deck_of(["new=neu", after, "last=letzte"]);
    edited.pair_with(deck_of([before, "old=alt"]).key(0)) == Some(1)
}

#[test]
fn a_pair_keeps_its_progress_unless_its_meaning_changes() {
    for (before, after) in [
        ("chien=dog", "chien=dog"),
        ("chien=dog", "dog=chien"),
        ("chien=dog", "Chien=DOG"),
        ("chien=dog", "chien+~1=dog"),
        ("chien+~1=dog", "chien+~2=dog"),
        ("chien=dog", "chien=#1+dog"),
        ("chien=#1", "chien=#1+a dog"),
        ("chien=#1+a dog", "chien=#1+our dog+~4"),
        ("~1=dog", "chien+~1=dog"),
    ] {
        assert!(keeps_progress(before, after), "{before} to {after}");
    }
    for (before, after) in [
        ("chien=dog", "chien=cat"),
        ("ou=or", "où=or"),
        ("chien=#1+dog", "chien=#2+dog"),
        ("chien+~1=dog", "chat+~1=dog"),
        ("~1=dog", "~2=dog"),
    ] {
        assert!(!keeps_progress(before, after), "{before} to {after}");
    }
}

#[test]
fn a_repeated_pair_counts_once_and_pairs_that_differ_only_in_a_clip_count_apart() {
    let (deck, mut log) = (deck_of(["a=b", "#1+~1=#1+~1", "b=a", "#1+~2=#1+~2", "a=b"]), Log::new());
    assert_eq!(Vec::from_iter(deck.distinct()), [0, 1, 3]);
    log.round(&deck, DAY, |pair| pair != 3);
    assert_eq!(log.schedule(&deck).boxes(), [1, 1, 1, 0, 1].map(Some));
}

/// Stored answers name their pairs by these. The values were worked out apart from this code.
#[test]
fn a_pair_s_key_never_changes() {
    let deck = deck_of(["Chien=dog", "#1=~2"]);
    assert_eq!([deck.key(0), deck.key(1)], [942_693_043_906_846, 1_440_208_941_747_633]);
}
