//! What an id shows: the latest version, what is left of a replaced one, or the pairs of one game.

use std::collections::HashMap;

use flipshift_engine::record::Terms;
use flipshift_protocol::{Deck, DeckId, DeckLink, DeckSummary, Pair, PictureId, Side};

use super::{Decks, Result, named_link, off_thread, picture_at, picture_path};
use crate::store::{StoreError, statements::values};

pub struct ShownDeck {
    /// Only for whoever runs the server, and for finding its pictures.
    pub link: DeckLink,
    pub deck: Deck,
}

impl Decks<'_> {
    /// `name` may also be the id of a finished game.
    pub async fn show(self, name: DeckId) -> Result<Option<ShownDeck>> {
        match self.version(name).await? {
            None => self.dealt(name).await,
            found => Ok(found),
        }
    }

    /// Likewise, and then only a picture that was dealt.
    pub async fn picture(self, name: DeckId, picture: PictureId) -> Result<Option<Vec<u8>>> {
        if let Some(jpeg) = self.jpeg(name, picture).await? {
            return Ok(Some(jpeg));
        }
        let Some(ShownDeck { link, deck }) = self.dealt(name).await? else { return Ok(None) };
        let was_dealt = deck.pairs.iter().flat_map(Pair::pictures).any(|it| picture_at(it) == Some(picture));
        if was_dealt { self.jpeg(link.into(), picture).await } else { Ok(None) }
    }

    async fn jpeg(self, name: DeckId, picture: PictureId) -> Result<Option<Vec<u8>>> {
        let jpeg = concat!(
            "SELECT jpeg FROM deck_pictures JOIN pictures ON pictures.owner = deck_pictures.owner AND id = picture
             WHERE picture = $2 AND link = ",
            named_link!()
        );
        self.0.query(jpeg, values![name, picture]).await?.pop().map(|row| row.into_blob(0)).transpose()
    }

    /// The size of each picture that the deck has.
    pub(super) async fn pictures(self, link: DeckLink) -> Result<HashMap<PictureId, u64>> {
        let sizes = "SELECT picture, CAST(length(jpeg) AS bigint)
            FROM deck_pictures JOIN pictures ON pictures.owner = deck_pictures.owner AND id = picture
            WHERE link = $1";
        let rows = self.0.query(sizes, values![link]).await?;
        rows.iter().map(|row| Ok((PictureId(row.bytes(0)?), row.number(1)?))).collect()
    }

    /// The version with this id if anything is left of it, or else the latest.
    async fn version(self, name: DeckId) -> Result<Option<ShownDeck>> {
        let version = concat!(
            "SELECT summary, deck FROM decks JOIN deck_versions
             ON id = coalesce((SELECT id FROM deck_versions WHERE id = $1 AND deck IS NOT NULL), latest)
             WHERE decks.link = ",
            named_link!()
        );
        let Some(row) = self.0.query(version, values![name]).await?.pop() else { return Ok(None) };
        let (latest, mut deck): (DeckSummary, Deck) =
            off_thread(move || Ok((row.json(0)?, row.json(1)?))).await?;
        // Earlier formats stored them, and they name their maker's files.
        deck.notes.clear();
        if deck.id != latest.id {
            (deck.latest, deck.title, deck.most_pairs) = (Some(latest.id), latest.title, latest.most_pairs);
            let kept = self.pictures(latest.link).await?;
            for pair in &mut deck.pairs {
                for side in Side::BOTH {
                    let is_erased =
                        |path: &mut String| picture_at(path).is_none_or(|it| !kept.contains_key(&it));
                    pair.side_mut(side).picture.take_if(is_erased);
                }
            }
        }
        Ok(Some(ShownDeck { link: latest.link, deck }))
    }

    /// The pairs of the game with this id, in the order of its faces. Nothing in them leads to their deck.
    async fn dealt(self, game: DeckId) -> Result<Option<ShownDeck>> {
        let terms = "SELECT settings FROM games WHERE id = $1 AND result IS NOT NULL";
        let Some(row) = self.0.query(terms, values![&game.0[..]]).await?.pop() else { return Ok(None) };
        let Terms { settings, faces, .. } = row.json(0)?;
        let Some(id) = settings.deck() else { return Ok(None) };
        let Some(ShownDeck { link, deck: whole }) = self.version(id).await?.filter(|it| it.deck.id == id)
        else {
            return Ok(None);
        };
        let moved = |path: &String| picture_at(path).map(|it| picture_path(game, it)).unwrap_or_default();
        let pairs = faces.iter().map(|&pair| Some(whole.pairs.get(usize::from(pair))?.map(moved)));
        let pairs = pairs.collect::<Option<_>>().ok_or(StoreError::Damaged)?;
        let mut deck = Deck::new(game, String::new(), pairs, faces.len().try_into().unwrap_or(u8::MAX));
        deck.languages = whole.languages;
        Ok(Some(ShownDeck { link, deck }))
    }
}
