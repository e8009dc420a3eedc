//! Shows what is on its way to the server, with a way to call it off.

use super::draft::{Draft, Serial};
use crate::screens::prelude::*;

/// A bar, which says so when the last try came to nothing.
pub fn view<T: Send + 'static>(
    words: String,
    share: f32,
    request: Option<&Request<T>>,
    cancel: Action,
) -> El {
    let is_held_up = request.is_some_and(|request| request.last_error.is_some());
    let words = if is_held_up { t!("deck-held-up", doing = words) } else { words };
    row(8.0).child(progress(words, share).grow()).child(plain_button(t!("cancel"), cancel))
}

pub fn of_files(draft: &Draft) -> Option<El> {
    let (first, done) = (draft.content.waiting.front()?, draft.import.done);
    let (all, request) = (done + draft.content.waiting.len(), draft.import.upload.as_ref().map(|it| &it.1));
    let words = if all > 1 { t!("adding-of", number = done + 1, count = all) } else { t!("adding") };
    let share = (done as f32 + request.map_or(0.0, Request::share_sent)) / all as f32;
    Some(view(words, share, request, cancel_file(first.serial)))
}

pub fn of_draft(draft: &Draft) -> Option<El> {
    if !draft.content.is_saving {
        return of_files(draft);
    }
    let (request, cancel) = (draft.saving.as_ref(), Draft::edit(|draft| draft.content.is_saving = false));
    Some(view(t!("saving"), request.map_or(0.0, Request::share_sent), request, cancel))
}

/// Why the server is being tried again.
pub fn last_error(draft: &Draft) -> Option<&String> {
    let previews = draft.previews.values().filter_map(|it| it.request.as_ref());
    let mut previews = draft.import.upload.iter().map(|it| &it.1).chain(previews);
    let saving = draft.saving.as_ref().and_then(|request| request.last_error.as_ref());
    saving.or_else(|| previews.find_map(|request| request.last_error.as_ref()))
}

/// Gives up the file whose turn it is.
fn cancel_file(serial: Serial) -> Action {
    Draft::edit(move |draft| {
        if let Some(pending) = draft.take_pending(serial) {
            draft.content.leave_out(&pending.name, t!("file-cancelled"));
        }
    })
}
