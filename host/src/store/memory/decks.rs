//! The decks of the store in memory.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{GameTerms, PlayerId},
};
use flipshift_protocol::{
    Card, ChallengeWithDeck, Deck, DeckId, DeckLink, DeckSummary, DeckUses, GameId, MediaFile, MediaId,
    PairIndex,
};
use serde::{Deserialize, Serialize};

use super::{MemoryStore, State, forms::DeckForm};
use crate::lock;
use crate::store::{
    DeckStore, DeckUsage, NewVersion, PreparedSave, Result, StoreError, StoredDeck,
    decks::{DECK_BYTES, VERSION_BYTES, own_room, trimmed_json},
    media_at, media_path,
};

#[derive(Serialize, Deserialize)]
pub struct MemoryDeck {
    #[serde(with = "DeckForm")]
    pub stored: StoredDeck,
    pub lookalikes: Lookalikes,
    /// This puts the decks in order again when they are read from rows.
    pub saved_at: i64,
    drafts: HashSet<String>,
    /// The JSON of each version. A replaced version from which nothing was dealt has none.
    versions: HashMap<DeckId, Option<String>>,
    media_sizes: HashMap<MediaId, u64>,
    #[serde(skip)]
    media: HashMap<MediaId, MediaFile>,
}

impl MemoryDeck {
    fn json(&self, version: DeckId) -> Option<&String> {
        self.versions.get(&version)?.as_ref()
    }

    fn media_sizes(&self) -> HashMap<MediaId, u64> {
        self.media_sizes.clone()
    }

    pub fn names(&self) -> impl Iterator<Item = DeckId> {
        self.versions.keys().copied().chain([self.stored.link.into()])
    }

    /// Whether it is within a deck's limits, can be dealt from, and names only its own media.
    pub fn holds(&self) -> bool {
        let (latest, Lookalikes { looks, apart, .. }) = (self.stored.summary.id, &self.lookalikes);
        let version_holds = |id: DeckId, deck: Deck| {
            let is_own = |(kind, path): (_, &String)| {
                media_at(path).is_some_and(|it| *path == media_path(id, kind, it))
            };
            let cards = || deck.pairs.iter().flat_map(|pair| [&pair.a, &pair.b]);
            (deck.id == id && deck.pairs.len() <= Deck::MAX_PAIRS)
                && (id != latest || deck.pairs.len() == looks.len())
                && cards().all(|card| card.text.chars().count() <= Deck::MAX_CARD_CHARACTERS)
                && cards().flat_map(Card::media).all(is_own)
        };
        let mut versions = self.versions.iter().filter_map(|(&id, json)| Some((id, json.as_ref()?)));
        self.json(latest).is_some()
            && apart.iter().all(|&pair| usize::from(pair) < looks.len())
            && versions.all(|(id, json)| parse(json).is_ok_and(|deck| version_holds(id, deck)))
    }
}

impl MemoryStore {
    /// Gives a deck the link and the owner that it has on a server.
    pub fn relink_deck(&self, old: DeckLink, new: DeckLink, owner: PlayerId) {
        if let Some(deck) = lock(&self.state).decks.iter_mut().find(|deck| deck.stored.link == old) {
            (deck.stored.link, deck.stored.summary.link, deck.stored.owner) = (new, new, owner);
        }
    }

    /// Has one more name lead to a deck's latest version.
    pub fn name_deck(&self, link: DeckLink, name: DeckId) {
        if let Some(deck) = lock(&self.state).decks.iter_mut().find(|deck| deck.stored.link == link) {
            deck.versions.entry(name).or_default();
        }
    }

    /// Lists everyone's decks, the latest saved last.
    pub fn all_decks(&self) -> Vec<StoredDeck> {
        lock(&self.state).decks.iter().map(|deck| deck.stored.clone()).collect()
    }
}

impl State {
    pub(super) fn deck(&self, name: DeckId) -> Option<&MemoryDeck> {
        self.decks.iter().find(|deck| name == deck.stored.link.into() || deck.versions.contains_key(&name))
    }

    pub(super) fn is_latest(&self, version: DeckId) -> bool {
        version.is_ready() || self.decks.iter().any(|deck| deck.stored.summary.id == version)
    }

