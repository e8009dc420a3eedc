//! Drafts in a window's profile. Each is a folder with its document, and a file for each attachment.

use std::{
    collections::HashSet,
    ffi::OsString,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use tokio::task::spawn_blocking;

use super::storage::store;
use crate::platform::{Attachment, StoredDraft, lock};

const DOCUMENT: &str = "draft.json";

/// The mutex around the folder makes each operation atomic.
#[derive(Resource, Clone)]
pub struct DraftStore(Arc<Mutex<PathBuf>>);

impl DraftStore {
    pub(super) fn in_profile(profile: &Path) -> Self {
        Self(Arc::new(Mutex::new(profile.join("drafts"))))
    }

    /// Returns each draft's name and document.
    pub async fn list(&self) -> Result<Vec<(String, String)>, String> {
        self.with_folder(|all| {
            let mut drafts = Vec::new();
            for name in names_in(all)? {
                match document_in(&all.join(&name)) {
                    Ok(Some(document)) => drafts.push((name.to_string_lossy().into_owned(), document)),
                    // A crash has left attachments without a document.
                    Ok(None) => _ = fs::remove_dir_all(all.join(name)),
                    Err(cause) => warn!("cannot read {}: {cause}", all.join(name).display()),
                }
            }
            Ok(drafts)
        })
        .await
    }

    pub async fn read(&self, name: String) -> Result<Option<StoredDraft>, String> {
        self.with_folder(move |all| {
            let folder = all.join(name);
            let Some(document) = document_in(&folder)? else { return Ok(None) };
            let files = names_in(&folder)?.into_iter().filter(|name| name != DOCUMENT);
            let attachments = files.filter_map(|name| fs::read(folder.join(name)).ok()).map(Attachment::new);
            Ok(Some(StoredDraft { document, attachments: attachments.collect() }))
        })
        .await
    }

    /// Stores `new`, or removes the draft, only if its document is still `expected`. Returns whether it was.
    pub async fn replace(
        &self,
        name: String,
        expected: Option<String>,
        new: Option<StoredDraft>,
    ) -> Result<bool, String> {
        self.with_folder(move |all| {
            let folder = all.join(name);
            if document_in(&folder)? != expected {
                return Ok(false);
            }
            match new {
                Some(draft) => write(&folder, &draft)?,
                None if expected.is_some() => {
                    fs::remove_file(folder.join(DOCUMENT))?;
                    _ = fs::remove_dir_all(folder);
                }
                None => {}
            }
            Ok(true)
        })
        .await
    }

    async fn with_folder<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Path) -> io::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let folder = self.0.clone();
        let done = spawn_blocking(move || work(&lock(&folder))).await;
        done.map_err(io::Error::other).flatten().map_err(|cause| cause.to_string())
    }
}

/// Writes the attachments first, so that after a crash the document never names a missing one.
fn write(folder: &Path, draft: &StoredDraft) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut unused = names_in(folder)?;
    for attachment in &draft.attachments {
        let name = OsString::from(attachment.id().to_string());
        if !unused.remove(&name) {
            store(&folder.join(name), attachment.bytes())?;
        }
    }
    store(&folder.join(DOCUMENT), draft.document.as_bytes())?;
    unused.iter().filter(|name| *name != DOCUMENT).for_each(|name| _ = fs::remove_file(folder.join(name)));
    Ok(())
}

fn names_in(folder: &Path) -> io::Result<HashSet<OsString>> {
    match fs::read_dir(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(HashSet::new()),
        entries => entries?.map(|entry| Ok(entry?.file_name())).collect(),
    }
}

fn document_in(folder: &Path) -> io::Result<Option<String>> {
    match fs::read_to_string(folder.join(DOCUMENT)) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(document: &str, photos: &[&str]) -> Option<StoredDraft> {
        let attachments = photos.iter().map(|it| Attachment::new(it.as_bytes().to_vec())).collect();
        Some(StoredDraft { document: document.into(), attachments })
    }

    #[tokio::test]
    async fn a_draft_is_replaced_only_by_one_who_has_seen_it_and_leaves_nothing_behind() {
        let profile = tempfile::tempdir().unwrap();
        let drafts = DraftStore::in_profile(profile.path());
        let replace = |expected: Option<&str>, new| drafts.replace("a".into(), expected.map(Into::into), new);
        assert_eq!(replace(None, draft("first", &["cat", "dog"])).await, Ok(true));
        assert_eq!(replace(Some("first"), draft("second", &["dog"])).await, Ok(true));
        assert_eq!(replace(Some("first"), None).await, Ok(false));

        let kept = DraftStore::in_profile(profile.path()).read("a".into()).await.unwrap().unwrap();
        assert_eq!(kept.attachments, draft("", &["dog"]).unwrap().attachments);
        assert_eq!(drafts.list().await, Ok(vec![("a".into(), "second".into())]));
        assert_eq!(replace(Some("second"), None).await, Ok(true));
        assert!(names_in(&profile.path().join("drafts")).unwrap().is_empty());
    }
}
