//! The browser client's files: from a folder if that holds a client, otherwise from this binary.

use std::path::{Path, PathBuf};

use axum::body::Body;
use tokio::fs::{self, File};
use tokio_util::io::ReaderStream;

const INDEX: &str = "index.html";

const CHUNK_BYTES: usize = 64 << 10;

/// `build.rs` fills this with each file's path in the bundle and its content.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded_web.rs"));

pub struct WebBundle {
    /// It is read on each request, because it may be filled or replaced while the server runs.
    pub folder: Option<PathBuf>,
}

impl WebBundle {
    pub fn has_client(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(INDEX).is_file()) || embedded(INDEX).is_some()
    }

    pub(super) async fn index(&self) -> Option<String> {
        if let Some(folder) = &self.folder
            && let Ok(page) = fs::read_to_string(folder.join(INDEX)).await
        {
            return Some(page);
        }
        embedded(INDEX).map(|page| String::from_utf8_lossy(page).into_owned())
    }

    /// The length and content of an asset. `name` must not hold a path.
    pub(super) async fn asset(&self, name: &str) -> Option<(u64, Body)> {
        let path = format!("assets/{name}");
        if let Some(folder) = &self.folder
            // On Windows, only under such a path is `COM1.js` a file's name and not a device's.
            && let Ok(folder) = fs::canonicalize(folder).await
            && let Some(file) = stream(&folder.join(&path)).await
        {
            return Some(file);
        }
        embedded(&path).map(|content| (content.len() as u64, content.into()))
    }
}

async fn stream(path: &Path) -> Option<(u64, Body)> {
    let file = File::open(path).await.ok()?;
    let length = file.metadata().await.ok().filter(|metadata| metadata.is_file())?.len();
    Some((length, Body::from_stream(ReaderStream::with_capacity(file, CHUNK_BYTES))))
}

fn embedded(path: &str) -> Option<&'static [u8]> {
    EMBEDDED.iter().find(|(name, _)| *name == path).map(|(_, content)| *content)
}