    /// Adds another store's deck, unless this one has or has had its latest version. If both have changed it, it
    /// becomes a second deck. Gives its link there and here.
    pub(super) fn merge_deck(&mut self, mut new: MemoryDeck) -> Option<(DeckLink, DeckLink)> {
        let (from, latest) = (new.stored.link, new.stored.summary.id);
        if self.deck(latest).is_some() {
            return None;
        }
        let own =
            new.names().find_map(|name| self.deck(name)).map(|it| (it.stored.link, it.stored.summary.id));
        match own {
            Some((link, version)) if link == from && new.versions.contains_key(&version) => {
                let earlier = self.take_deck(link).into_iter().flat_map(|it| it.versions);
                // The games here may have been dealt pairs that the other store's versions no longer have.
                new.versions.extend(earlier.filter(|(_, json)| json.is_some()));
            }
            Some(_) => {
                new.versions.retain(|&id, _| self.deck(id).is_none());
                (new.stored.link, new.stored.summary.link) = (DeckLink(latest.0), DeckLink(latest.0));
                (new.stored.draft, new.drafts) = Default::default();
            }
            None => {}
        }
        let to = new.stored.link;
        self.decks.insert(self.decks.partition_point(|it| it.saved_at <= new.saved_at), new);
        Some((from, to))
    }

    fn deck_of_draft(&self, owner: PlayerId, draft: &str) -> Option<&MemoryDeck> {
        self.decks.iter().find(|deck| deck.stored.owner == owner && deck.drafts.contains(draft))
    }

    fn take_deck(&mut self, link: DeckLink) -> Option<MemoryDeck> {
        self.decks.extract_if(.., |deck| deck.stored.link == link).next()
    }

    fn pairs_dealt(&self, version: DeckId) -> HashSet<PairIndex> {
        let games = self.games.values().map(|(game, _)| (&game.record.settings, &game.record.faces));
        let challenges =
            self.challenges.values().map(|it| (&it.record.terms.settings, &it.record.terms.faces));
        let deals = games.chain(challenges).filter(|(settings, _)| settings.deck() == Some(version));
        deals.flat_map(|(_, faces)| faces).copied().collect()
    }
}

fn parse(json: &str) -> Result<Deck> {
    serde_json::from_str(json).map_err(|_| StoreError::Damaged)
}

#[async_trait]
impl DeckStore for MemoryStore {
    async fn find(&self, name: DeckId) -> Result<Option<StoredDeck>> {
        Ok(self.state()?.deck(name).map(|deck| deck.stored.clone()))
    }

    async fn find_by_draft(&self, owner: PlayerId, draft: &str) -> Result<Option<StoredDeck>> {
        Ok(self.state()?.deck_of_draft(owner, draft).map(|deck| deck.stored.clone()))
    }

    async fn summaries_json(&self, owner: PlayerId) -> Result<Vec<String>> {
        let json =
            |deck: &MemoryDeck| serde_json::to_string(&deck.stored.summary).expect("its keys are strings");
        Ok(self.state()?.decks.iter().rev().filter(|deck| deck.stored.owner == owner).map(json).collect())
    }

    async fn usage(&self, owner: PlayerId, address: u32) -> Result<DeckUsage> {
        let state = self.state()?;
        let all = || state.decks.iter().map(|deck| &deck.stored);
        Ok(DeckUsage {
            player_decks: all().filter(|deck| deck.owner == owner).count(),
            player_bytes: all().filter(|deck| deck.owner == owner).map(|deck| deck.bytes).sum(),
            address_bytes: all().filter(|deck| deck.address == Some(address)).map(|deck| deck.bytes).sum(),
            all_bytes: all().map(|deck| deck.bytes).sum(),
        })
    }

    async fn uses(&self, &StoredDeck { link, owner, .. }: &StoredDeck) -> Result<DeckUses> {
        let (state, mut uses) = (self.state()?, DeckUses::default());
        let is_it =
            |id: Option<DeckId>| id.and_then(|id| state.deck(id)).is_some_and(|it| it.stored.link == link);
        let mut rooms: Vec<_> =
            state.rooms.iter().filter(|(_, (room, _))| is_it(room.chosen_deck())).collect();
        rooms.sort_by_key(|(_, (_, visited_at))| Reverse(*visited_at));
        uses.rooms = rooms.iter().filter_map(|(code, (room, _))| own_room(**code, room, owner)).collect();
        uses.other_rooms = rooms.len() - uses.rooms.len();

        let mut challenges: Vec<_> =
            state.challenges.values().filter(|it| is_it(it.record.terms.settings.deck())).collect();
        challenges.sort_by_key(|challenge| Reverse(challenge.schedule.closes_at));
        for challenge in challenges {
            let (record, open) = (&challenge.record, challenge.is_running(state.now));
            if challenge.owner == Some(owner) {
                let title = record.terms.title.clone();
                uses.challenges.push(ChallengeWithDeck { code: record.code, title, open });
            } else if open {
                uses.other_challenges += 1;
            }
        }
        Ok(uses)
    }

