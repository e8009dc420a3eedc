//! Makes a challenge, and says whether it has started or closed.

use std::sync::Arc;

use flipshift_protocol::{DeckId, Problem, RoomCode, Settings};

use crate::{
    context::{Context, Moment},
    games::{Lookalikes, RulesVersion, par, require_deck_fits},
    record::{ChallengeRecord, ChallengeTerms},
};

/// A challenge as its attempts see it. The caller of an attempt's room passes on each change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeState {
    pub record: Arc<ChallengeRecord>,
    /// `None` while its owner holds the start.
    pub starts_at: Option<Moment>,
    /// Once it has closed it never opens again, and its seed is no secret.
    pub closed_at: Option<Moment>,
}

impl ChallengeState {
    /// A challenge that is open.
    pub fn new(record: Arc<ChallengeRecord>, starts_at: Option<Moment>) -> Self {
        Self { record, starts_at, closed_at: None }
    }

    /// This challenge after it has closed.
    pub fn closed(self, at: Moment) -> Self {
        Self { closed_at: Some(at), ..self }
    }

    pub fn is_open(&self) -> bool {
        self.closed_at.is_none()
    }

    /// What is left of the countdown, while there is one.
    pub fn starts_in_ms(&self, now: Moment) -> Option<u64> {
        self.starts_at.filter(|&at| self.is_open() && at > now).map(|at| (at - now).as_millis() as u64)
    }
}

impl ChallengeRecord {
    /// Draws its code, its seed and its pairs. `deck` is the deck which `settings` name, if it was found.
    pub fn new(
        title: String,
        settings: Settings,
        deck: Option<&(DeckId, Lookalikes)>,
        cx: Context,
    ) -> Result<Self, Problem> {
        let (deck, seed) = (deck.map(|(_, lookalikes)| lookalikes), cx.entropy.seed());
        require_deck_fits(&settings, deck)?;
        let faces = deck.zip(settings.rules.cards()).and_then(|(it, cards)| it.draw(&seed, cards));
        let (faces, rules_version) = (faces.unwrap_or_default(), RulesVersion::NEWEST.number());
        let code = RoomCode::from_random(cx.entropy.number() as u64);
        Ok(Self { code, terms: ChallengeTerms { title, rules_version, settings, faces }, seed })
    }

    /// The turns that a perfect memory takes, or `None` for a game without cards.
    pub fn par(&self) -> Option<u64> {
        self.terms.settings.rules.cards().map(|cards| par(&self.seed, cards))
    }
}
