//! Moving all that a store holds into a file, and from a file into an empty store of either kind.

mod file;
mod tables;

use std::{fs, io::ErrorKind, path::Path};

pub(super) use file::{FileReader, FileWriter};
pub(super) use tables::{Cell, Kind, TABLES};

use super::{postgres, sqlite};
use crate::config::Config;

pub(super) type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub(super) const NOT_EMPTY: &str = "the database already has players or games, and an import never merges";

/// Why nothing was exported or imported, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TransferError(String);

/// Writes one moment of the configured store to the new file `target`, also while servers use it.
/// Gives the number of rows. This blocks, and must not be called from async code.
pub fn export(config: &Config, target: &Path) -> Result<u64, TransferError> {
    let failed = |cause: &str| TransferError(format!("cannot export to {}: {cause}", target.display()));
    let file = sqlite::create_private(target).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => failed("it already exists, and an export never overwrites a file"),
        _ => failed(&cause.to_string()),
    })?;
    let write = || -> Fallible<u64> {
        let mut out = FileWriter::new(file)?;
        match &config.database {
            Some(url) => block_on(postgres::transfer::export(url, &mut out))?,
            None => sqlite::transfer::export(&config.data_dir, &mut out)?,
        }
        let rows = out.rows;
        out.sync().map(|()| rows)
    };
    write().inspect_err(|_| drop(fs::remove_file(target))).map_err(|cause| failed(&cause.to_string()))
}

/// Fills the configured store, which must be empty, wholly or not at all. Gives the number of rows.
/// This blocks, and must not be called from async code.
pub fn import(config: &Config, source: &Path) -> Result<u64, TransferError> {
    let read = || -> Fallible<u64> {
        let mut file = FileReader::open(source)?;
        match &config.database {
            Some(url) => block_on(postgres::transfer::import(url, &mut file))?,
            None => sqlite::transfer::import(&config.data_dir, &mut file)?,
        }
        Ok(file.rows)
    };
    read().map_err(|cause| TransferError(format!("cannot import {}: {cause}", source.display())))
}

fn block_on(work: impl Future<Output = Fallible<()>>) -> Fallible<()> {
    let done = tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work);
    done.map_err(|cause| cause.downcast_ref().map(postgres::describe).map_or(cause, Into::into))
}
