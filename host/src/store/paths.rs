//! The paths by which a deck names its pictures and clips.

use flipshift_protocol::{DeckId, MediaId, MediaKind};

/// Gives the path by which the version with this id names a picture or a clip. It is the same for every game,
/// so fetching it tells nothing of a deal.
pub fn media_path(deck: DeckId, kind: MediaKind, id: MediaId) -> String {
    format!("api/decks/{deck}/{}/{id}", kind.folder())
}

pub fn media_at(path: &str) -> Option<MediaId> {
    path.rsplit('/').next()?.parse().ok()
}
