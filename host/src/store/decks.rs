//! The storage of decks. A deck has a link that never changes, a version with an id for each save, and media:
//! its pictures and clips.

use std::collections::{HashMap, HashSet};

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{GameTerms, PlayerId, RoomRecord},
};
use flipshift_protocol::{
    Card, Deck, DeckCode, DeckId, DeckLink, DeckSummary, DeckUses, GameId, MediaFile, MediaId, Pair,
    PairIndex, RoomCode, RoomWithDeck,
};

use super::{
    error::{Result, StoreError},
    paths::{media_at, media_path},
};

/// A deck counts this much against the limits, beside its versions and media.
pub const DECK_BYTES: u64 = 4096;
/// A version counts this much beside its JSON.
pub const VERSION_BYTES: u64 = 256;

/// A deck as it stands, without its pairs.
#[derive(Clone)]
pub struct StoredDeck {
    pub link: DeckLink,
    pub owner: PlayerId,
    /// The hash of the address that it was last saved from.
    pub address: Option<u32>,
    /// What it counts against the limits.
    pub bytes: u64,
    /// The summary of its latest version.
    pub summary: DeckSummary,
    /// The client's name for the draft that its latest version was saved from.
    pub draft: Option<String>,
}

pub struct ShownDeck {
    /// This is only for the operator, and for finding the deck's media.
    pub link: DeckLink,
    pub deck: Deck,
}

/// The figures that the limits on decks are compared with.
pub struct DeckUsage {
    pub player_decks: usize,
    pub player_bytes: u64,
    pub address_bytes: u64,
    pub all_bytes: u64,
}

pub struct NewVersion {
    pub deck: Deck,
    pub lookalikes: Lookalikes,
    /// It must bring at least the pictures and clips that the version before it does not have.
    pub pictures: Vec<MediaFile>,
    pub link: DeckLink,
    pub owner: PlayerId,
    pub address: u32,
    pub draft: Option<String>,
}

/// All that saving a version changes, worked out so that its size can be checked first.
pub struct PreparedSave {
    /// The deck as it will stand. Its `bytes` are an upper bound until it is purged.
    pub deck: StoredDeck,
    /// The version that must still be the latest. A new deck has none.
    pub replaces: Option<DeckId>,
    pub lookalikes: Lookalikes,
    pub json: String,
    pub added: Vec<MediaFile>,
    pub removed: Vec<MediaId>,
}

impl PreparedSave {
    /// `had` gives the size of each picture and clip of the `earlier` deck, and `freed` the bytes of JSON that go with its
    /// latest version. This writes up to megabytes of JSON.
    pub fn new(
        new: NewVersion,
        earlier: Option<&StoredDeck>,
        mut had: HashMap<MediaId, u64>,
        freed: u64,
    ) -> Self {
        let NewVersion { deck, lookalikes, pictures: mut added, link, owner, address, draft } = new;
        let json = serde_json::to_string(&deck).expect("a deck has only string keys");
        let shown: HashSet<MediaId> = media_in(&deck).collect();
        let (removed, removed_sizes): (Vec<MediaId>, Vec<u64>) =
            had.iter().filter(|(id, _)| !shown.contains(id)).unzip();
        added.retain(|file| had.insert(file.id(), 0).is_none());

        let kept = earlier.map_or(DECK_BYTES, |it| it.bytes) + VERSION_BYTES + json.len() as u64;
        let bytes = kept.saturating_sub(freed + removed_sizes.iter().sum::<u64>())
            + added.iter().map(|file| file.bytes().len() as u64).sum::<u64>();
        let summary = DeckSummary::new(&deck, link);
        let deck = StoredDeck { link, owner, address: Some(address), bytes, summary, draft };
        Self { deck, replaces: earlier.map(|it| it.summary.id), lookalikes, json, added, removed }
    }
}

/// Wherever a method takes a `name`, that is a deck's link or the id of any of its versions.
#[async_trait]
pub trait DeckStore: Send + Sync {
    async fn find(&self, name: DeckId) -> Result<Option<StoredDeck>>;

    /// Finds the deck with this code. Only a server's decks have codes.
    async fn find_by_code(&self, _code: DeckCode) -> Result<Option<StoredDeck>> {
        Ok(None)
    }

    /// Finds the deck that this draft has been saved to before.
    async fn find_by_draft(&self, owner: PlayerId, draft: &str) -> Result<Option<StoredDeck>>;

    /// Lists the JSON of a [`DeckSummary`] for each of the owner's decks, the latest saved first.
    async fn summaries_json(&self, owner: PlayerId) -> Result<Vec<String>>;

    async fn usage(&self, owner: PlayerId, address: u32) -> Result<DeckUsage>;

    /// Finds the rooms and challenges that have the deck.
    async fn uses(&self, deck: &StoredDeck) -> Result<DeckUses>;

    /// `earlier` is the deck whose next version this is, unless it is a new deck.
    async fn prepare(&self, new: NewVersion, earlier: Option<&StoredDeck>) -> Result<PreparedSave>;

    /// Says no, and changes nothing, if another save or a delete has come first.
    async fn save(&self, save: PreparedSave) -> Result<bool>;

