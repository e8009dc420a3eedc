//! The operator's commands. All but an import also work while servers run. Each blocks, and must not be called from
//! async code.

use std::{
    io::{self, ErrorKind},
    path::Path,
    sync::Arc,
};

use flipshift_host::store::DeckStore;
use flipshift_protocol::{DeckId, DeckSummary};

use super::{
    decks::SqlDecks,
    export::{ExportReader, ExportWriter, Fallible},
    new_file::NewFile,
    postgres, sqlite,
};
use crate::config::Config;

/// Why nothing was exported or imported, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TransferError(String);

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

/// Writes one moment of the configured store to the new file `target`, and gives the number of rows. This blocks.
pub fn export(config: &Config, target: &Path) -> Result<u64, TransferError> {
    let unwritten = |cause: io::Error| match cause.kind() {
        ErrorKind::AlreadyExists => "it already exists, and an export never overwrites a file".into(),
        _ => cause.to_string(),
    };
    let write = async {
        let file = NewFile::begin(target).map_err(unwritten)?;
        let mut out = ExportWriter::new(file.file().try_clone()?);
        match &config.database {
            Some(url) => postgres::export(url, &mut out).await?,
            None => sqlite::export(&config.data_dir, &mut out).await?,
        }
        let rows = out.close()?;
        file.finish().map_err(unwritten)?;
        Ok(rows)
    };
    block_on(write).map_err(|cause| TransferError(format!("cannot export to {}: {cause}", target.display())))
}

/// Fills the configured store, which must be empty, wholly or not at all. Gives the number of rows. This blocks.
pub fn import(config: &Config, source: &Path) -> Result<u64, TransferError> {
    let read = async {
        let mut file = ExportReader::open(source)?;
        match &config.database {
            Some(url) => postgres::import(url, &mut file).await?,
            None => sqlite::import(&config.data_dir, &mut file).await?,
        }
        Ok(file.rows)
    };
    block_on(read).map_err(|cause| TransferError(format!("cannot import {}: {cause}", source.display())))
}

/// Gives the `most` largest decks, and the bytes of all decks together. This blocks.
pub fn largest_decks(config: &Config, most: u32) -> Result<(Vec<DeckSize>, u64), DeckCommandError> {
    let list = async {
        let decks = open_decks(config).await?;
        let largest = decks.largest(most).await?;
        let all_bytes = match largest.first() {
            Some(deck) => decks.usage(deck.owner, 0).await?.all_bytes,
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

/// Erases every version of a deck with its pictures, and gives the bytes that it counted. `name` is an id, a link,
/// the id of a game that it was played in, or an address with one of those in it. This blocks.
pub fn remove_deck(config: &Config, name: &str) -> Result<u64, DeckCommandError> {
    let remove = async {
        let id =
            name.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|word| word.parse::<DeckId>().ok());
        let id = id.ok_or("an id or a link has 32 hexadecimal digits")?;
        let (decks, none) = (open_decks(config).await?, "this store has none with that id or link");
        let deck = match decks.find(id).await? {
            Some(deck) => deck,
            None => decks.find(decks.show(id).await?.ok_or(none)?.link.into()).await?.ok_or(none)?,
        };
        decks.delete(&deck).await?;
        decks.purge(deck.link, deck.owner).await?;
        Ok(deck.bytes)
    };
    block_on(remove).map_err(|cause| DeckCommandError(format!("cannot remove the deck: {cause}")))
}

async fn open_decks(config: &Config) -> Fallible<SqlDecks> {
    Ok(SqlDecks(match &config.database {
        Some(url) => Arc::new(postgres::connect_for_command(url).await?),
        None => Arc::new(sqlite::CommandConnection::open(&config.data_dir)?),
    }))
}

fn block_on<T>(work: impl Future<Output = Fallible<T>>) -> Fallible<T> {
    let done = tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work);
    done.map_err(|cause| cause.downcast_ref().map(postgres::describe).map_or(cause, Into::into))
}
