//! What each face of a game shows: a card of its deck, or else a picture of the player's theme.

use flipshift_protocol::{Deck, Face, LanguageTag, Pair, PairIndex, Side, Snapshot};

use crate::{
    net::DeckCache,
    prefs::Prefs,
    theme::ThemeCards,
    ui::{CardArt, CardImage},
};

/// What there is to hear of a card.
#[derive(PartialEq)]
pub(super) enum Spoken<'a> {
    /// The file of its clip, which takes the place of its words.
    Clip(&'a [u8]),
    /// The language is the one that the deck names for this side.
    Words(String, Option<&'a LanguageTag>),
    /// Its deck or its clip has yet to come.
    Loading,
    Nothing,
}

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

    /// On such a deck a picture's description is its answer, so only a screen reader gets it.
    fn is_ready_made(self) -> bool {
        self.deck.is_some_and(|deck| deck.id.is_ready())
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
                let mut art = self.cache.art(pair.side(side), number);
                if let Some(CardImage::Photo(_, is_described)) = &mut art.image {
                    *is_described &= !self.is_ready_made();
                }
                art.in_language(self.deck.and_then(|it| it.languages.of(side)))
            }
            None => CardArt { name: t!("pair-number", number = number), image: None, language: None },
        }
    }

    pub(super) fn spoken(self, face: Face, side: Option<Side>) -> Spoken<'a> {
        if self.is_themed(face) {
            return Spoken::Words(self.theme.art(face).name(), None);
        }
        let Some((deck, pair)) = self.deck.zip(self.pair(face)) else { return Spoken::Loading };
        let side = side_shown(pair, side.unwrap_or(Side::A));
        let card = pair.side(side);
        match card.sound.as_ref().map(|path| self.cache.clip(path)) {
            Some(None) => Spoken::Loading,
            Some(Some(Ok(file))) => Spoken::Clip(file),
            _ if card.text.is_empty() || card.picture.is_some() && self.is_ready_made() => Spoken::Nothing,
            _ => Spoken::Words(card.text.clone(), deck.languages.of(side)),
        }
    }

    /// Whether a card has a clip, or words in a language that the deck names.
    pub fn can_hear(self, face: Face, side: Option<Side>) -> bool {
        matches!(self.spoken(face, side), Spoken::Clip(_) | Spoken::Words(_, Some(_)))
    }

    /// Whether the game has a card that can be known only by ear.
    pub fn needs_sound(self) -> bool {
        let pairs = self.drawn.iter().filter_map(|&pair| self.deck?.pairs.get(usize::from(pair)));
        pairs.flat_map(|pair| [&pair.a, &pair.b]).any(DeckCache::is_clip_alone)
    }

    /// The pair's name, such as `Fox` or `chien – dog`.
    pub fn mention(self, face: Face) -> String {
        if self.pair(face).is_some_and(|pair| [&pair.a, &pair.b].into_iter().all(DeckCache::is_clip_alone)) {
            return t!("pair-number", number = usize::from(face) + 1);
        }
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
