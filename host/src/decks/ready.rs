//! Lists the ready decks, and draws their pictures.

use flipshift_decks::ReadyDeck;
use flipshift_protocol::{DeckId, DeckList, MediaId, Pair, Problem};

use super::{DeckService, unreadable};
use crate::{limits::Requester, store::ready};

impl DeckService {
    /// Gives the JSON of the list in the `language` of a URL's query. A host with decks turned off lists none.
    pub async fn ready_list(&self, requester: Requester, query: &str) -> Result<String, Problem> {
        let _turn = self.reads.turn(requester).await;
        let language = query.split('&').find_map(|field| field.strip_prefix("language="));
        let (all, is_on) = (ReadyDeck::all(language.unwrap_or_default()), self.services.config.decks);
        let list = move || DeckList { decks: all.take_while(|_| is_on).map(ready::summary).collect() };
        self.to_json(self.services.runtime.compute(list).await.map_err(unreadable)?).await
    }

    pub(super) async fn ready_picture(&self, deck: DeckId, id: MediaId) -> Result<Option<Vec<u8>>, Problem> {
        let draw = move || {
            let drawing =
                *ReadyDeck::find(deck)?.pairs.iter().flat_map(Pair::pictures).find(|it| it.id() == id)?;
            Some(drawing.file().bytes().to_vec())
        };
        self.services.runtime.compute(draw).await.map_err(unreadable)
    }
}
