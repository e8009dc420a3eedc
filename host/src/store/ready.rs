//! Gives the ready decks the shapes that stored decks have.

use flipshift_decks::{Drawing, ReadyDeck};
use flipshift_engine::games::Lookalikes;
use flipshift_protocol::{Deck, DeckLink, DeckSummary, Pair};

use super::paths::media_path;

pub fn lookalikes(ready: &ReadyDeck) -> Lookalikes {
    let (looks, sides_differ) = (ready.looks(), ready.pairs.iter().all(Pair::sides_differ));
    Lookalikes { looks: looks.of_pairs, apart: looks.apart, sides_differ }
}

pub fn deck(ready: &ReadyDeck) -> Deck {
    let with_paths =
        |pair: &Pair<_>| pair.filter_map(|kind, &it| Some(media_path(ready.id, kind, Drawing::id(it))));
    let pairs = ready.pairs.iter().map(with_paths).collect();
    let deck = Deck::new(ready.id, ready.title.clone(), pairs, lookalikes(ready).max_pairs());
    Deck { languages: ready.languages.clone(), ..deck }
}

pub fn summary(ready: ReadyDeck) -> DeckSummary {
    let summary = DeckSummary::new(&deck(&ready), DeckLink(ready.id.0));
    DeckSummary { ready: Some(ready.level), ..summary }
}
