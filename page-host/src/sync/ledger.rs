//! What a device remembers of its dealings with the server. The JSON of these types is part of the stored format.

use std::collections::{BTreeMap, BTreeSet};

use flipshift_engine::record::PlayerId;
use flipshift_host::store::{Result, Store, StoreError, key};
use flipshift_protocol::{DeckId, DeckLink, GameId, PracticeAnswer, Refusal};
use serde::{Deserialize, Serialize};

use crate::{
    storage::Transaction,
    store::{DeviceStore, keys, ready},
};

/// The owner of the decks that people here have only played.
pub const NOBODY: PlayerId = PlayerId(0);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PersonState {
    /// The hash of the last token that they had on the server.
    pub token: Option<[u8; 32]>,
    /// These were made under an earlier token, and wait for the person to agree.
    pub held_games: BTreeSet<GameId>,
    pub held_decks: BTreeSet<DeckLink>,
    /// The person has said no to these.
    pub private_games: BTreeSet<GameId>,
    pub private_decks: BTreeSet<DeckLink>,
    /// For each deck, the `at` up to which its answers are held back, or have been said no to.
    #[serde(default)]
    pub held_answers: BTreeMap<DeckLink, u64>,
    #[serde(default)]
    pub private_answers: BTreeMap<DeckLink, u64>,
}

impl PersonState {
    fn key(player: PlayerId) -> String {
        format!("{}state", keys::sync_of(player))
    }

    pub fn read(rows: &mut Transaction, player: PlayerId) -> Result<Self> {
        Ok(rows.parse(&Self::key(player))?.unwrap_or_default())
    }

    pub fn write(&self, rows: &mut Transaction, player: PlayerId) {
        rows.put_json(Self::key(player), self);
    }

    pub fn may_send(&self, deck: DeckLink) -> bool {
        !self.held_decks.contains(&deck) && !self.private_decks.contains(&deck)
    }

    pub fn may_send_answer(&self, deck: DeckLink, answer: &PracticeAnswer) -> bool {
        Some(&answer.at) > self.held_answers.get(&deck).max(self.private_answers.get(&deck))
    }
}

/// How one of the device's decks stands with the server. It outlasts a deck that is deleted here, until the server
/// has been told.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DeckState {
    /// Its link on the device.
    pub link: DeckLink,
    /// The link and the version that the server had when the two last agreed.
    pub on_server: Option<(DeckLink, DeckId)>,
    /// Its link has been a server's, so it must not lead to a copy that a conflict has made.
    pub has_server_link: bool,
    /// Each version of the device's that the server has, with its id there.
    pub ids: Vec<(DeckId, DeckId)>,
    /// The name of the upload that is under way, so that sending it again makes no second deck.
    pub draft: Option<String>,
    pub refused: Option<(DeckId, Refusal)>,
    /// When the server was last asked whether it has been deleted.
    pub checked_at: Option<i64>,
}

impl DeckState {
    pub fn key(owner: PlayerId, link: DeckLink) -> String {
        format!("{}decks/{link}", keys::sync_of(owner))
    }

    pub fn read(rows: &mut Transaction, owner: PlayerId, link: DeckLink) -> Result<Self> {
        Ok(rows.parse(&Self::key(owner, link))?.unwrap_or(Self { link, ..Self::default() }))
    }

    pub fn read_all(rows: &mut Transaction, owner: PlayerId) -> Result<Vec<Self>> {
        let all = rows.rows(&format!("{}decks/", keys::sync_of(owner)));
        all.iter().map(|(_, json)| serde_json::from_slice(json).map_err(|_| StoreError::Damaged)).collect()
    }

    pub fn write(&self, rows: &mut Transaction, owner: PlayerId) {
        rows.put_json(Self::key(owner, self.link), self);
    }

    /// Whether the device's `latest` version is what the server had.
    pub fn is_in_step(&self, latest: DeckId) -> bool {
        self.on_server.is_some_and(|(_, id)| id == latest)
    }

    pub fn server_id(&self, version: DeckId) -> Option<DeckId> {
        self.ids.iter().rev().find(|(here, _)| *here == version).map(|&(_, there)| there)
    }
}

/// Gives the id that a version has had since it was uploaded, so that an edit which began before is no conflict.
pub async fn same_version(
    store: &DeviceStore,
    owner: PlayerId,
    id: Option<DeckId>,
) -> Result<Option<DeckId>> {
    let Some(id) = id else { return Ok(None) };
    store
        .with(|view| {
            let Some(deck) = ready(view.load(&key::deck_named(id)).memory()?.decks().find(id))? else {
                return Ok(Some(id));
            };
            let renamed = DeckState::read(view.rows, owner, deck.link)?.server_id(id);
            Ok(renamed.filter(|&it| it == deck.summary.id).or(Some(id)))
        })
        .await
}
