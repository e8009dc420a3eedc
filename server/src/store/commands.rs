//! The operator's commands. All but an import also work while servers run. Each blocks, and must not be called from
//! async code.

use std::{
    io::{self, ErrorKind},
    path::Path,
    sync::Arc,
};

use flipshift_engine::record::PlayerId;
use flipshift_host::store::DeckStore;
use flipshift_protocol::{DeckId, DeckSummary, FriendId};

use super::{
    database::{Database, sql},
    decks::SqlDecks,
    erasing::Eraser,
    export::{ExportReader, Fallible},
    history::count_games,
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

pub struct FoundPlayer {
    pub id: FriendId,
    pub name: String,
    pub finished_games: u64,
    pub days_since_made: u64,
    /// The name of the person whom they last played with, by which two of one name can be told apart.
    pub last_friend: Option<String>,
}

const PLAYERS_READ_AT_ONCE: u32 = 5000;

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

/// Erases every version of a deck with its media, and gives the bytes that it counted. `name` is an id, a link,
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

/// Finds up to `most` players whose name has `wanted` in it, in any case, or whose id begins with it.
pub fn find_players(config: &Config, wanted: &str, most: usize) -> Result<Vec<FoundPlayer>, CommandError> {
    let find = async {
        let (db, wanted) = (open(config).await?, wanted.trim().to_lowercase());
        let (mut found, mut after) = (Vec::new(), Vec::new());
        loop {
            let page = "SELECT id, name FROM players WHERE id > $1 ORDER BY id LIMIT $2";
            let mut rows = db.query(sql!(page, &after[..], PLAYERS_READ_AT_ONCE)).await?;
            for row in &rows {
                let Ok(id) = row.player(0) else { continue };
                let has_id = wanted.len() >= 8 && FriendId::from(id).to_string().starts_with(&wanted);
                if found.len() < most && (has_id || row.text(1)?.to_lowercase().contains(&wanted)) {
                    found.extend(describe_player(&*db, id).await?);
                }
            }
            let Some(last) = rows.pop().filter(|_| found.len() < most) else { return Ok(found) };
            after = last.into_blob(0)?;
        }
    };
    run("find the players", find)
}

async fn describe_player(db: &dyn Database, id: PlayerId) -> Fallible<Option<FoundPlayer>> {
    let describe = concat!(
        "SELECT name, (",
        count_games!(),
        "), greatest(0, now_ms() - created_at) / 86400000, (SELECT other.name FROM friends
            JOIN players AS other ON other.id = friend WHERE player = $1 ORDER BY recency DESC LIMIT 1)
         FROM players WHERE id = $1"
    );
    let Some(row) = db.query_opt(sql!(describe, id)).await? else { return Ok(None) };
    Ok(Some(FoundPlayer {
        id: id.into(),
        name: row.text(0)?.into(),
        finished_games: row.number(1)?,
        days_since_made: row.number(2)?,
        last_friend: row.text(3).ok().map(String::from),
    }))
}

/// Erases a player, as their own `DELETE /api/me` does. It also finishes an erasure of theirs that was cut short.
pub fn erase_player(config: &Config, id: &str) -> Result<(), CommandError> {
    let erase = async {
        let id: FriendId =
            id.trim().parse().map_err(|_| "an id has 32 hexadecimal digits; see find-player")?;
        let (eraser, player) = (Eraser(open(config).await?), PlayerId::from(id));
        if describe_player(&*eraser.0, player).await?.is_none()
            && !eraser.unfinished().await?.contains(&player)
        {
            return Err("this store has no player with that id; see find-player".into());
        }
        eraser.begin(player).await?;
        Ok(eraser.finish(player).await?)
    };
    run("erase the player", erase)
}

async fn open_decks(config: &Config) -> Fallible<SqlDecks> {
    open(config).await.map(SqlDecks)
}

async fn open(config: &Config) -> Fallible<Arc<dyn Database>> {
    Ok(match &config.database {
        Some(url) => Arc::new(postgres::connect_for_command(url).await?),
        None => Arc::new(sqlite::CommandConnection::open(&config.data_dir)?),
    })
}

/// `action` completes "cannot" in the error.
fn run<T>(action: &str, work: impl Future<Output = Fallible<T>>) -> Result<T, CommandError> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(work)).map_err(|cause| {
        let cause = cause.downcast_ref().map_or_else(|| cause.to_string(), postgres::describe);
        CommandError(format!("cannot {action}: {cause}"))
    })
}