    async fn prepare(&self, new: NewVersion, earlier: Option<&StoredDeck>) -> Result<PreparedSave> {
        let state = self.state()?;
        let deck = state.deck(new.link.into());
        let undealt = earlier.map(|it| it.summary.id).filter(|&id| state.pairs_dealt(id).is_empty());
        let freed = undealt.and_then(|id| deck?.json(id)).map_or(0, |json| json.len() as u64);
        Ok(PreparedSave::new(new, earlier, deck.map(MemoryDeck::media_sizes).unwrap_or_default(), freed))
    }

    async fn save(&self, save: PreparedSave) -> Result<bool> {
        let (mut state, PreparedSave { deck: stored, replaces, lookalikes, json, added, removed }) =
            (self.state()?, save);
        let is_first = match replaces {
            Some(version) => state.is_latest(version),
            None => {
                stored.draft.as_ref().is_none_or(|draft| state.deck_of_draft(stored.owner, draft).is_none())
            }
        } && !state.erased_players.contains(&stored.owner);
        if is_first {
            let parts = |it: MemoryDeck| (it.drafts, it.versions, it.media_sizes, it.media);
            let (mut drafts, mut versions, mut media_sizes, mut media) =
                state.take_deck(stored.link).map(parts).unwrap_or_default();
            drafts.extend(stored.draft.clone());
            versions.insert(stored.summary.id, Some(json));
            media.retain(|id, _| !removed.contains(id));
            media_sizes.retain(|id, _| !removed.contains(id));
            media_sizes.extend(added.iter().map(|it| (it.id(), it.bytes().len() as u64)));
            media.extend(added.into_iter().map(|file| (file.id(), file)));
            let saved_at = state.now;
            state.decks.push(MemoryDeck {
                stored,
                lookalikes,
                saved_at,
                drafts,
                versions,
                media_sizes,
                media,
            });
        }
        Ok(is_first)
    }

    async fn delete(&self, deck: &StoredDeck) -> Result<()> {
        self.state()?.take_deck(deck.link);
        Ok(())
    }

    async fn purge(&self, link: DeckLink, _: PlayerId) -> Result<()> {
        let mut state = self.state()?;
        let Some(place) = state.decks.iter().position(|deck| deck.stored.link == link) else { return Ok(()) };
        let (deck, mut versions) = (&state.decks[place], state.decks[place].versions.clone());
        let mut bytes = DECK_BYTES + deck.media_sizes().values().sum::<u64>();
        for (&id, json) in &mut versions {
            if let Some(whole) = json.take_if(|_| id != deck.stored.summary.id) {
                *json = trimmed_json(parse(&whole)?, &state.pairs_dealt(id));
            }
            bytes += VERSION_BYTES + json.as_ref().map_or(0, String::len) as u64;
        }
        (state.decks[place].versions, state.decks[place].stored.bytes) = (versions, bytes);
        Ok(())
    }

    async fn read_version(&self, name: DeckId) -> Result<Option<(DeckSummary, Deck)>> {
        let state = self.state()?;
        let Some(deck) = state.deck(name) else { return Ok(None) };
        let json = deck.json(name).or(deck.json(deck.stored.summary.id));
        json.map(|json| Ok((deck.stored.summary.clone(), parse(json)?))).transpose()
    }

    async fn read_media(&self, name: DeckId, id: MediaId) -> Result<Option<Vec<u8>>> {
        Ok(self.state()?.deck(name).and_then(|deck| Some(deck.media.get(&id)?.bytes().to_vec())))
    }

    async fn media_sizes(&self, link: DeckLink) -> Result<HashMap<MediaId, u64>> {
        Ok(self.state()?.deck(link.into()).map(MemoryDeck::media_sizes).unwrap_or_default())
    }

    async fn finished_terms(&self, game: GameId) -> Result<Option<GameTerms>> {
        let state = self.state()?;
        let record = state.games.get(&game).map(|(game, _)| &game.record);
        Ok(record.filter(|it| it.result.is_some()).map(|it| it.terms()))
    }
}
