//! A window's own folder. Each window locks the first free one, so two windows are two players.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::mpsc,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use crate::prefs::Prefs;

const PREFS_FILE: &str = "profile.json";
const LOCK_FILE: &str = "lock";

pub struct Profile {
    /// From 0.
    pub index: u16,
    pub folder: PathBuf,
    _lock: File,
}

impl Profile {
    /// Also gives what the profile remembers, and a warning if that could not be read.
    pub fn open_first_free(data: &Path) -> Result<(Self, Prefs, Option<String>), String> {
        for index in 0..u16::MAX {
            let folder = data.join("profiles").join((index + 1).to_string());
            let explain = |cause: io::Error| format!("cannot use {}: {cause}", folder.display());
            fs::create_dir_all(&folder).map_err(explain)?;
            let lock = File::create(folder.join(LOCK_FILE)).map_err(explain)?;
            match lock.try_lock() {
                Ok(()) => {
                    let (prefs, warning) = load(&folder).map_err(explain)?;
                    return Ok((Self { index, folder, _lock: lock }, prefs, warning));
                }
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(cause)) => return Err(explain(cause)),
            }
        }
        Err("every profile is in use".into())
    }
}

/// The ports on which the profiles beside `own` last hosted.
pub fn sibling_ports(own: &Path) -> Vec<u16> {
    let siblings =
        own.parent().and_then(|profiles| fs::read_dir(profiles).ok()).into_iter().flatten().flatten();
    let port = |folder: PathBuf| {
        serde_json::from_slice::<Prefs>(&fs::read(folder.join(PREFS_FILE)).ok()?).ok()?.host_port
    };
    siblings.map(|entry| entry.path()).filter(|folder| folder != own).filter_map(port).collect()
}

fn load(folder: &Path) -> io::Result<(Prefs, Option<String>)> {
    let path = folder.join(PREFS_FILE);
    let bytes = match fs::read(&path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok((Prefs::default(), None)),
        other => other?,
    };
    serde_json::from_slice(&bytes).map(|prefs| (prefs, None)).or_else(|cause| {
        // It holds the keys to unfinished games, so it is kept for mending.
        let mut names = (1..).map(|number| folder.join(format!("profile.damaged-{number}.json")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&path, &aside)?;
        eprintln!(
            "flipshift: {} could not be read ({cause}), and is now {}",
            path.display(),
            aside.display()
        );
        Ok((Prefs::default(), Some("Your settings could not be read, so they were set aside.".into())))
    })
}

/// Written beside the old file and renamed over it, so that a crash leaves one or the other.
fn store(folder: &Path, prefs: &Prefs) -> io::Result<()> {
    let draft = folder.join("profile.new");
    let mut options = File::options();
    // It holds tokens.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
    file.write_all(&serde_json::to_vec_pretty(prefs)?)?;
    file.sync_all()?;
    fs::rename(draft, folder.join(PREFS_FILE))
}

/// Stores changes on a thread of its own, which it waits for when the app ends.
#[derive(Resource)]
struct Saver {
    last: Option<Prefs>,
    thread: Option<(mpsc::Sender<Prefs>, JoinHandle<()>)>,
}

pub fn install(app: &mut App, profile: Profile, prefs: Prefs) {
    let (changes, queue) = mpsc::channel::<Prefs>();
    let thread = thread::spawn(move || {
        // All of it moves here, so the lock is held until the last write.
        let profile = profile;
        while let Ok(first) = queue.recv() {
            if let Err(cause) = store(&profile.folder, &queue.try_iter().last().unwrap_or(first)) {
                error!("cannot save settings in {}: {cause}", profile.folder.display());
            }
        }
    });
    app.insert_resource(prefs).insert_resource(Saver { last: None, thread: Some((changes, thread)) });
    app.add_systems(Last, save_changes);
}

fn save_changes(prefs: Res<Prefs>, mut saver: ResMut<Saver>) {
    if saver.last.as_ref() != Some(&prefs) {
        saver.last = Some(prefs.clone());
        saver.thread.iter().for_each(|(changes, _)| _ = changes.send(prefs.clone()));
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((changes, thread)) = self.thread.take() {
            drop(changes);
            _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_window_gets_the_first_free_profile_with_what_it_remembers() {
        let data = tempfile::tempdir().unwrap();
        let (first, mut prefs, _) = Profile::open_first_free(data.path()).unwrap();
        let (second, ..) = Profile::open_first_free(data.path()).unwrap();
        assert_eq!((first.index, second.index), (0, 1));
        prefs.host_port = Some(7777);
        store(&first.folder, &prefs).unwrap();
        assert_eq!(sibling_ports(&second.folder), [7777]);
        drop(first);
        let (again, remembered, warning) = Profile::open_first_free(data.path()).unwrap();
        assert_eq!((again.index, remembered, warning), (0, prefs, None));
    }

    #[test]
    fn a_damaged_profile_is_set_aside_with_a_warning() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(PREFS_FILE), "{\"name\": ").unwrap();
        assert!(load(folder.path()).unwrap().1.is_some());
        assert_eq!(fs::read_to_string(folder.path().join("profile.damaged-1.json")).unwrap(), "{\"name\": ");
    }
}
