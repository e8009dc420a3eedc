//! The operator's commands about decks. They work also while servers run. Each blocks, and must not be
//! called from async code.

use flipshift_protocol::{DeckId, DeckSummary};

use super::{Decks, dump::Fallible, postgres, sqlite, statements::Statements, transfer::block_on};
use crate::config::Config;

/// Why a command about decks did nothing, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DeckCommandError(String);

pub struct DeckSize {
    pub summary: DeckSummary,
    /// The start of its owner's id, which shows which decks are one player's.
    pub owner: String,
    pub bytes: u64,
}

/// The `most` largest decks, and the bytes of all that there are.
pub fn largest_decks(config: &Config, most: u32) -> Result<(Vec<DeckSize>, u64), DeckCommandError> {
    let list = async {
        let store = open(config).await?;
        let largest = Decks(&*store).largest(most).await?;
        let all_bytes = match largest.first() {
            Some(deck) => Decks(&*store).usage(deck.owner, 0).await?.all_bytes,
            None => 0,
        };
        let sizes = largest.into_iter().map(|deck| DeckSize {
            owner: hex::encode(&deck.owner.0.to_be_bytes()[..4]),
            summary: deck.summary,
            bytes: deck.bytes,
        });
        Ok((sizes.collect(), all_bytes))
    };
    block_on(list).map_err(|cause| DeckCommandError(format!("cannot list the decks: {cause}")))
}

/// Erases every version of a deck with its pictures, and gives the bytes that it counted. `name` is an id,
/// a link, the id of a game that it was played in, or an address with one of those in it.
pub fn remove_deck(config: &Config, name: &str) -> Result<u64, DeckCommandError> {
    let remove = async {
        let id =
            name.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|word| word.parse::<DeckId>().ok());
        let id = id.ok_or("an id or a link has 32 hexadecimal digits")?;
        let store = open(config).await?;
        let (decks, none) = (Decks(&*store), "this store has none with that id or link");
        let deck = match decks.find(id).await? {
            Some(deck) => deck,
            None => decks.find(decks.show(id).await?.ok_or(none)?.link.into()).await?.ok_or(none)?,
        };
        decks.delete(&deck).await?;
        decks.tidy(deck.link, deck.owner).await?;
        Ok(deck.bytes)
    };
    block_on(remove).map_err(|cause| DeckCommandError(format!("cannot remove the deck: {cause}")))
}

async fn open(config: &Config) -> Fallible<Box<dyn Statements>> {
    Ok(match &config.database {
        Some(url) => Box::new(postgres::beside_nodes(url).await?),
        None => Box::new(sqlite::Visitor::open(&config.data_dir)?),
    })
}
