//! The list of the player's decks and drafts.

use super::{
    Draft, may_upload,
    stored_drafts::{DraftOpener, DraftSummary, StoredDrafts},
    uploads::UploadNews,
};
use crate::{
    net::DeckSource,
    screens::{pending, prelude::*, setup},
};

pub fn view(
    page: Res<DeckPage>,
    query: Option<Res<ServerQuery>>,
    (prefs, cache, news): (Res<Prefs>, Res<DeckCache>, Res<UploadNews>),
    stored: Res<StoredDrafts>,
    draft: Option<Res<Draft>>,
    viewport: Res<Viewport>,
) -> El {
    let is_welcomed = query.as_ref().is_some_and(|query| query.status().features.is_some());
    let source = DeckSource::for_person(&prefs, &page.place);
    let body = match cache.list_status(&source).filter(|_| is_welcomed || source.has_device()) {
        None => pending::view(query.as_deref().filter(|_| !source.has_device()), t!("fetching-decks")),
        Some(status) => {
            let decks = cache.listed(&source);
            let entries = decks.iter().map(|&deck| {
                setup::cards::entry_of(&cache, &viewport, deck)
                    .child(icon(icons::FORWARD, 20.0, palette::accent()))
                    .on(route::to(DeckPage { part: DeckPart::Details(deck.summary.link), ..page.clone() }))
            });
            let new = match may_upload(&source, &query) {
                true => button(Tone::Primary, Some(icons::PLUS), t!("new-deck"), action(create)).preferred(),
                false => note(t!("no-new-decks")),
            };
            panel()
                .gap(8.0)
                .child((status.is_ok() && decks.is_empty()).then(|| text(pitch(), BODY)))
                .child(new)
                .child(status.err().map(|refusal| problem(refused(refusal))))
                .children(entries)
        }
    };
    let content = column(12.0)
        .child(frame::title_bar(t!("my-decks"), t!("back"), route::home()))
        .child(news.view())
        .child(drafts(stored.all(draft.as_deref()), frame::panel_width(&viewport) - 54.0))
        .child(body);
    frame::list_page(&viewport, route::home(), content)
}

fn pitch() -> String {
    if platform::is_static_site() { t!("decks-pitch-device") } else { t!("decks-pitch") }
}

/// The drafts on this device, which open without a server.
fn drafts(all: Vec<DraftSummary>, width: f32) -> Option<El> {
    let line = |draft: DraftSummary| {
        let title = if draft.title.is_empty() { t!("new-deck") } else { draft.title };
        let size = t!("pairs", pairs = draft.pairs);
        two_lines(&title, &size, width)
            .child(icon(icons::PENCIL, 20.0, palette::accent()))
            .border(2.0, palette::accent())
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
        opener.create_new(&page, default());
    }
}
