//! Hands the device's finished games to the server, each once.

use std::collections::{BTreeSet, HashMap};

use flipshift_engine::record::PlayerId;
use flipshift_host::store::{Result, StoreError};
use flipshift_page_messages::Handover;
use flipshift_protocol::{GameId, Token};

use super::{job::Job, server::Answer};
use crate::{
    storage::Transaction,
    store::{DeviceStore, keys},
};

/// Lists the games that may yet be sent, each with its people.
pub fn unsent_games(rows: &mut Transaction) -> Result<Vec<(GameId, BTreeSet<PlayerId>)>> {
    let parse = |key: &str, json: &[u8]| {
        key[keys::UNSENT.len()..].parse().ok().zip(serde_json::from_slice(json).ok())
    };
    rows.rows(keys::UNSENT).iter().map(|(key, json)| parse(key, json).ok_or(StoreError::Damaged)).collect()
}

pub async fn handovers(store: &DeviceStore, games: Vec<GameId>) -> Result<Vec<Handover>> {
    let of = |rows: &mut Transaction, id| {
        let otherwise =
            if rows.get(&keys::unsent(id)).is_some() { Handover::Pending } else { Handover::Kept };
        Ok(rows.parse(&keys::handover(id))?.unwrap_or(otherwise))
    };
    store.storage.transact(|rows| games.iter().map(|&id| of(rows, id)).collect()).await
}

impl Job<'_> {
    pub(super) async fn hand_over_games(
        &mut self,
        _tokens: &HashMap<PlayerId, Option<&Token>>,
    ) -> Answer<()> {
        Ok(())
    }
}
