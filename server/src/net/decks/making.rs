//! The requests that make a deck or its next version, or try one out.

use std::sync::Arc;

use axum::{
    body::Body,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::Response,
};
use flipshift_decks::{Draft, Flaw, Found, looks};
use flipshift_engine::games::Stock;
use flipshift_protocol::{
    Deck, DeckId, DeckLink, ErrorCode, Pair, PictureFile, PictureId, Preview, Reason, Refusal, SideLanguages,
};

use super::{
    form::{self, Form},
    owning::{change_then_tidy, find_own},
    showing::{self, no_such_deck},
    space, workshop,
};
use crate::{
    net::{
        Hub,
        caller::Caller,
        failure::{Failure, json},
        gate::Quota,
    },
    store::{NewVersion, StoreError, StoredDeck, picture_at, picture_path},
};

/// A save is tried again only when another save of the same deck has got through.
const MOST_TRIES: usize = 8;

/// A version that has no id yet.
#[derive(Clone)]
struct Content {
    title: String,
    pairs: Vec<Pair<PictureId>>,
    languages: SideLanguages,
    stock: Stock,
    /// Those that came with the upload.
    pictures: Vec<PictureFile>,
    notes: Vec<String>,
}

fn refusal(flaw: Flaw) -> Refusal {
    Refusal::of(if flaw.is_too_large() { ErrorCode::TooLarge } else { ErrorCode::BadDeck }, &flaw)
}

