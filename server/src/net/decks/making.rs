//! The requests that make a deck, try one out, or delete one.

use std::{collections::BTreeMap, sync::Arc};

use axum::{
    body::Body,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::Response,
};
use flipshift_decks::{Flaw, Found, looks};
use flipshift_engine::games::Stock;
use flipshift_protocol::{Deck, DeckId, DeckLink, ErrorCode, Pair, PictureFile, Preview, Reason, Refusal};

use super::{form, showing, workshop};
use crate::{
    net::{
        Hub,
        caller::Caller,
        failure::{Failure, json},
        gate::Quota,
    },
    store::{NewDeck, StoredDeck},
};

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
    let preview = workshop::run(&hub.workshop.hands.next().await, write).await?.map_err(refusal)?;
    Ok(json(StatusCode::OK, hub.workshop.outgoing.lend(preview)?))
}

pub async fn create(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Failure> {
    let mut upload = form::receive(&hub, &caller, &headers, body).await?;
    // One at a time from here on, which also keeps two uploads from both taking the last of a quota.
    let worker = hub.workshop.hands.next().await;
    let earlier = match &upload.form.replaces {
        Some(name) => find_own(&hub, &caller, name).await?,
        None => None,
    };
    if upload.form.replaces.is_some() && !upload.form.has_files {
        hub.gate.spend(caller.address, Quota::File)?;
        let file = showing::whole(&hub, earlier.as_ref().ok_or_else(showing::no_such_deck)?).await?;
        let mut found = Found::default();
        (found.title, found.pairs, found.languages) = (file.title, file.pairs, file.languages);
        upload.draft.add("", Ok(found));
    }
    let [id, fresh_link] = [(); 2].map(|()| hub.chance.number().to_be_bytes());
    let (id, link) = (DeckId(id), earlier.map_or(DeckLink(fresh_link), |deck| deck.link));
    let (draft, title, owner) = (upload.draft, upload.form.title, caller.player);
    let languages = upload.form.languages;
    let assemble = move || {
        let (mut deck, stock, pictures) = assemble(id, draft.finish(&title)?);
        deck.languages = languages.or(deck.languages);
        Ok(NewDeck::new(&deck, &stock, pictures, link, owner))
    };
    let new = workshop::run(&worker, assemble).await?.map_err(refusal)?;
    require_room(&hub, &new).await?;
    let answer = hub.workshop.outgoing.lend(new.deck.clone())?;
    hub.store.decks()?.add(new).await?;
    Ok(json(StatusCode::CREATED, answer))
}

fn assemble(id: DeckId, Preview { deck: file, notes, .. }: Preview) -> (Deck, Stock, Vec<PictureFile>) {
    let looks = looks(&file.pairs);
    let stock = Stock { looks: looks.of_pairs, apart: looks.apart };
    let pairs = file.pairs.iter().map(|pair| pair.map(|it| format!("api/decks/{id}/pictures/{}", it.id())));
    let mut deck = Deck::new(id, file.title, pairs.collect(), stock.most_pairs());
    (deck.notes, deck.languages) = (notes, file.languages);
    if deck.most_pairs < 2 {
        deck.notes
            .push("A game needs two pairs that look different, so this deck cannot be played yet.".into());
    }
    let pictures: BTreeMap<_, _> =
        file.pairs.iter().flat_map(Pair::pictures).map(|it| (it.id(), it.clone())).collect();
    (deck, stock, pictures.into_values().collect())
}

async fn require_room(hub: &Hub, new: &NewDeck) -> Result<(), Failure> {
    let (decks, limits) = (hub.store.decks()?, &hub.config.limits);
    let link = new.link.to_string();
    let others = decks.listed(new.owner).await?.iter().filter(|summary| !summary.contains(&link)).count();
    let (reason, why) = if others >= limits.decks_per_player {
        (
            Reason::of("too_many_decks").with("count", others),
            format!(
                "You have {others} decks, which is as many as this server keeps for one player. Delete one first."
            ),
        )
    } else if decks.total_bytes().await? + new.bytes() > limits.deck_bytes {
        let most = limits.deck_bytes >> 20;
        (
            Reason::of("deck_space_used_up").with("most", most),
            format!("This server's {most} MiB for decks are used up. Tell whoever runs it."),
        )
    } else {
        return Ok(());
    };
    Err(Refusal::new(ErrorCode::TooLarge, why).because(reason).into())
}

/// A deck that has gone is `None`, so that an edit of it is kept as a new deck and not lost.
async fn find_own(hub: &Hub, caller: &Caller, name: &str) -> Result<Option<StoredDeck>, Failure> {
    match showing::find(hub, name).await? {
        Some(deck) if deck.owner != caller.player => {
            let refusal = Refusal::new(ErrorCode::NotAllowed, "Only its owner can change or delete a deck.");
            Err(refusal.because(Reason::of("not_deck_owner")).into())
        }
        found => Ok(found),
    }
}

pub async fn delete(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Path(name): Path<String>,
) -> Result<StatusCode, Failure> {
    let deck = find_own(&hub, &caller, &name).await?.ok_or_else(showing::no_such_deck)?;
    hub.store.decks()?.unlist(deck.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
