//! The operator's way to be rid of a deck at once, whatever games have it.

use flipshift_protocol::DeckId;

use super::{DeckName, postgres, sqlite, transfer::block_on};
use crate::config::Config;

/// Why no deck was removed, in one line.
#[derive(Debug, thiserror::Error)]
#[error("cannot remove the deck: {0}")]
pub struct RemovalError(String);

/// Deletes every version of a deck with its pictures, also while servers run, and gives the number of
/// versions. `name` is its id, its link, or an address with either in it. This blocks, and must not be
/// called from async code.
pub fn remove_deck(config: &Config, name: &str) -> Result<u64, RemovalError> {
    let id = name.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|word| word.parse::<DeckId>().ok());
    let name = DeckName(id.ok_or(RemovalError("an id or a link has 32 hexadecimal digits".into()))?.0);
    let removed = match &config.database {
        Some(url) => block_on(postgres::decks::remove(url, name)),
        None => sqlite::decks::remove(&config.data_dir, name),
    };
    match removed.map_err(|cause| RemovalError(cause.to_string()))? {
        0 => Err(RemovalError("this store has none with that id or link".into())),
        versions => Ok(versions),
    }
}
