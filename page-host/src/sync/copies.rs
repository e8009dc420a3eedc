//! Keeps copies of a server's decks, under the server's ids.

use std::{collections::HashMap, mem};

use flipshift_engine::record::PlayerId;
use flipshift_host::{
    decks::lookalikes,
    store::{NewVersion, PreparedSave, Store, StoredDeck, key, media_at, media_path},
};
use flipshift_page_messages::MAX_COPIES_MIB;
use flipshift_protocol::{Deck, DeckId, DeckLink, DeckSummary, MediaFile, Pair, Problem};

use super::{
    job::Job,
    ledger::{DeckState, NOBODY},
    server::{Answer, is_passing},
};
use crate::store::{keys, purge, ready, relink, save_version};

/// How long the server's word that a deck has not been deleted is taken.
const CHECK_AFTER_MS: i64 = 60 * 60 * 1000;

/// The only refusal that makes a copy go. A server that has lost its data gives another.
const DELETED: &str = "deck_deleted";

/// A server's version of a deck, and where it goes on the device.
pub struct Copy {
    pub deck: Deck,
    pub link: DeckLink,
    pub owner: PlayerId,
    /// The deck that it follows. If that has changed meanwhile, nothing is stored.
    pub earlier: Option<StoredDeck>,
}

impl Job<'_> {
    /// Copies those of a person's decks that are new or changed on the server.
    pub(super) async fn copy_own_decks(&mut self, owner: PlayerId, listed: &[DeckSummary]) -> Answer<()> {
        let known = self.with(|view| DeckState::read_all(view.rows, owner)).await?;
        for summary in listed.iter().rev() {
            let state = known.iter().find(|it| it.on_server.is_some_and(|(link, _)| link == summary.link));
            if state.is_some_and(|it| it.is_in_step(summary.id)) {
                continue;
            }
            let by_link = self.find(state.map_or(summary.link, |it| it.link).into()).await?;
            let earlier = by_link.or(self.find(summary.id).await?);
            // A deck that has been changed or deleted here waits for its upload.
            let may_follow = match (&earlier, state) {
                (Some(deck), Some(state)) => state.is_in_step(deck.summary.id),
                (Some(deck), None) => deck.owner == NOBODY,
                (None, state) => state.is_none(),
            };
            if may_follow
                && (earlier.is_some() || self.has_space().await?)
                && let Ok(deck) = self.ask_for(summary.id).await?
                && deck.id == summary.id
                && deck.latest.is_none()
            {
                self.store_copy(Copy { deck, link: summary.link, owner, earlier }).await?;
            }
        }
        for (deck, state) in self.decks_of(owner).await? {
            if state.is_in_step(deck.summary.id) && listed.iter().all(|it| it.link != deck.link) {
                self.check(deck, state, false).await?;
            }
        }
        Ok(())
    }

    /// Copies the decks that people have played, and brings the earlier copies up to date.
    pub(super) async fn copy_played_decks(&mut self, played: Vec<DeckId>) -> Answer<()> {
        for (deck, state) in self.decks_of(NOBODY).await? {
            self.check(deck, state, false).await?;
        }
        let mut has_checked_all = self.request.is_thorough;
        for name in played.into_iter().filter(|name| !name.is_ready()) {
            if self.find(name).await?.is_none()
                && self.has_space().await?
                && let Ok(deck) = self.ask_for_latest(name).await?
            {
                // It may be the next version of a copy that was checked within the hour.
                if self.find(deck.id).await?.is_none() && !mem::replace(&mut has_checked_all, true) {
                    for (deck, state) in self.decks_of(NOBODY).await? {
                        self.check(deck, state, true).await?;
                    }
                }
                let link = self.find(deck.id).await?.map(|known| known.link);
                let new_link = DeckLink(deck.id.0);
                if link.is_none() {
                    self.store_copy(Copy { deck, link: new_link, owner: NOBODY, earlier: None }).await?;
                }
                let link = link.unwrap_or(new_link);
                self.with(|view| {
                    view.load(&key::deck(link)).change(|it| {
                        it.name_deck(link, name);
                        Ok(())
                    })
                })
                .await?;
            }
        }
        Ok(())
    }

    /// A copy of someone else's deck has a version's id for its link, until the server names the real one.
    pub(super) async fn adopt_link(&mut self, link: DeckLink) -> Answer<()> {
        let has_changed = self.with(|view| {
            let found = ready(view.load(&key::deck_named(link.into())).memory()?.decks().find(link.into()))?;
            let Some(old) = found.filter(|it| it.owner == NOBODY && it.link != link).map(|it| it.link) else {
                return Ok(false);
            };
            let state = DeckState::read(view.rows, NOBODY, old)?;
            relink(view, [old, link], NOBODY, true)?;
            view.rows.remove(&DeckState::key(NOBODY, old));
            let on_server = state.on_server.map(|(_, version)| (link, version));
            DeckState { link, on_server, ..state }.write(view.rows, NOBODY);
            Ok(true)
        });
        self.report.has_changed_decks |= has_changed.await?;
        Ok(())
    }

    /// Asks about a deck that is on nobody's list, and drops it only if the server says that it was deleted.
    async fn check(&mut self, here: StoredDeck, state: DeckState, at_once: bool) -> Answer<()> {
        let (now, StoredDeck { link, owner, .. }, version) = (self.now(), here.clone(), here.summary.id);
        if !(at_once || self.request.is_thorough)
            && state.checked_at.is_some_and(|at| (0..CHECK_AFTER_MS).contains(&(now - at)))
        {
            return Ok(());
        }
        let is_deleted = match self.ask_for_latest(version).await? {
            Ok(deck) if owner == NOBODY && self.find(deck.id).await?.is_none() => {
                return self.store_copy(Copy { deck, link, owner, earlier: Some(here) }).await.map(drop);
            }
            answer => answer.is_err_and(|refusal| refusal.has_reason(DELETED)),
        };
        self.report.has_changed_decks |= is_deleted;
        self.with(|view| {
            let is_same = ready(view.load(&key::deck(link)).memory()?.decks().find(link.into()))?
                .is_some_and(|it| it.summary.id == version);
            if is_same && is_deleted {
                view.rows.remove(&DeckState::key(owner, link));
                view.change(|it| ready(it.decks().delete(&here)))?;
            } else if is_same {
                DeckState { checked_at: Some(now), ..state.clone() }.write(view.rows, owner);
            }
            Ok(())
        })
        .await
    }

    pub(super) async fn find(&self, name: DeckId) -> Answer<Option<StoredDeck>> {
        Ok(self.device.store.decks().find(name).await.map_err(Problem::from)?)
    }

    async fn has_space(&mut self) -> Answer<bool> {
        let used = self.device.store.decks().usage(NOBODY, 0).await.map_err(Problem::from)?.all_bytes;
        let is_kept = self.device.store.storage.state().borrow().trouble.is_none();
        let has_space = is_kept && used < MAX_COPIES_MIB << 20;
        self.report.decks_left_out += usize::from(!has_space);
        Ok(has_space)
    }

    /// The inner refusal is the server's last word on this deck.
    async fn ask_for(&self, name: DeckId) -> Answer<Answer<Deck>> {
        self.hold_lease().await?;
        match self.server(None).get(&format!("api/decks/{name}")).await {
            Err(refusal) if is_passing(&refusal) => Err(refusal),
            answer => Ok(answer),
        }
    }

    async fn ask_for_latest(&self, name: DeckId) -> Answer<Answer<Deck>> {
        match self.ask_for(name).await? {
            Ok(Deck { latest: Some(latest), .. }) => self.ask_for(latest).await,
            answer => Ok(answer),
        }
    }

    /// Gives each of a deck's pictures and clips by its path, from the device where that has it.
    async fn media_of(&self, deck: &Deck, here: Option<DeckLink>) -> Answer<HashMap<String, MediaFile>> {
        let mut media = HashMap::new();
        for (kind, path) in Vec::from_iter(deck.pairs.iter().flat_map(Pair::media)) {
            let id = media_at(path)
                .filter(|&id| *path == media_path(deck.id, kind, id))
                .ok_or(Problem::Unconfirmed)?;
            if !media.contains_key(path) {
                let own =
                    self.with(|view| Ok(here.and_then(|link| view.rows.get(&keys::media(link, id))))).await?;
                let file = MediaFile::new(match own {
                    Some(bytes) => bytes.into(),
                    None => self.server(None).call("GET", path, None).await?,
                });
                media
                    .insert(path.clone(), Some(file).filter(|it| it.id() == id).ok_or(Problem::Unconfirmed)?);
            }
        }
        Ok(media)
    }

    /// Makes the server's version the deck's latest, and says whether it could. Every earlier id goes on working.
    pub(super) async fn store_copy(&mut self, Copy { mut deck, link, owner, earlier }: Copy) -> Answer<bool> {
        if deck.pairs.len() > Deck::MAX_PAIRS || deck.latest.is_some() {
            return Ok(false);
        }
        deck.notes.clear();
        let media = self.media_of(&deck, earlier.as_ref().map(|it| it.link)).await?;
        let pairs: Vec<_> = deck.pairs.iter().map(|pair| pair.map(|path| media[path].clone())).collect();
        let (lookalikes, now) = (lookalikes(&pairs), self.now());
        let (old_link, old_owner) = earlier.as_ref().map_or((link, owner), |it| (it.link, it.owner));
        let is_stored = self.with(|view| {
            let mut state = DeckState::read(view.rows, old_owner, old_link)?;
            let decks = view.load(key::DECKS).memory()?.decks();
            let (current, at_link) = (ready(decks.find(old_link.into()))?, ready(decks.find(link.into()))?);
            let version = |deck: &Option<StoredDeck>| deck.as_ref().map(|it| it.summary.id);
            let is_gone = owner != NOBODY && ready(view.memory()?.players().account(owner))?.is_none();
            if version(&current) != version(&earlier)
                || at_link.is_some_and(|it| it.link != old_link)
                || is_gone
            {
                return Ok(false);
            }
            let sizes = ready(view.memory()?.decks().media_sizes(old_link))?;
            relink(view, [old_link, link], owner, !state.has_server_link)?;
            let draft = earlier.as_ref().and_then(|it| it.draft.clone());
            let (deck, lookalikes, files) =
                (deck.clone(), lookalikes.clone(), media.values().cloned().collect());
            let (id, new) =
                (deck.id, NewVersion { deck, lookalikes, pictures: files, link, owner, address: 0, draft });
            save_version(view, &PreparedSave::new(new, earlier.as_ref(), sizes, 0))?;
            view.rows.remove(&DeckState::key(old_owner, old_link));
            state.ids.push((id, id));
            let (on_server, checked_at) = (Some((link, id)), (owner == NOBODY).then_some(now));
            let has_server_link = owner != NOBODY;
            DeckState { link, on_server, has_server_link, checked_at, ..state }.write(view.rows, owner);
            purge(view, link, owner).map(|()| true)
        });
        let is_stored = is_stored.await?;
        self.report.has_changed_decks |= is_stored;
        Ok(is_stored)
    }
}