    async fn delete(&self, deck: &StoredDeck) -> Result<()>;

    /// Whether the store remembers that it had this deck. One that no device copies from need not remember any.
    async fn was_deleted(&self, _name: DeckId) -> Result<bool> {
        Ok(false)
    }

    /// Erases the bytes that a save or a delete has put out of reach.
    async fn purge(&self, link: DeckLink, owner: PlayerId) -> Result<()>;

    /// Reads the version with this id if anything is left of it, or else the latest. The summary is the latest's.
    async fn read_version(&self, name: DeckId) -> Result<Option<(DeckSummary, Deck)>>;

    async fn read_media(&self, name: DeckId, id: MediaId) -> Result<Option<Vec<u8>>>;

    async fn media_sizes(&self, link: DeckLink) -> Result<HashMap<MediaId, u64>>;

    async fn finished_terms(&self, game: GameId) -> Result<Option<GameTerms>>;

    /// Gives the deck as people see it. `name` may also be a finished game's id, which shows the pairs of that game.
    async fn show(&self, name: DeckId) -> Result<Option<ShownDeck>> {
        match show_version(self, name).await? {
            None => show_dealt(self, name).await,
            found => Ok(found),
        }
    }

    /// Gives the link of the deck that a finished game has dealt this picture or clip from.
    async fn dealt_from(&self, game: DeckId, id: MediaId) -> Result<Option<DeckLink>> {
        let dealt = show_dealt(self, game).await?;
        Ok(dealt.filter(|it| media_in(&it.deck).any(|dealt| dealt == id)).map(|it| it.link))
    }
}

/// A replaced version is shown with the latest title, and without the media that the deck no longer has.
async fn show_version(store: &(impl DeckStore + ?Sized), name: DeckId) -> Result<Option<ShownDeck>> {
    #[cfg(feature = "uploads")]
    if let Some(ready) = flipshift_decks::ReadyDeck::find(name) {
        return Ok(Some(ShownDeck { link: DeckLink(name.0), deck: super::ready::deck(&ready) }));
    }
    let Some((latest, mut deck)) = store.read_version(name).await? else { return Ok(None) };
    // Formats 2 and 3 stored the notes, which name the maker's files.
    deck.notes.clear();
    if deck.id != latest.id {
        (deck.latest, deck.title, deck.most_pairs) = (Some(latest.id), latest.title, latest.most_pairs);
        let kept = store.media_sizes(latest.link).await?;
        let if_kept =
            |_, path: &String| media_at(path).filter(|id| kept.contains_key(id)).map(|_| path.clone());
        deck.pairs = deck.pairs.iter().map(|pair| pair.filter_map(if_kept)).collect();
    }
    Ok(Some(ShownDeck { link: latest.link, deck }))
}

/// Shows the pairs of the game with this id, in the order of its faces. Nothing in them leads to their deck.
async fn show_dealt(store: &(impl DeckStore + ?Sized), game: DeckId) -> Result<Option<ShownDeck>> {
    let Some(GameTerms { settings, faces, .. }) = store.finished_terms(GameId(game.0)).await? else {
        return Ok(None);
    };
    let Some(id) = settings.deck() else { return Ok(None) };
    let version = show_version(store, id).await?.filter(|shown| shown.deck.id == id);
    let Some(ShownDeck { link, deck: whole }) = version else { return Ok(None) };
    let moved = |kind, path: &String| Some(media_path(game, kind, media_at(path)?));
    let pairs = faces.iter().map(|&pair| Some(whole.pairs.get(usize::from(pair))?.filter_map(moved)));
    let pairs = pairs.collect::<Option<_>>().ok_or(StoreError::Damaged)?;
    let mut deck = Deck::new(game, String::new(), pairs, faces.len().try_into().unwrap_or(u8::MAX));
    deck.languages = whole.languages;
    Ok(Some(ShownDeck { link, deck }))
}

/// Gives the JSON of a replaced version with only the pairs that were dealt from it, each at its old index.
pub fn trimmed_json(mut deck: Deck, dealt: &HashSet<PairIndex>) -> Option<String> {
    deck.pairs.truncate(usize::from(*dealt.iter().max()?) + 1);
    for (_, pair) in (0..).zip(&mut deck.pairs).filter(|(index, _)| !dealt.contains(index)) {
        *pair = Pair::twins(Card::new(None, String::new()));
    }
    (deck.title, deck.notes) = Default::default();
    Some(serde_json::to_string(&deck).expect("a deck has only string keys"))
}

/// Describes a room to a deck's owner, if they have a seat in it.
pub fn own_room(room: RoomCode, record: &RoomRecord, owner: PlayerId) -> Option<RoomWithDeck> {
    let players = || record.seats.iter().flatten().map(|seat| &seat.player);
    let with = players().filter(|player| player.id != owner).map(|player| player.name.clone()).collect();
    players().any(|player| player.id == owner).then_some(RoomWithDeck { room, with })
}

fn media_in(deck: &Deck) -> impl Iterator<Item = MediaId> {
    deck.pairs.iter().flat_map(Pair::media).filter_map(|(_, path)| media_at(path))
}
