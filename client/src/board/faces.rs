//! What each face of a game shows: a card of its deck, or else a picture of the player's theme.

use flipshift_protocol::{Deck, Face, Pair, PairIndex, Side, Snapshot};

use crate::{
    language,
    net::DeckCache,
    prefs::Prefs,
    theme::ThemeCards,
    ui::{CardArt, CardImage},
};

#[derive(Clone, Copy)]
pub struct CardFaces<'a> {
    theme: ThemeCards,
    cache: &'a DeckCache,
    /// The deck's pair for each face. It is empty without a deck, and with one that has been deleted.
    drawn: &'a [PairIndex],
    /// The deck is `None` while it is being fetched.
    deck: Option<&'a Deck>,
}

impl<'a> CardFaces<'a> {
    pub fn new(prefs: &Prefs, cache: &'a DeckCache, view: &'a Snapshot) -> Self {
        let is_gone = view.game.deck().is_some_and(|deck| cache.is_deleted(deck));
        let drawn = if is_gone { &[] } else { &view.faces[..] };
        Self { theme: ThemeCards::new(prefs.me.faces, view), cache, drawn, deck: cache.of_game(&view.game) }
    }

    pub fn has_deck(self) -> bool {
        !self.drawn.is_empty()
    }

    fn pair(self, face: Face) -> Option<&'a Pair<String>> {
        self.deck?.pairs.get(usize::from(*self.drawn.get(usize::from(face))?))
    }

    /// Whether a picture of the theme stands for it, as for a pair that its owner has erased.
    fn is_themed(self, face: Face) -> bool {
        !self.has_deck() || self.pair(face).is_some_and(|pair| pair.a.is_blank() && pair.b.is_blank())
    }

    /// With no `side`, the one that stands best for the pair. A card never waits: until its deck or its
    /// picture is here, it shows a number or its description.
    pub fn art(self, face: Face, side: Option<Side>) -> CardArt {
        let number = usize::from(face) + 1;
        match self.pair(face) {
            _ if self.is_themed(face) => {
                let art = self.theme.art(face);
                CardArt { name: art.name(), image: Some(CardImage::Drawing(art.picture())), language: None }
            }
            Some(pair) => {
                let best =
                    if pair.a.picture.is_none() && pair.b.picture.is_some() { Side::B } else { Side::A };
                let side = side_shown(pair, side.unwrap_or(best));
                self.cache
                    .art(pair.side(side), number)
                    .in_language(self.deck.and_then(|it| it.languages.of(side)))
            }
            None => CardArt { name: t!("pair-number", number = number), image: None, language: None },
        }
    }

    /// What to say of a card, and in which language. A photo with no description has nothing.
    pub fn spoken(self, face: Face, side: Option<Side>) -> Option<(String, String)> {
        if self.is_themed(face) {
            return Some((self.theme.art(face).name(), language::tag()));
        }
        let pair = self.pair(face)?;
        let side = side_shown(pair, side.unwrap_or(Side::A));
        let text = Some(&pair.side(side).text).filter(|text| !text.is_empty())?;
        let tag = self.deck?.languages.of(side).map_or_else(language::tag, |tag| tag.as_str().to_owned());
        Some((text.clone(), tag))
    }

    /// The pair's name, such as `Fox` or `chien – dog`.
    pub fn mention(self, face: Face) -> String {
        match Side::BOTH.map(|side| self.art(face, Some(side)).name) {
            [a, b] if a == b => a,
            [a, b] => format!("{a} – {b}"),
        }
    }
}

/// A card whose picture was erased shows its match, so that the two can still be found.
fn side_shown(pair: &Pair<String>, side: Side) -> Side {
    [side, Side::A, Side::B].into_iter().find(|&side| !pair.side(side).is_blank()).unwrap_or(side)
}
