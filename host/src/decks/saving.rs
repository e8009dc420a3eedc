//! Saves a new deck, or the next version of one.

use std::{mem, sync::Arc};

use flipshift_engine::games::Lookalikes;
use flipshift_protocol::{Deck, DeckId, DeckLink, MediaFile, MediaId, Pair, Preview, Problem, SideLanguages};

use super::{DeckService, space::address_hash};
use crate::{
    limits::Quota,
    players::Caller,
    store::{NewVersion, StoreError, StoredDeck, media_at, media_path},
};

/// A save is tried again only when another save of the same deck has got through.
const MAX_TRIES: usize = 8;

/// All that a save says apart from its cards.
#[derive(Default)]
pub struct SaveRequest {
    /// A rename uses this, and keeps the old title if it is empty. It must be tidy already.
    pub title: String,
    /// The id or link of the deck whose next version this is.
    pub replaces: Option<String>,
    /// The version that the change began from. If the deck has another by now, the save is refused.
    pub base: Option<DeckId>,
    /// The client's name for what it saves, so that saving that again makes no second deck.
    pub draft: Option<String>,
    pub languages: SideLanguages,
}

/// A version that has no id yet.
#[derive(Clone)]
pub struct DeckContent {
    title: String,
    pairs: Vec<Pair<MediaId>>,
    languages: SideLanguages,
    lookalikes: Lookalikes,
    new_media: Vec<MediaFile>,
    notes: Vec<String>,
}

impl DeckContent {
    pub fn new(Preview { deck: file, notes, .. }: Preview, lookalikes: Lookalikes) -> Self {
        let pairs = file.pairs.iter().map(|pair| pair.map(MediaFile::id)).collect();
        let new_media = file.pairs.iter().flat_map(Pair::media).map(|(_, file)| file.clone()).collect();
        Self { title: file.title, pairs, languages: file.languages, lookalikes, new_media, notes }
    }

    fn to_deck(&self, id: DeckId) -> Deck {
        let pairs = self
            .pairs
            .iter()
            .map(|pair| pair.filter_map(|kind, &file| Some(media_path(id, kind, file))))
            .collect();
        let mut deck = Deck::new(id, self.title.clone(), pairs, self.lookalikes.max_pairs());
        deck.languages = self.languages.clone();
        deck
    }
}

impl SaveRequest {
    /// Whether the deck's latest version was saved from the same draft.
    fn is_draft_of(&self, deck: &StoredDeck) -> bool {
        self.draft.is_some() && deck.draft == self.draft
    }
}

impl DeckService {
    /// Gives the JSON of the saved deck. With no `content`, it renames the deck that the request replaces.
    pub async fn save(
        &self,
        caller: Caller,
        request: &SaveRequest,
        content: Option<DeckContent>,
    ) -> Result<String, Problem> {
        self.require_uploads(caller)?;
        if content.is_none() {
            self.services.quotas.spend(caller.address, Quota::File)?;
        }
        for _ in 0..MAX_TRIES {
            if let Some(deck) = self.try_save(caller, request, content.clone()).await? {
                return self.to_json(deck).await;
            }
        }
        Err(StoreError::DeckChanged.into())
    }

    /// Gives `None` if another save or a delete came first.
    async fn try_save(
        &self,
        caller: Caller,
        request: &SaveRequest,
        content: Option<DeckContent>,
    ) -> Result<Option<Deck>, Problem> {
        // Saves take turns, so that two uploads cannot both take the last of a quota.
        let turn = self.worker.next_for(caller.requester()).await;
        let (decks, earlier) = (self.services.store.decks(), self.find_earlier(caller, request).await?);
        let content = match content {
            None => self.renamed(earlier.as_ref().ok_or(Problem::NoSuchDeck)?, &request.title).await?,
            given => given,
        };
        let Some(mut content) = content else { return Ok(None) };
        content.languages = request.languages.clone().or(content.languages);
        let notes = mem::take(&mut content.notes);

        if let Some(latest) = earlier.as_ref().filter(|it| request.is_draft_of(it)).map(|it| it.summary.id) {
            let again = content.to_deck(latest);
            if decks.show(latest).await?.is_some_and(|shown| shown.deck == again) {
                return Ok(Some(with_notes(again, notes)));
            }
        }
        if earlier.is_some() {
            // Saving over a deck erases the pictures and clips that it no longer has.
            caller.require_own_device()?;
        }
        let [id, new_link] = [(); 2].map(|()| self.services.entropy.number().to_be_bytes());
        let (deck, link) =
            (content.to_deck(DeckId(id)), earlier.as_ref().map_or(DeckLink(new_link), |it| it.link));
        let DeckContent { lookalikes, new_media: pictures, .. } = content;
        let (owner, address, draft) = (caller.player, address_hash(caller.address), request.draft.clone());
        let new = NewVersion { deck: deck.clone(), lookalikes, pictures, link, owner, address, draft };
        let save = decks.prepare(new, earlier.as_ref()).await?;
        self.require_space(caller, earlier.as_ref(), save.deck.bytes).await?;
        let store = Arc::clone(&self.services.store);
        let commit = async move {
            let _turn = turn;
            store.decks().save(save).await
        };
        Ok(self.change_then_purge(link, owner, commit).await?.then(|| with_notes(deck, notes)))
    }

    /// Finds the deck whose next version this is. A deleted one gives `None`, so that an edit of it is kept as a
    /// new deck.
    async fn find_earlier(
        &self,
        caller: Caller,
        request: &SaveRequest,
    ) -> Result<Option<StoredDeck>, Problem> {
        let named = match &request.replaces {
            Some(name) => self.find_own(caller, name).await?,
            None => None,
        };
        let is_unconditional = named.is_some() && request.base.is_none();
        let deck = match (named, &request.draft) {
            (None, Some(draft)) => self.services.store.decks().find_by_draft(caller.player, draft).await?,
            (named, _) => named,
        };
        let is_current =
            |deck: &StoredDeck| request.base == Some(deck.summary.id) || request.is_draft_of(deck);
        match deck {
            Some(deck) if !is_unconditional && !is_current(&deck) => {
                Err(Problem::DeckChanged { latest: deck.summary.id, title: deck.summary.title })
            }
            deck => Ok(deck),
        }
    }

    /// Gives the deck's latest version under another title, unless that has just been replaced or deleted.
    async fn renamed(&self, deck: &StoredDeck, title: &str) -> Result<Option<DeckContent>, StoreError> {
        let (store, id) = (&self.services.store, deck.summary.id);
        let shown = store.decks().show(id).await?;
        let found = shown.zip(store.latest_deck(id).await?.filter(|(latest, _)| *latest == id));
        let ids = |pair: &Pair<String>| pair.filter_map(|_, path| media_at(path));
        Ok(found.map(|(shown, (_, lookalikes))| DeckContent {
            title: if title.is_empty() { &deck.summary.title } else { title }.to_owned(),
            pairs: shown.deck.pairs.iter().map(ids).collect(),
            languages: shown.deck.languages,
            lookalikes,
            new_media: Vec::new(),
            notes: Vec::new(),
        }))
    }
}

/// Notes name files and quote rows that were left out, so they go to the deck's maker and are not stored.
fn with_notes(mut deck: Deck, notes: Vec<String>) -> Deck {
    deck.notes = notes;
    if deck.most_pairs < 2 {
        deck.notes
            .push("A game needs two pairs that look different, so this deck cannot be played yet.".into());
    }
    deck
}
