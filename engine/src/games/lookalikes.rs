//! What the rules need to know of a deck: which of its cards look alike.

use std::collections::HashSet;

use flipshift_protocol::{CardRules, PairIndex, Problem, Seed, Settings};
use serde::{Deserialize, Serialize};

/// Which cards of a deck look alike. Its JSON is part of the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lookalikes {
    /// For each pair, a number for the look of each side. Cards that look alike have the same number.
    pub looks: Vec<[u16; 2]>,
    /// The most pairs that can lie on one board together.
    pub apart: Vec<PairIndex>,
    /// The sides of every pair differ, if only as "A" and "a" do. Decks of format 3 and earlier do not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sides_differ: bool,
}

impl Lookalikes {
    /// The largest board that it fills.
    pub fn max_pairs(&self) -> u8 {
        self.apart.len().try_into().unwrap_or(u8::MAX)
    }

    /// Whether it can be played with two backs.
    pub fn can_split(&self) -> bool {
        self.sides_differ || self.looks.iter().all(|[a, b]| a != b)
    }

    /// Leaves out each of `pairs` that the deck lacks, or that has a card like one of an earlier pair.
    pub fn keep_apart(&self, pairs: impl IntoIterator<Item = PairIndex>) -> impl Iterator<Item = PairIndex> {
        let mut taken = HashSet::new();
        pairs.into_iter().filter(move |&pair| {
            let looks = self.looks.get(usize::from(pair));
            let new = looks.filter(|looks| looks.iter().all(|look| !taken.contains(look)));
            taken.extend(new.into_iter().flatten().copied());
            new.is_some()
        })
    }

    /// The pair behind each face of the game that has this seed, unless the deck is too small.
    pub fn draw(
        &self,
        seed: &Seed,
        &CardRules { pairs, ref only, .. }: &CardRules,
    ) -> Option<Vec<PairIndex>> {
        let mut order = seed.order_of_pairs(self.looks.len().try_into().ok()?);
        order.retain(|pair| only.is_empty() || only.contains(pair));
        let mut drawn: Vec<_> = self.keep_apart(order.iter().copied()).take(pairs.into()).collect();
        // An early pair can block two later ones, which leaves a tight deck short.
        if drawn.len() < pairs.into() {
            drawn = order.into_iter().filter(|pair| self.apart.contains(pair)).take(pairs.into()).collect();
        }
        (drawn.len() == usize::from(pairs)).then_some(drawn)
    }
}

/// Checks that the deck which `settings` name was found, and suits their board.
pub fn require_deck_fits(settings: &Settings, deck: Option<&Lookalikes>) -> Result<(), Problem> {
    let Some(cards) = settings.rules.cards() else { return Ok(()) };
    let deck = cards.deck.map(|_| deck.ok_or(Problem::DeckGone)).transpose()?;
    let (chosen, apart) = (cards.only.len(), deck.map_or(0, |it| it.keep_apart(cards.only.clone()).count()));
    match deck.map(Lookalikes::max_pairs) {
        _ if chosen > 0 && (apart < chosen || chosen < cards.pairs.into()) => Err(Problem::BadSetting {
            setting: "only",
            rule: "only must list enough of the deck's pairs for the board, and no two that look alike."
                .into(),
        }),
        Some(most) if most < cards.pairs => Err(Problem::DeckTooSmall { most }),
        _ if cards.split && !deck.is_some_and(Lookalikes::can_split) => Err(Problem::SidesAlike),
        _ => Ok(()),
    }
}
