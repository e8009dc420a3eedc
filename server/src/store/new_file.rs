//! A file that gets its name only once it is whole and on the disk.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

/// Only its owner may read it. It is deleted if it is dropped unfinished.
pub struct NewFile {
    partial: NamedTempFile,
    target: PathBuf,
}

impl NewFile {
    /// Fails with `AlreadyExists` rather than overwrite a file, and so does [`finish`](Self::finish).
    pub fn begin(target: &Path) -> io::Result<Self> {
        let target = path::absolute(target)?;
        let (Some(folder), Some(name), Err(_)) =
            (target.parent(), target.file_name(), target.symlink_metadata())
        else {
            return Err(ErrorKind::AlreadyExists.into());
        };
        // A missing folder is reported here, because the next error would name the temporary file.
        folder.metadata()?;
        let prefix = format!("{}.", name.display());
        let partial = Builder::new().prefix(&prefix).suffix(".partial").tempfile_in(folder)?;
        Ok(Self { partial, target })
    }

    pub fn file(&self) -> &File {
        self.partial.as_file()
    }

    /// Gives the temporary path that it has until it is finished.
    pub fn path(&self) -> &Path {
        self.partial.path()
    }

    pub fn finish(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.partial.persist_noclobber(&self.target)?;
        // Makes the name outlast a power cut, on the systems that can sync a folder.
        if let Some(Ok(folder)) = self.target.parent().map(File::open) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}
