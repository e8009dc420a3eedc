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
    export::{ExportReader, Fallible},
    new_file::NewFile,
    postgres, sqlite,
};
use crate::config::Config;

/// Why a command did nothing, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CommandError(String);

pub struct DeckSize {
    pub summary: DeckSummary,
    /// The start of its owner's id, which shows which decks are one player's.
    pub owner: String,
    pub bytes: u64,
}

/// Copies the SQLite database in `data_dir` to the new file `target`.
pub fn back_up(data_dir: &Path, target: &Path) -> Result<(), CommandError> {
    sqlite::back_up(data_dir, target).map_err(|cause| CommandError(cause.to_string()))
}

/// Writes one moment of the configured store to the new file `target`, and gives the number of rows.
pub fn export(config: &Config, target: &Path) -> Result<u64, CommandError> {
    let unwritten = |cause: io::Error| match cause.kind() {
        ErrorKind::AlreadyExists => "it already exists, and an export never overwrites a file".into(),
        _ => cause.to_string(),
    };
    let write = async {
        let file = NewFile::begin(target).map_err(unwritten)?;
        let rows = match &config.database {
            Some(url) => postgres::export(url, file.file()).await?,
            None => sqlite::export(&config.data_dir, file.file()).await?,
        };
        file.finish().map_err(unwritten)?;
        Ok(rows)
    };
    run(&format!("export to {}", target.display()), write)
}

/// Fills the configured store, which must be empty, wholly or not at all. Gives the number of rows.
pub fn import(config: &Config, source: &Path) -> Result<u64, CommandError> {
    let read = async {
        let mut file = ExportReader::open(source)?;
        match &config.database {
            Some(url) => postgres::import(url, &mut file).await?,
            None => sqlite::import(&config.data_dir, &mut file).await?,
        }
        Ok(file.rows)
    };
    run(&format!("import {}", source.display()), read)
}

/// Gives the `most` largest decks, and the bytes of all decks together.
pub fn largest_decks(config: &Config, most: u32) -> Result<(Vec<DeckSize>, u64), CommandError> {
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
    run("list the decks", list)
}

/// Erases every version of a deck with its pictures, and gives the bytes that it counted. `name` is an id, a link,
/// the id of a game that it was played in, or an address with one of those in it.
pub fn remove_deck(config: &Config, name: &str) -> Result<u64, CommandError> {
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
    run("remove the deck", remove)
}

async fn open_decks(config: &Config) -> Fallible<SqlDecks> {
    Ok(SqlDecks(match &config.database {
        Some(url) => Arc::new(postgres::connect_for_command(url).await?),
        None => Arc::new(sqlite::CommandConnection::open(&config.data_dir)?),
    }))
}

/// `action` completes "cannot" in the error.
fn run<T>(action: &str, work: impl Future<Output = Fallible<T>>) -> Result<T, CommandError> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(work)).map_err(|cause| {
        let cause = cause.downcast_ref().map_or_else(|| cause.to_string(), postgres::describe);
        CommandError(format!("cannot {action}: {cause}"))
    })
}
