//! The list of the player's decks and drafts.

use super::{
    Draft,
    content::new_deck,
    may_upload,
    stored_drafts::{DraftOpener, DraftSummary, StoredDrafts},
};
use crate::screens::{pending, prelude::*, setup};

pub fn view(
    page: Res<DeckPage>,
    query: Option<Res<ServerQuery>>,
    cache: Res<DeckCache>,
    stored: Res<StoredDrafts>,
    draft: Option<Res<Draft>>,
    viewport: Res<Viewport>,
) -> El {
    let is_welcomed = query.as_ref().is_some_and(|query| query.status().features.is_some());
    let body = match cache.list(&page.place).filter(|_| is_welcomed) {
        None => pending::view(query.as_deref(), t!("fetching-decks")),
        Some(list) => {
            let entries = list.iter().flatten().map(|deck| {
                setup::cards::entry_of(&cache, &viewport, deck)
                    .child(icon(icons::FORWARD, 20.0, palette::ACCENT))
                    .on(route::to(DeckPage { part: DeckPart::Details(deck.link), ..page.clone() }))
            });
            let new = match may_upload(&query) {
                true => button(Tone::Primary, Some(icons::PLUS), t!("new-deck"), action(create)).preferred(),
                false => note(t!("no-new-decks")),
            };
            panel()
                .gap(8.0)
                .child(list.as_ref().is_ok_and(Vec::is_empty).then(|| text(t!("decks-pitch"), BODY)))
                .child(new)
                .child(list.as_ref().err().map(|refusal| problem(refused(refusal))))
                .children(entries)
        }
    };
    let content = column(12.0)
        .child(frame::title_bar(t!("my-decks"), t!("back"), route::home()))
        .child(drafts(stored.all(draft.as_deref()), frame::panel_width(&viewport) - 54.0))
        .child(body);
    frame::list_page(&viewport, route::home(), content)
}

/// The drafts on this device, which open without a server.
fn drafts(all: Vec<DraftSummary>, width: f32) -> Option<El> {
    let line = |draft: DraftSummary| {
        let title = if draft.title.is_empty() { t!("new-deck") } else { draft.title };
        let size = t!("pairs", pairs = draft.pairs);
        two_lines(&title, &size, width)
            .child(icon(icons::PENCIL, 20.0, palette::ACCENT))
            .border(2.0, palette::ACCENT)
            .key(&draft.name)
            .means(Role::Button, labelled(t!("finish-unsaved-deck"), tags([title, size])))
            .on(action(move |mut opener: DraftOpener| opener.open(draft.name.clone())))
            .preferred()
    };

    let caption = note(t!("finish-unsaved-deck")).decorative();
    (!all.is_empty()).then(|| panel().gap(8.0).child(caption).children(all.into_iter().map(line)))
}

fn create(page: Res<DeckPage>, mut opener: DraftOpener) {
    if opener.may_replace() {
        opener.create(page.place.clone(), new_deck(), default());
    }
}
