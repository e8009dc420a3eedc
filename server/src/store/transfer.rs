//! Moving all that a store holds into a file, and from a file into an empty store of either kind.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use super::{
    dump::{Fallible, FileReader, FileWriter},
    new_file::NewFile,
    postgres, sqlite,
};
use crate::config::Config;

/// Why nothing was exported or imported, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TransferError(String);

/// Writes one moment of the configured store to the new file `target`, also while servers use it.
/// Gives the number of rows. This blocks, and must not be called from async code.
pub fn export(config: &Config, target: &Path) -> Result<u64, TransferError> {
    let unwritten = |cause: io::Error| match cause.kind() {
        ErrorKind::AlreadyExists => "it already exists, and an export never overwrites a file".into(),
        _ => cause.to_string(),
    };
    let write = || -> Fallible<u64> {
        let file = NewFile::begin(target).map_err(unwritten)?;
        let mut out = FileWriter::new(file.file().try_clone()?);
        match &config.database {
            Some(url) => block_on(postgres::transfer::export(url, &mut out))?,
            None => sqlite::transfer::export(&config.data_dir, &mut out)?,
        }
        let rows = out.close()?;
        file.finish().map_err(unwritten)?;
        Ok(rows)
    };
    write().map_err(|cause| TransferError(format!("cannot export to {}: {cause}", target.display())))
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

pub(super) fn block_on<T>(work: impl Future<Output = Fallible<T>>) -> Fallible<T> {
    let done = tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work);
    done.map_err(|cause| cause.downcast_ref().map(postgres::describe).map_or(cause, Into::into))
}
