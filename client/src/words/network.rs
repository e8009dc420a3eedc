//! How far a link reaches, why a server could not be reached, and what a page cannot keep.

use flipshift_link::{SILENT, STOPPING, ServerRef};
use flipshift_page_messages::StorageTrouble;
use flipshift_protocol::Reach;

use crate::platform::IN_BROWSER;

pub fn link_copied(reach: Reach) -> String {
    match reach {
        Reach::ThisComputer => t!("link-copied-computer"),
        Reach::ThisNetwork => t!("link-copied-network"),
        Reach::Anyone => t!("link-copied"),
    }
}

pub fn not_kept(trouble: StorageTrouble) -> String {
    match trouble {
        StorageTrouble::Forbidden => t!("storage-forbidden"),
        StorageTrouble::Full => t!("storage-full"),
        StorageTrouble::Newer => t!("storage-newer"),
    }
}

pub fn unreachable(place: &ServerRef, cause: &str) -> String {
    let cause = match cause {
        SILENT => t!("cause-silent"),
        STOPPING => t!("cause-stopping"),
        other => other.trim_end_matches('.').to_owned(),
    };
    let url = match place {
        ServerRef::Device => return t!("device-host-failed"),
        _ if cause == t!("cause-offline") => return t!("you-are-offline"),
        ServerRef::Own if IN_BROWSER => return t!("site-unreachable", cause = cause),
        ServerRef::Own => return t!("own-server-failed", cause = cause),
        ServerRef::Remote(url) => url,
    };
    let advice = match url.reach() {
        Reach::ThisComputer => t!("advice-computer"),
        Reach::ThisNetwork => t!("advice-network"),
        Reach::Anyone => t!("advice-anyone"),
    };
    format!("{}\n\n{advice}", t!("unreachable", url = url.as_str(), cause = cause))
}
