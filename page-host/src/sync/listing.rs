//! Lists a person's decks, each with how it stands with the server. It asks the server nothing.

use flipshift_engine::record::PlayerId;
use flipshift_host::store::{Result, Store, StoredDeck, key};
use flipshift_page_messages::{DecksRequest, DeviceDeck, DeviceDecks, UploadState};
use flipshift_protocol::{DeckId, Problem};

use super::ledger::{DeckState, PersonState};
use crate::{
    device::Device,
    store::{View, ready},
};

pub async fn list_decks(device: &Device, request: DecksRequest) -> std::result::Result<DeviceDecks, Problem> {
    let person = device.person(&request.device_key).await?.player;
    Ok(device.store.with(|view| list(view, person, &request.played)).await?)
}

fn list(view: &mut View, person: PlayerId, played: &[DeckId]) -> Result<DeviceDecks> {
    let states = DeckState::read_all(view.rows, person)?;
    let memory = view.load(key::DECKS).memory()?;
    let mut all: Vec<_> = memory.all_decks().into_iter().rev().filter(|it| it.owner == person).collect();
    let deleted = states.iter().filter(|state| all.iter().all(|deck| deck.link != state.link));
    let deleted = deleted.filter_map(|state| Some(state.on_server?.0)).collect();
    for &name in played {
        let found = ready(memory.decks().find(name))?;
        all.extend(found.filter(|found| all.iter().all(|deck| deck.link != found.link)));
    }
    let decks = all.into_iter().map(|deck| describe(view, deck, person)).collect::<Result<_>>()?;
    Ok(DeviceDecks { decks, deleted })
}

fn describe(view: &mut View, deck: StoredDeck, person: PlayerId) -> Result<DeviceDeck> {
    let StoredDeck { summary, link, owner, .. } = deck;
    let known = DeckState::read(view.rows, owner, link)?;
    let may_send = PersonState::read(view.rows, owner)?.may_send(link);
    let state = match &known.refused {
        _ if !may_send => UploadState::Kept,
        _ if known.is_in_step(summary.id) => UploadState::Sent,
        Some((version, refusal)) if *version == summary.id => UploadState::Refused(refusal.clone()),
        _ => UploadState::Pending,
    };
    let (names, is_on_server) = (view.memory()?.names_of(link.into()), may_send && known.on_server.is_some());
    Ok(DeviceDeck { summary, names, is_own: owner == person, is_on_server, state })
}
