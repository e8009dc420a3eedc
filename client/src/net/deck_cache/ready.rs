//! The lists of ready decks, which are the same on every host and never change.

use std::time::Duration;

use flipshift_protocol::DeckSummary;

use super::{DeckCache, DeckSource};
use crate::{
    language,
    net::{Api, Http},
};

impl DeckCache {
    /// Wants the list in `language`, and the one in the player's own, which names the groups.
    pub fn want_ready(&mut self, source: &DeckSource, language: String) {
        self.ready.wanted.extend([language::tag(), language].map(|it| (source.clone(), it)));
    }

    /// It is empty until the list has come.
    pub fn ready(&self, language: String) -> &[DeckSummary] {
        self.ready.get(&language).and_then(|list| list.as_deref().ok()).unwrap_or_default()
    }

    pub(super) fn fetch_ready(&mut self, http: &mut Http) {
        let list =
            |api: Api, language: String| async move { api.ready_decks(&language).await.map(|it| it.decks) };
        self.ready.fetch(http, |it| &mut it.ready, Duration::MAX, list);
    }
}