pub async fn preview(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Failure> {
    let upload = form::receive(&hub, &caller, &headers, body).await?;
    let (draft, title) = (upload.draft, upload.form.title);
    let write =
        move || draft.preview(&title).map(|it| serde_json::to_string(&it).expect("its keys are strings"));
    let preview =
        workshop::run(&hub.workshop.hands.next_for(&caller).await, write).await?.map_err(refusal)?;
    Ok(json(StatusCode::OK, hub.workshop.outgoing.lend_to(&caller, preview)?))
}

pub async fn create(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Failure> {
    let upload = form::receive(&hub, &caller, &headers, body).await?;
    let (form, draft) = (upload.form, upload.draft);
    let uploaded = if form.replaces.is_some() && !form.has_files {
        hub.gate.spend(caller.address, Quota::File)?;
        None
    } else {
        let title = form.title.clone();
        let assemble = move || draft.finish(&title).map(Content::from);
        Some(workshop::run(&hub.workshop.hands.next_for(&caller).await, assemble).await?.map_err(refusal)?)
    };
    for _ in 0..MOST_TRIES {
        if let Some(deck) = save(&hub, &caller, &form, uploaded.clone()).await? {
            return showing::answer(&hub, (&caller).into(), StatusCode::CREATED, deck).await;
        }
    }
    Err(StoreError::DeckChanged.into())
}

/// With nothing `uploaded`, this renames the deck. Gives `None` if another save or a delete came first.
async fn save(
    hub: &Hub,
    caller: &Caller,
    form: &Form,
    uploaded: Option<Content>,
) -> Result<Option<Deck>, Failure> {
    // One at a time, which keeps two uploads from both taking the last of a quota.
    let turn = hub.workshop.hands.next_for(caller).await;
    let (decks, earlier) = (hub.store.decks()?, find_earlier(hub, caller, form).await?);
    let mut content = match uploaded {
        Some(content) => content,
        None => match renamed(hub, earlier.as_ref().ok_or_else(no_such_deck)?, &form.title).await? {
            Some(content) => content,
            None => return Ok(None),
        },
    };
    content.languages = form.languages.clone().or(content.languages);
    let notes = std::mem::take(&mut content.notes);

    if let Some(latest) = earlier.as_ref().filter(|it| is_from_draft(it, form)).map(|it| it.summary.id) {
        let again = content.to_deck(latest);
        if decks.show(latest).await?.is_some_and(|shown| shown.deck == again) {
            return Ok(Some(with_notes(again, notes)));
        }
    }
    let [id, fresh_link] = [(); 2].map(|()| hub.chance.number().to_be_bytes());
    let (deck, link) =
        (content.to_deck(DeckId(id)), earlier.as_ref().map_or(DeckLink(fresh_link), |it| it.link));
    let (Content { stock, pictures, .. }, owner) = (content, caller.player);
    let (address, draft) = (space::address_hash(caller.address), form.draft.clone());
    let new = NewVersion { deck: deck.clone(), stock, pictures, link, owner, address, draft };
    let save = decks.prepare(new, earlier.as_ref()).await?;
    space::require(hub, caller, earlier.as_ref(), save.bytes).await?;
    let store = Arc::clone(&hub.store);
    let commit = async move {
        let _turn = turn;
        store.decks()?.save(save).await
    };
    Ok(change_then_tidy(hub, link, owner, commit).await?.then(|| with_notes(deck, notes)))
}

/// The deck whose next version this is. One that has been deleted is `None`, so that an edit of it is kept
/// as a new deck and not lost.
async fn find_earlier(hub: &Hub, caller: &Caller, form: &Form) -> Result<Option<StoredDeck>, Failure> {
    let named = match &form.replaces {
        Some(name) => find_own(hub, caller, name).await?,
        None => None,
    };
    let (deck, is_unconditional) = match (named, &form.draft) {
        (Some(deck), _) => (Some(deck), form.base.is_none()),
        (None, Some(draft)) => (hub.store.decks()?.of_draft(caller.player, draft).await?, false),
        (None, None) => (None, false),
    };
    match deck {
        Some(deck)
            if !(is_unconditional || form.base == Some(deck.summary.id) || is_from_draft(&deck, form)) =>
        {
            let why = "This deck has been saved from somewhere else since this change began.";
            let reason =
                Reason::of("deck_changed").with("latest", deck.summary.id).with("title", deck.summary.title);
            Err(Refusal::new(ErrorCode::Conflict, why).because(reason).into())
        }
        deck => Ok(deck),
    }
}

/// Whether its latest version was saved from the same draft.
fn is_from_draft(deck: &StoredDeck, form: &Form) -> bool {
    form.draft.is_some() && deck.draft == form.draft
}

/// Its latest version under another title, unless that has just been replaced or deleted.
async fn renamed(hub: &Hub, deck: &StoredDeck, title: &str) -> Result<Option<Content>, Failure> {
    let (decks, id) = (hub.store.decks()?, deck.summary.id);
    let found = decks.show(id).await?.zip(decks.latest(id).await?.filter(|(latest, _)| *latest == id));
    let Some((shown, (_, stock))) = found else { return Ok(None) };
    let Deck { pairs, languages, .. } = shown.deck;
    let ids = |pair: &Pair<String>| pair.map(|path| picture_at(path).unwrap_or(PictureId([0; 16])));
    // The title follows the rules of an upload's.
    let (mut draft, mut earlier) = (Draft::default(), Found::default());
    earlier.title.clone_from(&deck.summary.title);
    draft.add("", Ok(earlier));
    let title = draft.finish(title).map_err(refusal)?.deck.title;
    let pairs = pairs.iter().map(ids).collect();
    Ok(Some(Content { title, pairs, languages, stock, pictures: Vec::new(), notes: Vec::new() }))
}

/// They name files and quote rows that were left out, so they are for the deck's maker and are not stored.
fn with_notes(mut deck: Deck, notes: Vec<String>) -> Deck {
    deck.notes = notes;
    if deck.most_pairs < 2 {
        deck.notes
            .push("A game needs two pairs that look different, so this deck cannot be played yet.".into());
    }
    deck
}

impl From<Preview> for Content {
    fn from(Preview { deck: file, notes, .. }: Preview) -> Self {
        let looks = looks(&file.pairs);
        Self {
            stock: Stock { looks: looks.of_pairs, apart: looks.apart },
            pairs: file.pairs.iter().map(|pair| pair.map(PictureFile::id)).collect(),
            pictures: file.pairs.iter().flat_map(Pair::pictures).cloned().collect(),
            title: file.title,
            languages: file.languages,
            notes,
        }
    }
}

impl Content {
    fn to_deck(&self, id: DeckId) -> Deck {
        let pairs = self.pairs.iter().map(|pair| pair.map(|&picture| picture_path(id, picture))).collect();
        let mut deck = Deck::new(id, self.title.clone(), pairs, self.stock.most_pairs());
        deck.languages = self.languages.clone();
        deck
    }
}
