//! A window's profile folder. Each window locks the first free one, so two windows are two players.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::mpsc,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

const STORED_FILE: &str = "profile.json";

pub(super) struct Profile {
    /// The first profile has index 0.
    pub index: u16,
    pub folder: PathBuf,
    lock: File,
}

impl Profile {
    pub fn open_first_free(data: &Path) -> Result<Self, String> {
        for index in 0..u16::MAX {
            let folder = data.join("profiles").join((index + 1).to_string());
            let explain = |cause| explain(&folder, &cause);
            fs::create_dir_all(&folder).map_err(explain)?;
            let path = folder.join("lock");
            let lock =
                File::options().write(true).create(true).truncate(false).open(path).map_err(explain)?;
            match lock.try_lock() {
                Ok(()) => return Ok(Self { index, folder, lock }),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(cause)) => return Err(explain(cause)),
            }
        }
        Err("every profile is in use".into())
    }
}

impl Drop for Profile {
    /// Unlocks explicitly, because a child process that is just starting holds a copy of the file handle.
    fn drop(&mut self) {
        _ = self.lock.unlock();
    }
}

fn explain(folder: &Path, cause: &io::Error) -> String {
    format!("cannot use {}: {cause}", folder.display())
}

/// Holds one document between launches. Any thread may write it.
#[derive(Resource, Clone)]
pub struct Storage {
    folder: PathBuf,
    /// Sending `None` ends the writer thread.
    changes: mpsc::Sender<Option<String>>,
}

/// Dropping it waits for the last write.
#[derive(Resource)]
pub(super) struct Writer {
    pub storage: Storage,
    thread: Option<JoinHandle<()>>,
}

impl Storage {
    pub fn read(&self) -> Result<Option<Vec<u8>>, String> {
        match fs::read(self.folder.join(STORED_FILE)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some).map_err(|cause| explain(&self.folder, &cause)),
        }
    }

    pub fn write(&self, document: String) {
        // The writer is gone only once the app is ending.
        _ = self.changes.send(Some(document));
    }

    /// Renames a document that cannot be parsed, so that it can be repaired by hand.
    pub fn set_aside(&self, cause: &str) -> Result<(), String> {
        let path = self.folder.join(STORED_FILE);
        let mut names = (1..).map(|number| self.folder.join(format!("profile.damaged-{number}.json")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&path, &aside).map_err(|cause| explain(&self.folder, &cause))?;
        let (path, aside) = (path.display(), aside.display());
        eprintln!("flipshift: {path} could not be read ({cause}), and is now {aside}");
        Ok(())
    }

    /// A window has its profile to itself, which says who is playing.
    pub fn tab_person(&self) -> Option<usize> {
        None
    }

    pub fn set_tab_person(&self, _slot: usize) {}

    /// The documents of this computer's other windows.
    pub fn neighbours(&self) -> Vec<Vec<u8>> {
        let all = self.folder.parent().and_then(|profiles| fs::read_dir(profiles).ok());
        let others = all.into_iter().flatten().flatten().map(|it| it.path()).filter(|it| *it != self.folder);
        others.filter_map(|folder| fs::read(folder.join(STORED_FILE)).ok()).collect()
    }
}

impl Writer {
    pub fn start(profile: Profile) -> Self {
        let (changes, queue) = mpsc::channel();
        let storage = Storage { folder: profile.folder.clone(), changes };
        let thread = thread::spawn(move || {
            // This moves the whole profile into the thread, so its lock is held until the last write.
            let profile = profile;
            while let Ok(first) = queue.recv() {
                let batch: Vec<Option<String>> = [first].into_iter().chain(queue.try_iter()).collect();
                if let Some(latest) = batch.iter().flatten().next_back()
                    && let Err(cause) = store(&profile.folder.join(STORED_FILE), latest.as_bytes())
                {
                    error!("cannot save settings in {}: {cause}", profile.folder.display());
                }
                if batch.contains(&None) {
                    break;
                }
            }
        });
        Self { storage, thread: Some(thread) }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        _ = self.storage.changes.send(None);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Writes beside the old file and renames over it, so that a crash leaves one of the two intact.
pub(super) fn store(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("new");
    let mut options = File::options();
    // Only the owner may read the file, because it holds tokens.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(draft, path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(data: &Path) -> (u16, Writer) {
        let profile = Profile::open_first_free(data).unwrap();
        (profile.index, Writer::start(profile))
    }

    #[test]
    fn each_window_gets_the_first_free_profile_with_what_it_remembers() {
        let data = tempfile::tempdir().unwrap();
        let (first, second) = (open(data.path()), open(data.path()));
        assert_eq!((first.0, second.0), (0, 1));
        first.1.storage.write("older".into());
        first.1.storage.write("newer".into());
        drop(first);
        assert_eq!(second.1.storage.neighbours(), [b"newer"]);
        let (index, again) = open(data.path());
        assert_eq!((index, again.storage.read()), (0, Ok(Some(b"newer".into()))));
    }

    #[test]
    fn a_damaged_profile_is_set_aside() {
        let data = tempfile::tempdir().unwrap();
        let (_, writer) = open(data.path());
        let folder = &writer.storage.folder;
        fs::write(folder.join(STORED_FILE), "{\"name\": ").unwrap();
        writer.storage.set_aside("it is cut short").unwrap();
        assert_eq!(fs::read_to_string(folder.join("profile.damaged-1.json")).unwrap(), "{\"name\": ");
        assert_eq!(writer.storage.read(), Ok(None));
    }
}
