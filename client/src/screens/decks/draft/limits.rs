//! The limits of a deck, which the editor checks before its host would.

use std::{collections::HashSet, time::Duration};

use flipshift_protocol::{Deck, MediaId};

use super::content::Content;

/// Fails with the reason if the content is more than a deck holds.
pub fn check(content: &Content, length_of: impl Fn(MediaId) -> Option<Duration>) -> Result<(), String> {
    let pairs = content.all_rows().map(|row| &row.pair);
    let with_sound = pairs.clone().filter(|pair| pair.sounds().next().is_some()).count();
    let clips: HashSet<_> = pairs.clone().flat_map(|pair| pair.sounds().copied()).collect();
    let length: Duration = clips.into_iter().filter_map(length_of).sum();
    if content.rows.len() > Deck::MAX_PAIRS {
        Err(t!("deck-holds-pairs"))
    } else if pairs.filter(|pair| pair.pictures().next().is_some()).count() > Deck::MAX_PICTURE_PAIRS {
        Err(t!("deck-holds-pictures"))
    } else if with_sound > Deck::MAX_SOUND_PAIRS {
        Err(t!("reason-too_many_sound_pairs", count = with_sound))
    } else if length > Duration::from_mins(Deck::MAX_SOUND_MINUTES.into()) {
        Err(t!("reason-too_much_sound", most = Deck::MAX_SOUND_MINUTES))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{super::content::tests::with_words, *};

    #[test]
    fn clips_are_limited_by_their_pairs_and_by_their_length_together() {
        let check = |pairs: usize, different: u8, seconds| {
            let mut content = with_words(&vec!["un"; pairs]);
            for (number, row) in (0..).zip(&mut content.rows) {
                row.pair.a.sound = Some(MediaId([number % different; 16]));
            }
            check(&content, |_| Some(Duration::from_secs(seconds)))
        };
        assert_eq!((check(100, 100, 6), check(100, 60, 10)), (Ok(()), Ok(())));
        assert!(check(101, 1, 1).unwrap_err().contains("101 pairs with sound"));
        assert!(check(61, 61, 10).unwrap_err().contains("over 10 minutes"));
    }
}
